"""The computer player in the dark."""

from game.ai import decide
from game.protocol import commands as do
from game.protocol import events as saw
from game.rules.board import has
from game.rules.frozen import replace
from game.rules.light import lit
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
    battle, events = turn(night("1~~~~~~~~a.. 2~~~~~~~3...", ["rifleman", "rifleman", "medic"]))
    assert len(only(events, saw.FlareLit)) == 1
    assert {1, 2} & {attack.attacker for attack in only(events, saw.Attacked)}


def test_it_puts_out_a_lamp_that_it_cannot_leave():
    assert only(turn(night("*~~~~~ 1~~~~a"))[1], saw.LampBroken)


def test_it_stops_short_of_a_pool_of_light():
    battle, _ = turn(night("1.....*..............a"))
    assert battle.units[0].tile and not has(lit(battle.view(0).grid), battle.units[0].tile)


def test_it_goes_to_see_about_a_noise():
    plan = "................ ..1#...a........ .*.#............"
    battle = night(plan)
    battle = replace(battle, field=replace(battle.field, spawns=((15,), battle.field.spawns[1])))
    quiet, loud = (play(battle, *shots, do.EndTurn()).battle for shots in ([], [do.Shoot(1, 33)]))
    first = [decide(each.acting_view, "normal").command.to % 16 for each in (quiet, loud)]
    assert first[0] > 7 > first[1]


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
