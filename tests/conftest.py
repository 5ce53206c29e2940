import os
import signal

import pytest
from hypothesis import settings

from game.online import addresses

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

# A shell starts background jobs with Ctrl-C ignored, which the processes under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test out of the player's real folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CALLEDSHOT_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Whatever a test clicks, a hosted game listens on this machine alone."""
    monkeypatch.setattr(addresses, "own_addresses", list)
    monkeypatch.setattr(addresses, "EVERYWHERE", addresses.LOOPBACK)
