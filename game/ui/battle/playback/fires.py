"""Attacks on objects, bursting fuel, and fires that catch, burn and die down."""

from pygame import Vector2

from game.protocol import events as saw
from game.text import tr
from game.ui.battle.playback.director import Delay, Director, Script
from game.ui.battle.playback.flourishes import Flight
from game.ui.battle.playback.gunfire import discharge, send_round
from game.ui.battle.playback.stage import Quake

_SCRAPS = 14
_FUSE_SECONDS = 0.55


def shot_at(director: Director, event: saw.ShotAt) -> Script:
    stage = director.stage
    if (unit := stage.unit(event.unit)) is None:
        return
    place, luck = stage.center(event.at), director.luck
    melee = stage.view.rules.weapons[event.weapon].melee
    stage.light(unit)
    stage.face(unit, place)
    yield from director.frame(stage.place(unit), place)
    yield director.act(unit, "aim", 0.18)
    for _ in range(event.rounds):
        muzzle, end = (
            director.spot_on(unit, None),
            place + Vector2(luck.uniform(0, 0.2), 0).rotate(luck.uniform(0, 360)),
        )
        director.burst("spark", end)
        if melee:
            director.play(event.weapon, muzzle, fallback="machete")
        else:
            discharge(director, unit, event.weapon, muzzle)
            send_round(director, event.weapon, muzzle, end, 0.18)
        yield director.act(unit, "strike" if melee else "fire", 0.2 if melee else 0.12)
    director.play("hit_cover", place)
    stage.actor(unit).pose = None


def charge_set(director: Director, event: saw.Thrown) -> Script:
    stage, wall = director.stage, director.stage.center(event.at)
    if unit := stage.unit(event.unit):
        stage.face(unit, wall)
        yield from director.frame(wall)
        yield director.act(unit, "kneel", 0.35)
        director.play("satchel", wall)
        director.burst("fuse", wall.lerp(stage.place(unit), 0.35), _FUSE_SECONDS)
        yield director.act(unit, "hunker", _FUSE_SECONDS)
        stage.actor(unit).pose = None


def fuel_burst(director: Director, event: saw.Exploded) -> Script:
    place, luck = director.stage.center(event.tile), director.luck
    director.stage.roll = None
    yield from director.frame(place)
    director.play("fuel_burst", place)
    director.burst("fireball", place, 1.0)
    director.show(Quake(0.55, 6, flash=True))
    for _ in range(_SCRAPS):
        end = place + Vector2(luck.uniform(1, event.radius + 1), 0).rotate(luck.uniform(0, 360))
        director.show(Flight(luck.uniform(0.4, 0.8), "chunk", place, end, arc=luck.uniform(0.4, 1.4)))
    director.stage.stain("scorch", place)
    yield Delay(0.3)


def ignited(director: Director, event: saw.Ignited) -> Script:
    """The camera stays, unless the fire is spreading where the viewer can see it."""
    stage = director.stage
    seen = [stage.center(tile) for tile in event.tiles if stage.view.visible >> tile & 1]
    if seen and event.spread:
        yield from director.frame(seen[0])
    director.play("ignite", stage.center(event.tiles[0]))
    for tile in event.tiles:
        director.burst("spark", stage.center(tile), 0.45)
    yield Delay(0.45 if seen and event.spread else 0.1)


def burned(director: Director, event: saw.Burned) -> Script:
    stage = director.stage
    if unit := stage.unit(event.unit):
        place = stage.place(unit)
        yield from director.frame(place)
        director.say(unit, tr("-{amount} burn", amount=event.amount), "grave")
        director.play("burn", place)
        director.burst("embers", place - Vector2(0, 0.2), 0.6)
        yield director.act(unit, "flinch", 0.3) if unit.active else Delay(0.2)
        stage.actor(unit).pose = None


def burned_out(director: Director, event: saw.BurnedOut) -> Script:
    for tile in event.tiles:
        director.stage.stain("ash", director.stage.center(tile))
    yield from ()
