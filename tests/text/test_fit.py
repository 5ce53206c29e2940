"""Each screen and each of its tabs at 1280x720, in every language that the game has."""

import pytest

from game import background
from game.content.languages import language_names, load_language
from game.text import ENGLISH, set_language
from game.ui.kit import widgets
from tests.sharing import share_between_windows
from tests.text.test_window import SCREENS
from tests.ui.driver import Driver

TOUR = {"title": [lambda app: app.go.main_menu()], **SCREENS}


@pytest.fixture
def driver(monkeypatch):
    share_between_windows(monkeypatch)
    with background.inline():
        driver = Driver()
        yield driver
    driver.app.display.window.destroy()


@pytest.fixture
def tab_labels(monkeypatch):
    labels, fit = [], widgets._tab_fit

    def noting(canvas, shown, width):
        labels[:] = labels or shown
        return fit(canvas, shown, width)

    monkeypatch.setattr(widgets, "_tab_fit", noting)
    return labels


def faults_in_each_language(driver):
    """A screen is opened once, since a change of language takes hold at once."""
    faults = []
    for code in sorted(language_names().keys() - {ENGLISH.code}):
        set_language(load_language(code))
        driver.step()
        faults += [f"{code}: {fault}" for fault in driver.layout_faults()]
    set_language(ENGLISH)
    driver.step()
    return faults


@pytest.mark.parametrize("screen", TOUR)
def test_nothing_is_clipped(driver, tab_labels, screen):
    open_screen, *way = TOUR[screen]
    open_screen(driver.app)
    driver.wait(0.2)
    for label in way:
        tab_labels.clear()
        driver.click(label)
    faults = faults_in_each_language(driver)
    for label in [label for label in tab_labels if label in driver.texts()]:
        driver.click(label)
        faults += faults_in_each_language(driver)
    assert not faults, "\n".join(dict.fromkeys(faults))


@pytest.mark.parametrize("code", sorted(language_names().keys() - {ENGLISH.code}))
def test_the_rules_fit_when_opened_in_a_language(driver, tab_labels, code):
    """They are set when they open, which is never under the options."""
    set_language(load_language(code))
    driver.app.go.rules()
    driver.step()
    for label in tab_labels:
        driver.click(label)
        assert driver.layout_faults() == []
