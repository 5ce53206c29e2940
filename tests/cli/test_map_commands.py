import os
import subprocess
import sys

import pygame
import pytest

from tests.mapfiles import floor, layer, props, write_map
from tests.terminal import run


@pytest.fixture
def path(tmp_path):
    walls = layer("[bold]Walls[/]", ["#     "] * 4)
    return write_map(
        tmp_path, (6, 4), props(name="[red]Yard"), floor(6, 4), walls, tiles={"o": props(covr="low")}
    )


def test_check_says_what_it_read_guessed_and_doubts_as_plain_text(path):
    said = run("map", "check", path).out
    assert said.startswith("[red]Yard")
    assert "6x4 tiles of 8x8 pixels" in said
    assert "High cover: 4 tiles, from the layer name '[bold]Walls[/]'" in said
    assert "did you mean 'cover'?" in said


def test_check_picture_marks_walls_apart_from_ground(path, tmp_path):
    run("map", "check", path, "--picture", tmp_path / "new" / "check.png")
    picture = pygame.image.load(tmp_path / "new" / "check.png")
    assert picture.get_at((2, 2)).r > 150 > picture.get_at((3 * 40 + 8, 8)).r


def test_render_needs_no_display_and_prints_one_line(path, tmp_path):
    out = tmp_path / "out.png"
    line = [sys.executable, "-m", "game", "map", "render", path, out]
    bare = {
        name: value for name, value in os.environ.items() if not name.startswith(("SDL", "PYGAME", "DISPLAY"))
    }
    done = subprocess.run(line, env=bare, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"Wrote {out}.\n", "")
    assert pygame.image.load(out).size == (48, 32)


@pytest.mark.parametrize("out", [".", "map.tmx", "tiles.png/out.png"])
def test_unwritable_output_is_bad_input_and_loses_nothing(path, out):
    before = path.read_bytes()
    assert run("map", "render", path, path.parent / out).code == 2
    assert path.read_bytes() == before


def test_render_refuses_a_picture_past_the_limit(tmp_path):
    path = write_map(tmp_path, (1, 1), layer("far", ["."], offsetx=60_000, offsety=60_000))
    assert "too large" in run("map", "render", path, tmp_path / "out.png").error


def test_list_prints_one_name_a_line(home):
    write_map(home / "maps", (2, 2), name="my yard.tmx")
    assert run("map", "list").out.splitlines()[-1] == "my yard"


def test_check_warns_when_the_usual_squads_do_not_fit(tmp_path):
    path = write_map(tmp_path, (3, 2), floor(3, 2))
    assert "room for only 3 units a side" in run("map", "check", path).out
