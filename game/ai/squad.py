"""The plan for a turn: who breaks cover, who pins, who flanks, who screens and who stays back.

Units act in the order of their tasks, and each counts on those that come after it: see ``support.py``.
"""

from enum import IntEnum

from game.ai.fighter import size_up
from game.ai.judgment import Judgment
from game.ai.map_knowledge import one_move, shielded_from
from game.ai.support import grenades, pinnable
from game.protocol.view import View
from game.rules.board import Mask, has, mask_of
from game.rules.effects import MAX_SIGHT
from game.rules.unit import Unit
from game.text import listed, tr, tr_count


class Task(IntEnum):
    SPOT = -1
    LEAD = 0
    BLAST = 1
    OPEN_THE_WAY = 2
    FLANK = 3
    ADVANCE = 4
    STAY_BACK = 5
    PIN = 6
    SCREEN = 7


_BY_TACTIC = {"spot": Task.SPOT, "lead": Task.LEAD, "stay_back": Task.STAY_BACK}
_TOLD_TOGETHER = (
    (Task.SPOT,),
    (Task.LEAD,),
    (Task.BLAST,),
    (Task.OPEN_THE_WAY, Task.PIN),
    (Task.FLANK,),
    (Task.ADVANCE,),
    (Task.SCREEN,),
    (Task.STAY_BACK,),
)


def assign(view: View, ready: list[Unit], judgment: Judgment) -> dict[int, Task]:
    enemies = [enemy for enemy in view.enemies if enemy.active and not enemy.profile.neutral]
    tasks = {unit.id: _task(view, unit, enemies, judgment) for unit in ready}
    # One gun opens the way for those who are near enough to go in.
    stormed = mask_of(
        e.tile
        for e in enemies
        if not e.has("suppressed") and any(_can_storm(view, u, e, judgment) for u in ready)
    )
    guns = [
        unit for unit in ready if tasks[unit.id] > Task.FLANK and pinnable(view, unit, judgment) & stormed
    ]
    if guns and len(ready) > 1:
        farthest = max(
            guns, key=lambda unit: min(view.grid.board.distance(unit.tile, e.tile) for e in enemies)
        )
        tasks[farthest.id] = Task.OPEN_THE_WAY
    return tasks


def _can_storm(view: View, unit: Unit, enemy: Unit, judgment: Judgment) -> bool:
    fighter = size_up(view.rules, judgment.harm, unit)
    return view.grid.board.distance(unit.tile, enemy.tile) <= fighter.close_range + fighter.movement


def _task(view: View, unit: Unit, enemies: list[Unit], judgment: Judgment) -> Task:
    grid, fighter = view.grid, size_up(view.rules, judgment.harm, unit)
    if fighter.tactic != "line":
        return _BY_TACTIC[fighter.tactic]
    near = [enemy for enemy in enemies if grid.board.distance(unit.tile, enemy.tile) <= MAX_SIGHT]
    if not near:
        return Task.STAY_BACK if fighter.raises else Task.ADVANCE
    dug_in = mask_of(enemy.tile for enemy in near if grid.cover(enemy.tile, unit.tile))
    moves = fighter.movement * (unit.stance.actions > 1)
    if any(
        dug_in & grid.board.disc(unit.tile, item.range + moves // 2)
        for _, item in grenades(view, unit, judgment, "frag")
    ):
        return Task.BLAST
    steps = one_move(grid, unit.tile, fighter.charge if fighter.brawls else moves, fighter.mobility)
    flanks = any(
        steps & _openings(view, enemy, 1 if fighter.brawls else fighter.close_range) for enemy in near
    )
    pins = pinnable(view, unit, judgment)
    if not flanks and any(enemy.watch and has(pins, enemy.tile) for enemy in near):
        return Task.OPEN_THE_WAY
    if flanks:
        return Task.FLANK
    if fighter.raises:
        return Task.STAY_BACK
    if any(has(pins, enemy.tile) for enemy in near):
        return Task.PIN
    return Task.SCREEN if grenades(view, unit, judgment, "smoke") else Task.ADVANCE


def _openings(view: View, enemy: Unit, reach: int) -> Mask:
    grid = view.grid
    near = grid.sight(enemy.tile, MAX_SIGHT) & grid.board.disc(enemy.tile, reach)
    return near & ~shielded_from(grid, enemy.tile) if reach > 1 else near


def told(view: View, tasks: dict[int, Task]) -> str:
    """Return the plan in a few short sentences."""
    sentences = []
    for group in _TOLD_TOGETHER:
        if names := [unit.name for unit in view.friends if tasks.get(unit.id) in group]:
            units = listed(names) if len(names) < 4 else tr("{number} soldiers", number=len(names))
            sentences.append(_sentence(group[0], len(names), units))
    return " ".join(sentences)


def _sentence(task: Task, count: int, units: str) -> str:
    match task:
        case Task.SPOT:
            return tr_count("{units} spots for the rest.", "{units} spot for the rest.", count, units=units)
        case Task.LEAD:
            return tr_count("{units} leads.", "{units} lead.", count, units=units)
        case Task.BLAST:
            return tr_count(
                "{units} goes for their cover.", "{units} go for their cover.", count, units=units
            )
        case Task.OPEN_THE_WAY | Task.PIN:
            return tr_count("{units} gives covering fire.", "{units} give covering fire.", count, units=units)
        case Task.FLANK:
            return tr_count("{units} flanks.", "{units} flank.", count, units=units)
        case Task.ADVANCE:
            return tr_count("{units} moves up.", "{units} move up.", count, units=units)
        case Task.SCREEN:
            return tr_count("{units} has smoke ready.", "{units} have smoke ready.", count, units=units)
        case Task.STAY_BACK:
            return tr_count("{units} stays back.", "{units} stay back.", count, units=units)
