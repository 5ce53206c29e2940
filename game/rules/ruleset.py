"""The shape of the rules data in ``assets/rules``, which mods extend and saves carry whole."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from game.grammar import Gender
from game.rules.abilities import Ability, StatusStep
from game.rules.darkness import MAX_GLOW
from game.rules.effects import Bonus, Count, Data, Distance, Effect, Entry, Few, Penalty, Positive, StatusKind
from game.rules.frozen import Frozen, cached_property

MAX_SQUAD = 60
LOCATION_DIE = 12

PartKind = Literal["head", "torso", "arm", "leg"]
"""A soldier's kinds of part. A body may have others of its own."""
SOLDIERS_KINDS: tuple[PartKind, ...] = get_args(PartKind)
Aspect = Literal["front", "side", "back"]
Roll = Literal["attack", "save", "body", "acrobatics"]


class Consequences(Data, frozen=True):
    """One kind of part: what it does while sound, and what it costs once *ruined*, in any worse state."""

    injury: tuple[Roll, ...] = ()
    """The rolls that an injury here gives disadvantage, besides attacks with what the part holds."""
    trauma: Effect = Effect()
    disabled: Effect = Effect()
    crippled: Effect = Effect()
    broken: Effect = Effect()
    severed: Effect = Effect()
    sound: Effect | None = None
    ruined: Effect | None = None
    """For each state past sound that has no effect of its own."""
    like: PartKind = "torso"
    """Whose cover a new kind gets."""
    bleeds: bool = True
    plating: Count = 0
    """Armor against uncalled rounds only, while it is sound."""
    hides: tuple[str, ...] = ()
    """The parts whose hits it takes from the front, while it is sound."""
    wrecks: bool = False
    """Ruining it kills."""
    bursts: bool = False
    """Ruining it sets it off like a barrel of fuel."""


class PartPlan(Data, frozen=True):
    name: str
    kind: str
    faces: tuple[Annotated[int, Meta(ge=1, le=LOCATION_DIE)], ...]
    share: Positive
    """Hit points, in percent of base Vitality."""
    called: Penalty
    vital: bool = False
    hand: Literal["left", "right", "only", "none"] | None = None
    hidden_from: tuple[Aspect, ...] = ()

    @property
    def wields(self) -> bool:
        return self.hand not in (None, "none")


class BodyPlan(Entry, frozen=True, dict=True, gc=True):
    name: str
    parts: dict[str, PartPlan]
    consequences: dict[str, Consequences]
    dexterous: bool = False
    """Can work doors, items and other units' weapons."""
    description: str = ""
    bleeds: bool = True
    feels_pain: bool = True
    """Without pain there are no injuries."""
    lies_downed: bool = True
    """Otherwise it dies at 0 Wounds."""
    climbs: bool = True
    flies: bool = False
    immune: tuple[str, ...] = ()
    """The statuses that it never gets."""
    gender: Gender | None = None
    """That of everyone with this body, such as "it" for a machine."""

    def kind(self, part: str) -> Consequences:
        return self.consequences[self.parts[part].kind]

    @cached_property
    def has_facing(self) -> bool:
        return bool(self.guards) or any(part.hidden_from for part in self.parts.values())

    @cached_property
    def can_burst(self) -> bool:
        return any(self.kind(name).bursts for name in self.parts)

    @cached_property
    def has_own_kinds(self) -> bool:
        return any(part.kind not in SOLDIERS_KINDS for part in self.parts.values())

    @cached_property
    def guards(self) -> tuple[str, ...]:
        """The parts that hide others."""
        return tuple(name for name in self.parts if self.kind(name).hides)

    @cached_property
    def plating(self) -> dict[str, int]:
        """By part, for those that have any."""
        return {name: plating for name in self.parts if (plating := self.kind(name).plating)}

    @cached_property
    def cover_kinds(self) -> dict[str, str]:
        """For each part, the soldier's kind of part whose cover it gets."""
        return {
            name: part.kind if part.kind in SOLDIERS_KINDS else self.kind(name).like
            for name, part in self.parts.items()
        }


class RangeBand(Data, frozen=True):
    name: str
    to: Distance
    aim: Bonus = 0
    wild: bool = False
    """Beyond close range, it has disadvantage even against a target in the open."""


class Weapon(Entry, frozen=True):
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
    needs: tuple[str, ...] = ()
    """The kinds of part that must be sound, besides the hands."""
    ignites: bool = False
    """An attack sets its target's tile alight."""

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


class ArmorKind(Entry, frozen=True):
    name: str
    fits: str
    protection: Positive
    stops: Positive = 1
    """Stopped shots that wear one point away."""
    weight: Count = 0
    cost: Count = 0
    bodies: tuple[str, ...] = ("human",)


class Item(Entry, frozen=True):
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


class Faction(Data, frozen=True):
    name: str
    description: str = ""


class Role(Entry, frozen=True):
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
    faction: str = ""
    dealt: bool = True
    """It comes up in dealt squads and for hire."""
    unique: bool = False
    """It is one person's, so the squad builder does not offer it."""
    tactic: Literal["line", "lead", "stay_back", "spot"] = "line"
    """Where the computer player keeps it."""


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
    gender: Gender | None = None
    """Left out, it is the body's, or else follows from the name."""
    typed: bool = False
    """A player chose the name, so no language spells it differently."""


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
    armor_quality: Count = 2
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


class Ruleset(Data, frozen=True, dict=True, gc=True):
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
    factions: dict[str, Faction] = field(default_factory=dict)

    def lineage(self, body: str) -> list[str]:
        """Return a body, the one that it is based on, and so on. It can use their gear and their names."""
        found = [body]
        while (base := self.bodies[found[-1]].based_on) in self.bodies and base not in found:
            found.append(base)
        return found

    @cached_property
    def summons(self) -> dict[Ability, int]:
        """How many units each ability calls for."""
        return {
            each: sum(len(self.statuses[s.status].summons) for s in each.steps if isinstance(s, StatusStep))
            for each in self.abilities.values()
        }

    def suits(self, gear: Weapon | ArmorKind, body: str) -> bool:
        return body in gear.bodies or any(each in gear.bodies for each in self.lineage(body))
