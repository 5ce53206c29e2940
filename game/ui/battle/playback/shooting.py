"""The shot: the roll lands on the strip, and the board shows what it meant."""

from pygame import Vector2

from game.protocol import events as saw
from game.rules.unit import Unit
from game.text import noun, tr, translatable
from game.ui.battle.geometry.leaning import line_of_fire
from game.ui.battle.playback import abilities
from game.ui.battle.playback.director import Delay, Director, Script
from game.ui.battle.playback.gunfire import discharge, send_round
from game.ui.battle.playback.stage import Lob, Quake, Roll
from game.ui.battle.playback.wounds import spill
from game.ui.phrases import outcome_name
from game.ui.shared.roll_details import deciding_roll, stopper

_FLIGHT = 0.08
_TELLING_FLIGHT = 0.26
"""A round that will maim or kill flies slowly enough for the camera to go with it."""
_DAMAGE = {
    "minor": translatable("-{amount}"),
    "major": translatable("-{amount} major"),
    "death": translatable("-{amount} critical"),
}


def attacked(director: Director, attack: saw.Attacked) -> Script:
    stage = director.stage
    attacker, target = stage.unit(attack.attacker), stage.unit(attack.target)
    if target is None:
        return
    opening = stage.roll is None or (attack.pellet == 0 and (attack.fired == 0 or attack.reaction))
    if attacker and attack.blast is None:
        stage.light(attacker)
        stage.face(attacker, stage.place(target))
        if opening:
            yield from _take_aim(director, attacker, target, attack.reaction)
    elif opening:
        yield from director.frame(stage.place(target))
    yield from _roll(director, attack, opening)
    if attack.blast is not None:
        yield from _fly(director, attack, target, stage.center(attack.blast))
    elif attacker:
        yield from _deliver(director, attack, attacker, target)
    if attack.outcome in ("miss", "cover", "armor"):
        yield from _stopped(director, attack, target)


def _take_aim(director: Director, attacker: Unit, target: Unit, reaction: bool) -> Script:
    stage = director.stage
    actor = stage.actor(attacker)
    actor.pose, (actor.place, _) = "aim", line_of_fire(stage.view, attacker, target)
    if reaction and not stage.roll:
        director.say(attacker, tr("Reaction!"), "good")
        director.play("overwatch", stage.place(attacker))
    followed_up = stage.roll and reaction and stage.roll.attack.attacker == attacker.id
    yield from director.frame(
        *(stage.place(unit) for unit in ((target,) if followed_up else (attacker, target)))
    )
    yield director.act(attacker, "aim", 0.1)


def _roll(director: Director, attack: saw.Attacked, opening: bool) -> Script:
    stage, last = director.stage, director.stage.roll
    earlier: tuple[int, ...] = ()
    if last and not opening:
        earlier = (*last.earlier, deciding_roll(last.attack))
    stage.roll = roll = Roll(attack, earlier)

    def tick(progress: float) -> None:
        roll.progress = progress

    if opening:
        director.play("roll")
    first = 0.16 if attack.blast is not None or attack.reaction else 0.36
    yield Delay(first if opening else 0.04 if attack.pellet or attack.blast is not None else 0.11, tick)


def _deliver(director: Director, attack: saw.Attacked, attacker: Unit, target: Unit) -> Script:
    stage, muzzle = director.stage, director.spot_on(attacker, None)
    actor = stage.actor(attacker)
    melee = stage.view.rules.weapons[attack.weapon].melee
    if melee:
        stage.face(target, stage.center(attacker.tile))
        if _tells(director, target):
            yield from director.close_on(stage.center(target.tile), _FLIGHT)
    if strike := abilities.strike(director, attack, target):
        yield from strike
        if melee:
            return
    if melee:
        director.play(attack.weapon, muzzle, fallback="machete")
        home, swing = stage.center(attacker.tile), director.act(attacker, "strike", 0.17)

        def lunge(progress: float) -> None:
            actor.pose, actor.progress = "strike", progress
            actor.place = home.lerp(stage.place(target), 0.35 * progress)

        yield swing._replace(tick=lunge)
        director.burst("slash", director.spot_on(target, attack.part), 0.2, flipped=actor.facing_left)
        actor.place = None
        return
    if attack.pellet == 0:
        discharge(director, attacker, attack.weapon, muzzle)
    actor.pose, actor.progress = "fire", 0
    yield from _fly(director, attack, target, muzzle)
    actor.pose = "aim"


def _fly(director: Director, attack: saw.Attacked, target: Unit, start: Vector2) -> Script:
    end = _impact(director, attack, target)
    if attack.outcome == "miss":
        end = _wide(director, start, end)
        director.burst("puff", end, 0.4)
    if _tells(director, target):
        send_round(director, attack.weapon, start, end, 2.5 * _TELLING_FLIGHT)
        yield from director.close_on(director.stage.center(target.tile), _TELLING_FLIGHT)
        return
    lag = send_round(director, attack.weapon, start, end, 2.5 * _FLIGHT)
    yield Delay(_FLIGHT / 2 if attack.pellet else _FLIGHT + lag)


def _tells(director: Director, target: Unit) -> bool:
    return any(moment.after.id == target.id for moment in director.stage.coming)


def _impact(director: Director, attack: saw.Attacked, target: Unit) -> Vector2:
    if attack.outcome == "cover" and attack.cover is not None:
        return director.stage.center(attack.cover)
    return director.spot_on(target, attack.part)


def _wide(director: Director, start: Vector2, target: Vector2) -> Vector2:
    """Return where a miss comes down: past the target, and clearly to one side."""
    heading = (target - start).normalize() if target != start else Vector2(1, 0)
    aside = heading.rotate(90) * director.luck.choice((-1, 1)) * director.luck.uniform(0.7, 1.2)
    return target + aside + heading * director.luck.uniform(1, 2.5)


def _stopped(director: Director, attack: saw.Attacked, target: Unit) -> Script:
    place = _impact(director, attack, target)
    if attack.outcome == "miss":
        if attack.pellet == 0:
            director.play("miss", place)
            director.say(target, outcome_name("miss"), "dim", tally=True)
    else:
        director.burst("spark" if attack.outcome == "armor" else "puff", place)
        director.play(f"hit_{attack.outcome}", place)
        director.say(target, noun(stopper(attack)), "good", tally=True)
    director.gesture(target, "flinch" if attack.outcome == "armor" else "duck")
    if not director.hurried:
        director.voices.hear(director.stage, attack)
    yield Delay(0.04 if director.stage.view.rules.weapons[attack.weapon].pellets > 1 else 0.12)


def hit(director: Director, event: saw.Hit) -> Script:
    """A hit that ruins nothing and fells nobody."""
    target = director.stage.unit(event.target) or director.stage.cast[event.target]
    spill(director, target, event, director.spot_on(target, event.part))
    director.say(target, tr(_DAMAGE[event.band], amount=event.amount), "grave")
    if event.band != "minor":
        director.show(Quake(0.18, 1.5))
    director.gesture(target, "flinch")
    yield Delay(0.16 if event.band == "minor" else 0.26)


def suppressing(director: Director, event: saw.Suppressing) -> Script:
    stage = director.stage
    attacker, target = stage.unit(event.attacker), stage.unit(event.target)
    if attacker is None or target is None:
        return
    stage.light(attacker)
    stage.face(attacker, stage.place(target))
    yield from _take_aim(director, attacker, target, reaction=False)
    for _ in range(stage.view.rules.weapons[event.weapon].rounds):
        muzzle = director.spot_on(attacker, None)
        end = _wide(director, muzzle, stage.place(target)).lerp(stage.place(target), 0.5)
        discharge(director, attacker, event.weapon, muzzle)
        director.burst("puff", end)
        director.gesture(target, "duck")
        send_round(director, event.weapon, muzzle, end, 2 * _FLIGHT)
        yield director.act(attacker, "fire", 0.08)


def thrown(director: Director, event: saw.Thrown) -> Script:
    stage = director.stage
    if thrower := stage.unit(event.unit):
        start, end = stage.place(thrower), stage.center(event.at)
        stage.face(thrower, end)
        yield from director.frame(start, end)
        yield director.act(thrower, "throw", 0.25)
        director.play("throw", start)
        director.show(Lob(0.48, start, end))
        yield Delay(0.48)


def exploded(director: Director, event: saw.Exploded) -> Script:
    place = director.stage.center(event.tile)
    yield from director.frame(place)
    director.play("blast", place)
    director.burst("blast", place, 0.7)
    director.show(Quake(0.45, 5, flash=True))
    director.stage.stain("scorch", place)
    yield Delay(0.35)
