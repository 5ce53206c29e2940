"""The places of the valley, and the people who hire the company."""

from typing import Literal

from game.campaign.faces import Face
from game.rules.effects import Percent
from game.rules.frozen import Frozen

Holder = Literal["valley", "brigade"]


class Place(Frozen, frozen=True, omit_defaults=True):
    name: str
    at: tuple[Percent, Percent]
    """From west to east, and from north to south."""
    description: str = ""
    kind: str = ""
    """How it is drawn."""
    held: bool = False
    """By the Brigade, on day 1."""
    map: str = ""
    """For its jobs that name none."""


class Client(Frozen, frozen=True, omit_defaults=True):
    name: str
    title: str = ""
    place: str = ""
    face: Face = Face()
