"""The saves or replays in a folder, as a list shows them."""

import os
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache, partial
from pathlib import Path

from game.errors import InputError
from game.rules.frozen import Frozen, replace
from game.storage.container import Kind
from game.storage.files import backup_of, patiently
from game.storage.labels import Label, read_label
from game.text import tr

_EPOCH = datetime.fromtimestamp(0, UTC)


class Slot(Frozen, frozen=True):
    path: Path
    label: Label
    """A refused file is labeled with its file name and the time it was last written."""
    error: InputError | None = None
    backup: "Slot | None" = None
    """Of a refused file, if there is a sound one."""

    @property
    def order(self) -> int:
        """Newer files have greater ones. A file of version 1 goes by its time, and so does a refused one."""
        own = self.label.order or _microseconds(self.label.time)
        return max(own, self.backup.order + 1) if self.backup else own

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
        return _EPOCH


def list_folder(folder: Path, kind: Kind, prefix: str = "") -> list[Slot]:
    """Return the newest first."""
    slots = (read_slot(path, kind) for path in files_in(folder, kind.suffix) if path.name.startswith(prefix))
    return sorted(slots, key=lambda slot: slot.order, reverse=True)


def as_newest(label: Label, folder: Path, kind: Kind) -> Label:
    """Put a label after all the others. Its order follows the clock, except that it never goes back."""
    orders = [_microseconds(label.time)]
    for path in files_in(folder, kind.suffix):
        with suppress(OSError):
            stat = path.stat()
            orders.append(_order_of(path, kind, (stat.st_ino, stat.st_mtime_ns, stat.st_size)) + 1)
    return replace(label, order=max(orders))


@lru_cache(maxsize=4096)
def _order_of(path: Path, kind: Kind, _state: tuple[int, ...]) -> int:
    """Spare each save from reading all the others again."""
    return read_slot(path, kind).order


def _microseconds(time: datetime) -> int:
    return (time - _EPOCH) // timedelta(microseconds=1)


def files_in(folder: Path, suffix: str) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [path for path in paths if path.suffix.lower() == suffix and not path.name.startswith(".")]


def delete(path: Path) -> None:
    """Remove a file and its backup."""
    try:
        for each in (path, backup_of(path)):
            patiently(partial(each.unlink, missing_ok=True))
    except OSError as error:
        raise InputError(path, tr("could not be deleted ({cause})", cause=error.strerror or error)) from None


def rename(path: Path, name: str) -> None:
    try:
        patiently(partial(path.rename, path.with_name(name)))
    except OSError as error:
        raise InputError(path, tr("could not be renamed ({cause})", cause=error.strerror or error)) from None
