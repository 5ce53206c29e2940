"""Battles on screen, and a player who only has a mouse and a keyboard."""

from functools import cache

from game.ai import decide
from game.battle.state import Beat
from game.content.maps import load_map
from game.play.recording import Recording
from game.play.session import HUMAN, Session
from game.play.setup import DEFAULT_MAP, Setup
from game.protocol import commands as do
from game.rules.frozen import replace
from game.ui.battle.orders.offers import STEADY
from game.ui.battle.orders.targets import pointed_at
from game.ui.battle.screens.curtain import Curtain
from game.ui.battle.screens.local_match import local_battle
from tests.arena import arena, only, rules

SKIRMISH, HOT_SEAT = (HUMAN, "normal"), (HUMAN, HUMAN)


@cache
def farm():
    return load_map(DEFAULT_MAP)


def session_for(players=SKIRMISH, **setup):
    setup = Setup(**{"seed": 3, "first": 0, **setup})
    return Session.start(rules(), farm().field, farm().scenery, setup, players)


def played_until(session, done):
    """Let the AI play both seats, unseen, until *done* holds for the acting side's view."""
    while not session.over and not done(session.recording.battle.acting_view):
        session.submit(session.side_to_act, decide(session.recording.battle.acting_view, "normal").command)
    session.watched[:] = [len(session.recording)] * 2
    return session


def staged(battle, players=SKIRMISH):
    """Return a session that shows a battle built by hand."""
    return Session(Recording([Beat((), battle)]), players, farm().scenery, watched=[1, 1])


def drawn(plan, blue=(), orange=(), **terms):
    """Return a battle drawn as text in the top left corner of a board as large as the farm."""
    width, height = farm().field.width, farm().field.height
    rows = [row.ljust(width, ".") for row in plan.split()]
    return arena(" ".join(rows + ["." * width] * (height - len(rows))), blue, orange, **terms)


def with_terrain(battle, **changes):
    terrain = replace(battle.terrain, **changes)
    return replace(
        battle, terrain=terrain, intel=tuple(replace(each, terrain=terrain) for each in battle.intel)
    )


def open_battle(driver, session, speed="instant"):
    return open_screen(driver, local_battle(driver.app, session), speed)


def open_screen(driver, screen, speed="instant"):
    driver.app.change_settings(player_speed=speed, enemy_speed=speed)
    wait_for_turn(driver, driver.show(screen))
    return screen


def seen(screen, kind):
    return only([event for frame in screen.seat.frames for event in frame.events], kind)


def luck_of(attack):
    """Return whether a round was rolled with disadvantage, and with advantage."""
    return len(attack.rolls) > 1 and not attack.advantage, attack.advantage


def log(screen):
    return [line.text for line in screen.board.stage.log]


def scroll_to(driver, label):
    """Turn the wheel over the list of actions until a row shows."""
    for _ in range(20):
        if label in driver.texts():
            return
        driver.move(driver.app.display.surface.get_rect().center)
        driver.wheel(-1)


def choose_by_pad(driver, label):
    driver.pad("actions")
    for direction in ("right", "left", "down") * 12:
        if any(text.startswith(label) for text in driver.focused_texts()):
            return driver.pad("confirm")
        driver.pad(direction)
    raise AssertionError(f"{label} was never focused: {driver.texts()}")


def wait_for_turn(driver, screen):
    for _ in range(20000):
        if isinstance(driver.app.top, Curtain):
            driver.press("confirm")
        elif screen.ready or screen not in driver.app.scenes:
            return
        driver.step(0.1)
    raise AssertionError(f"never our turn: {driver.texts()}")


def pixel_of(driver, screen, tile):
    """Drag the map until *tile* is in the clear, as a player would, and return where it is."""
    camera, place = screen.board.camera, screen.board.stage.center(tile)
    driver.until(lambda: not camera.moving)
    safe = camera.clear.inflate(-camera.clear.width // 2, -camera.clear.height // 2)
    while not safe.collidepoint(pixel := camera.to_screen(place)):
        before, pull = camera.center.copy(), (safe.center - pixel).clamp_magnitude(20, 200)
        driver.drag(safe.center, safe.center + pull, button=2)
        if camera.center.distance_to(before) < 0.05:
            break
    return camera.to_screen(place)


def steer_to(driver, screen, tile, press=None):
    """Walk the cursor to *tile* with the arrow keys, or with whatever *press* presses."""
    field, press = screen.selection.view.field, press or driver.press
    if screen.selection.cursor is None:
        press("up")
    for _ in range(field.width + field.height):
        if screen.selection.cursor == tile:
            return
        (x, y), (to_x, to_y) = field.xy(screen.selection.cursor), field.xy(tile)
        press("right" if x < to_x else "left" if x > to_x else "down" if y < to_y else "up")


def press_until(driver, screen, action, wanted):
    for _ in range(20):
        if screen.selection.order == wanted:
            return
        driver.press(action)
    raise AssertionError(f"{screen.selection.order} never became {wanted}: {driver.texts()}")


def order(driver, screen, command):
    """Give one command through the interface: units by mouse, places and menus by keys."""
    if isinstance(command, do.EndTurn):
        driver.press("end_turn")
        if driver.sees("End the turn?"):
            driver.click("End turn")
        return
    if not screen.selection.idle and not isinstance(command, do.Attack):
        driver.press("back")
    if screen.selection.unit.id != command.unit:
        driver.click(screen.selection.view.unit(command.unit).name)
    if isinstance(command, do.Attack):
        press_until(driver, screen, "next_target", replace(command, called=None))
        press_until(driver, screen, "down", command)
        driver.press("confirm")
    elif command == do.Move(command.unit, getattr(command, "to", None)):
        steer_to(driver, screen, command.to)
        driver.press("confirm")
    else:
        _order_from_menu(driver, screen, command)


def _order_from_menu(driver, screen, command):
    selection = screen.selection
    spot = {do.Move: "to", do.Overwatch: "toward", do.Throw: "at", do.Shoot: "at", do.UseAbility: "at"}.get(
        type(command)
    )
    aimed_by = [name for name in (spot, "target", "called") if name and hasattr(command, name)]

    def unaimed(order):
        return replace(order, **dict.fromkeys(aimed_by)) if type(order) is type(command) else order

    offer = next(offer for offer in selection.offers if unaimed(offer.command) == unaimed(command))
    driver.press("actions")
    scroll_to(driver, offer.label)
    driver.click(offer.label)
    if not aimed_by or offer.group == STEADY:
        return
    if selection.aiming in ("enemy", "friend"):
        aim = pointed_at(selection.view, command, selection.view.unit(command.target))
        press_until(driver, screen, "next_target", aim)
        press_until(driver, screen, "down", command if getattr(command, "called", None) else aim)
    elif selection.aiming != "none":
        steer_to(driver, screen, getattr(command, spot))
    driver.press("confirm")


def play_out(driver, screen, player="normal"):
    """Play every human turn through the interface, choosing as the AI would."""
    for _ in range(2000):
        wait_for_turn(driver, screen)
        if screen not in driver.app.scenes:
            return
        beats = len(screen.match.session.recording)
        command = decide(screen.selection.view, player).command
        order(driver, screen, command)
        assert len(screen.match.session.recording) > beats, f"{command} was not given: {driver.texts()}"
    raise AssertionError("the battle never ended")
