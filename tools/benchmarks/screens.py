"""How long each screen takes to open for the first time, and how much of that passes with no loading sign."""

import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.ui.app import App
from game.ui.routes import Routes

_LANGUAGE = "ru"
"""The slowest, with its own font and its cases."""
_SCREENS: dict[str, Callable[[App, Path], object]] = {
    "set-up": lambda app, _: app.go.set_up("skirmish"),
    "scenarios": lambda app, _: app.go.scenarios(),
    "saves": lambda app, _: app.go.load(),
    "replays": lambda app, _: app.go.replays(),
    "squads": lambda app, _: app.go.squads(),
    "mods": lambda app, _: app.go.mods(),
    "rules": lambda app, _: app.go.rules(),
    "options": lambda app, _: app.go.options(),
    "hosting": lambda app, _: app.go.host(),
    "tutorial": lambda app, _: app.go.tutorial(),
    "quick battle": lambda app, _: app.go.quick_battle(),
    "founding a company": lambda app, _: app.go.campaign(),
    "the valley": lambda app, company: app.go.resume(company.read_bytes()),
}


def opening(screen: str, company: Path) -> tuple[float, float]:
    """Return the seconds from the title to a screen's first frame, and to that or its sign."""
    app = App(Routes)
    app.change_settings(language=_LANGUAGE)
    app.go.main_menu()
    app.step(0)
    answers, show_loading = [], app.show_loading

    def noting() -> None:
        show_loading()
        answers.append(time.perf_counter())

    began = time.perf_counter()
    with patch.object(app, "show_loading", noting):
        _SCREENS[screen](app, company)
        app.step(0)
    answers.append(time.perf_counter())
    app.close()
    return answers[-1] - began, answers[0] - began


def store_company(path: Path) -> None:
    # Imported here, or the processes that are timed would start with the campaign loaded.
    from game.campaign.codec import encode
    from game.campaign.data import load_campaign
    from game.campaign.days import found
    from game.content.ruleset import load_rules

    path.write_bytes(encode(found(load_rules(), load_campaign(), "The Long Odds", 1, "normal")))


def report() -> None:
    print("Opening a screen         to its first frame, and to that or a loading sign")
    with (
        TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh,
    ):
        store_company(company := Path(folder) / "company.json")
        for screen in _SCREENS:
            whole, unanswered = fresh.submit(opening, screen, company).result()
            print(f"{screen:25}{whole:6.2f} s {unanswered:6.2f} s", flush=True)


if __name__ == "__main__":
    report()
