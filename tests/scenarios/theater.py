"""Scenarios on small maps drawn as text."""

import tomllib

import msgspec

from game.battle.apply import begin
from game.battle.staging import stage
from game.content.scenario_faults import scenario_faults
from game.play.setup import Setup
from game.protocol.scenario import Scenario
from tests.arena import field_of, rules

YARD = """
    1.....#.....
    ......#.....
    ......+....a
    ......#...=.
"""
"""Blue's half and Orange's, out of each other's sight."""

SIDES = """
blue.units = [{ role = "rifleman", name = "Ana", tags = ["ana"] }]
orange.units = [{ role = "rifleman", name = "Bo", tags = ["bo"] }]
"""


def written(text):
    return msgspec.convert({"name": "Trial", "map": "none"} | tomllib.loads(text), Scenario)


def staged(text, plan=YARD, seed=1, **more):
    """Return the first turn of a scenario, with its events and beats."""
    scenario, field = written(text), field_of(plan)
    assert next(scenario_faults(rules(), field, scenario, len(more.get("company", ()))), None) is None
    return begin(stage(rules(), field, Setup(seed).playing(scenario).terms, scenario, seed, **more))


def states(battle, side=0):
    return {task.goal.text: task.state for task in battle.view(side).mission.tasks}
