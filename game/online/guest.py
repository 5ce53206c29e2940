"""The guest's half of the protocol: what it has been told, and what it has asked. It knows no socket."""

import secrets
from dataclasses import dataclass, replace
from typing import NamedTuple

from game import __version__
from game.online import limits
from game.online.frames import FrameValidator, changed_frame, same_frames
from game.online.messages import (
    PROTOCOL,
    ChatLine,
    GotResult,
    Hello,
    Holding,
    Parcel,
    Piece,
    Request,
    Setting,
    Status,
    Update,
    Wish,
)
from game.online.parcels import Incoming, replay_from, setting_from
from game.online.veil import Veil
from game.play.session import Session
from game.protocol.view import Frame
from game.rules.dice import seal
from game.rules.squads import recruit_fault
from game.storage.audit import audit
from game.storage.container import Sections
from game.storage.plain import trusting_shape
from game.storage.sessions import MAX_BEATS, recorded_digest
from game.storage.validation import Faults, unknown
from game.text import tr


class Outcome(NamedTuple):
    session: Session
    digest: str
    doubt: str | None
    """How the replay fails to prove the battle that was played, if it does."""


@dataclass(frozen=True)
class Knowledge:
    """All that a guest knows at one moment. Being frozen, it can be handed to another thread."""

    setting: Setting | None = None
    status: Status | None = None
    frames: tuple[Frame, ...] = ()
    chat: tuple[ChatLine, ...] = ()
    said: int = 0
    outcome: Outcome | None = None
    fetched: float = 0
    """The share that has come of the parcel on its way."""


class Guest:
    def __init__(self, secret: str) -> None:
        self.known = Knowledge()
        self.outbox: list[Request] = []
        """The requests that the host is not known to have handled."""
        self._secret = secret
        self._token = secrets.token_hex(8)
        self._number = self._edition = 0
        self._parcels: dict[Parcel, Incoming] = {}
        self._frames: list[Frame] = []
        self._validator: FrameValidator | None = None

    @property
    def finished(self) -> bool:
        """Whether nothing more can come of the line."""
        known = self.known
        return bool(known.outcome and known.setting and not known.setting.rematches and not self.outbox)

    def hello(self) -> Hello:
        parcels = {name: (parcel.hash, len(parcel.data)) for name, parcel in self._parcels.items()}
        holding = Holding(parcels, self._edition, len(self._frames), self.known.said)
        return Hello(PROTOCOL, __version__, self._secret, self._token, holding)

    def ask(self, wish: Wish) -> int:
        """Return the request's number. Until a status has come, the next number is not known."""
        assert self.known.status is not None
        self._number = max(self._number, self.known.status.handled) + 1
        self.outbox.append(Request(self._number, wish))
        return self._number

    def receive(self, message: Piece | Update) -> None:
        """Raise one of ``UNREADABLE`` for whatever makes no sense. The guest is then of no more use."""
        with trusting_shape():
            if isinstance(message, Piece):
                self._add_piece(message)
            elif self.known.setting:
                self._update(message, self.known.setting)
            else:
                raise ValueError(tr("its messages are out of order"))

    def _add_piece(self, piece: Piece) -> None:
        setting, status = self.known.setting, self.known.status
        if piece.parcel == "replay" and not (status and status.phase == "over"):
            raise ValueError(tr("its messages are out of order"))
        if not piece.offset:
            self._parcels[piece.parcel] = Incoming(piece)
        sections = self._parcels[piece.parcel].add(piece)
        self.known = replace(self.known, fetched=(piece.offset + len(piece.data)) / piece.size)
        if sections is None:
            return
        if piece.parcel == "setting":
            self.known = replace(self.known, setting=setting or setting_from(sections), fetched=0)
        elif setting and status:
            outcome = self._outcome(sections, setting, status)
            self.ask(GotResult())
            self.known = replace(self.known, outcome=outcome, fetched=0)

    def _update(self, update: Update, setting: Setting) -> None:
        if update.kept > len(self._frames) or update.kept + len(update.frames) > MAX_BEATS:
            raise ValueError(tr("its messages are out of order"))
        del self._frames[update.kept :]
        for change in update.frames:
            frame = changed_frame(setting, self._frames[-1] if self._frames else None, change)
            if not self._frames or self._validator is None:
                self._validator = FrameValidator(frame.view, setting.scenery)
            self._validator.validate(frame)
            self._frames.append(frame)
        self._edition = update.edition
        known = replace(
            self.known, chat=(*self.known.chat, *update.chat)[-limits.CHAT_KEPT :], said=update.said
        )
        if status := update.status:
            for fault in _status_faults(setting, known.status, status, self._frames):
                raise ValueError(fault)
            outcome = known.outcome if status.phase == "over" else None
            known = replace(known, status=status, frames=tuple(self._frames), outcome=outcome)
        self.known = known  # First, so that whoever finds the outbox empty finds the answer too.
        if status:
            self.outbox = [request for request in self.outbox if request.number > status.handled]

    def _outcome(self, sections: Sections, setting: Setting, status: Status) -> Outcome:
        session = replay_from(sections, setting.scenery)
        return Outcome(session, recorded_digest(sections), self._doubt(session, setting, status))

    def _doubt(self, session: Session, setting: Setting, status: Status) -> str | None:
        if seal(str(session.recording.battle.dice.secret)) != status.seal:
            return tr("the dice are not those that the host sealed before the battle")
        if not same_frames(Veil(setting, session.recording.feed(status.side)).frames, self._frames):
            return tr("it is not the battle that you were shown")
        try:
            audit(session.recording)
        except ValueError as contradiction:
            return str(contradiction)
        return None


def _status_faults(setting: Setting, was: Status | None, status: Status, frames: list[Frame]) -> Faults:
    if was and was.side != status.side:
        yield tr("it changes your side")
    if was and was.game == status.game and was.seal not in ("", status.seal):
        yield tr("it changes the dice in mid-battle")
    if not _phase_fits(status, frames):
        yield tr("its messages are out of order")
    for squad in filter(None, (status.dealt, status.taken)):
        yield from filter(None, (recruit_fault(setting.rules, member) for member in squad.members))
    if ground := status.ground:
        view = frames[-1].view
        yield from unknown("tile", ground.tiles, range(len(view.field.cells)))
        if ground.fault(ground.dealt) or ground.fault(tuple(unit.tile for unit in view.friends)):
            yield tr("the squad is not on its starting ground")


def _phase_fits(status: Status, frames: list[Frame]) -> bool:
    if not frames:
        return status.phase == "lobby" and status.dealt is not None
    view = frames[-1].view
    phase = "over" if view.score.result else "battle" if view.clock.turn else "placing"
    to_place = phase == "placing" and not status.players[status.side].ready
    return (status.phase, status.side, status.ground is not None) == (phase, view.side, to_place)
