from fractions import Fraction
from itertools import product
from math import ceil, floor, hypot
from random import Random

import pytest

from game.rules.board import STRAIGHT, board_of, tiles_of
from game.rules.grid import Grid
from game.rules.terrain import Cloud, Terrain
from tests.arena import field_of, random_plan

HALF = Fraction(1, 2)


def random_grid(seed, width, height):
    random = Random(seed)
    field = field_of(random_plan(random, width, height, "." * random.randint(8, 40) + '###+=~"'))
    tiles = range(width * height)
    opened = frozenset(tile for tile in tiles if field.obstacle(tile).door and random.random() < 0.5)
    return Grid.of(field, Terrain(opened=opened, smoke=(Cloud(frozenset(random.sample(tiles, 3)), 1),)))


class NaiveSight:
    """The rule of sight, followed one line at a time with exact fractions."""

    def __init__(self, grid):
        squares = {grid.field.xy(tile): tile for tile in tiles_of(grid.board.all)}
        self.walls = {xy for xy, tile in squares.items() if grid.walls >> tile & 1}
        self.clear = {
            xy
            for xy, tile in squares.items()
            if not (grid.obstacle(tile).blocks_sight or grid.smoke >> tile & 1)
        }
        self.floor = {xy for xy in self.clear if grid.floor >> squares[xy] & 1}
        opaque = squares.keys() - self.clear
        self.corners = [
            ((x, y), (x + 1, y + dy))
            for (x, y), dy in product(opaque, (1, -1))
            if (x + 1, y + dy) in opaque and {(x + 1, y), (x, y + dy)} <= self.clear
        ]

    def line(self, a, b):
        along = int(abs(b[1] - a[1]) > abs(b[0] - a[0]))
        length, left, right = b[along] - a[along], True, True
        for step in range(min(0, length) + 1, max(0, length)):
            across = a[1 - along] + Fraction(step * (b[1 - along] - a[1 - along]), length)
            low, high = ((side, a[1] + step) if along else (a[0] + step, side) for side in self.sides(across))
            left, right = left and low in self.clear, right and high in self.clear
        return (left or right) and not any(self.crosses(a, b, *corner) for corner in self.corners)

    @staticmethod
    def crosses(a, b, c, d):
        def turn(p, q, r):
            return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

        return turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0

    @staticmethod
    def sides(across):
        return ceil(across - HALF), floor(across + HALF)

    def eyes(self, x, y):
        yield x, y
        for dx, dy in STRAIGHT:
            beside = [(x + dy, y + dx), (x - dy, y - dx)]
            corner = any(wall in self.walls and (wall[0] + dx, wall[1] + dy) in self.clear for wall in beside)
            if corner and {(x, y), (x + dx, y + dy)} <= self.floor:
                yield x + dx, y + dy

    def sees(self, a, b, radius):
        distance = hypot(a[0] - b[0], a[1] - b[1])
        in_view = distance < radius + 0.5 and {a, b} <= self.clear
        return (distance < 1.5 and not {(a[0], b[1]), (b[0], a[1])} <= self.walls) or (
            in_view and any(self.line(*ends) for ends in product(self.eyes(*a), self.eyes(*b)))
        )


@pytest.mark.parametrize("seed", range(12))
def test_sight_is_symmetric(seed):
    grid, radius = random_grid(seed, 26, 21), (6, 14, 18)[seed % 3]
    for tile in tiles_of(grid.floor):
        for seen in tiles_of(grid.sight(tile, radius) & grid.floor):
            assert grid.sight(seen, radius) >> tile & 1, (tile, seen)


@pytest.mark.parametrize("seed", range(8))
def test_sight_equals_a_line_by_line_reference(seed):
    grid, radius = random_grid(seed, 23, 13), (9, 18)[seed % 2]
    naive, xy, standing = NaiveSight(grid), grid.field.xy, list(tiles_of(grid.floor))
    for tile in Random(seed).sample(standing, 8):
        expected = [other for other in standing if naive.sees(xy(tile), xy(other), radius)]
        assert list(tiles_of(grid.sight(tile, radius) & grid.floor)) == expected


@pytest.mark.parametrize(
    ("plan", "seen"),
    [
        ("1.=.a", True),
        ("1.~.a", True),
        ("1.#.a", False),
        ("1.+.a", False),
        ('1.".a', False),
        ("..... 1#..a .#...", True),
        (".#... 1#..a .#...", False),
    ],
)
def test_walls_doors_and_crops_hide_but_a_unit_at_a_corner_leans_out(plan, seen):
    field = field_of(plan)
    (blue,), (orange,) = field.spawns
    assert Grid.of(field).sight(blue) >> orange & 1 == seen


@pytest.mark.parametrize(
    ("plan", "cover"),
    [
        ("1=..a", "low"),
        ("....a 1#...", "high"),
        ("a.1=.", None),
        ("a. .. .. 1=", None),
        ("..a #.. 1=.", "high"),
    ],
)
def test_cover_counts_only_toward_the_threat(plan, cover):
    field = field_of(plan)
    (blue,), (orange,) = field.spawns
    shelter = Grid.of(field).cover(blue, orange)
    assert (shelter and shelter.obstacle.cover) == cover


@pytest.mark.parametrize("toward", [0, 17, 59, 61, 120])
def test_half_disc_is_the_half_circle_that_faces_its_tile(toward):
    board, center = board_of(11, 11), 60
    dx, dy = board.offset(center, toward)
    offsets = {tile: board.offset(center, tile) for tile in range(121) if board.distance(center, tile) <= 4}
    expected = [tile for tile, (x, y) in offsets.items() if x * dx + y * dy >= 0]
    assert list(tiles_of(board.half_disc(center, board.offset(center, toward), 4))) == expected
