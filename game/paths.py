"""Where bundled files and the player's own files are."""

import os
from contextlib import suppress
from pathlib import Path

from game.errors import InputError
from game.text import tr

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout has it beside the package.
_DATA = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
MAPS = _DATA / "maps"


def drop_folder(name: str) -> Path:
    """Return a folder that the player is told to put files in, so it should be there to be found."""
    folder = home() / name
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def home() -> Path:
    """Return the folder for settings, saves, replays, squads, maps and mods. It may not exist yet."""
    if chosen := os.environ.get("CALLEDSHOT_HOME"):
        try:
            return Path(chosen).expanduser()
        except RuntimeError:
            cause = tr("'{folder}' begins with the home of an unknown user", folder=chosen)
            raise InputError("CALLEDSHOT_HOME", cause) from None
    from platformdirs import user_data_path

    return user_data_path("called-shot", appauthor=False)
