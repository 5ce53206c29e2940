"""Performs an ability as looks.toml describes it, around the events that it leads to."""

from collections.abc import Callable
from functools import partial

from game.protocol import events as saw
from game.protocol.ability_steps import demolished
from game.rules.abilities import Ability, DisarmStep, StatusStep
from game.rules.unit import Unit
from game.text import noun, tr
from game.ui.art.formats import AbilityLook, Gait
from game.ui.battle.playback.cues import Scene, burst, perform
from game.ui.battle.playback.director import FOOTING, Delay, Director, Script
from game.ui.battle.playback.flourishes import DROPPED, Afterimage, WeaponFlight
from game.ui.battle.playback.stage import Performance, Ripple, Stage
from game.ui.battle.wording.tones import side_tone
from game.ui.looks import ability_icon, look_of

_PLAIN_SECONDS = 0.6
_LEAST_RADIUS = 0.7
_AFTERIMAGE_SECONDS = 0.3
_WEAPON_SECONDS = 0.65


def used(director: Director, event: saw.AbilityUsed) -> Script:
    stage = director.stage
    stage.performance = None
    if (unit := stage.unit(event.unit)) is None:
        return
    key, ability = event.ability, stage.view.rules.abilities[event.ability]
    scene = _scene(stage, unit, ability, event)
    stage.light(unit)
    stage.face(unit, scene.there)
    stage.performance = Performance(event, stage.cast[unit.id].stance.actions, stage.view.terrain.drops)
    yield from director.frame(stage.place(unit), scene.there)
    director.say(unit, noun(ability.name), side_tone(unit.side))
    yield from _open(director, key, scene)


def accompanied(director: Director, event: saw.Event, script: Script) -> Script:
    """Play an event's own script, with whatever the ability that led to it adds."""
    stage = director.stage
    if stage.performance and _is_over(stage, stage.performance, event):
        stage.performance = None
    performance, (unit, look) = stage.performance, _performer(director)
    if performance and unit:
        match event:
            case saw.Stepped() if event.unit == unit.id and look.gait:
                script = _in_gait(director, unit, look.gait, event, script)
            case saw.Hit() if event.attacker == unit.id and (target := stage.unit(event.target)):
                scene = Scene(unit, director.spot_on(target, event.part), target)
                yield from perform(director, look.wound, scene, stay=True)
            case saw.CoverBroken():
                yield from perform(director, look.broken, Scene(unit, stage.center(event.tile)))
            case saw.WeaponChanged(change="dropped") if event.unit == performance.use.target:
                yield from _spin_away(director, performance, unit, event)
    yield from script


def strike(director: Director, attack: saw.Attacked, target: Unit) -> Script | None:
    """Return how an ability delivers one round or blow, if it has a way of its own."""
    unit, look = _performer(director)
    if unit is None or unit.id != attack.attacker or attack.pellet or not look.strike:
        return None
    scene = Scene(unit, director.spot_on(target, attack.part), target)
    clings = look.cling is not None and attack.outcome not in ("miss", "cover", "armor")
    return perform(director, look.again if attack.fired and look.again else look.strike, scene, stay=clings)


def status_gained(director: Director, event: saw.StatusGained) -> Script:
    stage = director.stage
    if (bearer := stage.unit(event.unit)) is None:
        return
    rules, here, (unit, look) = stage.view.rules, stage.place(bearer), _performer(director)
    givers = [key for key, ability in rules.abilities.items() if _gives(ability, event.status)]
    if unit and stage.performance and stage.performance.use.ability in givers:
        yield from perform(director, look.affect, Scene(unit, here, bearer))
    elif key := next((key for key in givers if rules.abilities[key].common), None):
        # What everyone can do is not announced: its status is the only sign of it.
        yield from _open(director, key, Scene(bearer, here))
    director.say(bearer, noun(rules.statuses[event.status].name))
    if status := director.art.looks.statuses.get(event.status):
        yield from perform(director, status.gained, Scene(bearer, here))
    yield Delay(0.05)


def healed(director: Director, event: saw.Healed) -> Script:
    stage = director.stage
    if (patient := stage.unit(event.unit)) is None:
        return
    here, (unit, look) = stage.place(patient), _performer(director)
    if helper := stage.unit(event.by):
        stage.face(helper, here)
        stage.face(patient, stage.center(helper.tile))
    if unit and look.heal:
        yield from perform(director, look.heal, Scene(unit, here, patient))
    else:
        director.play("bandage", here)
        if event.raised:
            yield director.act(patient, "rise", _PLAIN_SECONDS)
            stage.actor(patient).pose = None
    if event.regained:
        director.say(patient, tr("+{amount} Vitality", amount=event.regained), "good")
    if event.stanched:
        director.say(patient, tr("Bandaged"), "good")
    yield Delay(0.3)


def _scene(stage: Stage, unit: Unit, ability: Ability, use: saw.AbilityUsed) -> Scene:
    """An ability that breaks something is aimed at that, and not at whoever is behind it."""
    target = stage.unit(use.target) if use.target else None
    tile = (target or unit).tile if use.at is None else use.at
    if (step := ability.demolition) and (broken := demolished(stage.view.grid, step, unit, target, tile)):
        tile = broken
    radius = max(getattr(step, "radius", 0) for step in ability.steps)
    return Scene(unit, stage.center(tile), target, radius + _LEAST_RADIUS)


def _open(director: Director, key: str, scene: Scene) -> Script:
    ability, look = director.stage.view.rules.abilities[key], director.art.looks.abilities.get(key)
    if look is None or all(cue.sound != key for cue in look.cues):
        director.play(key, director.stage.place(scene.unit), fallback="overwatch")
    if look:
        yield from perform(director, look.start, scene)
        return
    tone = side_tone(scene.unit.side)
    director.show(Ripple(_PLAIN_SECONDS, scene.there, scene.radius, ability_icon(key, ability), tone))
    yield director.act(scene.unit, "aim" if ability.attack else "throw", _PLAIN_SECONDS)
    director.stage.actor(scene.unit).pose = None


def _performer(director: Director) -> tuple[Unit | None, AbilityLook]:
    if (performance := director.stage.performance) is None:
        return None, AbilityLook()
    use = performance.use
    return director.stage.unit(use.unit), director.art.looks.abilities.get(use.ability, AbilityLook())


def _is_over(stage: Stage, performance: Performance, event: saw.Event) -> bool:
    """No event ends an ability, so look for the signs of the next order."""
    use = performance.use
    if stage.cast[use.unit].stance.actions != performance.actions:
        return True
    match event:
        case saw.Stepped():
            return event.unit != use.unit or event.origin == use.at
        case saw.Attacked():
            return event.attacker != use.unit and not event.reaction
    return isinstance(event, saw.TurnStarted | saw.Thrown | saw.Suppressing | saw.Halted)


def _gives(ability: Ability, status: str) -> bool:
    return any(isinstance(step, StatusStep) and step.status == status for step in ability.steps)


def _in_gait(director: Director, unit: Unit, gait: Gait, step: saw.Stepped, walk: Script) -> Script:
    stage = director.stage
    actor, feet = stage.actor(unit), stage.center(step.origin) + FOOTING

    def tick(walking: Callable[[float], None], progress: float) -> None:
        walking(progress)
        if progress < 1:  # The next step takes up the stride only from a walk.
            actor.pose = gait.pose

    for delay in walk:
        if delay.tick is None:  # The camera is on its way.
            yield delay
            continue
        if gait.trail:
            burst(director, gait.trail, feet)
        if color := gait.afterimage:
            look = look_of(stage.view.rules, unit)
            director.show(Afterimage(_AFTERIMAGE_SECONDS, look, gait.pose, actor.facing_left, feet, color))
        yield Delay(delay.seconds / gait.pace, partial(tick, delay.tick))


def _spin_away(director: Director, performance: Performance, unit: Unit, event: saw.WeaponChanged) -> Script:
    stage, view = director.stage, director.stage.view
    steps, owner = view.rules.abilities[performance.use.ability].steps, stage.place(stage.cast[event.unit])
    if director.hurried or not any(isinstance(step, DisarmStep) for step in steps):
        return
    new = (drop for drop in view.terrain.drops if drop not in performance.drops)
    drop = next((drop for drop in new if drop.weapon.kind == event.weapon), None)
    # It may land out of sight, and then flies off the way that the shot was going.
    end = stage.center(drop.tile) + DROPPED if drop else owner.move_towards(stage.place(unit), -2)
    yield from director.frame(owner, end)
    if not director.hurried:
        stage.send_flying(drop, WeaponFlight(_WEAPON_SECONDS, event.weapon, owner, end, arc=1.2))
    yield Delay(_WEAPON_SECONDS)
    burst(director, "puff", end)
