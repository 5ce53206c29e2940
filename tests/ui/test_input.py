import pygame
import pytest

from game.errors import InputError
from game.ui.input import keys, pads
from game.ui.input.bindings import Bindings, scheme
from tests.ui.driver import Driver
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


def test_stored_bindings_that_name_nothing_are_reported():
    bindings = Bindings({"dance": ["j"], "undo": ["hyper+q", "u"]})
    assert (bindings.action("j"), bindings.inputs("undo", pad=False)) == (None, ["u"])
    assert ["“dance”" in bindings.faults[0], "“hyper+q”" in bindings.faults[1]] == [True, True]


@pytest.mark.parametrize(
    "pair",
    [
        *("Q is q", "Enter is return", "Esc is escape", " Control + Z  is ctrl+z", "Shift-F2 is shift+f2"),
        *("ctrl+- is ctrl+minus", "Page Up is pageup", "Numpad 5 is kp_5", "Pad:A is pad:a"),
    ],
)
def test_bindings_are_understood_as_people_type_them(pair):
    typed, meant = pair.split(" is ")
    assert Bindings({"End turn": [typed]}).action(meant) == "end_turn"


def test_every_key_is_understood_as_the_game_spells_it_and_as_it_shows_it(driver):
    assert [key for key in keys.NAMES.values() if keys.respelled(key) != key] == []
    used = [key for action in scheme().actions.values() for key in action.inputs if keys.is_key(key)]
    assert [keys.respelled(keys.label(key)) for key in used] == used


def test_an_action_that_loses_its_only_key_is_named():
    assert Bindings({"undo": ["Esc"]}).faults == ["Back has no key, because Esc is used for Undo move."]
    assert Bindings(Bindings({}).rebound("undo", "m")).faults == []


def test_a_mistyped_binding_gets_a_notice_and_the_action_keeps_its_key(home):
    home.mkdir()
    (home / "settings.json").write_text('{"bindings": {"undo": ["Qq"], "log": "Q"}}')
    driver = Driver()
    scene = show(driver)
    assert driver.sees("settings.json") and driver.sees("“Qq” is no key")
    driver.press("confirm", "z", "q")
    driver.app.close()
    assert scene.actions == ["undo", "log"]


def press_with(driver, modifiers, key):
    driver.post(pygame.KEYDOWN, scancode=keys.SCANCODES[key], key=0, mod=modifiers)
    driver.step()


@pytest.mark.parametrize(
    ("modifiers", "key"),
    [
        (pygame.KMOD_LALT, "space"),
        (pygame.KMOD_RALT, "space"),
        (pygame.KMOD_LCTRL, "space"),
        (pygame.KMOD_LGUI, "space"),
        (pygame.KMOD_LGUI, "m"),
        (pygame.KMOD_LALT, "escape"),
        (pygame.KMOD_LALT | pygame.KMOD_LSHIFT, "tab"),
    ],
)
def test_the_desktops_shortcuts_do_nothing(driver, modifiers, key):
    scene = show(driver)
    press_with(driver, modifiers, key)
    assert scene.actions == []


def test_other_keys_work_while_alt_shows_the_bodies_and_a_chosen_shortcut_holds(driver):
    scene = show(driver)
    driver.app.change_settings(bindings={"undo": ("ctrl+space",)})
    press_with(driver, pygame.KMOD_LALT, "f")
    press_with(driver, pygame.KMOD_LCTRL, "space")
    press_with(driver, pygame.KMOD_NUM | pygame.KMOD_CAPS, "space")
    assert scene.actions == ["next_target", "undo", "end_turn"]
