"""A seat gets nothing that its side does not know."""

from concurrent.futures import ThreadPoolExecutor

from game.battle.state import Beat
from game.play.recording import Recording
from game.play.session import HUMAN, Session
from game.protocol.commands import EndTurn, Move, Wait
from game.protocol.events import Scouted
from game.protocol.refusals import Refusal
from game.rules.frozen import replace
from game.rules.unit import Bleeding, Carried, Gear
from tests.ai.table import fought
from tests.arena import only, play, with_unit
from tests.battle.fuzzer import random_battle
from tests.drill import ROUND, after, drill, soldier, unit

WALLED = "1.#a........ ..#b........"


def seated(battle):
    return Session(Recording([Beat((), battle)]), (HUMAN, HUMAN), None)


def test_the_number_of_frames_does_not_tell_how_far_a_hidden_unit_walked():
    feeds = []
    for tile in (4, 11):
        session = seated(drill(WALLED, first=1))
        assert session.seat(1).submit(Move(2, tile)) is session.seat(1).submit(EndTurn()) is None
        feeds.append(list(session.seat(0).frames))
    assert feeds[0] == feeds[1]
    assert len(session.seat(1).frames) > len(feeds[1]) == 2


def test_a_seat_cannot_act_or_undo_for_the_other_side():
    session = seated(drill(WALLED))
    blue, orange = session.seat(0), session.seat(1)
    assert orange.submit(Wait(1)) is orange.submit(EndTurn()) is Refusal.NOT_YOUR_TURN
    assert blue.submit(Wait(2)) is Refusal.NOT_YOUR_UNIT
    blue.submit(Move(1, 1))
    orange.undo()
    assert (blue.can_undo, orange.can_undo, blue.view.friends[0].tile) == (True, False, 1)


def test_frames_follow_an_undo_and_the_move_that_replaces_it():
    seat = seated(drill(WALLED)).seat(0)
    seat.submit(Move(1, 1))
    seat.watched = len(seat.frames)
    seat.undo()
    seat.submit(Move(1, 12))
    assert [frame.view.friends[0].tile for frame in seat.frames] == [0, 12]
    assert seat.watched == 1


def test_an_unseen_collapse_costs_morale_that_the_enemy_learns_of_with_the_body():
    dying = replace(soldier(vitals={"vitality": 0, "wounds": 1}), bleeding=Bleeding({"torso": 2}))
    battle = after(drill("1#a.b .#... .#... .#... .....", orange=[dying]), EndTurn())
    assert battle.view(1).score.morale == battle.score.morale == (100, 85)
    assert battle.view(0).score.morale == (100, 200)
    found = after(battle, EndTurn(), Move(1, 21))
    assert found.view(0).score.morale == (100, 85)


def test_a_lull_tells_where_the_enemy_is_and_nothing_of_its_state():
    fresh = drill(WALLED)
    spent = with_unit(
        fresh, 2, gear=Gear((Carried("pistol", 1),)), vitals=replace(unit(fresh, 2).vitals, vitality=2)
    )
    told = [play(battle, *ROUND * 3) for battle in (fresh, spent)]
    assert all(only(each.events, Scouted) for each in told)
    assert told[0].battle.view(0) == told[1].battle.view(0)
    assert [contact.unit.tile for contact in told[1].battle.view(0).contacts] == [3, 15]


def test_battles_on_two_threads_come_out_as_on_one():
    def digest(seed):
        return fought(random_battle(seed), turns=12).digest

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(digest, range(6))) == list(map(digest, range(6)))
