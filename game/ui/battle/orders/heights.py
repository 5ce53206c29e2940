"""What a player should know about the height of a move before making it."""

from typing import NamedTuple

from game.protocol.view import View
from game.rules.board import has
from game.rules.falls import FallRisk, falls_on
from game.rules.mobility import mobility
from game.rules.paths import Reach, Step
from game.rules.unit import Unit

_FARTHEST_DETOUR = 160
"""In half tiles. A way back that is longer than this is as good as none."""


class HeightPreview(NamedTuple):
    level: int = 0
    """Of the destination, or 0 if the move leads down, which is no way to high ground."""
    falls: tuple[FallRisk, ...] = ()
    one_way: bool = False
    """It could not get back to where it stands."""
    overlooks: tuple[str, ...] = ()
    """The names of the enemies whose cover it would shoot over."""
    overlooked_by: tuple[str, ...] = ()


def preview_height(view: View, unit: Unit, steps: tuple[Step, ...]) -> HeightPreview:
    grid, end = view.grid, steps[-1].tile
    if not grid.relief:
        return HeightPreview()
    enemies = [enemy for enemy in view.enemies if enemy.active and has(grid.sight(end), enemy.tile)]
    level = view.field.level(end)
    return HeightPreview(
        level=level if level >= view.field.level(unit.tile) else 0,
        falls=tuple(falls_on(view.rules, view.field, unit, steps)),
        one_way=any(step.way == "drop" for step in steps) and not _can_return(view, unit, end),
        overlooks=tuple(enemy.name for enemy in enemies if grid.overlooked(enemy.tile, end)),
        overlooked_by=tuple(enemy.name for enemy in enemies if grid.overlooked(end, enemy.tile)),
    )


def _can_return(view: View, unit: Unit, end: int) -> bool:
    way_back = Reach(view.grid, 1 << end, mobility(view.rules, unit), budget=_FARTHEST_DETOUR)
    return has(way_back.everywhere, unit.tile)
