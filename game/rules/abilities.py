"""The shape of an ability in the rules data: a price, a target, and steps that are carried out in order."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta

from game.rules.effects import Bonus, Count, Data, Distance, Few

Cost = Literal["free", "one", "both", "ends_turn", "whole_turn"]
"""``ends_turn`` takes whatever actions are left; ``whole_turn`` also needs that none has been used."""

Target = Literal["self", "enemy", "friend", "tile"]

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


class StatusStep(BaseStep, frozen=True, tag="status"):
    status: str
    on: Literal["self", "target", "friends", "enemies"] = "target"
    radius: Distance = 0
    """How far from the target ``friends`` and ``enemies`` are looked for."""
    turns: Few = 1
    strength: Few = 1


class MoveStep(BaseStep, frozen=True, tag="move"):
    """Goes to the chosen tile, or next to the chosen unit, and draws no free strike."""

    targets = ("enemy", "friend", "tile")
    bonus: Bonus = 0
    """Tiles on top of one move."""


class HealStep(BaseStep, frozen=True, tag="heal"):
    targets = ("self", "friend")
    vitality: Count = 0
    stops_bleeding: bool = False


AbilityStep = AttackStep | StatusStep | MoveStep | HealStep


class Ability(Data, frozen=True):
    name: str
    steps: Annotated[tuple[AbilityStep, ...], Meta(min_length=1, max_length=8)]
    description: str = ""
    icon: str = ""
    cost: Cost = "one"
    cooldown: Few = 1
    """Turns until it can be used again. At 1, that is once a turn."""
    uses: Count = 0
    """In one battle; 0 is any number."""
    target: Target = "self"
    range: Distance = 1
    """Of an ability that neither attacks nor moves. Those go as far as the weapon or the legs do."""
    needs: tuple[str, ...] = ()
    """The kinds of part that must be sound."""
    weapon: Literal["any", "gun", "melee"] = "any"

    @property
    def attack(self) -> AttackStep | None:
        return next((step for step in self.steps if isinstance(step, AttackStep)), None)

    @property
    def move(self) -> MoveStep | None:
        return next((step for step in self.steps if isinstance(step, MoveStep)), None)
