"""What the panels promise before an order is given."""

from concurrent.futures import Future

import pytest

from game import background
from game.protocol.commands import EndTurn, Move
from game.rules.forecast import burst_wound_chance, forecast
from game.rules.frozen import replace
from game.rules.shots import line_up
from game.ui.battle.orders import forecaster
from game.ui.phrases import percent
from tests.arena import play, soldier
from tests.ui.battle.table import drawn, open_battle, staged, steer_to


@pytest.fixture(autouse=True)
def forecasts_at_once():
    with background.inline():
        yield


def shot_at(battle, attacker, target):
    view = battle.acting_view
    return line_up(view.rules, view.grid, view.unit(attacker), view.unit(target))


def test_the_forecast_is_of_the_target_now_in_the_sights(driver):
    hale = soldier()
    spent = replace(hale, vitals=replace(hale.vitals, vitality=0, wounds=1))
    battle = drawn("1..a ....b", orange=[hale, spent])
    screen = open_battle(driver, staged(battle))
    promised = []

    for target in (2, 3, 2):
        driver.press("next_target")
        assert screen.selection.target.id == target
        burst = forecast(shot_at(battle, 1, target), None, "standard")
        promised.append(percent(burst.worsens))
        assert driver.sees(f"{promised[-1]} ruins a part")

    assert promised[0] != promised[1]


def test_the_move_preview_tells_our_odds_from_theirs(driver):
    battle = drawn("1...... .....=a")
    tile = battle.field.tile(1, 1)
    moved = play(battle, Move(1, tile)).battle
    ours, theirs = (
        percent(burst_wound_chance(shot, None))
        for shot in (shot_at(moved, 1, 2), shot_at(play(moved, EndTurn()).battle, 2, 1))
    )

    steer_to(driver, open_battle(driver, staged(battle)), tile)

    texts = driver.texts()
    row = texts.index("Yours")
    assert ours != theirs
    assert texts[row : row + 5] == ["Yours", "Theirs", battle.units[1].name, ours, theirs]


@pytest.mark.parametrize("away", [("down",), ("next_target",), ("back",), ("menu", "quit")])
def test_a_forecast_is_abandoned_once_nobody_looks_at_it(driver, monkeypatch, away):
    abandoned = []
    open_battle(driver, staged(drawn("1..a ....b")))
    submit = background.submit

    def stalled(queue, work, *arguments):
        return (
            abandoned.append(arguments[-1]) or Future()
            if work is forecaster.forecast
            else submit(queue, work, *arguments)
        )

    monkeypatch.setattr(background, "submit", stalled)
    driver.press("next_target")
    assert not abandoned[0]()

    driver.press(away[0])
    if "quit" in away:
        driver.app.quit()

    assert abandoned[0]()
