from game.protocol.events import Attacked
from game.ui.battle.screens.tutorial import TutorialScreen
from tests.arena import only
from tests.ui.battle.table import pixel_of, play_out, wait_for_turn


def test_doing_what_each_lesson_says_finishes_the_tutorial(driver):
    driver.app.change_settings(player_speed="instant", enemy_speed="instant")
    screen = driver.show(TutorialScreen(driver.app))
    field = screen.board.view.field

    def reaches(title):
        wait_for_turn(driver, screen)
        driver.step()
        assert title in driver.texts()
        assert driver.layout_faults_at_all_sizes() == []

    reaches("Move into cover")
    driver.click(pixel_of(driver, screen, field.tile(4, 5)))
    reaches("Take aim")
    driver.press("next_target")
    reaches("Read the strip")
    for part in ("Head", "Left leg", "Torso"):
        driver.hover(part)
    driver.wait(4)
    reaches("Call a shot")
    driver.click("Right arm")
    driver.press("confirm")
    reaches("Stop a bleed")
    driver.click("Aid")
    reaches("Set overwatch")
    driver.click("Watch")
    driver.click(pixel_of(driver, screen, field.tile(7, 7)))
    reaches("End the turn")
    beats = len(screen.match.session.recording)
    driver.press("end_turn")
    reaches("Finish the fight")

    recording = screen.match.session.recording
    events = [event for beat in range(beats, len(recording)) for event in recording.events(beat, 0)]
    assert any(attack.reaction for attack in only(events, Attacked))
    play_out(driver, screen)
    assert driver.app.settings.tutorial_done


def test_a_lesson_holds_back_orders_that_would_skip_it(driver):
    screen = driver.show(TutorialScreen(driver.app))
    wait_for_turn(driver, screen)

    driver.press("next_target", "confirm")

    assert driver.sees("First: move into cover.")
    assert screen.selection.unit.stance.actions == 2
