"""What well-formed rules must also get right for every battle to run to its end."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from game.content.schema import Keys
from game.errors import did_you_mean
from game.rules.abilities import WEAPON_ARM, Ability
from game.rules.ruleset import LOCATION_DIE, SOLDIERS_KINDS, BodyPlan, Item, Recruit, Ruleset, Weapon
from game.rules.squads import Fault, dealt_roles, recruit_faults
from game.text import listed, tr, translatable

# The target panel follows every way that a burst can go, so these bound its work.
_MOST_ROLLS_AN_ATTACK = 30
_HIGHEST_DICE_TOTAL = 100

_GIVEN_BY_ACTIONS = (
    "shaken",
    "overwatch",
    "suppressed",
    "hunkered",
    "knocked_down",
    "rattled",
    "takes_hit",
    "struck",
)
_ITEM_NEEDS = {
    "charge": ("fragment",),
    "flare": ("range", "turns"),
    "medkit": ("heals",),
    "frag": ("range", "fragment"),
    "smoke": ("range", "turns"),
}

_NO_BODY = translatable("there is no body '{name}'")
_NO_STATUS = translatable("there is no status '{name}'")
_NO_ABILITY = translatable("there is no ability '{name}'")
_NO_ROLE = translatable("there is no role '{name}'")
_NO_WEAPON = translatable("there is no weapon '{name}'")
_NO_FACTION = translatable("there is no faction '{name}'")
_NO_PART = translatable("there is no part '{name}'")
_NO_KIND = translatable("there is no kind of part '{name}'")


def playing_fault(rules: Ruleset) -> Fault | None:
    """Return the first fault. Each check counts on those before it having passed."""
    return next(_faults(rules), None)


def _faults(rules: Ruleset) -> Iterator[Fault]:
    for name, plan in rules.bodies.items():
        yield from _under(("bodies", name), _body_faults(plan))
        yield from _under(("bodies", name), _kind_faults(rules, plan))
    for name in rules.names:
        yield from _dangling(("names", name), _NO_BODY, [name], rules.bodies)
    for name, weapon in rules.weapons.items():
        yield from _under(("weapons", name), _weapon_faults(rules, weapon))
    for name, armor in rules.armor.items():
        yield from _dangling(("armor", name, "bodies"), _NO_BODY, armor.bodies, rules.bodies)
        yield from _dangling(("armor", name, "fits"), _NO_KIND, [armor.fits], _kinds(rules))
    for name, item in rules.items.items():
        yield from _under(("items", name), _item_faults(rules, item))
    yield from _dangling(("statuses",), _NO_STATUS, _GIVEN_BY_ACTIONS, rules.statuses)
    for name, status in rules.statuses.items():
        yield from _dangling(("statuses", name, "needs"), _NO_KIND, status.needs, _kinds(rules))
        yield from _dangling(("statuses", name, "summons"), _NO_ROLE, status.summons, rules.roles)
    for name, ability in rules.abilities.items():
        yield from _under(("abilities", name), _ability_faults(rules, ability))
    for name, role in rules.roles.items():
        yield from _dangling(("roles", name, "body"), _NO_BODY, [role.body], rules.bodies)
        yield from _dangling(("roles", name, "abilities"), _NO_ABILITY, role.abilities, rules.abilities)
        yield from _dangling(("roles", name, "extras"), _NO_ABILITY, role.extras, rules.abilities)
        factions = filter(None, [role.faction])
        yield from _dangling(("roles", name, "faction"), _NO_FACTION, factions, rules.factions)
        yield from _under(("roles", name), recruit_faults(rules, Recruit(name)))
    if not dealt_roles(rules):
        yield Fault(("roles",), tr("at least one role needs dealt = true"))
    for name, squad in rules.squads.items():
        for place, recruit in enumerate(squad.members):
            yield from _under(("squads", name, "members", place), recruit_faults(rules, recruit))


def _under(keys: Keys, faults: Iterator[Fault]) -> Iterator[Fault]:
    return (Fault((*keys, *fault.keys), fault.cause) for fault in faults)


def _dangling(keys: Keys, message: str, names: Iterable[str], known: Collection[str]) -> Iterator[Fault]:
    for name in names:
        if name not in known:
            yield Fault(keys, tr(message, name=name) + did_you_mean(name, known))


def _body_faults(plan: BodyPlan) -> Iterator[Fault]:
    for name, part in plan.parts.items():
        if not part.faces:
            yield Fault(("parts", name, "faces"), tr("every part needs a face of the d12"))
        if part.kind not in plan.consequences:
            cause = tr("is missing, and '{part}' is of that kind", part=name)
            hint = "" if part.kind in SOLDIERS_KINDS else did_you_mean(part.kind, plan.consequences)
            yield Fault(("consequences", part.kind), cause + hint)
    for face in range(1, LOCATION_DIE + 1):
        owners = [name for name, part in plan.parts.items() for each in part.faces if each == face]
        if len(owners) != 1:
            found = listed(owners[:LOCATION_DIE]) or tr("no part")
            yield Fault(
                ("parts",),
                tr(
                    "faces must cover 1 to {die} once each, but {face} is on {parts}",
                    die=LOCATION_DIE,
                    face=face,
                    parts=found,
                ),
            )
    if not any(part.vital for part in plan.parts.values()):
        yield Fault(("parts",), tr("at least one part needs vital = true"))


def _kinds(rules: Ruleset) -> set[str]:
    return {*SOLDIERS_KINDS, *(part.kind for plan in rules.bodies.values() for part in plan.parts.values())}


def _kind_faults(rules: Ruleset, plan: BodyPlan) -> Iterator[Fault]:
    yield from _dangling(("immune",), _NO_STATUS, plan.immune, rules.statuses)
    for name, kind in plan.consequences.items():
        keys = ("consequences", name)
        yield from _dangling(keys, _NO_KIND, [name], _kinds(rules))
        yield from _dangling((*keys, "hides"), _NO_PART, kind.hides, plan.parts)


def _weapon_faults(rules: Ruleset, weapon: Weapon) -> Iterator[Fault]:
    yield from _dangling(("needs",), _NO_KIND, weapon.needs, _kinds(rules))
    yield from _dangling(("bodies",), _NO_BODY, weapon.bodies, rules.bodies)
    for place, (nearer, band) in enumerate(pairwise(weapon.ranges), 1):
        if band.to <= nearer.to:
            yield Fault(
                ("ranges", place, "to"),
                tr("range bands must ascend, but {far} follows {near}", far=band.to, near=nearer.to),
            )
    if weapon.bodies and not weapon.reach:
        yield Fault(("ranges",), tr("a weapon that is carried must reach at least 1 tile"))
    if (rolls := weapon.rounds * weapon.pellets) > _MOST_ROLLS_AN_ATTACK:
        yield Fault(
            ("rounds",),
            tr(
                "rounds times pellets is {rolls}; the most is {most}", rolls=rolls, most=_MOST_ROLLS_AN_ATTACK
            ),
        )
    if (total := weapon.dice * weapon.sides) > _HIGHEST_DICE_TOTAL:
        yield Fault(
            ("dice",),
            tr("dice times sides is {total}; the most is {most}", total=total, most=_HIGHEST_DICE_TOTAL),
        )


def _item_faults(rules: Ruleset, item: Item) -> Iterator[Fault]:
    yield from _dangling(("roles",), _NO_ROLE, item.roles, rules.roles)
    yield from _dangling(("fragment",), _NO_WEAPON, filter(None, [item.fragment]), rules.weapons)
    for key in _ITEM_NEEDS.get(item.use, ()):
        if not getattr(item, key):
            yield Fault((key,), tr('an item with use = "{use}" needs this set', use=item.use))


def _ability_faults(rules: Ruleset, ability: Ability) -> Iterator[Fault]:
    kinds = {WEAPON_ARM, *_kinds(rules)}
    yield from _dangling(("needs",), _NO_KIND, ability.needs, kinds)
    for place, step in enumerate(ability.steps):
        if ability.target not in step.targets:
            targets = ", ".join(f'"{target}"' for target in step.targets)
            yield Fault(
                ("steps", place), tr("needs the ability's target to be one of {targets}", targets=targets)
            )
        if status := getattr(step, "status", None):
            yield from _dangling(("steps", place, "status"), _NO_STATUS, [status], rules.statuses)
        yield from _dangling(
            ("steps", place, "statuses"), _NO_STATUS, getattr(step, "statuses", ()), rules.statuses
        )
        if fragment := getattr(step, "fragment", None):
            yield from _dangling(("steps", place, "fragment"), _NO_WEAPON, [fragment], rules.weapons)
        if part := getattr(step, "part", None):
            yield from _dangling(("steps", place, "part"), _NO_KIND, [part], kinds)
