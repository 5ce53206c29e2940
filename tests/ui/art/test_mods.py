import shutil

import pygame
import pytest

from game.errors import InputError
from game.paths import ASSETS
from game.rules.frozen import replace
from game.ui.art import Art, Look, PartLook, check_art

SOLDIER = Look("human", "rifleman", 0, weapon="rifle")
CRAB = Look("crab", "crab", 0, parts=(PartLook("shell", "broken"), PartLook("left_claw")))
ICONS = """move fire aim overwatch suppress reload hunker rest door vault shuffle retreat take_hit swap
pick_up bandage stabilize drag medkit frag smoke undo end_turn more menu help cover_low cover_high
flanked armor bleeding staggered suppressed rattled injury fatigue downed dead courier flag exit die ammo
action action_spent eye unknown warning morale money calendar star scar prosthesis wrench play pause
step_forward step_back fast save left right up down check cross logo"""
EFFECTS = "muzzle spark puff blood_hit blood_drop blood_pool blast smoke rubble scorch slash grenade"
BLOB = """version = 1
[[parts]]
name = "jelly"
kind = "torso"
label = [0.5, 0.5]
columns = ["stand"]
rows = ["body"]
"""


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def paint(path, size, color="magenta", area=None):
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(color, area)
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, path)


@pytest.fixture
def mod(tmp_path, crab_mod):
    return shutil.copytree(crab_mod / "art", tmp_path / "mod" / "art").parent


def test_every_icon_and_effect_has_a_picture_of_its_own(art):
    assert len({pixels(art.icon(name)) for name in ICONS.split()}) == len(ICONS.split())
    assert len({pixels(art.effect(name)[1]) for name in EFFECTS.split()}) == len(EFFECTS.split())


@pytest.mark.parametrize("name", ["removed", "", "../icons/star", "a\0b", "Ж"])
def test_unknown_names_get_a_stand_in(art, name):
    for field in ("body", "role"):
        assert pixels(art.doll(replace(SOLDIER, **{field: name}))) == pixels(art.doll(SOLDIER))
    assert pixels(art.doll(SOLDIER, name)) == pixels(art.doll(SOLDIER, "idle"))
    assert pixels(art.icon(name)) == pixels(art.icon("unknown"))
    assert pixels(art.weapon(name)) == pixels(art.weapon("rifle"))
    assert pixels(art.effect(name)[0]) == pixels(art.effect("puff")[0])


def test_an_unknown_weapon_is_held_as_a_rifle_and_unknown_armor_is_worn_as_the_usual(art):
    known = replace(SOLDIER, parts=(PartLook("torso", armor="light_vest"),))
    unknown = replace(SOLDIER, weapon="laser", parts=(PartLook("torso", armor="mithril"),))
    assert pixels(art.doll(unknown)) == pixels(art.doll(known))
    assert pixels(art.figure(unknown, 100).surface) == pixels(art.figure(known, 100).surface)


def test_a_body_whose_mod_was_removed_can_still_be_targeted():
    art = Art()
    figure = art.figure(CRAB, 300)
    assert figure.part_at(figure.labels["shell"].anchor) == "shell"
    many = replace(CRAB, parts=tuple(PartLook(f"arm_{index}") for index in range(9)))
    names = {part.name for part in many.parts}
    assert set(art.figure(many, 300).labels) == set(art.landmarks(many).parts) == names


def test_one_picture_for_the_doll_and_one_for_the_figure_make_a_body(tmp_path):
    folder = tmp_path / "art" / "bodies" / "blob"
    paint(folder / "doll" / "jelly.png", (64, 64), area=(22, 36, 20, 16))
    paint(folder / "figure" / "jelly.png", (100, 200), "gray", (20, 50, 60, 100))
    (folder / "body.toml").write_text(BLOB, encoding="utf-16")
    check_art(tmp_path)
    art, blob = Art([tmp_path]), Look("blob", "blob", 1)
    assert art.doll(blob, "walk").get_at((32, 44)) == pygame.Color("magenta")
    assert art.figure(blob, 400).part_at((100, 200)) == "jelly"
    assert art.mini(blob, 30).height == 30


def test_the_last_mod_overrides_icons_weapons_and_roles(tmp_path):
    for color in ("green", "magenta"):
        folder = tmp_path / color / "art"
        paint(folder / "icons" / "Star.PNG", (16, 16), color)
        paint(folder / "weapons" / "rifle.png", (30, 8), color)
        paint(folder / "bodies" / "human" / "roles" / "chef.png", (128, 256), color, (28, 202, 8, 10))
        check_art(folder.parent)
    art = Art([tmp_path / "green", tmp_path / "magenta"])
    assert art.icon("star").get_at((0, 0)) == art.weapon("rifle").get_at((0, 0)) == pygame.Color("magenta")
    assert art.doll(replace(SOLDIER, role="chef")).get_at((30, 12)) == pygame.Color("magenta")


def test_bundled_art_passes_the_check_that_mods_get(tmp_path, crab_mod):
    shutil.copytree(ASSETS / "art", tmp_path / "art", ignore=shutil.ignore_patterns("style.toml", "sheets"))
    for folder in (tmp_path, crab_mod, tmp_path / "no_art"):
        assert check_art(folder) is None


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("columns", "colums", r"parts\[0\]: unknown key 'colums'.*'columns'"),
        ('kind = "arm"', 'kind = "arms"', r"parts\[4\].kind: unknown name 'arms'.*'arm'"),
        ('mirror = "left_claw"', 'mirror = "left_clw"', "parts.right_claw.mirror.*'left_claw'"),
        ("stand.broken", "stand.broke", "columns.*'broken'"),
        ("crippled =", "cripled =", "sag.*'crippled'"),
        ("hunker =", "hunkr =", "poses.*'hunker'"),
        ('"body"', '"flesh"', "rows: one row must be 'body'"),
        ('name = "shell"', 'name = "back"', "doll/back.png is missing"),
        ("version = 1", "version = 2", "version"),
        ("version = 1", "version = ", "not valid TOML"),
        ("24474a ", "teal ", "dyes"),
    ],
)
def test_a_mistake_in_a_body_names_the_file_the_key_and_the_nearest_name(mod, right, wrong, told):
    path = mod / "art" / "bodies" / "crab" / "body.toml"
    path.write_text(path.read_text().replace(right, wrong))
    with pytest.raises(InputError, match=told) as raised:
        check_art(mod)
    assert raised.value.source == path
    assert Art([mod]).doll(CRAB).get_bounding_rect()


@pytest.mark.parametrize(
    ("name", "size", "told"),
    [
        ("bodies/crab/doll/shell.png", (60, 60), "need 320x448 pixels, not 60x60"),
        ("bodies/crab/figure/shell.png", (60, 60), "same size"),
        ("bodies/crab/roles/crab.png", (64, 64), "need 128x256"),
        ("bodies/crabb/mini.png", (6, 6), "needs a body.toml"),
        ("bodies/crab/mini.png", (5, 5), "6 cells"),
        ("weapons/pincer.held.png", (20, 5), "need 192x64"),
        ("effects/splash.png", (50, 32), "square frames"),
        ("icon/star.png", (16, 16), "nearest valid name is 'icons'"),
    ],
)
def test_a_misplaced_or_missized_picture_is_reported_and_does_not_stop_the_game(mod, name, size, told):
    paint(mod / "art" / name, size)
    with pytest.raises(InputError, match=told):
        check_art(mod)
    art = Art([mod])
    assert art.doll(replace(CRAB, weapon="pincer")).get_bounding_rect()
    assert art.figure(CRAB, 90).surface.height == art.mini(CRAB, 90).height == 90


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda data: b"", "not a PNG"),
        (lambda data: data[:60], "damaged or cut short"),
        (lambda data: data[:16] + (60000).to_bytes(4) * 2 + data[24:], "past the limit"),
    ],
)
def test_a_broken_picture_is_reported_and_the_games_own_is_shown(tmp_path, art, spoil, told):
    path = tmp_path / "art" / "icons" / "star.png"
    path.parent.mkdir(parents=True)
    path.write_bytes(spoil((ASSETS / "art" / "icons" / "star.png").read_bytes()))
    with pytest.raises(InputError, match=told):
        check_art(tmp_path)
    assert pixels(Art([tmp_path]).icon("star")) == pixels(art.icon("star"))
