"""A save: a battle, a company, or a company in a battle."""

import os
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.play.session import Session
from game.storage.container import Kind, Section, pack, read_sections, reading
from game.storage.files import write_atomic
from game.storage.labels import Label
from game.storage.listing import read_slot, rename
from game.storage.sessions import session_from, session_sections

Progress = Session | bytes
"""A battle, or the encoded company of a campaign between battles."""


class Save(NamedTuple):
    version: int
    """Of the file, before any upgrade."""
    progress: Progress


def company_of(progress: Progress) -> bytes | None:
    return progress.company if isinstance(progress, Session) else progress


def write_save(path: Path, progress: Progress, label: Label) -> None:
    sections = {"label": Section.of_json(label)}
    if isinstance(progress, Session):
        sections |= session_sections(progress, path)
    if (company := company_of(progress)) is not None:
        sections["company"] = Section.of(company)
    data = pack(path, Kind.SAVE, sections)
    _set_aside_if_refused(path)
    write_atomic(path, data)


def _set_aside_if_refused(path: Path) -> None:
    """A damaged or newer file is neither written over nor allowed to displace a good backup."""
    if os.path.isfile(path) and read_slot(path, Kind.SAVE).error:  # noqa: PTH113
        names = (f"unreadable-{number}-{path.name}" for number in count(1))
        rename(path, next(name for name in names if not os.path.lexists(path.with_name(name))))


def open_save(path: Path) -> Save:
    sections = read_sections(path, Kind.SAVE)
    with reading(path, Kind.SAVE):
        if "table" not in sections:
            return Save(sections.version, sections["company"].unpacked())
        session = session_from(sections)
        session.company = sections["company"].unpacked() if "company" in sections else None
        return Save(sections.version, session)


def read_save(path: Path) -> Progress:
    return open_save(path).progress
