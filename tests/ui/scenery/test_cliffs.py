import pygame
import pytest
from pygame import Rect

from game.cli import main
from game.content.maps import load_map
from game.rules.frozen import replace
from game.ui.scenery import SceneryPainter
from tests.mapfiles import SIDE, floor, objects, props, shape, write_map

BOARD = Rect(0, 0, 8, 8)


@pytest.fixture
def path(tmp_path):
    hill = shape(1, 1, 5, 3, props(elevation=1)), shape(4, 1, 2, 3, props(elevation=2))
    return write_map(tmp_path, BOARD.size, floor(*BOARD.size), objects("hill", *hill))


def painted(path, cells=BOARD, **changes):
    game_map = load_map(path)
    return SceneryPainter(replace(game_map.scenery, **changes), game_map.field).paint(cells, SIDE)


def brightness(picture, x, y):
    return sum(picture.get_at((int(x * SIDE), int(y * SIDE)))[:3])


def test_each_level_is_brighter_and_casts_its_shadow_to_the_east(path):
    picture = painted(path)
    shadow, ground, first, second = (brightness(picture, x, 2.5) for x in (6.6, 7.5, 2.5, 4.7))
    assert shadow < ground < first < second
    assert picture.get_at((2 * SIDE, 4 * SIDE + 1)) != picture.get_at((2 * SIDE, 6 * SIDE)), "a face"


def test_map_with_its_own_cliffs_gets_only_the_shading(path):
    picture = painted(path, cliffs_drawn=True)
    assert brightness(picture, 6.6, 2.5) == brightness(picture, 7.5, 2.5) < brightness(picture, 2.5, 2.5)


def test_a_chunk_and_map_render_show_the_same_as_the_whole(path, tmp_path):
    whole, cells = painted(path), Rect(3, 4, 4, 3)
    same = whole.subsurface([side * SIDE for side in cells])
    assert pygame.image.tobytes(painted(path, cells), "RGB") == pygame.image.tobytes(same, "RGB")
    main(["map", "render", str(path), str(tmp_path / "out.png")])
    rendered = pygame.image.load(tmp_path / "out.png")
    assert pygame.image.tobytes(rendered, "RGB") == pygame.image.tobytes(whole, "RGB")
