"""The one definition of each objective: how it is set up, scored, decided and explained."""

from collections.abc import Sequence
from typing import Protocol

from game.protocol.mission import Mission
from game.protocol.scenario import ORANGE
from game.protocol.sides import side_name
from game.protocol.terms import Clock, ObjectiveName, Result, Score, Terms
from game.protocol.view import View
from game.rules.battlefield import Battlefield, Tile
from game.rules.board import mask_of
from game.rules.condition import movement
from game.rules.effects import Trait
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.paths import STRAIGHT_COST, walking_cost
from game.rules.ruleset import Ruleset
from game.rules.unit import ACTIONS_PER_TURN, Side, Unit, other
from game.text import noun, tr, tr_count, translatable


class Standing(Protocol):
    """A battle as its referee knows it."""

    rules: Ruleset
    field: Battlefield
    terms: Terms
    clock: Clock
    score: Score

    def squad(self, side: Side) -> Sequence[Unit]: ...


class Objective:
    """Break the other squad, which wins under every objective. The others add their own ways."""

    name = translatable("Elimination")
    description = translatable(
        "Break the other squad. Casualties and ruined limbs drain its morale, and a side that is behind "
        "*surrenders* when it has none left."
    )
    """For the help and the set-up, written as the passages of assets/help.toml are."""
    icon = "fire"
    ground_name = ""
    """What the marked tiles are called."""
    ground_icon = ""
    has_escort = False

    def ground(self, field: Battlefield, terms: Terms) -> tuple[Tile, ...]:
        """Return the tiles that are marked on the map."""
        return ()

    def grounds(self, field: Battlefield, terms: Terms) -> list[tuple[Tile, ...]]:
        """Return each marked area. ``ground`` is the one to make for."""
        return [ground] if (ground := self.ground(field, terms)) else []

    def prepare(self, rules: Ruleset, field: Battlefield, terms: Terms, units: list[Unit]) -> int:
        """Make any change to the deployed *units*, and return the last round."""
        return rules.tuning.round_limit

    def points(self, battle: Standing) -> int:
        """Return what the side to act scores as its turn starts."""
        return 0

    def result(self, battle: Standing) -> Result | None:
        return None

    def on_time(self, battle: Standing) -> Result:
        blue, orange = battle.score.points
        return Result(None if blue == orange else 0 if blue > orange else 1, "round_limit")

    def headline(self, view: View) -> str:
        return tr("Defeat the enemy")

    def explanation(self, view: View) -> str:
        return tr(
            "Down them all, or break their morale. After round {round} it is a draw.",
            round=view.clock.last_round,
        )


class Hold(Objective):
    name = translatable("Hold the ground")
    description = translatable(
        "From round 2, score a point for starting your turn with *more units on the marked ground* than the"
        " enemy. The first to *{tuning.hold_points} points* wins."
    )
    icon = ground_icon = "flag"
    ground_name = translatable("Hold")

    def ground(self, field: Battlefield, terms: Terms) -> tuple[Tile, ...]:
        return field.hold

    def points(self, battle: Standing) -> int:
        ours, theirs = (
            sum(unit.active and unit.tile in battle.field.hold for unit in battle.squad(side))
            for side in (battle.clock.side, other(battle.clock.side))
        )
        return int(ours > theirs and battle.clock.round > 1)

    def result(self, battle: Standing) -> Result | None:
        side = battle.clock.side
        return Result(side, "held") if battle.score.points[side] >= battle.rules.tuning.hold_points else None

    def headline(self, view: View) -> str:
        blue, orange = view.score.points
        needed = view.rules.tuning.hold_points
        return tr(
            "Hold the ground: {blue} to {orange}, first to {needed}",
            blue=blue,
            orange=orange,
            needed=needed,
        )

    def explanation(self, view: View) -> str:
        return tr_count(
            "Start your turn with more units on the marked ground than the enemy to score a point. "
            "{count} point wins.",
            "Start your turn with more units on the marked ground than the enemy to score a point. "
            "{count} points win.",
            view.rules.tuning.hold_points,
        )


class Extraction(Objective):
    name = translatable("Extraction")
    description = translatable(
        "One side must get its *courier* to the exit before time runs out. The other wins by killing the "
        "courier, or by slowing them: *aim for the legs*."
    )
    icon = "courier"
    ground_name = translatable("Exit")
    ground_icon = "exit"
    has_escort = True

    def ground(self, field: Battlefield, terms: Terms) -> tuple[Tile, ...]:
        return field.exits[terms.escort]

    def prepare(self, rules: Ruleset, field: Battlefield, terms: Terms, units: list[Unit]) -> int:
        courier = _courier(rules, [unit for unit in units if unit.side == terms.escort])
        units[courier.id - 1] = courier
        exits = mask_of(self.ground(field, terms))
        distance = walking_cost(Grid.of(field), 1 << courier.tile, exits) or 0
        per_turn = ACTIONS_PER_TURN * STRAIGHT_COST * movement(rules, courier)
        return max(1, -(-distance // per_turn)) + rules.tuning.courier_spare_rounds

    def result(self, battle: Standing) -> Result | None:
        escort = battle.terms.escort
        courier = next(unit for unit in battle.squad(escort) if unit.profile.courier)
        if not courier.alive:
            return Result(other(escort), "courier_lost")
        return Result(escort, "extracted") if courier.tile in battle.field.exits[escort] else None

    def on_time(self, battle: Standing) -> Result:
        return Result(other(battle.terms.escort), "out_of_time")

    def headline(self, view: View) -> str:
        left = view.clock.last_round - view.clock.round + 1
        if view.side is None:
            side = side_name(view.terms.escort, view)
            return tr_count(
                "Courier of {side}: {count} round left",
                "Courier of {side}: {count} rounds left",
                left,
                side=side,
            )
        if view.side == view.terms.escort:
            return tr_count(
                "Extract the courier: {count} round left", "Extract the courier: {count} rounds left", left
            )
        return tr_count("Stop the courier: {count} round left", "Stop the courier: {count} rounds left", left)

    def explanation(self, view: View) -> str:
        return tr(
            "The courier of {side} must reach the marked exit. That side loses if the courier dies or "
            "time runs out, so a ruined leg may be enough.",
            side=side_name(view.terms.escort, view),
        )


class Goals(Objective):
    """A scenario's goals, as the screens and the bots want them. ``battle/goals.py`` judges them."""

    name = translatable("Scenario")
    icon = ground_icon = "flag"
    ground_name = translatable("Goal")

    def __init__(self, mission: Mission) -> None:
        self._mission = mission

    def ground(self, field: Battlefield, terms: Terms) -> tuple[Tile, ...]:
        return next((task.ground for task in self._mission.pressing if task.ground), ())

    def grounds(self, field: Battlefield, terms: Terms) -> list[tuple[Tile, ...]]:
        return [task.ground for task in self._mission.tasks if task.state == "open" and task.ground]

    def headline(self, view: View) -> str:
        if not (pressing := self._mission.pressing):
            return noun(self._mission.name)
        goal = tr(next((task for task in pressing if task.goal.when), pressing[0]).goal.text)
        if view.side == ORANGE:
            goal = tr("Stop Blue: {goal}", goal=goal)
        if not self._mission.timed:
            return goal
        left = view.clock.last_round - view.clock.round + 1
        return tr_count("{goal}: {count} round left", "{goal}: {count} rounds left", left, goal=goal)

    def explanation(self, view: View) -> str:
        return "\n".join(
            tr(
                _OPEN_SIDE_GOAL if task.goal.optional and task.state == "open" else _TASKS[task.state],
                goal=tr(task.goal.text),
            )
            for task in self._mission.tasks
        )


_OPEN_SIDE_GOAL = translatable("If you can: {goal}")
_TASKS = {
    "open": translatable("To do: {goal}"),
    "met": translatable("Done: {goal}"),
    "failed": translatable("Failed: {goal}"),
}


def objective_of(view: View) -> Objective:
    """Return what the battle is about, for showing. A scenario with only side goals keeps the usual one."""
    mission = view.mission
    if mission and view.terms.objective == "elimination" and len(mission.tasks) > len(mission.side_goals):
        return Goals(mission)
    return OBJECTIVES[view.terms.objective]


def _courier(rules: Ruleset, escorts: list[Unit]) -> Unit:
    """Hand the case to whoever has hands and the most ordinary pace, so that no sprinter ends it early."""
    paces = sorted(movement(rules, unit) for unit in escorts)
    usual = paces[(len(paces) - 1) // 2]
    named = [unit for unit in escorts if "courier" in unit.profile.tags]  # By a scenario.
    unit = min(
        named or [unit for unit in escorts if not unit.profile.neutral],
        key=lambda u: (not rules.bodies[u.profile.body].dexterous, abs(movement(rules, u) - usual)),
    )
    traits = (*unit.profile.traits, Trait(translatable("Courier's case"), rules.tuning.courier))
    return replace(unit, profile=replace(unit.profile, courier=True, traits=traits))


OBJECTIVES: dict[ObjectiveName, Objective] = {
    "elimination": Objective(),
    "hold": Hold(),
    "extraction": Extraction(),
}
