"""A panel that was kept shows what a new one would."""

from random import Random

import pygame
import pytest

from game import background
from game.battle.state import Beat
from game.protocol.commands import Overwatch, Throw
from game.protocol.events import Attacked
from game.rules.bands import chances, sum_by_kind, wound_chance
from game.rules.frozen import replace
from game.rules.terrain import Cloud, Drop
from game.rules.unit import Bleeding, Position
from game.ui.battle.orders import forecaster
from game.ui.battle.screens.local_match import local_battle
from game.ui.kit import Canvas
from game.ui.phrases import percent
from tests.arena import only, trick_rules, with_unit
from tests.ui.battle.table import drawn, luck_of, open_battle, pixel_of, staged, wait_for_turn, with_terrain
from tests.ui.driver import FRAME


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
    hits = percent(wound_chance(chances(*sum_by_kind(attack.modifiers), *luck_of(attack))) / 100)
    assert f"First shot at the head: {hits} hits" in shown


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


def changes(battle, luck):
    """Return ways to change one thing that is neither the first unit nor its target."""
    tile, other = battle.field.tile, luck.choice((2, 3, 5, 6))
    unit = battle.units[other - 1]
    return [
        lambda b: with_terrain(b, broken=b.terrain.broken | {tile(7, 0)}),
        lambda b: with_terrain(b, broken=b.terrain.broken | {tile(2, 0)}),
        lambda b: with_terrain(b, smoke=(Cloud(frozenset({tile(luck.randrange(3, 7), 0)}), 2),)),
        lambda b: with_terrain(b, drops=(Drop(tile(1, 1), unit.gear.held),)),
        lambda b: with_unit(b, other, position=Position(tile(luck.randrange(10), 4))),
        lambda b: with_unit(
            b, other, vitals=replace(unit.vitals, vitality=1), bleeding=Bleeding({"torso": 1})
        ),
        lambda b: with_unit(b, other, vitals=replace(unit.vitals, status="downed")),
        lambda b: replace(b, score=replace(b.score, points=(1, 2))),
        lambda b: replace(b, clock=replace(b.clock, turn=b.clock.turn + 2)),
    ]


@pytest.mark.parametrize("keys", [("next_target",), ("right", "down"), ("7",)])
def test_kept_panels_agree_with_fresh_ones_whatever_changes(driver, keys):
    luck = Random(len(keys[0]))
    battle = drawn(".1=....=a. .......... .2......b. .3......c.", ruleset=trick_rules(), objective="hold")
    session = staged(battle)
    screen = open_battle(driver, session)
    driver.press(*keys)
    before = panels_of(driver, screen)

    for change in luck.sample(changes(battle, luck), 9):
        session.recording.beats.append(Beat((), change(session.recording.battle)))
        # Nothing is drawn in between, so a panel is repainted only if its key has noticed.
        screen.board.playback.skip()
        screen.seat.watched, screen.selection.view = len(screen.seat.frames), screen.board.view
        kept, fresh = panels_of(driver, screen), fresh_panels(driver, screen)
        assert [name for name in kept | fresh if kept.get(name) != fresh.get(name)] == []

    assert len([name for name in kept if kept[name] != before.get(name)]) >= 4


def test_a_frame_built_on_the_last_looks_like_one_drawn_from_nothing(driver):
    screen = open_battle(driver, staged(drawn(".1=....=a. .......... .2......b.")))
    app, figures = driver.app, screen.board._figures
    app.change_settings(weather=False)
    disturbances = [
        lambda: driver.hover("Reload"),
        lambda: driver.hover("End turn"),
        lambda: driver.press("next"),
        lambda: driver.press("next_target"),
        lambda: driver.press("back", "actions", "back"),
        lambda: screen.give(Overwatch(screen.selection.unit.id, screen.selection.view.enemies[0].tile)),
    ]
    for disturb in disturbances:
        disturb()
        driver.wait(0.4, frame=FRAME)
        driver.move((640, 500))
        driver.wait(0.1, frame=FRAME)
        driver.until(lambda: not (app.pacing.waiting or screen.board.next_frame() == 0), frame=FRAME)
        built = pygame.image.tobytes(app.display.surface, "RGB")

        app.display.surface.fill("magenta")
        app.panels.clear()
        figures._resting.clear()
        screen.draw(Canvas(app, app.display.surface, []))

        assert built == pygame.image.tobytes(app.display.surface, "RGB")


def test_the_morale_bar_falls_with_the_first_loss_after_reinforcements(driver):
    battle = drawn("1.......a .2......b ........c")
    started_with_two = replace(battle.score, strength=(2, 2), morale=(200, 240))
    open_battle(driver, staged(replace(battle, score=started_with_two)))

    assert [text for text in driver.texts() if text in ("80%", "100%")][:2] == ["80%", "100%"]


@pytest.mark.parametrize(
    ("names", "labels"),
    [(("Owls", "Cats"), {"Owls", "Cats"}), (("Owls", "The Ember Brigade"), {"Owls", "Enemy"})],
)
def test_a_morale_bar_is_named_only_if_the_name_fits(driver, names, labels):
    battle = drawn("1.......a")
    open_battle(driver, staged(replace(battle, terms=replace(battle.terms, names=names))))

    assert labels <= {*driver.texts()}


def test_the_cards_of_an_enemy_pointed_at_and_of_the_next_are_worked_out_before_they_are_aimed_at(
    driver, monkeypatch
):
    screen = open_battle(driver, staged(drawn("1....a ...... .......b")))
    first, second = screen.selection.targets
    worked, outlooks = [], forecaster.outlooks
    monkeypatch.setattr(
        forecaster, "outlooks", lambda shot, *rest: worked.append(shot) or outlooks(shot, *rest)
    )

    driver.move(pixel_of(driver, screen, first.tile))
    driver.wait(0.3)
    assert [shot.target for shot in worked] == [first] and screen.selection.idle

    driver.press("next_target")
    driver.wait(0.3)
    assert worked.count(screen.selection.shot) == 1 and worked[-1].target == second
