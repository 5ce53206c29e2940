"""What a player would want to know before acting, ending the turn or retreating."""

from collections.abc import Sequence

from game.protocol.view import Frame, View
from game.rules.unit import other
from game.text import listed, tr
from game.ui.battle.orders.triage import plight
from game.ui.battle.wording.lost_actions import lost_actions
from game.ui.battle.wording.statuses import turns_left
from game.ui.battle.wording.things import fire_warnings

_MOST_NAMES = 6


def caution(view: View, frames: Sequence[Frame]) -> str | None:
    """Return the most pressing thing to know before giving an order. The board has room for only one."""
    return next(fire_warnings(view), None) or _wavering(view) or lost_actions(view, frames)


def _wavering(view: View) -> str | None:
    if view.side is None or (view.mission and not view.mission.surrenders):
        return None
    left = view.score.morale[view.side] - view.rules.tuning.casualty_morale
    breaks = left <= 0 and left < view.score.morale[other(view.side)]
    outlasts_one = sum(unit.active and not unit.profile.neutral for unit in view.friends) > 1
    return (
        tr("Morale is nearly gone. One more casualty may mean surrender.")
        if breaks and outlasts_one
        else None
    )


def end_turn_warnings(view: View) -> list[str]:
    warnings = [plight(view, unit) for unit in view.friends if turns_left(view.rules, unit) == 1]
    warnings += fire_warnings(view)
    if idle := [unit.name for unit in view.friends if unit.active and unit.stance.actions]:
        names, more = ", ".join(map(format, idle[:_MOST_NAMES])), len(idle) - _MOST_NAMES
        warnings.append(
            tr("Still able to act: {units} and {more} more.", units=names, more=more)
            if more > 0
            else tr("Still able to act: {units}.", units=names)
        )
    return warnings


def retreat_warnings(view: View, stored: bytes) -> list[str]:
    """Return what leaving the field would cost a company."""
    # Late, since most battles need no campaign code.
    from game.campaign.aftermath import stranded
    from game.campaign.captives import takes_prisoners
    from game.campaign.codec import decode
    from game.campaign.mission import mission_of

    company = decode(stored)
    mission = mission_of(company)
    if mission.contract.finale:
        return [tr("There is no second try. Retreating now ends the campaign.")]
    if company.trust + mission.contract.job.failed.trust <= 1:
        return [tr("The valley has no trust left to lose. Retreating now ends the campaign.")]
    warnings = [tr("It costs trust, and running without a fight adds a soldier to the Colonel's guard.")]
    if left := [unit.name for unit in view.friends[: len(mission.squad)] if stranded(view.field, unit)]:
        warnings += [
            tr("Taken prisoner: {units}.", units=listed(left))
            if takes_prisoners(company)
            else tr("Left behind for good: {units}.", units=listed(left)),
            tr("The downed come home only if they are dragged to where the squad started."),
        ]
    if view.terrain.drops:
        warnings.append(tr("Every weapon on the ground stays with the enemy."))
    return warnings
