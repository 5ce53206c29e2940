"""The shape of what soldiers and the camp can gain: ``soldiers.toml`` and ``camp.toml``."""

from typing import Annotated

from msgspec import Meta

from game.campaign.faces import Face
from game.campaign.story import Season
from game.rules.effects import Count, Effect, Few, Penalty, Percent, Positive
from game.rules.frozen import Frozen

MASTERWORK = 2
Tier = Annotated[int, Meta(ge=0, le=MASTERWORK)]


class Perk(Frozen, frozen=True):
    name: str
    description: str = ""
    """Left out, it is worded from the numbers."""
    effect: Effect = Effect()
    wounds: Count = 0
    healing: Count = 0
    """Extra days of healing for each day of rest."""
    vitality: Count = 0
    masters: tuple[str, ...] = ()
    """It is only for these roles, and only once they know all of their abilities."""


class Drill(Frozen, frozen=True):
    """What a promotion brings, whatever is chosen with it."""

    aim: Count = 0
    vitality: Count = 0
    wounds: Count = 0
    exposed: Penalty = 0
    """Aim that attackers gain."""

    @property
    def effect(self) -> Effect:
        return Effect(aim=self.aim, exposed=self.exposed)


class Prosthesis(Frozen, frozen=True):
    name: str
    price: Count
    effect: Effect = Effect()
    description: str = ""
    fits: str = ""
    """A kind of part. Left out, that is its own id."""
    bodies: tuple[str, ...] = ()
    """Empty for any."""
    sturdiness: Positive = 100
    """Its hit points, in percent of the limb's."""
    practice: Count = 0
    """Days until it has been learned."""
    awkward: Effect = Effect()
    """What it costs on top, until then."""
    abilities: tuple[str, ...] = ()


class Benefits(Frozen, frozen=True):
    """What the camp's works do. Those of every level that is built add up."""

    surgery: Percent = 0
    """Off the surgeon's prices."""
    healing: Count = 0
    """Extra days of healing for each day of rest."""
    rest: Count = 0
    """Extra stages of fatigue that a day of rest takes off."""
    practice: Count = 0
    """Extra days of practice with a prosthesis, each day."""
    repairs: Percent = 0
    """Off repairs to gear and prostheses."""
    craft: Tier = 0
    """The tiers to which gear can be improved."""
    experience: Count = 0
    """For each soldier in a battle."""
    home_experience: Count = 0
    """For each soldier who stays in camp during one that is won."""
    salvage: Count = 0
    """Extra pieces stripped from a field that is won."""
    resale: Percent = 0
    """Added to the share of its worth that gear sells for."""


class WorkLevel(Benefits, frozen=True, kw_only=True):
    price: Count
    vitality: Count = 0
    effect: Effect = Effect()


class Work(Frozen, frozen=True):
    name: str
    description: str
    levels: Annotated[tuple[WorkLevel, ...], Meta(min_length=1, max_length=4)]
    icon: str = "star"
    bodies: tuple[str, ...] = ()
    """Who gains its ``vitality`` and ``effect``; empty for everybody."""
    trait: str = ""
    """What its ``effect`` is called in battle. Left out, that is its name."""


class Dealer(Frozen, frozen=True):
    name: str
    description: str
    sells: Annotated[tuple[str, ...], Meta(min_length=1)]
    """Kinds of weapon and of armor."""
    tiers: dict[Season, Annotated[tuple[Tier, ...], Meta(min_length=1, max_length=12)]]
    """By season, the tier of each thing on the shelf. A season that is left out finds the dealer away."""
    place: str = ""
    """There is no trade while the enemy holds it."""
    face: Face = Face()
    markup: Positive = 100
    """In percent."""


class Growth(Frozen, frozen=True):
    """See ``assets/campaign/soldiers.toml``. A campaign that has none of it plays as if it were all 0."""

    drills: tuple[Drill, ...] = ()
    battle_practice: Few = 1
    tier_prices: tuple[Positive, ...] = ()
    least_worth: Count = 0
    craft_markup: Positive = 100
    salvage: Count = 0
    fine_salvage: Percent = 0
