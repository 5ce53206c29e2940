"""Where a scenario sends a unit, and what it does there besides fighting."""

from collections.abc import Iterator
from itertools import islice
from statistics import median

from game.ai.duties import Aim, Duties, is_harm
from game.ai.goals import VICTORY, Goal, advance, chase, rescue, route_to
from game.ai.map_knowledge import area, one_move
from game.ai.options import Errand, Option
from game.ai.situation import Situation
from game.protocol import commands as do
from game.protocol.conditions import FLEEING, answers_to, body_fits
from game.protocol.moves import arrived, reach
from game.protocol.places import ground_at
from game.protocol.scenario import BLUE, SIDE_TAGS, Condition
from game.rules.board import Mask, has, mask_of, tiles_of
from game.rules.fire import chain
from game.rules.frozen import replace
from game.rules.shots import in_range
from game.rules.unit import ACTIONS_PER_TURN, Unit
from game.text import noun, tr_later, translatable

_LEASH = 3
"""How far a guard strays from its post or its ward."""
_PICKET = 6
"""And how far from ground that it denies."""
_PROVOCATION = 5
"""An enemy this near draws a guard from its post."""
_SPARE_ROUNDS = 2
_STAY = 0.6
"""The gain for being where a goal wants the unit, when that alone does not meet it."""
_WRECKING = 0.6
_HAULING = 0.4


def scenario_goal(situation: Situation) -> Goal | None:
    """Return where the scenario needs the unit, or None if it is free to fight."""
    duties = situation.duties
    if duties is None:
        return None
    for goal in _goals(situation, duties):
        if goal and goal.distances.reaches(situation.tile):
            return goal
    return None


def _goals(situation: Situation, duties: Duties) -> Iterator[Goal | None]:
    """Yield the most pressing first."""
    unit = situation.unit
    if unit.has(FLEEING) and (way_out := area(duties.posts.get(unit.id, ()))):
        pull, purpose = 4 * situation.judgment.mission, translatable("{unit} runs for it.")
        yield Goal(route_to(situation, way_out), pull, purpose, prize=way_out, bonus=VICTORY)
    mine = [
        aim.condition for aim in duties.wants if aim.condition.at and answers_to(unit, aim.condition.units)
    ]
    yield from (_run(situation, each) for each in mine if each.units not in SIDE_TAGS)
    yield rescue(situation)
    if post := duties.posts.get(unit.id):
        yield _stand(situation, area(post), _LEASH, translatable("{unit} keeps to the post."))
        return
    for aim in _nearest_first(situation, duties.wants):
        yield _pursue(situation, aim)
    for aim in duties.fears:
        yield _prevent(situation, aim)


def _nearest_first(situation: Situation, aims: list[Aim]) -> list[Aim]:
    """Return the aims with the nearest ground first, and otherwise as written."""
    if len(aims) < 2 or not all(aim.task.ground for aim in aims):
        return aims
    return sorted(aims, key=lambda aim: situation.board.distance(situation.tile, aim.task.ground[0]))


def _pursue(situation: Situation, aim: Aim) -> Goal | None:
    condition, view = aim.condition, situation.view
    if condition.destroyed:
        return _approach(situation, condition) if _targets(situation, condition) else None
    friends = [each for each in view.friends if each.alive and answers_to(each, condition.units)]
    if condition.at and friends:
        return _escort(situation, condition, friends)
    known = situation.by_distance(friends or _known(situation, condition.units))
    if condition.beside and answers_to(situation.unit, condition.beside):
        for other in known:
            if other.id != situation.unit.id and body_fits(view.rules, other, condition):
                return _go_to(situation, other)
    if is_harm(condition) and condition.units not in SIDE_TAGS and not friends:
        for enemy in known:
            if enemy.active and not body_fits(view.rules, enemy, condition):
                return chase(situation, enemy)
    return _marked_ground(situation, aim)


def _marked_ground(situation: Situation, aim: Aim) -> Goal | None:
    """A mark is ground to hold for a goal that waits, and otherwise the place to look."""
    ground, when = area(aim.task.ground), aim.task.goal.when
    if not ground:
        return None
    if situation.unit.side == BLUE and not (when and (when.units or when.destroyed)):
        return _stand(situation, ground, 1, translatable("{unit} moves to guard the ground."), firm=True)
    if situation.targets or has(situation.board.grow(ground), situation.tile):
        return None
    return advance(situation, ground, translatable("{unit} moves up to look for the enemy."))


def _prevent(situation: Situation, aim: Aim) -> Goal | None:
    condition, view, duties = aim.condition, situation.view, situation.duties
    waits = not aim.task.goal.when or not (condition.units or condition.destroyed)
    if waits and (goal := _marked_ground(situation, aim)):
        return goal
    for enemy in situation.enemies if condition.at else ():
        if duties and duties.hunts(enemy):
            return chase(situation, enemy)
    if situation.targets or situation.unit.side == BLUE:
        return None
    if ground := ground_at(view.field, condition.at or condition.destroyed):
        if condition.units in SIDE_TAGS and situation.enemies:
            return None
        return _stand(
            situation, _around(situation, ground), _PICKET, translatable("{unit} moves to bar the way.")
        )
    for ward in view.friends if not situation.enemies and condition.units not in SIDE_TAGS else ():
        if ward.id != situation.unit.id and ward.alive and answers_to(ward, condition.units):
            return _stand(
                situation, 1 << ward.tile, _LEASH, translatable("{unit} stays by the one to be guarded.")
            )
    return None


def _known(situation: Situation, tag: str) -> list[Unit]:
    view = situation.view
    enemies = (*view.enemies, *(contact.unit for contact in view.contacts))
    return [enemy for enemy in enemies if enemy.alive and answers_to(enemy, tag)]


def _around(situation: Situation, ground: Mask) -> Mask:
    return ground & situation.grid.floor or situation.board.grow(ground) & situation.grid.floor


def _stand(
    situation: Situation, ground: Mask, leash: int, purpose: str, *, firm: bool = False
) -> Goal | None:
    provoked = any(
        situation.fighter.closes_in or situation.board.distance(situation.tile, foe.tile) <= _PROVOCATION
        for foe in situation.targets
    )
    if provoked and not firm:
        return None
    return Goal(route_to(situation, ground), situation.judgment.mission, purpose, leash)


def _spare_rounds(situation: Situation, tiles: float, movement: int) -> float:
    clock = situation.view.clock
    return clock.last_round - clock.round - tiles / (ACTIONS_PER_TURN * movement)


def _press_on(
    situation: Situation, ground: Mask, purpose: str, prize: Mask, bonus: float, lag: int = 0
) -> Goal:
    """Fight on the way while there is time for it, and keep *lag* tiles short of the ground."""
    route, judgment = route_to(situation, ground), situation.judgment
    tiles = route.tiles_from(situation.tile)
    spare = _spare_rounds(situation, 2 * tiles, situation.fighter.movement)
    if spare < _SPARE_ROUNDS:
        pull = judgment.mission * (2 if spare > 0 else 4)
    elif situation.targets:
        pull = judgment.mission / 3
    else:
        pull, lag = judgment.mission, max(lag, advance(situation, ground, purpose).close_enough)
    return Goal(route, pull, purpose, lag, prize=prize, bonus=bonus)


def _go_to(situation: Situation, other: Unit) -> Goal:
    spots = situation.grid.arms_reach(other.tile) & ~(1 << other.tile)
    goal = _press_on(situation, 1 << other.tile, translatable("{unit} makes for {enemy}."), spots, _STAY)
    return replace(goal, enemy=other.name)


def _bonus(situation: Situation, condition: Condition, ground: Mask) -> float:
    """Return what standing on the ground is worth: most for the last one who is needed."""
    me = situation.unit.id
    others = [f for f in situation.view.friends if f.active and f.id != me and answers_to(f, condition.units)]
    there = sum(has(ground, friend.tile) for friend in others)
    return VICTORY if there >= (condition.count or len(others) + 1) - 1 else _STAY


def _run(situation: Situation, condition: Condition) -> Goal:
    """One who must get there trails the others for as long as the clock allows. Orange's simply bolt."""
    ground, judgment = ground_at(situation.view.field, condition.at), situation.judgment
    route, bonus = route_to(situation, ground), _bonus(situation, condition, ground)
    spare = _spare_rounds(situation, route.tiles_from(situation.tile), situation.fighter.movement)
    escort = [
        route.tiles_from(friend.tile)
        for friend in situation.view.friends
        if friend.active and not friend.profile.neutral and not answers_to(friend, condition.units)
    ]
    if situation.unit.side == BLUE and escort and spare > _SPARE_ROUNDS:
        behind = int(median(escort)) + judgment.trail * bool(median(escort) > _LEASH)
        purpose = translatable("{unit} moves to follow the escort.")
        return Goal(route, judgment.mission / 2, purpose, behind, prize=ground, bonus=bonus)
    pull = judgment.mission * (10 if spare < 1 else 2)
    return Goal(route, pull, translatable("{unit} runs for it."), prize=ground, bonus=bonus)


def _escort(situation: Situation, condition: Condition, runners: list[Unit]) -> Goal | None:
    ground = ground_at(situation.view.field, condition.at)
    if condition.units in SIDE_TAGS:
        bonus = _bonus(situation, condition, ground)
        return _press_on(situation, ground, translatable("{unit} makes for the goal."), ground, bonus)
    route, judgment = route_to(situation, ground), situation.judgment
    fallen = [
        each for each in situation.by_distance(runners) if not each.active and not has(ground, each.tile)
    ]
    if fallen and situation.fighter.has_hand:
        purpose = translatable("{unit} makes for a downed friend.")
        return Goal(route_to(situation, 1 << fallen[0].tile), judgment.mission, purpose, 1)
    if situation.targets:
        return None
    lag = int(max(route.tiles_from(each.tile) for each in runners)) - judgment.trail - judgment.stride
    return _press_on(
        situation, ground, translatable("{unit} moves to clear the way to the exit."), 0, 0, max(1, lag)
    )


def _targets(situation: Situation, condition: Condition) -> Mask:
    return ground_at(situation.view.field, condition.destroyed) & situation.grid.fragile


def _approach(situation: Situation, condition: Condition) -> Goal:
    ground = _around(situation, _targets(situation, condition))
    return _press_on(situation, ground, translatable("{unit} makes for the goal."), 0, 0, _LEASH)


def errands(situation: Situation) -> Iterator[Errand]:
    """Yield attacks on what is to be destroyed, and drags of a fallen one who must get somewhere."""
    for aim in situation.duties.wants if situation.duties else ():
        if aim.condition.destroyed:
            yield from _wreck(situation, aim.condition)
        elif aim.condition.at and aim.condition.units not in SIDE_TAGS:
            yield from _haul(situation, aim.condition)


def _wreck(situation: Situation, condition: Condition) -> Iterator[Errand]:
    view, unit, fighter, grid = situation.view, situation.unit, situation.fighter, situation.grid
    for arm, slot in islice(fighter.slots.items(), 1):
        things = _targets(situation, condition) & grid.board.disc(unit.tile, arm.reach + fighter.movement)
        holding = replace(unit, gear=unit.gear.drawing(slot))
        near = one_move(grid, unit.tile, fighter.movement, fighter.mobility) if things else 0
        ranges = {spot: in_range(view.rules, grid, arrived(holding, spot)) for spot in tiles_of(near)}
        for tile in tiles_of(things):
            bursts = chain(view.rules.tuning.fire, view.field, view.terrain, 1 << tile).area
            if any(each.alive and each is not unit and has(bursts, each.tile) for each in view.friends):
                continue
            spots = mask_of(spot for spot, reached in ranges.items() if has(reached, tile)) & ~bursts
            thing = noun(grid.obstacle(tile).name)
            reason = tr_later("{unit} came for the {thing:lower}.", unit=unit.name, thing=thing)
            yield Errand(
                Option(_WRECKING, do.Shoot(unit.id, tile), reason, slot), spots, reason, ends_turn=True
            )


def _haul(situation: Situation, condition: Condition) -> Iterator[Errand]:
    view, unit, ground = situation.view, situation.unit, ground_at(situation.view.field, condition.at)
    for body in situation.neighbors if situation.fighter.has_hand else ():
        wanted = body.vitals.stable and answers_to(body, condition.units) and not has(ground, body.tile)
        if wanted and situation.grid.touches(situation.tile, body.tile):
            route, places = route_to(situation, ground), reach(view, unit, dragging=True)
            # The body ends a step behind, so the last pull goes a step further in.
            inner = ground & ~situation.board.grow(situation.grid.floor & ~ground)
            free = places.everywhere & ~view.occupied
            for tile in tiles_of(route.nearest(free & inner or free)):
                reason = tr_later("{unit} drags {patient} toward safety.", unit=unit.name, patient=body.name)
                yield Errand(
                    Option(_HAULING, do.Move(unit.id, tile, dragging=body.id), reason), 1 << unit.tile, reason
                )
