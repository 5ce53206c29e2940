"""What would surprise a new player is shown beforehand, or explained afterward."""

from itertools import combinations

import pytest

from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.actions import check
from game.protocol.mission import Mission
from game.rules.condition import movement
from game.rules.forecast import burst_wound_chance
from game.rules.frozen import replace
from game.rules.terrain import Fire
from game.rules.unit import Abilities, Bleeding, Lasting, Statuses
from game.ui.battle.board import effects
from game.ui.battle.board.labels import outlined_text
from game.ui.battle.orders.move_preview import exchange, preview_move
from game.ui.battle.orders.warnings import caution
from game.ui.battle.playback.stage import FLOAT_SECONDS, Floater
from game.ui.battle.wording.moments import moment_reason, moments_in
from game.ui.phrases import percent
from tests.arena import arena, play, rules, soldier, with_unit
from tests.ui.battle.table import drawn, open_battle, pixel_of, seen, staged, steer_to, wait_for_turn


def beside_a_patient(**components):
    battle = drawn("12#a ###", [soldier(items={"bandage": 1}), "gunner"])
    return with_unit(battle, 2, **components)


def test_first_aid_is_shown_before_it_is_given_and_can_be_called_off(driver):
    battle = beside_a_patient(bleeding=Bleeding({"torso": 2}))
    screen = open_battle(driver, staged(battle))

    driver.click("Aid")
    assert driver.sees("Bandage: Gunner's torso") and driver.sees("Stops 2 bleeding a turn.")
    assert screen.board_overlay.marks.target.id == 2 and driver.layout_faults() == []
    driver.hover("Aid")
    assert not driver.sees("(1 action)"), "the tooltip lies over the hint"
    driver.press("back")
    assert screen.selection.idle and not seen(screen, saw.Treated)

    driver.click("Aid")
    driver.click(pixel_of(driver, screen, battle.units[1].tile))
    assert [event.unit for event in seen(screen, saw.Treated)] == [2]


def test_a_second_press_stabilizes(driver):
    downed = replace(soldier("gunner").vitals, status="downed")
    screen = open_battle(driver, staged(beside_a_patient(vitals=downed)))
    driver.press("slot_6")
    assert driver.sees("Stabilize Gunner") and not seen(screen, saw.Stabilized)
    driver.press("slot_6")
    assert seen(screen, saw.Stabilized)


def test_first_aid_that_was_picked_from_a_list_asks_no_more(driver):
    screen = open_battle(driver, staged(beside_a_patient(bleeding=Bleeding({"torso": 2, "head": 1}))))
    driver.click("Aid")
    driver.click("Bandage: Gunner's head")
    assert [event.part for event in seen(screen, saw.Treated)] == ["head"]


def test_words_that_float_over_a_crowd_keep_apart(driver, monkeypatch):
    screen = open_battle(driver, staged(drawn("123#a 456## ####")))
    stage, boxes = screen.board.stage, []

    def note(canvas, center, text, style, color):
        boxes.append(outlined_text(text, style, 1).get_bounding_rect().move_to(center=center))

    monkeypatch.setattr(effects, "outlined", note)
    for unit in stage.view.friends * 2:
        stage.effects.append(Floater(FLOAT_SECONDS, "Knocked down", "grave", stage.center(unit.tile)))
        stage.age(0.05)
    driver.step(0)

    assert len(boxes) == 12 and not any(one.colliderect(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize(
    ("part", "vitals", "reason"),
    [
        ({"hp": 1}, {}, "the part had only 1 HP"),
        ({"hp": 0, "state": "disabled"}, {}, "the part was already ruined"),
        ({}, {"vitality": 0, "wounds": 1}, "it took Wounds from 1 to 0"),
    ],
)
def test_a_minor_hit_that_maims_or_fells_says_how(part, vitals, reason):
    start = arena("1....a")
    body, told = start.units[1].body, {}
    body = body.with_part(replace(body.part("left_leg"), **part))
    start = with_unit(start, 2, body=body, vitals=replace(start.units[1].vitals, **vitals))
    for seed in range(80):
        battle = replace(start, dice=replace(start.dice, seed=seed))
        frame = play(battle, do.Attack(1, 2, "left_leg")).beats[0].frame(0)
        for moment in moments_in(frame, battle.view(0), {unit.id: unit for unit in frame.view.units}):
            told[moment.blow.band] = moment_reason(moment)
    assert told["minor"] == f"A minor hit, but {reason}" and told["major"] is None


def test_a_knockdown_is_named_as_the_cause_of_a_lost_action_until_the_soldier_acts(driver):
    battle = drawn("12#a ###", ["rifleman", "gunner"])
    screen = open_battle(driver, staged(with_unit(battle, 1, statuses=Statuses((Lasting("knocked_down"),)))))
    screen.give(do.EndTurn())
    wait_for_turn(driver, screen)

    assert screen.selection.unit.stance.actions == 1 and not screen.selection.unit.has("knocked_down")
    assert "Short of actions this turn: Rifleman (Knocked down)" in driver.texts()
    driver.click("Hunker")
    wait_for_turn(driver, screen)
    assert not driver.sees("Short of actions")


def test_a_soldier_in_the_fire_is_told_of_while_there_is_time_to_move(driver):
    battle = drawn("12#a ###", ["rifleman", "gunner"])
    terrain = replace(battle.terrain, fires=(Fire(battle.units[1].tile, 3),))
    intel = tuple(replace(known, terrain=terrain) for known in battle.intel)
    open_battle(driver, staged(replace(battle, terrain=terrain, intel=intel)))

    assert "Gunner is in the fire." in driver.texts() and driver.layout_faults() == []


@pytest.mark.parametrize(("spare", "warned"), [(0, True), (1, False)])
def test_the_last_casualty_that_morale_can_bear_is_warned_of(driver, spare, warned):
    battle = drawn("12#a ###", ["rifleman", "gunner"])
    morale = rules().tuning.casualty_morale + spare, battle.score.morale[1]
    screen = open_battle(driver, staged(replace(battle, score=replace(battle.score, morale=morale))))

    assert driver.sees("may mean surrender") == warned and driver.layout_faults() == []
    steadfast = replace(screen.seat.view, mission=Mission("", "", (), surrenders=False))
    assert caution(steadfast, screen.seat.frames) is None


@pytest.mark.parametrize(("gap", "possible"), [(0, True), (11, False)])
def test_the_odds_of_an_attack_out_of_reach_say_so(driver, gap, possible):
    open_battle(driver, staged(drawn("1" + "~" * gap + "a", ["dog"])))

    driver.press("next_target")

    assert driver.sees("cannot be made now") != possible and driver.sees("Chance of each effect") == possible
    assert driver.layout_faults() == []


def test_a_grenade_refused_under_fire_says_nothing_of_overwatch():
    pinned = Statuses((Lasting("suppressed"),))
    battle = with_unit(arena("1...a", ["grenadier"]), 1, statuses=pinned)
    assert "watch" not in check(battle.acting_view, do.Throw(1, "frag", 3)).text


def test_a_blade_that_could_close_in_is_not_said_to_have_no_shot(driver):
    battle = drawn("1....a", orange=["raider"])
    screen = open_battle(driver, staged(battle))
    steer_to(driver, screen, battle.units[0].tile + 1)
    assert driver.sees("Can be rushed by Raider") and not driver.sees("no shot")
    assert driver.layout_faults() == []


def test_a_rush_goes_as_far_as_a_move_or_a_charge_that_is_ready():
    raider = soldier("raider")
    pace, bonus = movement(rules(), raider), rules().abilities["hamstring"].move.bonus

    def rushes(gap, **components):
        battle = with_unit(arena(f"1{'.' * gap}a", orange=["raider"]), 2, **components)
        view = battle.acting_view
        return exchange(view, view.grid, *battle.units).rushes

    cooling = Abilities(raider.abilities.known, cooldowns={"hamstring": 1})
    assert rushes(pace + bonus) and not rushes(pace + bonus + 1)
    assert rushes(pace, abilities=cooling) and not rushes(pace + 1, abilities=cooling)
    assert not rushes(2, statuses=Statuses((Lasting("suppressed"),)))


def test_a_face_gives_the_chance_of_a_blade_that_can_close_in(driver):
    screen = open_battle(driver, staged(drawn("1....a", ["raider"])))
    driver.hover((216, 66))
    assert not driver.sees("has no shot")
    faces = driver.texts()
    driver.press("next_target")
    assert screen.selection.approach and percent(burst_wound_chance(screen.selection.shot, None)) in faces


def test_a_move_down_a_level_is_not_called_high_ground():
    view = arena("1...a", levels="2211.").acting_view
    moves = (do.Move(1, tile) for tile in (1, 2))
    assert [preview_move(view, view.unit(1), move).height.level for move in moves] == [2, 0]
