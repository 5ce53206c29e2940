import gc
import os
import signal

import pytest
from hypothesis import settings

from game.online import addresses
from game.text import ENGLISH, set_language
from tests.sharing import share_maps

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"  # The window follows the system.
# Or every process that a test starts compiles the whole game again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# A shell starts background jobs with Ctrl-C ignored, which the processes under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Spare the garbage collector from searching the modules and the tests over and over."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test out of the player's real folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CALLEDSHOT_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language(ENGLISH)


@pytest.fixture(autouse=True)
def shared_maps(monkeypatch):
    share_maps(monkeypatch)


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Whatever a test clicks, a hosted game listens on this machine alone."""
    monkeypatch.setattr(addresses, "own_addresses", list)
    monkeypatch.setattr(addresses, "EVERYWHERE", addresses.LOOPBACK)
