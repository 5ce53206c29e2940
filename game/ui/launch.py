"""Opens the window for the command line."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.errors import InputError
from game.text import tr
from game.ui.app import App
from game.ui.routes import Routes

if TYPE_CHECKING:
    from game.online.guest import Outcome
    from game.online.invitation import Invitation
    from game.play.choices import Choices
    from game.play.session import Session
    from game.storage.saves import Progress

_FIRST_ANSWER_SECONDS = 2.0


def title(mods: Sequence[Path]) -> None:
    app = _open(mods)
    app.go.main_menu()
    _run(app)


def battle(choices: "Choices", once: bool, speed: str | None) -> "Session | None":
    """Go straight into a battle. With *once*, return it if it was played to its end."""
    from game.play.session import Session
    from game.ui.battle.hud.goal_list import open_briefing
    from game.ui.battle.screens.demo import DemoScreen
    from game.ui.battle.screens.local_match import local_screen

    def start() -> Session:
        rules, game_map = choices.load()
        return Session.start(
            rules,
            game_map.field,
            game_map.scenery,
            choices.setup,
            choices.players,
            choices.bots,
            placing=True,
        )

    # Bad input is refused before any window opens.
    session = start()
    app = App(Routes, choices.mods, unattended=True) if once else _open(choices.mods)
    if session.humans:
        app.go.main_menu(local_screen(app, session, start))
        open_briefing(app, session.recording.view(session.humans[0]))
        _run(app)
        return None
    demo = DemoScreen(
        app,
        *choices.load(),
        choices.setup,
        choices.players,
        bots=choices.bots,
        speed=speed or "normal",
        once=once,
    )
    if once:
        app.push(demo)
    else:
        app.go.main_menu(demo)
    _run(app)
    return demo.session if once and demo.session.over else None


def join(invitation: "Invitation") -> "Outcome | None":
    """Return how the last battle ended, if one did."""
    from game.online.visits import Visit

    visit = Visit.join(invitation)
    visit.client.stirred.wait(_FIRST_ANSWER_SECONDS)  # A refusal then needs no window.
    if not visit.failure:
        app = _open(())
        app.go.main_menu()
        app.go.visit(lambda: visit)
        _run(app)
    if failure := visit.failure:
        raise failure
    return visit.client.known.outcome


def replay(path: Path) -> None:
    from game.storage.replays import read_replay

    session = read_replay(path)
    app = _open(())
    app.go.replay(session)
    _run(app)


def load(progress: "Progress") -> None:
    from game.ui.saving import resume

    app = _open(())
    resume(app, progress)
    _run(app)


def _open(mods: Sequence[Path]) -> App:
    app = App(Routes, mods)
    # With no screen, SDL falls back on a window that nobody can see or close.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        app.language.release()
        raise InputError(tr("the window"), tr("there is no display to open it on; `simulate` needs none"))
    return app


def _run(app: App) -> None:
    if code := app.run():
        sys.exit(code)
