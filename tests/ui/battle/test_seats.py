"""The battle's screen on a seat that is far away: frames come late, and nothing else comes."""

from collections import deque

from game.ai import decide
from game.protocol.actions import check
from game.protocol.commands import Attack, EndTurn
from game.rules.frozen import replace
from game.ui.battle.screens.battle import BattleScreen
from tests.arena import with_unit
from tests.ui.battle.table import (
    HOT_SEAT,
    drawn,
    farm,
    open_screen,
    order,
    session_for,
    staged,
    wait_for_turn,
)
from tests.ui.kit.sketch import Sketch

LAG = 3


class FarSeat:
    side, watched, can_undo = 0, 0, False

    def __init__(self, frames):
        self.frames = list(frames)
        self.outbox = deque()

    @property
    def view(self):
        return self.frames[-1].view

    @property
    def pending(self):
        return bool(self.outbox)

    def submit(self, command):
        return check(self.view, command) or self.outbox.append(command)


class FarMatch:
    company, finished = None, False

    def __init__(self, host):
        self._host, self._near, self._ticks = host, host.seat(0), 0
        self.seats, self.scenery = [FarSeat(self._near.frames)], farm().scenery

    def advance(self):
        self._ticks += 1
        (far,) = self.seats
        if self._ticks % LAG == 0:
            if far.outbox:
                assert self._near.submit(far.outbox.popleft()) is None
            while self._host.ai_to_act:
                self._host.advance_ai(wait=True)
            far.frames += self._near.frames[len(far.frames) :]

    def on_control(self):
        assert not self.seats[0].outbox, "the player may act on a view that is out of date"

    def on_action(self, action):
        return False

    def on_leave(self):
        pass

    def finish(self, screen):
        self.finished = True
        screen.app.replace(Sketch(screen.app))


def test_a_battle_is_played_to_its_end_from_a_seat_that_lags(driver):
    host = session_for(size=2)
    match = FarMatch(host)
    driver.app.change_settings(player_speed="instant", enemy_speed="instant")
    screen = driver.show(BattleScreen(driver.app, match))

    for _ in range(300):
        wait_for_turn(driver, screen)
        if match.finished:
            break
        order(driver, screen, decide(screen.seat.view, "normal").command)

    assert match.finished and screen.board.view == host.seat(0).view


def test_one_who_falls_gives_up_the_card_while_the_other_side_thinks(driver):
    battle = drawn("1.a ### 2#b", orange=["gunner", "gunner"])
    spent = replace(battle.units[0].vitals, vitality=0, wounds=1)
    host = staged(with_unit(battle, 1, vitals=spent), HOT_SEAT)
    screen = open_screen(driver, BattleScreen(driver.app, FarMatch(host)))
    assert screen.selection.unit.id == 1

    host.submit(0, EndTurn())
    host.submit(1, Attack(3, 1))
    driver.wait(1)

    assert not screen.board.view.unit(1).active and not screen.ready
    assert screen.selection.unit.id == 2
