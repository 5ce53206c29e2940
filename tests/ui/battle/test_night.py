"""The night on screen."""

import pytest

from game.protocol import commands as do
from game.rules.light import lamps
from tests.arena import play
from tests.night import EAST, WEST, guard, night
from tests.ui.battle.table import choose_by_pad, farm, log, open_battle, pixel_of, staged, wait_for_turn


def on_screen(driver, plan, *commands, **more):
    field = farm().field
    rows = [row.ljust(field.width, ".") for row in plan.split()]
    battle = night(" ".join(rows + ["." * field.width] * (field.height - len(rows))), **more)
    screen = open_battle(driver, staged(play(battle, *commands).battle))
    driver.wait(1, frame=0.5)
    return screen


def tile(x, y):
    return farm().field.tile(x, y)


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_lamp_is_shot_out_with_any_device(driver, device):
    screen = on_screen(driver, ". . . ....1.....*..............a")
    if device == "pad":
        choose_by_pad(driver, "Attack an object")
    else:
        driver.press("actions") if device == "keys" else driver.click("More")
        driver.click("Attack an object")
    if device == "mouse":
        driver.hover(pixel := pixel_of(driver, screen, tile(10, 3)))
        assert driver.sees("Put out the lamp") and driver.sees("1 action")
        driver.click(pixel)
    elif device == "keys":
        driver.press("next_target", "confirm")
    else:
        driver.pad("confirm")
    wait_for_turn(driver, screen)
    assert not lamps(screen.board.view.grid) and "A lamp goes out" in log(screen)


def test_the_move_preview_tells_of_light_and_of_guards(driver):
    screen = on_screen(driver, ". . . ....1.....*......a", orange=[guard(WEST, (tile(13, 3),))], lit="a")
    for x, told in {5: ["Dark:"], 8: ["Lit:", "Found next turn by"], 10: ["Lit:", "Seen by"]}.items():
        driver.hover(pixel_of(driver, screen, tile(x, 3)))
        assert [
            words for words in ("Dark:", "Lit:", "Seen by", "Found next turn by") if driver.sees(words)
        ] == told
    assert driver.layout_faults() == []


def test_a_lamp_warms_the_ground_up_to_a_wall(driver):
    screen = on_screen(driver, ". . .......#.. ..1...*#.. .......#.. " + "." * 25 + "a")

    def warmth(x):
        driver.wait(0.5)
        color = driver.app.display.surface.get_at(pixel_of(driver, screen, tile(x, 3)))
        return color.r - color.b

    assert warmth(5) > 0 > warmth(8)


def test_a_noise_is_marked(driver):
    on_screen(driver, "...#. .1.#+a ...#.", do.UseDoor(2, tile(4, 1)), do.EndTurn(), first=1)
    assert driver.sees("A door, about here")


@pytest.mark.parametrize(("facing", "silent"), [(WEST, False), (EAST, True)])
def test_closing_in_shows_the_odds_that_will_be_rolled(driver, facing, silent):
    screen = on_screen(driver, ". . . ....1....a", blue=["raider"], orange=[guard(facing)])
    driver.press("next_target")
    promised = screen.selection.shot
    assert bool(driver.sees("Bar: each die. Percentages: better of two.")) == silent
    assert bool(driver.sees("Closing in alerts")) != silent and driver.layout_faults() == []
    driver.press("confirm")
    wait_for_turn(driver, screen)
    shot = screen.selection.shot
    assert not screen.selection.approach and (shot.aim, shot.luck) == (promised.aim, promised.luck)


def test_the_hint_says_what_a_guards_marks_mean(driver):
    on_screen(driver, ". . . ....1....a", orange=[guard(EAST)], lit="a")
    assert driver.sees("what guards see now")
