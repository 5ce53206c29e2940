from itertools import combinations

import pygame
import pytest

from game.rules.frozen import replace
from game.ui.art import STATES, Look


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def pattern(swatch):
    """Return which pixels are darker than the swatch's own middle gray, whatever its color."""
    grays = pixels(pygame.transform.grayscale(swatch))[::4]
    return [gray < (min(grays) + max(grays)) / 2 for gray in grays]


@pytest.mark.parametrize("size", [12, 16, 24, 48])
def test_states_differ_in_pattern_and_not_only_in_color(art, size):
    for first, second in combinations([pattern(art.swatch(state, size)) for state in STATES], 2):
        assert sum(one != other for one, other in zip(first, second, strict=True)) >= size * size / 10


def test_every_state_and_mark_changes_the_figure(art, with_part):
    marks = (
        {"armor": "any_armor"},
        {"bleeding": True},
        {"bandaged": True},
        {"scarred": True},
        {"prosthesis": True},
    )
    looks = [with_part(state) for state in STATES] + [with_part("sound", **mark) for mark in marks]
    assert len({pixels(art.figure(look, 150).surface) for look in looks}) == len(looks)


def test_every_state_changes_the_mini_at_30_pixels(art, with_part):
    looks = [with_part(state) for state in STATES] + [with_part("hurt", bleeding=True)]
    assert len({pixels(art.mini(look, 30)) for look in looks}) == len(looks)


@pytest.mark.parametrize("height", [120, 296, 900])
@pytest.mark.parametrize("state", ["sound", "severed"])
def test_a_click_on_a_label_anchor_finds_that_part(art, whole, height, state):
    look = replace(whole, parts=tuple(replace(part, state=state) for part in whole.parts))
    figure = art.figure(look, height)
    assert figure.surface.height == height
    assert [figure.part_at(figure.labels[part.name].anchor) for part in look.parts] == [
        part.name for part in look.parts
    ]


def test_a_click_away_from_the_body_finds_nothing(art, whole):
    figure = art.figure(whole, 300)
    assert [figure.part_at(spot) for spot in ((0, 0), (-500, 40), (60.5, 5000))] == [None] * 3


def test_a_click_just_beside_a_thin_limb_still_finds_it(art):
    figure = art.figure(Look("human", "rifleman", 0), 300)
    x, y = figure.labels["left_arm"].anchor
    while figure.surface.get_at((x, y)).a:
        x += 1
    assert figure.part_at((x + 1, y)) == "left_arm"


def test_three_labels_go_on_each_side(art, whole):
    sides = [label.side for label in art.figure(whole, 300).labels.values()]
    assert sorted(sides) == ["left"] * 3 + ["right"] * 3


def test_focus_lights_up_the_chosen_part(art, whole):
    choices = [None, *(part.name for part in whole.parts)]
    assert len({pixels(art.figure(whole, 150, choice).surface) for choice in choices}) == len(choices)


@pytest.mark.parametrize("height", [1, 7, 45, 61])
def test_diagrams_come_at_any_height(art, whole, height):
    look = replace(whole, parts=tuple(replace(part, state="severed", bleeding=True) for part in whole.parts))
    assert art.mini(look, height).height == height
    assert art.figure(look, height, look.parts[0].name).surface.height == height
