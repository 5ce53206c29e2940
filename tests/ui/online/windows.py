"""Two windows in one process, a host's and a friend's, with real sockets between them."""

import time

from game.ui.screens.online.lobby import LobbyScreen
from game.ui.screens.setup.selections import Selections, remembered

PATIENCE = 120


def until(condition, *drivers):
    """Run the windows until something has crossed the line."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, [driver.texts() for driver in drivers]
        time.sleep(0.01)
        for driver in drivers:
            driver.step(0.2)
    for driver in drivers:
        driver.step()


def reach(kind, *drivers):
    until(lambda: all(isinstance(driver.app.top, kind) for driver in drivers), *drivers)


def read(driver, words, *others):
    until(lambda: driver.sees(words), driver, *others)


def type_in(driver, text):
    driver.type(text)
    driver.press("return")


def host(driver, **selections):
    """Go from the title to a lobby on any free port, and return the friend's invitation."""
    driver.app.change_settings(last_setup=remembered(Selections(**selections)))
    driver.app.go.main_menu()
    driver.step()
    driver.click("Host")
    driver.click("Address")
    type_in(driver, "127.0.0.1:0")
    driver.click("Choose the battle")
    driver.click("Invite a friend")
    reach(LobbyScreen, driver)
    return next(text for text in driver.texts() if text.startswith("calledshot"))


def join(driver, invitation):
    driver.app.go.main_menu()
    driver.step()
    driver.click("Join")
    driver.click("Type it in")
    type_in(driver, invitation)
