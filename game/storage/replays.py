"""A replay: a battle's recording with its rules and map, and nothing of a campaign."""

import os
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError
from game.paths import home
from game.play.session import Session
from game.storage.audit import audit
from game.storage.container import Kind, Section, pack, read_sections, reading
from game.storage.files import write_atomic
from game.storage.labels import BattleTag, Label
from game.storage.listing import Slot, as_newest, delete, list_folder, read_slot, rename
from game.storage.sessions import recorded_digest, session_from, session_sections
from game.text import tr

AUTOMATIC_REPLAYS = 30
"""How many are kept of played battles, and as many again of demos."""

_PLAYED, _DEMO, _KEPT = "auto-", "demo-", "kept-"
_NAMING_DIGITS = 16


class Verified(NamedTuple):
    session: Session
    digest: str
    """As the version that wrote the replay printed it."""


def folder() -> Path:
    return home() / "replays"


def write_replay(path: Path, session: Session) -> None:
    _write(path, session, Label(use="replay", battle=BattleTag.of(session)))


def _write(path: Path, session: Session, label: Label) -> None:
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
        raise InputError(path, tr("this is a folder or a device, not a file"))
    data = pack(path, Kind.REPLAY, {"label": Section.of_json(label), **session_sections(session, path)})
    write_atomic(path, data, keep_backup=read_slot(path, Kind.REPLAY).error is None)


def read_replay(path: Path) -> Session:
    sections = read_sections(path, Kind.REPLAY)
    with reading(path, Kind.REPLAY):
        return _begun(session_from(sections))


def _begun(session: Session) -> Session:
    if session.placing:
        raise ValueError(tr("its battle has not begun"))
    return session


def verify_replay(path: Path) -> Verified:
    sections = read_sections(path, Kind.REPLAY)
    with reading(path, Kind.REPLAY):
        session = _begun(session_from(sections))
        audit(session.recording)
        return Verified(session, recorded_digest(sections))


def list_replays() -> list[Slot]:
    return list_folder(folder(), Kind.REPLAY)


def file_replay(session: Session, thumbnail: bytes = b"") -> Path:
    """Add a battle to the player's replays, and prune the oldest automatic ones."""
    prefix = _PLAYED if session.humans else _DEMO
    path = folder() / f"{prefix}{session.recording.battle.digest[:_NAMING_DIGITS]}.replay"
    label = Label(use="replay", battle=BattleTag.of(session), thumbnail=thumbnail)
    _write(path, session, as_newest(label, folder(), Kind.REPLAY))
    others = [
        slot for slot in list_folder(folder(), Kind.REPLAY, prefix) if slot.path != path and not slot.error
    ]
    for slot in others[AUTOMATIC_REPLAYS - 1 :]:
        delete(slot.path)
    return path


def is_automatic(path: Path) -> bool:
    return path.name.startswith((_PLAYED, _DEMO))


def keep(path: Path) -> None:
    """Save an automatic replay from ever being pruned."""
    rename(path, _KEPT + path.name.partition("-")[2])
