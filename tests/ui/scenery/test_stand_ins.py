import pygame
import pytest
from pygame import Rect

from game.content.maps import load_map
from game.paths import MAPS
from game.ui.scenery import SceneryPainter
from tests.mapfiles import floor, objects, props, shape, write_map

SIZE = (8, 6)
WALL, CRATE, DOOR, OPEN = 1, 3, 5, 7
SHAPES = objects(
    "things",
    shape(WALL, 0, type="wall"),
    shape(CRATE, 0, inside=props(cover="low")),
    shape(DOOR, 0, inside=props(door=True)),
)


def picture(painter, tile, **more):
    return pygame.image.tobytes(painter.paint(Rect(tile, 0, 1, 1), 8, **more), "RGB")


@pytest.mark.parametrize("ground", ["", floor(*SIZE)])
def test_obstacles_that_are_only_shapes_can_be_told_apart_open_and_broken_too(tmp_path, ground):
    game_map = load_map(write_map(tmp_path, SIZE, ground, SHAPES))
    painter = SceneryPainter(game_map.scenery, game_map.field)
    pictures = [picture(painter, tile) for tile in (WALL, CRATE, DOOR, OPEN)]
    pictures += [
        picture(painter, DOOR, altered={DOOR: "open"}),
        picture(painter, CRATE, altered={CRATE: "broken"}),
    ]
    assert len(set(pictures)) == len(pictures)
    own_ground = picture(SceneryPainter(game_map.scenery), OPEN)
    assert (picture(painter, OPEN) == own_ground) == bool(ground)


@pytest.mark.parametrize("path", sorted(MAPS.glob("*.tmx")), ids=lambda path: path.stem)
def test_a_map_with_art_of_its_own_gets_none(path):
    game_map = load_map(path)
    assert SceneryPainter(game_map.scenery, game_map.field).scenery is game_map.scenery
