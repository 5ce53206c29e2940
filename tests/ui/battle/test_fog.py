import pygame
import pytest

from game.ai import LEVELS, decide
from game.protocol.commands import EndTurn
from game.rules.frozen import replace
from game.rules.unit import Bleeding, Gear, Position
from game.ui.battle.screens.curtain import Curtain
from game.ui.battle.screens.local_match import local_battle
from tests.ui.battle.table import HOT_SEAT, open_battle, played_until, session_for, staged


def pixels(driver):
    return pygame.image.tobytes(driver.app.display.surface, "RGB")


def shown(driver, battle):
    """Return the picture of a battle with the move preview up."""
    driver.app.reset()
    open_battle(driver, staged(battle))
    driver.press("right", "right")
    driver.wait(2)
    return pixels(driver)


def tampered(battle, chosen):
    """Move, wound and disarm the *chosen* enemies, to places that Blue cannot see."""
    view = battle.view(0)
    hidden = [t for t in range(len(view.field.cells)) if (view.grid.floor & ~view.visible) >> t & 1]
    changed = {
        unit.id: replace(
            unit,
            position=Position(hidden[7 * unit.id]),
            vitals=replace(unit.vitals, vitality=1),
            bleeding=Bleeding({"torso": 2}),
            gear=Gear(),
        )
        for unit in chosen
    }
    return replace(battle, units=tuple(changed.get(unit.id, unit) for unit in battle.units))


@pytest.fixture(scope="module")
def partly_seen():
    def some_but_not_all(view):
        return view.side == 0 and 0 < len(view.enemies) < view.score.strength[1]

    session = played_until(session_for(), some_but_not_all)
    assert not session.over
    return session.recording.battle


def test_changing_unseen_units_changes_no_view_choice_or_pixel(driver, partly_seen):
    seen = partly_seen.view(0).enemies
    other = tampered(partly_seen, [unit for unit in partly_seen.squad(1) if unit not in seen])

    assert other.units != partly_seen.units
    assert other.view(0) == partly_seen.view(0)
    for level in LEVELS:
        one, two = decide(other.view(0), level), decide(partly_seen.view(0), level)
        assert (one.command, one.reason) == (two.command, two.reason)
    assert shown(driver, other) == shown(driver, partly_seen)


def test_changing_a_seen_unit_does_change_the_pixels(driver, partly_seen):
    assert shown(driver, tampered(partly_seen, partly_seen.view(0).enemies)) != shown(driver, partly_seen)


def test_the_curtain_is_the_same_whatever_the_battle(driver):
    def curtain(seed):
        driver.app.reset()
        screen = open_battle(driver, session_for(HOT_SEAT, seed=seed))
        screen.give(EndTurn())
        driver.until(lambda: isinstance(driver.app.top, Curtain))
        driver.step()
        return pixels(driver)

    assert curtain(1) == curtain(2)


def test_after_the_curtain_a_player_watches_what_their_units_saw(driver):
    session = played_until(session_for(HOT_SEAT), lambda view: view.side == 0 and view.clock.round == 3)
    missed_from = len(session.recording)
    played_until(session, lambda view: view.side == 1)
    session.watched[1] = missed_from
    driver.app.change_settings(player_speed="normal", enemy_speed="normal")
    screen = driver.show(local_battle(driver.app, session))
    driver.press("confirm")

    assert screen.board.view.side == 1
    assert screen.board.view.clock.side == 0
    driver.until(lambda: screen.ready)
    assert screen.board.view == session.recording.view(1)
