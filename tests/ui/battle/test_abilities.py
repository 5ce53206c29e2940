"""Abilities that a mod's TOML adds, used by mouse, keys and pad."""

import pytest

from game import background
from game.content.ruleset import load_rules
from game.protocol.actions import legal
from game.protocol.commands import UseAbility
from game.protocol.events import AbilityUsed, Attacked, Healed, StatusGained
from game.rules.bands import chances, sum_by_kind, wound_chance
from game.rules.frozen import replace
from game.rules.unit import Bleeding
from game.ui.battle.orders.marks import marks_for
from game.ui.battle.playback.stage import Ripple
from game.ui.phrases import percent
from tests.arena import only, play, trick_rules, with_unit
from tests.ui.battle.table import (
    choose_by_pad,
    drawn,
    log,
    open_battle,
    pixel_of,
    scroll_to,
    seen,
    staged,
    wait_for_turn,
)

PLAN = "......... .1....ab. .2....... .3......."
MORE_ABILITIES = """
[abilities.patch_up]
name = "Patch up"
target = "friend"
range = 3
icon = "no_such_picture"
steps = [{ do = "heal", vitality = 4 }]

[abilities.taunt]
name = "Taunt"
target = "enemy"
range = 9
steps = [{ do = "status", status = "rattled", strength = 2 }]

[abilities.rally]
name = "Rally"
steps = [{ do = "status", status = "hunkered", on = "friends", radius = 1 }]

[abilities.snap]
name = "Snap"
target = "enemy"
steps = [{ do = "attack", rounds = 1 }]

[roles]
rifleman = { abilities = ["patch_up", "taunt", "rally", "snap"] }
"""


@pytest.fixture(autouse=True)
def forecasts_at_once():
    with background.inline():
        yield


@pytest.fixture(scope="module")
def more_rules(tmp_path_factory):
    mod = tmp_path_factory.mktemp("more")
    (mod / "abilities.toml").write_text(MORE_ABILITIES)
    return load_rules([mod])


def skirmish(ruleset=None, blue=()):
    """Return a battle in which Blue's first two are hurt."""
    battle = drawn(PLAN, blue, ruleset=ruleset or trick_rules())
    for unit in battle.units[:2]:
        battle = with_unit(
            battle, unit.id, vitals=replace(unit.vitals, vitality=3), bleeding=Bleeding({"torso": 1})
        )
    return battle


def by_mouse(driver, screen):
    driver.click("Kneecap")
    driver.click(pixel_of(driver, screen, screen.seat.view.unit(5).tile))
    driver.click("Right leg")
    return lambda: driver.click("Kneecap: right leg")


def by_keys(driver, screen):
    driver.press("7", "right", "down")
    return lambda: driver.press("confirm")


def by_pad(driver, screen):
    choose_by_pad(driver, "Kneecap")
    driver.pad("next_target", "down")
    return lambda: driver.pad("confirm")


@pytest.mark.parametrize("aim", [by_mouse, by_keys, by_pad])
def test_an_attack_is_aimed_and_rolled_at_the_odds_shown(driver, aim):
    screen = open_battle(driver, staged(skirmish()))
    user, target = screen.seat.view.unit(1), screen.seat.view.unit(5)

    fire = aim(driver, screen)
    shown = driver.texts()
    assert driver.sees("Lamed, if it hits") and driver.sees("Advantage: kneecap")
    fire()
    wait_for_turn(driver, screen)

    (attack,) = seen(screen, Attacked)
    odds = chances(*sum_by_kind(attack.modifiers), advantage=attack.advantage)
    assert (attack.target, attack.called) == (target.id, "right_leg")
    assert f"First shot at the right leg: {percent(wound_chance(odds) / 100)} hits" in shown
    assert f"{user.name} uses Kneecap on {target.name}" in log(screen)


def test_a_part_that_the_ability_cannot_hit_is_refused(driver):
    screen = open_battle(driver, staged(skirmish()))
    driver.press("7")
    driver.click("Head")
    assert screen.selection.called == "left_leg"
    assert driver.sees("cannot be called on that part")


def test_the_bar_tells_cost_and_cooldown_and_refuses_until_it_is_over(driver):
    screen = open_battle(driver, staged(skirmish()))
    driver.hover("Point")
    assert driver.sees("Point out (1 action)") and driver.sees("Once a turn")

    driver.press("8", "confirm")
    wait_for_turn(driver, screen)
    driver.press("8")

    assert screen.selection.idle and screen.selection.unit.stance.actions == 1
    assert driver.sees("Point out is ready in 1 turn")
    driver.wait(4)
    driver.press("actions")
    scroll_to(driver, "Point out")
    assert driver.sees("Point out is ready in 1 turn")


def test_an_area_is_clicked_on_and_shows_whom_it_will_catch(driver):
    screen = open_battle(driver, staged(skirmish()))
    driver.click("Point")
    place = pixel_of(driver, screen, screen.seat.view.unit(4).tile)
    driver.hover(place)
    assert driver.texts().count("Marked") == 2

    driver.click(place)
    wait_for_turn(driver, screen)

    assert [event.unit for event in seen(screen, StatusGained)] == [4, 5]
    driver.hover(pixel_of(driver, screen, screen.seat.view.unit(4).tile))
    assert driver.sees("+4 aim to attackers")


def test_an_ability_on_oneself_is_previewed_and_then_played_out(driver):
    screen = open_battle(driver, staged(skirmish()), "normal")
    driver.press("9")
    assert driver.sees("Stops the bleeding") and driver.sees("Press Enter to use it.")
    assert not seen(screen, AbilityUsed)

    driver.press("9")
    driver.until(lambda: any(isinstance(each, Ripple) for each in screen.board.stage.effects))
    wait_for_turn(driver, screen)

    assert log(screen)[-1] == f"{screen.seat.view.unit(1).name} regains 10 Vitality and stops bleeding"


def test_a_charge_shows_its_path_and_the_blow_at_its_end(driver):
    screen = open_battle(driver, staged(skirmish(blue=["raider"])))
    driver.press("7")
    promised = screen.selection.marks.preview.steps[-1].tile

    driver.click("Lunge: anywhere")

    assert screen.seat.view.unit(1).tile == promised
    assert [attack.target for attack in seen(screen, Attacked)] == [4]


def test_a_friend_is_picked_by_a_click_and_not_selected(driver, more_rules):
    screen = open_battle(driver, staged(skirmish(more_rules)))
    driver.click("Patch")
    for friend in (3, 2, 2):
        driver.click(pixel_of(driver, screen, screen.seat.view.unit(friend).tile))
    assert seen(screen, Healed) == [Healed(2, 1, 4, 0)]


def test_abilities_past_the_last_slot_share_it(driver, more_rules):
    screen = open_battle(driver, staged(skirmish(more_rules)))
    driver.press("9")
    driver.click("Snap")
    driver.press("down", "confirm")
    assert [attack.called for attack in seen(screen, Attacked)] == ["head"]


@pytest.mark.parametrize("mod", ["tricks", "more"])
def test_every_preview_is_what_then_happens(mod, more_rules):
    battle = skirmish(more_rules if mod == "more" else None, ["rifleman", "raider"])
    view = battle.acting_view
    uses = [use for use in legal(view) if isinstance(use, UseAbility) and use.unit < 3 and not use.called]
    for use in uses:
        marks, (after, events, _) = marks_for(view, view.unit(use.unit), use, use.at), play(battle, use)
        happened = [(e.unit, battle.rules.statuses[e.status].name) for e in only(events, StatusGained)]
        happened += [(e.unit, f"+{e.regained} Vitality") for e in only(events, Healed)]
        happened += [(e.unit, "Stops the bleeding") for e in only(events, Healed) if e.stanched]
        assert [(touch.unit.id, touch.text) for touch in marks.consequences.touches] == happened, use
        if marks.preview:
            user = after.units[use.unit - 1]
            assert (marks.preview.steps[-1].tile, marks.preview.can_attack) == (
                user.tile,
                user.stance.actions > 0,
            )
    assert len({use.ability for use in uses} - {"steady_aim"}) == 4


@pytest.mark.parametrize("key", ["7", "8", "9"])
def test_no_text_is_clipped_or_overlaps(driver, key):
    open_battle(driver, staged(skirmish()))
    driver.press(key)
    assert driver.layout_faults_at_all_sizes() == []


def test_random_input_raises_no_error(driver, more_rules):
    for seed, ruleset in enumerate((trick_rules(), more_rules)):
        battle = skirmish(ruleset, ["rifleman", "raider"])
        for burst, key in enumerate("789789"):
            driver.app.reset()
            open_battle(driver, staged(battle), "fast")
            driver.press(key)
            driver.monkey(10 * seed + burst, 15)
            assert "Something went wrong" not in driver.texts()
