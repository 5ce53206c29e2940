import pytest

from tests.ui.battle.table import drawn, farm, open_battle, staged


@pytest.mark.parametrize("size", [(1280, 720), (2560, 1440)])
@pytest.mark.parametrize("zoom", [(), ("zoom_in",), ("zoom_out",)])
def test_a_unit_on_the_top_row_is_shown_with_its_head_and_its_bars(driver, size, zoom):
    driver.resize(*size)
    screen = open_battle(driver, staged(drawn("1...a")))
    camera, unit = screen.board.camera, screen.selection.unit
    driver.press(*zoom, "center")
    driver.until(lambda: not camera.moving)

    driver.hover(camera.to_screen(screen.board.stage.place(unit)))

    # The place that explains a unit is its body together with all that is drawn over it.
    point = driver.app.pointer
    (body,) = [
        region.rect for region in screen.focus.regions if region.tip and region.rect.collidepoint(point)
    ]
    assert screen.layout.clear.top <= body.top


def test_a_unit_on_the_bottom_row_is_not_left_under_the_hints(driver):
    screen = open_battle(driver, staged(drawn(". " * (farm().field.height - 1) + "1...a")))
    camera = screen.board.camera
    driver.until(lambda: not camera.moving)

    feet = camera.to_screen(screen.board.stage.place(screen.selection.unit)).y + camera.tile_px / 2
    assert feet < next(shown.ink.top for shown in driver.app.shown if "to move" in shown.text)


def test_a_turn_opens_with_room_around_the_squad(driver):
    screen = open_battle(driver, staged(drawn(". " * 14 + "1# ##a")))
    camera, place = screen.board.camera, screen.board.stage.place(screen.selection.unit)
    camera.pan(camera.to_screen(place) - (300, camera.clear.bottom - 2 * camera.tile_px))

    screen.board.show_squad()
    camera.settle()

    assert camera.clear.bottom - camera.to_screen(place).y > 3 * camera.tile_px
