import pytest

from game.protocol.commands import Move, Wait
from game.protocol.events import Attacked
from game.protocol.moves import budgets, reach
from game.rules.bands import chances, sum_by_kind, wound_chance
from game.rules.board import tiles_of
from game.rules.frozen import replace
from game.rules.terrain import Drop
from game.rules.unit import Bleeding, Position
from game.ui.battle.orders.move_preview import preview_move
from game.ui.battle.orders.position import prospect
from game.ui.battle.orders.targets import targets
from game.ui.battle.screens.local_match import local_battle
from game.ui.phrases import percent
from tests.arena import only, soldier, with_unit
from tests.ui.battle.table import (
    drawn,
    luck_of,
    open_battle,
    pixel_of,
    played_until,
    session_for,
    staged,
    wait_for_turn,
    with_terrain,
)


def first_shot(**setup):
    """Return a session in which Blue's selected unit, a human with a gun, has a target."""

    def has_shot(view):
        unit = next((unit for unit in view.friends if unit.can_act), None)
        armed = unit and unit.stance.actions == 2 and unit.gear.held and unit.gear.held.ammo
        return view.side == 0 and armed and any(t.profile.body == "human" for t in targets(view, unit)[:1])

    session = played_until(session_for(**setup), has_shot)
    assert not session.over
    return session


def test_a_click_moves_and_undo_takes_it_back(driver):
    screen = open_battle(driver, session_for())
    before, unit = screen.match.session.recording.battle, screen.selection.unit
    view = screen.selection.view
    free = view.grid.board.disc(unit.tile, 1) & view.grid.floor & ~view.occupied
    tile = free.bit_length() - 1

    driver.click(pixel_of(driver, screen, tile))
    wait_for_turn(driver, screen)
    assert screen.selection.view.unit(unit.id).tile == tile

    driver.press("undo")
    assert screen.match.session.recording.battle == before
    assert screen.selection.unit == unit


def test_clicking_a_part_calls_the_shot_at_the_odds_shown(driver):
    screen = open_battle(driver, first_shot())
    target = targets(screen.selection.view, screen.selection.unit)[0]
    beats = len(screen.match.session.recording)

    driver.click(pixel_of(driver, screen, target.tile))
    driver.click("Right leg")
    shown = driver.texts()
    driver.click("Fire: right leg")

    attack = only(screen.match.session.recording.events(beats, 0), Attacked)[0]
    odds = chances(*sum_by_kind(attack.modifiers), *luck_of(attack))
    assert (attack.target, attack.called) == (target.id, "right_leg")
    assert f"First shot at the right leg: {percent(wound_chance(odds) / 100)} hits" in shown
    assert all(modifier.name in shown for modifier in attack.modifiers)


def test_the_odds_from_a_hovered_tile_are_the_odds_after_the_move(driver):
    screen = open_battle(driver, first_shot())
    view, unit = screen.selection.view, screen.selection.unit
    compared = 0
    for tile in list(tiles_of(reach(view, unit).within(budgets(view, unit)[1]) & ~(1 << unit.tile)))[::3]:
        promised = preview_move(view, unit, Move(unit.id, tile))
        session = staged(screen.match.session.recording.battle)
        session.submit(session.side_to_act, Move(unit.id, tile))
        after = session.recording.view(0)
        moved = after.unit(unit.id)
        if moved.tile == tile and moved.body == unit.body and moved.has("rattled") == unit.has("rattled"):
            for exchange in promised.exchanges:
                if not exchange.remembered and (enemy := after.unit(exchange.enemy.id)):
                    assert exchange.ours == prospect(after, after.grid, moved, enemy)
                    compared += exchange.ours is not None
    assert compared


def test_a_refused_action_says_why(driver):
    battle = session_for().recording.battle
    maimed = soldier(states={"left_arm": "disabled"})
    battle = with_unit(
        battle, 1, profile=maimed.profile, body=maimed.body, gear=maimed.gear, armor=maimed.armor
    )
    open_battle(driver, staged(battle))

    driver.click("Watch")

    assert driver.sees("That weapon needs both hands")


def test_ending_the_turn_warns_of_the_idle_and_of_bleeding_out(driver):
    battle = session_for().recording.battle
    dying = battle.units[1]
    vitals = replace(dying.vitals, vitality=0, wounds=2)
    screen = open_battle(driver, staged(with_unit(battle, 2, vitals=vitals, bleeding=Bleeding({"torso": 2}))))

    driver.press("end_turn")

    assert driver.sees(f"{dying.name} will bleed out")
    assert driver.sees(f"Still able to act: {battle.units[0].name}")
    driver.press("back")
    assert screen.match.session.side_to_act == 0


def test_a_pad_alone_picks_a_part_and_fires(driver):
    screen = open_battle(driver, first_shot())
    beats = len(screen.match.session.recording)

    driver.pad("next_target", "down", "down", "confirm")

    assert only(screen.match.session.recording.events(beats, 0), Attacked)[0].called == "torso"


def test_hovering_a_log_line_shows_its_roll_and_modifiers(driver):
    screen = open_battle(driver, first_shot())
    driver.press("next_target", "confirm")
    wait_for_turn(driver, screen)
    line = [line for line in screen.board.stage.log if line.roll][-1]

    driver.press("log")
    driver.hover(line.text, -1)

    assert driver.sees("Rolled") and driver.sees("Skill")


@pytest.mark.parametrize(
    "keys",
    [
        (),
        ("right", "right"),
        ("next_target", "down"),
        ("actions",),
        ("back",),
        ("log",),
        ("slot_2",),
        ("end_turn",),
    ],
)
def test_no_text_is_clipped_or_overlaps(driver, keys):
    open_battle(driver, first_shot(objective="hold"))
    driver.press(*keys)
    assert driver.layout_faults_at_all_sizes() == []


def test_a_squad_of_sixty_is_laid_out_and_paged(driver):
    screen = open_battle(driver, session_for(size=60, objective="extraction"))
    assert driver.layout_faults() == []
    driver.click("of 60: more")
    assert screen.selection.unit.id > 1


@pytest.mark.parametrize("seed", range(3))
def test_random_input_raises_no_error(driver, seed):
    open_battle(driver, first_shot(), "fast")
    driver.monkey(seed, 250, lambda: local_battle(driver.app, first_shot()))
    assert "Something went wrong" not in driver.texts()


def facing_off(role, gap, friend_gap=None):
    """Return a battle on the farm's open lane, where Blue's first unit has an enemy *gap* tiles east."""
    battle = session_for(size=2).recording.battle
    start, fighter = battle.field.tile(1, 11), soldier(role)
    looks = {name: getattr(fighter, name) for name in ("profile", "vitals", "body", "gear", "armor")}
    battle = with_unit(battle, 1, position=Position(start), **looks)
    battle = with_unit(battle, 2, position=Position(start + (friend_gap or -1)))
    battle = with_unit(battle, 3, position=Position(start + gap))
    session = staged(battle)
    session.submit(session.side_to_act, Wait(2))
    return session


def test_a_blade_closes_in_and_keeps_its_target(driver):
    screen = open_battle(driver, facing_off("raider", gap=3))

    driver.press("next_target")
    driver.click("Close in")
    wait_for_turn(driver, screen)

    assert driver.sees("Strike: anywhere")
    assert screen.selection.unit.stance.actions == 1


def test_aiming_a_grenade_warns_of_friends_in_the_blast(driver):
    open_battle(driver, facing_off("grenadier", gap=3, friend_gap=2))

    driver.press("slot_5")

    assert driver.sees("Your own are in the blast")


def test_no_tooltip_opens_for_what_slides_under_a_resting_mouse(driver):
    screen = open_battle(driver, first_shot())
    driver.press("next_target")
    driver.hover("Fire: anywhere")
    driver.click("Fire: anywhere")
    wait_for_turn(driver, screen)
    driver.wait(1)

    assert not driver.sees("Rolled")


def test_two_rifles_on_one_tile_are_both_offered_with_their_state(driver):
    battle = drawn("1......a")
    rifle = battle.units[0].gear.held
    empty, battered = replace(rifle, ammo=0), replace(rifle, ammo=7, damage=2)
    screen = open_battle(driver, staged(with_terrain(battle, drops=(Drop(1, empty), Drop(1, battered)))))

    driver.press("actions")
    assert driver.texts().count("Pick up rifle") == 2
    assert driver.sees("Loaded with 0 of 12.") and driver.sees("-2 aim")
    driver.click("Loaded with 7 of 12.")

    assert screen.seat.view.unit(1).gear.held == battered


@pytest.mark.parametrize(
    ("body", "keys", "ends_on", "target"), [(2, (), 2, None), (3, (), 4, None), (3, ("slot_1",), 0, 3)]
)
def test_a_click_on_the_downed_walks_onto_them_unless_a_shot_is_being_aimed(
    driver, body, keys, ends_on, target
):
    battle = drawn("1.2.a..b")
    fallen = battle.units[body - 1]
    screen = open_battle(
        driver, staged(with_unit(battle, body, vitals=replace(fallen.vitals, status="downed")))
    )
    driver.press(*keys)
    place = pixel_of(driver, screen, fallen.tile)

    driver.hover(place)
    assert driver.sees("1 action") == (target is None)
    driver.click(place)

    assert screen.seat.view.unit(1).tile == ends_on
    assert getattr(screen.selection.target, "id", None) == target
