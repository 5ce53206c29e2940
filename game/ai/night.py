"""Flares to light the enemy, and shots at the lamps that light the squad."""

from collections.abc import Iterator

from game.ai.options import Option
from game.ai.situation import Situation
from game.ai.support import grenades
from game.protocol import commands as do
from game.protocol.actions import check
from game.protocol.actions.fighting import throw_range
from game.rules.battlefield import Tile
from game.rules.board import Mask, has, tiles_of
from game.rules.light import glow, lit
from game.rules.perception import made_out_from
from game.text import tr_later


def night_options(situation: Situation) -> Iterator[Option]:
    if situation.grid.darkness:
        yield from _flares(situation)
        yield from _lamps(situation)


def _flares(situation: Situation) -> Iterator[Option]:
    view, unit, judgment, board = situation.view, situation.unit, situation.judgment, situation.board
    dark = ~lit(situation.grid)
    for kind, item in grenades(view, unit, judgment, "flare"):
        leads = {noise.near: judgment.hearsay for noise in view.noises}
        leads |= {foe.tile: 1.0 if foe.seen else judgment.hearsay for foe in situation.foes}
        worth = {tile: odds * _guns_on(situation, tile) for tile, odds in leads.items() if has(dark, tile)}
        bare = situation.grid.floor & ~situation.grid.flammable
        landings = throw_range(view, unit, item) & bare if any(worth.values()) else 0
        for lead in filter(worth.__getitem__, worth):
            # Just beyond the enemy, so that the light stops short of the squad.
            around = tiles_of(landings & board.disc(lead, item.radius // 2))
            center = max(around, key=lambda tile: board.distance(situation.tile, tile), default=None)
            if center is None:
                continue
            area = glow(view.field, center, item.radius) & dark
            shown = sum(value for tile, value in worth.items() if has(area, tile))
            gain = judgment.flare * shown - judgment.limelight * _friends_on(situation, area)
            if gain > judgment.flare_reserve:
                yield Option(
                    gain - judgment.flare_reserve + (unit.stance.actions > 1) * situation.here.attack,
                    do.Throw(unit.id, kind, center),
                    tr_later("{unit} throws a flare to light up the enemy.", unit=unit.name),
                )


def _guns_on(situation: Situation, tile: Tile) -> float:
    """Return the firepower that has yet to act, and lacks only light for a shot at *tile*."""
    grid, total = situation.grid, 0.0
    thrower = [situation.unit] if situation.unit.stance.actions > 1 else []
    for gunner in (*thrower, *situation.waiting):
        fighter = situation.size_up(gunner)
        in_range = grid.sight(tile, min(fighter.sight, fighter.arsenal.reach))
        if has(in_range & ~made_out_from(situation.view.rules, grid, gunner, tile), gunner.tile):
            total += fighter.potency
    return total


def _lamps(situation: Situation) -> Iterator[Option]:
    """It takes the first action, which leaves the second for stepping out of the muzzle flash."""
    view, unit, darkness = situation.view, situation.unit, situation.grid.darkness
    if not darkness or not situation.foes or unit.stance.actions < 2:
        return
    for lamp in darkness.lights:
        area = glow(view.field, lamp.tile, lamp.radius)
        if lamp.source == "lamp" and (ours := _friends_on(situation, area)):
            theirs = sum(has(area, foe.tile) for foe in situation.foes)
            if not theirs and not check(view, shot := do.Shoot(unit.id, lamp.tile)):
                reason = tr_later("{unit} puts out the lamp that lights the squad.", unit=unit.name)
                yield Option(situation.judgment.limelight * ours + situation.here.attack, shot, reason)


def _friends_on(situation: Situation, area: Mask) -> int:
    return sum(friend.active and has(area, friend.tile) for friend in situation.view.friends)
