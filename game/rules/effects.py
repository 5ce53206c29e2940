"""The building blocks of the rules data: bounded numbers, and what changes a unit for a while or for good."""

from typing import Annotated, Literal

from msgspec import Meta

from game.rules.frozen import Frozen

MAX_SIGHT = 18

MAX_COUNT = 9999
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Positive = Annotated[int, Meta(ge=1, le=MAX_COUNT)]
Few = Annotated[int, Meta(ge=1, le=20)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Signed = Annotated[int, Meta(ge=-9999, le=9999)]
Bonus = Annotated[int, Meta(ge=-99, le=99)]
Penalty = Annotated[int, Meta(ge=-99, le=0)]
Distance = Annotated[int, Meta(ge=0, le=MAX_SIGHT)]


class Data(Frozen, frozen=True, eq=False):
    """Rules data. It compares by identity, which makes it a cheap cache key."""


class Entry(Data, frozen=True, kw_only=True):
    """One entry of a table, such as a weapon or a role."""

    based_on: str = ""
    """The entry of the same table that it began as a copy of."""


class Effect(Frozen, frozen=True):
    """What a damaged part, a trauma, a scar, a perk or a status does to its unit."""

    aim: Bonus = 0
    called: Bonus = 0
    exposed: Bonus = 0
    """Aim that attackers gain."""
    cover: Penalty = 0
    """Added on every part to whatever cover the unit has."""
    damage: Bonus = 0
    perception: Bonus = 0
    body: Bonus = 0
    acrobatics: Bonus = 0
    movement: Bonus = 0
    winded: Penalty = 0
    """Lost Movement that alone never takes a unit below 2."""
    actions: Annotated[int, Meta(ge=-2, le=0)] = 0
    """Lost at the start of the turn."""
    halves: bool = False
    """Halves Movement and Jump."""
    no_jump: bool = False
    no_grip: bool = False
    no_withdrawal: bool = False
    """Rules out Shuffle and Full Retreat."""
    no_overwatch: bool = False
    no_throw: bool = False
    no_free_strike: bool = False
    disadvantage: bool = False
    """On its attacks."""
    cowers: bool = False
    """Guns at close range have advantage on it, even in cover."""
    takes_hit: bool = False
    """Hits skip Vitality."""
    save: Count = 0
    """The d20 roll needed to keep each turn."""


class Trait(Frozen, frozen=True):
    name: str
    effect: Effect


class StatusKind(Entry, frozen=True):
    name: str
    description: str = ""
    icon: str = ""
    """One with no icon is not shown."""
    ends: Literal["turn_start", "turn_end", "never"] = "turn_end"
    """Which moment of its bearer's turns counts it down."""
    effect: Effect = Effect()
    """Its aim, cover and exposure are multiplied by the strength that it was given with."""
    needs: tuple[str, ...] = ()
    """It ends early when a part of one of these kinds is ruined."""
    summons: Annotated[tuple[str, ...], Meta(max_length=8)] = ()
    """The roles that join its bearer's side if it runs its course."""
