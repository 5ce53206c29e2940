"""The dark, and the lights that burn in it."""

from typing import Literal

from game.rules.frozen import Frozen

Daylight = Literal["day", "dusk", "night"]
Source = Literal["lamp", "flare", "flash", "fire"]

MAX_GLOW = 12


class Light(Frozen, frozen=True, order=True):
    tile: int
    radius: int
    source: Source = "lamp"
    until: int = 0
    """The side-turn at whose start it goes out. 0 burns on."""


class Darkness(Frozen, frozen=True, cache_hash=True):
    sight: int
    """The percent of its sight at which a unit makes out someone who is not lit."""
    lights: tuple[Light, ...] = ()
    """Sorted, so that their order tells nothing of when each was lit."""
