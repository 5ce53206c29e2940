"""Masks and cover, against plain arithmetic on columns and rows."""

from itertools import product
from math import dist

import pytest

from game.rules.board import Board, Direction, mask_of, tiles_of
from game.rules.grid import Grid
from game.rules.terrain import Terrain
from tests.arena import field_of

OPEN = field_of("...... " * 5)
TILES = range(30)


def where(matches):
    return mask_of(tile for tile in TILES if matches(*OPEN.xy(tile)))


def test_tile_and_its_column_and_row_convert_both_ways():
    assert OPEN.xy(15) == (3, 2)
    assert [OPEN.tile(*OPEN.xy(tile)) for tile in TILES] == list(TILES)


def test_distance_is_the_straight_line_rounded_and_arms_reach_the_eight_neighbors():
    grid = Grid.of(OPEN)
    for a, b in product(TILES, repeat=2):
        distance = round(dist(OPEN.xy(a), OPEN.xy(b)))
        assert grid.board.distance(a, b) == distance
        assert grid.touches(a, b) == (b in tiles_of(grid.arms_reach(a))) == (distance <= 1)


def test_squares_and_discs_stop_at_the_edges():
    board = Board(6, 5)
    for center, radius in product(TILES, range(4)):
        near = {tile for tile in TILES if max(map(abs, board.offset(center, tile))) <= radius}
        assert set(tiles_of(board.square(center, radius))) == near
        assert board.disc(center, radius) == mask_of(t for t in near if board.distance(center, t) <= radius)


@pytest.mark.parametrize(("dx", "dy"), list(product((-1, 0, 1), repeat=2)))
def test_shift_drops_what_leaves_the_board(dx, dy):
    board = Board(6, 5)
    assert board.shift(board.all, dx, dy) == where(lambda x, y: 0 <= x - dx < 6 and 0 <= y - dy < 5)


def test_half_disc_along_a_diagonal_includes_its_edge():
    board = Board(6, 5)
    assert board.half_disc(OPEN.tile(2, 2), Direction(1, 1), 9) == where(lambda x, y: x + y >= 4)
    assert board.half_disc(OPEN.tile(2, 2), Direction(-1, -1), 9) == where(lambda x, y: x + y <= 4)


def shielded_from(east, south):
    """Return the threats that sandbags on one side stop, as (ahead, aside) of the unit."""
    marks = [["."] * 9 for _ in range(9)]
    marks[4 + south][4 + east] = "="
    field = field_of(" ".join(map("".join, marks)))
    return {
        (ahead, aside)
        for ahead, aside in product(range(-4, 5), repeat=2)
        if Grid.of(field).cover(
            40, field.tile(4 + ahead * east - aside * south, 4 + ahead * south + aside * east)
        )
    }


def test_cover_shields_the_same_even_arc_whichever_way_it_faces():
    arc = shielded_from(1, 0)
    assert arc == shielded_from(-1, 0) == shielded_from(0, 1) == shielded_from(0, -1)
    assert arc == {(ahead, -aside) for ahead, aside in arc}
    assert all(ahead > 0 for ahead, _ in arc)
    assert (4, 1) in arc
    assert (1, 4) not in arc


def test_broken_or_opened_obstacle_shelters_nobody():
    field = field_of("..=.+..")
    assert [shelter.tile for shelter in Grid.of(field).shelters(3)] == [4, 2]
    broken, opened = Grid.of(field, Terrain(broken=frozenset({2}))), Grid.of(field, Terrain(frozenset({4})))
    assert (broken.cover(3, 0), broken.cover(3, 6).tile) == (None, 4)
    assert (opened.cover(3, 0).tile, opened.cover(3, 6)) == (2, None)
    assert [(grid.low_cover, grid.high_cover) for grid in (broken, opened)] == [(0, 1 << 4), (1 << 2, 0)]
