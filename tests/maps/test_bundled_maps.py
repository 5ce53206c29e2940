import json
from functools import cache
from xml.etree import ElementTree

import pytest

from game.content.mapgen.catalog import TILESETS
from game.content.maps import load_map
from game.paths import MAPS
from tests.maps import fairness
from tools.maps import designs

SKIRMISH = sorted(MAPS.glob("*.tmx"))
RAISED = [MAPS / f"{name}.tmx" for name in ("frozen_pass", "signal_station", "slate_quarry", "crusher_works")]
EVERY_MAP = sorted(MAPS.rglob("*.tmx"))
loaded = cache(load_map)


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=[path.stem for path in paths])


def test_there_are_six_maps_from_a_duel_to_a_large_battle():
    sizes = sorted((loaded(path).field.width, loaded(path).field.height) for path in SKIRMISH)
    assert len(sizes) >= 6
    assert sizes[0] <= (26, 18)
    assert sizes[-1] >= (48, 36)


@each(EVERY_MAP)
def test_map_loads_with_no_warning_or_guess(path):
    assert loaded(path).warnings == loaded(path).guessed == ()


@each(EVERY_MAP)
def test_all_open_ground_and_every_door_can_be_walked_to(path):
    assert fairness.unreachable(loaded(path).field) == []
    assert fairness.blocked_doors(loaded(path).field) == []


@each(SKIRMISH)
def test_both_sides_get_the_same_ground(path):
    assert fairness.without_twin(loaded(path).field) == []
    assert fairness.areas_are_twins(loaded(path).field)


@each(RAISED)
def test_high_ground_can_be_taken_by_a_dog(path):
    field = loaded(path).field
    assert max(field.levels) >= 1
    assert fairness.out_of_a_dogs_reach(field) == []


@each(RAISED)
def test_raised_maps_have_broad_spawns_a_long_walk_apart(path):
    field = loaded(path).field
    assert len({field.xy(tile)[1] for tile in field.spawns[0]}) > field.height * 0.6
    assert 30 <= fairness.steps_between_spawns(field) <= 36


@each(SKIRMISH)
def test_there_are_lamps_for_a_battle_by_night(path):
    assert len(loaded(path).field.lamps) >= 4


@each([path for path in SKIRMISH if path not in RAISED])
def test_spawns_are_roomy_and_a_short_walk_apart(path):
    field = loaded(path).field
    assert min(map(len, field.spawns)) >= 20
    assert 22 <= fairness.steps_between_spawns(field) <= 36


@each(EVERY_MAP)
def test_map_is_what_its_plan_builds(path):
    plan = designs.PLANS / path.relative_to(MAPS).with_suffix(".toml")
    assert designs.build(plan, path.parent).decode() == path.read_text("utf-8")


def test_tutorial_has_only_open_ground_between_its_sandbag_lines():
    field = loaded(MAPS / "tutorial" / "tutorial.tmx").field
    for y in range(4, 7):
        names = [field.obstacle(field.tile(x, y)).name for x in range(13)]
        assert names == ["Ground"] * 5 + ["Sandbags"] + ["Ground"] * 6 + ["Sandbags"]


@each(sorted(TILESETS.glob("*.tsx")))
def test_doors_and_breakable_tiles_have_their_other_picture(path):
    tileset = ElementTree.parse(path).getroot()
    for tile in tileset.iter("tile"):
        properties = {each.get("name"): each.get("value") for each in tile.iter("property")}
        assert ("hp" in properties) == ("broken_tile" in properties)
        assert ("door" in properties) == ("open_tile" in properties)


def test_tiled_project_declares_the_area_types():
    project = json.loads((MAPS / "called-shot.tiled-project").read_text("utf-8"))
    assert {"spawn", "hold", "exit", "cover"} <= {each["name"] for each in project["propertyTypes"]}
