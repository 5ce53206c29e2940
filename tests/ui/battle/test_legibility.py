"""What a player is weighing can be seen, and says what it seems to say."""

from itertools import combinations

import pytest
from pygame import Rect, Vector2

from game.protocol.events import Attacked
from game.rules.frozen import replace
from game.ui.battle.hud.close_up import magnification
from game.ui.shared.ability_text import step_lines
from game.ui.shared.roll_details import deciding_roll
from tests.arena import rules, with_unit
from tests.ui.battle.table import drawn, open_battle, pixel_of, staged, steer_to

SOUND = "Every part is sound."


def midfield(*rows, **terms):
    return drawn(" ".join(["."] * 10 + ["." * 12 + row for row in rows]), **terms)


@pytest.mark.parametrize(("above", "way"), [("....", -1), ("..2.", 1)])
def test_a_moves_price_is_clear_of_the_tiles_shields_and_of_a_neighbor(driver, above, way):
    battle = midfield(above, "1.......a")
    screen = open_battle(driver, staged(battle))
    tile = battle.units[0].tile + 2
    steer_to(driver, screen, tile)

    camera = screen.board.camera
    middle = camera.to_screen(screen.board.stage.center(tile))
    shielded = Rect(0, 0, 1.4 * camera.tile_px, 1.4 * camera.tile_px).move_to(center=middle)
    price = next(shown.ink for shown in driver.app.shown if shown.text == "1 action")
    assert not price.colliderect(shielded) and way * (price.centery - middle.y) > 0


@pytest.mark.parametrize("gap", [0, 1, 2])
def test_a_moves_labels_do_not_cover_one_another(driver, gap):
    battle = midfield("..ab", *["...."] * gap, "1...")
    screen = open_battle(driver, staged(battle))

    steer_to(driver, screen, battle.units[0].tile + 2)

    labels = [shown for shown in driver.app.shown if shown.text.startswith(("1 action", "Flank "))]
    assert len(labels) == 3
    assert not any(one.ink.colliderect(another.ink) for one, another in combinations(labels, 2))


def test_the_label_of_close_range_covers_no_friend(driver):
    battle = midfield(".2", ".", "1......a", ".", ".3")
    screen = open_battle(driver, staged(battle))

    driver.press("next_target")

    label = next(shown.ink for shown in driver.app.shown if shown.text == "Close range")
    size = screen.board.camera.tile_px
    for friend in screen.selection.view.friends:
        assert not label.colliderect(
            Rect(0, 0, size, size).move_to(center=pixel_of(driver, screen, friend.tile))
        )


def test_a_soldiers_tooltip_stays_off_a_blast(driver):
    battle = midfield("1....a", blue=["raider"])
    screen = open_battle(driver, staged(battle))
    enemy = pixel_of(driver, screen, battle.units[1].tile)
    driver.hover(enemy)
    assert driver.sees(SOUND)

    driver.press("actions")
    driver.click(next(offer.label for offer in screen.selection.offers if "Frag" in offer.label))
    driver.hover(enemy)

    assert screen.selection.marks.lob == battle.units[1].tile and not driver.sees(SOUND)


def test_a_soldiers_tooltip_stays_off_a_move_to_the_tile_above_them(driver):
    battle = midfield("1...", "..2.....a")
    screen = open_battle(driver, staged(battle))

    driver.hover(pixel_of(driver, screen, battle.units[0].tile + 2) + Vector2(0, 3))

    assert driver.sees("1 action") and not driver.sees(SOUND)


@pytest.mark.parametrize("rolls", [(9, 38), (38, 9)])
def test_of_two_misses_advantage_keeps_the_higher_and_disadvantage_the_lower(rolls):
    attack = Attacked(1, 2, "rifle", "human", None, "torso", (), rolls, "miss")
    assert (deciding_roll(attack), deciding_roll(replace(attack, advantage=True))) == (9, 38)


def test_the_close_up_of_a_leg_keeps_the_head_in_the_picture():
    plan = rules().bodies["human"]
    assert magnification(plan, "left_leg") < 1 < magnification(plan, "left_arm")


def test_an_empty_gun_is_not_told_how_to_better_its_odds(driver):
    battle = midfield("1....a")
    unit, enemy = battle.units
    battle = with_unit(battle, unit.id, gear=unit.gear.with_held(replace(unit.gear.held, ammo=0)))
    screen = open_battle(driver, staged(battle))

    driver.click(pixel_of(driver, screen, enemy.tile))

    assert driver.sees("Anywhere") and not driver.sees("from 0%") and driver.layout_faults() == []


def test_a_rescue_is_worth_what_the_top_bar_will_show(driver):
    battle = midfield("12....a", "3")
    patient = battle.units[1]
    battle = with_unit(battle, patient.id, vitals=replace(patient.vitals, status="downed"))
    battle = replace(battle, score=replace(battle.score, morale=(150, 100)))
    open_battle(driver, staged(battle))

    driver.press("actions")

    assert driver.sees("from dying. Gives back 23% morale.")


def test_an_abilitys_bullets_are_not_counted_like_the_rounds_of_a_battle():
    (line,) = step_lines(rules(), rules().abilities["quick_burst"])
    assert "2 times" in line
