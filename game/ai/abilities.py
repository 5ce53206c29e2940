"""What an ability is worth, added up from its steps. Nothing here knows any ability by name."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from game.ai.aiming import best_aim
from game.ai.options import Option
from game.ai.situation import Situation
from game.protocol import commands as do
from game.protocol.actions import aims
from game.protocol.actions.abilities import ability_center, ability_parts, ability_shot, after_moving
from game.rules.abilities import Ability, AttackStep, HealStep, MoveStep, StatusStep
from game.rules.battlefield import Tile
from game.rules.board import has
from game.rules.forecast import burst_wound_chance
from game.rules.frozen import replace
from game.rules.hits import max_vitality
from game.rules.unit import Unit
from game.text import Later, noun, tr_later


class _Use(NamedTuple):
    situation: Situation
    ability: Ability
    target: Unit
    """The user, for an ability that is aimed at no unit."""
    center: Tile
    called: str | None
    standing: Callable[[Tile, bool], float]


def abilities(situation: Situation, standing: Callable[[Tile, bool], float]) -> Iterator[Option]:
    """*standing* says what ending the turn on a tile is worth."""
    view, unit = situation.view, situation.unit
    for key in unit.abilities.known:
        ability = view.rules.abilities[key]
        still_acts = ability.cost == "free" or (ability.cost == "one" and unit.stance.actions > 1)
        for command in _worth_weighing(situation, do.UseAbility(unit.id, key), ability):
            target = view.unit(command.target or unit.id) or unit
            use = _Use(
                situation, ability, target, ability_center(view, unit, command), command.called, standing
            )
            if (gain := _gain(use) - situation.judgment.ability_reserve) > 0:
                gain += still_acts * situation.here.attack
                yield Option(gain, command, _why(unit, ability, target))


def _worth_weighing(situation: Situation, choice: do.UseAbility, ability: Ability) -> list[do.UseAbility]:
    """Of all tiles, a move is weighed to those in cover, and anything else at those where someone stands."""
    view, grid = situation.view, situation.grid
    commands = [each for each in aims(view, situation.unit, choice) if isinstance(each, do.UseAbility)]
    if ability.target != "tile":
        return commands
    likely = grid.board.grow(grid.low_cover | grid.high_cover) if ability.move else view.occupied
    return [each for each in commands if has(likely, each.at or 0)]


def _gain(use: _Use) -> float:
    gain = wounded = 0.0
    for step in use.ability.steps:
        gain += _STEPS[type(step)](use, step) * (1 if step.when == "always" else wounded)
        if isinstance(step, AttackStep):
            shot = ability_shot(use.situation.view, use.situation.unit, use.ability, use.target)
            wounded = 1 - (1 - wounded) * (1 - burst_wound_chance(shot, use.called))
    return gain


def _attack(use: _Use, step: AttackStep) -> float:
    situation, view = use.situation, use.situation.view
    shot = ability_shot(
        view, situation.unit, replace(use.ability, steps=(step, *use.ability.steps)), use.target
    )
    fighter = situation.size_up(use.target)
    called = use.called or next(iter(ability_parts(view.rules, use.ability, use.target)), None)
    aim = best_aim(shot, fighter, situation.judgment, view.terms.lethality, [called])
    return aim.share * fighter.worth * situation.preference(use.target)


def _status(use: _Use, step: StatusStep) -> float:
    situation, view = use.situation, use.situation.view
    if not situation.foes:
        return 0.0
    if step.on in ("self", "target"):
        bearers = [situation.unit if step.on == "self" else use.target]
    else:
        area = situation.grid.blast_area(use.center, step.radius)
        bearers = [u for u in (view.friends if step.on == "friends" else view.enemies) if has(area, u.tile)]
    effect, gain = view.rules.statuses[step.status].effect, 0.0
    for bearer in bearers:
        if bearer.active and not bearer.has(step.status):
            fighter = situation.size_up(bearer)
            loss = fighter.worth * fighter.burden_of(effect, step.strength) * min(step.turns, 2) / 2
            gain += -loss if bearer.side == view.side else loss
    return gain


def _move(use: _Use, step: MoveStep) -> float:
    situation = use.situation
    tile = use.center
    if use.ability.target != "tile":
        tile = (after_moving(situation.view, situation.unit, use.ability, use.target) or situation.unit).tile
    there = use.standing(tile, situation.best_attack(tile, True)[1] is not None) - situation.danger(tile)
    return there - use.standing(situation.tile, situation.here.target is not None) + situation.here.danger


def _heal(use: _Use, step: HealStep) -> float:
    patient, harm = use.target, use.situation.judgment.harm
    vitals = patient.vitals
    regained = min(step.vitality, max_vitality(vitals.base_vitality, patient.body.traumas) - vitals.vitality)
    saved = regained + step.stops_bleeding * harm.bleeding * patient.bleeding.total
    return saved * harm.per_damage * use.situation.size_up(patient).worth


def _why(unit: Unit, ability: Ability, target: Unit) -> Later:
    if target.id == unit.id:
        return tr_later("{unit} uses {ability}.", unit=unit.name, ability=noun(ability.name))
    return tr_later(
        "{unit} uses {ability} on {target}.", unit=unit.name, ability=noun(ability.name), target=target.name
    )


_STEPS: dict[type, Callable[[_Use, Any], float]] = {
    AttackStep: _attack,
    StatusStep: _status,
    MoveStep: _move,
    HealStep: _heal,
}
