"""Where in its squad a unit belongs, by its role's ``tactic``: in front, behind, or far off and watching."""

from game.ai.situation import Situation
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import Mask
from game.rules.facing import seeing
from game.rules.unit import Unit

_LAG = 3
"""Tiles that one who stays back keeps behind the foremost."""
_LEAD, _MARCHING_LEAD = 2, 5
"""Tiles that a leader gets ahead before the rest catch up: under fire, and with no enemy near."""
_FURTHEST_OUT = 5
"""Being more tiles than this out of place is no worse."""
_SAFE_MARGIN = 5
"""A spotter keeps within this of the end of its sight."""


def first_to_act(view: View, ready: list[Unit]) -> Unit:
    """Spotters mark targets, and leaders take the ground, before the rest act."""
    roles = view.rules.roles
    for unit in ready:
        if roles[unit.profile.role].tactic in ("spot", "lead"):
            return unit
    return ready[0]


class Station:
    """What standing on a tile is worth to a unit that has a place in a formation."""

    def __init__(self, situation: Situation, front: Tile, leaders: list[Unit]) -> None:
        self._situation, self._front = situation, front
        ahead_of = leaders if situation.fighter.tactic == "line" else _followers(situation)
        self._foremost = min((situation.board.distance(each.tile, front) for each in ahead_of), default=None)
        self._lookouts = lookouts(situation)

    def value(self, tile: Tile) -> float:
        situation = self._situation
        judgment, misplaced = situation.judgment, min(_FURTHEST_OUT, max(0, self._tiles_out(tile)))
        watching = judgment.lookout * (self._lookouts >> tile & 1)
        return watching - judgment.formation / situation.impatience * misplaced

    def _tiles_out(self, tile: Tile) -> int:
        situation, gap = self._situation, self._situation.board.distance(tile, self._front)
        tactic = situation.fighter.tactic
        if tactic == "spot":
            return situation.fighter.sight - _SAFE_MARGIN - gap if situation.foes else 0
        if self._foremost is None:
            return 0
        if tactic == "lead":
            return gap - self._foremost + (_LEAD if situation.foes else _MARCHING_LEAD)
        return self._foremost - gap + (_LAG if tactic == "stay_back" else 1)


def station_of(situation: Situation, front: Tile) -> Station | None:
    fighter, roles = situation.fighter, situation.view.rules.roles
    if fighter.tactic == "line" and (not roles[situation.unit.profile.role].faction or fighter.closes_in):
        return None
    leaders = [f for f in situation.neighbors if f.active and situation.size_up(f).tactic == "lead"]
    return Station(situation, front, leaders)


def _followers(situation: Situation) -> list[Unit]:
    sized = ((friend, situation.size_up(friend)) for friend in situation.neighbors if friend.active)
    return [
        friend for friend, fighter in sized if fighter.tactic == "line" or situation.fighter.tactic != "lead"
    ]


def lookouts(situation: Situation) -> Mask:
    """Return where a spotter, or one with a call to make, would have a foe in sight."""
    fighter, tiles = situation.fighter, 0
    for foe in situation.foes if fighter.tactic == "spot" or fighter.may_summon else ():
        tiles |= foe.lines & situation.board.disc(foe.tile, fighter.sight)
    return tiles


def posts(situation: Situation, near: Mask) -> list[Mask]:
    """Return more kinds of place worth a look: a single move, far lookouts, and foes' unguarded sides."""
    rules, fighter, found = situation.view.rules, situation.fighter, []
    if rules.roles[situation.unit.profile.role].faction or fighter.tactic != "line":
        found.append(near)
    if tiles := lookouts(situation) & near:
        for foe in situation.foes:
            tiles &= ~situation.board.disc(foe.tile, fighter.sight - _SAFE_MARGIN)
        found.append(tiles)
    for foe in situation.targets:
        if foe.fighter.has_facing:
            shots = near & foe.lines & situation.board.disc(foe.tile, fighter.arsenal.reach)
            if foe.fighter.can_burst and not fighter.brawls:
                shots &= ~situation.board.disc(foe.tile, len(rules.tuning.fire.burst) - 1)
            found += (seeing(rules, situation.grid, foe.unit, side, shots) for side in ("side", "back"))
    return found
