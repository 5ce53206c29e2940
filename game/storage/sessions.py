"""A session as the sections of a file."""

from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from weakref import WeakKeyDictionary

import msgspec

from game.battle.state import Battle, Beat
from game.content.scenery import Scenery
from game.errors import InputError
from game.play.recording import Recording
from game.play.session import PlayerNames, Session
from game.play.setup import Setup
from game.rules.frozen import Frozen
from game.rules.unit import Side
from game.storage.changes import encode_beat, stored_digest
from game.storage.container import Section, Sections
from game.storage.decoding import decode_beats
from game.storage.plain import Plain, to_plain
from game.storage.validation import validate
from game.text import tr

MAX_BEATS = 500_000


class Seating(Frozen, frozen=True):
    """Who sits at the battle, and where it stands."""

    seats: PlayerNames
    setup: Setup | None
    watched: tuple[int, int]
    digest: str
    id: str = ""
    placing: tuple[Side, ...] = ()


@dataclass
class _Encoded:
    """What earlier saves of a recording have encoded, so that saving every turn costs only that turn."""

    opening: Battle
    scenery: Scenery
    fixed: dict[str, Section]
    beats: list[Beat] = field(default_factory=list)
    lines: list[bytes] = field(default_factory=list)

    def catch_up(self, beats: list[Beat]) -> None:
        kept = min(len(beats), len(self.beats))
        while kept and beats[kept - 1] is not self.beats[kept - 1]:  # Those were undone.
            kept -= 1
        del self.beats[kept:], self.lines[kept:]
        for beat in beats[kept:]:
            self.lines.append(encode_beat(self.beats[-1].battle if self.beats else self.opening, beat))
            self.beats.append(beat)


_encoded: WeakKeyDictionary[Recording, _Encoded] = WeakKeyDictionary()


def session_sections(session: Session, path: Path) -> dict[str, Section]:
    recording, scenery = session.recording, session.scenery
    if len(recording) > MAX_BEATS:
        raise InputError(path, _too_long())
    opening, encoded = recording.beats[0].battle, _encoded.get(recording)
    if encoded is None or encoded.opening is not opening or encoded.scenery is not scenery:
        fixed = {"opening": Section.of_json(to_plain(opening)), "scenery": Section.of_json(scenery)}
        encoded = _encoded[recording] = _Encoded(opening, scenery, fixed)
    encoded.catch_up(recording.beats)
    blue, orange = (min(count, len(recording)) for count in session.watched)
    digest, placing = recording.battle.digest, tuple(session.placing)
    table = Seating(session.players, session.setup, (blue, orange), digest, session.id, placing)
    return {"table": Section.of_json(table), **encoded.fixed, "beats": Section.of(b"".join(encoded.lines))}


def recorded_digest(sections: Sections) -> str:
    """Return the digest that the battle had in the version that stored it."""
    return _seating(sections).digest


def session_from(sections: Sections) -> Session:
    """Raise ValueError unless the sections make a battle that can be shown and played on."""
    seating, lines = _seating(sections), sections["beats"].unpacked()
    if lines.count(b"\n") > MAX_BEATS:
        raise ValueError(_too_long())
    opening = msgspec.json.decode(sections["opening"].unpacked(), type=Plain)
    if stored_digest(opening, BytesIO(lines), sections.version) != seating.digest:
        raise ValueError(tr("its beats do not lead to its recorded digest"))
    scenery = msgspec.json.decode(sections["scenery"].unpacked(), type=Scenery)
    recording = Recording(decode_beats(opening, BytesIO(lines), sections.version))
    session = Session(recording, seating.seats, scenery, seating.setup, watched=list(seating.watched))
    session.id = seating.id or seating.digest
    session.placing = sorted(set(seating.placing))
    validate(session)
    return session


def _too_long() -> str:
    return tr("it has more than the limit of {limit:,} beats", limit=MAX_BEATS)


def _seating(sections: Sections) -> Seating:
    return msgspec.json.decode(sections["table"].unpacked(), type=Seating)
