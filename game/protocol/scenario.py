"""The shape of a scenario's file: who fights where, what for, and what happens on the way.

docs/scenarios.md explains each key.
"""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from game.grammar import Gender
from game.protocol.terms import ObjectiveName
from game.protocol.weather import Weather
from game.rules.darkness import Daylight
from game.rules.effects import Bonus, Count, Few, Percent, Positive, Trait
from game.rules.frozen import Frozen
from game.rules.hits import Lethality
from game.rules.ruleset import MAX_SQUAD, Recruit
from game.rules.unit import PartState, Side

FORMAT_VERSION = 1
BLUE: Side = 0
ORANGE: Side = 1
"""The goals are Blue's, and Orange is there to thwart them."""

SideName = Literal["blue", "orange"]
SIDE_TAGS: tuple[SideName, SideName] = ("blue", "orange")
State = Literal["standing", "down", "dead", "lamed", "disarmed", "seen", "alarmed", "fleeing", "gone"]
Facing = Literal["north", "south", "east", "west"]

HARDEST = 5
Kind = Literal["battle", "rescue", "destroy", "capture", "hold_out", "break_out", "raid", "escort", "puzzle"]

Where = str | tuple[Count | tuple[Count, ...], ...]
"""A place's name, ``[x, y]``, ``[x, y, width, height]``, or a list of such tiles and rectangles."""
Round = Annotated[int, Meta(ge=1, le=200)]
Headcount = Annotated[int, Meta(ge=1, le=MAX_SQUAD)]
Sentence = Annotated[str, Meta(max_length=240)]


def side_called(name: SideName) -> Side:
    return BLUE if name == SIDE_TAGS[BLUE] else ORANGE


class Condition(Frozen, frozen=True):
    """It holds when all that it says is so."""

    units: str = ""
    """A tag, or a side. The next seven keys are about these units."""
    count: Headcount | None = None
    """How many of them it takes. None is all."""
    are: State | None = None
    ruined: str = ""
    """A part of theirs that is no longer sound."""
    sound: str = ""
    """And one that still is."""
    vitality: Percent | None = None
    """They have at most so much of their Vitality left."""
    at: Where = ()
    beside: str = ""
    """A tag or a side, one of whom stands within arm's reach."""
    destroyed: Where = ()
    round: Round | None = None
    after: str = ""
    """A goal that has been met, or a trigger that has fired."""
    delay: Round | None = None
    """Rounds since then."""


Conditions = Annotated[tuple[Condition, ...], Meta(max_length=20)]


class Goal(Frozen, frozen=True):
    text: Sentence
    id: str = ""
    when: Condition | None = None
    """What meets it. One with none is met by not failing."""
    fails: Conditions = ()
    """Any of these fails it."""
    after: str = ""
    """It is hidden until that goal is met or that trigger fires."""
    optional: bool = False
    mark: Where = ()
    """The ground to show, if not the place in ``when``."""
    danger: bool = False
    """The ground is shown as a threat, and not as a place to make for."""


class Actor(Recruit, frozen=True, omit_defaults=True):
    """A recruit with a part in the story."""

    tags: tuple[str, ...] = ()
    count: Headcount = 1
    at: Where = ()
    wounds: dict[str, PartState] = field(default_factory=dict)
    bleeding: dict[str, Positive] = field(default_factory=dict)
    stamina: Bonus = 0
    """Added to its role's, and so to its Vitality and its parts."""
    vitality: Count | None = None
    downed: bool = False
    dies_in: Few | None = None
    """It starts downed and dying, with so many turns left."""
    ammo: Count | None = None
    traits: Annotated[tuple[Trait, ...], Meta(max_length=8)] = ()
    neutral: bool = False
    unaware: bool = False
    facing: Facing | None = None
    patrol: Where = ()
    """The stops of its round. One who has any starts unaware."""
    guards: bool | Where = False
    """The place that the AI keeps it near. True is where it starts."""
    variant: Count | None = None


Actors = Annotated[tuple[Actor, ...], Meta(max_length=MAX_SQUAD)]


class Force(Frozen, frozen=True, omit_defaults=True):
    units: Actors = ()
    spawn: Where = ()
    surrenders: bool = True


class Somebody(Frozen, frozen=True):
    """One who is spoken of, and need not be on the field."""

    name: str
    gender: Gender | None = None
    typed: bool = False


class Line(Frozen, frozen=True):
    text: Sentence
    who: str = ""
    """The tag or side of the speaker. With nobody of it standing, the line goes unsaid."""
    name: str = ""
    """A voice from off the field."""
    to: SideName = "blue"
    fallen: bool = False
    """It is said even by one who is down or dead."""
    other: Somebody | None = None
    """Who is ``{other}`` in the text."""


class Trigger(Frozen, frozen=True):
    """It fires once, the first time that its condition holds."""

    when: Condition
    id: str = ""
    say: Annotated[tuple[Line, ...], Meta(max_length=12)] = ()
    blue: Actors = ()
    orange: Actors = ()
    """Those who arrive."""
    free: str = ""
    alert: str = ""
    ignite: Where = ()
    explode: Where = ()
    flee: str = ""
    to: Where = ()
    """Those who run, and where they leave the field: by default, their side's spawn."""
    carry_off: str = ""
    """Those who leave the field at once, wherever they are."""
    take: str = ""
    """Those who are taken prisoner."""


class Scenario(Frozen, frozen=True):
    name: str
    map: Annotated[str, Meta(max_length=200)]
    version: Annotated[int, Meta(ge=1, le=FORMAT_VERSION)] = 1
    description: str = ""
    briefing: Annotated[str, Meta(max_length=1500)] = ""
    order: Count = 9999
    """Its place in the menu."""
    light: Daylight | None = None
    weather: Weather | None = None
    objective: ObjectiveName = "elimination"
    escort: SideName = "blue"
    first: SideName = "blue"
    rounds: Round | None = None
    lethality: Lethality | None = None
    kind: Kind = "battle"
    difficulty: Annotated[int, Meta(ge=1, le=HARDEST)] = 3
    """These two only label it in the menu."""
    places: dict[str, Where] = field(default_factory=dict)
    blue: Force = Force()
    orange: Force = Force()
    goals: Annotated[tuple[Goal, ...], Meta(max_length=12)] = ()
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=100)] = ()

    @property
    def forces(self) -> tuple[Force, Force]:
        return self.blue, self.orange

    def actors(self, side: Side) -> Iterator[Actor]:
        """Yield those who start, and then those who may arrive."""
        yield from self.forces[side].units
        for trigger in self.triggers:
            yield from trigger.orange if side else trigger.blue
