"""One small map for each thing that people save. expected.png is Tiled's own export."""

import json

import pygame
import pytest

from game.content.maps import load_map
from game.content.tiled.reader import read_tiled
from tests.mapfiles import CASES, assert_playable, exported

each_case = pytest.mark.parametrize("folder", sorted(CASES.iterdir()), ids=lambda folder: folder.name)


def case_of(folder):
    case = json.loads((folder / "case.json").read_text(encoding="utf-8"))
    return case, folder / case["map"]


def on_gray(picture):
    gray = pygame.Surface(picture.size, 0, 32)
    gray.fill((128, 128, 128))
    gray.blit(picture)
    return gray


def test_all_the_cases_are_here():
    assert len(list(CASES.iterdir())) == 72


@each_case
def test_map_is_drawn_as_tiled_draws_it(folder):
    case, path = case_of(folder)
    ours, tiled = on_gray(exported(path)), on_gray(pygame.image.load(folder / "expected.png"))
    assert ours.size == tiled.size
    assert pygame.mask.from_threshold(ours, 0, (4, 4, 4, 255), tiled).count() == ours.width * ours.height
    read = read_tiled(path)
    assert [read.tile_width, read.tile_height] == case["grid"][2:]
    assert read.infinite or [read.board.width, read.board.height] == case["grid"][:2]


@each_case
def test_objects_and_properties_are_read_as_saved(folder):
    case, path = case_of(folder)
    tiled = read_tiled(path)
    things = sorted((thing for layer in tiled.layers for thing in layer.objects), key=lambda thing: thing.id)
    assert [(thing.id, thing.name, thing.type, thing.top_left, thing.properties) for thing in things] == [
        (thing["id"], thing["name"], thing["type"], (thing["x"], thing["y"]), thing["props"])
        for thing in case.get("objects", [])
    ]
    ground = next(layer for layer in tiled.layers if layer.name == "ground")
    for cell in case.get("cells", []):
        stamp = tiled.stamps[ground.cells[cell["y"] * tiled.board.width + cell["x"]]]
        assert stamp.tile.properties == cell["props"]


@each_case
def test_map_is_playable(folder):
    assert_playable(load_map(case_of(folder)[1]).field)
