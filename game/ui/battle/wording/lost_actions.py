"""Why soldiers began the turn with fewer actions than usual."""

from collections.abc import Iterator, Sequence

from game.protocol.events import Checked, TurnStarted
from game.protocol.view import Frame, View
from game.rules.unit import Unit
from game.text import noun, tr


def lost_actions(view: View, frames: Sequence[Frame]) -> str | None:
    """Name those who have yet to act. A knockdown ends as it takes its toll, so the view cannot tell."""
    starts = (
        at for at in reversed(range(len(frames))) if any(type(e) is TurnStarted for e in frames[at].events)
    )
    start = next(starts, 0)
    before, opening = frames[max(0, start - 1)].view, frames[start]
    short = [
        f"{unit.name} ({', '.join(causes)})"
        for unit in view.friends
        if unit.active and not unit.stance.acted and (causes := list(_causes(unit, before, opening)))
    ]
    return tr("Short of actions this turn: {units}", units=", ".join(short)) if short else None


def _causes(unit: Unit, before: View, opening: Frame) -> Iterator[str]:
    was, began = before.unit(unit.id), opening.view.unit(unit.id)
    if began is None or not began.active or began.profile.neutral:
        return
    checks = (event for event in opening.events if isinstance(event, Checked) and event.unit == unit.id)
    if any(check.name == "Save" and not check.passed for check in checks):
        yield tr("Dazed")
    if began.staggered:
        yield tr("Staggered")
    for key, kind in before.rules.statuses.items():
        if kind.effect.actions < 0 and (began.has(key) or (was and was.has(key))):
            yield noun(kind.name)
