"""The folder that a bundle goes into. A build replaces only what an earlier one made and nobody changed."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from tools.bundle import ROOT, BundleError

RECORD = ".calledshot-bundle.json"
_MARK = "made by tools.bundle"


class Destination:
    def __init__(self, folder: Path, names: Sequence[str]) -> None:
        self._folder = folder
        self._names = names

    def check(self) -> None:
        if self._folder.exists() and not self._folder.is_dir():
            raise BundleError(f"{self._folder}: this is not a folder")
        if any(self._folder.is_relative_to(ROOT / packed) for packed in ("game", "assets", "maps")):
            raise BundleError(f"{self._folder}: this would itself be packed into the bundle")
        made = self._recorded()
        for name, state in self._present():
            if made.get(name) != state:
                raise self._in_the_way(name)

    def take_from(self, work: Path) -> list[Path]:
        self.check()  # Again, since a build takes a while.
        made = self._recorded()
        places = [self._folder / name for name in self._names]
        for place in places:
            if place.is_dir():
                shutil.rmtree(place)
            (work / place.name).replace(place)
        made = {name: state for name, state in made.items() if name.partition("/")[0] not in self._names}
        (self._folder / RECORD).write_text(json.dumps({_MARK: made | dict(self._present())}), "utf-8")
        return places

    def _recorded(self) -> dict[str, str]:
        if not os.path.lexists(self._folder / RECORD):
            return {}
        try:
            return dict(json.loads((self._folder / RECORD).read_bytes())[_MARK])
        except (OSError, ValueError, LookupError, TypeError):
            raise self._in_the_way(RECORD) from None

    def _present(self) -> Iterator[tuple[str, str]]:
        for name in self._names:
            for path, state in _states(self._folder / name):
                yield path.relative_to(self._folder).as_posix(), state

    def _in_the_way(self, name: str) -> BundleError:
        return BundleError(
            f"{self._folder / name}: no build left this as it is; move it away or choose another folder"
        )


def _states(path: Path) -> Iterator[tuple[Path, str]]:
    if path.is_symlink():
        yield path, f"link to {path.readlink()}"
    elif path.is_dir():
        yield path, "folder"
        for inner in path.iterdir():
            yield from _states(inner)
    elif path.is_file():
        yield path, hashlib.sha256(path.read_bytes()).hexdigest()
    elif path.exists():
        yield path, "something else"
