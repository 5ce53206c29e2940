from game.protocol.events import Stepped, Tumbled
from game.ui.battle.orders.targets import closing_in
from tests.arena import arena, soldier
from tests.ui.battle.table import (
    drawn,
    farm,
    log,
    open_battle,
    pixel_of,
    seen,
    staged,
    steer_to,
    wait_for_turn,
)


def hill(plan, levels, blue=()):
    """Put a plan of one row in the middle of the board, and return it with its second tile."""
    field = farm().field
    start = field.tile(12, 12)
    rows = ["."] * 12 + ["." * 12 + plan]
    battle = drawn(" ".join(rows), blue, levels=("." * start + levels).ljust(len(field.cells), "."))
    return staged(battle), start + 1


def test_risk_of_a_fall_is_shown_before_the_click_and_the_fall_is_told(driver):
    lame = soldier(states={"left_leg": "crippled"})
    session, below = hill("1....a", "3", [lame])
    screen = open_battle(driver, session, "normal")
    driver.hover(pixel_of(driver, screen, below))
    assert driver.sees("Fall 100%") and driver.sees("100% to fall: 3d6 to a leg")
    assert driver.sees("No way back up") and driver.layout_faults() == []
    driver.click(pixel_of(driver, screen, below))
    wait_for_turn(driver, screen)
    (fall,) = seen(screen, Tumbled)
    assert any(f"falls from a height: {sum(fall.dice)} to the" in line for line in log(screen))


def test_climb_by_pad_names_the_cover_that_it_overlooks(driver):
    session, above = hill("1....=a", ".1")
    screen = open_battle(driver, session, "normal")
    steer_to(driver, screen, above, driver.pad)
    assert driver.sees("Over the cover of") and driver.sees("A climb counts as three tiles")
    driver.pad("confirm")
    wait_for_turn(driver, screen)
    assert [step.way for step in seen(screen, Stepped)] == ["climb"]
    driver.press("next_target")
    assert driver.sees("High ground, over the sandbags") and driver.layout_faults() == []


def test_soldier_who_cannot_climb_is_told_why(driver):
    session, above = hill("1....a", ".1", [soldier(states={"left_arm": "disabled"})])
    driver.hover(pixel_of(driver, open_battle(driver, session), above))
    assert driver.sees("Climbing takes both hands and sound legs")


def test_closing_in_takes_no_drop_that_could_be_a_fall():
    for level, offered in ("1", True), ("2", False):
        view = arena("1..a", ["raider"], levels=f"{level}...").acting_view
        assert (closing_in(view, *view.units) is not None) == offered
