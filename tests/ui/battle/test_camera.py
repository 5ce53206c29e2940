import pytest

from tests.ui.battle.table import drawn, open_battle, staged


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
