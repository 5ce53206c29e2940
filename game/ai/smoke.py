"""Where smoke would hide the most. Lines are judged by plain geometry, which spares a new field of view."""

from collections.abc import Iterator
from math import hypot

from game.ai.grenades import throwing_spots
from game.ai.options import Errand, Option
from game.ai.situation import Foe, Situation
from game.ai.support import grenades
from game.protocol import commands as do
from game.rules.battlefield import Tile
from game.rules.board import Board, has
from game.rules.ruleset import Item
from game.text import tr_later

_GROPING = 0.8
"""What is left of a threat that can walk into the smoke and find its victim there."""
_STEPPING_OUT = 0.6
"""What is left of one that must move to get its line back."""


def screens(situation: Situation) -> Iterator[Errand]:
    unit, judgment = situation.unit, situation.judgment
    for kind, item in (
        grenades(situation.view, unit, judgment, "smoke") if situation.foes and judgment.smoke else ()
    ):
        # Those who have yet to act will not stay where they are.
        settled = [each is unit or not each.stance.actions for each, _, _ in situation.exposed]
        risks = [
            (foe, [risk * done for risk, done in zip(situation.risks(foe), settled, strict=True)])
            for foe in situation.foes
        ]
        if sum(max(row) for _, row in risks) * judgment.smoke <= judgment.smoke_reserve:
            continue
        for center in _centers(situation, item, settled):
            gain = judgment.smoke * _spared(situation, item, center, risks) - judgment.smoke_reserve
            if gain > 0 and (gain := gain - _shots_lost(situation, item, center)) > 0:
                target = situation.here.target
                blinds = target is not None and _crosses(
                    situation.board, situation.tile, target.tile, center, item.radius
                )
                reason = tr_later("{unit}'s smoke takes the enemy's shots away.", unit=unit.name)
                purpose = tr_later("{unit} moves to lay smoke.", unit=unit.name)
                option = Option(gain, do.Throw(unit.id, kind, center), reason)
                spots = throwing_spots(situation, item, center)
                if situation.board.distance(situation.tile, center) <= item.radius:
                    spots &= 1 << situation.tile  # It counts on being inside.
                yield Errand(option, spots, purpose, ends_turn=blinds or not item.quick)


def _centers(situation: Situation, item: Item, settled: list[bool]) -> list[Tile]:
    board, reach = situation.board, item.range + situation.fighter.movement
    ours = [each.tile for (each, _, _), done in zip(situation.exposed, settled, strict=True) if done]
    pairs = [
        board.between(a, b) for a in ours for b in ours if a < b and board.distance(a, b) <= 2 * item.radius
    ]
    tiles = dict.fromkeys((*ours, *pairs, *(foe.tile for foe in situation.targets)))
    return [
        t for t in tiles if board.distance(situation.tile, t) <= reach and not has(situation.grid.walls, t)
    ]


def _spared(situation: Situation, item: Item, center: Tile, risks: list[tuple[Foe, list[float]]]) -> float:
    board, spared = situation.board, 0.0
    cloud = situation.grid.blast_area(center, item.radius)
    for foe, row in risks:
        left, mobile = 0.0, foe.fighter.actions > 1
        for (friend, _, _), risk in zip(situation.exposed, row, strict=True):
            if risk <= left:
                continue
            if has(cloud, friend.tile):
                near = board.distance(friend.tile, foe.tile) <= 1 + foe.fighter.charge * mobile
                risk *= (1 if foe.fighter.brawls else _GROPING) * near
            elif _crosses(board, foe.tile, friend.tile, center, item.radius):
                risk *= (1 if foe.fighter.brawls else _STEPPING_OUT) * mobile
            left = max(left, risk)
        spared += max(row) - left
        if foe.unit.watch and situation.waiting and has(cloud, foe.tile):
            spared += situation.judgment.unwatching * foe.fighter.potency
    return spared


def _shots_lost(situation: Situation, item: Item, center: Tile) -> float:
    """Return what it costs the friends who have yet to fire."""
    lost = 0.0
    for friend in situation.waiting:
        lines = [foe.tile for foe in situation.targets if has(foe.lines, friend.tile)]
        if lines and all(_crosses(situation.board, friend.tile, tile, center, item.radius) for tile in lines):
            lost += situation.size_up(friend).potency / 2
    return lost


def _crosses(board: Board, start: Tile, end: Tile, center: Tile, radius: int) -> bool:
    (dx, dy), (cx, cy) = board.offset(start, end), board.offset(start, center)
    along = min(1.0, max(0.0, (cx * dx + cy * dy) / (dx * dx + dy * dy or 1)))
    return hypot(cx - along * dx, cy - along * dy) < radius + 0.5
