"""What a scenario marks on the board, and what keeps out of the player's way."""

import pytest
from pygame import Vector2

from game.content.scenarios import load_scenario
from game.play.choices import Choices
from game.play.session import Session
from game.play.setup import Setup
from game.protocol.events import Exploded, Said
from game.protocol.mission import Task
from game.protocol.moves import arrived
from game.protocol.scenario import Condition, Goal
from game.rules.frozen import replace
from game.storage.labels import BattleTag
from game.ui.battle.board.markings import middle_of
from game.ui.battle.hud.faces import FACES_HEIGHT
from game.ui.battle.playback.stage import Speech
from game.ui.battle.screens.replay import ReplayScreen
from game.ui.battle.wording.narration import Narrator
from game.ui.shared.goal_ground import marked_grounds
from tests.arena import rules
from tests.ui.battle.table import SKIRMISH, open_battle


def begun(key):
    loaded = load_scenario(key)
    setup = Setup().playing(loaded.scenario, key)
    return Session.start(rules(), loaded.game_map.field, loaded.game_map.scenery, setup, SKIRMISH)


def tagged(view, tag):
    return next(unit for unit in view.units if tag in unit.profile.tags)


def test_a_blast_is_marked_as_danger():
    [ground] = marked_grounds(begun("puzzle_short_fuse").recording.view(0))
    assert (ground.name, ground.icon) == ("Danger", "warning")


@pytest.mark.parametrize(("state", "marked"), [("open", True), ("failed", False)])
def test_what_must_be_left_standing_is_marked(state, marked):
    view = begun("puzzle_short_fuse").recording.view(0)
    goal = Goal("Spare the stall", fails=(Condition(destroyed=(3, 4, 2, 1)),), optional=True)
    view = replace(view, mission=replace(view.mission, tasks=(Task(goal, state, ()),)))
    spared = [ground.tiles for ground in marked_grounds(view) if ground.name == "Keep intact"]
    assert spared == [(view.field.tile(3, 4), view.field.tile(4, 4))] * marked


def test_the_mark_moves_to_a_unit_once_it_is_seen():
    recording = begun("old_nine").recording
    view = recording.view(None)
    assert marked_grounds(view)[0].tiles == (tagged(view, "nine").tile,)
    assert len(marked_grounds(recording.view(0))[0].tiles) == 20


def test_only_tiles_within_reach_are_marked_for_someone_to_be_reached():
    view = begun("night_freight").recording.view(0)
    [ground] = marked_grounds(view)
    assert all(view.grid.touches(tile, tagged(view, "calder").tile) for tile in ground.tiles)


def test_a_saved_scenario_goes_by_its_name():
    assert BattleTag.of(begun("night_freight")).name == "Scenario, Night freight"


def test_taking_over_a_scenario_is_no_attempt_at_it(driver):
    driver.show(ReplayScreen(driver.app, begun("puzzle_short_fuse")))
    driver.click("Take over")
    assert driver.app.top.match.session.setup is None


def test_the_camera_returns_to_the_squad(driver):
    screen = open_battle(driver, begun("old_nine"))
    board, camera = screen.board, screen.board.camera
    camera.pan(Vector2(0, -2000))
    board.show_squad()
    camera.settle()
    assert camera.origin.y <= camera.clear.top


def test_a_blast_with_no_fuel_is_not_told_as_fuel():
    view = begun("puzzle_short_fuse").recording.view(0)
    blast = Exploded(view.field.tile(13, 13), 2, fuel=True)
    assert "An explosion" in str(Narrator(view, {}, (blast,)).tell(blast))


def test_the_goals_give_way_to_an_enemy(driver, monkeypatch):
    session = begun("puzzle_short_fuse")
    board = open_battle(driver, session).board
    [guard] = [unit for unit in session.recording.view(None).units if unit.side == 1]
    corner = Vector2(board.camera.clear.topright) + Vector2(-100, 45)
    board.camera.pan(board.camera.to_screen(board.stage.center(guard.tile)) - corner)
    driver.wait(0.3)
    assert driver.sees("Have everyone alive")
    monkeypatch.setattr(type(board.view), "enemies", (guard,))
    driver.wait(0.3)
    assert not driver.sees("Have everyone alive")


def test_the_list_of_goals_keeps_off_the_place_that_it_names(driver):
    screen = open_battle(driver, begun("the_causeway"))
    board, [ground] = screen.board, marked_grounds(screen.board.view)
    lorry, corner = middle_of(board.view.field, ground.tiles), (1200, 80)

    board.camera.pan(board.camera.to_screen(lorry) - corner)
    driver.step()

    assert abs(board.camera.to_screen(lorry).y - corner[1]) < board.camera.tile_px
    assert driver.find("Get three soldiers")[1] > corner[1] + 2 * board.camera.tile_px


def test_a_line_of_dialogue_keeps_off_its_speaker(driver):
    screen = open_battle(driver, begun("old_nine"))
    stage, camera = screen.board.stage, screen.board.camera
    speaker = next(unit for unit in stage.view.friends if unit.name == "Jessop")
    stage.speeches[:] = [Speech(60, Said(0, "Over here.", speaker.name, speaker.id))]
    stage.adopt(replace(stage.view, friends=(moved := arrived(speaker, stage.view.field.tile(16, 16)),)))
    driver.step()

    camera.pan(camera.to_screen(stage.center(moved.tile)) - driver.find("Over here."))
    driver.step(0)

    assert driver.find("Over here.")[1] < camera.to_screen(stage.center(moved.tile)).y - 2 * camera.tile_px


def test_a_scenario_from_the_command_line_has_its_weather():
    choices = Choices.of_scenario(load_scenario("night_freight"), Setup(), SKIRMISH)
    assert choices.load()[1].scenery.weather == "rain"


def test_a_turn_opens_on_a_goal_that_fits_beside_the_squad(driver):
    screen = open_battle(driver, begun("puzzle_one_medkit"))
    board, track = screen.board, marked_grounds(screen.board.view)[0]
    driver.until(lambda: not board.camera.moving)
    below_the_faces = screen.layout.clear.top + FACES_HEIGHT
    assert all(board.camera.to_screen(board.stage.center(tile)).y > below_the_faces for tile in track.tiles)
