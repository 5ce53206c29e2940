import pytest

from game import background
from tests.sharing import share_between_windows
from tests.ui.driver import Driver


@pytest.fixture
def driver(monkeypatch):
    share_between_windows(monkeypatch)
    with background.inline():
        driver = Driver()
        yield driver
    driver.app.display.window.destroy()
