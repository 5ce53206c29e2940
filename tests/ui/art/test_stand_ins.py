import shutil

import pygame
import pytest

from game.content.ruleset import load_rules
from game.rules.frozen import replace
from game.rules.ruleset import Recruit
from game.rules.squads import muster
from game.ui import saving
from game.ui.art import Art
from game.ui.looks import look_of
from tests.arena import arena, soldier
from tests.ui.art.conftest import CRAB_MOD
from tests.ui.battle.table import staged

RULES = load_rules([CRAB_MOD])


def look(role):
    return look_of(RULES, muster(RULES, Recruit(role)))


def test_a_creature_with_no_art_has_each_part_drawn_as_one_of_its_kind():
    soldiers, crabs = (Art().figure(look(role), 300).labels for role in ("rifleman", "crab"))
    drawn_as = {part: next(name for name in soldiers if soldiers[name] == crabs[part]) for part in crabs}
    assert drawn_as == {
        "eyestalks": "head",
        "shell": "torso",
        "left_claw": "left_arm",
        "right_claw": "right_arm",
        "left_legs": "left_leg",
        "right_legs": "right_leg",
    }


def test_a_four_legged_creature_with_no_art_is_drawn_as_a_dog():
    dog = look("dog")
    parts = tuple(replace(part, name=f"wolf_{part.name}") for part in dog.parts)
    wolf = replace(dog, body="wolf", parts=parts)
    figure = Art().figure(wolf, 300)
    assert pygame.image.tobytes(Art().doll(wolf), "RGBA") == pygame.image.tobytes(Art().doll(dog), "RGBA")
    assert len({label.anchor for label in figure.labels.values()}) == len(parts)


@pytest.mark.parametrize("mod_is_on", [True, False])
def test_loading_says_that_a_mod_is_off_only_if_it_is(driver, tmp_path, mod_is_on):
    artless = shutil.copytree(CRAB_MOD, tmp_path / "artless", ignore=shutil.ignore_patterns("art"))
    driver.app.use_mods([artless] * mod_is_on)
    saving.resume(driver.app, staged(arena("1..a", [soldier("crab", ruleset=RULES)], ruleset=RULES)))
    driver.step()
    assert driver.sees("mod of this battle is off") != mod_is_on
