"""Finding the files that a map names, wherever the map was made."""

import os
import unicodedata
from pathlib import Path

from game.content.tiled.attributes import quoted
from game.content.tiled.limits import Budget, MapError
from game.text import noun, tr


class Files:
    """The state of one load: what it has spent, what it has to say and the files it has found."""

    def __init__(self) -> None:
        self.budget = Budget()
        self.warnings: list[str] = []
        self.found: set[Path] = set()
        self._listings: dict[Path, dict[str, Path]] = {}

    def locate(self, source: str, owner: Path, kind: str) -> Path:
        """Return the file that *owner* calls *source*, forgiving backslashes and letter case."""
        # A leading pair of slashes would have Windows call another computer.
        written = Path(source.replace("\\", "/").replace("//", "/"))
        found = self._find(owner.parent, written)
        if found is None and (found := self._find(owner.parent, Path(written.name))):
            self.warnings.append(
                tr(
                    "The {kind} {name} is missing; using the one beside {file}.",
                    kind=noun(kind),
                    name=quoted(source),
                    file=owner.name,
                )
            )
        if found is None:
            raise MapError(
                tr("the {kind} '{name}' is missing: no such file", kind=noun(kind), name=source[-200:])
            )
        self.found.add(found)
        return found

    def _find(self, folder: Path, written: Path) -> Path | None:
        try:
            # Tiled drops "folder/.." from the text, whether or not the folder exists or is a link.
            for path in (Path(os.path.normpath(folder / written)), folder / written):
                if path.is_file():
                    return path
            for part in written.parts:
                folder = folder / part if (folder / part).exists() else self._listing(folder)[_plain(part)]
            return folder if folder.is_file() else None
        except (KeyError, OSError, ValueError):
            return None

    def _listing(self, folder: Path) -> dict[str, Path]:
        if folder not in self._listings:
            self._listings[folder] = {_plain(path.name): path for path in sorted(folder.iterdir())}
        return self._listings[folder]


def _plain(name: str) -> str:
    """macOS stores accents apart from their letters, and Windows ignores case."""
    return unicodedata.normalize("NFC", name).casefold()
