"""The computer player gives legal commands, ends its turns, and knows only its own view."""

import os
import subprocess
import sys
from random import Random

import pytest

from game.ai import FORCED_AIMS, LEVELS, decide
from game.content.maps import load_map, random_map
from game.content.mods import resolve_mod
from game.content.ruleset import load_rules
from game.play.setup import DEFAULT_MAP, Setup, start
from game.protocol.commands import EndTurn
from game.protocol.terms import Result
from game.rules.ruleset import MAX_SQUAD, Recruit, Squad
from game.rules.unit import LADDER, Position
from tests.ai.table import fought, turn
from tests.arena import arena, play, random_plan, rules, soldier, with_unit
from tests.battle.fuzzer import random_battle

PLAYERS = [*LEVELS, *(f"normal:{aim}" for aim in FORCED_AIMS), "hard:leg"]


@pytest.fixture(scope="module")
def farm():
    return load_map(DEFAULT_MAP).field


@pytest.fixture(scope="module")
def with_crabs():
    return load_rules([resolve_mod("marsh_crab")])


@pytest.mark.parametrize("seed", range(27))
def test_every_player_fights_any_battle_to_its_end(seed, with_crabs):
    players = (PLAYERS[seed % len(PLAYERS)], LEVELS[seed // len(PLAYERS)])
    assert fought(random_battle(seed, with_crabs), players).score.result


@pytest.mark.parametrize("seed", range(20))
def test_maimed_units_with_any_gear_get_legal_commands(seed):
    random = Random(seed)
    weapons = [key for key, weapon in rules().weapons.items() if "human" in weapon.bodies]

    def veteran():
        parts = random.sample(sorted(rules().bodies["human"].parts), 3)
        states = {part: random.choice(LADDER[:-1] if part in ("head", "torso") else LADDER) for part in parts}
        carried = tuple(random.choices(weapons, k=random.randrange(3)))
        return soldier("medic", states, weapons=carried, items=dict.fromkeys(rules().items, 1))

    plan = random_plan(random, 10, 8, '..........##=+~"', "123abc")
    battle = arena(plan, *([veteran() for _ in range(3)] for _ in range(2)), seed=seed)
    after = fought(battle, (LEVELS[seed % 3], "hard"), turns=8)
    assert after.score.result or after.clock.turn == 9


def test_sixty_a_side_take_their_turns():
    battle = start(rules(), random_map(1).field, Setup(size=MAX_SQUAD)).battle
    after = fought(battle, ("normal", "hard"), turns=2)
    assert after.clock.turn == 3


@pytest.mark.parametrize("level", LEVELS)
def test_a_hidden_enemy_changes_no_choice(level):
    battle = arena("1......=a ######### ........b")
    elsewhere = with_unit(battle, 3, position=Position(18))
    assert turn(battle, level)[0] == turn(elsewhere, level)[0]


def test_a_battle_is_the_same_in_a_fresh_process_with_cold_caches(farm):
    code = (
        "from game.content.maps import load_map; from game.play.setup import *;"
        "from tests.arena import rules;"
        "from tests.ai.table import fought;"
        "print(fought(start(rules(), load_map(DEFAULT_MAP).field, Setup(7)).battle, ('hard', 'easy')).digest)"
    )
    fresh = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "42"})
    fought(start(rules(), farm, Setup(8)).battle, ("hard", "easy"))
    assert (
        fought(start(rules(), farm, Setup(7)).battle, ("hard", "easy")).digest == fresh.split()[-1].decode()
    )


@pytest.mark.parametrize(("objective", "ending"), [("hold", "held"), ("extraction", "extracted")])
@pytest.mark.parametrize("side", [0, 1])
def test_either_side_completes_its_mission_against_an_enemy_that_stands_still(farm, objective, ending, side):
    unarmed = Squad("Unarmed", (Recruit("medic", weapons=(), items={}),))
    battle = start(rules(), farm, Setup(1, 3, objective, squads=(unarmed, unarmed), escort=side)).battle
    while not battle.score.result:
        if battle.clock.side == side:
            _, battle = turn(battle, "normal")
        battle = battle if battle.score.result else play(battle, EndTurn()).battle
    assert battle.score.result == Result(side, ending)


def test_an_unknown_player_is_refused():
    with pytest.raises(ValueError, match="normal:tail"):
        decide(arena("1.a").acting_view, "normal:tail")
