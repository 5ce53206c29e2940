"""Walks a unit one tile a pass, so that sight and fire can interrupt it."""

from typing import Literal

import esper

from game.battle.ground import swing_door
from game.battle.intents import Arrived, Moving, Shooting
from game.battle.world import World
from game.protocol.events import Halted, Stepped
from game.rules.condition import acrobatics_check, has_hand, wielded
from game.rules.paths import STRAIGHT_COST, Step
from game.rules.shots import burst_rounds
from game.rules.unit import Position, Unit, other


class MovementProcessor(esper.Processor):
    def process(self, world: World) -> None:
        for entity, moving in world.holding(Moving):
            if not world.holding(Shooting):
                _advance(world, world.unit(entity), moving)


def _advance(world: World, unit: Unit, moving: Moving) -> None:
    if moving.taken == len(moving.route.steps) or not unit.active:
        world.detach(unit.id, Moving)
        return
    step = moving.route.steps[moving.taken]
    if moving.wounded:
        _halt(world, unit, moving, "wounded")
    elif moving.spotted:
        _halt(world, unit, moving, "spotted")
    elif world.grid.doors >> step.tile & 1 and has_hand(world.rules, unit):
        swing_door(world, step.tile)
    elif world.grid.solid >> step.tile & 1 or world.grid.cuts_corner(unit.tile, step.tile):
        _halt(world, unit, moving, "blocked")
    elif blocker := _enemy_at(world, unit, step):
        # One hidden past a vault would otherwise stop the same move for ever.
        world.reveal(blocker.id)
        _halt(world, unit, moving, "blocked")
    elif moving.move.gait != "walk" or not _draws_strikes(world, unit, step):
        _step(world, unit, moving, step)


def _halt(
    world: World, unit: Unit, moving: Moving, cause: Literal["spotted", "blocked", "wounded", "stumbled"]
) -> None:
    """End the move early. Only news leaves the rest of it to be used."""
    world.detach(unit.id, Moving)
    world.emit(Halted(unit.side, unit.id, cause))
    if cause in ("spotted", "blocked") and moving.taken:
        leftover = moving.route.budgets[moving.paid] - moving.route.steps[moving.taken - 1].spent
        world.set_stance(unit.id, leftover=leftover if leftover >= STRAIGHT_COST else 0)


def _enemy_at(world: World, unit: Unit, step: Step) -> Unit | None:
    enemies = world.squad(other(unit.side))
    return next((enemy for enemy in enemies if enemy.position.tile == step.tile and enemy.alive), None)


def _draws_strikes(world: World, unit: Unit, step: Step) -> bool:
    """Give a free strike to every enemy whose melee reach the step would leave."""
    distance, drawn = world.grid.board.distance, False
    beside = world.grid.board.disc(unit.tile, 1)
    for enemy in map(world.unit, world.intel[unit.side].seen):
        if not beside >> enemy.position.tile & 1 or distance(enemy.tile, step.tile) == 1:
            continue
        weapon = wielded(world.rules, enemy)
        ready = enemy.active and not enemy.stance.struck
        if ready and weapon and weapon.melee and burst_rounds(world.rules, enemy):
            world.set_stance(enemy.id, struck=True)
            world.attach(enemy.id, Shooting(unit.id, "active", 1, weapon.pellets, reaction=True))
            drawn = True
    return drawn


def _step(world: World, unit: Unit, moving: Moving, step: Step) -> None:
    owed = moving.route.actions_for(step.spent) - moving.paid
    if owed or not moving.taken:
        world.set_stance(unit.id, actions=unit.stance.actions - owed, leftover=0, moved=True, acted=True)
    moving.paid += owed
    moving.taken += 1
    world.put(unit.id, Position(step.tile))
    world.emit(Stepped(unit.id, unit.tile, step.tile, step.vault))
    world.attach(unit.id, Arrived())
    if (dragged := moving.move.dragging) is not None:
        world.emit(Stepped(dragged, world.unit(dragged).tile, unit.tile, dragged=True))
        world.put(dragged, unit.position)
    if step.vault:
        landing = acrobatics_check(world.rules, unit, "Vault", world.rules.tuning.vault_check)
        if not world.passes(unit.id, landing):
            _halt(world, unit, moving, "stumbled")
