"""A panel that was kept shows what a new one would."""

from random import Random

import pygame
import pytest

from game import background
from game.protocol.actions import legal
from game.protocol.commands import Attack, Retreat, Throw
from game.protocol.events import Attacked
from game.rules.bands import chances, sum_by_kind, wound_chance
from game.ui.battle.screens.local_match import local_battle
from game.ui.kit import Canvas
from game.ui.phrases import percent
from tests.arena import only, trick_rules
from tests.ui.battle.table import drawn, open_battle, staged, wait_for_turn


@pytest.fixture(autouse=True)
def forecasts_at_once():
    with background.inline():
        yield


def test_cover_that_another_soldier_blew_up_no_longer_counts(driver):
    battle = drawn("1......=a ......... ..2......", ["rifleman", "grenadier"])
    sandbags = battle.field.tile(7, 0)
    session = staged(battle)
    screen = open_battle(driver, session)
    driver.press("next_target")
    assert driver.sees("Sandbags")
    pair = screen.selection.unit, screen.selection.target

    screen.give(Throw(2, "frag", battle.field.tile(5, 0)))
    wait_for_turn(driver, screen)
    driver.press("next_target")
    shown = driver.texts()

    assert sandbags in screen.seat.view.terrain.broken
    assert (screen.selection.unit, screen.selection.target) == pair
    assert "Sandbags" not in shown
    driver.press("down")
    shown, frames = driver.texts(), len(screen.seat.frames)
    driver.press("confirm")
    attack = only(screen.seat.frames[frames].events, Attacked)[0]
    assert f"{percent(wound_chance(chances(*sum_by_kind(attack.modifiers))) / 100)} to wound" in shown


def panels_of(driver, screen):
    """Return the pixels, texts and tooltips of each cached panel that a screen shows now."""
    surface = driver.app.display.surface
    canvas, drawn_now = Canvas(driver.app, surface, []), []
    cached = canvas.cached
    canvas.cached = lambda name, *rest, **options: drawn_now.append(name) or cached(name, *rest, **options)
    screen.draw(canvas)
    return {
        name: (
            panel.record.texts,
            [(r.tip, r.refusal) for r in panel.record.regions],
            pygame.image.tobytes(panel.image, "RGBA"),
        )
        for name in drawn_now
        if name not in ("roll", "banner") and (panel := driver.app.panels[name])
    }


def fresh_panels(driver, old):
    """Return the panels of a new screen on the same battle, with the same order half given."""
    app, kept = driver.app, dict(driver.app.panels)
    app.panels.clear()
    new = local_battle(app, old.match.session)
    new.orders.take_command()
    new.selection.select(old.selection.unit.id)
    new.selection.order, new.selection.cursor = old.selection.order, old.selection.cursor
    panels = panels_of(driver, new)
    app.panels.clear()
    app.panels.update(kept)
    return panels


@pytest.mark.parametrize("seed", range(3))
def test_kept_panels_agree_with_fresh_ones_whatever_is_ordered(driver, seed):
    plan = ".1..=..=a. ....+.=... .2..#..=b. .3=.....c."
    battle = drawn(plan, ["rifleman", "grenadier", "raider"], ruleset=trick_rules(), seed=seed)
    driver.app.change_settings(warn_end_turn=False)
    screen, luck, compared = open_battle(driver, staged(battle)), Random(seed), set()
    selection = screen.selection

    def look(unit, order, cursor):
        if unit in (friend.id for friend in selection.view.friends if friend.active):
            selection.select(unit)
            selection.order, selection.cursor = order, cursor
            if selection.target or not isinstance(order, Attack):
                kept, fresh = panels_of(driver, screen), fresh_panels(driver, screen)
                assert [name for name in kept | fresh if kept.get(name) != fresh.get(name)] == []
                compared.update(kept)

    for _ in range(8):
        commands = [each for each in legal(selection.view) if not isinstance(each, Retreat)]
        kind = luck.choice(sorted({type(each) for each in commands}, key=str))
        command = luck.choice([each for each in commands if type(each) is kind])
        # One unit looks before and after another's order, so that only the battle changes in between.
        selection.select(luck.choice(selection.view.friends).id)
        selection.cycle_target(1) if luck.random() < 0.6 else selection.cancel()
        gaze = selection.unit.id, selection.order, selection.unit.tile + 1
        look(*gaze)
        screen.give(command)
        wait_for_turn(driver, screen)
        if not screen.ready:
            break
        driver.until(lambda: not screen.board.stage.roll, frame=1)
        look(*gaze)

    assert {"target panel", "bottom bar", "top bar", "sighted", "minimap"} <= compared
