"""The computer takes high ground, gets enemies off it, and is not stranded by it."""

from random import Random

import pytest

from game.ai.map_knowledge import shielded_from
from game.protocol import commands as do
from game.protocol.events import Attacked, Checked
from game.rules.board import has, tiles_of
from game.rules.grid import Grid
from game.rules.ruleset import Recruit
from tests.ai.table import first, fought, tile_of, turn
from tests.arena import arena, field_of, only, play, random_levels, random_plan

UNARMED = Recruit("rifleman", items={})


def level_of(battle, unit_id):
    return battle.field.level(battle.units[unit_id - 1].tile)


@pytest.mark.parametrize("player", ["normal", "hard"])
def test_it_climbs_to_shoot_over_cover(player):
    plan = "~~~~~~~~~~~~ .1...~~~~=a~ .....~~~~~~~"
    battle = arena(plan, [UNARMED], levels="............ ............ ...11.......")
    commands, after = turn(battle, player)
    assert level_of(after, 1) == 1 and first(commands, do.Attack)


@pytest.mark.parametrize("player", ["normal", "hard"])
def test_it_digs_an_enemy_off_a_roof(player):
    grenadier = Recruit("rifleman", items={"frag": 1})
    commands, _ = turn(arena("1.......ab", [grenadier], levels="........22"), player)
    assert first(commands, do.Throw)
    _, after = turn(arena("1.L. ...~ ...~ ...~ ...a", [UNARMED], levels="...1 " * 5), player)
    assert level_of(after, 1) == 1


def test_dog_goes_round_by_the_ramp():
    battle = arena("1a.. .... ./..", ["dog"], levels=".111 ..11 ..11")
    commands, after = turn(battle)
    assert level_of(after, 1) == 1 and only(play(battle, *commands).events, Attacked)


def test_dog_leaves_one_on_a_roof_for_one_that_it_can_reach():
    _, after = turn(arena("a1.........b", ["dog"], levels="1..........."))
    assert tile_of(after, 1)[0] > 4


def test_dog_does_not_drop_into_a_pit_on_its_way():
    plan = "1" + "." * 24 + "a " + "." * 26
    _, after = turn(arena(plan, ["dog"], levels="11" + "." * 22 + "11 " + "1" * 26))
    assert level_of(after, 1) == 1 and tile_of(after, 1)[0] > 1


def test_it_risks_a_fall_only_when_there_is_no_other_way_down():
    for mark, by_the_cliff in ((".", True), ("L", False)):
        plan = f"1.....H....#a .{mark}.........#. ............."
        battle = arena(plan, levels="3............ " * 3, objective="hold")
        commands, after = turn(battle)
        assert level_of(after, 1) == 0
        assert bool(only(play(battle, *commands).events, Checked)) == by_the_cliff


@pytest.mark.parametrize("seed", range(4))
def test_what_it_counts_as_shielded_is_what_the_rules_do(seed):
    random = Random(seed)
    grid = Grid.of(field_of(random_plan(random, 9, 7, "......#=/"), random_levels(random, 9, 7)))
    floor = list(tiles_of(grid.floor))
    for tile in floor:
        shielded = shielded_from(grid, tile)
        others = [other for other in floor if grid.board.distance(tile, other) > 1]
        assert all(has(shielded, other) == bool(grid.cover(tile, other)) for other in others)


@pytest.mark.parametrize("seed", range(4))
def test_battles_over_rough_hills_are_fought_to_a_finish(seed):
    assert fought(hilly_battle(seed), ("normal", "hard")).score.result.winner is not None


def hilly_battle(seed):
    random = Random(seed)
    plan = random_plan(random, 16, 12, "..................#==/L", "123abc")
    squad = ["dog", "rifleman", "raider"]
    return arena(plan, squad, squad, seed=seed, levels=random_levels(random, 16, 12, 6))
