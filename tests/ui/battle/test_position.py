"""Flanks, advantage and steady aim, as the panels and the board tell of them."""

from math import prod
from random import Random

import pytest

from game import background
from game.protocol.commands import Move
from game.protocol.events import Attacked
from game.protocol.moves import arrived
from game.rules.bands import chances, sum_by_kind, wound_chance
from game.rules.board import has, tiles_of
from game.rules.unit import Lasting, Statuses
from game.ui.battle.orders.marks import marks_for
from game.ui.battle.orders.position import flanking_range, prospect
from game.ui.phrases import outcome_name, percent
from game.ui.shared.roll_details import deciding_roll
from tests.arena import arena, random_plan, rules, with_unit
from tests.ui.battle.table import drawn, log, luck_of, open_battle, pixel_of, seen, staged, steer_to

FAR = "." * rules().tuning.close_range


@pytest.fixture(autouse=True)
def forecasts_at_once():
    with background.inline():
        yield


def chance_of(attack):
    """Work out from its first roll the chance that a rifle's called burst hits."""
    (aim, cover, armor), rifle = sum_by_kind(attack.modifiers), rules().weapons["rifle"]
    odds = (chances(aim + rifle.recoil * n, cover, armor, *luck_of(attack)) for n in range(rifle.rounds))
    return percent(1 - prod(1 - wound_chance(each) / 100 for each in odds))


@pytest.mark.parametrize(
    ("plan", "status", "verdict", "reason", "dice"),
    [
        ("1..a=", None, "Advantage: flanked", "Better of two rolls: {chance} hits, up from", 2),
        ("1..a", None, "Advantage: in the open", "Better of two rolls: {chance} hits, up from", 2),
        (f"1{FAR}=a", None, "Disadvantage: behind cover", "Worse of two rolls: {chance} hits, down from", 2),
        (f"1{FAR}....a", None, "Disadvantage: long range", "Worse of two rolls: {chance} hits, down from", 2),
        ("1..a=", "suppressed", "Advantage canceled", "Flanked, but suppressed: one roll", 1),
        ("1.=a", None, "Disadvantage: behind cover", "Worse of two rolls: {chance} hits, down from", 2),
        (f"1{FAR}a", None, "One roll", f"Get within {len(FAR)} tiles for advantage", 1),
    ],
)
def test_the_panel_says_how_many_dice_are_rolled_and_why(driver, plan, status, verdict, reason, dice):
    battle = with_unit(drawn(plan), 1, statuses=Statuses((Lasting(status),) if status else ()))
    screen = open_battle(driver, staged(battle))

    driver.press("next_target", "down", "down")
    shown = " ".join(driver.texts())
    assert driver.layout_faults() == []
    driver.press("confirm")

    attack = seen(screen, Attacked)[0]
    assert verdict in shown and reason.format(chance=chance_of(attack)) in shown
    assert len(attack.rolls) == dice


@pytest.mark.parametrize("seed", range(12))
def test_the_marked_tiles_are_just_those_from_which_a_shot_has_the_flank(seed):
    plan = random_plan(Random(seed), 16, 12, people="1ab")
    view = arena(plan, [("rifleman", "marksman", "raider")[seed % 3]]).acting_view
    unit = view.friends[0]

    marks = marks_for(view, unit, Move(unit.id, unit.tile), None)

    for tile in tiles_of(marks.near & ~view.occupied):
        shots = [prospect(view, view.grid, arrived(unit, tile), enemy) for enemy in view.enemies]
        assert has(marks.flanking, tile) == any(shot and shot.flanks for shot in shots)
    assert marks.flanking & ~marks.near == 0


def test_a_destination_tells_whom_it_flanks_and_who_flanks_it(driver):
    battle = drawn("....=a ...... ...... 1.....", orange=["gunner"])
    screen = open_battle(driver, staged(battle))
    assert not driver.sees("You flank")

    steer_to(driver, screen, battle.field.tile(4, 3))

    assert driver.sees("You flank Gunner") and driver.sees("Flanked by Gunner")
    assert driver.layout_faults() == []


def test_pointing_at_an_enemy_shows_its_own_flanks_and_where_close_range_ends(driver):
    battle = drawn("......=a ........ ........ ...1.... ........ b.......")
    screen = open_battle(driver, staged(battle))
    any_flank, enemy = screen.selection.marks.flanking, battle.units[1]

    driver.hover(pixel_of(driver, screen, enemy.tile))

    marks = screen.selection.marks
    assert marks.ring == (enemy.tile, flanking_range(screen.seat.view, screen.selection.unit))
    assert marks.flanking and marks.flanking != any_flank and not marks.flanking & ~any_flank


def test_both_dice_are_shown_and_the_kept_one_has_the_outcome(driver):
    screen = open_battle(driver, staged(drawn("1..a=")), "normal")
    driver.press("next_target", "confirm")
    driver.until(lambda: (roll := screen.board.stage.roll) and roll.progress >= 1, frame=0.02)

    attack = screen.board.stage.roll.attack
    kept = deciding_roll(attack)
    assert f"{kept}  {outcome_name(attack.outcome)}" in driver.texts()
    assert str(sum(attack.rolls) - kept) in driver.texts()
    assert driver.sees("Advantage") and driver.layout_faults() == []


@pytest.mark.parametrize(
    "steady",
    [lambda d: d.click("Steady aim"), lambda d: d.press("steady"), lambda d: d.pad("actions")],
    ids=["mouse", "keys", "pad"],
)
def test_steady_aim_keeps_the_target_and_gives_the_odds_that_it_promised(driver, steady):
    screen = open_battle(driver, staged(drawn("1.=a ...b")), "normal")
    driver.press("next_target", "right", "down", "down", "down")
    aimed, texts = screen.selection.order, driver.texts()
    before, after = texts[texts.index("Steady aim") - 1].split(" to ")
    assert texts[texts.index("Left arm") + 1] == before != after

    steady(driver)

    assert screen.ready and screen.selection.order == aimed
    assert screen.selection.unit.stance.actions == 1 and log(screen)[-1] == "Rifleman takes steady aim"
    assert driver.sees(f"Left arm {after} drops the rifle")


def test_steady_aim_from_the_bar_tells_its_gain_and_then_aims(driver):
    screen = open_battle(driver, staged(drawn("1.=a")))
    driver.hover("Steady")
    assert driver.sees("At Rifleman's") and driver.sees("up from")

    driver.click("Steady")

    assert screen.selection.unit.has("steady") and screen.selection.target.id == 2


@pytest.mark.parametrize(
    ("plan", "keys", "refusal"),
    [
        ("1..=a", ("right", "confirm"), "That would leave no action to fire with"),
        ("1#.a .#..", (), "There is no shot to steady"),
    ],
)
def test_steady_aim_is_not_wasted(driver, plan, keys, refusal):
    screen = open_battle(driver, staged(drawn(plan)))

    driver.press(*keys, "steady")

    assert driver.sees(refusal) and not screen.selection.unit.has("steady")
