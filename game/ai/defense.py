"""Ways to keep from being hurt, short of walking away."""

from collections.abc import Callable, Iterator

from game.ai.options import Decision, Option
from game.ai.situation import Situation
from game.protocol import commands as do
from game.protocol.actions import check
from game.protocol.moves import budgets, reach
from game.rules.battlefield import Tile
from game.rules.board import tiles_of
from game.rules.effects import MAX_SIGHT
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.unit import Unit
from game.text import tr_later

_LAST_BREATH = 3
"""With no more Vitality than this, dodging saves less than being staggered costs."""


def brace(unit: Unit) -> Decision | None:
    """Take up or drop the *take the hit* stance, which is free."""
    vitals = unit.vitals
    wanted = 0 < vitals.vitality <= _LAST_BREATH and 2 * vitals.wounds > vitals.max_wounds
    if wanted == unit.has("takes_hit"):
        return None
    reason = (
        tr_later("{unit} would rather take the next hit than be staggered.", unit=unit.name)
        if wanted
        else tr_later("{unit} goes back to dodging.", unit=unit.name)
    )
    return Decision(do.TakeTheHit(unit.id), reason)


def hunker(situation: Situation) -> Iterator[Option]:
    unit = situation.unit
    if situation.grid.shelters(situation.tile):
        gain = situation.here.danger - situation.danger(
            situation.tile, situation.view.rules.statuses["hunkered"].effect.cover
        )
        yield Option(
            gain,
            do.Hunker(unit.id),
            tr_later("{unit} has no shot worth the risk, and ducks.", unit=unit.name),
        )


def shut_door(situation: Situation) -> Iterator[Option]:
    """Shut a door that hides the unit from every enemy. It is worth most against those who cannot open it."""
    view, unit = situation.view, situation.unit
    for door in sorted(view.terrain.opened):
        command = do.UseDoor(unit.id, door)
        if situation.board.distance(situation.tile, door) != 1 or check(view, command):
            continue
        watchers = [foe for foe in situation.targets if foe.lines >> situation.tile & 1]
        shut = Grid.of(view.field, replace(view.terrain, opened=view.terrain.opened - {door}))
        if watchers and not any(shut.sight(situation.tile, MAX_SIGHT) >> foe.tile & 1 for foe in watchers):
            gain = situation.here.danger * (0.5 if any(foe.fighter.has_hand for foe in watchers) else 1)
            yield Option(
                gain,
                command,
                tr_later("{unit} slams the door on {enemy}.", unit=unit.name, enemy=watchers[0].unit.name),
            )


def drag(situation: Situation, standing: Callable[[Tile, bool], float]) -> Iterator[Option]:
    """Pull a stabilized friend out of the enemy's sight."""
    view, unit = situation.view, situation.unit
    for body in situation.neighbors:
        if (
            body.active
            or not body.vitals.stable
            or not situation.judgment.rescue
            or not situation.grid.touches(situation.tile, body.tile)
        ):
            continue
        exposed = 0
        for foe in situation.targets:
            exposed |= foe.lines
        if not exposed >> body.tile & 1 or not situation.fighter.has_hand:
            continue
        places = reach(view, unit, dragging=True).within(budgets(view, unit, dragging=True)[1])
        if hidden := places & ~exposed & ~(1 << situation.tile):
            worth = {tile: standing(tile, False) - situation.danger(tile) for tile in tiles_of(hidden)}
            tile = max(worth, key=worth.__getitem__)
            gain = situation.judgment.rescue / 2 + worth[tile]
            gain -= standing(situation.tile, situation.here.target is not None) - situation.here.danger
            reason = tr_later(
                "{unit} drags {patient} out of the line of fire.", unit=unit.name, patient=body.name
            )
            yield Option(gain, do.Move(unit.id, tile, dragging=body.id), reason)
