import pytest

from game.ui.kit import TextEntry, tabs
from tests.text.pseudo import english_words, in_pseudo, pseudo
from tests.ui.kit.sketch import show


def english_on_screen(driver):
    """Return the plain words, leaving out what is printed on keys and pad buttons."""
    return {word for word in english_words(" ".join(driver.texts())) if len(word) > 2}


def test_the_titles_cached_panels_follow_the_language_at_once(driver, monkeypatch):
    monkeypatch.setattr("game.ui.battle.screens.backdrop.Backdrop.update", lambda *_: None)
    driver.app.go.main_menu()
    driver.wait(0.3)
    assert {"Quick", "Options", "Enter"} <= english_on_screen(driver)
    with in_pseudo():
        driver.step()
        assert english_on_screen(driver) == set() and driver.layout_faults() == []


@pytest.mark.parametrize("tab", ["Gameplay", "Display", "Sound", "Controls"])
def test_the_options_keep_their_place_and_change_their_words(driver, tab):
    driver.app.go.options()
    driver.step()
    driver.click(tab)
    lines = len(driver.texts())
    with in_pseudo():
        driver.step()
        assert english_on_screen(driver) == set() and driver.layout_faults() == []
        assert len(driver.texts()) >= lines


@pytest.mark.parametrize(
    ("open_it", "word"),
    [
        (lambda app: app.go.mods(), "Look again"),
        (lambda app: app.go.replays(), "Replays"),
        (lambda app: app.push(TextEntry(app, "", "", print)), "Paste"),
    ],
)
def test_longer_words_fit_the_small_screens(driver, open_it, word):
    with in_pseudo():
        open_it(driver.app)
        driver.step()
        assert driver.sees(pseudo(word)) and driver.layout_faults() == []


def test_tabs_close_up_to_fit(driver):
    names = {number: f"Chapter number {number}" for number in range(10)}
    show(driver, lambda canvas: tabs(canvas, canvas.rect.move_to(height=40), names, 0, print))
    assert driver.texts() == list(names.values()) and driver.layout_faults() == []
