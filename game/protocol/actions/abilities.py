"""Using an ability, whose every particular comes from the rules data."""

from collections.abc import Iterator
from itertools import takewhile

from game.protocol import commands as do
from game.protocol.ability_steps import breakable, demolished, mended_by
from game.protocol.actions.base import (
    Action,
    Aiming,
    Card,
    cannot_fire,
    cannot_target,
    on_board,
    within_sights,
)
from game.protocol.moves import arrived, dash, dash_to
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.abilities import Ability, DemolishStep, HealStep
from game.rules.battlefield import Tile
from game.rules.board import Mask, has, tiles_of
from game.rules.condition import parts_of_kind, wielded
from game.rules.facing import NOTHING_HIDDEN, Hidden, hidden_parts
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.perception import line_of_fire, lobbing_range, perceives
from game.rules.ruleset import Ruleset
from game.rules.shots import Shot, line_up
from game.rules.unit import Unit
from game.text import tr, translatable

_UNKNOWN = Card(translatable("Ability"), "free", "ability", "")
_AIMING: dict[str, Aiming] = {
    "self": "none",
    "enemy": "enemy",
    "friend": "friend",
    "downed": "friend",
    "tile": "tile",
}
_NOBODY_THERE = {"enemy": Refusal.NO_TARGET, "friend": Refusal.NO_FRIEND, "downed": Refusal.NOBODY_DOWN}


class AbilityAction(Action[do.UseAbility]):
    cards = ()

    def card(self, view: View, unit: Unit, command: do.UseAbility) -> Card:
        ability = view.rules.abilities.get(command.ability)
        if ability is None:
            return _UNKNOWN
        return Card(ability.name, ability.cost, "ability", ability.icon, _AIMING[ability.target])

    def hindrance(self, view: View, unit: Unit, command: do.UseAbility) -> Refusal | None:
        if command.ability not in unit.abilities.known:
            return Refusal.NO_SUCH_ABILITY
        ability = view.rules.abilities[command.ability]
        if not is_intact(view.rules, unit, ability):
            return Refusal.PART_RUINED
        if ability.uses and unit.abilities.used.get(command.ability, 0) >= ability.uses:
            return Refusal.USED_UP
        if command.ability in unit.abilities.cooldowns:
            return Refusal.COOLING_DOWN
        return _wrong_weapon(view, unit, ability)

    def bad_aim(self, view: View, unit: Unit, command: do.UseAbility) -> Refusal | None:
        ability = view.rules.abilities[command.ability]
        # Even what the ability ignores is recorded, and a replay may name only what exists.
        if command.at is not None and not on_board(view, command.at):
            return Refusal.OUT_OF_RANGE
        if (
            ability.target in ("self", "tile")
            and command.target is not None
            and not view.unit(command.target)
        ):
            return Refusal.NO_TARGET
        if ability.target == "tile":
            if command.at is None or not has(ability_tiles(view, unit, ability), command.at):
                if ability.move:
                    return Refusal.TOO_FAR
                return Refusal.NO_OBSTACLE if ability.demolition else Refusal.OUT_OF_RANGE
        elif ability.target != "self":
            return _bad_target(view, unit, ability, command)
        return None

    def choices(self, view: View, unit: Unit) -> Iterator[do.UseAbility]:
        return (do.UseAbility(unit.id, key) for key in unit.abilities.known)

    def aims(self, view: View, unit: Unit, choice: do.UseAbility) -> Iterator[do.UseAbility]:
        ability = view.rules.abilities[choice.ability]
        if ability.target == "self":
            yield choice
        elif ability.target == "tile":
            yield from (replace(choice, at=tile) for tile in tiles_of(ability_tiles(view, unit, ability)))
        else:
            for target in view.enemies if ability.target == "enemy" else view.friends:
                aimed = replace(choice, target=target.id)
                if not _bad_target(view, unit, ability, aimed):
                    yield from (
                        replace(aimed, called=part) for part in aimed_parts(view, unit, ability, target)
                    )

    def detail(self, view: View, unit: Unit, command: do.UseAbility) -> str:
        return tr(view.rules.abilities[command.ability].description)


def is_intact(rules: Ruleset, unit: Unit, ability: Ability) -> bool:
    """Tell whether every part that an ability needs is sound."""
    return all(part.state == "sound" for kind in ability.needs for part in parts_of_kind(rules, unit, kind))


def ability_tiles(view: View, unit: Unit, ability: Ability) -> Mask:
    """Return the tiles that an ability can be aimed at, unless it is an attack."""
    grid = view.grid
    if ability.move:
        return dash(view, unit, ability.move).everywhere & ~view.occupied
    tiles = perceives(view.rules, grid, unit) & line_of_fire(grid, unit.tile, ability.range)
    if ability.target == "tile" and (step := ability.demolition):
        return tiles & breakable(grid, step.walls)
    if ability.lobbed:
        tiles |= lobbing_range(grid, unit.tile, ability.range)
    return tiles & ~grid.walls if ability.target == "tile" else tiles


def ability_parts(rules: Ruleset, ability: Ability, target: Unit, hidden: Hidden) -> list[str | None]:
    """Return what an ability's attack may be called on. The first is what it takes when none is named."""
    if ability.attack is None:
        return [None]
    if not ability.attack.part:
        return [None, *within_sights(target.body.parts, hidden)]
    return [*within_sights(parts_of_kind(rules, target, ability.attack.part), hidden)]


def aimed_parts(view: View, unit: Unit, ability: Ability, target: Unit) -> list[str | None]:
    """Return the ``ability_parts`` from where the ability would bring *unit*."""
    if view.rules.bodies[target.profile.body].has_facing:
        unit = after_moving(view, unit, ability, target) or unit
    return ability_parts(view.rules, ability, target, hidden_parts(view.rules, view.grid, target, unit.tile))


def ability_center(view: View, unit: Unit, command: do.UseAbility) -> Tile:
    """Return the tile that an allowed ability is aimed at."""
    kind = view.rules.abilities[command.ability].target
    if kind == "tile" and command.at is not None:
        return command.at
    target = view.unit(command.target) if kind != "self" and command.target else None
    return (target or unit).tile


def beside(grid: Grid, tile: Tile) -> Mask:
    """Return where a move toward the unit on *tile* may end."""
    return grid.arms_reach(tile) ^ 1 << tile


def after_moving(view: View, unit: Unit, ability: Ability, target: Unit) -> Unit | None:
    """Return the unit as it stands when the ability reaches *target*; None if it cannot get there."""
    if ability.move is None:
        return unit
    steps = dash_to(view, unit, ability.move, beside(view.grid, target.tile))
    return None if steps is None else arrived(unit, steps[-1].tile, 0) if steps else unit


def ability_shot(view: View, unit: Unit, ability: Ability, target: Unit) -> Shot:
    """Return the attack that an ability would make, with any cover that it breaks first already gone."""
    attacker, grid, terrain = after_moving(view, unit, ability, target) or unit, view.grid, view.terrain
    for step in takewhile(lambda step: step is not ability.attack, ability.steps):
        tile = (
            demolished(grid, step, attacker, target, target.tile) if isinstance(step, DemolishStep) else None
        )
        if tile is not None:
            terrain = terrain.without([tile])
            grid = Grid.of(view.field, terrain)
    return line_up(view.rules, grid, attacker, target, ability=ability)


def _wrong_weapon(view: View, unit: Unit, ability: Ability) -> Refusal | None:
    if ability.attack and (refusal := cannot_fire(view, unit)):
        return refusal
    weapon = wielded(view.rules, unit)
    if ability.weapon == "any" or (weapon and weapon.melee == (ability.weapon == "melee")):
        return None
    return Refusal.NEEDS_A_BLADE if ability.weapon == "melee" else Refusal.NEEDS_A_GUN


def _bad_part(view: View, unit: Unit, ability: Ability, target: Unit, called: str | None) -> Refusal | None:
    def allowed(hidden: Hidden) -> bool:
        parts = ability_parts(view.rules, ability, target, hidden)
        return bool(parts) and called in (None, *parts)

    if allowed(hidden_parts(view.rules, view.grid, target, unit.tile)):
        return None
    return Refusal.PART_HIDDEN if allowed(NOTHING_HIDDEN) else Refusal.NO_SUCH_PART


def _wrong_patient(rules: Ruleset, ability: Ability, patient: Unit) -> Refusal | None:
    heals = [step for step in ability.steps if isinstance(step, HealStep)]
    if not heals or any(mended_by(rules, step, patient) for step in heals):
        return None
    return Refusal.NOT_A_MACHINE if heals[0].repairs else Refusal.NOT_FLESH


def _bad_target(view: View, unit: Unit, ability: Ability, command: do.UseAbility) -> Refusal | None:
    target, friendly = view.unit(command.target or 0), ability.target != "enemy"
    status = "downed" if ability.target == "downed" else "active"
    if target is None or target.vitals.status != status or (target.side == unit.side) != friendly:
        return _NOBODY_THERE[ability.target]
    if target.profile.neutral and not friendly:
        return Refusal.NEUTRAL
    if status == "downed" and has(view.occupied, target.tile):
        return Refusal.OCCUPIED
    if refusal := _wrong_patient(view.rules, ability, target):
        return refusal
    there = after_moving(view, unit, ability, target)
    if there is None:
        return Refusal.TOO_FAR
    if ability.attack:
        return cannot_target(view, there, target.id) or _bad_part(
            view, there, ability, target, command.called
        )
    if ability.move or has(ability_tiles(view, unit, ability), target.tile):
        return None
    return _NOBODY_THERE[ability.target] if friendly else Refusal.OUT_OF_RANGE
