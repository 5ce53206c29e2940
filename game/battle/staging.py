"""Puts a scenario on a map."""

from collections.abc import Mapping, Sequence

from game.battle.arrivals import outward
from game.battle.casting import cast_as, cast_of
from game.battle.deploy import arrayed, no_room, placeable, placed, starting_ground
from game.battle.script import Cue, Entrant, Progress, Script
from game.battle.state import Battle
from game.protocol.mission import Post
from game.protocol.places import places_of, spelled, tiles_at
from game.protocol.scenario import BLUE, Actor, Condition, Goal, Scenario, Trigger, Where
from game.protocol.terms import Terms
from game.rules.battlefield import Battlefield, Tile
from game.rules.board import Direction
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.guards import unaware
from game.rules.ruleset import Ruleset
from game.rules.unit import SIDES, Heading, Side, Unit

_FACINGS = {
    "north": Direction(0, -1),
    "south": Direction(0, 1),
    "east": Direction(1, 0),
    "west": Direction(-1, 0),
}


def stage(
    rules: Ruleset,
    field: Battlefield,
    terms: Terms,
    scenario: Scenario,
    seed: int,
    company: Sequence[Unit] = (),
    stand_ins: Mapping[str, Unit] | None = None,
) -> Battle:
    """Return a scenario just before its first turn; ``begin`` starts it.

    A *company* starts in Blue's spawn, numbered before the scenario's own units. Each of *stand_ins* plays
    the part that has its tag, with the body and gear that it brings.
    """
    ground = _Ground(field, scenario)
    troupe = cast_of(rules, scenario, seed, company, stand_ins or {})
    starters = [
        [ground.entrant(troupe[side].pop(0), actor, side) for actor in _each(scenario.forces[side].units)]
        for side in SIDES
    ]
    spawn = ground.field.spawns[BLUE]
    starters[BLUE][:0] = [Entrant(cast_as(unit, Actor(unit.profile.role), BLUE), spawn) for unit in company]
    cues = tuple(
        Cue(
            ground.trigger(trigger),
            tuple(
                ground.entrant(troupe[side].pop(0), actor, side)
                for side, actors in zip(SIDES, (trigger.blue, trigger.orange), strict=True)
                for actor in _each(actors)
            ),
        )
        for trigger in scenario.triggers
    )
    entrants = [*starters[0], *starters[1]]
    squads = ([each.unit for each in starters[0]], [each.unit for each in starters[1]])
    battle = arrayed(rules, ground.field, terms, squads, _tiles(ground.field, entrants, seed), seed)
    script = Script(
        name=scenario.name,
        briefing=scenario.briefing,
        goals=tuple(map(ground.goal, scenario.goals)),
        cues=cues,
        timed=scenario.rounds is not None,
        surrenders=(scenario.blue.surrenders, scenario.orange.surrenders),
        company=len(company),
    )
    battle = replace(battle, script=script)
    if company:
        battle = placed(battle, BLUE, starting_ground(battle, BLUE).dealt)
    script = replace(script, placing=tuple(side for side in SIDES if _may_place(battle, scenario, side)))
    blue, orange = (
        tuple(Post(unit, each.post) for unit, each in enumerate(entrants, 1) if each.post and each in squad)
        for squad in starters
    )
    return replace(
        battle,
        clock=replace(battle.clock, last_round=scenario.rounds or battle.clock.last_round),
        script=script,
        progress=Progress(
            tuple("hidden" if goal.after else "open" for goal in script.goals), (), {}, (blue, orange)
        ),
    )


class _Ground:
    """The map with the scenario's spawns, on which its places are spelled out."""

    def __init__(self, field: Battlefield, scenario: Scenario) -> None:
        known = places_of(field) | scenario.places
        blue, orange = (tiles_at(field, scenario.forces[s].spawn, known) or field.spawns[s] for s in SIDES)
        self.field = field if (blue, orange) == field.spawns else replace(field, spawns=(blue, orange))
        self._places = places_of(self.field) | scenario.places

    def tiles(self, where: Where) -> tuple[Tile, ...]:
        return tiles_at(self.field, where, self._places)

    def entrant(self, unit: Unit, actor: Actor, side: Side) -> Entrant:
        at = self.tiles(actor.at) or self.tiles(actor.patrol)[:1] or self.field.spawns[side]
        post = at * actor.guards if isinstance(actor.guards, bool) else self.tiles(actor.guards)
        if actor.facing:
            unit = replace(unit, heading=Heading((*_FACINGS[actor.facing],)))
        if actor.unaware or actor.patrol:
            unit = unaware(unit, self.tiles(actor.patrol), _FACINGS[actor.facing or "south"])
        return Entrant(cast_as(unit, actor, side), at, post)

    def goal(self, goal: Goal) -> Goal:
        when, fails = goal.when and self._condition(goal.when), tuple(map(self._condition, goal.fails))
        return replace(goal, when=when, fails=fails, mark=self._spelled(goal.mark))

    def trigger(self, trigger: Trigger) -> Trigger:
        places = {key: self._spelled(getattr(trigger, key)) for key in ("ignite", "explode", "to")}
        return replace(trigger, when=self._condition(trigger.when), blue=(), orange=(), **places)

    def _condition(self, condition: Condition) -> Condition:
        return replace(
            condition, at=self._spelled(condition.at), destroyed=self._spelled(condition.destroyed)
        )

    def _spelled(self, where: Where) -> Where:
        return spelled(self.field, self.tiles(where))


def _each(actors: Sequence[Actor]) -> list[Actor]:
    return [actor for actor in actors for _ in range(actor.count)]


def _tiles(field: Battlefield, entrants: list[Entrant], seed: int) -> list[Tile]:
    """Those with the least choice go first, so that a crowd takes nobody's one tile."""
    grid, tiles = Grid.of(field), dict[int, Tile]()
    for index, entrant in sorted(enumerate(entrants), key=lambda pair: len(pair[1].at)):
        free = (tile for tile in outward(grid, entrant.at, seed, index) if tile not in tiles.values())
        if (tile := next(free, None)) is None:
            raise no_room(field, len(entrants))
        tiles[index] = tile
    return [tiles[index] for index in range(len(entrants))]


def _may_place(battle: Battle, scenario: Scenario, side: Side) -> bool:
    """A side places its company, or a squad that is all left to the spawn, if no enemy is there."""
    squad = placeable(battle, side)
    whole = len(squad) == len(battle.squad(side))
    if whole and any(actor.at or actor.patrol for actor in scenario.forces[side].units):
        return False
    ground = starting_ground(battle, side)
    intruded = any(unit.side != side and unit.tile in ground.tiles for unit in battle.units)
    return not intruded and not ground.fault(tuple(unit.tile for unit in squad))
