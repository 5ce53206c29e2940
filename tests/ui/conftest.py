import pytest

from tests.ui.driver import Driver


@pytest.fixture
def driver(home):
    """The real App at 1280x720, with no scene yet."""
    driver = Driver()
    yield driver
    driver.app.display.window.destroy()
