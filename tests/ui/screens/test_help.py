from pathlib import Path

import pytest

from game.content.ruleset import load_rules
from game.protocol.actions.base import COST_NAMES
from game.rules.bands import chances
from game.storage.saves import read_save
from game.ui.screens.help import HelpScreen
from game.ui.shared.rulebook import filled, rulebook
from tests.arena import trick_rules
from tests.ui.driver import SIZES
from tests.ui.screens.menus import CRAB, walk_to, write_mod

RULES = load_rules()
FIXTURES = Path(__file__).parents[2] / "storage" / "fixtures"


@pytest.mark.parametrize("size", SIZES)
def test_every_chapter_fits_the_window(driver, size):
    driver.resize(*size)
    driver.show(HelpScreen(driver.app, RULES))
    for chapter in rulebook().chapters:
        driver.click(chapter)
        assert driver.sees(rulebook().chapters[chapter][0].name) and driver.layout_faults() == []


@pytest.mark.parametrize("chapter", ["Basics", "Aiming", "Body parts"])
def test_every_body_is_shown_a_mods_too(driver, chapter):
    rules = load_rules([CRAB])
    driver.app.use_mods([CRAB])
    driver.show(HelpScreen(driver.app, rules))
    driver.click(chapter)
    unseen = {body.name for body in rules.bodies.values()}
    for _ in rules.bodies:
        unseen -= set(driver.texts())
        assert driver.layout_faults() == []
        driver.click("Body")
    assert not unseen


def test_every_figure_in_the_rulebook_exists():
    book = rulebook()
    pages = (book.terms.values(), *book.chapters.values(), *book.tables.values())
    words = "".join(span.text for page in pages for entry in page for span in filled(entry.text, RULES))
    assert not set(words) & set("{}*")


def test_figures_come_from_the_rules_being_played(driver, home):
    text = "[tuning]\nhold_points = 17\n[weapons.rifle]\nsides = 12\n[armor.helmet]\ncost = 77\n"
    text += "[bodies.human.consequences.head.disabled]\naim = -13\n"
    driver.show(HelpScreen(driver.app, load_rules([write_mod(home, "tweak", text)])))
    for chapter, words in {
        "Winning": "17 points",
        "Weapons": "d12",
        "Gear": "77",
        "Body parts": "-13 aim",
    }.items():
        driver.click(chapter)
        assert driver.sees(words)


def test_the_actions_are_listed_as_they_are_defined(driver):
    rules = RULES
    driver.show(HelpScreen(driver.app, rules))
    driver.click("Actions")
    driver.hover("Overwatch")
    seen = ""
    for _ in range(20):
        seen += " ".join(driver.texts()) + " "
        assert driver.layout_faults() == []
        driver.wheel(-1)
    assert "Close door 1 action" in seen and "Full Retreat 2 actions" in seen
    assert f"Rest Whole turn Regain {rules.tuning.rest} Vitality" in seen
    common = [each for each in rules.abilities.values() if each.common]
    assert common and all(f"{each.name} {COST_NAMES[each.cost]}" in seen for each in common)


@pytest.mark.parametrize("rules", [trick_rules, lambda: load_rules([CRAB])], ids=["tricks", "crab"])
def test_every_roles_abilities_are_listed_a_mods_too(driver, rules):
    rules = rules()
    driver.show(HelpScreen(driver.app, rules))
    driver.click("Abilities")
    driver.move("Needs")
    seen = set()
    for _ in range(20):
        seen.update(driver.texts())
        assert driver.layout_faults() == []
        driver.wheel(-1)
    keys = {key for role in rules.roles.values() for key in (*role.abilities, *role.extras)}
    assert {rules.abilities[key].name for key in keys} <= seen


def test_the_rules_of_an_old_save_teach_nothing_that_they_lack(driver):
    driver.show(HelpScreen(driver.app, read_save(FIXTURES / "version1.save").recording.battle.rules))
    for chapter in rulebook().chapters:
        driver.click(chapter)
        assert not driver.sees("steady aim") and not driver.sees("Close in") and driver.layout_faults() == []
    driver.click("Abilities")
    assert driver.sees("These rules have no abilities.")


def test_todays_rules_have_every_figure_that_a_passage_waits_for():
    assert all(entry.applies(RULES) for chapter in rulebook().chapters.values() for entry in chapter)


def test_the_strip_follows_its_dials(driver):
    driver.show(HelpScreen(driver.app, RULES))
    driver.click("The shot")
    walk_to(driver, driver.press, "Aim")
    while "+3" not in driver.focused_texts():
        driver.press("down")
    driver.press(*["left"] * 6)
    assert driver.sees("Total -9, counts as -6") and driver.sees(f"{chances(-3, -4, -2)['miss']}%")
    walk_to(driver, driver.press, "Rolls")
    driver.press("right")
    assert driver.sees(f"{chances(-3, -4, -2, advantage=True)['miss']:.3g}%")


def test_controls_show_the_keys_in_use(driver):
    driver.app.change_settings(bindings={"end_turn": ("f8",)})
    driver.show(HelpScreen(driver.app, RULES))
    driver.click("Controls")
    assert driver.sees("End turn F8")


def test_a_pad_turns_the_chapters_and_scrolls_a_table(driver):
    driver.show(HelpScreen(driver.app, RULES))
    driver.pad("left", "previous")
    assert driver.sees("GAMEPAD") and not driver.sees("Screenshot")
    walk_to(driver, driver.pad, "Confirm")
    driver.pad(*["down"] * 30)
    assert driver.sees("Screenshot")


def test_the_help_key_closes_it_again(driver):
    driver.show(HelpScreen(driver.app, RULES))
    driver.press("help")
    assert driver.app.scenes == []


def test_random_input_breaks_no_layout(driver):
    driver.show(HelpScreen(driver.app, RULES))
    driver.monkey(seed=1, steps=70, restart=lambda: HelpScreen(driver.app, RULES))
    assert driver.layout_faults() == []


def test_the_enemies_open_on_one_whom_any_skirmish_may_bring(driver):
    driver.show(HelpScreen(driver.app, RULES))
    driver.click("Enemies")
    shown = [role for role in RULES.roles.values() if role.name in driver.texts()]
    assert shown and not any(role.unique for role in shown)
