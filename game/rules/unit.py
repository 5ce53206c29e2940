"""The components that a unit is made of, and the unit as one value."""

from typing import Literal, get_args

from msgspec import UNSET, UnsetType, field

from game.grammar import Gender
from game.rules.battlefield import Tile
from game.rules.board import Direction
from game.rules.effects import Trait
from game.rules.frozen import Frozen, cached_property, replace
from game.text import Name, name_of, translatable

PartState = Literal["sound", "disabled", "crippled", "broken", "severed"]
Severity = Literal["grazed", "pained", "harmed", "disabled", "destroyed"]
Status = Literal["active", "downed", "dead", "gone"]
Side = Literal[0, 1]

LADDER: tuple[PartState, ...] = get_args(PartState)
SIDES: tuple[Side, Side] = (0, 1)
SIDE_NAMES = (translatable("Blue"), translatable("Orange"))
ACTIONS_PER_TURN = 2


def other(side: Side) -> Side:
    return 0 if side else 1


class Profile(Frozen, frozen=True, cache_hash=True):
    name: str
    role: str
    body: str
    aim: int
    movement: int
    jump: int
    sight: int
    side: Side = 0
    left_handed: bool = False
    courier: bool = False
    traits: tuple[Trait, ...] = ()
    tags: tuple[str, ...] = ()
    """What a scenario calls it."""
    neutral: bool = False
    """It takes no part until it is freed, and nobody may aim at it."""
    gender: Gender | UnsetType = UNSET
    """Unset, it follows from the name, and is in no file and no digest."""
    typed: bool | UnsetType = UNSET
    """A player chose the name."""
    variant: int | UnsetType = UNSET
    """Picks its skin, hair or fur. Unset, the name does."""

    def renamed(self, name: str) -> "Profile":
        """Return the same person under a name that a player typed."""
        return replace(self, name=str(name), gender=self.called.gender, typed=True)

    @property
    def called(self) -> Name:
        return name_of(self.name, None if self.gender is UNSET else self.gender, self.typed is True)


class Position(Frozen, frozen=True):
    tile: Tile


class Vitals(Frozen, frozen=True):
    base_vitality: int
    vitality: int
    max_wounds: int
    wounds: int
    status: Status = "active"
    fatigue: int = 0
    """Stages brought into the battle. Being staggered adds one."""
    turns_down: int = 0
    stable: bool = False
    fatal_part: str | None = None


class Part(Frozen, frozen=True):
    name: str
    hp: int
    max_hp: int
    state: PartState = "sound"
    traumas: int = 0
    scarred: bool = False
    prosthesis: bool = False
    model: str = ""
    """Which prosthesis it is, in the campaign's data and in the art."""


class Injury(Frozen, frozen=True):
    part: str
    severity: Severity
    turns: int = 0
    """For ``grazed`` and ``pained``: the victim's turns that it still lasts through."""
    days: int = 0


class BodyParts(Frozen, frozen=True, cache_hash=True):
    parts: tuple[Part, ...]
    injuries: tuple[Injury, ...] = ()

    def part(self, name: str) -> Part:
        for part in self.parts:
            if part.name == name:
                return part
        raise KeyError(name)

    @property
    def traumas(self) -> int:
        return sum(part.traumas for part in self.parts)

    def with_part(self, changed: Part) -> "BodyParts":
        parts = tuple(changed if part.name == changed.name else part for part in self.parts)
        return BodyParts(parts, self.injuries)


class Piece(Frozen, frozen=True):
    kind: str
    wear: int = 0
    """Shots that it has stopped."""
    quality: int = 0


class Armor(Frozen, frozen=True):
    pieces: dict[str, Piece] = field(default_factory=dict)
    """By part."""


class Bleeding(Frozen, frozen=True):
    rates: dict[str, int] = field(default_factory=dict)
    """Loss a turn, by part."""
    bandaged: frozenset[str] = frozenset()

    @property
    def total(self) -> int:
        return sum(self.rates.values())


class Carried(Frozen, frozen=True):
    kind: str
    ammo: int = 0
    quality: int = 0
    damage: int = 0


class Gear(Frozen, frozen=True):
    weapons: tuple[Carried, ...] = ()
    """The one in hand comes first."""
    items: dict[str, int] = field(default_factory=dict)

    @property
    def held(self) -> Carried | None:
        return self.weapons[0] if self.weapons else None

    def with_held(self, weapon: Carried) -> "Gear":
        return Gear((weapon, *self.weapons[1:]), self.items)

    def drawing(self, slot: int) -> "Gear":
        return Gear((self.weapons[slot], *self.weapons[:slot], *self.weapons[slot + 1 :]), self.items)

    def without_item(self, item: str) -> "Gear":
        left = {**self.items, item: self.items[item] - 1}
        return Gear(self.weapons, {name: count for name, count in left.items() if count})


class Stance(Frozen, frozen=True):
    """Where a unit stands in its turn."""

    actions: int = 0
    leftover: int = 0
    """Half tiles that remain of an interrupted move, free to use."""
    acted: bool = False
    moved: bool = False
    dragging: bool = False
    """The interrupted move was a drag, so its leftover may be one too."""


class Watch(Frozen, frozen=True):
    toward: Tile
    rounds: int
    fired: int = 0


class Patrol(Frozen, frozen=True):
    """Where an unaware guard looks, and the stops of its round."""

    facing: Direction
    route: tuple[Tile, ...] = ()
    leg: int = 0
    """The stop that it is walking to."""


class Lasting(Frozen, frozen=True):
    """One status on one unit. ``kind`` names its definition in the rules."""

    kind: str
    turns: int = 1
    strength: int = 1
    watch: Watch | None = None
    patrol: Patrol | None = None


class Statuses(Frozen, frozen=True, dict=True, gc=True):
    lasting: tuple[Lasting, ...] = ()

    @cached_property
    def strengths(self) -> tuple[tuple[str, int], ...]:
        """All that a unit's condition depends on, as a cache key."""
        return tuple((each.kind, each.strength) for each in self.lasting)

    @cached_property
    def watch(self) -> Watch | None:
        return next((each.watch for each in self.lasting if each.watch), None)

    @cached_property
    def patrol(self) -> Patrol | None:
        return next((each.patrol for each in self.lasting if each.patrol), None) if self.lasting else None

    def strength(self, kind: str) -> int:
        """Return 0 for a status that the unit does not have."""
        for each in self.lasting:
            if each.kind == kind:
                return each.strength
        return 0

    def adding(self, new: Lasting) -> "Statuses":
        """A status does not stack: given again, it keeps the greater strength and the longer time."""
        for old in self.lasting:
            if old.kind == new.kind:
                new = replace(new, turns=max(old.turns, new.turns), strength=max(old.strength, new.strength))
        return Statuses(tuple(sorted((*self.without(new.kind).lasting, new), key=lambda each: each.kind)))

    def without(self, kind: str) -> "Statuses":
        return Statuses(tuple(each for each in self.lasting if each.kind != kind))


class Abilities(Frozen, frozen=True):
    known: tuple[str, ...] = ()
    cooldowns: dict[str, int] = field(default_factory=dict)
    """Turns until each can be used again."""
    used: dict[str, int] = field(default_factory=dict)


class Heading(Frozen, frozen=True):
    """Kept only for a body that hides some part from some side: ask ``facing`` in ``rules/facing.py``."""

    toward: tuple[int, int] | None = None


Component = (
    Profile
    | Position
    | Vitals
    | BodyParts
    | Armor
    | Bleeding
    | Gear
    | Stance
    | Statuses
    | Abilities
    | Heading
)
COMPONENTS: tuple[type[Component], ...] = get_args(Component)


class Unit(Frozen, frozen=True):
    """An entity's components, gathered in the order of ``COMPONENTS``. Ids count from 1."""

    id: int
    profile: Profile
    position: Position
    vitals: Vitals
    body: BodyParts
    armor: Armor
    bleeding: Bleeding
    gear: Gear
    stance: Stance
    statuses: Statuses = Statuses()
    abilities: Abilities = Abilities()
    heading: Heading = Heading()

    @property
    def name(self) -> Name:
        return self.profile.called

    @property
    def side(self) -> Side:
        return self.profile.side

    @property
    def tile(self) -> Tile:
        return self.position.tile

    @property
    def active(self) -> bool:
        return self.vitals.status == "active"

    @property
    def alive(self) -> bool:
        """It is on the field, and not dead."""
        return self.vitals.status in ("active", "downed")

    @property
    def gone(self) -> bool:
        """It has fled the field."""
        return self.vitals.status == "gone"

    @property
    def staggered(self) -> bool:
        return self.vitals.vitality == 0

    @property
    def fatigue(self) -> int:
        return self.vitals.fatigue + (self.vitals.vitality == 0)

    @property
    def watch(self) -> Watch | None:
        return self.statuses.watch

    def has(self, status: str) -> bool:
        return self.statuses.strength(status) > 0

    @property
    def can_act(self) -> bool:
        return self.active and (self.stance.actions > 0 or self.stance.leftover > 0)
