"""What a player would want to know before ending the turn or retreating."""

from game.protocol.view import View
from game.text import tr
from game.ui.battle.orders.triage import plight
from game.ui.battle.wording.statuses import turns_left
from game.ui.battle.wording.things import fire_warnings

_MOST_NAMES = 6


def end_turn_warnings(view: View) -> list[str]:
    warnings = [plight(view, unit) for unit in view.friends if turns_left(view.rules, unit) == 1]
    warnings += fire_warnings(view)
    if idle := [unit.name for unit in view.friends if unit.active and unit.stance.actions]:
        names, more = ", ".join(idle[:_MOST_NAMES]), len(idle) - _MOST_NAMES
        warnings.append(
            tr("Still able to act: {units} and {more} more.", units=names, more=more)
            if more > 0
            else tr("Still able to act: {units}.", units=names)
        )
    return warnings


def retreat_warnings(view: View) -> list[str]:
    """Return what a company would leave on the field."""
    from game.campaign.aftermath import stranded  # Late, since most battles need no campaign code.

    warnings = []
    if lost := [unit.name for unit in view.friends if stranded(view.field, unit)]:
        warnings.append(
            tr(
                "Left behind for good: {units}. "
                "The downed come home only if they are dragged to where the squad started.",
                units=", ".join(lost),
            )
        )
    if view.terrain.drops:
        warnings.append(tr("Every weapon on the ground stays with the enemy."))
    return warnings
