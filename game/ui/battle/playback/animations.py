"""A short script for each kind of event."""

from collections.abc import Callable, Sequence
from math import pi, sin
from typing import Any

from game.protocol import events as saw
from game.protocol.forfeits import lapse_text
from game.protocol.sides import side_name
from game.rules.condition import parts_of_kind
from game.text import noun, tr, tr_count
from game.ui.battle.playback import abilities, beats, fires, heights, night, shooting, story, wounds
from game.ui.battle.playback.director import FOOTING, Delay, Director, Script
from game.ui.battle.playback.stage import BANNER_SECONDS, Banner
from game.ui.battle.wording.moments import Moment
from game.ui.battle.wording.scenario import goal_news
from game.ui.battle.wording.tones import Tone, side_tone
from game.ui.phrases import ending_text, signed

LEADS = (saw.Stepped, saw.Attacked, saw.Suppressing, saw.Thrown, saw.Exploded, saw.ShotAt, saw.AbilityUsed)
"""Events that play on the view before them. The rest show best on the view after."""

_STEP_SECONDS = 0.11
_PACES = {"walk": 1, "limp": 1.6, "crawl": 2.6}
"""How much longer than a walk each gait takes."""
_ASIDE_SECONDS = 0.08
"""For news that floats up while play goes on."""
_STEPS_PER_CYCLE = 2


def animate(director: Director, event: saw.Event, moments: Sequence[Moment]) -> Script:
    """*moments* are those of the event's frame."""
    if moment := next((each for each in moments if each.blow is event), None):
        return abilities.accompanied(director, event, beats.play(director, moment))
    if any(event in each.sequels for each in moments):
        return iter(())
    if not (director.hurried or isinstance(event, saw.Attacked)):  # That would give the roll away.
        director.voices.hear(director.stage, event)
    script = _SCRIPTS.get(type(event))
    return abilities.accompanied(director, event, script(director, event) if script else iter(()))


def _stepped(director: Director, step: saw.Stepped) -> Script:
    stage = director.stage
    unit = stage.unit(step.unit)
    if unit is None or step.dragged:
        return
    actor, start, end = stage.actor(unit), stage.center(step.origin), stage.center(step.to)
    sets_off = stage.light(unit)
    actor.place, stage.roll = start, None
    stage.face(unit, end)
    if sets_off:
        yield from director.frame(start)
    if not director.hurried:
        director.camera.follow(end)
    afoot = not stage.view.rules.bodies[unit.profile.body].flies
    if afoot and step.way != "walk":
        yield from heights.change_level(director, unit, step)
        return
    director.play("vault" if afoot and step.vault else f"step_{unit.profile.body}", end, fallback="step")
    if unit.bleeding.rates:
        stage.stain("blood_drop", start + FOOTING, scatter=0.2)
    phase = actor.progress if actor.pose == "walk" else 0

    def tick(progress: float) -> None:
        actor.place = start.lerp(end, progress)
        actor.lift = 0.5 * sin(pi * progress) * step.vault
        actor.pose, actor.progress = "walk", (phase + progress / _STEPS_PER_CYCLE) % 1

    legs = [leg.state == "sound" for leg in parts_of_kind(stage.view.rules, unit, "leg")]
    gait = "walk" if all(legs) and not step.vault else "limp" if any(legs) or step.vault else "crawl"
    yield Delay(_STEP_SECONDS * start.distance_to(end) * _PACES[gait], tick)


def _turn_started(director: Director, event: saw.TurnStarted) -> Script:
    stage = director.stage
    stage.rest()
    stage.roll = stage.spotlight = None
    director.camera.come_back()
    viewer = stage.view.side
    text = (
        tr("{side} to act", side=side_name(event.side, stage.view))
        if viewer != event.side
        else tr("Your turn")
    )
    director.show(Banner(BANNER_SECONDS, text, side_tone(event.side)))
    director.play("turn")
    yield Delay(0.35)


def _announce(director: Director, text: str, tone: Tone) -> Script:
    director.show(Banner(1.5 * BANNER_SECONDS, text, tone))
    yield Delay(BANNER_SECONDS)


def _scored(director: Director, event: saw.Scored) -> Script:
    side = side_name(event.side, director.stage.view)
    text = tr_count("{side}: {count} point", "{side}: {count} points", event.points, side=side)
    return _announce(director, text, side_tone(event.side))


def _battle_ended(director: Director, event: saw.BattleEnded) -> Script:
    viewer, winner = director.stage.view.side, event.result.winner
    director.stage.rest()
    director.stage.roll = None
    director.play("victory" if viewer in (None, winner) else "defeat")
    yield from _announce(director, ending_text(event.result, director.stage.view), side_tone(winner))
    yield Delay(0.6)


def _spotted(director: Director, event: saw.Spotted) -> Script:
    view = director.stage.view
    if view.side == view.clock.side and (enemy := view.unit(event.enemy)):
        director.stage.spotted = enemy.id
        director.say(enemy, tr("Spotted"), side_tone(enemy.side))
        director.play("spotted", director.stage.place(enemy))
    yield from ()


def _note(director: Director, unit_id: int, text: str, tone: Tone, sound: str = "", pose: str = "") -> Script:
    """Float a few words over a unit, perhaps with a sound and a gesture."""
    if unit := director.stage.unit(unit_id):
        place = director.stage.place(unit)
        yield from director.frame(place)
        director.say(unit, text, tone)
        if sound:
            director.play(sound, place)
        if pose:
            director.gesture(unit, pose, 0.5)
        yield Delay(0.25)


def _aside(director: Director, unit_id: int, text: str, tone: Tone, pose: str) -> Script:
    """Like a note, for what befalls several at once."""
    if unit := director.stage.unit(unit_id):
        yield from director.frame(director.stage.place(unit))
        director.say(unit, text, tone)
        director.gesture(unit, pose, 0.5)
        yield Delay(_ASIDE_SECONDS)


def _halted(director: Director, event: saw.Halted) -> Script:
    words = {
        "spotted": tr("Contact!"),
        "blocked": tr("Blocked"),
        "wounded": tr("Stopped"),
        "stumbled": tr("Stumbles"),
    }
    director.stage.rest()
    yield from _note(director, event.unit, words[event.cause], "plain")


def _checked(director: Director, check: saw.Checked) -> Script:
    words = {("Body", False): tr("Knocked down"), ("Save", False): tr("Dazed"), ("Dive", True): tr("Dives")}
    if text := words.get((check.name, check.passed)):
        yield from _aside(director, check.unit, text, "good" if check.passed else "grave", "hunker")


def _bled(director: Director, event: saw.Bled) -> Script:
    director.stage.stain("blood_drop", director.stage.place(director.stage.cast[event.unit]) + FOOTING, 0.3)
    yield from _note(director, event.unit, tr("-{amount} bleeding", amount=event.amount), "grave", "bleed")


def _weapon_changed(director: Director, event: saw.WeaponChanged) -> Script:
    name = noun(director.stage.view.rules.weapons[event.weapon].name)
    words = {
        "dropped": tr("{weapon} dropped", weapon=name),
        "damaged": tr("{weapon} damaged", weapon=name),
        "reloaded": tr("Reloaded"),
    }
    if director.stage.cast[event.unit].active:
        tone: Tone = "grave" if event.change in ("dropped", "damaged") else "plain"
        sound = "reload" if event.change == "reloaded" else "swap"
        yield from _note(director, event.unit, words.get(event.change, name), tone, sound)


def _stance_taken(director: Director, event: saw.StanceTaken) -> Script:
    stage = director.stage
    words = {
        "overwatch": tr("Overwatch"),
        "hunkered": tr("Hunkered"),
        "takes_hit": tr("Takes the hit"),
        "dodges": tr("Dodges"),
    }
    if (unit := stage.unit(event.unit)) and unit.watch:
        stage.face(unit, stage.center(unit.watch.toward))
    if text := words.get(event.stance):
        yield from _note(
            director, event.unit, text, "plain", "overwatch" if event.stance == "overwatch" else "swap"
        )


def _aided(director: Director, event: saw.Treated | saw.Stabilized) -> Script:
    stage = director.stage
    if helper := stage.unit(event.by):
        stage.face(helper, stage.place(stage.cast[event.unit]))
        yield from director.frame(stage.place(helper))
        director.play("bandage", stage.place(helper))
        yield director.act(helper, "kneel", 0.45)
        stage.actor(helper).pose = None
    text = (
        tr("Stable")
        if isinstance(event, saw.Stabilized)
        else tr("+{amount} HP", amount=event.restored)
        if event.restored
        else tr("Bandaged")
    )
    yield from _note(director, event.unit, text, "good")


def _thrown(director: Director, event: saw.Thrown) -> Script:
    is_charge = director.stage.view.rules.items[event.item].use == "charge"
    return (fires.charge_set if is_charge else shooting.thrown)(director, event)


def _door_moved(director: Director, event: saw.DoorMoved) -> Script:
    director.camera.cut_out()
    director.play("door", director.stage.center(event.tile))
    yield Delay(0.15)


def _cover_broken(director: Director, event: saw.CoverBroken) -> Script:
    place = director.stage.center(event.tile)
    director.play("cover_breaks", place)
    director.burst("puff", place, 0.5)
    director.stage.stain("rubble", place)
    yield Delay(0.04)


def _smoke_spread(director: Director, event: saw.SmokeSpread) -> Script:
    director.play("smoke", director.stage.center(event.tile))
    yield Delay(0.3)


_SCRIPTS: dict[type, Callable[[Director, Any], Script]] = {
    saw.Attacked: shooting.attacked,
    saw.Hit: shooting.hit,
    saw.Suppressing: shooting.suppressing,
    saw.Thrown: _thrown,
    saw.Exploded: lambda d, e: (fires.fuel_burst if e.fuel else shooting.exploded)(d, e),
    saw.ShotAt: fires.shot_at,
    saw.Ignited: fires.ignited,
    saw.Burned: fires.burned,
    saw.BurnedOut: fires.burned_out,
    saw.AbilityUsed: abilities.used,
    saw.StatusGained: abilities.status_gained,
    saw.Healed: abilities.healed,
    **night.SCRIPTS,
    saw.Stepped: _stepped,
    saw.TurnStarted: _turn_started,
    saw.BattleEnded: _battle_ended,
    saw.Spotted: _spotted,
    saw.Halted: _halted,
    saw.Checked: _checked,
    saw.Bled: _bled,
    saw.PartFailed: wounds.part_failed,
    saw.WeaponChanged: _weapon_changed,
    saw.StanceTaken: _stance_taken,
    saw.Treated: _aided,
    saw.Stabilized: _aided,
    saw.DoorMoved: _door_moved,
    saw.CoverBroken: _cover_broken,
    saw.SmokeSpread: _smoke_spread,
    saw.Scored: _scored,
    saw.Entered: story.entered,
    saw.Said: story.said,
    saw.Freed: lambda d, e: _note(d, e.unit, tr("Freed"), "good", "swap"),
    saw.Escaped: lambda d, e: _note(d, e.unit, tr("Got away"), "grave", "swap"),
    saw.Taken: lambda d, e: _note(d, e.unit, tr("Prisoner"), "good", "swap"),
    saw.GoalChanged: lambda d, e: _announce(d, *goal_news(e)),
    saw.Forfeited: lambda d, e: _announce(d, lapse_text(e.side, e.lapse), "plain"),
    saw.Scouted: lambda d, _: _announce(d, tr("Scouts report the enemy's position"), "plain"),
    saw.Fumbled: lambda d, e: _note(
        d,
        e.unit,
        tr("Fumble: -{amount}", amount=e.amount),
        "grave",
        wounds.sound_of(d, e.unit, "hit_flesh"),
        "flinch",
    ),
    saw.Tumbled: lambda d, e: _note(
        d,
        e.unit,
        tr("Fall: -{amount}", amount=sum(e.dice)),
        "grave",
        wounds.sound_of(d, e.unit, "bone"),
        "flinch",
    ),
    saw.Shocked: lambda d, e: _aside(d, e.unit, tr("-{amount} blast", amount=e.amount), "grave", "flinch"),
    saw.Pinned: lambda d, e: _aside(
        d, e.unit, tr("Suppressed {change}", change=signed(e.aim)), "grave", "hunker"
    ),
    saw.Rested: lambda d, e: _note(
        d, e.unit, tr("+{amount} Vitality", amount=e.regained), "good", pose="kneel"
    ),
}
