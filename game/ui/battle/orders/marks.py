"""What to paint on the board for the order being aimed."""

from typing import NamedTuple

from game.protocol import commands as do
from game.protocol.actions import check
from game.protocol.actions.abilities import ability_center, ability_tiles
from game.protocol.actions.fighting import throw_range
from game.protocol.moves import budgets, reach
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import Mask, has
from game.rules.forecast import burst_wound_chance
from game.rules.shots import line_up_blast, watched_tiles
from game.rules.unit import Unit
from game.ui.battle.orders.ability_preview import Touch, ability_area, dash_preview, touches
from game.ui.battle.orders.move_preview import MovePreview, preview_move
from game.ui.battle.orders.targets import Aimed


class Victim(NamedTuple):
    unit: Unit
    chance: float
    """That a fragment wounds, unless the unit dives."""


class Marks(NamedTuple):
    near: Mask = 0
    """Within one action, or within range."""
    far: Mask = 0
    zone: Mask = 0
    """Watched, suppressed or reached by a grenade or an ability."""
    harmful: bool = False
    cursor: Tile | None = None
    preview: MovePreview | None = None
    target: Unit | None = None
    refusal: Refusal | None = None
    victims: tuple[Victim, ...] = ()
    touches: tuple[Touch, ...] = ()


def marks_for(view: View, unit: Unit, order: Aimed, cursor: Tile | None) -> Marks:
    refusal = check(view, order)
    plain = Marks(cursor=cursor, refusal=refusal)
    match order:
        case do.Move() if unit.can_act:
            near, far = _reaches(view, unit, order)
            return plain._replace(
                near=near, far=far, preview=None if refusal else preview_move(view, unit, order)
            )
        case do.Attack():
            return Marks(target=view.unit(order.target), refusal=refusal)
        case do.Overwatch() if not refusal:
            return plain._replace(zone=watched_tiles(view.rules, view.grid, unit, order.toward))
        case do.Suppress() if (target := view.unit(order.target)) and unit.gear.held:
            zone = view.grid.blast_area(target.tile, view.rules.weapons[unit.gear.held.kind].spread)
            return Marks(zone=zone & ~view.grid.walls, harmful=True, target=target, refusal=refusal)
        case do.Throw():
            item = view.rules.items[order.item]
            zone = 0 if refusal else view.grid.blast_area(order.at, item.radius)
            marks = plain._replace(near=throw_range(view, unit, item), zone=zone, harmful=item.use == "frag")
            return marks._replace(victims=_victims(view, order, zone)) if marks.harmful else marks
        case do.UseAbility():
            return _ability_marks(view, unit, order, plain)
    return plain


def _ability_marks(view: View, unit: Unit, order: do.UseAbility, marks: Marks) -> Marks:
    ability = view.rules.abilities[order.ability]
    if ability.target != "tile":
        marks = marks._replace(cursor=None, target=view.unit(order.target or unit.id))
    if ability.target != "self" and (ability.move or not ability.attack):
        marks = marks._replace(near=ability_tiles(view, unit, ability))
    if marks.refusal:
        return marks
    center = ability_center(view, unit, order)
    return marks._replace(
        zone=ability_area(view, ability, center),
        preview=dash_preview(view, unit, ability, center),
        touches=tuple(touches(view, unit, ability, marks.target or unit, center)),
    )


def _victims(view: View, throw: do.Throw, zone: Mask) -> tuple[Victim, ...]:
    fragment = view.rules.items[throw.item].fragment
    caught = (unit for unit in view.units if unit.alive and has(zone, unit.tile))
    shots = (line_up_blast(view.rules, view.grid, unit, throw.at, fragment) for unit in caught)
    return tuple(Victim(shot.target, burst_wound_chance(shot, None)) for shot in shots)


def _reaches(view: View, unit: Unit, move: do.Move) -> tuple[Mask, Mask]:
    """Return where the unit gets with an action to spare, and where it gets at all."""
    dragging = move.dragging is not None
    spread, allowed = (
        reach(view, unit, move.gait, dragging=dragging),
        budgets(view, unit, move.gait, dragging=dragging),
    )
    spare = allowed[-1] if move.gait == "shuffle" else allowed[-2] if len(allowed) > 1 else 0
    return spread.within(spare) if spare else 0, spread.everywhere
