"""A maiming, a severing, a fall and a kill: cut to the victim, hold the frame, and let the body give way."""

from math import pi, sin
from typing import NamedTuple

from pygame import Vector2

from game.protocol import events as saw
from game.rules.condition import is_flesh
from game.text import tr
from game.ui.battle.playback import wounds
from game.ui.battle.playback.cues import burst
from game.ui.battle.playback.director import FOOTING, Delay, Director, Script
from game.ui.battle.playback.flourishes import DROPPED, LimbFlight, Starburst, WeaponFlight
from game.ui.battle.playback.stage import Banner, CloseUp, Floater, Gesture, Quake
from game.ui.battle.wording.moments import Kind, Moment
from game.ui.looks import clutching, look_of

_CLOSE_UP_LINGERS = 0.9
_MID_BURST_SECONDS = 0.8
"""The close-up stays while the rest of a burst comes in, so that need not wait for it to be read."""
_WEAPON_SECONDS = 0.75
_RECOIL_SECONDS = 0.22
_FALL_SECONDS = 0.5
_STARTLES_WITHIN = 3.5


class _Beat(NamedTuple):
    rows: float
    """Of tiles, in the close shot."""
    hold: float
    seconds: float
    shake: float


_BEATS: dict[Kind, _Beat] = {
    "maimed": _Beat(rows=8, hold=0.12, seconds=1.4, shake=2),
    "severed": _Beat(rows=6, hold=0.22, seconds=1.65, shake=5),
    "downed": _Beat(rows=6, hold=0.15, seconds=1.5, shake=3),
    "killed": _Beat(rows=6, hold=0.28, seconds=1.45, shake=4),
}
_BRIEF = _Beat(rows=18, hold=0.08, seconds=0.6, shake=2)
"""For a part that was already lost to its owner, or whose failing is about to have a beat of its own."""
_QUIET = _Beat(rows=8, hold=0, seconds=1.4, shake=0)
"""Bleeding strikes no blow."""


def play(director: Director, moment: Moment) -> Script:
    stage, unit, blow = director.stage, moment.before, moment.blow
    actor, place, beat = stage.actor(unit), stage.center(unit.tile), _beat_of(director, moment)
    attacker = stage.unit(blow.attacker) if isinstance(blow, saw.Hit) else None
    if attacker is None:
        stage.roll = None
    elif unit.active:
        stage.face(unit, stage.center(attacker.tile))
    way = Vector2(1 if stage.faces_left(unit) else -1, 0)
    actor.place, actor.lift = None, 0
    yield from director.close_on(place)
    director.cut_in(beat.rows)
    stage.clear(Banner, CloseUp, Floater, Gesture)
    director.show(CloseUp(beat.seconds + _CLOSE_UP_LINGERS, moment, on_left=way.x < 0))
    spot = director.spot_on(unit, moment.part) if moment.part else place
    _strike(director, moment, spot)
    if beat.hold:
        director.show(Starburst(0.16, spot, beat.shake / 3 + 0.8))
        actor.struck, actor.pose, actor.progress = True, "flinch" if unit.active else None, 0
        yield Delay(beat.hold, still=True)
        actor.struck = False
        director.show(Quake(0.3, beat.shake))
    stage.land(moment)
    _fling(director, moment, spot, way)
    if moment.kind in ("downed", "killed"):
        wounds.fall(director, moment.after)
    _startle(director, moment)
    more = moment.kind == "maimed" and any(
        isinstance(e, saw.Attacked) and e.target == unit.id and e.fired + e.pellet for e in director.upcoming
    )
    yield from _give_way(
        director, moment, way, min(beat.seconds, _MID_BURST_SECONDS) if more else beat.seconds
    )
    actor.place = actor.pose = None


def _beat_of(director: Director, moment: Moment) -> _Beat:
    if isinstance(moment.blow, saw.Bled | saw.Fell):
        return _QUIET
    if moment.kind == "maimed" and moment.part:
        kind = director.stage.view.rules.bodies[moment.after.profile.body].kind(moment.part)
        if kind.wrecks or kind.bursts or moment.before.body.part(moment.part).state != "sound":
            return _BRIEF
    return _BEATS[moment.kind]


def _strike(director: Director, moment: Moment, spot: Vector2) -> None:
    match blow := moment.blow:
        case saw.Hit():
            wounds.spill(director, moment.before, blow, spot)
        case saw.Tumbled() | saw.Fumbled():
            director.play(wounds.sound_of(director, blow.unit, "bone"), spot)
            director.burst("puff", director.stage.place(moment.before) + FOOTING)
        case saw.Burned():
            director.play("burn", spot)
            director.burst("embers", spot, 0.8)


def _fling(director: Director, moment: Moment, spot: Vector2, way: Vector2) -> None:
    """Send the weapon and a severed part through the air."""
    stage, unit = director.stage, moment.before
    place = stage.center(unit.tile)
    if moment.part and moment.worsened == "severed":
        plan, end = stage.view.rules.bodies[unit.profile.body], place + FOOTING + 1.2 * way
        if is_flesh(stage.view.rules, unit, moment.part) or not plan.bleeds:
            stage.stain("blood_drop" if plan.bleeds else "oil_drop", end)
        if director.art.gore or not is_flesh(stage.view.rules, unit, moment.part):
            look = look_of(stage.view.rules, unit)
            director.show(LimbFlight(0.8, moment.part, spot, end, arc=0.9, look=look))
            burst(director, "puff", end).age = -0.7
    if weapon := moment.dropped:
        # It may land out of sight, and then flies off the way that the blow was going.
        end = stage.center(moment.drop.tile) + DROPPED if moment.drop else place + 2 * way
        flight = WeaponFlight(_WEAPON_SECONDS, weapon, place, end, arc=1.5, swerve=-0.9 * way.x)
        if not director.hurried:
            stage.send_flying(moment.drop, flight)
        burst(director, "puff", end).age = -_WEAPON_SECONDS
    for sequel in moment.sequels:
        if isinstance(sequel, saw.WeaponChanged) and sequel.change == "damaged" and not moment.dropped:
            director.say(unit, tr("Weapon damaged"), "grave")


def _startle(director: Director, moment: Moment) -> None:
    stage, victim = director.stage, moment.after
    for unit in stage.units if moment.kind != "maimed" else ():
        far = stage.place(unit).distance_to(stage.center(victim.tile))
        if unit.side == victim.side and unit.id != victim.id and far < _STARTLES_WITHIN:
            director.gesture(unit, "duck", 0.7)
    if not director.hurried:
        director.voices.witness(stage, moment, after=_WEAPON_SECONDS if moment.dropped else _RECOIL_SECONDS)


def _give_way(director: Director, moment: Moment, way: Vector2, seconds: float) -> Script:
    stage, unit = director.stage, moment.after
    actor, home = stage.actor(unit), stage.center(unit.tile)
    upright = stage.view.rules.bodies[unit.profile.body].dexterous

    def thrown(pose: str, seconds: float, tiles: float) -> Delay:
        def tick(progress: float) -> None:
            actor.pose, actor.progress = pose, progress
            actor.place = home + way * tiles * sin(pi * progress**0.6)

        return Delay(seconds, tick)

    if not moment.before.active:
        yield Delay(seconds)
    elif moment.kind == "downed" and upright:
        yield thrown("collapse", _FALL_SECONDS, 0.15)
        yield thrown("crawl", seconds - _FALL_SECONDS, -0.2)
    elif not unit.active:
        yield thrown("fall", _FALL_SECONDS, 0.3)
        actor.pose = None
        yield Delay(seconds - _FALL_SECONDS)
    else:
        yield thrown("flinch", _RECOIL_SECONDS, 0.3 if moment.kind == "severed" else 0.15)
        pose = clutching(stage.view.rules, unit, moment.part) or "reel"
        if moment.kind == "severed":
            yield director.act(unit, "reel", _FALL_SECONDS)
            seconds -= _FALL_SECONDS
        yield director.act(unit, pose, seconds - _RECOIL_SECONDS)
