from gettext import NullTranslations

import pytest

from game import text


class Shouting(NullTranslations):
    def gettext(self, message):
        return f"{message}!"

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def shout(monkeypatch):
    return lambda: monkeypatch.setattr(text, "_language", Shouting())


def test_cached_panels_and_key_caps_follow_the_language_at_once(driver, shout, monkeypatch):
    monkeypatch.setattr("game.ui.battle.screens.backdrop.Backdrop.update", lambda *_: None)
    driver.app.go.main_menu()
    driver.wait(0.3)
    english = {"Quick battle", "Options", "Enter"}
    assert english <= set(driver.texts())
    shout()
    driver.step()
    assert {f"{words}!" for words in english} <= set(driver.texts())


def test_an_open_screen_keeps_its_place_and_changes_its_words(driver, shout):
    driver.app.go.options()
    driver.step()
    driver.click("Controls")
    shout()
    driver.step()
    assert {"Controls!", "Confirm!", "Back!"} <= set(driver.texts())
