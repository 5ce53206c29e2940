"""The computer player in the dark."""

from game.ai import decide
from game.protocol import commands as do
from game.protocol import events as saw
from game.rules.frozen import replace
from game.storage.audit import audit
from tests.arena import only, play
from tests.night import WEST, guard, night
from tests.storage.battles import session_after


def turn(battle, level="normal"):
    """Play the side to act up to the end of its turn."""
    events = []
    while not isinstance(command := decide(battle.acting_view, level).command, do.EndTurn):
        battle, more, _ = play(battle, command)
        events += more
        if battle.score.result:
            break
    return battle, events


def test_it_lights_an_enemy_that_only_a_friend_can_make_out_and_then_fires():
    _, events = turn(night("1~~~~~~~~a.. 2~~~~~~~3...", ["rifleman", "rifleman", "medic"]))
    assert len(only(events, saw.FlareLit)) == 1
    assert {1, 2} & {attack.attacker for attack in only(events, saw.Attacked)}


def test_it_puts_out_a_lamp_that_it_cannot_leave():
    assert only(turn(night("*~~~~~ 1~~~~a"))[1], saw.LampBroken)


def test_it_takes_the_cover_that_is_not_lit():
    rows = ["......=............", "...................", "...................", "1.................a"]
    for lamp in (0, -1):
        plan = [*rows, *rows[-2::-1]]
        plan[lamp] = "....*.=............"
        battle, _ = turn(night(" ".join(plan)))
        assert battle.units[0].tile == (5 if lamp else 6 * 19 + 5)


def test_it_goes_to_see_about_a_noise():
    battle = night("...+.................. ..1#...........a...... .*.#..................")
    battle = replace(battle, field=replace(battle.field, spawns=((21,), battle.field.spawns[1])))
    quiet, loud = (play(battle, *shots, *[do.EndTurn()] * 3).battle for shots in ([], [do.Shoot(1, 45)]))
    assert turn(loud)[0].units[1].tile % 22 < 15 <= turn(quiet)[0].units[1].tile % 22


def test_it_hunts_down_guards():
    battle = night("1.......#.......a 2.............*.b", orange=[guard(route=(10, 16)), guard(WEST)])
    while not battle.score.result:
        battle, _ = turn(battle)
        battle = battle if battle.score.result else play(battle, do.EndTurn()).battle
    assert battle.score.result.ending != "round_limit"


def test_a_night_battle_ends_and_its_record_verifies():
    session = session_after(10_000, light="night")
    assert session.recording.battle.score.result.ending != "round_limit"
    audit(session.recording)
