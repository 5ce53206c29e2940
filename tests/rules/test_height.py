from heapq import heappop, heappush
from itertools import islice
from random import Random

import pytest

from game.rules.board import DIAGONAL, STRAIGHT, Direction, has, mask_of, tiles_of
from game.rules.grid import CLIFF, LEDGE, Grid
from game.rules.mobility import AGILE, Mobility
from game.rules.paths import Reach, spread
from game.rules.perception import lobbing_range, lobbing_spots
from game.rules.terrain import Cloud, Terrain
from tests.arena import field_of, random_levels, random_plan


def hills(seed, marks='..........#=+~"/L', smoke=0):
    random = Random(seed)
    field = field_of(random_plan(random, 13, 9, marks), random_levels(random, 13, 9))
    return Grid.of(field, Terrain(smoke=(Cloud(frozenset(random.sample(range(13 * 9), smoke)), 1),)))


def way_to(grid, tile, to, able):
    field, level = grid.field, grid.field.level
    (low, high), rise = sorted((tile, to), key=level), level(to) - level(tile)
    beside = [level(each) for way in STRAIGHT if (each := grid.board.step(low, way)) is not None]
    if not rise or (abs(rise) == 1 and low in field.ramps):
        return 2, "walk"
    if able.hands and low in field.ladders and level(high) == min(n for n in beside if n > level(low)):
        return 4, "ladder"
    if rise == 1 and able.climbs:
        return 6, "climb"
    return (3, "drop") if 0 < -rise <= able.drops else None


def legal_steps(grid, tile, able):
    """Return the cost and the way of every step from *tile*, judged tile by tile from the written rules."""
    level = grid.field.level

    def at(dx, dy):
        return grid.board.step(tile, Direction(dx, dy))

    def clear(to):
        return to is not None and not grid.obstacle(to).blocks_move

    def enterable(to):
        return clear(to) or (to is not None and able.hands and grid.obstacle(to).door)

    def even(*tiles):
        return all(level(each) == level(tile) for each in tiles)

    steps = {
        to: way
        for dx, dy in STRAIGHT
        if enterable(to := at(dx, dy)) and (way := way_to(grid, tile, to, able))
    }
    for dx, dy in DIAGONAL:
        corners = at(dx, 0), at(0, dy)
        if enterable(to := at(dx, dy)) and all(map(clear, corners)) and even(to, *corners):
            steps[to] = 3, "walk"
    for dx, dy in STRAIGHT if able.vaults else ():
        if clear(to := at(2 * dx, 2 * dy)) and grid.obstacle(at(dx, dy)).vault and even(to, at(dx, dy)):
            steps[to] = 6, "walk"
    return steps


def dijkstra(grid, start, able):
    costs, queue = {}, [(0, start)]
    while queue:
        cost, tile = heappop(queue)
        if tile not in costs:
            costs[tile] = cost
            for to, (price, _) in legal_steps(grid, tile, able).items():
                heappush(queue, (cost + price, to))
    return costs


@pytest.mark.parametrize("seed", range(24))
def test_paths_over_hills_equal_dijkstras_in_both_directions(seed):
    grid, able = hills(seed), Mobility(seed % 2 == 0, seed % 3 > 0, seed % 5 > 1, seed % 4)
    start, goal = Random(seed).sample(list(tiles_of(grid.floor)), 2)
    costs, reach = dijkstra(grid, start, able), Reach(grid, 1 << start, able)

    assert {tile: reach.cost(1 << tile) for tile in tiles_of(reach.everywhere)} == costs
    for end, cost in costs.items():
        here, spent = start, 0
        for step in reach.path(end):
            assert legal_steps(grid, here, able)[step.tile] == (step.spent - spent, step.way)
            here, spent = step.tile, step.spent
        assert (here, spent) == (end, cost)
    inward = enumerate(islice(spread(grid, 1 << goal, able, inward=True), 999))
    assert next((cost for cost, ring in inward if has(ring, start)), None) == costs.get(goal)


def test_flier_takes_no_notice_of_cliffs():
    grid = Grid.of(field_of("....", ".3.1"))
    assert Reach(grid, 1, Mobility(flies=True)).cost(1 << 3) == 6
    assert Reach(grid, 1, AGILE).cost(1 << 3) is None


@pytest.mark.parametrize("seed", range(12))
def test_sight_and_arms_reach_are_symmetric_over_hills(seed):
    grid = hills(seed, smoke=seed % 3 * 3)
    standing = list(tiles_of(grid.floor))
    for ask in (grid.sight, grid.arms_reach):
        pairs = {(a, b) for a in standing for b in tiles_of(ask(a) & grid.floor)}
        assert pairs == {(b, a) for a, b in pairs}
        assert pairs.issuperset((tile, tile) for tile in standing)


@pytest.mark.parametrize(
    ("plan", "levels", "sees"),
    [
        ("1.....a", "...1...", False),  # Higher ground between two low tiles.
        ("1.....a", "1..1...", True),
        ("1.....a", "1..2...", False),
        ("1.....a", "1.....1", True),
        ("1.....a", ".....11", True),  # Within two tiles of the edge.
        ("1.....a", "....111", False),
        ("1.....a", "2.....1", True),
        ("1..#..a", "3......", False),  # Nobody looks down into a house.
        ("1..#..a", "1.....1", True),
        ('1.."..a', "1......", True),
        ('1.."..a', "1..1...", False),
        ("1a.....", "3......", True),
    ],
)
def test_who_sees_whom(plan, levels, sees):
    field = field_of(plan, levels)
    assert has(Grid.of(field).sight(*field.spawns[0]), *field.spawns[1]) == sees


def test_smoke_hides_from_above_where_crops_do_not():
    grid = Grid.of(field_of(".......", "1......"), Terrain(smoke=(Cloud(frozenset({3}), 1),)))
    assert list(tiles_of(grid.sight(0))) == [0, 1, 2]
    assert list(tiles_of(Grid.of(field_of('..."...', "1......")).sight(0))) == [0, 1, 2, 4, 5, 6]


@pytest.mark.parametrize(
    ("plan", "levels", "cover"),
    [
        ("1...=a", "1.....", None),
        ("1...=a", "1...11", "Sandbags"),
        ("1...=a", "....11", "Sandbags"),
        ("1...#a", "1.....", "Wall"),
        ("1....a", ".....1", LEDGE.name),
        ("1....a", "....11", LEDGE.name),
        ("1....a", "1...11", None),
        ("1....a", "....1.", CLIFF.name),
        ("1....a", "1...1.", None),
        ("1....a", "1...2.", CLIFF.name),
    ],
)
def test_cover_depends_on_who_is_higher(plan, levels, cover):
    shelter = Grid.of(field_of(plan, levels)).cover(5, 0)
    assert (shelter and shelter.obstacle.name) == cover


def test_only_a_ramp_lets_an_arm_or_a_blast_reach_another_level():
    grid = Grid.of(field_of("./.. .... .L..", "..11 ..11 ..11"))
    assert grid.touches(1, 2) and not grid.touches(5, 6) and not grid.touches(9, 10)
    assert grid.blast_area(5, 1) == mask_of([0, 1, 4, 5, 8, 9])
    assert grid.blast_area(6, 1) == mask_of([1, 2, 3, 6, 7, 10, 11])
    assert has(grid.earshot(5, 1), 6)


def test_blind_lob_rises_one_level_at_most():
    grid = Grid.of(field_of("......", "...123"))
    assert list(tiles_of(lobbing_range(grid, 0, 9))) == [3]
    assert list(tiles_of(lobbing_range(grid, 5, 9))) == [0, 1, 2]
    for center in range(6):
        spots = [tile for tile in range(6) if has(lobbing_range(grid, tile, 9), center)]
        assert list(tiles_of(lobbing_spots(grid, center, 9))) == spots
