"""The campaign's numbers and wounds in the player's words."""

from collections.abc import Iterator
from typing import NamedTuple

from game.campaign.company import Company, Contract, Soldier
from game.campaign.healing import days_to_fit, days_wounded, will_scar
from game.campaign.mission import armed
from game.campaign.traits import part_plan, rank_name
from game.rules.condition import SPENT, condition, grip, wielded
from game.rules.ruleset import Effect
from game.rules.unit import Part, Unit
from game.ui.kit import Color, Tip, theme
from game.ui.phrases import counted, effect_phrases, state_cost

_FATIGUE = (
    ("Tired", "a greater chance to be knocked down"),
    ("Weary", "half Movement"),
    ("Spent", "half Movement, attacks at disadvantage"),
)
_ROLLS = {"attack": "attacks", "save": "saves", "body": "Body checks", "acrobatics": "vaults and dives"}
_GRAVITY = (theme.BAD, theme.CYAN, theme.GOLD)
_DISADVANTAGE = "At disadvantage, a soldier rolls twice and keeps the worse result."


class ColoredText(NamedTuple):
    text: str
    color: Color = theme.TEXT


class Handicap(NamedTuple):
    """Something wrong with a soldier, and what it does in a battle, the worst first."""

    cause: str
    effects: list[str]
    color: Color


def dollars(money: int) -> str:
    return f"{'-' * (money < 0)}${abs(money):,}"


def days(number: int) -> str:
    return counted(number, "day")


def effect_text(effect: Effect) -> str:
    return ", ".join(effect_phrases(effect)) or "no effect"


def role_name(company: Company, unit: Unit) -> str:
    return company.rules.roles[unit.profile.role].name


def title_of(company: Company, soldier: Soldier) -> str:
    return f"{role_name(company, soldier.unit)}, {rank_name(company, soldier).lower()}"


def service(soldier: Soldier) -> str:
    return f"{counted(soldier.battles, 'battle')}, {soldier.felled} felled"


def fitness(company: Company, soldier: Soldier) -> ColoredText:
    parts = soldier.unit.body.parts
    if any(part.state == "severed" for part in parts):
        return ColoredText("Maimed", theme.BAD)
    if days_wounded(company, soldier):
        crippling = any(part.state != "sound" for part in parts)
        return ColoredText(days(days_to_fit(company, soldier)), theme.BAD if crippling else theme.GOLD)
    if stage := soldier.unit.vitals.fatigue:
        return ColoredText(fatigue_handicap(stage).cause, theme.CYAN)
    return ColoredText("Fit", theme.GOOD)


def fitness_tip(company: Company, soldier: Soldier) -> Tip:
    left, lines = days_to_fit(company, soldier), handicaps(company, soldier)
    text = "\n".join(f"{cost.cause}: {', '.join(cost.effects)}." for cost in lines)
    if "disadvantage" in text:
        text += f"\n{_DISADVANTAGE}"
    return Tip(f"{days(left)} of rest to go" if left else "Needs no rest", text or "Fights at full strength.")


def fatigue_handicap(stage: int) -> Handicap:
    name, effect = _FATIGUE[max(1, min(stage, SPENT)) - 1]
    return Handicap(name, [effect], theme.CYAN)


def handicaps(company: Company, soldier: Soldier) -> list[Handicap]:
    """Return what fielding the soldier today would cost."""
    unit, vitals = soldier.unit, soldier.unit.vitals
    found = [*_weapon_handicaps(company, unit)]
    found += [cost for part in unit.body.parts if (cost := part_handicap(company, unit, part))]
    if vitals.wounds < vitals.max_wounds:
        color = theme.BAD if 2 * vitals.wounds <= vitals.max_wounds else theme.GOLD
        found.append(Handicap(f"{vitals.wounds} of {vitals.max_wounds} Wounds", ["goes down sooner"], color))
    if vitals.fatigue:
        found.append(fatigue_handicap(vitals.fatigue))
    return sorted(found, key=lambda cost: _GRAVITY.index(cost.color))


def coming_scars(company: Company, soldier: Soldier) -> list[Handicap]:
    unit = soldier.unit
    names = (part_plan(company, unit, part.name).name for part in unit.body.parts if will_scar(soldier, part))
    return [Handicap(f"{name} will scar", ["unless it is stitched"], theme.GOLD) for name in names]


def part_handicap(company: Company, unit: Unit, part: Part) -> Handicap | None:
    name, injured = (
        part_plan(company, unit, part.name).name,
        any(i.part == part.name for i in unit.body.injuries),
    )
    effects = [
        *state_cost(company.rules, unit, part.name, part.state),
        *_lingering(company, unit, part, injured),
    ]
    if part.state != "sound":
        return Handicap(f"{name} {part.state}", effects, theme.BAD)
    if part.hp < part.max_hp:
        effects.append(f"only {part.hp} of {part.max_hp} HP")
    return Handicap(f"{name} {'injured' if injured else 'hurt'}", effects, theme.GOLD) if effects else None


def goal(company: Company, contract: Contract) -> Tip:
    job, points = contract.job, company.rules.tuning.hold_points
    if job.objective == "elimination":
        return Tip("Defeat them", "Put the enemy down, or hurt them until they surrender.")
    if job.objective == "hold":
        return Tip(
            "Hold the ground", f"Start {points} turns with more soldiers than they have on the marked ground."
        )
    if job.escorting:
        return Tip(
            "Escort the case", "One of your squad carries it to the far side, in time and without going down."
        )
    return Tip("Stop their courier", "Put the courier down, or hold them up until time runs out.")


def _lingering(company: Company, unit: Unit, part: Part, injured: bool) -> Iterator[str]:
    plan = part_plan(company, unit, part.name)
    consequences = company.rules.bodies[unit.profile.body].consequences[plan.kind]
    if injured and part.state == "sound":
        rolls = consequences.injury or ("attack",)
        yield f"{' and '.join(_ROLLS[roll] for roll in rolls)} at disadvantage"
    if part.traumas:
        times = f" ×{part.traumas}" if part.traumas > 1 else ""
        yield f"trauma{times} ({effect_text(consequences.trauma)}, -10% Vitality)"


def _weapon_handicaps(company: Company, unit: Unit) -> Iterator[Handicap]:
    rules, own = company.rules, unit.gear.held
    weapon = wielded(rules, armed(rules, unit))
    if own is None or weapon is None:
        why = "no weapon" if own is None else "cannot hold a weapon"
        yield Handicap("Unarmed", [why], theme.BAD)
    elif not grip(rules, unit, rules.weapons[own.kind]):
        yield Handicap(
            f"{weapon.name} only", [f"cannot hold the {rules.weapons[own.kind].name.lower()}"], theme.BAD
        )
    elif condition(rules, unit).main_hand not in grip(rules, unit, weapon):
        yield Handicap("Off hand", [f"{rules.tuning.off_hand} aim"], theme.BAD)
