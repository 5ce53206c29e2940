import os
import subprocess
import sys

import pygame
import pytest

from game.commands import maps
from game.errors import InputError
from tests.mapfiles import floor, layer, props, write_map


@pytest.fixture
def path(tmp_path):
    walls = layer("[bold]Walls[/]", ["#     "] * 4)
    return write_map(
        tmp_path, (6, 4), props(name="[red]Yard"), floor(6, 4), walls, tiles={"o": props(covr="low")}
    )


def test_check_says_what_it_read_guessed_and_doubts_as_plain_text(path, capsys):
    maps.check(path, None)
    said = capsys.readouterr().out
    assert said.startswith("[red]Yard")
    assert "6x4 tiles of 8x8 pixels" in said
    assert "High cover: 4 tiles, from the layer name '[bold]Walls[/]'" in said
    assert "did you mean 'cover'?" in said


def test_check_picture_marks_walls_apart_from_ground(path, tmp_path):
    maps.check(path, tmp_path / "new" / "check.png")
    picture = pygame.image.load(tmp_path / "new" / "check.png")
    assert picture.get_at((2, 2)).r > 150 > picture.get_at((3 * 40 + 8, 8)).r


def test_render_needs_no_display_and_prints_one_line(path, tmp_path):
    out = tmp_path / "out.png"
    code = "import sys, pathlib, game.commands.maps as maps; maps.render(*map(pathlib.Path, sys.argv[1:]))"
    bare = {
        name: value for name, value in os.environ.items() if not name.startswith(("SDL", "PYGAME", "DISPLAY"))
    }
    run = subprocess.run([sys.executable, "-c", code, path, out], env=bare, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == (f"Wrote {out}.\n", "")
    assert pygame.image.load(out).size == (48, 32)


@pytest.mark.parametrize("out", [".", "map.tmx", "tiles.png/out.png"])
def test_unwritable_output_is_bad_input_and_loses_nothing(path, out):
    before = path.read_bytes()
    with pytest.raises(InputError):
        maps.render(path, path.parent / out)
    assert path.read_bytes() == before


def test_render_refuses_a_picture_past_the_limit(tmp_path):
    path = write_map(tmp_path, (1, 1), layer("far", ["."], offsetx=60_000, offsety=60_000))
    with pytest.raises(InputError, match="too large"):
        maps.render(path, tmp_path / "out.png")


def test_list_prints_one_name_a_line(home, capsys):
    write_map(home / "maps", (2, 2), name="my yard.tmx")
    maps.list_maps()
    assert capsys.readouterr().out.splitlines()[-1] == "my yard"


@pytest.mark.parametrize("command", [maps.render, maps.check])
def test_picture_never_replaces_the_maps_own_tiles(path, command):
    tiles = path.with_name("tiles.png")
    before = tiles.read_bytes()
    with pytest.raises(InputError, match="already uses"):
        command(path, tiles)
    assert tiles.read_bytes() == before


def test_generating_over_an_edited_map_keeps_it_as_a_backup(tmp_path):
    out, backup = tmp_path / "field.tmx", tmp_path / "field.tmx.bak"
    out.write_text("my work")
    for _ in range(2):
        maps.generate(out, 1, 16, 12)
        assert backup.read_text() == "my work"


def test_check_warns_when_the_usual_squads_do_not_fit(tmp_path, capsys):
    maps.check(write_map(tmp_path, (3, 2), floor(3, 2)), None)
    assert "room for only 3 units a side" in capsys.readouterr().out
