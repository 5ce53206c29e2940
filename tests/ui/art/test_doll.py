from itertools import combinations

import pygame
import pytest

from game.rules.frozen import replace
from game.ui.art import DOLL_SIZE, FEET, STATES, Look, PartLook
from game.ui.art.folders import ArtFolders

POSES = list(ArtFolders(()).style.poses)
ROLES = ("rifleman", "breacher", "marksman", "gunner", "medic", "raider", "grenadier")
WEAPONS = ("rifle", "pistol", "shotgun", "marksman_rifle", "machine_gun", "machete")
SOLDIER = Look("human", "rifleman", 0)


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def shape(picture):
    return pixels(pygame.mask.from_surface(picture, 254).to_surface())


def brightness_changes(first, second):
    """Count the pixels that differ clearly with all color taken away."""
    grays = [pixels(pygame.transform.grayscale(picture))[::4] for picture in (first, second)]
    return sum(abs(one - other) > 30 for one, other in zip(*grays, strict=True))


def reds(picture):
    data = pixels(picture)
    channels = zip(data[::4], data[1::4], data[2::4], data[3::4], strict=True)
    return sum(alpha > 0 and red > 3 * green and red > 60 for red, green, _, alpha in channels)


def wounded(**states):
    return replace(SOLDIER, parts=tuple(PartLook(*wound) for wound in states.items()))


@pytest.mark.parametrize("state", STATES)
@pytest.mark.parametrize("facing_left", [False, True])
def test_armor_bleeding_and_bandage_each_show_on_every_part_in_every_state(
    art, with_part, state, facing_left
):
    looks = [
        with_part(state, armor=armor, **marks)
        for armor in (None, "any_armor")
        for marks in ({}, {"bleeding": True}, {"bandaged": True})
    ]
    assert len({pixels(art.doll(look, facing_left=facing_left)) for look in looks}) == len(looks)


def test_scars_and_prostheses_show_on_every_part(art, with_part):
    looks = [with_part("sound"), with_part("sound", scarred=True), with_part("sound", prosthesis=True)]
    assert len({pixels(art.doll(look)) for look in looks}) == 3


@pytest.mark.parametrize("gore", [True, False])
def test_states_past_hurt_each_have_their_own_outline(art, mild_art, with_part, gore):
    states = [state for state in STATES if state != "hurt"]
    assert len({shape((art if gore else mild_art).doll(with_part(state))) for state in states}) == len(states)


@pytest.mark.parametrize("gore", [True, False])
def test_a_gash_shows_without_color(art, mild_art, with_part, gore):
    dolls = [(art if gore else mild_art).doll(with_part(state)) for state in ("sound", "hurt")]
    assert brightness_changes(*dolls) >= 3


def test_reduced_gore_has_no_red(art, mild_art, with_part):
    for state in STATES[1:]:
        look = with_part(state, bleeding=True, bandaged=True)
        assert reds(art.doll(look)) > 0
        assert reds(mild_art.doll(look)) == 0


@pytest.mark.parametrize("name", ["blood_hit", "blood_drop", "blood_pool"])
def test_reduced_gore_takes_the_red_out_of_effects(art, mild_art, name):
    assert all(reds(frame) for frame in art.effect(name))
    assert not any(reds(frame) for frame in mild_art.effect(name))


def test_every_role_and_side_has_its_own_silhouette_even_in_a_helmet(art):
    for parts in ((), (PartLook("head", armor="helmet"),)):
        looks = [Look("human", role, side, parts=parts) for role in ROLES for side in (0, 1)]
        assert len({shape(art.doll(look)) for look in looks}) == len(looks)


def test_sides_and_couriers_differ_in_silhouette(art, whole):
    looks = [whole, replace(whole, side=1), replace(whole, courier=True)]
    assert len({shape(art.doll(look)) for look in looks}) == 3


@pytest.mark.parametrize("weapon", WEAPONS)
def test_no_carried_weapon_hides_a_vest(art, weapon):
    vests = (None, "light_vest", "heavy_vest")
    looks = [replace(SOLDIER, weapon=weapon, parts=(PartLook("torso", armor=vest),)) for vest in vests]
    assert all(brightness_changes(*pair) >= 15 for pair in combinations(map(art.doll, looks), 2))


@pytest.mark.parametrize("pose", POSES)
def test_no_frame_is_cut_off_by_its_canvas(art, whole, pose):
    inside = pygame.Rect((0, 0), DOLL_SIZE).inflate(-2, -2)
    for weapon in ("marksman_rifle", "machete"):
        look = replace(whole, weapon=weapon)
        for frame in range(art.frame_count(look, pose)):
            for facing_left in (False, True):
                assert inside.contains(art.doll(look, pose, frame, facing_left).get_bounding_rect())


@pytest.mark.parametrize("pose", ["idle", "walk", "fire", "strike", "throw", "flinch", "fall", "downed"])
def test_poses_move(art, whole, pose):
    assert len({pixels(art.doll(whole, pose, frame)) for frame in range(art.frame_count(whole, pose))}) > 1


def test_units_stand_on_the_feet_anchor(art, whole):
    assert abs(art.doll(whole).get_bounding_rect().bottom - FEET[1]) <= 2


def test_a_bad_leg_turns_a_walk_into_a_limp(art):
    lame, grazed = wounded(left_leg="disabled"), wounded(left_leg="hurt")
    assert pixels(art.doll(lame, "walk", 2)) == pixels(art.doll(lame, "limp", 2))
    assert pixels(art.doll(grazed, "walk", 2)) != pixels(art.doll(grazed, "limp", 2))


def test_a_unit_with_no_good_leg_sits(art):
    legless = wounded(left_leg="severed", right_leg="broken")
    assert art.landmarks(legless).parts["head"][1] >= art.landmarks(SOLDIER).parts["head"][1] + 6


@pytest.mark.parametrize("facing_left", [False, True])
def test_the_right_arm_is_on_the_viewers_left_as_on_the_diagram(art, facing_left):
    parts = art.landmarks(SOLDIER, facing_left=facing_left).parts
    assert parts["right_arm"][0] < parts["torso"][0] < parts["left_arm"][0]
    doll = art.doll(wounded(right_arm="crippled"), facing_left=facing_left)
    assert reds(doll.subsurface(0, 0, FEET[0], DOLL_SIZE[1])) == reds(doll) > 0


@pytest.mark.parametrize("weapon", WEAPONS)
def test_the_muzzle_is_at_the_front_of_an_aimed_weapon(art, weapon):
    look = replace(SOLDIER, weapon=weapon)
    right, left = (art.doll(look, "aim", 0, turned).get_bounding_rect() for turned in (False, True))
    assert abs(art.landmarks(look, "aim").muzzle[0] - right.right) <= 2
    assert abs(art.landmarks(look, "aim", facing_left=True).muzzle[0] - left.left) <= 2


def test_a_pistol_is_in_the_main_hand_until_that_arm_fails(art):
    def on_viewers_left(look, **changes):
        return art.landmarks(replace(look, weapon="pistol", **changes)).muzzle[0] < FEET[0]

    assert on_viewers_left(SOLDIER)
    assert not on_viewers_left(SOLDIER, left_handed=True)
    assert not on_viewers_left(wounded(right_arm="disabled"))


@pytest.mark.parametrize(("weapon", "left_arm"), [("rifle", "sound"), ("pistol", "broken")])
def test_a_weapon_is_dropped_when_too_few_arms_work(art, weapon, left_arm):
    look = wounded(left_arm=left_arm, right_arm="severed")
    assert pixels(art.doll(replace(look, weapon=weapon))) == pixels(art.doll(look))


def test_variants_give_different_faces(art):
    assert len({pixels(art.portrait(replace(SOLDIER, variant=variant))) for variant in range(20)}) == 20
