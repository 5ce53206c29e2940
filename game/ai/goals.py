"""Where a unit is headed, and how badly it wants to get there."""

from collections.abc import Callable
from statistics import median

from game.ai.distances import Distances, distances
from game.ai.map_knowledge import area, untouched
from game.ai.situation import Situation
from game.protocol.terms import UNIT_MORALE
from game.rules.battlefield import TOP_LEVEL, Tile
from game.rules.board import Mask, tiles_of
from game.rules.dice import scramble
from game.rules.frozen import Frozen
from game.rules.noise import VAGUENESS
from game.rules.unit import ACTIONS_PER_TURN, SIDES, Unit, other
from game.text import translatable

_ROUNDS_PER_SWEEP = 3
_GUARD_DISTANCE = 6
_ESCORT_DISTANCE = 3
_MEDICS_LAG = 2
_LAST_MOMENT = 2
"""The rounds to spare at which the courier runs for it."""
_BROKEN = 0.45
"""Once either side's morale is this low, waiting gains the courier nothing."""
VICTORY = 100.0


class Goal(Frozen, frozen=True):
    distances: Distances
    pull: float
    """The gain for each tile nearer."""
    purpose: str
    """A message about ``{unit}``, and perhaps ``{enemy}``, that says why it moves."""
    close_enough: int = 0
    standoff: int = 0
    """Close enough for a unit that has a shot."""
    prize: Mask = 0
    bonus: float = 0.0
    """The gain for standing on the ``prize``."""
    enemy: str = ""

    def value(self, tile: Tile, has_shot: bool) -> float:
        value = -self.pull * max(
            self.close_enough, self.distances.tiles_from(tile) - self.standoff * has_shot
        )
        return value + self.bonus if self.prize >> tile & 1 else value


def front_of(situation: Situation) -> Tile:
    """Return where the enemy is, or is likely to come from."""
    if situation.enemies:
        return situation.enemies[0].tile
    if situation.view.noises:
        return situation.view.noises[-1].near
    spawn = situation.view.field.spawns[other(situation.unit.side)]
    return spawn[len(spawn) // 2]


def goal_of(situation: Situation) -> Goal:
    if (saving := rescue(situation)) and not situation.unit.profile.courier:
        return saving
    mission = _MISSIONS.get(situation.view.terms.objective, _no_mission)(situation)
    return mission if mission and mission.distances.reaches(situation.tile) else _hunt(situation)


def rescue(situation: Situation) -> Goal | None:
    """One who can get the downed back on their feet makes for them."""
    if situation.fighter.raises and situation.judgment.may("aid") and situation.judgment.may("abilities"):
        for friend in situation.by_distance(
            [f for f in situation.view.friends if f.vitals.status == "downed"]
        ):
            route = route_to(situation, 1 << friend.tile)
            if route.reaches(situation.tile):
                purpose = translatable("{unit} makes for a downed friend.")
                return Goal(route, situation.judgment.mission, purpose, situation.fighter.movement)
    return None


def route_to(situation: Situation, goal: Mask) -> Distances:
    """Use the map as it began if that will do, since those distances are nearly always cached."""
    fighter = situation.fighter
    route = distances(untouched(situation.view.field), goal, fighter.mobility)
    if route.reaches(situation.tile):
        return route
    route = distances(situation.grid, goal, fighter.mobility)
    if route.reaches(situation.tile):
        return route
    # A door can be forced and a drop risked, but no effort gets a dog up a ladder.
    able = fighter.mobility
    forcing = able._replace(
        vaults=True, hands=True, drops=TOP_LEVEL, burdened=able.burdened or not able.hands
    )
    return distances(situation.grid, goal, forcing)


def _hunt(situation: Situation) -> Goal:
    if situation.enemies:
        return chase(situation, _quarry(situation))
    view = situation.view
    for noise in reversed(view.noises):
        if unseen := situation.board.square(noise.near, VAGUENESS) & situation.grid.floor & ~view.visible:
            return advance(situation, unseen, translatable("{unit} goes to see what made the noise."))
    return advance(situation, _sweep(situation), translatable("{unit} moves up to look for the enemy."))


def _quarry(situation: Situation) -> Unit:
    """Return the nearest enemy, or for a brawler the nearest that has not climbed out of its reach."""
    enemies = situation.enemies if situation.grid.relief and situation.fighter.brawls else ()
    in_reach = (enemy for enemy in enemies if route_to(situation, 1 << enemy.tile).reaches(situation.tile))
    return next(in_reach, situation.enemies[0])


def advance(situation: Situation, goal: Mask, purpose: str) -> Goal:
    """Head into the unknown at the squad's pace, so that the fastest does not meet the enemy alone."""
    route, stance = route_to(situation, goal), situation.unit.stance
    judgment = situation.judgment
    pace = judgment.opening_stride if situation.view.clock.turn == 1 else judgment.stride
    stride = pace * stance.actions // ACTIONS_PER_TURN
    if situation.fighter.raises and situation.view.clock.round == 1:
        stride -= _MEDICS_LAG
    pull = judgment.pull * situation.impatience
    return Goal(route, pull, purpose, close_enough=max(0, int(route.tiles_from(situation.tile)) - stride))


def chase(situation: Situation, enemy: Unit) -> Goal:
    route, fighter = route_to(situation, 1 << enemy.tile), situation.fighter
    if not route.reaches(situation.tile):
        in_range = situation.grid.sight(enemy.tile, min(fighter.sight, fighter.arsenal.reach))
        route = route_to(situation, in_range & situation.grid.floor)
    if not fighter.usable:
        return Goal(
            route, -situation.judgment.pull, translatable("{unit} gets away from {enemy}."), enemy=enemy.name
        )
    seen = any(foe.unit is enemy for foe in situation.targets)
    purpose = (
        translatable("{unit} closes on {enemy}.")
        if seen
        else translatable("{unit} searches where {enemy} was last seen.")
    )
    pull = situation.judgment.charge if fighter.closes_in else situation.judgment.pull
    return Goal(route, pull * situation.impatience, purpose, standoff=fighter.standoff, enemy=enemy.name)


def _sweep(situation: Situation) -> Mask:
    """Return where the whole squad looks next: the enemy's end first, then one landmark after another."""
    view, side = situation.view, situation.unit.side
    theirs, ours = area(view.field.spawns[other(side)]), area(view.field.spawns[side])
    untried = view.score.morale[0] + view.score.morale[1] == UNIT_MORALE * sum(view.score.strength)
    if untried and not theirs & view.visible:
        return theirs
    landmarks = [mask for mask in (area(view.field.hold), theirs, *map(area, view.field.exits), ours) if mask]
    first = scramble(view.clock.round // _ROUNDS_PER_SWEEP, side) % 2
    unseen = (mask for mask in landmarks[first:] if not mask & view.visible)
    return next(unseen, 1 << next(tiles_of(situation.grid.floor & ~view.visible or theirs)))


def _hold(situation: Situation) -> Goal | None:
    view, judgment = situation.view, situation.judgment
    ground = area(view.field.hold)
    if not ground:
        return None
    ours = sum(f.active and f is not situation.unit and ground >> f.tile & 1 for f in view.friends)
    theirs = sum(ground >> enemy.tile & 1 for enemy in situation.enemies)
    route = route_to(situation, ground)
    if ours > theirs + 1:
        return (
            None
            if situation.targets
            else Goal(
                route, judgment.pull, translatable("{unit} moves to guard the ground."), _ESCORT_DISTANCE
            )
        )
    urgency = 1 + max(view.score.points) / view.rules.tuning.hold_points * 2
    return Goal(
        route,
        judgment.mission * urgency,
        translatable("{unit} moves to take the ground."),
        prize=ground,
        bonus=judgment.ground * urgency,
    )


def _extraction(situation: Situation) -> Goal | None:
    view, judgment = situation.view, situation.judgment
    exits = area(view.field.exits[view.terms.escort])
    if not exits:
        return None
    if situation.unit.profile.courier:
        return _run(situation, exits)
    if situation.unit.side == view.terms.escort:
        for friend in view.friends:
            if (
                friend.profile.courier
                and not friend.active
                and not friend.vitals.stable
                and situation.fighter.has_hand
            ):
                purpose = translatable("{unit} runs to save the courier.")
                return Goal(route_to(situation, 1 << friend.tile), judgment.mission, purpose, 1)
        return (
            None
            if situation.targets
            else advance(situation, exits, translatable("{unit} moves to clear the way to the exit."))
        )
    for enemy in situation.enemies:
        if enemy.profile.courier:
            return chase(situation, enemy)
    if situation.targets and situation.fighter.closes_in:
        return None
    return Goal(
        route_to(situation, exits),
        judgment.pull,
        translatable("{unit} moves to guard the exit."),
        _GUARD_DISTANCE,
    )


def _run(situation: Situation, exits: Mask) -> Goal:
    """The courier trails its escort for as long as the clock allows."""
    route, view, judgment = route_to(situation, exits), situation.view, situation.judgment
    needed = route.tiles_from(situation.tile) / (ACTIONS_PER_TURN * situation.fighter.movement)
    spare = view.clock.last_round - view.clock.round - needed
    escort = [route.tiles_from(f.tile) for f in view.friends if f.active and f is not situation.unit]
    decided = min(map(view.score.morale_share, SIDES)) < _BROKEN
    if spare > _LAST_MOMENT and escort and not decided:
        behind = int(median(escort)) + judgment.trail
        return Goal(
            route,
            judgment.pull,
            translatable("{unit} moves to follow the escort."),
            behind,
            prize=exits,
            bonus=VICTORY,
        )
    pull = judgment.mission * (10 if spare < 1 else 2)
    return Goal(
        route, pull, translatable("{unit} moves to get the case to the exit."), prize=exits, bonus=VICTORY
    )


def _no_mission(_: Situation) -> None:
    return None


_MISSIONS: dict[str, Callable[[Situation], Goal | None]] = {"hold": _hold, "extraction": _extraction}
