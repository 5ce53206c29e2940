"""The shape of the rules data in ``assets/rules``, which mods extend and saves carry whole."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.rules.abilities import Ability
from game.rules.darkness import MAX_GLOW
from game.rules.effects import Bonus, Count, Data, Distance, Effect, Few, Penalty, Positive, StatusKind
from game.rules.frozen import Frozen

MAX_SQUAD = 60
LOCATION_DIE = 12

PartKind = Literal["head", "torso", "arm", "leg"]
Roll = Literal["attack", "save", "body", "acrobatics"]


class Consequences(Data, frozen=True):
    """What damage costs on one kind of part."""

    injury: tuple[Roll, ...] = ()
    """The rolls that an injury here gives disadvantage, besides attacks with what the part holds."""
    trauma: Effect = Effect()
    disabled: Effect = Effect()
    crippled: Effect = Effect()
    broken: Effect = Effect()
    severed: Effect = Effect()


class PartPlan(Data, frozen=True):
    name: str
    kind: PartKind
    faces: tuple[Annotated[int, Meta(ge=1, le=LOCATION_DIE)], ...]
    share: Positive
    """Hit points, in percent of base Vitality."""
    called: Penalty
    vital: bool = False
    hand: Literal["left", "right", "only"] | None = None


class BodyPlan(Data, frozen=True):
    name: str
    parts: dict[str, PartPlan]
    consequences: dict[PartKind, Consequences]
    dexterous: bool = False
    """Can work doors, items and other units' weapons."""


class RangeBand(Data, frozen=True):
    name: str
    to: Distance
    aim: Bonus = 0


class Weapon(Data, frozen=True):
    name: str
    dice: Few
    sides: Few
    ranges: Annotated[tuple[RangeBand, ...], Meta(min_length=1)]
    bonus: Bonus = 0
    description: str = ""
    cost: Count = 0
    hands: Literal[1, 2] = 1
    rounds: Few = 1
    pellets: Few = 1
    recoil: Penalty = 0
    magazine: Count = 0
    """0 needs no ammunition."""
    power: Bonus = 0
    called: Bonus = 0
    moved: Penalty = 0
    """On top of the usual penalty for having moved."""
    scope: Distance = 0
    """Tiles that it adds to ``close_range``."""
    piercing: Count = 0
    suppression: Count = 0
    spread: Distance = 0
    """How far around its target it suppresses."""
    weight: Count = 0
    severs: bool = False
    silenced: bool = False
    natural: bool = False
    """Part of the body, so never dropped or damaged."""
    bodies: tuple[str, ...] = ("human",)

    def band(self, distance: int) -> RangeBand:
        for band in self.ranges:
            if distance <= band.to:
                return band
        return self.ranges[-1]

    @property
    def reach(self) -> int:
        return self.ranges[-1].to

    @property
    def melee(self) -> bool:
        return self.ranges[-1].to <= 1

    @property
    def quiet(self) -> bool:
        """It makes no flash, and is heard only close by."""
        return self.silenced or self.melee


class ArmorKind(Data, frozen=True):
    name: str
    fits: PartKind
    protection: Positive
    stops: Positive = 1
    """Stopped shots that wear one point away."""
    weight: Count = 0
    cost: Count = 0
    bodies: tuple[str, ...] = ("human",)


class Item(Data, frozen=True):
    name: str
    use: Literal["bandage", "medkit", "frag", "smoke", "charge", "flare"]
    description: str = ""
    cost: Count = 0
    most: Positive = 2
    roles: tuple[str, ...] = ()
    """Who may carry it; empty for anyone with hands."""
    issued: Count = 0
    """So many are handed to everyone with hands, at dusk and at night. Such an item is not bought."""
    quick: bool = False
    """Throwing it takes one action, and does not end the turn."""
    lobbed: bool = False
    """It can be thrown over obstacles, to a tile out of sight."""
    heals: Count = 0
    vitality: Count = 0
    range: Distance = 0
    radius: Distance = 0
    turns: Count = 0
    """Side-turns that smoke or a flare lasts."""
    fragment: str = ""
    """The weapon that stands for a blast's fragments."""
    shock: Count = 0
    """Vitality that a blast always costs."""
    demolition: Count = 0
    ignites: bool = False
    """Its blast sets the ground alight."""


class Role(Data, frozen=True):
    name: str
    body: str = "human"
    description: str = ""
    cost: Count = 0
    constitution: Positive = 16
    stamina: Count = 14
    """Vitality is this plus Constitution."""
    aim: Bonus = 4
    movement: Few = 5
    jump: Count = 2
    sight: Distance = 14
    weapons: tuple[str, ...] = ()
    armor: dict[str, str] = field(default_factory=dict)
    items: dict[str, Count] = field(default_factory=dict)
    abilities: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()
    """Abilities that it can buy or earn."""


class Recruit(Frozen, frozen=True):
    """A soldier on paper. Gear left out is the role's own."""

    role: str
    name: str = ""
    left_handed: bool = False
    weapons: tuple[str, ...] | None = None
    armor: dict[str, str] | None = None
    items: dict[str, Count] | None = None
    quality: Literal[-1, 0, 1] = 0
    """Of the first weapon: poor, standard or fine."""
    abilities: tuple[str, ...] = ()
    """Those of its role's ``extras`` that it has."""


class Squad(Frozen, frozen=True):
    name: str
    members: Annotated[tuple[Recruit, ...], Meta(min_length=1, max_length=MAX_SQUAD)]
    description: str = ""


class CoverValues(Data, frozen=True):
    head: Penalty
    torso: Penalty
    main_arm: Penalty
    off_arm: Penalty
    leg: Penalty


class FireValues(Data, frozen=True):
    burn: Count
    spread: Annotated[int, Meta(ge=0, le=100)]
    turns: Positive
    bare_turns: Positive
    burst: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=6)]
    splash: Distance
    demolition: Count


class Tuning(Data, frozen=True):
    """See ``assets/rules/tuning.toml`` for what each number does."""

    moved: Penalty
    off_hand: Penalty
    reaction: Penalty
    uncovered: Bonus
    low_cover: CoverValues
    high_cover: CoverValues
    wound_bleeding: Count
    severed_bleeding: Count
    turns_to_die: Positive
    rest: Count
    fumble: Annotated[int, Meta(ge=0, le=30)]
    body_check: Count
    vault_check: Count
    dive_check: Count
    weapon_damaged_at: Positive
    most_weapon_damage: Count
    weapons_carried: Few
    weight_per_movement: Positive
    casualty_morale: Count
    maiming_morale: Count
    quiet_rounds: Positive
    round_limit: Annotated[int, Meta(ge=1, le=200)]
    hold_points: Positive
    courier: Effect
    courier_spare_rounds: Annotated[int, Meta(ge=0, le=200)]
    points_per_unit: Positive
    quality_cost: Count
    fire: FireValues
    # Battles stored before these rules existed go on without them.
    close_range: Distance = 0
    finishes_burst: bool = False
    shaken_turns: Count = 0
    rescue_morale: Count = 0
    high_ground: Bonus = 1
    climb_jump: Positive = 2
    drop_check: Count = 1
    long_drop: Count = 8
    fall_die: Annotated[int, Meta(ge=1, le=30)] = 6


class Earshot(Data, frozen=True):
    shot: Count
    scuffle: Count
    blast: Count
    door: Count
    alarm: Count


class Night(Data, frozen=True):
    """See ``assets/rules/night.toml`` for what each number does."""

    sight: Annotated[int, Meta(ge=1, le=100)]
    dusk_sight: Annotated[int, Meta(ge=1, le=100)]
    fire_glow: Annotated[int, Meta(ge=0, le=MAX_GLOW)]
    patrol_pace: Few
    silent_strike: Bonus
    noise_turns: Few
    earshot: Earshot


class Ruleset(Data, frozen=True):
    tuning: Tuning
    night: Night
    bodies: dict[str, BodyPlan]
    weapons: dict[str, Weapon]
    armor: dict[str, ArmorKind]
    items: dict[str, Item]
    roles: dict[str, Role]
    squads: dict[str, Squad]
    names: dict[str, tuple[str, ...]]
    """Names for each body plan's units."""
    statuses: dict[str, StatusKind]
    abilities: dict[str, Ability] = field(default_factory=dict)
