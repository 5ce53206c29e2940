"""What is on the screen while the window is too busy to draw."""

from concurrent.futures import Future

import pygame
import pytest

from game.ui.kit import loading
from tests.ui.kit.sketch import show


class Screen:
    """Stands for the window, and keeps each picture that reaches it."""

    def __init__(self, display, on_flip=lambda: None):
        self._window, self._display, self._on_flip = display.window, display, on_flip
        self.pictures = []

    def flip(self):
        self.pictures.append(pixels(self._display))
        self._on_flip()

    def __getattr__(self, name):
        return getattr(self._window, name)


def pixels(display):
    return pygame.image.tobytes(display.surface.subsurface(500, 300, 280, 120), "RGB")


@pytest.mark.parametrize(
    ("destination", "slow_work"),
    [
        ("quick_battle", "game.ui.screens.setup.quick_battle.quick_battle"),
        ("campaign", "game.ui.campaign.destinations.choose_campaign"),
        ("continue_game", "game.ui.saving.continue_game"),
    ],
)
def test_the_sign_is_up_before_the_work_and_stays_out_of_pictures(
    driver, monkeypatch, destination, slow_work
):
    show(driver)
    display, meanwhile = driver.app.display, []
    before, screen = pixels(display), Screen(display)
    monkeypatch.setattr(display, "window", screen)
    monkeypatch.setattr(slow_work, lambda _: meanwhile.append((screen.pictures[-1], pixels(display))))
    getattr(driver.app.go, destination)()
    ((shown, kept),) = meanwhile
    assert shown != before and kept == before


@pytest.mark.parametrize("menu", ["scenarios", "load", "replays", "squads", "mods", "rules", "join"])
def test_a_menu_has_the_sign_only_the_first_time(driver, monkeypatch, menu):
    show(driver)
    screen = Screen(driver.app.display)
    monkeypatch.setattr(driver.app.display, "window", screen)
    for _ in range(2):
        getattr(driver.app.go, menu)()
        assert len(screen.pictures) == 1


def test_the_sign_moves_until_the_job_is_done(driver, monkeypatch):
    show(driver)
    job = Future()
    screen = Screen(driver.app.display, lambda: len(screen.pictures) == 3 and job.set_result(None))
    monkeypatch.setattr(driver.app.display, "window", screen)
    monkeypatch.setattr(loading, "monotonic", lambda: len(screen.pictures) / 10)
    driver.app.wait_for(job)
    assert len(screen.pictures) == len(set(screen.pictures)) == 3
