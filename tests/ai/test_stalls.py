"""The computer gets through narrow places, and across very large ones."""

from pathlib import Path
from random import Random

import pytest

from game.ai.distances import Distances
from game.content.maps import load_map
from game.play.setup import Setup, start
from game.rules.board import Board, mask_of, tiles_of
from game.rules.grid import Grid
from game.rules.mobility import AGILE
from game.rules.paths import Reach
from game.rules.ruleset import Recruit, Squad
from game.simulation.play import play_out
from game.storage.squads import read_squad
from tests.arena import field_of, random_plan, rules
from tools.balance.narrow import narrow_field

CASES = Path(__file__).with_name("cases")


def winner(field, seed, squad=None, size=5):
    battle = start(rules(), field, Setup(seed, size, squads=(squad, squad))).battle
    return play_out(battle, ("normal", "normal")).score.result.winner


@pytest.mark.parametrize("seed", range(1, 7))
def test_a_body_in_a_gap_and_a_dog_at_a_door_draw_no_battle(seed):
    assert winner(load_map(str(CASES / "corridor.tmx")).field, seed) is not None
    dog_first = read_squad(CASES / "dog_first.json", rules())
    assert winner(load_map(str(CASES / "doors.tmx")).field, seed, dog_first, 3) is not None


@pytest.mark.parametrize("seed", range(8))
def test_mazes_are_fought_to_a_finish_even_by_dogs_alone(seed):
    squad = Squad("Pack", (Recruit("dog"),)) if seed % 2 else None
    assert winner(narrow_field(seed), seed, squad, 3) is not None


@pytest.mark.parametrize("seed", range(10))
def test_distances_measured_on_demand_equal_a_whole_search(seed):
    random = Random(seed)
    grid = Grid.of(field_of(random_plan(random, 14, 9, "....#=")))
    floor = list(tiles_of(grid.floor))
    goal = 1 << random.choice(floor)
    whole, lazy = Reach(grid, goal, AGILE), Distances(grid, goal, AGILE)
    for count in (1, 2, 5):
        tiles = random.sample(floor, 12)
        costs = {tile: whole.cost(1 << tile) for tile in tiles}
        expected = sorted(tiles, key=lambda tile: (costs[tile] is None, costs[tile], tile))[:count]
        assert lazy.nearest(mask_of(tiles), count) == mask_of(expected)
        assert all(lazy.tiles_from(tile) == cost / 2 for tile, cost in costs.items() if cost is not None)
        assert all(lazy.reaches(tile) == (cost is not None) for tile, cost in costs.items())


def test_a_large_board_keeps_fewer_masks():
    sizes = [Board(side, side).disc.cache_info().maxsize * side**2 for side in (256, 1024)]
    assert sizes[0] == sizes[1] <= 8 * (16 << 20)
