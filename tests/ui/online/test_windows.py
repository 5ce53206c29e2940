"""Two windows, from the invitation to the rematch."""

import pygame
import pytest

from game.online.messages import Give, Place, Ready, Undo
from game.online.visits import left_games
from game.protocol.commands import Move, Retreat
from game.storage.replays import list_replays
from game.ui.battle.screens.online import OnlineBattleScreen, OnlinePlacementScreen
from game.ui.kit.text_entry import ALPHABETS
from game.ui.screens.online.lobby import LobbyScreen
from game.ui.screens.results.online import OnlineResultsScreen
from tests.online.line import Proxy, hosted, seated
from tests.online.table import squad
from tests.ui.driver import Driver
from tests.ui.online.windows import host, join, reach, read, type_in, until


@pytest.fixture
def windows(home, monkeypatch):
    monkeypatch.setattr("game.ui.screens.title.TitleScreen._begin", lambda _: None)  # No battle behind it.
    drivers = Driver(), Driver()
    for driver in drivers:
        driver.app.change_settings(player_speed="instant", enemy_speed="instant", warn_end_turn=False)
    yield drivers
    for driver in drivers:
        driver.app.reset()
        driver.app.display.window.destroy()


def test_two_windows_meet_fight_part_and_meet_again(windows):
    blue, orange = windows
    invitation = host(blue, map="chapel_yard", size=1, seed=3, light="night")
    join(orange, invitation)
    reach(LobbyScreen, orange)
    orange.click("Your name")
    type_in(orange, "Zoë")
    orange.press("chat")
    type_in(orange, "<b>{luck}</b> %s")
    orange.click("Mixed squad")
    orange.click("Hunters")
    orange.click("Take this squad")
    orange.click("I am ready")
    read(blue, "Zoë is waiting for you.")
    assert blue.sees("<b>{luck}</b> %s") and not blue.sees("Hunters") and blue.layout_faults() == []

    blue.click("I am ready")
    reach(OnlinePlacementScreen, blue, orange)
    orange.press("end_turn")
    read(orange, "Waiting for Blue to place their squad.")
    assert orange.sees("Placing…") and not orange.sees("Not ready")
    blue.press("end_turn")
    reach(OnlineBattleScreen, blue, orange)
    if orange.app.top.seat.view.clock.side == 1:
        read(blue, "Waiting for Zoë's orders")
        until(lambda: orange.app.top.ready, orange)
        orange.press("end_turn")
    read(orange, "Waiting for Blue's orders")

    screen = blue.app.top
    until(lambda: screen.ready, blue)
    (unit,) = screen.seat.view.friends
    screen.give(Move(unit.id, next(to for to in screen.seat.view.field.spawns[0] if to != unit.tile)))
    until(lambda: screen.ready, blue)
    blue.press("undo")
    until(lambda: screen.ready, blue)
    assert screen.board.view.friends == (unit,)

    blue.press("menu")
    blue.click("Copy the invitation")
    assert pygame.scrap.get_text() == invitation
    blue.press("menu")
    blue.click("Leave for now")
    read(orange, "is away. The game will wait.")
    assert orange.layout_faults() == []
    blue.click("Host")
    blue.click("Chapel Yard, against Zoë")
    reach(OnlineBattleScreen, blue)
    blue.app.go.main_menu()
    read(blue, "Chapel Yard, against Zoë")
    blue.click("Continue")
    reach(OnlineBattleScreen, blue)
    assert blue.sees("Zoë") and not blue.sees("Hunters")
    until(lambda: blue.app.top.ready, blue)
    blue.app.top.give(Retreat())
    reach(OnlineResultsScreen, blue, orange)
    assert blue.sees("DEFEAT") and orange.sees("VICTORY") and len(list_replays()) == 1

    orange.click("Rematch")
    read(blue, "Zoë wants a rematch.")
    assert blue.layout_faults() == []
    blue.click("Rematch")
    reach(LobbyScreen, blue, orange)
    assert orange.sees("Hunters")


def test_a_guest_is_told_what_is_wrong_with_an_invitation(windows):
    guest, _ = windows
    join(guest, "see you at eight")
    assert guest.sees("an invitation begins with")
    guest.click("OK")
    guest.click("Type it in")
    assert guest.sees("see you at eight")
    with hosted() as server:
        assert set(str(server.invitation(1))) <= set(ALPHABETS["ABC"])  # A pad has no other keys.
        join(guest, str(server.invitation(1))[:-1] + "0")
        read(guest, "does not know this invitation's secret")
        nobody = Proxy(0)
        pygame.scrap.put_text(str(server.identity.keys.invitation(nobody.address, 1)))
        guest.click("OK")
        guest.press("ctrl+v")
        read(guest, "forwards the port")
        nobody.close()
    assert guest.layout_faults() == [] and left_games() == []


def test_a_friends_turn_shows_moves_taken_back_and_is_not_waited_out_in_a_close_shot(windows):
    guest, _ = windows
    rifle = squad("rifleman")
    with (
        hosted(plan="1.....a", size=1, squads=(rifle, rifle)) as server,
        seated(server.invitation(0)) as blue,
    ):
        join(guest, str(server.invitation(1)))
        reach(LobbyScreen, guest)
        blue.ask(Ready())
        guest.click("I am ready")
        reach(OnlinePlacementScreen, guest)
        blue.ask(Place((0,)))
        guest.press("end_turn")
        reach(OnlineBattleScreen, guest)
        board = guest.app.top.board
        blue.ask(Give(Move(1, 3)))
        until(lambda: board.view.unit(1).tile == 3, guest)
        for wish in (Undo(), Give(Move(1, 1))):
            blue.ask(wish)
        until(lambda: board.view.unit(1).tile == 1, guest)
        assert guest.sees("Blue takes a move back.")

        usual = board.camera.tile_px
        board.camera.may_cut = True
        board.camera.cut_in(rows=2)
        assert board.camera.tile_px > usual
        guest.step()
        assert board.camera.tile_px == usual


def test_a_line_that_breaks_is_not_taken_for_a_host_who_has_left(windows):
    guest, _ = windows
    with hosted() as server:
        line = Proxy(0)
        line.target = server.identity.listen
        join(guest, str(server.identity.keys.invitation(line.address, 1)))
        reach(LobbyScreen, guest)
        line.close()
        read(guest, "No line to the host.")
