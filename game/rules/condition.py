"""What a unit can still do. All of it is derived from its body and statuses, and none of it is stored."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.rules.abilities import WEAPON_ARM
from game.rules.bands import Modifier, ModifierKind
from game.rules.effects import MAX_SIGHT, Effect, Trait
from game.rules.frozen import Frozen
from game.rules.modifiers import modifier
from game.rules.ruleset import BodyPlan, Roll, Ruleset, Weapon
from game.rules.unit import LADDER, BodyParts, Part, Piece, Unit

WINDED_FLOOR = 2
CHECK_DIE = 20
_NO_EFFECT = Effect()
# The stages of fatigue at which each cost begins.
CLUMSY, SLOW, SPENT = 1, 2, 3


class Condition(Frozen, frozen=True):
    """The sum of every effect on a unit."""

    aim: tuple[Modifier, ...]
    exposed: tuple[Modifier, ...]
    cover: tuple[Modifier, ...]
    called: int
    damage: int
    perception: int
    body: int
    acrobatics: int
    movement: int
    winded: int
    halvings: int
    lost_actions: int
    spoiler: str | None
    """The name of a status or trait that gives its attacks disadvantage."""
    cowers: bool
    takes_hit: bool
    can_watch: bool
    can_throw: bool
    can_free_strike: bool
    can_jump: bool
    can_withdraw: bool
    save: int
    hands: tuple[str, ...]
    """The parts that can still hold something, main hand first."""
    main_hand: str | None
    injured: frozenset[str]
    hampered: frozenset[Roll]
    ruined: frozenset[str]
    """The kinds of part of which one is not sound."""

    def can_use(self, weapon: Weapon) -> bool:
        return len(self.hands) >= weapon.hands and (not weapon.needs or self.ruined.isdisjoint(weapon.needs))


class Check(NamedTuple):
    """A d20 plus *penalty*, which passes on *against* or more."""

    name: str
    against: int
    penalty: int
    disadvantage: bool

    @property
    def chance(self) -> float:
        once = min(1.0, max(0.0, (CHECK_DIE + 1 - self.against + self.penalty) / CHECK_DIE))
        return once * once if self.disadvantage else once


_latest: dict[int, tuple[Unit, Ruleset, Condition]] = {}
"""By unit id. The same unit is asked about many times running, and this spares hashing it."""


def condition(rules: Ruleset, unit: Unit) -> Condition:
    latest = _latest.get(unit.id)
    if latest and latest[0] is unit and latest[1] is rules:
        return latest[2]
    profile = unit.profile
    state = _condition(
        rules, profile.body, unit.body, profile.traits, profile.left_handed, unit.statuses.strengths
    )
    _latest[unit.id] = unit, rules, state
    return state


def state_effect(plan: BodyPlan, part: str, state: str) -> Effect:
    """Return what *part* costs in *state*."""
    kind = plan.consequences[plan.parts[part].kind]
    effect: Effect = getattr(kind, state, None) or _NO_EFFECT
    return kind.ruined if kind.ruined and state in LADDER[1:] and effect == _NO_EFFECT else effect


class _Cause(NamedTuple):
    """Where an effect comes from: a modifier's id, and what it is about."""

    id: str
    about: str
    effect: Effect
    strength: int = 1


def _wounds(plan: BodyPlan, body: BodyParts) -> Iterator[_Cause]:
    for part in body.parts:
        label, kind = plan.parts[part.name].name, plan.consequences[plan.parts[part.name].kind]
        if part.state != "sound" or kind.sound:
            yield _Cause(part.state, label, state_effect(plan, part.name, part.state))
        if part.traumas:
            yield from [_Cause("trauma", label, kind.trauma)] * part.traumas


def _modifiers(
    causes: Iterable[_Cause], field: str, kind: ModifierKind, prefix: str = ""
) -> tuple[Modifier, ...]:
    sums: dict[tuple[str, str], int] = {}
    for cause in causes:
        if value := getattr(cause.effect, field) * cause.strength:
            sums[cause[:2]] = sums.get(cause[:2], 0) + value
    return tuple(modifier(prefix + key, kind, value, about) for (key, about), value in sums.items() if value)


@lru_cache(maxsize=4096)
def _condition(
    rules: Ruleset,
    plan_name: str,
    body: BodyParts,
    traits: tuple[Trait, ...],
    left_handed: bool,
    statuses: tuple[tuple[str, int], ...],
) -> Condition:
    plan, strengths = rules.bodies[plan_name], dict(statuses)
    causes = [
        *(
            _Cause("status", status.name, status.effect, strengths[kind])
            for kind, status in rules.statuses.items()
            if kind in strengths
        ),
        *_wounds(plan, body),
        *(_Cause("trait", trait.name, trait.effect) for trait in traits),
    ]
    effects = [cause.effect for cause in causes]
    off_side = "right" if left_handed else "left"
    hands = [part for part in body.parts if plan.parts[part.name].wields]
    hands.sort(key=lambda part: plan.parts[part.name].hand == off_side)
    injured = frozenset(injury.part for injury in body.injuries)
    return Condition(
        aim=_modifiers(causes, "aim", "aim"),
        exposed=_modifiers(causes, "exposed", "aim", "target_"),
        cover=_modifiers(causes, "cover", "cover"),
        called=sum(effect.called for effect in effects),
        damage=sum(effect.damage for effect in effects),
        perception=sum(effect.perception for effect in effects),
        body=sum(effect.body for effect in effects),
        acrobatics=sum(effect.acrobatics for effect in effects),
        movement=sum(effect.movement for effect in effects),
        winded=sum(effect.winded for effect in effects),
        halvings=sum(effect.halves for effect in effects),
        lost_actions=-sum(effect.actions for effect in effects),
        spoiler=next((cause.about for cause in causes if cause.effect.disadvantage), None),
        cowers=any(effect.cowers for effect in effects),
        takes_hit=any(effect.takes_hit for effect in effects),
        can_throw=not any(effect.no_throw for effect in effects),
        can_watch=not any(effect.no_overwatch for effect in effects),
        can_free_strike=not any(effect.no_free_strike for effect in effects),
        can_jump=not any(effect.no_jump for effect in effects),
        can_withdraw=not any(effect.no_withdrawal for effect in effects),
        save=max((effect.save for effect in effects), default=0),
        hands=tuple(part.name for part in hands if not state_effect(plan, part.name, part.state).no_grip),
        main_hand=hands[0].name if hands else None,
        injured=injured,
        hampered=frozenset(r for part in injured for r in plan.consequences[plan.parts[part].kind].injury),
        ruined=frozenset([plan.parts[part.name].kind for part in body.parts if part.state != "sound"]),
    )


def can_bear(rules: Ruleset, unit: Unit, status: str) -> bool:
    return status not in rules.bodies[unit.profile.body].immune


def is_flesh(rules: Ruleset, unit: Unit, part: str) -> bool:
    """Flesh bleeds and takes first aid. Anything else, such as a prosthesis, is repaired."""
    plan = rules.bodies[unit.profile.body]
    return plan.bleeds and plan.kind(part).bleeds and not unit.body.part(part).prosthesis


def parts_of_kind(rules: Ruleset, unit: Unit, kind: str) -> list[Part]:
    """Return the parts that an ability means by *kind*."""
    plans, main_hand = rules.bodies[unit.profile.body].parts, condition(rules, unit).main_hand
    if kind == WEAPON_ARM:
        return [part for part in unit.body.parts if part.name == main_hand]
    return [part for part in unit.body.parts if plans[part.name].kind == kind]


def load(rules: Ruleset, unit: Unit) -> int:
    weight = 0
    for piece in unit.armor.pieces.values():
        weight += rules.armor[piece.kind].weight
    for carried in unit.gear.weapons:
        weight += rules.weapons[carried.kind].weight
    return weight


def burden(rules: Ruleset, unit: Unit) -> int:
    """Return the Movement that armor and weapons cost."""
    return load(rules, unit) // rules.tuning.weight_per_movement


def movement(rules: Ruleset, unit: Unit) -> int:
    state = condition(rules, unit)
    tiles = unit.profile.movement - burden(rules, unit) + state.movement
    tiles = max(tiles + state.winded, min(tiles, WINDED_FLOOR))
    return max(1, tiles >> (state.halvings + (unit.fatigue >= SLOW)))


def jump(rules: Ruleset, unit: Unit) -> int:
    state = condition(rules, unit)
    return unit.profile.jump >> state.halvings if state.can_jump else 0


def aim_bonus(rules: Ruleset, unit: Unit) -> int:
    """Return the unit's own aim, before anything that depends on the weapon or the target."""
    return unit.profile.aim + sum(modifier.value for modifier in condition(rules, unit).aim)


def sight_range(rules: Ruleset, unit: Unit) -> int:
    if unit.profile.neutral:
        return 1  # It scouts for nobody.
    return max(1, min(MAX_SIGHT, unit.profile.sight + condition(rules, unit).perception))


def has_hand(rules: Ruleset, unit: Unit) -> bool:
    """Tell whether the unit can work a door, a bandage or a grenade."""
    return rules.bodies[unit.profile.body].dexterous and bool(condition(rules, unit).hands)


def grip(rules: Ruleset, unit: Unit, weapon: Weapon) -> tuple[str, ...]:
    """Return the parts that would hold *weapon*; none if the unit cannot use it."""
    state = condition(rules, unit)
    return state.hands[: weapon.hands] if state.can_use(weapon) else ()


def wielded(rules: Ruleset, unit: Unit) -> Weapon | None:
    """Return the weapon in hand, if the unit can use it."""
    if not unit.gear.weapons:
        return None
    weapon = rules.weapons[unit.gear.weapons[0].kind]
    return weapon if condition(rules, unit).can_use(weapon) else None


def protection(rules: Ruleset, piece: Piece) -> int:
    kind = rules.armor[piece.kind]
    return max(0, kind.protection + piece.quality * rules.tuning.armor_quality - piece.wear // kind.stops)


def body_check(rules: Ruleset, unit: Unit) -> Check:
    state = condition(rules, unit)
    return Check(
        "Body", rules.tuning.body_check, state.body, "body" in state.hampered or unit.fatigue >= CLUMSY
    )


def acrobatics_check(rules: Ruleset, unit: Unit, name: str, against: int) -> Check:
    state = condition(rules, unit)
    return Check(name, against, state.acrobatics, "acrobatics" in state.hampered or unit.fatigue >= CLUMSY)


def head_save(rules: Ruleset, unit: Unit) -> Check:
    state = condition(rules, unit)
    return Check("Save", state.save, 0, "save" in state.hampered or unit.fatigue >= SPENT)
