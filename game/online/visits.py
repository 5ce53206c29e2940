"""The window's online games: the one that is open, and those that were left to be picked up later."""

import secrets
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from game.errors import InputError
from game.online import addresses, limits
from game.online.addresses import Address
from game.online.client import Client
from game.online.guest import Outcome
from game.online.invitation import Invitation
from game.online.journal import FILE_NAME
from game.online.limits import Allowance
from game.online.messages import UNREADABLE, Say
from game.online.room import Room
from game.online.server import Server
from game.paths import home
from game.rules.dice import seal
from game.rules.frozen import Frozen, replace
from game.rules.unit import SIDES, other
from game.storage.files import read_patiently, write_atomic
from game.storage.replays import file_replay
from game.text import noun, tr

VERSION = 1
_HOST_SIDE, _GUEST_SIDE = SIDES
_BOOKMARK = "seat.json"
_MOST_BYTES = 1 << 16


class Bookmark(Frozen, frozen=True):
    version: int
    invitation: str
    """To this player's own seat."""
    hosted: bool
    map: str
    opponent: str
    round: int
    time: Annotated[datetime, msgspec.Meta(tz=True)]

    @property
    def title(self) -> str:
        name = noun(self.map)
        return tr("{map}, against {player}", map=name, player=self.opponent) if self.opponent else name


class LeftGame(NamedTuple):
    folder: Path
    bookmark: Bookmark | None
    error: InputError | None = None

    def forget(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


def left_games() -> list[LeftGame]:
    """Return the latest first, and last those that cannot be read."""
    games = [_left_game(path) for path in sorted(home().glob(f"online/*/{_BOOKMARK}"))]
    return sorted(games, key=lambda game: -game.bookmark.time.timestamp() if game.bookmark else 0)


def _left_game(path: Path) -> LeftGame:
    try:
        plain = msgspec.json.decode(read_patiently(path, _MOST_BYTES), type=dict[str, object])
        if plain.get("version") != VERSION:
            raise InputError(path, tr("this game was left by another version of Called Shot"))
        return LeftGame(path.parent, msgspec.convert(plain, Bookmark))
    except UNREADABLE as error:
        return LeftGame(path.parent, None, InputError(path, tr("it is damaged: {cause}", cause=error)))
    except InputError as error:
        return LeftGame(path.parent, None, error)


class Visit:
    """A host's window takes its seat over the line like any guest, so it is shown no more than one."""

    def __init__(self, folder: Path, invitation: Invitation, server: Server | None = None) -> None:
        self.folder = folder
        self.server = server
        self.client = Client(invitation)
        self.read = 0
        """How many lines of chat the player has been shown."""
        self.kept: Outcome | None = None
        """The last one whose replay has been filed."""
        self._talk = Allowance(limits.CHAT.polite)
        self._marked: object = None

    @classmethod
    def join(cls, invitation: Invitation) -> "Visit":
        return cls(home() / "online" / f"joined-{seal(invitation.secret)[:12]}", invitation)

    @classmethod
    def host(cls, room: Room, address: Address) -> "Visit":
        """An invitation to this computer alone keeps the port shut to all others."""
        folder = home() / "online" / f"hosted-{secrets.token_hex(6)}"
        listen = address if address.is_loopback else replace(address, host=addresses.EVERYWHERE)
        try:
            return cls._hosting(folder, Server.open(folder, lambda: room, listen, address))
        except InputError:
            shutil.rmtree(folder, ignore_errors=True)
            raise

    @classmethod
    def resume(cls, folder: Path, bookmark: Bookmark) -> "Visit":
        def missing() -> Room:
            raise InputError(folder / FILE_NAME, tr("the hosted game's file is missing"))

        if bookmark.hosted:
            return cls._hosting(folder, Server.open(folder, missing, None))
        return cls(folder, Invitation.parse(bookmark.invitation))

    @classmethod
    def _hosting(cls, folder: Path, server: Server) -> "Visit":
        listen = server.identity.listen
        address = replace(listen, host=addresses.LOOPBACK) if listen.is_wildcard else listen
        return cls(folder, replace(server.invitation(_HOST_SIDE), address=address), server)

    @property
    def friends_invitation(self) -> Invitation | None:
        return self.server.invitation(_GUEST_SIDE) if self.server else None

    @property
    def failure(self) -> Exception | None:
        """What has stopped the game. Once the result is in, the worst that can be lost is a rematch."""
        if self.client.known.outcome:
            return None
        return (self.server and self.server.worker.error) or self.client.worker.error

    def say(self, text: str) -> bool:
        """Tell whether the line was sent. It is not if the host would take it for flooding."""
        allowed = self.client.unanswered < limits.CHAT.polite.burst and self._talk.take()
        if allowed:
            self.client.ask(Say(text))
        return allowed

    def mark(self) -> None:
        """Keep the way back to this game up to date. Raises InputError."""
        known = self.client.known
        if known.setting is None or known.status is None:
            return
        opponent = known.status.players[other(known.status.side)].name
        round_ = known.frames[-1].view.clock.round if known.frames else 0
        if (opponent, round_) != self._marked:
            self._marked = opponent, round_
            with suppress(OSError):
                self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            seat, hosted, name = (
                str(self.client.invitation),
                self.server is not None,
                known.setting.field.name,
            )
            bookmark = Bookmark(VERSION, seat, hosted, name, opponent, round_, datetime.now(UTC))
            write_atomic(self.folder / _BOOKMARK, msgspec.json.encode(bookmark), keep_backup=False)

    def close(self) -> None:
        """A game is forgotten once nobody here has any more to give it, or to get from it."""
        self.client.close()
        if self.server:
            self.server.close()
        if outcome := self.client.known.outcome:
            with suppress(InputError):  # Then the game stays, and the replay with it.
                if outcome is not self.kept:
                    file_replay(outcome.session)
                if not self.server or self.server.room.state.seats[_GUEST_SIDE].has_result:
                    shutil.rmtree(self.folder, ignore_errors=True)
