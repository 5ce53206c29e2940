"""Opponents that follow one simple plan, as a player might who has found a trick."""

from collections.abc import Callable

from game.ai.distances import distances
from game.protocol import commands as do
from game.protocol.actions import aims, check
from game.protocol.actions.base import NOBODY, NOWHERE
from game.protocol.moves import budgets, reach
from game.protocol.objectives import OBJECTIVES
from game.protocol.view import View
from game.rules.bands import wound_chance
from game.rules.battlefield import Tile
from game.rules.board import Mask, has, mask_of, tiles_of
from game.rules.mobility import mobility
from game.rules.ruleset import Recruit, Squad
from game.rules.shots import line_up
from game.rules.unit import Unit, other

Script = Callable[[View, Unit], do.Command | None]


def scripted(view: View, script: Script) -> do.Command:
    for unit in view.friends:
        if unit.can_act:
            return script(view, unit) or do.Wait(unit.id)
    return do.EndTurn()


def camper(view: View, unit: Unit) -> do.Command | None:
    """Takes the nearest cover in the first round, and never moves again."""
    if view.clock.round == 1 and not unit.stance.moved and not view.grid.cover(unit.tile, _front(view, unit)):
        near = tiles_of(reach(view, unit).within(budgets(view, unit)[1]))
        if covered := [tile for tile in near if view.grid.cover(tile, _front(view, unit))]:
            return do.Move(unit.id, covered[0])
    return _stand_and_fight(view, unit)


def rusher(view: View, unit: Unit) -> do.Command | None:
    """Runs at the objective or the nearest enemy, and attacks from close by."""
    front, ground = _front(view, unit), OBJECTIVES[view.terms.objective].ground(view.field, view.terms)
    close = view.grid.board.distance(unit.tile, front) <= 4 or unit.tile in ground or unit.stance.actions == 1
    goal = mask_of(ground) or 1 << front
    return (_shoot(view, unit) if close else None) or _walk(view, unit, goal) or _stand_and_fight(view, unit)


def door_hider(view: View, unit: Unit) -> do.Command | None:
    """Gets behind the nearest door, keeps it shut, and watches it."""
    grid = view.grid
    doors = mask_of(tile for tile in range(len(view.field.cells)) if view.field.obstacle(tile).door)
    spawn = view.field.spawns[unit.side][0]
    door = min(tiles_of(doors), key=lambda tile: grid.board.distance(spawn, tile), default=None)
    if door is None:
        return camper(view, unit)
    room = _room_behind(view, door, doors)
    if not has(room, unit.tile):
        return _walk(view, unit, room & ~view.occupied) or _stand_and_fight(view, unit)
    all_in = all(has(room, friend.tile) for friend in view.friends if friend.active)
    shut = do.UseDoor(unit.id, door)
    if all_in and door in view.terrain.opened and not view.enemies and not check(view, shut):
        return shut
    return _stand_and_fight(view, unit, door)


def _room_behind(view: View, door: Tile, doors: Mask) -> Mask:
    """Return the smaller of the areas that a door joins."""
    board, floor, rooms = view.grid.board, view.grid.floor & ~doors, []
    for start in tiles_of(board.disc(door, 1) & floor):
        room, grown = 0, 1 << start
        while grown != room:
            room, grown = grown, board.grow(grown) & floor & board.disc(door, 8)
        rooms.append(room)
    return min(rooms, key=int.bit_count, default=0)


def _front(view: View, unit: Unit) -> Tile:
    known = [enemy.tile for enemy in (*view.enemies, *(each.unit for each in view.contacts)) if enemy.active]
    tiles = known or view.field.spawns[other(unit.side)]
    return min(tiles, key=lambda tile: view.grid.board.distance(unit.tile, tile))


def _walk(view: View, unit: Unit, goal: Mask) -> do.Move | None:
    """Spend one action on getting nearer."""
    route, limits = distances(view.grid, goal, mobility(view.rules, unit)), budgets(view, unit)
    to = next(tiles_of(route.nearest(reach(view, unit).within(limits[min(1, len(limits) - 1)]))), NOWHERE)
    return do.Move(unit.id, to) if route.tiles_from(to) < route.tiles_from(unit.tile) else None


def _shoot(view: View, unit: Unit) -> do.Attack | None:
    """Take the likeliest shot at a torso, or at nothing in particular."""
    best, choice = 0.0, None
    for attack in aims(view, unit, do.Attack(unit.id, NOBODY)):
        if isinstance(attack, do.Attack) and attack.called in (None, "torso"):
            target = view.unit(attack.target)
            if target and target.active:
                odds = line_up(view.rules, view.grid, unit, target).round_odds(attack.called)
                chance = wound_chance(odds) + 2 * odds["death"] * bool(attack.called)
                best, choice = (chance, attack) if chance > best else (best, choice)
    return choice


def _stand_and_fight(view: View, unit: Unit, toward: Tile | None = None) -> do.Command | None:
    shot, held = _shoot(view, unit), unit.gear.held
    wanted: list[do.Command] = [do.Reload(unit.id)] if held and not held.ammo else []
    if shot:
        wanted += [do.UseAbility(unit.id, "steady_aim")] * (unit.stance.actions > 1) + [shot]
    wanted.append(do.Overwatch(unit.id, _front(view, unit) if toward is None else toward))
    return next((command for command in wanted if not check(view, command)), None)


def five_of(role: str) -> Squad:
    return Squad(role, (Recruit(role),))


SCRIPTS: dict[str, Script] = {"camper": camper, "rusher": rusher, "door hider": door_hider}
