import random

import pytest

from game.content.maps import load_map
from game.errors import InputError
from game.play.session import HUMAN, Session
from game.play.setup import Setup, start
from game.protocol.commands import EndTurn
from game.protocol.objectives import OBJECTIVES
from game.protocol.refusals import Refusal
from game.rules.unit import SIDES, other
from game.storage.labels import BattleTag, Label
from game.storage.replays import read_replay, verify_replay, write_replay
from game.storage.saves import read_save, write_save
from tests.arena import rules

HOT_SEAT = HUMAN, HUMAN


def waiting(players=HOT_SEAT, name="harrow_farm", **setup):
    game_map = load_map(name)
    return Session.start(rules(), game_map.field, game_map.scenery, Setup(**setup), players, placing=True)


def shuffled(placer, seed):
    return tuple(random.Random(seed).sample(placer.ground.tiles, len(placer.ground.dealt)))


def tiles(session, side):
    return tuple(unit.tile for unit in session.recording.battle.squad(side))


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_skipping_gives_the_battle_that_simulate_plays(objective):
    session = waiting(objective=objective, seed=7)
    session.place(0, shuffled(session.placer(0), 1))
    session.place(0, session.placer(0).ground.dealt)
    for side in SIDES:
        session.ready(side)
    assert session.recording.beats == start(rules(), session.recording.battle.field, session.setup).beats


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(("name", "size"), [("harrow_farm", 5), ("chapel_yard", 14), ("chapel_yard", 60)])
def test_one_sides_placing_changes_nothing_that_the_other_has(side, name, size):
    session = waiting(name=name, size=size, objective="extraction", escort=side)
    ours, theirs = session.placer(side), session.placer(other(side))
    before, dice = theirs.view, session.recording.battle.dice
    assert not set(ours.ground.tiles) & set(theirs.ground.tiles)
    for seed in range(5):
        assert ours.place(shuffled(ours, seed)) is None
        assert tiles(session, side) == shuffled(ours, seed)
        assert (theirs.view, session.placer(other(side)).ground) == (before, theirs.ground)
    assert (before.enemies, before.contacts, session.recording.battle.dice) == ((), (), dice)


def test_a_bad_placement_is_refused_and_moves_nobody():
    session = waiting()
    dealt, enemy = session.placer(0).ground.dealt, tiles(session, 1)[0]
    for bad, fault in [
        ((), "needs a tile"),
        ((*dealt, dealt[0] + 1), "needs a tile"),
        ((dealt[1], *dealt[1:]), "share"),
        *(((tile, *dealt[1:]), "outside") for tile in (-1, 10**30, enemy)),
    ]:
        assert fault in session.place(0, bad)
    session.ready(0)
    assert "already" in session.place(0, dealt[::-1])
    assert tiles(session, 0) == dealt


def test_nobody_plays_until_every_person_is_ready():
    session = waiting((HUMAN, "normal"), first=1)
    assert not session.ai_to_act and session.submit(1, EndTurn()) == Refusal.NOT_YOUR_TURN
    session.ready(1)
    assert session.placing == [0]
    session.ready(0)
    session.ready(0)
    assert session.ai_to_act and session.recording.battle.clock.turn == 1


def test_a_half_placed_battle_is_saved_and_its_replay_verifies(tmp_path):
    session, save, replay = waiting(), tmp_path / "a.save", tmp_path / "a.replay"
    wanted = [shuffled(session.placer(side), 3) for side in SIDES]
    for side in SIDES:
        session.place(side, wanted[side])
        write_save(save, session, Label())
    session.ready(0)
    write_save(save, session, Label())
    write_replay(replay, session)
    with pytest.raises(InputError, match="has not begun"):
        read_replay(replay)
    loaded = read_save(save)
    assert (loaded.placing, BattleTag.of(loaded).progress) == ([1], "before the first turn")
    loaded.ready(1)
    loaded.submit(loaded.side_to_act, EndTurn())
    write_replay(replay, loaded)
    assert [tiles(verify_replay(replay).session, side) for side in SIDES] == wanted


@pytest.mark.parametrize(("begun", "placing"), [(False, []), (False, [1]), (True, [0])])
def test_a_save_that_waits_for_the_wrong_side_is_refused(tmp_path, begun, placing):
    session = waiting((HUMAN, "normal"))
    if begun:
        session.ready(0)
    session.placing = placing
    write_save(tmp_path / "a.save", session, Label())
    with pytest.raises(InputError):
        read_save(tmp_path / "a.save")
