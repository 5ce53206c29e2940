"""From soldiers on paper to units, and what they cost."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from msgspec import UNSET

from game.errors import did_you_mean
from game.rules.dice import scramble, shuffled
from game.rules.frozen import replace
from game.rules.ruleset import BodyPlan, Recruit, Role, Ruleset, Squad, Weapon
from game.rules.unit import (
    Abilities,
    Armor,
    Bleeding,
    BodyParts,
    Carried,
    Gear,
    Part,
    Piece,
    Position,
    Profile,
    Stance,
    Unit,
    Vitals,
)
from game.text import noun, tr, tr_count, translatable

DEALT_NAME = translatable("Mixed squad")
_ONE_IN_LEFT_HANDED = 8


class Fault(NamedTuple):
    """What is wrong with some data, and the keys that lead to it."""

    keys: tuple[str | int, ...]
    cause: str


def weapons_of(rules: Ruleset, recruit: Recruit) -> tuple[str, ...]:
    return rules.roles[recruit.role].weapons if recruit.weapons is None else recruit.weapons


def armor_of(rules: Ruleset, recruit: Recruit) -> dict[str, str]:
    return rules.roles[recruit.role].armor if recruit.armor is None else recruit.armor


def items_of(rules: Ruleset, recruit: Recruit) -> dict[str, int]:
    return rules.roles[recruit.role].items if recruit.items is None else recruit.items


def abilities_of(rules: Ruleset, recruit: Recruit) -> tuple[str, ...]:
    role = rules.roles[recruit.role]
    common = [
        key for key, each in rules.abilities.items() if each.common and rules.bodies[role.body].dexterous
    ]
    return tuple(dict.fromkeys((*common, *role.abilities, *recruit.abilities)))


def recruit_fault(rules: Ruleset, recruit: Recruit) -> str | None:
    """Return why a recruit is not allowed, if so. Only one with no fault can be priced or mustered."""
    return next((fault.cause for fault in recruit_faults(rules, recruit)), None)


def recruit_faults(rules: Ruleset, recruit: Recruit) -> Iterator[Fault]:
    role = rules.roles.get(recruit.role)
    if role is None:
        yield Fault(
            ("role",),
            tr("there is no role '{name}'", name=recruit.role) + did_you_mean(recruit.role, rules.roles),
        )
        return
    yield from _weapon_faults(rules, recruit, role)
    for part, kind in armor_of(rules, recruit).items():
        if cause := _armor_fault(rules, role, part, kind):
            yield Fault(("armor", part), cause)
    for item, count in items_of(rules, recruit).items():
        if cause := _item_fault(rules, recruit, item, count):
            yield Fault(("items", item), cause)
    for key in recruit.abilities:
        if key not in role.extras:
            cause = tr("a {role:lower} cannot learn '{name}'", role=noun(role.name), name=key)
            yield Fault(("abilities",), cause + did_you_mean(key, role.extras))


def _weapon_faults(rules: Ruleset, recruit: Recruit, role: Role) -> Iterator[Fault]:
    kinds, plan = weapons_of(rules, recruit), rules.bodies[role.body]
    hands = sum(part.wields for part in plan.parts.values())
    for slot, kind in enumerate(kinds):
        weapon = rules.weapons.get(kind)
        if weapon is None:
            yield Fault(
                ("weapons", slot),
                tr("there is no weapon '{name}'", name=kind) + did_you_mean(kind, rules.weapons),
            )
        elif not rules.suits(weapon, role.body):
            yield Fault(
                ("weapons", slot),
                tr("{gear} is not made for a {body}", gear=noun(weapon.name), body=role.body),
            )
        elif weapon.hands > hands:
            yield Fault(("weapons", slot), _short_of_hands(weapon, role.body, hands))
        elif slot == 0 and recruit.quality and weapon.natural:
            yield Fault(("quality",), tr("{weapon} cannot be poor or fine", weapon=noun(weapon.name)))
    if len(kinds) > rules.tuning.weapons_carried:
        yield Fault(
            ("weapons",),
            tr_count(
                "{count} weapon is too many: the most is {most}",
                "{count} weapons are too many: the most is {most}",
                len(kinds),
                most=rules.tuning.weapons_carried,
            ),
        )
    if recruit.quality and not kinds:
        yield Fault(("quality",), tr("there is no weapon to be poor or fine"))


def _short_of_hands(weapon: Weapon, body: str, hands: int) -> str:
    if hands:
        message = translatable(
            "{weapon} needs more hands than a {body} has; give it hands = 1, or give a second part a hand"
        )
    elif weapon.hands == 1:
        message = translatable(
            'no part of a {body} wields {weapon}; give hand = "only" to the one that does, such as its head'
        )
    else:
        message = translatable(
            'no part of a {body} wields {weapon}; give hand = "left" and hand = "right" to the two that do'
        )
    return tr(message, weapon=noun(weapon.name), body=body)


def _armor_fault(rules: Ruleset, role: Role, part: str, kind: str) -> str | None:
    parts, armor = rules.bodies[role.body].parts, rules.armor.get(kind)
    if part not in parts:
        return tr("a {body} has no part '{name}'", body=role.body, name=part) + did_you_mean(part, parts)
    if armor is None:
        return tr("there is no armor '{name}'", name=kind) + did_you_mean(kind, rules.armor)
    if not rules.suits(armor, role.body):
        return tr("{gear} is not made for a {body}", gear=noun(armor.name), body=role.body)
    if armor.fits != parts[part].kind:
        return tr(
            "{armor} does not fit the {part:lower}", armor=noun(armor.name), part=noun(parts[part].name)
        )
    return None


def _item_fault(rules: Ruleset, recruit: Recruit, kind: str, count: int) -> str | None:
    item, role = rules.items.get(kind), rules.roles[recruit.role]
    if item is None:
        return tr("there is no item '{name}'", name=kind) + did_you_mean(kind, rules.items)
    if not 0 <= count <= item.most:
        return tr(
            "{item}: {count} cannot be carried, the most is {most}",
            item=noun(item.name),
            count=count,
            most=item.most,
        )
    if count and not rules.bodies[role.body].dexterous:
        return tr("a {body:lower} cannot use items", body=noun(rules.bodies[role.body].name))
    if count and item.roles and recruit.role not in item.roles:
        roles = ", ".join(f"{noun(rules.roles[name].name):lower}" for name in item.roles)
        return tr("{item} is only for: {roles}", item=noun(item.name), roles=roles)
    return None


def cost(rules: Ruleset, recruit: Recruit) -> int:
    return (
        rules.roles[recruit.role].cost
        + sum(rules.weapons[weapon].cost for weapon in weapons_of(rules, recruit))
        + sum(rules.armor[piece].cost for piece in armor_of(rules, recruit).values())
        + sum(rules.items[item].cost * count for item, count in items_of(rules, recruit).items())
        + sum(rules.abilities[key].price for key in set(recruit.abilities))
        + recruit.quality * rules.tuning.quality_cost
    )


def budget(rules: Ruleset, size: int) -> int:
    return size * rules.tuning.points_per_unit


def muster(rules: Ruleset, recruit: Recruit) -> Unit:
    """Return the recruit as an unhurt unit. A battle gives it its id, side and place."""
    role = rules.roles[recruit.role]
    vitality = role.stamina + role.constitution
    part_hp = {
        name: max(1, vitality * part.share // 100) for name, part in rules.bodies[role.body].parts.items()
    }
    weapons = tuple(
        Carried(kind, rules.weapons[kind].magazine, recruit.quality if slot == 0 else 0)
        for slot, kind in enumerate(weapons_of(rules, recruit))
    )
    profile = Profile(
        name=str(recruit.name) or role.name,
        role=recruit.role,
        body=role.body,
        aim=role.aim,
        movement=role.movement,
        jump=role.jump,
        sight=role.sight,
        left_handed=recruit.left_handed and is_two_sided(rules.bodies[role.body]),
        gender=recruit.gender or rules.bodies[role.body].gender or UNSET,
        typed=(recruit.typed and bool(recruit.name)) or UNSET,
    )
    return Unit(
        id=0,
        profile=profile,
        position=Position(0),
        vitals=Vitals(vitality, vitality, role.constitution, role.constitution),
        body=_unhurt(tuple(part_hp.items())),
        armor=Armor({part: Piece(kind) for part, kind in armor_of(rules, recruit).items()}),
        bleeding=Bleeding(),
        gear=Gear(weapons, {item: count for item, count in items_of(rules, recruit).items() if count}),
        stance=Stance(),
        abilities=Abilities(abilities_of(rules, recruit)),
    )


def is_two_sided(plan: BodyPlan) -> bool:
    """Tell whether a body can be left-handed. A dog cannot, nor one whose other arm bears a shield."""
    hands = {part.hand for part in plan.parts.values()}
    return "left" in hands and "none" not in hands


@lru_cache(maxsize=64)
def _unhurt(part_hp: tuple[tuple[str, int], ...]) -> BodyParts:
    """Bodies are cache keys, and one shared object compares much faster than equal ones."""
    return BodyParts(tuple(Part(name, hp, hp) for name, hp in part_hp))


def dealt_roles(rules: Ruleset) -> list[str]:
    return [key for key, role in rules.roles.items() if role.dealt]


def faction_of(rules: Ruleset, squad: Squad) -> str:
    """Return the faction that all of a squad belongs to, if there is one."""
    first, *others = {rules.roles[member.role].faction for member in squad.members}
    return "" if others else first


def draw_squad(rules: Ruleset, size: int, seed: int) -> Squad:
    """Deal roles from a shuffled pack, so that none comes twice before all have come once."""
    roles = islice(cycle(shuffled(sorted(dealt_roles(rules)), seed)), size)
    members = (
        Recruit(role, left_handed=scramble(seed, slot, size) % _ONE_IN_LEFT_HANDED == 0)
        for slot, role in enumerate(roles)
    )
    return Squad(DEALT_NAME, tuple(members))


def resized(squad: Squad, size: int) -> Squad:
    """Cut a squad short, or fill it with nameless copies of its members."""
    copies = cycle([replace(member, name="", typed=False) for member in squad.members])
    return replace(squad, members=(*squad.members, *islice(copies, size))[:size])


def named(rules: Ruleset, recruits: Sequence[Recruit], seed: int) -> list[Recruit]:
    """Give every nameless recruit a name that no other has."""
    taken = {recruit.name for recruit in recruits}
    pool = cache(lambda body: shuffled(rules.names[body], seed, len(rules.names[body])))
    result = []
    for number, recruit in enumerate(recruits, 1):
        role = rules.roles[recruit.role]
        pools = (pool(body) for body in rules.lineage(role.body) if body in rules.names)
        free = (name for name in next(pools, ()) if name not in taken)
        name = recruit.name or next(free, f"{role.name} {number}")
        taken.add(name)
        result.append(replace(recruit, name=name))
    return result


def muster_sides(rules: Ruleset, blue: Squad, orange: Squad, seed: int) -> tuple[list[Unit], list[Unit]]:
    units = [muster(rules, recruit) for recruit in named(rules, (*blue.members, *orange.members), seed)]
    return units[: len(blue.members)], units[len(blue.members) :]
