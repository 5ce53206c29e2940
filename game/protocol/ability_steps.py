"""Whom and what each step of an ability touches. The engine, the previews and the AI all ask here."""

from collections.abc import Iterable

from game.rules.abilities import AttackStep, BlastStep, DemolishStep, HealStep, LiftStep, StatusStep
from game.rules.battlefield import Tile
from game.rules.board import Mask, has
from game.rules.condition import can_bear, is_flesh
from game.rules.fire import beyond
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.ruleset import Item, Ruleset
from game.rules.shots import in_range
from game.rules.unit import Unit
from game.rules.wounds import bandaged, healed, refreshed


def bearers(
    rules: Ruleset,
    grid: Grid,
    units: Iterable[Unit],
    step: StatusStep | LiftStep,
    unit: Unit,
    target: Unit,
    center: Tile,
) -> list[Unit]:
    """Return those whose statuses a step changes, when *unit* aims it at *target* or *center*."""
    if step.on in ("self", "target"):
        chosen = [unit if step.on == "self" else target]
    else:
        friendly = step.on == "friends"
        area = (grid.earshot if friendly else grid.blast_area)(center, step.radius)
        chosen = [each for each in units if (each.side == unit.side) == friendly and has(area, each.tile)]
    given = step.status if isinstance(step, StatusStep) else ""
    return [each for each in chosen if each.active and can_bear(rules, each, given)]


def swept(
    rules: Ruleset, grid: Grid, enemies: Iterable[Unit], step: AttackStep, unit: Unit, target: Unit
) -> list[Unit]:
    """Return the enemies besides *target* that an attack goes on to."""
    area = grid.board.disc(target.tile, step.radius) & in_range(rules, grid, unit) if step.radius else 0
    fighting = (each for each in enemies if each.active and not each.profile.neutral)
    return [each for each in fighting if each.id != target.id and has(area, each.tile)]


def mended_by(rules: Ruleset, step: HealStep, patient: Unit) -> list[str]:
    """Return the parts that a step is for."""
    return [part.name for part in patient.body.parts if is_flesh(rules, patient, part.name) != step.repairs]


def healed_by(rules: Ruleset, step: HealStep, patient: Unit) -> Unit:
    plan = rules.bodies[patient.profile.body]
    parts = mended_by(rules, step, patient)
    if not parts:
        return patient
    vitals, bleeding, body = patient.vitals, patient.bleeding, patient.body
    for part in body.parts:
        if step.mends and part.name in parts and part.hp < part.max_hp and part.state != "severed":
            body = healed(body, part.name, step.mends)
    if step.repairs and plan.bleeds:  # Mending a soldier's radio does nothing for the soldier.
        return replace(patient, body=body)
    vitals = replace(
        refreshed(vitals, body, step.vitality), wounds=min(vitals.wounds + step.wounds, vitals.max_wounds)
    )
    if vitals.status == "downed" and vitals.wounds:
        vitals = replace(vitals, status="active", turns_down=0, stable=False)
    stanched = bandaged(bleeding, *bleeding.rates) if step.stops_bleeding else bleeding
    return replace(patient, vitals=vitals, body=body, bleeding=stanched)


def breakable(grid: Grid, walls: bool) -> Mask:
    """Return what can be demolished. Only a breach takes down *walls*, and whatever else never breaks."""
    return grid.low_cover | grid.high_cover | grid.doors | grid.walls if walls else grid.fragile


def demolished(grid: Grid, step: DemolishStep, unit: Unit, target: Unit | None, center: Tile) -> Tile | None:
    """Return what a step breaks: the cover of its target, or else the obstacle that it is aimed at."""
    shelter = grid.cover(target.tile, unit.tile) if target else None
    tile = center if target is None else shelter.tile if shelter else None
    return tile if tile is not None and has(breakable(grid, step.walls), tile) else None


def blasted(grid: Grid, item: Item, origin: Tile, center: Tile, walls: bool = False) -> tuple[Mask, Mask]:
    """Return the tiles that a blast sent from *origin* reaches, and what it brings down however strong."""
    area = grid.blast_area(center, item.radius)
    if not (walls or item.use == "charge"):
        return area, 0
    razed = grid.arms_reach(center) & breakable(grid, walls=True)
    aimed = beyond(grid, origin, center, max(1, item.radius)) if item.use == "charge" else grid.board.all
    return area & aimed, razed & aimed


def charge_of(step: BlastStep) -> Item:
    """Return the grenade that a step's blast amounts to."""
    return Item(
        "",
        "frag",
        radius=step.radius,
        fragment=step.fragment,
        shock=step.shock,
        demolition=step.demolition,
        ignites=step.ignites,
    )
