"""What a recruit may carry, and the recruit with one thing changed."""

from game.rules.frozen import replace
from game.rules.ruleset import Recruit, Ruleset
from game.rules.squads import armor_of, items_of, recruit_fault, weapons_of


def with_role(recruit: Recruit, role: str) -> Recruit:
    fresh = Recruit(role, recruit.name, recruit.left_handed, gender=recruit.gender, typed=recruit.typed)
    return recruit if role == recruit.role else fresh


def with_weapon(rules: Ruleset, recruit: Recruit, slot: int, kind: str | None) -> Recruit:
    """Put a weapon in a slot, or empty it."""
    carried = weapons_of(rules, recruit)
    changed = replace(recruit, weapons=(*carried[:slot], *([kind] if kind else []), *carried[slot + 1 :]))
    return replace(changed, quality=0) if recruit_fault(rules, changed) else changed


def with_armor(rules: Ruleset, recruit: Recruit, part: str, kind: str | None) -> Recruit:
    worn = {**armor_of(rules, recruit), part: kind}
    return replace(recruit, armor={name: piece for name, piece in worn.items() if piece})


def with_item(rules: Ruleset, recruit: Recruit, item: str, count: int) -> Recruit:
    held = {**items_of(rules, recruit), item: count}
    return replace(recruit, items={name: number for name, number in held.items() if number})


def toggled(recruit: Recruit, ability: str) -> Recruit:
    """Buy an ability, or give it back."""
    return replace(recruit, abilities=tuple(sorted({*recruit.abilities} ^ {ability})))


def ability_options(rules: Ruleset, recruit: Recruit) -> list[str]:
    role = rules.roles[recruit.role]
    return list(dict.fromkeys((*role.abilities, *role.extras)))


def weapon_options(rules: Ruleset, recruit: Recruit, slot: int) -> list[str | None]:
    """Return what fits a slot. Only a sidearm can be left at home, and teeth cannot be packed twice."""
    carried = weapons_of(rules, recruit)
    others = (*carried[:slot], *carried[slot + 1 :])
    kinds = [
        kind
        for kind, weapon in rules.weapons.items()
        if not (weapon.natural and kind in others)
        and not recruit_fault(rules, with_weapon(rules, recruit, slot, kind))
    ]
    return [*kinds, None] if slot else [*kinds]


def armor_options(rules: Ruleset, recruit: Recruit, part: str) -> list[str | None]:
    return [
        None,
        *(kind for kind in rules.armor if not recruit_fault(rules, with_armor(rules, recruit, part, kind))),
    ]
