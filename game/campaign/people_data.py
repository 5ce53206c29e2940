"""The shape of ``assets/campaign/people.toml``: what makes one soldier unlike another."""

from typing import Annotated, Literal

from msgspec import Meta

from game.rules.effects import Bonus, Count, Effect, Few
from game.rules.frozen import Frozen

Figure = Literal["aim", "movement", "stamina", "constitution", "sight"]
Deed = Literal["dragged", "raised", "stabilized", "bandaged", "avenged", "shot"]
Dollars = Annotated[int, Meta(ge=-9999, le=9999)]


class Talent(Frozen, frozen=True):
    """How far one of a soldier's numbers may stray from the role's."""

    spread: Annotated[tuple[Bonus, ...], Meta(min_length=1)]
    """Each is as likely as the next."""
    price: Count
    """For each point."""


class Feature(Frozen, frozen=True):
    """A background or a quirk."""

    name: str
    description: str
    effect: Effect = Effect()
    price: Dollars = 0
    wage: Bonus = 0
    bodies: tuple[str, ...] = ("human",)
    """Who may arrive with it. With none, only an event gives it."""


class Mood(Frozen, frozen=True):
    name: str
    effect: Effect
    battles: Few = 1
    """The company's battles that it lasts through, whether or not the soldier goes."""
    bad: bool = False


class BondKind(Frozen, frozen=True):
    name: str
    effect: Effect
    """On each of the pair when both go out."""
    deeds: tuple[Deed, ...] = ()
    depth: Count = 1
    """A pair has one bond, which gives way to one at least as deep."""
    grief: str = ""
    """The mood of the one who is left."""
    bitter: bool = False
