"""The factions' bodies, and bodies that are like others."""

from itertools import combinations

import pygame
import pytest

from game.errors import InputError
from game.rules.frozen import replace
from game.rules.ruleset import Recruit
from game.rules.squads import muster
from game.rules.unit import Heading
from game.ui.art import DOLL_SIZE, STATES, Art, Look, PartLook, check_art
from game.ui.art.folders import ArtFolders
from game.ui.looks import look_of
from tests.arena import rules, soldier
from tests.ui.art.test_doll import POSES, pixels, reds, shape
from tests.ui.art.test_mods import BLOB, paint

ROLES = [key for key, role in rules().roles.items() if role.faction]
OWN_BODIES = [key for key in ROLES if rules().roles[key].body != "human"]


def look(role, **states):
    return look_of(rules(), soldier(role, states))


def write_body(mod, name, text):
    path = mod / "art" / "bodies" / name / "body.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"version = 1\n{text}")


@pytest.mark.parametrize("role", OWN_BODIES)
def test_every_part_in_the_rules_is_drawn_in_every_state_and_can_be_clicked(art, mild_art, role):
    whole = look(role)
    figure = art.figure(whole, 200)
    for part in whole.parts:
        looks = [replace(whole, parts=(replace(part, state=state),)) for state in STATES if state != "hurt"]
        dolls = [mild_art.doll(each) for each in looks]
        assert (
            len(set(map(pixels, dolls))) == len({pixels(art.mini(each, 30)) for each in looks}) == len(looks)
        )
        assert not any(map(reds, dolls))
        assert figure.part_at(figure.labels[part.name].anchor) == part.name


def test_roles_differ_in_silhouette_and_sides_in_color(art):
    shapes = [pygame.mask.from_surface(art.doll(look(role))) for role in ["rifleman", *ROLES]]
    for one, other in combinations(shapes, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 40
    assert all(
        pixels(art.doll(look(role))) != pixels(art.doll(replace(look(role), side=1))) for role in ROLES
    )


@pytest.mark.parametrize("role", OWN_BODIES)
def test_no_frame_of_a_pose_is_cut_off(art, role):
    whole, canvas = look(role), pygame.Rect((0, 0), DOLL_SIZE).inflate(-2, -2)
    frames = [(pose, frame) for pose in POSES for frame in range(art.frame_count(whole, pose))]
    assert [each for each in frames if not canvas.contains(art.doll(whole, *each).get_bounding_rect())] == []


@pytest.mark.parametrize("facing_left", [False, True])
def test_the_shield_goes_with_its_arm_and_no_other(art, facing_left):
    def covered(**states):
        doll = pygame.transform.flip(
            art.doll(look("shield_bearer", **states), "idle", 0, facing_left), facing_left, False
        )
        return doll.get_at((46, 28)).a == 255

    assert covered() and covered(right_arm="broken")
    assert not covered(left_arm="disabled")


def test_a_click_on_the_shield_calls_its_arm_while_it_is_up(art):
    foot_of_shield = (141, 205)
    assert art.figure(look("shield_bearer"), 300).part_at(foot_of_shield) == "left_arm"
    assert art.figure(look("shield_bearer", left_arm="disabled"), 300).part_at(foot_of_shield) is None


def test_the_shield_is_held_the_way_that_its_bearer_faces(art):
    turned = (replace(soldier("shield_bearer"), heading=Heading(way)) for way in ((1, 0), (0, 1), (0, -1)))
    assert len({shape(art.doll(look_of(rules(), unit))) for unit in turned}) == 3


def test_tusks_go_with_the_head(art):
    assert "tusks" in art.landmarks(Look("boar", "boar", 0)).parts
    assert "tusks" not in art.landmarks(Look("boar", "boar", 0, parts=(PartLook("head", "severed"),))).parts


@pytest.mark.parametrize("role", ["warden", "flamer"])
def test_what_is_based_on_a_role_or_body_looks_like_it(art, role):
    known = rules().roles[role]
    body = replace(rules().bodies[known.body], based_on=known.body)
    veteran = replace(known, based_on=role, body="grizzled")
    modded = replace(
        rules(), bodies=rules().bodies | {"grizzled": body}, roles=rules().roles | {"vet": veteran}
    )
    heir = replace(look_of(modded, muster(modded, Recruit("vet"))), variant=0)
    assert pixels(art.doll(heir)) == pixels(art.doll(replace(look(role), variant=0)))


def test_a_mods_body_like_another_needs_only_its_own_part(tmp_path, art):
    write_body(tmp_path, "blob", BLOB.replace("version = 1", 'like = "warden"').replace("torso", "other"))
    paint(tmp_path / "art/bodies/blob/doll/jelly.png", DOLL_SIZE, area=(4, 4, 4, 4))
    paint(tmp_path / "art/bodies/blob/figure/jelly.png", (510, 900), "gray", (0, 0, 90, 90))
    check_art(tmp_path)
    doll, warden = Art([tmp_path]).doll(Look("blob", "blob", 0)), art.doll(Look("human", "warden", 0))
    assert doll.get_at((5, 5)) == pygame.Color("magenta")
    assert pixels(doll.subsurface(12, 12, 50, 50)) == pixels(warden.subsurface(12, 12, 50, 50))


def test_a_mod_that_redraws_the_soldier_leaves_the_wardens_whole_and_keeps_its_own_roles(tmp_path, art):
    write_body(tmp_path, "human", BLOB.replace("version = 1", "").replace("jelly", "torso"))
    paint(tmp_path / "art/bodies/human/doll/torso.png", DOLL_SIZE, area=(22, 36, 20, 16))
    paint(tmp_path / "art/bodies/human/roles/engineer.png", (128, 256), "green", (28, 90, 8, 8))
    modded = Art([tmp_path])
    assert pixels(modded.doll(look("flamer"))) == pixels(art.doll(look("flamer")))
    assert modded.doll(look("engineer")).get_at((30, 28)) == pygame.Color("green")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('like = "wardn"', "like: unknown body 'wardn'.*'warden'"),
        ("", "a body needs a part"),
        ('like = "egg"', "a body needs a part"),
        ('like = "warden"\nlabels = { haed = [0, 0] }', "labels: unknown part 'haed'.*'head'"),
        ('like = "egg"' + BLOB.replace("version = 1", ""), "in a circle"),
        (BLOB.replace("version = 1", "") + 'carried_by = "jelly"', "a body needs a part"),
        (BLOB.replace("version = 1", "") + 'on = "jely"', "parts.jelly.on: unknown part 'jely'"),
        (BLOB.replace("version = 1", "") + 'ruined = "smoler"', "ruined: unknown effect.*'smolder'"),
    ],
)
def test_a_mistake_in_a_body_like_another_is_named_and_still_draws(tmp_path, text, told):
    write_body(tmp_path, "chick", text)
    write_body(tmp_path, "egg", 'like = "chick"')
    with pytest.raises(InputError, match=told):
        check_art(tmp_path)
    assert Art([tmp_path]).doll(Look("chick", "", 0)).size == DOLL_SIZE


def test_every_faction_and_weapon_has_a_picture():
    folders, carried = ArtFolders(()), {key for role in rules().roles.values() for key in role.weapons}
    names = [f"icons/{key}" for key in rules().factions] + [f"weapons/{key}" for key in carried]
    assert [name for name in names if not folders.picture(name)] == []
