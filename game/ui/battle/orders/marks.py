"""What to paint on the board for the order being aimed."""

from typing import NamedTuple

from game.protocol import commands as do
from game.protocol.actions import card_of, check
from game.protocol.actions.abilities import ability_center, ability_tiles
from game.protocol.actions.fighting import throw_range
from game.protocol.actions.wrecking import things_in_range
from game.protocol.moves import budgets, reach
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.abilities import BlastStep, actions_paid
from game.rules.battlefield import Tile
from game.rules.board import Mask
from game.rules.shots import watched_tiles
from game.rules.unit import Unit
from game.ui.battle.orders.ability_preview import dash_preview, of_ability
from game.ui.battle.orders.consequences import Consequences, of_blast, of_shooting, of_smoke, of_suppression
from game.ui.battle.orders.move_preview import MovePreview, preview_move
from game.ui.battle.orders.position import flanking_range, flanking_tiles
from game.ui.battle.orders.stealth import of_flare, of_noise
from game.ui.battle.orders.targets import Aimed


class Ring(NamedTuple):
    """Where close range ends, around one enemy."""

    center: Tile
    radius: int


class Marks(NamedTuple):
    near: Mask = 0
    """Within one action, or within range."""
    far: Mask = 0
    flanking: Mask = 0
    """Where the unit could go and still fire, with advantage."""
    ring: Ring | None = None
    cursor: Tile | None = None
    preview: MovePreview | None = None
    target: Unit | None = None
    refusal: Refusal | None = None
    lob: Tile | None = None
    """Where something thrown comes down."""
    consequences: Consequences = Consequences()
    things: Mask = 0
    """The objects that could be attacked."""
    thing: Tile | None = None
    """The one that is."""
    aid: str = ""
    """The icon of the first aid that the target would get."""


def marks_for(view: View, unit: Unit, order: Aimed, cursor: Tile | None) -> Marks:
    refusal = check(view, order)
    plain = Marks(cursor=cursor, refusal=refusal)
    match order:
        case do.Move() if unit.can_act:
            near, far = _reaches(view, unit, order)
            marks = plain._replace(
                near=near, far=far, preview=None if refusal else preview_move(view, unit, order)
            )
            pointed_at = next(
                (enemy for enemy in view.enemies if enemy.active and enemy.tile == cursor), None
            )
            return _with_flanks(view, unit, marks, near, pointed_at)
        case do.Attack() if target := view.unit(order.target):
            near = _reaches(view, unit, do.Move(unit.id, unit.tile))[0] if unit.can_act else 0
            # Whoever has the flank already needs no signs to it.
            flanks = flanking_tiles(view, unit, [target], 1 << unit.tile)
            marks = Marks(target=target, refusal=refusal, consequences=of_noise(view, unit, target))
            return marks if flanks else _with_flanks(view, unit, marks, near, target)
        case do.Overwatch() if not refusal:
            zone = watched_tiles(view.rules, view.grid, unit, order.toward)
            return plain._replace(consequences=Consequences(zone))
        case do.Suppress() if (target := view.unit(order.target)) and unit.gear.held:
            pinning = of_suppression(view, view.rules.weapons[unit.gear.held.kind], target)
            return Marks(target=target, refusal=refusal, consequences=Consequences() if refusal else pinning)
        case do.Throw():
            return _throw_marks(view, unit, order, plain)
        case do.Shoot():
            marks = plain._replace(things=things_in_range(view, unit))
            foreseen = (
                Consequences() if refusal else of_shooting(view, unit, order.at).then(of_noise(view, unit))
            )
            return marks._replace(thing=None if refusal else order.at, consequences=foreseen)
        case do.UseAbility():
            return _ability_marks(view, unit, order, plain)
        case do.Treat() | do.Stabilize():
            return Marks(
                target=view.unit(order.patient), refusal=refusal, aid=card_of(view, unit, order).icon
            )
    return plain


def _throw_marks(view: View, unit: Unit, order: do.Throw, marks: Marks) -> Marks:
    item = view.rules.items[order.item]
    marks = marks._replace(near=throw_range(view, unit, item))
    if marks.refusal:
        return marks
    if foresee := {"smoke": of_smoke, "flare": of_flare}.get(item.use):
        return marks._replace(lob=order.at, consequences=foresee(view, item, order.at))
    foreseen = of_blast(view, item, unit.tile, order.at)
    return marks._replace(lob=None if item.use == "charge" else order.at, consequences=foreseen)


def _with_flanks(view: View, unit: Unit, marks: Marks, among: Mask, enemy: Unit | None = None) -> Marks:
    """Add the tiles that flank one enemy, or else those that flank any."""
    radius = flanking_range(view, unit)
    return marks._replace(
        flanking=flanking_tiles(view, unit, [enemy] if enemy else view.enemies, among & ~view.occupied),
        ring=Ring(enemy.tile, radius) if enemy and radius else None,
    )


def _ability_marks(view: View, unit: Unit, order: do.UseAbility, marks: Marks) -> Marks:
    ability, actions = view.rules.abilities[order.ability], unit.stance.actions
    if ability.target != "tile":
        marks = marks._replace(cursor=None, target=view.unit(order.target or unit.id))
    if ability.target != "self" and (ability.move or not ability.attack):
        marks = marks._replace(near=ability_tiles(view, unit, ability))
    if ability.target == "tile" and ability.move and actions > actions_paid(actions, ability.cost):
        marks = _with_flanks(view, unit, marks, marks.near)
    if marks.refusal:
        return marks
    center = ability_center(view, unit, order)
    flies = ability.lobbed or any(isinstance(step, BlastStep) for step in ability.steps)
    return marks._replace(
        preview=dash_preview(view, unit, ability, center),
        lob=center if flies else None,
        consequences=of_ability(view, unit, ability, marks.target or unit, center),
    )


def _reaches(view: View, unit: Unit, move: do.Move) -> tuple[Mask, Mask]:
    """Return where the unit gets with an action to spare, and where it gets at all."""
    dragging = move.dragging is not None
    spread, allowed = (
        reach(view, unit, move.gait, dragging=dragging),
        budgets(view, unit, move.gait, dragging=dragging),
    )
    spare = allowed[-1] if move.gait == "shuffle" else allowed[-2] if len(allowed) > 1 else 0
    return spread.within(spare) if spare else 0, spread.everywhere
