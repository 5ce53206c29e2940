import pygame
import pytest

from game.campaign.codec import encode
from game.content.maps import load_map
from game.play.setup import Setup, start
from game.rules.frozen import replace
from game.storage import slots
from game.storage.saves import read_save
from game.ui.battle.screens.battle import BattleScreen
from game.ui.battle.screens.curtain import Curtain
from game.ui.saving import continue_game
from tests.arena import rules
from tests.campaign.companies import fresh, sent
from tests.ui.battle.table import HOT_SEAT, SKIRMISH, farm

SETUP = Setup(seed=3, first=0)


def placing(driver, players=SKIRMISH, setup=SETUP):
    driver.app.go.main_menu()
    driver.app.go.new_battle(rules(), farm(), setup, players)
    screen = driver.app.top
    driver.step()
    return screen


def at(screen, tile):
    return screen.board.camera.to_screen(screen.board.stage.center(tile))


def free_tile(screen):
    return next(tile for tile in screen.hand.ground.tiles if tile not in screen.hand.placement)


def move_someone(driver, screen):
    driver.drag(at(screen, screen.hand.placement[0]), at(screen, free_tile(screen)))
    assert screen.hand.placement != screen.hand.ground.dealt
    return screen.hand.placement


def standing(screen):
    return tuple(unit.tile for unit in screen.seat.view.friends)


def test_one_key_skips_it(driver):
    session = placing(driver).match.session
    assert driver.sees("take your places") and driver.layout_faults_at_all_sizes() == []
    driver.press("end_turn")
    assert isinstance(driver.app.top, BattleScreen)
    assert session.recording.battle.digest == start(rules(), farm().field, SETUP).battle.digest


def test_the_mouse_puts_swaps_and_is_refused_outside(driver):
    screen = placing(driver)
    first, second, *rest = screen.hand.placement
    free = free_tile(screen)
    for tile in (first, free, second, free):
        driver.click(at(screen, tile))
    assert screen.hand.placement == (second, free, *rest)
    for tile in (free, max(screen.hand.ground.tiles) + 3):
        driver.click(at(screen, tile))
    assert driver.sees("outside your starting ground") and screen.hand.held
    driver.click(at(screen, first), button=pygame.BUTTON_RIGHT)
    assert not screen.hand.held
    driver.click("Start like this")
    assert standing(driver.app.top) == (second, free, *rest)


@pytest.mark.parametrize("device", ["press", "pad"])
def test_keys_and_pad_reach_every_tile_swap_and_start(driver, device):
    screen, press = placing(driver), getattr(driver, device)
    first, second, *rest = screen.hand.placement
    press("confirm", "next", "confirm")
    assert screen.hand.placement == (second, first, *rest)
    press("confirm")
    start, free = screen.hand.cursor, free_tile(screen)
    reached, ways = [start], {start: ()}
    for tile in reached:
        for step in ("up", "down", "left", "right"):
            screen.hand.cursor = tile
            press(step)
            if screen.hand.cursor not in ways:
                reached.append(screen.hand.cursor)
                ways[screen.hand.cursor] = (*ways[tile], step)
    assert set(reached) == set(screen.hand.ground.tiles)
    screen.hand.cursor = start
    press(*ways[free])
    press("end_turn")
    assert standing(driver.app.top)[0] == free


def test_everyone_can_be_put_back(driver):
    screen = placing(driver)
    move_someone(driver, screen)
    driver.click("Put all back")
    assert screen.hand.placement == screen.hand.ground.dealt


def test_in_hot_seat_each_places_behind_the_curtain(driver):
    screen, placed = placing(driver, HOT_SEAT), []
    for side, name in enumerate(("Blue", "Orange")):
        driver.step()
        assert isinstance(driver.app.top, Curtain) and driver.sees(f"{name} to take position")
        driver.press("end_turn", "confirm")
        assert {unit.side for unit in screen.board.view.units} == {side}
        placed += move_someone(driver, screen)
        driver.press("end_turn")
    driver.step()
    assert driver.sees("Blue to act")
    assert [unit.tile for unit in screen.match.session.recording.battle.units] == placed


@pytest.mark.parametrize("way_out", ["menu", "window"])
def test_leaving_keeps_the_placing_so_far(driver, way_out):
    wanted = move_someone(driver, placing(driver))
    if way_out == "menu":
        driver.press("menu")
        driver.click("Save and leave")
    else:
        driver.app.top.on_quit()
    continue_game(driver.app)
    assert driver.app.top.hand.placement == wanted


def test_ironman_saves_the_placing_before_the_battle_shows(driver):
    driver.app.go.resume(encode(sent(replace(fresh(), ironman=True))))
    screen = driver.app.top
    driver.step()
    wanted = move_someone(driver, screen)
    driver.press("end_turn")
    saved = read_save(slots.newest().path)
    assert not saved.placing and tuple(unit.tile for unit in saved.recording.battle.squad(0)) == wanted


def test_random_input_breaks_nothing(driver):
    screen = placing(driver, HOT_SEAT, replace(SETUP, size=14, objective="hold"))
    driver.monkey(1, 120)
    assert screen.hand.ground.fault(screen.hand.placement) is None


@pytest.mark.parametrize("name", ["frozen_pass", "crusher_works"])
def test_the_squad_starts_in_view_and_no_label_is_cut_off(driver, name):
    driver.app.go.new_battle(rules(), load_map(name), SETUP, SKIRMISH)
    driver.step()
    screen = driver.app.top
    clear = screen.board.camera.clear

    assert all(clear.collidepoint(at(screen, unit.tile)) for unit in screen.hand.view.friends)
    labels = [shown.ink for shown in driver.app.shown if shown.text in ("Enemy starts here", "Enemy")]
    assert labels and all(map(clear.contains, labels))
