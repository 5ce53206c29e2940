"""What an aimed ability would do, step by step, each on the board as the steps before it leave it."""

from collections.abc import Iterator

from game.protocol.ability_steps import bearers, charge_of, demolished, healed_by, swept
from game.protocol.actions.abilities import after_moving, beside
from game.protocol.moves import dash_to
from game.protocol.view import View
from game.rules.abilities import (
    Ability,
    AbilityStep,
    AttackStep,
    BlastStep,
    DemolishStep,
    DisarmStep,
    HealStep,
    LiftStep,
    MoveStep,
    StatusStep,
    actions_paid,
)
from game.rules.battlefield import Tile
from game.rules.board import tiles_of
from game.rules.frozen import replace
from game.rules.unit import Unit
from game.text import listed, noun, tr
from game.ui.battle.orders.consequences import Consequences, Touch, of_blast, of_breaking
from game.ui.battle.orders.move_preview import MovePreview, preview_steps
from game.ui.battle.wording.aid import gains


def dash_preview(view: View, unit: Unit, ability: Ability, center: Tile) -> MovePreview | None:
    goal = 1 << center if ability.target == "tile" else beside(view.grid, center)
    if not (ability.move and (steps := dash_to(view, unit, ability.move, goal))):
        return None
    preview = preview_steps(view, unit, steps, actions_paid(unit.stance.actions, ability.cost))
    if ability.move.evades:
        preview = preview._replace(watched_steps=0, evades=bool(preview.watched_steps))
    # The odds of a plain shot from there would only be mistaken for the ability's own.
    return preview if ability.target == "tile" else preview._replace(exchanges=())


def of_ability(view: View, unit: Unit, ability: Ability, target: Unit, center: Tile) -> Consequences:
    """*target* is the unit itself, unless the ability is aimed at another."""
    total = Consequences()
    for step in ability.steps:
        if isinstance(step, MoveStep) and ability.target != "tile":
            unit = after_moving(view, unit, ability, target) or unit
        more = _of_step(view, unit, ability, step, target, center)
        if step.when == "wounded":
            more = more._replace(touches=tuple(map(_if_it_wounds, more.touches)))
        total = total.then(more)
        if more.doomed:
            view = replace(view, terrain=view.terrain.without(tiles_of(more.doomed)))
    return total


def _of_step(
    view: View, unit: Unit, ability: Ability, step: AbilityStep, target: Unit, center: Tile
) -> Consequences:
    grid = view.grid
    match step:
        case StatusStep() | LiftStep():
            zone = grid.blast_area(center, step.radius) & ~grid.walls if step.radius else 0
            units = bearers(view.rules, grid, view.units, step, unit, target, center)
            return Consequences(zone, touches=tuple(_status_touches(view, step, units)))
        case AttackStep() if step.radius:
            others = swept(view.rules, grid, view.enemies, step, unit, target)
            touches = tuple(Touch(each, "fire", tr("Also attacked")) for each in others)
            return Consequences(grid.board.disc(center, step.radius) & ~grid.walls, True, touches)
        case HealStep():
            return Consequences(touches=tuple(_heal_touches(view, step, target)))
        case DisarmStep() if target.gear.held and not view.rules.weapons[target.gear.held.kind].natural:
            return Consequences(touches=(Touch(target, "pick_up", tr("Disarmed")),))
        case DemolishStep():
            tile = demolished(grid, step, unit, None if ability.target == "tile" else target, center)
            return of_breaking(view, 0 if tile is None else 1 << tile)
        case BlastStep():
            return of_blast(view, charge_of(step), unit.tile, center, walls=step.walls)
    return Consequences()


def _status_touches(view: View, step: StatusStep | LiftStep, units: list[Unit]) -> Iterator[Touch]:
    statuses = view.rules.statuses
    for unit in units:
        if isinstance(step, StatusStep):
            yield Touch(unit, statuses[step.status].icon, noun(statuses[step.status].name))
        else:
            for lifted in (statuses[key] for key in step.statuses if unit.has(key)):
                yield Touch(unit, lifted.icon, tr("No longer {status:lower}", status=noun(lifted.name)))


def _heal_touches(view: View, step: HealStep, patient: Unit) -> Iterator[Touch]:
    after = healed_by(view.rules, step, patient)
    if after.active and not patient.active:
        yield Touch(patient, "stabilize", tr("Back on their feet"))
    if step.vitality:
        regained = after.vitals.vitality - patient.vitals.vitality
        yield Touch(patient, "rest", tr("+{amount} Vitality", amount=regained))
    if after.bleeding.total < patient.bleeding.total:
        yield Touch(patient, "bandage", tr("Stops the bleeding"))
    if after.body != patient.body:
        back = list(gains(view.rules, patient, after))
        yield Touch(
            patient, "medkit", tr("Mended"), tr("gets back {gains}", gains=listed(back)) if back else ""
        )


def _if_it_wounds(touch: Touch) -> Touch:
    return touch._replace(text=tr("{status}, if it hits", status=touch.text))
