"""Plays the cues that an art folder's looks.toml is written in. Nothing that they do lasts."""

from collections.abc import Sequence
from math import ceil, pi, sin
from typing import NamedTuple

from pygame import Vector2

from game.rules.unit import Unit
from game.ui.art.formats import Cue
from game.ui.battle.playback.director import FOOTING, Delay, Director, Script
from game.ui.battle.playback.flourishes import TUMBLES_A_SECOND, Beam, Flash, Flight, Ring
from game.ui.battle.playback.stage import Quake, Stage, Tracer

_WHITE = "fffaf0"
_FRAME_SECONDS = 0.065
_LINGER_SECONDS = 0.4
_SETTLE = Cue(seconds=0.1)
_ELBOW_ROOM = 0.55
_LONGEST_REACH = 1.2
_AGROUND = 0.01
_TRAIL_PUFFS = 9
_GOUTS_A_SECOND = 50
_JET_SPREAD = 0.4
_DEBRIS_PIECES = 12
_DEBRIS_FAN = 40
"""Degrees to either side."""


class Scene(NamedTuple):
    """Who performs, and at what."""

    unit: Unit
    there: Vector2
    target: Unit | None = None
    radius: float = 1


def perform(director: Director, cues: Sequence[Cue], scene: Scene, *, stay: bool = False) -> Script:
    """Play cues in order. Unless it may *stay* as they leave it, the unit then settles back on its tile."""
    if director.hurried or not cues:
        return
    stage = director.stage
    actor, moves = stage.actor(scene.unit), any(cue.reach or cue.lift or cue.hop for cue in cues)
    for cue in cues:
        _set_off(director, cue, scene)
        if cue.seconds:
            yield _motion(director, cue, scene, moves)
    if not stay:
        if moves:
            if actor.lift > _AGROUND or stage.place(scene.unit) != stage.center(scene.unit.tile):
                yield _motion(director, _SETTLE, scene, moves)
            actor.place, actor.lift = None, 0
        actor.pose = None
    if scene.target and any(cue.target_pose for cue in cues):
        stage.actor(scene.target).pose = None


def burst(director: Director, kind: str, place: Vector2, color: str = "", *, flipped: bool = False) -> Flight:
    seconds = _FRAME_SECONDS * len(director.art.effect(kind))
    effect = Flight(seconds, kind, place, place, color=color, flipped=flipped)
    director.show(effect)
    return effect


def beside(stage: Stage, unit: Unit, other: Unit) -> Vector2:
    """Return where a unit stands to lay hands on another. Dolls are side on, so it is level."""
    if other.id == unit.id:
        return stage.center(unit.tile)
    return stage.center(other.tile) + Vector2(
        _ELBOW_ROOM if stage.actor(unit).facing_left else -_ELBOW_ROOM, 0
    )


def _motion(director: Director, cue: Cue, scene: Scene, moves: bool) -> Delay:
    stage = director.stage
    actor, home = stage.actor(scene.unit), stage.center(scene.unit.tile)
    start, height, facing_left = stage.place(scene.unit), actor.lift, actor.facing_left
    goal = beside(stage, scene.unit, scene.target) if scene.target else scene.there
    end = home + cue.reach * (home.move_towards(goal, _LONGEST_REACH) - home)

    def tick(progress: float) -> None:
        if cue.target_pose and scene.target:
            other = stage.actor(scene.target)
            other.pose, other.progress = cue.target_pose, progress
        if cue.pose:
            actor.pose, actor.progress = cue.pose, progress
        if moves:
            actor.place = start.lerp(end, progress)
            actor.lift = height + (cue.lift - height) * progress + cue.hop * sin(pi * progress)
        actor.facing_left = facing_left != int(2 * cue.spins * progress) % 2

    return Delay(cue.seconds, tick)


def _set_off(director: Director, cue: Cue, scene: Scene) -> None:
    here, there, muzzle = director.stage.place(scene.unit), scene.there, director.spot_on(scene.unit, None)
    place = {"self": here, "feet": here + FOOTING, "muzzle": muzzle, "target": there}[cue.at]
    color, seconds = cue.color or _WHITE, cue.seconds or _LINGER_SECONDS
    if cue.sound:
        director.play(cue.sound, place)
    if cue.burst:
        burst(director, cue.burst, place, cue.color, flipped=director.stage.actor(scene.unit).facing_left)
    if cue.ring:
        director.show(Ring(_LINGER_SECONDS, place, scene.radius, color))
    if cue.beam:
        director.show(Beam(seconds, muzzle, there, color))
    if cue.projectile:
        _launch(director, Flight(seconds, cue.projectile, muzzle, there, cue.arc), cue.trail)
    if cue.jet:
        spray(director, cue.jet, muzzle, there, seconds, cue.arc)
    if cue.debris:
        scatter(director, cue.debris, place, there - here if cue.at == "target" else here - there)
    for number in range(cue.volley):
        _fire(director, scene, muzzle, after=seconds * number / cue.volley)
    if cue.shake:
        director.show(Quake(_LINGER_SECONDS, cue.shake))
    if cue.flash:
        director.show(Flash(_LINGER_SECONDS, color))


def _launch(director: Director, flight: Flight, trail: str) -> None:
    for number in range(_TRAIL_PUFFS if trail else 0):
        share = number / _TRAIL_PUFFS
        burst(director, trail, flight.place(share)).age = -(share + 1 / _TRAIL_PUFFS) * flight.seconds
    director.show(flight)


def spray(
    director: Director, kind: str, start: Vector2, end: Vector2, seconds: float, arc: float = 0
) -> None:
    """Pour an effect toward a place for some seconds. Each gout plays once through on its way."""
    flight = len(director.art.effect(kind)) / TUMBLES_A_SECOND
    for number in range(ceil(seconds * _GOUTS_A_SECOND)):
        aside = Vector2(director.luck.uniform(0, _JET_SPREAD), 0).rotate(director.luck.uniform(0, 360))
        gout = Flight(flight, kind, start, end + aside, arc)
        gout.age = -number / _GOUTS_A_SECOND
        director.show(gout)


def scatter(director: Director, kind: str, place: Vector2, way: Vector2) -> None:
    luck, heading = director.luck, way.normalize() if way else Vector2(0, 1)
    for _ in range(_DEBRIS_PIECES):
        start = place + Vector2(luck.uniform(-0.3, 0.3), luck.uniform(-0.3, 0.3))
        end = start + heading.rotate(luck.uniform(-_DEBRIS_FAN, _DEBRIS_FAN)) * luck.uniform(0.8, 2.8)
        director.show(Flight(luck.uniform(0.3, 0.55), kind, start, end, arc=luck.uniform(0.1, 0.6)))


def _fire(director: Director, scene: Scene, muzzle: Vector2, after: float) -> None:
    end = scene.there + Vector2(director.luck.uniform(0, 0.35), 0).rotate(director.luck.uniform(0, 360))
    flipped = director.stage.actor(scene.unit).facing_left
    tracer = Tracer(0.15, muzzle, end)
    director.show(tracer)
    for effect in (tracer, burst(director, "muzzle", muzzle, flipped=flipped), burst(director, "spark", end)):
        effect.age = -after
