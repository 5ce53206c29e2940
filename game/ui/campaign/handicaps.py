"""What is wrong with a soldier, and what it would cost in a battle."""

from collections.abc import Iterator
from typing import NamedTuple

from game.campaign.company import Company, Soldier
from game.campaign.healing import days_to_fit, days_wounded, will_scar
from game.campaign.job_scenario import armed
from game.campaign.prostheses import model_on
from game.campaign.traits import mark_on, part_plan
from game.rules.condition import SPENT, condition, grip, wielded
from game.rules.unit import Part, Unit
from game.text import Noun, listed, noun, tr, tr_count, tr_in, translatable
from game.ui.campaign.camp_phrases import ColoredText, effect_text, mark_name
from game.ui.kit import Color, Tip, theme
from game.ui.looks import shown_state
from game.ui.phrases import effect_phrases, part_name, state_cost, state_name

_FATIGUE = (
    (translatable("Tired"), translatable("a greater chance to be knocked down")),
    (translatable("Weary"), translatable("half speed")),
    (translatable("Spent"), translatable("half speed, attacks at a disadvantage")),
)
_ROLLS = {
    "attack": translatable("attacks"),
    "save": translatable("saves"),
    "body": translatable("Body checks"),
    "acrobatics": translatable("vaults and dives"),
}
_INJURED, _TENDER = translatable("Injured"), translatable("Tender")
_GRAVITY = (theme.BAD, theme.CYAN, theme.GOLD)


class Handicap(NamedTuple):
    cause: str
    effects: list[str]
    """The worst first."""
    color: Color
    disadvantage: bool = False


def fitness(company: Company, soldier: Soldier) -> ColoredText:
    parts = soldier.unit.body.parts
    if any(part.state == "severed" for part in parts):
        return ColoredText(tr_in("lost a limb", "Maimed"), theme.BAD)
    if any(part.prosthesis and (part.hp < part.max_hp or part.traumas) for part in parts):
        return ColoredText(tr("Repair"), theme.GOLD)
    if days_wounded(company, soldier):
        days = tr_count("{count} day", "{count} days", days_to_fit(company, soldier))
        return ColoredText(days, theme.BAD if any(part.state != "sound" for part in parts) else theme.GOLD)
    if stage := soldier.unit.vitals.fatigue:
        return ColoredText(fatigue_handicap(stage).cause, theme.CYAN)
    return ColoredText(tr("Learning"), theme.CYAN) if soldier.practice else ColoredText(tr("Fit"), theme.GOOD)


def fitness_tip(company: Company, soldier: Soldier) -> Tip:
    found = handicaps(company, soldier)
    lines = [f"{each.cause}: {', '.join(each.effects)}." for each in found]
    if any(each.disadvantage for each in found):
        lines.append(tr("At disadvantage, a soldier rolls twice and keeps the worse result."))
    return Tip(rest_to_go(company, soldier), "\n".join(lines) or tr("Fights at full strength."))


def rest_to_go(company: Company, soldier: Soldier) -> str:
    if left := days_to_fit(company, soldier):
        return tr_count("{count} day of rest to go", "{count} days of rest to go", left)
    return tr("Needs no rest")


def handicaps(company: Company, soldier: Soldier) -> list[Handicap]:
    """Return what fielding the soldier today would cost, the worst first."""
    unit, vitals = soldier.unit, soldier.unit.vitals
    found = [*_weapon_handicaps(company, unit)]
    parts = sorted(unit.body.parts, key=lambda part: part.state != "severed")
    found += [each for part in parts if (each := part_handicap(company, unit, part))]
    found += unfamiliar_limbs(company, soldier)
    if vitals.wounds < vitals.max_wounds:
        color = theme.BAD if 2 * vitals.wounds <= vitals.max_wounds else theme.GOLD
        found.append(Handicap(wounds_left(unit), [tr("goes down sooner")], color))
    if vitals.fatigue:
        found.append(fatigue_handicap(vitals.fatigue))
    return sorted(found, key=lambda each: _GRAVITY.index(each.color))


def marks(company: Company, soldier: Soldier) -> list[Handicap]:
    """Return the scars and prostheses, which no rest takes away."""
    unit = soldier.unit
    return [
        Handicap(mark_name(company, unit, part, mark), list(effect_phrases(mark.effect)), theme.ORANGE.light)
        for part in unit.body.parts
        if (mark := mark_on(company, unit, part))
    ]


def unfamiliar_limbs(company: Company, soldier: Soldier) -> list[Handicap]:
    models = (
        model_on(company, soldier.unit, part)
        for part in soldier.unit.body.parts
        if part.name in soldier.practice
    )
    return [
        Handicap(
            tr("New to the {limb:lower}", limb=noun(model.name)), [effect_text(model.awkward)], theme.GOLD
        )
        for model in models
        if model
    ]


def wounds_left(unit: Unit) -> str:
    return tr("{wounds} of {most} Wounds", wounds=unit.vitals.wounds, most=unit.vitals.max_wounds)


def fatigue_handicap(stage: int) -> Handicap:
    name, effect = _FATIGUE[max(1, min(stage, SPENT)) - 1]
    return Handicap(tr(name), [tr(effect)], theme.CYAN, disadvantage=stage >= SPENT)


def coming_scars(company: Company, soldier: Soldier) -> list[Handicap]:
    return [
        coming_scar(company, soldier.unit, part)
        for part in soldier.unit.body.parts
        if will_scar(soldier, part)
    ]


def coming_scar(company: Company, unit: Unit, part: Part) -> Handicap:
    cause = tr("{part} will scar", part=part_name(company.rules, unit, part.name))
    return Handicap(cause, [tr("unless it is stitched")], theme.GOLD)


def part_handicap(company: Company, unit: Unit, part: Part) -> Handicap | None:
    name = part_name(company.rules, unit, part.name)
    injured = part.state == "sound" and any(injury.part == part.name for injury in unit.body.injuries)
    effects = [
        *state_cost(company.rules, unit, part.name, part.state),
        *_lingering(company, unit, part, injured),
    ]
    if part.state != "sound":
        return Handicap(
            tr("{part} {state:lower}", part=name, state=state_name(part.state)), effects, theme.BAD
        )
    if part.hp < part.max_hp:
        effects.append(tr("only {hp} of {most} HP", hp=part.hp, most=part.max_hp))
    cause = tr("{part} {state:lower}", part=name, state=condition_name(unit, part))
    return Handicap(cause, effects, theme.GOLD, disadvantage=injured) if effects else None


def condition_name(unit: Unit, part: Part) -> Noun:
    """Return the one word for a part, which the list and the figure share."""
    if part.state != "sound" or part.hp < part.max_hp:
        return state_name(shown_state(part))
    if any(injury.part == part.name for injury in unit.body.injuries):
        return noun(_INJURED)
    return noun(_TENDER) if part.traumas else state_name("sound")


def _lingering(company: Company, unit: Unit, part: Part, injured: bool) -> Iterator[str]:
    plan = part_plan(company, unit, part.name)
    consequences = company.rules.bodies[unit.profile.body].consequences[plan.kind]
    if injured:
        rolls = listed(tr(_ROLLS[roll]) for roll in consequences.injury or ("attack",))
        yield tr("{rolls} at disadvantage", rolls=rolls)
    if part.traumas == 1:
        yield tr("trauma ({effects}, -10% Vitality)", effects=effect_text(consequences.trauma))
    elif part.traumas:
        effects = effect_text(consequences.trauma)
        yield tr("trauma ×{times} ({effects}, -10% Vitality)", times=part.traumas, effects=effects)


def _weapon_handicaps(company: Company, unit: Unit) -> Iterator[Handicap]:
    rules, own = company.rules, unit.gear.held
    weapon = wielded(rules, armed(rules, unit))
    if own is None or weapon is None:
        why = tr("no weapon") if own is None else tr("cannot hold a weapon")
        yield Handicap(tr("Unarmed"), [why], theme.BAD)
    elif not grip(rules, unit, rules.weapons[own.kind]):
        why = tr("cannot hold the {weapon:lower}", weapon=noun(rules.weapons[own.kind].name))
        yield Handicap(tr("{weapon} only", weapon=noun(weapon.name)), [why], theme.BAD)
    elif condition(rules, unit).main_hand not in grip(rules, unit, weapon):
        yield Handicap(tr("Off hand"), [tr("{change} aim", change=rules.tuning.off_hand)], theme.BAD)
