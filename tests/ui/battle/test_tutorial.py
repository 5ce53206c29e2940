import re

import pytest

from game import background
from game.content.ruleset import load_rules
from game.play import tutorial
from game.play.tutorial import read_script
from game.protocol.events import Attacked, Pinned, SmokeSpread, Treated
from game.rules.board import tiles_of
from game.rules.frozen import replace
from game.ui.battle.screens import tutorial as tutorial_screen
from game.ui.battle.screens.tutorial import TutorialScreen
from tests.ui.battle.table import (
    choose_by_pad,
    open_screen,
    pixel_of,
    play_out,
    seen,
    steer_to,
    wait_for_turn,
)


@pytest.fixture(autouse=True)
def forecasts_at_once():
    with background.inline():
        yield


class ByMouse:
    def __init__(self, driver):
        self.driver = driver

    def point(self, tile):
        self.driver.click(pixel_of(self.driver, self.driver.app.top, tile))

    def aim(self, name):
        self.point(next(unit.tile for unit in self.driver.app.top.seat.view.enemies if unit.name == name))

    def pick_an_arm(self):
        self.driver.click("Right arm")

    def steady(self):
        self.driver.click("Steady aim")

    def fire(self):
        self.driver.click("Fire: ")

    def use(self, button, key, row):
        self.driver.click(button)
        if self.driver.sees("Close"):
            self.driver.click(row)
        elif button == "Aid":
            self.driver.click(button)

    def go_on(self):
        self.driver.click("Continue")


class ByKeys:
    def __init__(self, driver):
        self.driver, self.press = driver, driver.press

    def point(self, tile):
        steer_to(self.driver, self.driver.app.top, tile, self.press)
        self.press("confirm")

    def aim(self, name):
        if self.driver.app.top.selection.target:
            self.press("confirm")
        else:
            self.press("next_target")
            assert self.driver.app.top.selection.target.name == name

    def pick_an_arm(self):
        self.press("down", "down", "down")

    def steady(self):
        self.press("steady")

    def fire(self):
        self.press("confirm")

    def use(self, button, key, row):
        self.press(key)
        if self.driver.sees("Close"):
            self.press("down", "confirm")
        elif button == "Aid":
            self.press("confirm")

    go_on = fire


class ByPad(ByKeys):
    def __init__(self, driver):
        self.driver, self.press = driver, driver.pad

    def steady(self):
        self.press("actions")

    def use(self, button, key, row):
        choose_by_pad(self.driver, row)


def reaches(driver, title):
    wait_for_turn(driver, driver.app.top)
    driver.step()
    assert title in driver.texts()
    assert driver.layout_faults() == []


def first_drill(driver, hands):
    screen = open_screen(driver, TutorialScreen(driver.app))
    reaches(driver, "Move into cover")
    hands.point(screen.board_overlay.goal[0])
    reaches(driver, "Pick a part")
    hands.aim("Dunn")
    hands.pick_an_arm()
    reaches(driver, "Steady your aim")
    hands.steady()
    reaches(driver, "Call the shot")
    hands.fire()
    reaches(driver, "Stop the bleeding")
    hands.use("Aid", "slot_6", "Bandage: own left leg")
    driver.until(lambda: driver.sees("One soldier's turn"))
    hands.go_on()
    return screen


def second_drill(driver, hands):
    screen = driver.app.top
    reaches(driver, "Pin him down")
    hands.use("Suppress", "suppress", "Suppress")
    hands.aim("Brandt")
    reaches(driver, "Screen with smoke")
    hands.use("Throw", "slot_5", "Smoke grenade")
    hands.point(screen.board_overlay.goal[0])
    reaches(driver, "Take the flank")
    hands.point(next(tiles_of(screen.selection.marks.flanking)))
    reaches(driver, "Fire with advantage")
    hands.aim("Brandt")
    hands.fire()
    return screen


def arrange(monkeypatch, seed, **tuning):
    script, rules = tutorial.read_script(), load_rules()
    monkeypatch.setattr(tutorial, "read_script", lambda: replace(script, seed=seed))
    retuned = replace(rules, tuning=replace(rules.tuning, **tuning))
    monkeypatch.setattr(tutorial_screen, "load_rules", lambda: retuned)


@pytest.mark.parametrize(("device", "seed"), [(ByMouse, 11), (ByKeys, 1), (ByPad, 2)])
def test_doing_what_each_lesson_says_wins_by_pinning_screening_and_flanking(
    driver, monkeypatch, device, seed
):
    arrange(monkeypatch, seed)
    first = first_drill(driver, device(driver))
    second = second_drill(driver, device(driver))

    shot = seen(first, Attacked)[0]
    penalties = [modifier.value for modifier in shot.modifiers if modifier.name.startswith("Called shot")]
    assert shot.called and penalties == [0], "steady aim takes away the penalty for calling a part"
    assert seen(first, Treated) and seen(second, Pinned) and seen(second, SmokeSpread)
    assert {(shot.advantage, shot.reaction) for shot in seen(second, Attacked)} == {(True, False)}
    play_out(driver, second)
    assert driver.sees("Tutorial complete") and driver.app.settings.tutorial_done


def test_a_flank_that_settles_nothing_leads_to_a_free_fight(driver, monkeypatch):
    arrange(monkeypatch, 3)
    script = tutorial.read_script()
    stubborn = (script.drills[0], replace(script.drills[1], wavering=False))
    monkeypatch.setattr(tutorial, "read_script", lambda: replace(script, drills=stubborn))
    open_screen(driver, TutorialScreen(driver.app, 1))

    screen = second_drill(driver, ByKeys(driver))

    reaches(driver, "Finish the fight")
    play_out(driver, screen)
    assert driver.sees("Tutorial complete")


def test_a_lesson_that_the_numbers_rule_out_is_passed_over(driver, monkeypatch):
    arrange(monkeypatch, 3, close_range=0)
    screen, hands = open_screen(driver, TutorialScreen(driver.app, 1)), ByKeys(driver)
    driver.press("suppress", "confirm")
    reaches(driver, "Screen with smoke")

    hands.use("Throw", "slot_5", "Smoke grenade")
    hands.point(screen.board_overlay.goal[0])

    reaches(driver, "Fire with advantage")


def test_the_cast_has_the_genders_that_the_lessons_give_them():
    for drill in read_script().drills:
        cast = {each.recruit.name: each.recruit.gender for each in (*drill.blue, *drill.orange)}
        for lesson in drill.lessons:
            for gender, words in (("he", r"\b(he|him|his)\b"), ("she", r"\b(she|her)\b")):
                if re.search(words, lesson.text):
                    assert gender in (cast[lesson.unit], cast.get(lesson.target)), lesson.title


def test_a_lesson_names_its_soldier_while_another_is_selected(driver):
    hands, screen = ByKeys(driver), open_screen(driver, TutorialScreen(driver.app))
    driver.press("next")
    assert driver.sees("Select Okafor first") and driver.layout_faults() == []
    driver.press("next")
    hands.point(screen.board_overlay.goal[0])
    reaches(driver, "Pick a part")
    assert not driver.sees("Select")

    driver.press("next")
    hands.aim("Dunn")
    hands.pick_an_arm()
    assert driver.sees("Select Vega first") and driver.layout_faults() == []

    driver.click("Vega")
    hands.aim("Dunn")
    hands.pick_an_arm()
    reaches(driver, "Steady your aim")


def test_a_reminder_spells_the_name_in_the_players_language(driver):
    driver.app.change_settings(language="ru")
    open_screen(driver, TutorialScreen(driver.app))

    driver.press("up", "confirm")

    assert driver.sees("Окафору нужна золотая клетка.")


@pytest.mark.parametrize(
    ("keys", "reminder"),
    [
        (("next_target", "confirm"), "First, with Okafor: move into cover."),
        (("end_turn",), "First, with Okafor: move into cover."),
        (("steady",), "First, with Okafor: move into cover."),
        (("up", "confirm"), "Okafor must pick a gold tile."),
    ],
)
def test_a_lesson_holds_back_orders_that_would_skip_it(driver, keys, reminder):
    screen = open_screen(driver, TutorialScreen(driver.app))

    driver.press(*keys)

    assert driver.sees(reminder)
    assert screen.selection.unit.stance.actions == 2
    assert driver.layout_faults_at_all_sizes() == []
