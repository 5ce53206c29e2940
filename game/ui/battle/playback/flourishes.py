"""The passing effects that cues put on the stage."""

from dataclasses import dataclass, field
from math import pi, sin

from pygame import Vector2

from game.ui.art import Look
from game.ui.battle.playback.stage import VisualEffect

TUMBLES_A_SECOND = 16
DROPPED = Vector2(0, 0.38)
"""From a tile's center to where a weapon lies on it."""


@dataclass
class Flight(VisualEffect):
    """An effect's picture on its way somewhere, or playing on the spot."""

    kind: str
    start: Vector2
    end: Vector2
    arc: float = 0
    color: str = ""
    flipped: bool = False
    swerve: float = 0

    def place(self, share: float) -> Vector2:
        return (
            self.start + (self.end - self.start) * share + Vector2(self.swerve, -self.arc) * sin(pi * share)
        )


@dataclass
class WeaponFlight(Flight):
    """Its *kind* is a weapon, which spins."""


@dataclass
class LimbFlight(Flight):
    """Its *kind* is a part of the body that *look* shows."""

    look: Look = field(kw_only=True)


@dataclass
class Starburst(VisualEffect):
    """The spikes around a blow in a held frame."""

    place: Vector2
    radius: float


@dataclass
class Beam(VisualEffect):
    start: Vector2
    end: Vector2
    color: str


@dataclass
class Ring(VisualEffect):
    place: Vector2
    radius: float
    color: str


@dataclass
class Afterimage(VisualEffect):
    look: Look
    pose: str
    facing_left: bool
    feet: Vector2
    color: str


@dataclass
class Flash(VisualEffect):
    color: str
