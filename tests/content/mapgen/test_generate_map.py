import os
import shutil
import subprocess
import sys
from hashlib import sha256
from typing import get_args

import pytest

from game.campaign.contract_maps import map_of
from game.content.map_recipe import ANY, FLAT, SettingName
from game.content.mapgen.catalog import catalog
from game.content.mapgen.legend import legend
from game.content.mapgen.setting import settings
from game.content.maps import load_map, random_map
from game.rules.frozen import replace
from tests.campaign.companies import fresh
from tests.maps import fairness
from tests.terminal import run

SIZES = [(16, 12), (17, 13), (23, 23), (24, 12), (16, 60), (32, 24), (45, 31)]
RELEASED = {3: "168cc539bffa", 1234: "a95c83c487b1", 987654320: "75b8efa82e64"}
"""Digests of the ground that version 1 generated: a farm, a rail yard and a town."""


def generate_map(out, seed, width, height):
    return run("map", "generate", out, "--seed", seed, "--width", width, "--height", height)


@pytest.mark.parametrize(("width", "height"), [*SIZES, (128, 128)])
def test_generated_maps_are_connected_and_fair(width, height):
    for seed in range(width, width + (1 if width == 128 else 3)):
        generated = random_map(seed, width, height)
        field = generated.field
        assert (field.width, field.height) == (width, height)
        assert generated.warnings == generated.guessed == ()
        assert fairness.unreachable(field) == fairness.blocked_doors(field) == []
        assert fairness.without_twin(field) == fairness.out_of_a_dogs_reach(field) == []
        assert fairness.areas_are_twins(field)
        assert fairness.steps_between_spawns(field) <= 45


def test_a_seed_gives_the_same_bytes_in_any_process(tmp_path):
    for salt in "12":
        command = [sys.executable, "-m", "game", "map", "generate", "--seed", "7", tmp_path / f"{salt}.tmx"]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": salt}, check=True)
    assert (tmp_path / "1.tmx").read_bytes() == (tmp_path / "2.tmx").read_bytes()


def test_seeds_give_different_maps_in_five_settings():
    maps = [random_map(seed, 24, 16) for seed in (-3, 0, 1, 2, 3, 4)]
    assert len({each.field.cells for each in maps}) == 6
    assert len({each.description for each in maps}) == 5


@pytest.mark.parametrize("setting", get_args(SettingName))
def test_every_setting_has_high_ground_and_can_be_fought_by_night(tmp_path, setting):
    run("map", "generate", tmp_path / "field.tmx", "--setting", setting, "--light", "night")
    generated = load_map(tmp_path / "field.tmx")
    assert generated.description == settings()[setting].description
    assert generated.field.light == "night"
    assert len(generated.field.lamps) >= 4
    assert generated.field.ramps


def test_the_seed_picks_the_light_unless_the_map_is_flat():
    assert {ANY.light_for(seed) for seed in range(30)} == {"day", "dusk", "night"}
    assert {FLAT.light_for(seed) for seed in range(30)} == {"day"}


@pytest.mark.parametrize(("seed", "digest"), RELEASED.items())
def test_the_ground_that_a_saved_campaign_generates_is_as_it_was_released(seed, digest):
    offer = fresh().offers[0]
    field = map_of(replace(offer, seed=seed, job=replace(offer.job, map=""))).field
    kinds = [(each.cover, each.blocks_move, each.door, each.hp) for each in map(field.obstacle, range(768))]
    ground = repr((field.name, kinds, field.spawns, field.exits, field.hold))
    assert sha256(ground.encode()).hexdigest()[:12] == digest
    assert (field.levels, field.light) == ((), "day")


def test_a_generated_map_can_be_moved_with_its_folder(tmp_path):
    generate_map(tmp_path / "new" / "ферма & co.tmx", 0, 16, 12)
    shutil.move(tmp_path / "new", tmp_path / "moved")
    assert load_map(tmp_path / "moved" / "ферма & co.tmx").field.width == 16


def test_maps_in_one_folder_share_their_tilesets(tmp_path):
    for seed in range(2):
        generate_map(tmp_path / f"{seed}.tmx", seed, 16, 12)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["0.tmx", "1.tmx", "called-shot-tiles"]


def test_a_tileset_that_the_player_changed_is_kept(tmp_path):
    theirs = tmp_path / "called-shot-tiles" / "ground.png"
    theirs.parent.mkdir()
    theirs.write_bytes(b"repainted")
    generate_map(tmp_path / "field.tmx", 0, 16, 12)
    assert theirs.read_bytes() == b"repainted"
    assert load_map(tmp_path / "field.tmx").warnings == ()


@pytest.mark.parametrize(("width", "height"), [(15, 12), (16, 11), (129, 24), (32, 129), (1, 1)])
def test_a_size_out_of_range_is_refused_and_writes_nothing(tmp_path, width, height):
    assert "16x12 to 128x128" in generate_map(tmp_path / "field.tmx", 0, width, height).error
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "cause"), [("file/field.tmx", "cannot be written"), ("folder", "is a folder")]
)
def test_a_place_that_cannot_be_written_is_refused(tmp_path, name, cause):
    (tmp_path / "file").touch()
    (tmp_path / "folder").mkdir()
    assert cause in generate_map(tmp_path / name, 0, 16, 12).error


def test_every_letter_names_pieces_that_exist():
    legends = [legend(), legend("rises")]
    for setting in settings().values():
        legends += [setting.letters, setting.rises, *setting.dressings]
    named = {piece for each in legends for pieces in each.values() for piece in pieces.split("+")}
    assert named - set(catalog().pieces) == {"window", "door", "crack", "1", "2", "3"}
