"""What a player would want to know before ending the turn or retreating."""

from game.protocol.view import View
from game.ui.battle.wording.statuses import turns_to_live

_MOST_NAMES = 6


def end_turn_warnings(view: View) -> list[str]:
    warnings = []
    for unit in view.friends:
        vitals = unit.vitals
        if unit.active and unit.bleeding.total >= vitals.vitality + vitals.wounds:
            warnings.append(f"{unit.name} will bleed out and fall next turn unless bandaged.")
        elif vitals.status == "downed" and not vitals.stable and turns_to_live(view.rules, unit) <= 1:
            warnings.append(f"{unit.name} will die next turn unless stabilized.")
    if idle := [unit.name for unit in view.friends if unit.active and unit.stance.actions]:
        more = f" and {len(idle) - _MOST_NAMES} more" if len(idle) > _MOST_NAMES else ""
        warnings.append(f"Still able to act: {', '.join(idle[:_MOST_NAMES])}{more}.")
    return warnings


def retreat_warnings(view: View) -> list[str]:
    """Return what a company would leave on the field."""
    from game.campaign.aftermath import stranded  # Late, since most battles need no campaign code.

    warnings = []
    if lost := [unit.name for unit in view.friends if stranded(view.field, unit)]:
        warnings.append(
            f"Left behind for good: {', '.join(lost)}. "
            "The downed come home only if they are dragged to where the squad started."
        )
    if view.terrain.drops:
        warnings.append("Every weapon on the ground stays with the enemy.")
    return warnings
