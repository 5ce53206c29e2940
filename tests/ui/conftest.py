import pytest

from tests.sharing import share_between_windows
from tests.ui.driver import Driver


@pytest.fixture
def driver(home, monkeypatch):
    """The real App at 1280x720, with no scene yet."""
    share_between_windows(monkeypatch)
    driver = Driver()
    yield driver
    driver.app.display.window.destroy()
