import pytest

from game import paths
from game.content.maps import list_maps, load_map
from game.errors import InputError
from tests.mapfiles import floor, props, write_map


@pytest.fixture(autouse=True)
def bundled(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "MAPS", tmp_path / "bundled")
    write_map(paths.MAPS, (4, 4), props(description="Dust\nand rails."), floor(4, 4), name="rail_yard.tmx")
    write_map(paths.MAPS / "lessons", (4, 4), name="lesson.tmx")


@pytest.mark.parametrize("name", ["rail_yard", "Rail Yard", "RAIL-YARD", " railyard "])
def test_names_forgive_case_spaces_and_hyphens(name):
    game_map = load_map(name)
    assert (game_map.field.name, game_map.description) == ("Rail Yard", "Dust and rails.")


def test_unknown_name_gets_the_nearest_valid_one():
    with pytest.raises(InputError, match="nearest valid name is 'rail_yard'"):
        load_map("real yard")


@pytest.mark.parametrize(
    "name", ["gone.tmx", "gone/rail_yard", "x" * 5000, "a\0b", ""], ids=lambda name: repr(name[:9])
)
def test_missing_file_is_bad_input(name):
    with pytest.raises(InputError):
        load_map(name)


def test_players_maps_follow_the_bundled_ones_under_names_of_their_own(home):
    own = home / "maps"
    for folder in ("cave", "dock", "dock/deeper"):
        write_map(own / folder, (2, 2))
    write_map(own, (3, 3), name="rail_yard.tmx")
    (own / "broken.TMX").write_text("<ma")
    (own / "new.json").write_text('{"layers": []}')
    (own / "pieces.json").write_text('{"layers": ["Grass"]}')
    (own / "tileset.json").write_text('{"tilewidth": 8}')
    names = [entry.name for entry in list_maps()]
    assert names == ["rail_yard", "broken", "new", "rail_yard_2", "map", "dock_map"]
    assert load_map("rail yard 2").field.width == 3
