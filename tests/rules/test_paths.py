from heapq import heappop, heappush
from random import Random

import pytest

from game.rules.board import DIAGONAL, STRAIGHT, Direction, mask_of, tiles_of
from game.rules.grid import Grid
from game.rules.mobility import Mobility
from game.rules.paths import DIAGONAL_COST, STRAIGHT_COST, VAULT_COST, Reach, walking_cost
from tests.arena import field_of, random_plan


def legal_steps(grid, tile, blocked, vaults, doors):
    """Return the cost of every step from *tile*, judged from the obstacles alone."""

    def at(dx, dy):
        return grid.board.step(tile, Direction(dx, dy))

    def clear(to):
        return to is not None and not grid.obstacle(to).blocks_move

    def enterable(to):
        return clear(to) or (to is not None and doors and grid.obstacle(to).door)

    steps = {at(dx, dy): STRAIGHT_COST for dx, dy in STRAIGHT if enterable(at(dx, dy))}
    for dx, dy in DIAGONAL:
        if enterable(at(dx, dy)) and clear(at(dx, 0)) and clear(at(0, dy)):
            steps[at(dx, dy)] = DIAGONAL_COST
    for dx, dy in STRAIGHT:
        if vaults and clear(at(2 * dx, 2 * dy)) and grid.obstacle(at(dx, dy)).vault:
            steps[at(2 * dx, 2 * dy)] = VAULT_COST
    return {to: cost for to, cost in steps.items() if to not in blocked}


def dijkstra(grid, start, *abilities):
    costs, queue = {}, [(0, start)]
    while queue:
        cost, tile = heappop(queue)
        if tile not in costs:
            costs[tile] = cost
            for to, price in legal_steps(grid, tile, *abilities).items():
                heappush(queue, (cost + price, to))
    return costs


@pytest.mark.parametrize("seed", range(24))
def test_paths_equal_dijkstras_and_never_cut_a_corner(seed):
    random, vaults, doors = Random(seed), seed % 2 == 0, seed % 3 > 0
    grid = Grid.of(field_of(random_plan(random, 13, 9, "..........##==+~")))
    start, *blocked = random.sample(list(tiles_of(grid.floor)), 5)
    costs = dijkstra(grid, start, blocked, vaults, doors)
    reach = Reach(grid, 1 << start, Mobility(vaults, doors), blocked=mask_of(blocked))

    assert {tile: reach.cost(1 << tile) for tile in tiles_of(reach.everywhere)} == costs
    for goal, cost in costs.items():
        here, spent = start, 0
        for step in reach.path(goal):
            assert legal_steps(grid, here, blocked, vaults, doors)[step.tile] == step.spent - spent
            assert step.vault == (grid.board.distance(here, step.tile) == 2)
            here, spent = step.tile, step.spent
        assert (here, spent) == (goal, cost)


def test_search_stops_at_its_budget_or_its_goal():
    grid = Grid.of(field_of("........"))
    assert list(tiles_of(Reach(grid, 1, budget=5).everywhere)) == [0, 1, 2]
    assert walking_cost(grid, 1, 1 << 3) == 3 * STRAIGHT_COST
