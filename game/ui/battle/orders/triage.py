"""Who is running out of time, and who could get to them."""

from game.protocol import commands as do
from game.protocol.ability_steps import healed_by
from game.protocol.actions import check, hindrance
from game.protocol.moves import budgets, reach
from game.protocol.view import View
from game.rules.abilities import HealStep
from game.rules.unit import Unit
from game.text import listed, tr, tr_count
from game.ui.battle.wording.statuses import turns_left

_MOST_NAMES = 3
_ALARMING = 4
"""A clock with more turns on it is only a number beside its icon."""


def alarm(view: View) -> str | None:
    """Tell of the friend whose clock runs out first, and of who could stop it."""
    clocks = {unit.id: turns for unit in view.friends if (turns := turns_left(view.rules, unit))}
    first = min(clocks, key=clocks.__getitem__, default=None)
    patient = view.unit(first) if first and clocks[first] <= _ALARMING else None
    return plight(view, patient) if patient else None


def plight(view: View, patient: Unit) -> str:
    return f"{_clock_text(view, patient)} {_help_text(view, patient)}"


def helpers(view: View, patient: Unit) -> list[Unit]:
    """Return who could tend a patient this turn, the nearest first."""
    able = [unit for unit in view.friends if _can_tend(view, unit, patient) or _can_heal(view, unit, patient)]
    return sorted(able, key=lambda unit: view.grid.board.distance(unit.tile, patient.tile))


def _clock_text(view: View, patient: Unit) -> str:
    turns, name = turns_left(view.rules, patient) or 0, patient.name
    if patient.active:
        return tr_count(
            "{unit} will bleed out and fall next turn.",
            "{unit} will bleed out and fall in {count} turns.",
            turns,
            unit=name,
        )
    return tr_count("{unit} will die next turn.", "{unit} will die in {count} turns.", turns, unit=name)


def _help_text(view: View, patient: Unit) -> str:
    names = [unit.name for unit in helpers(view, patient)[:_MOST_NAMES]]
    return (
        tr("Can stop it now: {units}.", units=listed(names)) if names else tr("Nobody can stop it this turn.")
    )


def _can_tend(view: View, unit: Unit, patient: Unit) -> bool:
    aid: list[do.Order] = [do.Stabilize(unit.id, patient.id)]
    if patient.active:
        aid = [do.Treat(unit.id, item, patient.id, "") for item in unit.gear.items]
    if all(hindrance(view, unit, each) for each in aid):
        return False
    if view.grid.touches(unit.tile, patient.tile):
        return True
    spare = budgets(view, unit)[-2]
    if view.grid.board.distance(unit.tile, patient.tile) > spare + 1:
        return False  # In a large battle this spares nearly everyone the search.
    return bool(reach(view, unit).within(spare) & view.grid.arms_reach(patient.tile) & ~view.occupied)


def _can_heal(view: View, unit: Unit, patient: Unit) -> bool:
    for key in unit.abilities.known:
        ability = view.rules.abilities[key]
        cured = (healed_by(view.rules, step, patient) for step in ability.steps if isinstance(step, HealStep))
        if (
            (ability.target != "self" or unit.id == patient.id)
            and any(turns_left(view.rules, after) is None for after in cured)
            and not check(view, do.UseAbility(unit.id, key, patient.id))
        ):
            return True
    return False
