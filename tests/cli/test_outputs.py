"""No command costs the player a file."""

import errno
import os
import shutil
import sys
from pathlib import Path

import pytest

from game.content.maps import load_map
from game.errors import InputError
from game.paths import ASSETS
from game.rules.ruleset import Recruit, Squad
from game.simulation.play import Match
from game.storage.squads import save_squad
from tests.mapfiles import floor, objects, shape, write_map
from tests.terminal import run

SMALL = ["simulate", "--size", "1", "--jobs", "1"]
GENERATE = ["map", "generate", "field.tmx", "--width", "16", "--height", "12", "--seed"]
MAP_FILES = ["map.tmx", "tiles.png", "more.tsx", "more.png", "thing.tx"]
MOD_FILES = ["crab/mod.toml", "crab/gear.toml", "crab/art/weapons/pincer.png"]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def inputs(tmp_path):
    more = '<tileset firstgid="50" source="more.tsx"/>'
    write_map(tmp_path, (6, 4), more, floor(6, 4), objects("things", shape(0, 0, template="thing.tx")))
    shutil.copy("tiles.png", "more.png")
    Path("more.tsx").write_text('<tileset tilewidth="8" tileheight="8"><image source="more.png"/></tileset>')
    Path("thing.tx").write_text("<template><object/></template>")
    shutil.copytree(ASSETS / "mods" / "marsh_crab", "crab")
    shutil.copy(save_squad(Squad("Solo", (Recruit("medic"),))), "sq.json")
    return ["--map", "map.tmx", "--mod", "crab", "--squad", "solo, sq.json"]


def assert_refused(*arguments):
    before = contents(Path())
    code, _, error = run(*arguments)
    assert (code, "already uses" in error) == (2, True)
    assert contents(Path()) == before


@pytest.mark.parametrize("flag", ["--log", "--record", "--report"])
def test_simulate_never_writes_over_what_it_reads_by_any_name(inputs, flag, home):
    for number, file in enumerate([*MAP_FILES, *MOD_FILES, "sq.json", *home.glob("squads/*")]):
        # A hard link is a second name for one file, as another letter case is on Windows and macOS.
        os.link(file, f"alias{number}")
        assert_refused(*SMALL, *inputs, flag, file)
        assert_refused(*SMALL, *inputs, flag, f"alias{number}")


@pytest.mark.parametrize("command", [["render", "map.tmx"], ["check", "map.tmx", "--picture"]])
@pytest.mark.parametrize("file", MAP_FILES)
def test_picture_never_replaces_a_file_of_its_map(inputs, command, file):
    os.link(file, "alias.png")
    assert_refused("map", *command, "alias.png")


def test_backup_of_a_replay_replaces_no_input_and_no_other_output(inputs):
    assert run(*SMALL, "--record", "r").code == 0
    assert_refused(*SMALL, "--record", "r", "--log", "r.bak")
    shutil.copy("sq.json", "r.bak")
    assert_refused(*SMALL, "--record", "r", "--squad", "r.bak")


@pytest.mark.parametrize("file", ["bot.py", "book.txt"])
def test_output_never_replaces_a_bot_or_a_file_that_it_is_given(file):
    Path("bot.py").write_text("print()")
    Path("book.txt").write_text("openings")
    assert_refused(*SMALL, "--bot", f'blue="{sys.executable}" bot.py --book=book.txt', "--log", file)


def test_two_outputs_are_never_one_new_file():
    Path("sub").mkdir()
    assert_refused(*SMALL, "--log", "out", "--report", "sub/../out")


def test_earlier_output_in_a_mods_folder_is_no_input(inputs):
    assert [run(*SMALL, *inputs, "--log", "crab/log.jsonl").code for _ in range(2)] == [0, 0]


def test_generating_again_and_again_keeps_every_edit(tmp_path):
    for seed, edit in enumerate((b"my work", b"my later work")):
        Path("field.tmx").write_bytes(edit)
        for again in (seed, seed, seed + 10):
            assert run(*GENERATE, again).code == 0
    assert Path("field.tmx.bak").read_bytes() == b"my work"
    assert b"my later work" in contents(tmp_path).values()
    assert len(list(tmp_path.glob("*.bak"))) == 4


@pytest.fixture
def fill_disk(monkeypatch):
    """Let so many writes through, and fail the next."""

    def fill_disk(writes):
        room, sync = iter(range(writes)), os.fsync

        def full(descriptor):
            if os.path.isfile(descriptor) and next(room, None) is None:  # noqa: PTH113
                monkeypatch.setattr(os, "fsync", sync)
                raise OSError(errno.ENOSPC, "No space left on device")

        monkeypatch.setattr(os, "fsync", full)

    return fill_disk


@pytest.mark.parametrize("writes", range(8))
def test_generating_on_a_full_disk_leaves_the_edited_map_and_works_later(fill_disk, writes):
    Path("field.tmx").write_text("my work")
    fill_disk(writes)
    assert "No space left" in run(*GENERATE, 1).error
    assert Path("field.tmx").read_text() == "my work"
    assert run(*GENERATE, 1).code == 0
    assert load_map(Path("field.tmx")).warnings == ()
    assert [path.read_text() for path in Path().glob("*.bak")] == ["my work"]


@pytest.mark.parametrize("command", [["map", "render", "map.tmx"], [*SMALL, "--report"], [*SMALL, "--log"]])
def test_failed_write_leaves_the_earlier_output(inputs, fill_disk, command):
    Path("out").write_text("earlier")
    fill_disk(0)
    assert run(*command, "out").code == 2
    assert Path("out").read_text() == "earlier"


@pytest.fixture
def cut_short(monkeypatch):
    """Run a study over earlier outputs, and break it off after so many battles."""

    def cut_short(battles, error):
        play = Match.play

        def play_until(match, seed):
            if seed > battles:
                raise error
            return play(match, seed)

        monkeypatch.setattr(Match, "play", play_until)
        for name in ("log", "report"):
            Path(name).write_text("earlier")
        return run(*SMALL, "--battles", 3, "--log", "log", "--report", "report")

    return cut_short


@pytest.mark.parametrize(
    ("battles", "error", "code"), [(0, KeyboardInterrupt(), 130), (1, InputError("--jobs", "gone"), 2)]
)
def test_run_that_fails_or_finishes_no_battle_leaves_the_earlier_outputs(cut_short, battles, error, code):
    assert cut_short(battles, error).code == code
    assert contents(Path()) == {Path("log"): b"earlier", Path("report"): b"earlier"}


def test_interrupted_run_writes_what_is_finished_and_keeps_the_earlier_outputs(cut_short):
    code, _, error = cut_short(1, KeyboardInterrupt())
    assert code == 130 and "log.bak" in error and "report.bak" in error
    assert Path("log").read_bytes().count(b'"battle_ended"') == 1
    assert "<svg" in Path("report").read_text("utf-8")
    assert Path("log.bak").read_text() == Path("report.bak").read_text() == "earlier"
