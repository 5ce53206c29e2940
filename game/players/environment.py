"""A bundle points the system at its own libraries, which would break any other program that it starts."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_SEARCH_PATHS = ("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")


@contextmanager
def players_environment() -> Iterator[dict[str, str] | None]:
    """A program started in this block, with this environment, finds things as the player left them."""
    bundle = getattr(sys, "_MEIPASS", None)
    if bundle is None:
        yield None
        return
    _look_for_libraries_in(None)
    try:
        yield _without(Path(bundle))
    finally:
        _look_for_libraries_in(bundle)


def _without(bundle: Path) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if not name.startswith("_PYI_")}
    kept.pop("LD_LIBRARY_PATH_ORIG", None)
    for name in filter(kept.__contains__, _SEARCH_PATHS):
        folders = kept.pop(name).split(os.pathsep)
        if outside := [folder for folder in folders if not Path(folder).is_relative_to(bundle)]:
            kept[name] = os.pathsep.join(outside)
    return kept


def _look_for_libraries_in(folder: str | None) -> None:
    if sys.platform == "win32":  # There a child inherits this, though it is no variable.
        ctypes.windll.kernel32.SetDllDirectoryW(folder)
