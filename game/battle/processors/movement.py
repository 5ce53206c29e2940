"""Walks a unit one tile a pass, so that sight and fire can interrupt it."""

from game.battle.intents import Arrived, Bursting, Moving, Shooting
from game.battle.map_changes import swing_door
from game.battle.processors.base import Processor
from game.battle.processors.falls import fall
from game.battle.turning import face, face_threat
from game.battle.world import World
from game.protocol.events import HaltCause, Halted, Stepped
from game.protocol.objectives import OBJECTIVES
from game.rules.battlefield import Tile
from game.rules.board import has
from game.rules.condition import acrobatics_check, has_hand
from game.rules.falls import landing
from game.rules.melee import free_strikers
from game.rules.paths import STRAIGHT_COST, Step
from game.rules.relief import Way
from game.rules.unit import Lasting, Position, Side, Unit, other

_BACK: dict[Way, Way] = {"walk": "walk", "ladder": "ladder", "climb": "drop", "drop": "climb"}


class MovementProcessor(Processor):
    handles = Moving
    waits_for = (Shooting, Bursting)

    def process(self, world: World) -> None:
        for entity, moving in world.having(Moving):
            _advance(world, world.unit(entity), moving)


def _advance(world: World, unit: Unit, moving: Moving) -> None:
    arrived = moving.taken == len(moving.route.steps)
    if arrived or not unit.active or OBJECTIVES[world.terms.objective].result(world):
        world.detach(unit.id, Moving)
        face_threat(world, unit)
        return
    step = moving.route.steps[moving.taken]
    # A unit that is squeezing past a friend gets clear before it stops.
    if (cause := moving.halting) and not _standing_at(world, unit.side, unit.tile, unit.id):
        _halt(world, unit, moving, cause)
    elif has(world.grid.doors, step.tile) and has_hand(world.rules, unit):
        swing_door(world, step.tile)
    elif has(world.grid.solid, step.tile) or world.grid.cuts_corner(unit.tile, step.tile):
        _halt(world, unit, moving, "blocked")
    elif blocker := _standing_at(world, other(unit.side), step.tile):
        # One hidden past a vault would otherwise stop the same move for ever.
        world.reveal(blocker)
        _halt(world, unit, moving, "blocked")
    elif moving.move.gait != "walk" or moving.dash or not _draws_strikes(world, unit, step):
        _step(world, unit, moving, step)


def _halt(world: World, unit: Unit, moving: Moving, cause: HaltCause) -> None:
    """End the move early. Only news leaves the rest of it to be used."""
    world.detach(unit.id, Moving)
    _back_off_friends(world, unit, moving)
    face_threat(world, world.unit(unit.id))
    world.emit(Halted(unit.side, unit.id, cause))
    if cause in ("spotted", "blocked") and moving.taken and not moving.dash:
        leftover = moving.route.budgets[moving.paid] - moving.route.steps[moving.taken - 1].spent
        dragging = moving.move.dragging is not None
        world.set_stance(unit.id, leftover=leftover if leftover >= STRAIGHT_COST else 0, dragging=dragging)


def _back_off_friends(world: World, unit: Unit, moving: Moving) -> None:
    while _standing_at(world, unit.side, moving.trail[-1], unit.id):
        left = moving.trail.pop()
        world.put(unit.id, Position(moving.trail[-1]))
        undone = moving.route.steps[len(moving.trail) - 1]
        world.emit(Stepped(unit.id, left, moving.trail[-1], undone.vault, way=_BACK[undone.way]))


def _standing_at(world: World, side: Side, tile: Tile, but: int = 0) -> int | None:
    for entity in world.members[side]:
        if world.get(entity, Position).tile == tile and entity != but and world.unit(entity).active:
            return entity
    return None


def _draws_strikes(world: World, unit: Unit, step: Step) -> bool:
    seen = map(world.unit, world.intel[unit.side].seen)
    strikers = free_strikers(world.rules, world.grid, seen, unit.tile, step.tile)
    for enemy in strikers:
        pellets = world.rules.weapons[enemy.gear.weapons[0].kind].pellets
        world.add_status(enemy.id, Lasting("struck"))
        world.attach(enemy.id, Shooting(unit.id, "active", 1, pellets, reaction=True))
    return bool(strikers)


def _step(world: World, unit: Unit, moving: Moving, step: Step) -> None:
    owed = moving.route.actions_for(step.spent) - moving.paid
    if owed or not moving.taken:
        world.set_stance(unit.id, actions=unit.stance.actions - owed, leftover=0, moved=True, acted=True)
    moving.paid += owed
    moving.trail.append(step.tile)
    face(world, unit, step.tile)
    world.put(unit.id, Position(step.tile))
    world.emit(Stepped(unit.id, unit.tile, step.tile, step.vault, way=step.way))
    if not moving.evades:
        world.attach(unit.id, Arrived())
    if (dragged := moving.move.dragging) is not None:
        world.emit(Stepped(dragged, world.unit(dragged).tile, unit.tile, dragged=True))
        world.put(dragged, unit.position)
    if step.vault:
        check = acrobatics_check(world.rules, unit, "Vault", world.rules.tuning.vault_check)
        if not world.passes(unit.id, check):
            moving.stumbled = True
            if not _standing_at(world, unit.side, step.tile, unit.id):
                _halt(world, unit, moving, "stumbled")
    elif step.way == "drop":
        levels = world.field.level(unit.tile) - world.field.level(step.tile)
        if not world.passes(unit.id, landing(world.rules, unit, levels)):
            fall(world, unit.id, levels)
            _halt(world, unit, moving, "wounded")
