import pytest

from game.paths import ASSETS
from game.ui.art import Art, Look, PartLook

CRAB_MOD = ASSETS / "mods" / "marsh_crab"
PARTS = {
    "human": ("head", "torso", "left_arm", "right_arm", "left_leg", "right_leg"),
    "dog": ("head", "torso", "front_left_leg", "front_right_leg", "hind_left_leg", "hind_right_leg"),
    "crab": ("shell", "eyestalks", "left_claw", "right_claw", "left_legs", "right_legs"),
}


@pytest.fixture(scope="session")
def crab_mod():
    return CRAB_MOD


@pytest.fixture(scope="session")
def art():
    return Art([CRAB_MOD])


@pytest.fixture(scope="session")
def mild_art():
    return Art([CRAB_MOD], gore=False)


@pytest.fixture(params=PARTS)
def whole(request):
    """An unhurt unit of each body."""
    body = request.param
    return Look(body, body, 0, parts=tuple(PartLook(name) for name in PARTS[body]))


@pytest.fixture(params=[(body, part) for body, parts in PARTS.items() for part in parts], ids="-".join)
def with_part(request):
    """Make a unit that differs from a sound one in a single part, for each part of each body."""
    body, part = request.param
    return lambda state, **marks: Look(body, body, 0, parts=(PartLook(part, state, **marks),))
