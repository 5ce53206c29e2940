import pygame
import pytest

from game.errors import InputError
from game.ui.input import keys, pads
from game.ui.input.bindings import Bindings, scheme
from tests.ui.kit.sketch import show


def test_default_inputs_are_real_and_none_is_shared():
    inputs = [binding for action in scheme().actions.values() for binding in action.inputs]
    assert len(set(inputs)) == len(inputs)
    assert all(keys.is_key(binding) or pads.is_pad(binding) for binding in inputs)


@pytest.mark.parametrize("letter", ["z", "ц"])
def test_keys_work_by_place_on_any_layout(driver, letter):
    scene = show(driver)
    driver.post(pygame.KEYDOWN, scancode=pygame.KSCAN_W, key=ord(letter), mod=0)
    driver.step()
    assert scene.actions == ["pan_up"]


def test_labels_follow_the_device_last_used(driver):
    show(driver)
    driver.pad("up")
    assert driver.app.controls.label("next_target") == "X"
    driver.press("up")
    assert [driver.app.controls.label(action) for action in ("next_target", "previous")] == ["F", "Shift+Tab"]


def test_a_trembling_stick_repeats_like_a_steady_one(driver):
    scene = show(driver)
    for frame in range(11):
        driver.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=30000 + frame)
        driver.step(0.1)
    assert scene.actions == ["down"] * 8


def test_losing_the_window_lets_go_of_held_keys(driver):
    show(driver)
    driver.hold("lalt")
    driver.hold("pan_left")
    assert (driver.app.controls.held("bodies"), driver.app.controls.pan()) == (True, (-1, 0))
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.step()
    assert (driver.app.controls.held("bodies"), driver.app.controls.pan()) == (False, (0, 0))


def test_taking_another_actions_key_swaps_the_two():
    assert Bindings({}).rebound("undo", "m") == {"undo": ("m",), "minimap": ("z",)}


def test_confirm_cannot_lose_its_only_pad_button():
    with pytest.raises(InputError, match="needed for Confirm"):
        Bindings({}).rebound("undo", "pad:a")


def test_stored_bindings_that_name_nothing_are_ignored():
    bindings = Bindings({"dance": ["q"], "undo": ["hyper+q", "u"]})
    assert (bindings.action("q"), bindings.inputs("undo", pad=False)) == (None, ["u"])
