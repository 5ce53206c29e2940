"""What ruining a part does beyond its plain penalties, worded from the data."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.abilities import Ability
from game.rules.condition import grip, parts_of_kind, state_effect, wielded
from game.rules.facing import Hidden
from game.rules.ruleset import BodyPlan, Ruleset
from game.rules.unit import Unit
from game.text import listed, noun, tr, tr_count, tr_in

_BLINDING = -6


class Stake(NamedTuple):
    word: str
    """For the part's card, after the chance."""
    phrase: str


def stakes(rules: Ruleset, unit: Unit, part: str) -> list[Stake]:
    """Return what goes with a sound part, the most telling first. A soldier's parts speak for themselves."""
    plan = rules.bodies[unit.profile.body]
    if not plan.has_own_kinds or unit.body.part(part).state != "sound":
        return []
    found = list(_of_kind(rules, plan, part))
    return found if plan.kind(part).wrecks else [*found, *_of_unit(rules, unit, part)]


def _of_kind(rules: Ruleset, plan: BodyPlan, part: str) -> Iterator[Stake]:
    kind = plan.kind(part)
    if kind.wrecks and kind.bursts:
        yield Stake(tr_in("attack", "blows it up"), tr("kills, and burns those near"))
    elif kind.wrecks:
        yield Stake(tr_in("attack", "wrecks it"), tr("it falls") if plan.flies else tr("wrecks it"))
    elif kind.bursts:
        phrase = tr("bursts for {damage}, burning those near", damage=rules.tuning.fire.burst[0])
        yield Stake(tr_in("attack", "bursts it"), phrase)
    if kind.hides:
        vital = [name for name in kind.hides if plan.parts[name].vital] or kind.hides
        parts = listed(noun(plan.parts[name].name) for name in vital)
        yield Stake(tr_in("attack", "breaks the guard"), tr("uncovers the {parts:lower}", parts=parts))


def _of_unit(rules: Ruleset, unit: Unit, part: str) -> Iterator[Stake]:
    plan, weapon = rules.bodies[unit.profile.body], wielded(rules, unit)
    kind, effect = plan.parts[part].kind, state_effect(plan, part, "disabled")
    for status in (rules.statuses[each.kind] for each in unit.statuses.lasting):
        if kind in status.needs and status.summons:
            yield Stake(tr_in("attack", "stops the call"), tr("no help comes"))
        elif kind in status.needs:
            yield Stake(tr_in("attack", "weakens"), tr("no longer {status:lower}", status=noun(status.name)))
    if weapon and (
        kind in weapon.needs or (weapon.natural and effect.no_grip and part in grip(rules, unit, weapon))
    ):
        yield Stake(tr_in("attack", "disarms"), tr("stops the {weapon:lower}", weapon=noun(weapon.name)))
    if effect.perception <= _BLINDING:
        tiles = max(1, unit.profile.sight + effect.perception)
        yield Stake(tr_in("attack", "blinds"), tr_count("sees {count} tile", "sees {count} tiles", tiles))
    for key in unit.abilities.known:
        ability = rules.abilities[key]
        needed = [each for need in ability.needs for each in parts_of_kind(rules, unit, need)]
        spent = 0 < ability.uses <= unit.abilities.used.get(key, 0)
        if unit.body.part(part) in needed and all(each.state == "sound" for each in needed) and not spent:
            yield Stake(_word_for(rules, ability), tr("loses {ability}", ability=noun(ability.name)))


def _word_for(rules: Ruleset, ability: Ability) -> str:
    if rules.summons[ability]:
        return tr_in("attack", "stops the call")
    return tr("stops {ability}", ability=noun(ability.name))


def why_hidden(plan: BodyPlan, hidden: Hidden, part: str) -> str:
    if guard := hidden[part]:
        return tr(
            "Hidden behind the {part:lower}. Ruin that, or get around it.", part=noun(plan.parts[guard].name)
        )
    if {"front", "side"} <= set(plan.parts[part].hidden_from):
        return tr("It can be hit only from behind.")
    return tr("It cannot be hit from this side. Get around it.")
