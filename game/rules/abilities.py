"""The shape of an ability in the rules data: a price, a target, and steps that are carried out in order."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta

from game.rules.effects import Bonus, Count, Data, Distance, Entry, Few

Cost = Literal["free", "one", "both", "ends_turn", "whole_turn"]
"""``ends_turn`` takes whatever actions are left; ``whole_turn`` also needs that none has been used."""

Target = Literal["self", "enemy", "friend", "downed", "tile"]
Bearers = Literal["self", "target", "friends", "enemies"]

WEAPON_ARM = "weapon_arm"
"""Stands for a unit's main hand, wherever a kind of part is asked for."""


def actions_paid(left: int, cost: Cost) -> int:
    """Return how many of the actions that a unit has *left* a cost takes."""
    return 0 if cost == "free" else min(1, left) if cost == "one" else left


class BaseStep(Data, frozen=True, tag_field="do", kw_only=True):
    targets: ClassVar[tuple[Target, ...]] = get_args(Target)
    """What an ability with this step may be aimed at."""
    when: Literal["always", "wounded"] = "always"
    """``wounded`` happens only if an earlier attack of this ability wounded."""


class AttackStep(BaseStep, frozen=True, tag="attack"):
    targets = ("enemy",)
    part: str = ""
    """The kind of part that it is called on. Left out, the player chooses."""
    aim: Bonus = 0
    damage: Bonus = 0
    rounds: Annotated[int, Meta(ge=0, le=20)] = 0
    """The most that it fires; 0 is a whole burst."""
    advantage: bool = False
    radius: Distance = 0
    """It goes on to every other enemy this near the target."""


class StatusStep(BaseStep, frozen=True, tag="status"):
    status: str
    on: Bearers = "target"
    radius: Distance = 0
    """How far from the target ``friends`` and ``enemies`` are looked for."""
    turns: Few = 1
    strength: Few = 1


class LiftStep(BaseStep, frozen=True, tag="lift"):
    statuses: tuple[str, ...]
    on: Bearers = "target"
    radius: Distance = 0


class MoveStep(BaseStep, frozen=True, tag="move"):
    """Goes to the chosen tile, or next to the chosen unit, and draws no free strike."""

    targets = ("enemy", "friend", "downed", "tile")
    bonus: Bonus = 0
    """Tiles on top of one move."""
    evades: bool = False
    """Draws no overwatch either."""


class HealStep(BaseStep, frozen=True, tag="heal"):
    targets = ("self", "friend", "downed")
    vitality: Count = 0
    wounds: Count = 0
    """Any at all gets a downed unit back on its feet."""
    mends: Count = 0
    """Hit points for every part."""
    stops_bleeding: bool = False
    repairs: bool = False
    """It is for machines and other parts that cannot bleed, and not for flesh."""


class DisarmStep(BaseStep, frozen=True, tag="disarm"):
    targets = ("enemy",)


class DemolishStep(BaseStep, frozen=True, tag="demolish"):
    """Breaks the chosen obstacle, or the chosen enemy's cover."""

    targets = ("enemy", "tile")
    walls: bool = False
    """Also breaks what nothing else can."""


class BlastStep(BaseStep, frozen=True, tag="blast"):
    """Goes off like a frag grenade with these numbers."""

    fragment: str
    radius: Distance = 1
    shock: Count = 0
    demolition: Count = 0
    ignites: bool = False
    walls: bool = False


AbilityStep = AttackStep | StatusStep | LiftStep | MoveStep | HealStep | DisarmStep | DemolishStep | BlastStep


class Ability(Entry, frozen=True):
    name: str
    steps: Annotated[tuple[AbilityStep, ...], Meta(min_length=1, max_length=8)]
    description: str = ""
    icon: str = ""
    common: bool = False
    """Every unit with hands has it, whatever its role."""
    price: Count = 0
    """In the squad builder."""
    cost: Cost = "one"
    cooldown: Few = 1
    """Turns until it can be used again. At 1, that is once a turn."""
    uses: Count = 0
    """In one battle; 0 is any number."""
    target: Target = "self"
    range: Distance = 1
    """Of an ability that neither attacks nor moves. Those go as far as the weapon or the legs do."""
    lobbed: bool = False
    """Reaches tiles out of sight, as a frag does."""
    needs: tuple[str, ...] = ()
    """The kinds of part that must be sound."""
    weapon: Literal["any", "gun", "melee"] = "any"

    @property
    def attack(self) -> AttackStep | None:
        return next((step for step in self.steps if isinstance(step, AttackStep)), None)

    @property
    def move(self) -> MoveStep | None:
        return next((step for step in self.steps if isinstance(step, MoveStep)), None)

    @property
    def demolition(self) -> DemolishStep | None:
        return next((step for step in self.steps if isinstance(step, DemolishStep)), None)
