"""The best victory in each scenario, kept in records.json."""

from itertools import count
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game import paths
from game.ai import LEVELS
from game.content.textfile import decode
from game.errors import InputError
from game.play.session import HUMAN, Session
from game.protocol.scenario import BLUE
from game.rules.effects import Count
from game.rules.frozen import Frozen
from game.storage.files import backup_of, patiently, read_patiently, write_atomic
from game.text import tr

VERSION = 1
MAX_BYTES = 1 << 20
_UNUSABLE = (InputError, OSError, ValueError, RecursionError, msgspec.MsgspecError)


class Victory(Frozen, frozen=True):
    level: Annotated[str, msgspec.Meta(pattern=rf"^({'|'.join(LEVELS)})\Z")]
    side_goals: Count
    """Those that were met."""
    dead: Count
    rounds: Count

    @property
    def stars(self) -> int:
        return 1 + self.side_goals

    @property
    def merit(self) -> tuple[int, ...]:
        """Side goals count first, then the opponent, then lives, then speed."""
        return self.side_goals, LEVELS.index(self.level), -self.dead, -self.rounds


class _Stored(Frozen, frozen=True):
    version: Literal[1]
    best: dict[str, Victory]


class _Stamp(msgspec.Struct):
    version: int


def victory_in(session: Session) -> Victory | None:
    """Return what a person achieved as Blue, if they beat one of the computer's own levels."""
    view, (blue, orange) = session.recording.view(None), session.players
    won = view.score.result is not None and view.score.result.winner == BLUE
    if not (won and view.mission and blue == HUMAN and orange in LEVELS) or any(session.bots):
        return None
    met = sum(task.state == "met" for task in view.mission.side_goals)
    dead = sum(unit.side == BLUE and unit.vitals.status == "dead" for unit in view.units)
    return Victory(orange, met, dead, view.clock.round)


class Records:
    """Reads the file without ever failing, and never writes over one that it could not use."""

    def __init__(self) -> None:
        self.path = paths.home() / "records.json"
        self.notice: str | None = None
        self._writable = True
        self.best = self._load()

    def enter(self, scenario: str, victory: Victory) -> bool:
        """Keep a victory if it is the best so far, and tell whether it is. Raises InputError."""
        if scenario in self.best and victory.merit <= self.best[scenario].merit:
            return False
        self.best[scenario] = victory
        self._save()
        return True

    def _save(self) -> None:
        if self._writable:
            stored = msgspec.json.encode(_Stored(1, self.best), order="deterministic")
            write_atomic(self.path, msgspec.json.format(stored) + b"\n")

    def _load(self) -> dict[str, Victory]:
        try:
            return self._read(self.path)
        except FileNotFoundError:
            return {}
        except _UNUSABLE as error:
            cause = error.cause if isinstance(error, InputError) else str(error)
        return self._recover(tr("{file} cannot be used ({reason}).", file=self.path, reason=cause))

    def _read(self, path: Path) -> dict[str, Victory]:
        path.stat()
        text = decode(read_patiently(path, MAX_BYTES), path)
        if msgspec.json.decode(text, type=_Stamp).version > VERSION:
            self._leave_alone(tr("{file} comes from a newer version of the game.", file=path))
            return {}
        return msgspec.json.decode(text, type=_Stored).best

    def _recover(self, fault: str) -> dict[str, Victory]:
        """Set the damaged file aside, and go on from its backup if that is sound."""
        names = (self.path.with_name(f"records.damaged-{number}.json") for number in count(1))
        try:
            kept = patiently(lambda: self.path.rename(next(name for name in names if not name.exists())))
        except OSError:
            self._leave_alone(fault)
            return {}
        self.notice = f"{fault} {tr('It is kept as {file}.', file=kept.name)}"
        try:
            self.best = self._read(backup_of(self.path))
            self._save()
        except _UNUSABLE:
            return {}
        self.notice += f" {tr('The results before the latest are back from its backup.')}"
        return self.best

    def _leave_alone(self, fault: str) -> None:
        self._writable = False
        self.notice = f"{fault} {tr('It is left as it is, and new results are not kept.')}"
