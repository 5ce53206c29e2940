"""Finding the player's mods, and putting them to use."""

from collections.abc import Sequence
from pathlib import Path

from game.content.mods import Mod, find_mods
from game.content.ruleset import load_rules
from game.errors import InputError
from game.text import tr
from game.ui.app import App
from game.ui.art import check_art


def installed_mods() -> dict[str, Mod]:
    """Return the mods by folder name, with mistakes in their art found too. The player's own copy wins."""
    return {mod.path.name: mod._replace(error=mod.error or _art_fault(mod.path)) for mod in find_mods()}


def apply_mods(app: App) -> None:
    """Use the enabled mods and then those given. One that is gone or broken is left out, with a notice."""
    installed = installed_mods() if app.settings.mods else {}
    wanted = [installed[name].path for name in app.settings.mods if name in installed]
    gone = [name for name in app.settings.mods if name not in installed]
    problems = [tr("{mod}: the mod is no longer there", mod=name) for name in gone]
    folders: list[Path] = []
    for folder in dict.fromkeys((*wanted, *app.given_mods)):
        if error := mod_fault(folder, on_top_of=folders):
            problems.append(str(error))
        else:
            folders.append(folder)
    app.use_mods(folders)
    app.given_mods = tuple(folder for folder in app.given_mods if folder in folders)
    if problems:
        working = {folder.name for folder in folders}
        app.change_settings(mods=tuple(name for name in app.settings.mods if name in working))
        app.notice(tr("A mod was turned off"), "\n\n".join(problems))


def mod_fault(folder: Path, on_top_of: Sequence[Path]) -> InputError | None:
    try:
        load_rules([*on_top_of, folder])
    except InputError as error:
        return error
    return _art_fault(folder)


def _art_fault(folder: Path) -> InputError | None:
    try:
        check_art(folder)
    except InputError as error:
        return error
    return None
