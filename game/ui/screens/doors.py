"""The ways from one menu to another. Each imports its screen late, which keeps the launch quick."""

from functools import partial
from pathlib import Path
from typing import Literal

from pygame import Rect

from game.rules.ruleset import Ruleset
from game.ui.app import App
from game.ui.kit import Canvas, Scene, Stack, button, theme

Mode = Literal["skirmish", "hotseat", "demo"]


def rules_in_play(app: App) -> Ruleset:
    from game.content.ruleset import load_rules

    return load_rules(app.mod_folders)


def main_menu(app: App, *above: Scene) -> None:
    """Leave only the title and what is to be *above* it. A battle from the command line has no title yet."""
    from game.ui.screens.title import TitleScreen

    title = next((scene for scene in app.scenes if isinstance(scene, TitleScreen)), None)
    app.reset(title or TitleScreen(app), *above)


def continue_game(app: App) -> None:
    from game.ui.screens import saves

    saves.continue_game(app)


def quick_battle(app: App) -> None:
    from game.ui.screens.setup.begin import quick_battle

    app.push(quick_battle(app, rules_in_play(app)))


def set_up(app: App, mode: Mode) -> None:
    from game.ui.screens.setup import SetupScreen

    app.push(SetupScreen(app, rules_in_play(app), mode))


def open_dropped(app: App, path: Path) -> bool:
    """Open the set-up on a dropped file, if it is a map."""
    from game.ui.screens.setup.map_list import is_map_file

    if not is_map_file(path):
        return False
    set_up(app, "skirmish")
    return app.top.on_drop(path)


def campaign(app: App) -> None:
    from game.ui.campaign import choose_campaign

    choose_campaign(app)


def tutorial(app: App) -> None:
    from game.ui.battle.screens.tutorial import TutorialScreen

    app.push(TutorialScreen(app))


def saves(app: App) -> None:
    from game.ui.screens.saves import SavesScreen

    app.push(SavesScreen(app))


def replays(app: App) -> None:
    from game.ui.screens.replays import ReplaysScreen

    app.push(ReplaysScreen(app))


def squads(app: App) -> None:
    from game.ui.screens.squads import SquadsScreen

    app.push(SquadsScreen(app, rules_in_play(app)))


def mods(app: App, given: tuple[Path, ...]) -> None:
    from game.ui.screens.mods import ModsScreen

    app.push(ModsScreen(app, given))


def options(app: App) -> None:
    from game.ui.screens.options import OptionsScreen

    app.push(OptionsScreen(app))


def rules(app: App, ruleset: Ruleset | None = None) -> None:
    from game.ui.screens.help import HelpScreen

    app.push(HelpScreen(app, ruleset or rules_in_play(app)))


def rules_button(canvas: Canvas, header: Rect, ruleset: Ruleset | None = None) -> Rect:
    """Put the way to the rules at the end of a page's header, and return what is left of it."""
    row = Stack(header, gap=16)
    open_rules = partial(rules, canvas.app, ruleset)
    button(canvas, row.right(132), "Rules", open_rules, icon="help", action="help", style=theme.LABEL)
    return row.rest
