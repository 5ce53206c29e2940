"""Who hears this pass's events, and which guards notice something."""

from collections.abc import Mapping

import esper

from game.battle.intents import Stirred
from game.battle.world import World
from game.protocol import events as saw
from game.rules.battlefield import Tile
from game.rules.board import Mask, has, mask_of
from game.rules.frozen import replace
from game.rules.guards import ALERTED
from game.rules.light import glow
from game.rules.noise import Noise, Sound, earshot, roughly, sound_of
from game.rules.perception import sightlines
from game.rules.unit import SIDES, Side, Unit, other


def listen(world: World) -> None:
    for event in list(world.events):
        match event:
            case (
                saw.Attacked(attacker=maker, blast=None)
                | saw.Suppressing(attacker=maker)
                | saw.ShotAt(unit=maker)
            ):
                unit = world.unit(maker)
                hear(world, unit.side, sound_of(world.rules.weapons[event.weapon]), unit.tile, maker)
            case saw.Exploded():
                hear(world, world.clock.side, "blast", event.tile)
            case saw.DoorMoved():
                hear(world, world.clock.side, "door", event.tile)


def hear(world: World, makers: Side, sound: Sound, tile: Tile, maker: int | None = None) -> None:
    """Stir the guards in earshot, and mark the noise for an enemy who hears it and does not see its cause."""
    around, side = earshot(world.rules, world.grid.board, sound, tile), other(makers)
    hearers = [unit for unit in world.units if unit.active and has(around, unit.tile)]
    for unit in hearers:
        # A friend's door is nothing new, but a friend's gun is.
        if unit.statuses.patrol and (unit.side == side or sound in ("shot", "blast")):
            _stir(world, unit, "noise")
    seen = maker in world.intel[side].seen if maker else has(world.visible[side], tile)
    if not seen and any(unit.side == side for unit in hearers):
        mark_noise(world, side, sound, tile)


def mark_noise(world: World, side: Side, sound: Sound, tile: Tile) -> None:
    intel, until = world.intel[side], world.clock.turn + world.rules.night.noise_turns
    noise = Noise(roughly(world.grid.board, tile), sound, until)
    if noise not in intel.noises:
        elsewhere = (each for each in intel.noises if each.near != noise.near)
        world.intel[side] = replace(intel, noises=(*elsewhere, noise))
        world.emit(saw.Heard(side, sound, noise.near))


def look_out(world: World, fields: Mapping[int, Mask]) -> None:
    """Stir whoever, on a side with unaware guards, is attacked or sees an enemy, a body or a flare."""
    attacked = {event.target for event in world.events if isinstance(event, saw.FireEvent)}
    attacked.update(event.unit for event in world.events if isinstance(event, saw.Burned))
    flares = [glow(world.field, e.tile, e.radius) for e in world.events if isinstance(e, saw.FlareLit)]
    for side in SIDES:
        squad = world.squad(side)
        if not any(unit.active and unit.statuses.patrol for unit in squad):
            continue
        enemies = mask_of(
            enemy.tile for enemy in world.squad(other(side)) if enemy.active and not enemy.profile.neutral
        )
        bodies = mask_of(unit.tile for unit in squad if not unit.active)
        for unit in (
            unit for unit in squad if unit.active and not (unit.profile.neutral or unit.has(ALERTED))
        ):
            if unit.id in attacked:
                _stir(world, unit, "attacked")
            elif fields[unit.id] & enemies:
                _stir(world, unit, "enemy")
            elif fields[unit.id] & bodies:
                _stir(world, unit, "body")
            elif any(flare & sightlines(world.rules, world.grid, unit) for flare in flares):
                _stir(world, unit, "flare")


def _stir(world: World, unit: Unit, cause: saw.AlertCause) -> None:
    if not world.score.result and not esper.has_component(unit.id, Stirred):
        world.attach(unit.id, Stirred(cause))
