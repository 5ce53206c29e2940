import pytest

from game.battle.state import Beat
from game.play.recording import Recording
from game.play.session import HUMAN, Session
from game.play.setup import Setup, start
from game.protocol.commands import EndTurn, Move, Overwatch, Wait
from game.protocol.refusals import Refusal
from tests.arena import field_of, rules
from tests.drill import MISS, after, drill, loaded, soldier

YARD = "1...=... ..#..... .....#.. ...=...a"


def session_of(battle):
    return Session(Recording([Beat((), battle)]), (HUMAN, HUMAN), scenery=None)


def test_quiet_moves_are_undone_one_at_a_time():
    battle = drill("1.+...#a")
    session = session_of(battle)
    session.submit(session.side_to_act, Move(1, 1))
    halfway = session.recording.battle
    session.submit(session.side_to_act, Move(1, 4))
    session.watched[0] = len(session.recording)
    session.undo()
    assert session.recording.battle == halfway
    session.undo()
    assert (session.recording.battle, session.can_undo, session.watched) == (battle, False, [1, 0])
    session.undo()
    assert len(session.recording) == 1


@pytest.mark.parametrize(
    "battle",
    [
        pytest.param(drill("1" + "." * 15 + "a"), id="spots an enemy"),
        pytest.param(drill("1=..#a", [soldier(states={"left_leg": "disabled"})]), id="rolls to land"),
        pytest.param(after(drill("1.....a", first=1), Overwatch(2, 0), EndTurn()), id="draws fire"),
        pytest.param(
            after(drill("1" + "." * 13 + "a.....", first=1), Move(2, 19), EndTurn()), id="finds a tile empty"
        ),
    ],
)
def test_move_that_rolls_a_die_or_reveals_anything_cannot_be_undone(battle):
    session = session_of(battle)
    with loaded(d100=MISS):
        assert session.submit(session.side_to_act, Move(1, 2)) is None
    assert not session.can_undo


def test_any_other_command_settles_the_moves_before_it():
    session = session_of(drill("1...#a"))
    session.submit(session.side_to_act, Move(1, 1))
    assert (session.submit(session.side_to_act, Move(1, 4)), session.can_undo) == (Refusal.IMPASSABLE, True)
    assert (session.submit(session.side_to_act, Wait(1)), session.can_undo) == (None, False)


def test_two_ais_fight_to_the_end_and_every_turn_is_recorded():
    session = Session.start(rules(), field_of(YARD), None, Setup(seed=2, size=2), ("normal", "normal"))
    while session.ai_to_act:
        session.advance_ai(wait=True)
    assert session.over
    assert len(session.recording.turn_starts()) == session.recording.battle.clock.turn


def test_seed_draws_one_squad_for_both_sides_and_picks_who_starts():
    battles = [start(rules(), field_of(YARD), Setup(seed=seed, size=3)).battle for seed in range(8)]
    for battle in battles:
        blue, orange = ([unit.profile.role for unit in battle.squad(side)] for side in (0, 1))
        assert blue == orange
    assert {battle.clock.side for battle in battles} == {0, 1}
    assert len({battle.digest for battle in battles}) == len(battles)
    assert start(rules(), field_of(YARD), Setup(seed=0, size=3)).battle.digest == battles[0].digest
