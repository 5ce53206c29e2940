"""What an ability is worth, added up from its steps. Nothing here knows any ability by name."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.ai.aiming import best_aim
from game.ai.care import healing_gain
from game.ai.goals import VICTORY
from game.ai.grenades import blast_centers, blast_gain
from game.ai.options import Option
from game.ai.situation import Foe, Situation
from game.protocol import commands as do
from game.protocol.ability_steps import bearers, breakable, charge_of, demolished, healed_by, swept
from game.protocol.actions import ACTIONS, hindrance
from game.protocol.actions.abilities import ability_parts, after_moving
from game.rules import abilities as steps
from game.rules.abilities import Ability
from game.rules.battlefield import Tile
from game.rules.board import has, tiles_of
from game.rules.effects import MAX_SIGHT
from game.rules.forecast import burst_wound_chance
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.shots import line_up
from game.rules.unit import Lasting, Unit
from game.text import Later, noun, tr_later

Standing = Callable[[Tile, bool], float]
"""Says what ending the turn on a tile is worth, with a shot from there or without."""

_TURNS_THAT_COUNT = 2


class Usable(NamedTuple):
    key: str
    ability: Ability
    slot: int
    unit: Unit
    """The user, with the weapon of that slot in hand."""


@dataclass
class _Use:
    """An ability being thought through. Each step leaves it as the next would find it."""

    situation: Situation
    standing: Standing
    ability: Ability
    unit: Unit
    target: Unit
    """The user, for an ability that is aimed at no unit."""
    center: Tile
    grid: Grid
    called: str | None = None
    wounds: float = 0.0
    """The chance that it has wounded so far."""

    @property
    def foe(self) -> Foe | None:
        return _foe(self.situation, self.target)

    @property
    def still_acts(self) -> bool:
        return self.ability.cost == "free" or (self.ability.cost == "one" and self.unit.stance.actions > 1)


def usable(situation: Situation) -> Iterator[Usable]:
    """Yield each ability that is ready and allowed."""
    view, unit = situation.view, situation.unit
    for key in unit.abilities.known:
        ability = view.rules.abilities[key]
        if key not in unit.abilities.cooldowns and _allowed(situation, ability):
            slot = _slot_for(situation, ability)
            holding = replace(unit, gear=unit.gear.drawing(slot)) if slot else unit
            if not hindrance(view, holding, do.UseAbility(unit.id, key)):
                yield Usable(key, ability, slot, holding)


def is_sprint(ability: Ability) -> bool:
    """Such an ability is weighed with the other ways to get somewhere."""
    return ability.target == "tile" and ability.move is not None


def abilities(situation: Situation, ready: list[Usable], standing: Standing) -> Iterator[Option]:
    view, judgment = situation.view, situation.judgment
    for key, ability, slot, unit in ready:
        reserve = (
            0 if ability.common else judgment.ability_reserve + judgment.grenade_reserve * (ability.uses == 1)
        )
        for command in _aims(situation, do.UseAbility(unit.id, key), ability):
            if ACTIONS[do.UseAbility].bad_aim(view, unit, command):
                continue
            target = view.unit(command.target or 0) or unit
            if situation.duties and ability.attack and not _is_careful(situation, ability, target):
                continue
            center = target.tile if command.at is None else command.at
            use = _Use(situation, standing, ability, unit, target, center, situation.grid)
            gain = sum(
                _STEPS[type(s)](use, s) * (1 if s.when == "always" else use.wounds) for s in ability.steps
            )
            if gain > reserve:
                gain += use.still_acts * situation.here.attack - reserve
                yield Option(gain, replace(command, called=use.called), _why(unit, ability, target), slot)


def _allowed(situation: Situation, ability: Ability) -> bool:
    judgment = situation.judgment
    if not judgment.forbidden:
        return True
    given = {step.status for step in ability.steps if isinstance(step, steps.StatusStep)}
    needs = {
        "abilities": not ability.common,
        "aid": any(isinstance(step, steps.HealStep) for step in ability.steps),
        "suppress": "suppressed" in given,
        "overwatch": "overwatch" in given,
        "still": ability.move is not None and situation.here.target is not None,
    }
    return not needs.get(judgment.forbidden)


def _is_careful(situation: Situation, ability: Ability, target: Unit) -> bool:
    """Tell whether an attack keeps to the legs of one who must be taken alive."""
    attack = ability.attack
    if attack is None or (attack.radius and situation.spared):
        return attack is None
    return attack.part == "leg" or target not in situation.spared


def _slot_for(situation: Situation, ability: Ability) -> int:
    if ability.weapon == "any" and not ability.attack:
        return 0
    fitting = (
        slot
        for arm, slot in situation.fighter.slots.items()
        if ability.weapon == "any" or arm.weapon.melee == (ability.weapon == "melee")
    )
    slots = list(fitting)
    # One that only lends its user a status is no reason to change weapons.
    return 0 if not slots or (0 in slots and not ability.attack) else slots[0]


def _aims(situation: Situation, choice: do.UseAbility, ability: Ability) -> list[do.UseAbility]:
    if ability.target == "self":
        return [choice]
    if ability.target == "enemy":
        return [
            replace(choice, target=foe.unit.id) for foe in situation.targets[: situation.judgment.targets + 1]
        ]
    if ability.target != "tile":
        return [replace(choice, target=each.id) for each in (situation.unit, *situation.neighbors)]
    if is_sprint(ability) or not situation.foes:
        return []
    if step := ability.demolition:
        tiles = list(
            tiles_of(
                situation.board.disc(situation.tile, min(2, ability.range))
                & breakable(situation.grid, step.walls)
            )
        )
    else:
        radius = max(getattr(step, "radius", 0) for step in ability.steps)
        tiles = [situation.tile, *(tile for tile, _ in blast_centers(situation, ability.range, radius))]
    return [replace(choice, at=tile) for tile in tiles]


def _foe(situation: Situation, unit: Unit) -> Foe | None:
    return next((foe for foe in situation.foes if foe.unit.id == unit.id), None)


def _attack(use: _Use, step: steps.AttackStep) -> float:
    situation, rules, gain = use.situation, use.situation.view.rules, 0.0
    ability = replace(use.ability, steps=(step,))
    for victim in (*swept(rules, use.grid, situation.view.enemies, step, use.unit, use.target), use.target):
        shot, fighter = line_up(rules, use.grid, use.unit, victim, ability=ability), situation.size_up(victim)
        if not step.part and situation.duties and situation.duties.spares(victim):
            return -VICTORY
        among = ability_parts(rules, ability, victim, shot.hidden) if step.part else []
        aim = best_aim(shot, fighter, situation.judgment, situation.view.terms.lethality, among)
        foe = _foe(situation, victim)
        urgency = situation.urgency(foe) if foe else 1
        gain += aim.share * fighter.worth * situation.preference(victim) * urgency
    use.called = aim.called
    if any(each.when == "wounded" for each in use.ability.steps):
        use.wounds = 1 - (1 - use.wounds) * (1 - burst_wound_chance(shot, aim.called))
    return gain


def _status(use: _Use, step: steps.StatusStep) -> float:
    if not use.situation.foes:
        return 0.0
    situation, status = use.situation, Lasting(step.status, step.turns, step.strength)
    effect, gain = situation.view.rules.statuses[step.status].effect, 0.0
    known = (*situation.view.friends, *(foe.unit for foe in situation.foes))
    for bearer in bearers(situation.view.rules, use.grid, known, step, use.unit, use.target, use.center):
        if bearer.has(step.status):
            continue
        fighter, turns = situation.size_up(bearer), min(step.turns, _TURNS_THAT_COUNT)
        burden = fighter.worth * fighter.burden_of(effect, step.strength) * turns / 2
        if foe := _foe(situation, bearer):
            exposing = effect.exposed * situation.judgment.harm.aim_point * len(situation.waiting) / 2
            gain += (
                situation.judgment.suppress * situation.hindering(foe, status) * turns + exposing * foe.prize
            )
        elif bearer.id == use.unit.id:
            gain += _better_shot(use, status) * turns
            gain += situation.judgment.harm.summoned * len(situation.view.rules.statuses[step.status].summons)
            if effect.exposed or effect.cover:
                gain += _safer(use, effect.exposed + effect.cover)
        elif bearer.stance.actions or effect.exposed < 0:
            gain -= burden
    return gain


def _better_shot(use: _Use, status: Lasting) -> float:
    """Return what a status adds to the attack that follows."""
    situation, foe = use.situation, use.situation.here.target
    if foe is None or not use.still_acts:
        return 0.0
    if not situation.judgment.studies_shots:
        effect = situation.view.rules.statuses[status.kind].effect
        return situation.here.attack * situation.judgment.harm.aim_point * (effect.aim + effect.called / 2)
    aiming = (foe, situation.tile, use.unit.stance.moved, situation.judgment)
    plain, boosted = situation.study(*aiming).value, situation.study(*aiming, status).value
    return situation.here.attack * (boosted / plain - 1) if plain else 0.0


def _safer(use: _Use, exposure: int) -> float:
    """Return what it is worth to be harder to hit, where the ability leaves the unit."""
    return use.situation.danger(use.unit.tile) * min(
        1.0, -exposure * use.situation.judgment.harm.aim_point * 1.5
    )


def _lift(use: _Use, step: steps.LiftStep) -> float:
    if not use.situation.targets:
        return 0.0
    situation, kinds, gain = use.situation, use.situation.view.rules.statuses, 0.0
    for bearer in bearers(
        situation.view.rules, use.grid, situation.view.friends, step, use.unit, use.target, use.center
    ):
        if bearer.stance.actions and bearer.statuses.lasting:
            fighter = situation.size_up(bearer)
            gain += sum(
                fighter.worth * fighter.burden_of(kinds[kind].effect) / 2
                for kind in step.statuses
                if bearer.has(kind)
            )
    return gain


def _move(use: _Use, _: steps.MoveStep) -> float:
    situation, here = use.situation, use.situation.here
    use.unit = after_moving(situation.view, use.unit, use.ability, use.target) or use.unit
    there = use.standing(use.unit.tile, use.foe is not None) - situation.danger(use.unit.tile)
    return there - use.standing(situation.tile, here.target is not None) + here.danger


def _heal(use: _Use, step: steps.HealStep) -> float:
    situation = use.situation
    gain = healing_gain(situation, use.target, healed_by(situation.view.rules, step, use.target))
    # A machine has no other way to get a part back, and will use it for turns to come.
    return gain * situation.judgment.salvage if step.repairs else gain


def _disarm(use: _Use, _: steps.DisarmStep) -> float:
    situation, gear = use.situation, use.target.gear
    if not gear.held or situation.view.rules.weapons[gear.held.kind].natural:
        return 0.0
    armed = situation.size_up(use.target)
    disarmed = situation.size_up(replace(use.target, gear=replace(gear, weapons=gear.weapons[1:])))
    return situation.judgment.disarming * (armed.worth - disarmed.worth)


def _demolish(use: _Use, step: steps.DemolishStep) -> float:
    situation, view, foe = use.situation, use.situation.view, use.foe
    tile = demolished(use.grid, step, use.unit, foe.unit if foe else None, use.center)
    if tile is None:
        return 0.0
    if foe:
        use.grid = Grid.of(view.field, view.terrain.without([tile]))
        return situation.judgment.demolition * len(situation.waiting) / 2
    near = [
        each
        for each in situation.foes
        if situation.board.distance(tile, each.tile) <= situation.fighter.close_range
    ]
    own_cover = situation.judgment.shelter * any(
        situation.grid.cover(situation.tile, each.tile) for each in situation.foes
    )
    if not near or not use.still_acts:
        return -own_cover
    use.grid = Grid.of(view.field, view.terrain.without([tile]))
    sight, best = use.grid.sight(situation.tile, MAX_SIGHT), situation.here.attack
    for each in near:
        if has(sight, each.tile) and not use.grid.cover(each.tile, situation.tile):
            distance = situation.board.distance(situation.tile, each.tile)
            best = max(
                best,
                each.prize * situation.fighter.arsenal.value(distance, each.fighter.exposure, True, False),
            )
    return best - situation.here.attack - own_cover


def _blast(use: _Use, step: steps.BlastStep) -> float:
    return blast_gain(use.situation, charge_of(step), use.center)


def _why(unit: Unit, ability: Ability, target: Unit) -> Later:
    name = noun(ability.name)
    if target.id == unit.id:
        return tr_later("{unit}: {ability}.", unit=unit.name, ability=name)
    return tr_later("{unit}: {ability}, on {target}.", unit=unit.name, ability=name, target=target.name)


_STEPS: dict[type, Callable[[_Use, Any], float]] = {
    steps.AttackStep: _attack,
    steps.StatusStep: _status,
    steps.LiftStep: _lift,
    steps.MoveStep: _move,
    steps.HealStep: _heal,
    steps.DisarmStep: _disarm,
    steps.DemolishStep: _demolish,
    steps.BlastStep: _blast,
}
