"""The scenarios that ship."""

from functools import cache
from random import Random

import pytest

from game.battle.apply import Applied, apply
from game.content.scenarios import list_scenarios, load_scenario
from game.paths import ASSETS
from game.play.setup import Setup, start
from game.protocol import commands as do
from game.protocol.actions import aims, choices
from game.protocol.events import Said
from game.protocol.refusals import Refusal
from tests.arena import only, play

NAMES = [entry.name for entry in list_scenarios() if entry.path.is_relative_to(ASSETS)]
ROUND = (do.EndTurn(), do.EndTurn())

loaded = cache(load_scenario)


def begun(name, seed=1):
    return start(
        loaded(name).rules, loaded(name).game_map.field, Setup(seed).playing(loaded(name).scenario)
    ).battle


def random_command(random, view):
    """Draw from what ``legal`` lists, an action at a time, since listing every aim takes long."""
    able = [unit for unit in view.friends if unit.can_act]
    for unit in random.sample(able, len(able)) if random.random() < 0.6 else ():
        menu = list(choices(view, unit))
        for choice in random.sample(menu, len(menu)):
            if aimed := list(aims(view, unit, choice)):
                return random.choice(aimed)
    return do.EndTurn()


@pytest.mark.parametrize("name", NAMES)
def test_each_has_its_words_and_never_refuses_a_random_legal_command(name):
    scenario, battle, random = loaded(name).scenario, begun(name), Random(name)
    assert scenario.description and scenario.briefing and any(each.say for each in scenario.triggers)
    assert name.startswith("puzzle_") == (scenario.kind == "puzzle")
    while not battle.score.result:
        command = random_command(random, battle.acting_view)
        applied = apply(battle, command)
        assert isinstance(applied, Applied), f"{command}: {applied}"
        battle = applied.battle


def winner(battle, *commands):
    """Give the commands for as long as they are allowed, and let the round run out."""
    for command in (*commands, *ROUND):
        applied = apply(battle, command)
        battle = battle if isinstance(applied, Refusal) else applied.battle
    return battle.score.result.winner


def test_the_medkit_goes_to_the_runner_and_the_pistol_to_the_fuel():
    battle = begun("puzzle_one_medkit")
    tile = battle.field.tile
    vega, rue, tamm, dunn = 1, 2, 3, 4
    rest = do.Move(tamm, tile(2, 5)), do.Stabilize(rue, dunn), do.Shoot(rue, tile(12, 15))
    assert winner(battle, do.Move(vega, tile(4, 14)), do.Treat(vega, "medkit", tamm, "left_leg"), *rest) == 0
    assert (
        winner(
            battle, do.UseAbility(vega, "revive", dunn), do.Treat(tamm, "bandage", tamm, "left_leg"), *rest
        )
        == 1
    )


def spoken(battle, *commands):
    return [line.name for line in only(play(battle, *commands).events, Said)]


def test_a_puzzle_keeps_its_hints_for_a_try_that_fails():
    assert spoken(begun("puzzle_the_soft_side"), *ROUND) == ["Kerr"]
    assert spoken(begun("puzzle_short_fuse"), *ROUND) == ["Nair"]
    battle = begun("puzzle_one_medkit")
    tile, (vega, rue, tamm, dunn) = battle.field.tile, range(1, 5)
    runner = do.Move(vega, tile(4, 14)), do.Treat(vega, "medkit", tamm, "left_leg"), do.Move(tamm, tile(2, 5))
    rest = do.Stabilize(rue, dunn), do.Shoot(rue, tile(12, 15))
    assert spoken(battle, *rest, *ROUND) == ["Vega"]
    assert spoken(battle, *runner, rest[0], *ROUND) == ["Rue"]
    assert spoken(battle, *runner, *rest, *ROUND) == []


def test_two_sideways_pulls_and_the_medic_save_all_three():
    battle = begun("puzzle_short_fuse")
    tile = battle.field.tile
    koss, nair, holt, sato, pike = range(1, 6)
    raised = do.UseAbility(nair, "revive", pike)
    pulls = do.Move(koss, tile(10, 13), dragging=holt), do.Move(koss, tile(9, 13), dragging=sato)
    assert winner(battle, raised, *pulls) == 0
    assert winner(battle, raised, do.Treat(koss, "bandage", koss, "right_leg"), *pulls) == 1


def test_the_bandage_goes_on_the_leg_that_gets_behind_the_walker():
    ito, kerr, walker = 1, 2, 3
    by_the_leg = by_the_arm = 0
    for seed in range(20):
        battle = begun("puzzle_the_soft_side", seed)
        behind = play(
            battle,
            do.Treat(ito, "bandage", kerr, "left_leg"),
            do.UseAbility(kerr, "bound", at=battle.field.tile(31, 5)),
        ).battle
        by_the_leg += winner(behind, do.Attack(kerr, walker, "power_pack")) == 0
        mended = do.Treat(ito, "bandage", ito, "right_arm"), do.Swap(ito)
        by_the_arm += winner(battle, *mended, do.Attack(ito, walker), do.Attack(kerr, walker)) == 0
    assert by_the_leg >= 18
    assert by_the_arm <= 4
