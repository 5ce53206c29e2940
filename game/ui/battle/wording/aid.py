"""What first aid gives back."""

from collections.abc import Iterator

from game.protocol import commands as do
from game.protocol.actions.abilities import is_intact
from game.protocol.terms import added
from game.protocol.view import View
from game.rules.condition import condition, movement
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.rules.unit import Side, Unit
from game.rules.wounds import healed, refreshed
from game.text import listed, noun, tr
from game.ui.phrases import percent, signed


def aid_lines(view: View, aid: do.Treat | do.Stabilize) -> Iterator[str]:
    """Yield what an allowed order of first aid is worth, beyond what its own definition says."""
    rules, patient = view.rules, view.unit(aid.patient)
    if isinstance(aid, do.Stabilize):
        if share := _morale_regained(view, view.clock.side):
            yield tr("Gives back {amount} morale.", amount=percent(share))
        if any(friend.has("shaken") for friend in view.friends):
            yield tr("The squad is no longer shaken.")
    elif patient:
        item = rules.items[aid.item]
        body = healed(patient.body, aid.part, item.heals) if item.heals else patient.body
        after = replace(patient, body=body, vitals=refreshed(patient.vitals, body, item.vitality))
        regained = after.vitals.vitality - patient.vitals.vitality
        vitality = [tr("+{amount} Vitality", amount=regained)] * (regained > 0)
        if back := [*gains(rules, patient, after), *vitality]:
            yield tr("Gives back {gains}.", gains=listed(back))


def _morale_regained(view: View, side: Side) -> float:
    """Return it as a share, which is how the top bar counts morale."""
    score = view.score
    arrivals = sum(friend.id > sum(score.strength) for friend in view.friends)
    after = replace(score, morale=added(score.morale, side, view.rules.tuning.rescue_morale))
    return after.morale_share(side, arrivals) - score.morale_share(side, arrivals)


def gains(rules: Ruleset, before: Unit, after: Unit) -> Iterator[str]:
    """Yield what a mended unit can do again, as the items of a list."""
    was, now = condition(rules, before), condition(rules, after)
    if len(now.hands) > len(was.hands):
        yield tr("the use of a hand")
    if (pace := movement(rules, after) - movement(rules, before)) > 0:
        yield tr("{change} Movement", change=signed(pace))
    if (aim := sum(each.value for each in now.aim) - sum(each.value for each in was.aim)) > 0:
        yield tr("{change} aim", change=signed(aim))
    for ability in (rules.abilities[key] for key in after.abilities.known):
        if is_intact(rules, after, ability) and not is_intact(rules, before, ability):
            yield noun(ability.name)
