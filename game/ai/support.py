"""What the friends who have yet to act could do for one who sticks its neck out."""

from typing import NamedTuple

from game.ai.judgment import Judgment
from game.protocol.actions import hindrance
from game.protocol.actions.base import NOBODY
from game.protocol.commands import Suppress
from game.protocol.view import View
from game.rules.board import Mask
from game.rules.condition import condition, has_hand
from game.rules.ruleset import Item
from game.rules.shots import in_range
from game.rules.unit import Unit


class Support(NamedTuple):
    pins: Mask
    """Where an enemy could be suppressed."""
    screens: Mask
    """Where smoke could land."""


def support_for(view: View, friends: list[Unit], judgment: Judgment) -> Support:
    pins = screens = 0
    for friend in friends:
        pins |= pinnable(view, friend, judgment)
        for _, item in grenades(view, friend, judgment, "smoke"):
            screens |= view.grid.board.disc(friend.tile, item.range)
    return Support(pins, screens)


def pinnable(view: View, unit: Unit, judgment: Judgment) -> Mask:
    able = (
        judgment.suppress
        and judgment.may("suppress")
        and not hindrance(view, unit, Suppress(unit.id, NOBODY))
    )
    return in_range(view.rules, view.grid, unit) if able else 0


def grenades(view: View, unit: Unit, judgment: Judgment, use: str) -> list[tuple[str, Item]]:
    if (
        not unit.gear.items
        or not judgment.may(use)
        or not has_hand(view.rules, unit)
        or not condition(view.rules, unit).can_throw
    ):
        return []
    return [(kind, item) for kind in sorted(unit.gear.items) if (item := view.rules.items[kind]).use == use]
