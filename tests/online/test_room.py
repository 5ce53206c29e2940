"""The referee and a guest, talking with no line between them."""

import pytest

from game.online import limits
from game.online.guest import Guest
from game.online.messages import Give, Place, Ready, Rematch, Rename, Request, Say, Undo, Unready
from game.protocol.commands import EndTurn, Move, Retreat, TakeTheHit
from game.rules.dice import Dice, DiceState, seal
from game.rules.frozen import replace
from game.rules.ruleset import Squad
from game.storage.replays import write_replay
from tests.arena import rules
from tests.online.table import SECRET, WALLED, Table, room_on, squad
from tests.terminal import run

RIFLES = squad("rifleman", "rifleman")


@pytest.mark.parametrize("steady", [False, True])
def test_both_guests_end_with_a_replay_that_proves_the_dice(tmp_path, steady):
    table = Table(room_on(steady_dice=steady)).begin().fight()
    blue, orange = (table.known(side).outcome for side in (0, 1))
    assert blue.digest == orange.digest == table.room.session.recording.battle.digest
    assert blue.doubt is orange.doubt is None and table.room.finished

    write_replay(tmp_path / "fair.replay", blue.session)
    verified = run("replay", tmp_path / "fair.replay", "--verify")
    assert verified.code == 0 and seal(SECRET) in verified.out and verified.out.split()[-1] == blue.digest

    beats = blue.session.recording.beats
    beats[:] = [
        replace(b, battle=replace(b.battle, dice=replace(b.battle.dice, secret="other"))) for b in beats
    ]
    write_replay(tmp_path / "forged.replay", blue.session)
    assert "not what the dice gave" in run("replay", tmp_path / "forged.replay", "--verify").error


@pytest.mark.parametrize("steady", [False, True])
def test_secret_dice_owe_nothing_to_the_seed(steady):
    def rolls(seed, secret):
        dice = Dice(DiceState(seed, secret=secret), steady=steady)
        return [dice.d100(0) for _ in range(100)]

    assert rolls(1, "a") == rolls(2, "a") != rolls(1, "b")
    assert len(set(rolls(1, "a"))) == 100 if steady else 50 < len(set(rolls(1, "a"))) < 80


@pytest.mark.parametrize(("change", "doubt"), [("dice", "sealed"), ("units", "shown")])
def test_a_host_whose_replay_is_of_another_battle_is_doubted(change, doubt):
    table = Table().begin()
    other = Table(secret="0" if change == "dice" else SECRET).begin((RIFLES, RIFLES))
    other.give(0, Retreat())
    table.room._replay = None
    table.after_each = lambda: setattr(table.room, "_replay", other.room.replay_parcel)
    table.give(0, Retreat())
    assert doubt in table.known(0).outcome.doubt


def test_a_request_that_comes_twice_is_carried_out_once():
    table = Table().begin()
    request = Request(table.known(0).status.handled + 1, Give(EndTurn()))
    table.room.handle(0, request)
    table.redial()
    table.give(1, EndTurn())
    table.room.handle(0, request)
    assert table.room.session.recording.battle.clock.turn == 3


def test_a_new_guest_gets_all_that_the_old_one_had_and_goes_on():
    table = Table(room_on(WALLED)).begin((RIFLES, RIFLES))
    for side, unit, tile in ((0, 1, 44), (1, 3, 9), (0, 1, 14)):
        table.give(side, Move(unit, tile), EndTurn())
    table.ask(1, Say("Back in a moment"))
    before, table.guests[0] = table.known(0), Guest("blue")
    table.redial()
    now = table.known(0)
    assert (now.status, now.chat) == (before.status, before.chat)
    assert [frame.events for frame in now.frames] == [frame.events for frame in before.frames]
    table.give(1, EndTurn())
    table.give(0, Retreat())
    assert table.known(0).outcome.doubt is None


def test_a_squad_must_be_allowed_and_within_the_budget():
    table = Table()
    laden = squad("gunner", "gunner", weapons=("machine_gun", "marksman_rifle"), quality=1)
    for refused in (laden, squad("wizard"), squad("dog", name="x" * 61), squad("dog", name="Re\nx")):
        assert table.ask(0, Ready(refused)) == "squad"
    assert table.ask(0, Ready(next(iter(rules().squads.values())))) is None
    assert table.ask(0, Unready()) is table.ask(1, Ready(squad("dog", name="Rex"))) is None
    assert table.room.phase == "lobby"
    table.ask(0, Ready())
    assert [unit.profile.role for unit in table.view(1).friends] == ["dog", "dog"]
    assert table.view(1).friends[0].name == "Rex"


def test_each_request_has_its_time_and_its_side():
    table = Table()
    assert table.ask(0, Give(EndTurn())) == table.ask(0, Place((0, 10))) == "untimely"
    table.ask(0, Ready()), table.ask(1, Ready())
    assert table.ask(0, Place((9, 19))) == table.ask(0, Place((0, 0))) == "placement"
    assert table.ask(0, Place((10, 0))) is None and table.ask(0, Place((0, 10))) == "placement"
    table.ask(1, Place((9, 19)))
    assert table.ask(1, Give(EndTurn())) == table.ask(0, Give(Move(3, 8))) == "order"
    assert table.ask(0, Undo()) == table.ask(0, Rematch()) == table.ask(0, Ready()) == "untimely"


def test_a_move_that_the_enemy_saw_is_taken_back_for_both_even_across_a_dropped_line():
    table = Table(room_on("1....a 2....b")).begin((RIFLES, RIFLES), ((0, 6), (5, 11)))
    table.give(0, Move(1, 1))
    assert table.view(1).unit(1).tile == 1 and table.ask(1, Undo()) == "untimely"
    handled = table.known(0).status.handled
    table.room.handle(0, Request(handled + 1, Undo()))
    table.room.handle(0, Request(handled + 2, Give(Move(2, 7))))
    table.redial()
    assert [(table.view(side).unit(1).tile, table.view(side).unit(2).tile) for side in (0, 1)] == [(0, 7)] * 2
    table.give(0, Retreat())
    assert table.known(1).outcome.doubt is None


def test_a_turn_has_only_so_many_orders(monkeypatch):
    monkeypatch.setattr(limits, "ORDERS_A_TURN", 3)
    table = Table(room_on(WALLED)).begin((RIFLES, RIFLES))
    table.give(0, *[TakeTheHit(1)] * 3)
    assert table.ask(0, Give(TakeTheHit(1))) == "endless"
    table.give(0, EndTurn())
    table.give(1, TakeTheHit(3))


def test_a_rematch_takes_both_and_keeps_names_squads_and_chat():
    table = Table(room_on(rematches=True)).begin((RIFLES, None))
    table.ask(0, Rename("Zoë")), table.ask(1, Say("<b>{gg}</b>"))
    table.give(0, Retreat())
    table.ask(0, Rematch())
    assert table.known(1).status.phase == "over" and table.known(1).status.players[0].ready
    table.ask(1, Rematch())
    known = table.known(0)
    assert (known.status.phase, known.frames, known.outcome) == ("lobby", (), None)
    assert (known.status.players[0].name, known.chat[0].text) == ("Zoë", "<b>{gg}</b>")
    assert known.status.taken == RIFLES and isinstance(known.status.dealt, Squad)
    assert table.begin().fight().known(1).outcome.doubt is None


def test_only_the_latest_chat_is_kept(monkeypatch):
    monkeypatch.setattr(limits, "CHAT_KEPT", 3)
    table = Table()
    for number in range(5):
        table.ask(number % 2, Say(str(number)))
    table.guests[1] = Guest("orange")
    table.redial()
    assert [[line.text for line in table.known(side).chat] for side in (0, 1)] == [["2", "3", "4"]] * 2


def test_a_side_goes_by_a_typed_name_and_never_by_its_presets():
    table = Table()
    for side, name in enumerate(("Sam", "Olga")):
        table.ask(side, Rename(name))
    table.begin(squads=(replace(RIFLES, name="Night Owls"), next(iter(rules().squads.values()))))
    assert table.view(0).terms.names == table.view(1).terms.names == ("Night Owls", "Olga")
