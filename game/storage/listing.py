"""The saves or replays in a folder, as a list shows them."""

import os
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from game.errors import InputError
from game.rules.frozen import Frozen
from game.storage.container import Kind
from game.storage.files import backup_of
from game.storage.labels import Label, read_label
from game.text import tr


class Slot(Frozen, frozen=True):
    path: Path
    label: Label
    """A refused file is labeled with its file name and the time it was last written."""
    error: InputError | None = None
    backup: "Slot | None" = None
    """Of a refused file, if there is a sound one."""

    @property
    def summary(self) -> str:
        """Say what the file holds, or why it is refused."""
        if self.error is None:
            return self.label.described
        return f"{self.error.cause[:1].upper()}{self.error.cause[1:]}."


def read_slot(path: Path, kind: Kind) -> Slot:
    try:
        return Slot(path, read_label(path, kind))
    except InputError as error:
        return refused_slot(path, kind, error)


def refused_slot(path: Path, kind: Kind, error: InputError) -> Slot:
    name = os.fsencode(path.name).decode(errors="replace")
    label = Label(name, time=_written(path))
    with suppress(InputError):
        return Slot(path, label, error, Slot(backup_of(path), read_label(backup_of(path), kind)))
    return Slot(path, label, error)


def _written(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC)
    except (OSError, ValueError, OverflowError):
        return datetime.fromtimestamp(0, UTC)


def list_folder(folder: Path, kind: Kind, prefix: str = "") -> list[Slot]:
    """Return the newest first."""
    slots = (read_slot(path, kind) for path in files_in(folder, kind.suffix) if path.name.startswith(prefix))
    return sorted(slots, key=lambda slot: slot.label.time, reverse=True)


def files_in(folder: Path, suffix: str) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [path for path in paths if path.suffix.lower() == suffix and not path.name.startswith(".")]


def delete(path: Path) -> None:
    """Remove a file and its backup."""
    try:
        path.unlink(missing_ok=True)
        backup_of(path).unlink(missing_ok=True)
    except OSError as error:
        raise InputError(path, tr("could not be deleted ({cause})", cause=error.strerror or error)) from None


def rename(path: Path, name: str) -> None:
    try:
        path.rename(path.with_name(name))
    except OSError as error:
        raise InputError(path, tr("could not be renamed ({cause})", cause=error.strerror or error)) from None
