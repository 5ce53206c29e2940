"""The board as it is drawn: its zoom, its figures, overwatch and the weather."""

from itertools import combinations, product
from random import Random
from typing import get_args

import pygame
import pytest
from pygame import Rect, Vector2

from game.content.maps import load_map
from game.content.scenarios import load_scenario
from game.protocol import commands as do
from game.protocol.weather import Weather
from game.rules.frozen import replace
from game.storage.settings import SettingsFile
from game.ui.art import Art
from game.ui.battle.board.foreground import Foreground, lift
from game.ui.battle.board.map_layer import VOID, MapLayer
from game.ui.battle.board.plates import arrange, body_box, paint_plate
from game.ui.battle.board.weather import skies
from game.ui.battle.geometry.camera import Camera, center_of
from game.ui.battle.geometry.layout import lay_out
from game.ui.looks import look_of
from tests.arena import arena, play, rules, soldier
from tests.mapfiles import floor, props, write_map
from tests.ui.battle.table import drawn, farm, open_battle, session_for, staged


def settled(driver, session):
    screen = open_battle(driver, session)
    driver.until(lambda: screen.board.next_frame() > 0)
    return screen


def picture_of(driver, screen, tile, size=(1, 1)):
    camera = screen.board.camera
    area = Rect((0, 0), Vector2(size) * camera.tile_px)
    area.center = camera.to_screen(screen.board.stage.center(tile))
    return driver.app.display.surface.subsurface(area).copy()


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (1920, 1080), (2560, 1440), (3840, 2160)])
def test_the_default_view_holds_a_rifle_shot_in_any_direction(size):
    field, scale, camera = farm().field, size[1] / 720, Camera(farm().field)
    layout = lay_out(Rect(0, 0, 1280, 720), side_panel=True)
    camera.fit(*(Rect([side * scale for side in each]) for each in (layout.board, layout.clear)), scale)
    default = camera.tile_px
    for far in ((19, 5), (5, 19), (15, 15)):
        ends = (center_of(field, field.tile(*end)) for end in ((5, 5), far))
        assert camera.frame(*ends, least_px=default)
    assert size[1] // 24 <= default


def test_the_next_battle_opens_at_the_zoom_that_the_player_chose(driver):
    camera = open_battle(driver, staged(drawn("1...a"))).board.camera
    default = camera.tile_px
    driver.press("zoom_in", "zoom_in")
    assert camera.tile_px == 2 * default and SettingsFile().load().zoom == 2
    assert open_battle(driver, staged(drawn("1...a"))).board.camera.tile_px == 2 * default


@pytest.mark.parametrize("zoom", [0.5, 1, 1.5, 3])
def test_no_bar_or_sign_hides_a_neighbor_or_another_bar(driver, zoom):
    art, view, luck = Art(), arena("1...a").acting_view, Random(1)
    kinds = []
    for unit in (soldier(), soldier(states={"left_leg": "disabled"}), soldier("dog")):
        look = look_of(rules(), unit)
        kinds.append((body_box(unit, art.build(look)), paint_plate(art, view, unit, look, zoom)))
    for crowd in range(1, 17):
        places = luck.sample(list(product(range(4), repeat=2)), crowd)
        bodies = [(Vector2(place), *luck.choice(kinds)) for place in places]
        figures, plates = [], []
        for (place, box, plate), pinned in zip(bodies, arrange(bodies, zoom), strict=True):
            assert pinned[0].picture is plate.bars
            figures.append(Rect([round(side * zoom) for side in box]).move(place * 32 * zoom))
            plates.append([each.box.move(place * 32 * zoom) for each in pinned])
        for one, other in combinations(range(crowd), 2):
            assert all(box.collidelist([figures[other], *plates[other]]) < 0 for box in plates[one])
            assert figures[one].collidelist(plates[other]) < 0


def test_a_ruined_limb_gets_a_diagram_with_red_in_it(driver):
    art, view = Art(), arena("1...a").acting_view

    def signs(state):
        unit = soldier(states={"left_arm": state})
        return paint_plate(art, view, unit, look_of(rules(), unit), 1).signs

    assert signs("hurt") == []
    for state in ("disabled", "severed"):
        assert pygame.mask.from_threshold(signs(state)[0], (220, 70, 75), (70, 50, 50)).count() >= 6


def test_only_the_ground_that_an_enemy_watches_turns_red(driver):
    battle = drawn(". . . . . . ..1.......a", first=1)
    ahead, behind = battle.field.tile(6, 6), battle.field.tile(13, 6)

    def redness(*commands):
        screen = settled(driver, staged(play(battle, *commands, do.EndTurn()).battle))
        colors = (pygame.transform.average_color(picture_of(driver, screen, t)) for t in (ahead, behind))
        return [red - green for red, green, *_ in colors]

    driver.app.change_settings(weather=False)
    calm, watched = redness(), redness(do.Overwatch(2, battle.field.tile(2, 6)))
    assert watched[0] > calm[0] + 15 and watched[1] == calm[1]


def test_a_walker_is_picked_by_its_mast_and_its_gun(driver):
    screen = settled(driver, staged(drawn(". . . . . . ..1.......a", orange=["walker"])))
    board, walker = screen.board, screen.board.view.enemies[0]
    for part in ("sensor", "gun_mount"):
        left = board.stage.faces_left(walker)
        marks = driver.app.art.landmarks(look_of(rules(), walker), "idle", 0, left)
        pixel = Vector2(marks.muzzle if part == "gun_mount" else marks.parts[part])
        place = board.stage.place(walker) + (0, 0.3) + (pixel - (32, 52)) / 32
        assert board.camera.tile_at(board.camera.to_screen(place)) != walker.tile
        driver.hover(board.camera.to_screen(place))
        assert screen.selection.cursor == walker.tile


def test_a_tall_thing_hides_the_feet_of_whoever_is_behind_it_until_it_breaks(driver):
    board = open_battle(driver, session_for()).board
    view, field, foreground = board.view, board.view.field, Foreground(board.painter)

    def hidden(view, tile):
        board.camera.look_at(place := center_of(field, tile))
        board.camera.settle()
        hiding = foreground.hiding(board.camera.zoom, view, place)
        lifted = lift(driver.app.display.surface, board.camera.origin, hiding)
        feet = board.camera.to_screen(place + Vector2(0, 0.3))
        covers = lifted and lifted.place.collidepoint(feet)
        return bool(covers and lifted.picture.get_at(feet - lifted.place.topleft).a > 200)

    stack = next(tile for tile in range(len(field.cells)) if field.obstacle(tile).name == "Stacked crates")
    smashed = replace(view, terrain=replace(view.terrain, broken=frozenset({stack})))
    assert hidden(view, stack - field.width)
    assert not hidden(view, stack + field.width) and not hidden(smashed, stack - field.width)


def test_a_chunk_that_was_animated_in_part_looks_like_one_painted_afresh(driver):
    board = open_battle(driver, session_for()).board
    board.camera.look_at(center_of(board.view.field, min(board.painter.animated_tiles)))
    board.camera.settle()

    def shown(layer, *times):
        surface = pygame.Surface((1280, 720))
        for time_ms in times:
            for _ in range(12):
                layer.draw(surface, board.camera, board.view, [], time_ms, busy=False)
        return pygame.image.tobytes(surface, "RGB")

    kept, fresh = (MapLayer(board.painter, driver.app.art) for _ in range(2))
    assert shown(kept, 0) != shown(kept, 125, 250) == shown(fresh, 250)


def test_the_map_is_drawn_wherever_the_camera_is_and_void_is_all_that_lies_beyond_it(driver):
    board = open_battle(driver, session_for()).board
    camera, layer, surface = board.camera, MapLayer(board.painter, driver.app.art), pygame.Surface((8, 8))
    camera.choose_zoom(1)
    for center in [*((20 + step / 48, 17 + step / 48) for step in range(200)), (90.5, 90.5)]:
        camera.center = Vector2(center)
        layer.draw(surface, camera, board.view, [], 0, busy=False)
        assert (surface.get_at((4, 4))[:3] == VOID) == (camera.tile_at((4, 4)) is None)


@pytest.mark.parametrize("weather", ["rain", "snow", "embers"])
def test_weather_moves_over_the_ground_but_not_over_a_soldier_and_can_be_switched_off(driver, weather):
    session = staged(drawn(". . . . . . ......1...a"))
    session.scenery = replace(session.scenery, weather=weather)
    screen = open_battle(driver, session)
    soldier_tile, ground = screen.selection.unit.tile, Rect(500, 200, 300, 240)

    def frame(shown):
        driver.app.change_settings(weather=shown)
        driver.step(0)
        chest = picture_of(driver, screen, soldier_tile, (0.15, 0.15))
        return [
            pygame.image.tobytes(each, "RGB")
            for each in (driver.app.display.surface.subsurface(ground), chest)
        ]

    seen = []
    for _ in range(2):
        driver.step(7)
        while screen.board.next_frame() == 0:
            driver.step(0)
        without, with_it = frame(False), frame(True)
        assert with_it[0] != without[0] and with_it[1] == without[1]
        assert frame(False) == without
        seen.append({at for at in range(0, len(without[0]), 3) if without[0][at] != with_it[0][at]})
    assert seen[0] != seen[1]


def test_every_weather_has_a_look_and_a_scenario_overrides_its_map():
    assert set(skies()) == set(get_args(Weather))
    assert load_map("millpond").scenery.weather == "mist"
    assert load_scenario("the_causeway").game_map.scenery.weather == "rain"


@pytest.mark.parametrize(("typed", "weather"), [(" Rain", "rain"), ("hail", "clear")])
def test_a_map_names_its_weather_and_is_warned_of_one_that_does_not_exist(tmp_path, typed, weather):
    game_map = load_map(write_map(tmp_path, (8, 8), props(weather=typed), floor(8, 8)))
    assert game_map.scenery.weather == weather
    assert any("snow, mist" in warning for warning in game_map.warnings) == (weather == "clear")


def test_panels_catch_up_within_a_few_brisk_frames_and_at_once_for_a_press(driver):
    screen = settled(driver, staged(drawn("1...a 2....", ["rifleman", "marksman"])))
    first, second = screen.board.view.friends

    def select(unit):
        driver.wait(0.1, frame=1 / 60)
        screen.selection.select(unit.id)
        driver.step()

    select(second)
    assert not driver.sees("Marksman's rifle") and driver.app.next_frame() == 0
    driver.wait(0.2, frame=1 / 60)
    assert driver.sees("Marksman's rifle")
    select(first)
    driver.press("center")
    assert not driver.sees("Marksman's rifle")
