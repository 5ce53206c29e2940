"""From soldiers on paper to units, and what they cost."""

from collections.abc import Sequence
from itertools import cycle, islice

from game.rules.dice import scramble, shuffled
from game.rules.frozen import replace
from game.rules.ruleset import Recruit, Ruleset, Squad
from game.rules.unit import (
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

_ONE_IN_LEFT_HANDED = 8


def weapons_of(rules: Ruleset, recruit: Recruit) -> tuple[str, ...]:
    return rules.roles[recruit.role].weapons if recruit.weapons is None else recruit.weapons


def armor_of(rules: Ruleset, recruit: Recruit) -> dict[str, str]:
    return rules.roles[recruit.role].armor if recruit.armor is None else recruit.armor


def items_of(rules: Ruleset, recruit: Recruit) -> dict[str, int]:
    return rules.roles[recruit.role].items if recruit.items is None else recruit.items


def cost(rules: Ruleset, recruit: Recruit) -> int:
    return (
        rules.roles[recruit.role].cost
        + sum(rules.weapons[weapon].cost for weapon in weapons_of(rules, recruit))
        + sum(rules.armor[piece].cost for piece in armor_of(rules, recruit).values())
        + sum(rules.items[item].cost * count for item, count in items_of(rules, recruit).items())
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
        name=recruit.name or role.name,
        role=recruit.role,
        body=role.body,
        aim=role.aim,
        movement=role.movement,
        jump=role.jump,
        sight=role.sight,
        left_handed=recruit.left_handed,
    )
    return Unit(
        id=0,
        profile=profile,
        position=Position(0),
        vitals=Vitals(vitality, vitality, role.constitution, role.constitution),
        body=BodyParts(tuple(Part(name, hp, hp) for name, hp in part_hp.items())),
        armor=Armor({part: Piece(kind) for part, kind in armor_of(rules, recruit).items()}),
        bleeding=Bleeding(),
        gear=Gear(weapons, {item: count for item, count in items_of(rules, recruit).items() if count}),
        stance=Stance(),
    )


def draw_squad(rules: Ruleset, size: int, seed: int) -> Squad:
    """Deal roles from a shuffled pack, so that none comes twice before all have come once."""
    roles = islice(cycle(shuffled(sorted(rules.roles), seed)), size)
    members = (
        Recruit(role, left_handed=scramble(seed, slot, size) % _ONE_IN_LEFT_HANDED == 0)
        for slot, role in enumerate(roles)
    )
    return Squad("Mixed squad", tuple(members))


def resized(squad: Squad, size: int) -> Squad:
    """Cut a squad short, or fill it with nameless copies of its members."""
    copies = cycle([replace(member, name="") for member in squad.members])
    return replace(squad, members=(*squad.members, *islice(copies, size))[:size])


def named(rules: Ruleset, recruits: Sequence[Recruit], seed: int) -> list[Recruit]:
    """Give every nameless recruit a name that no other has."""
    taken = {recruit.name for recruit in recruits}
    pools = {body: shuffled(names, seed, len(names)) for body, names in rules.names.items()}
    result = []
    for number, recruit in enumerate(recruits, 1):
        role = rules.roles[recruit.role]
        free = (name for name in pools.get(role.body, ()) if name not in taken)
        name = recruit.name or next(free, f"{role.name} {number}")
        taken.add(name)
        result.append(replace(recruit, name=name))
    return result


def muster_sides(rules: Ruleset, blue: Squad, orange: Squad, seed: int) -> tuple[list[Unit], list[Unit]]:
    units = [muster(rules, recruit) for recruit in named(rules, (*blue.members, *orange.members), seed)]
    return units[: len(blue.members)], units[len(blue.members) :]
