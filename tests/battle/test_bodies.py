"""Parts that do things, on the bundled bodies."""

from collections import defaultdict
from random import Random

import pytest

from game.battle.state import Beat
from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.actions import check, legal
from game.protocol.refusals import Refusal
from game.rules.board import Direction
from game.rules.facing import facing
from game.rules.forecast import forecast
from game.rules.frozen import replace
from game.rules.ruleset import Recruit
from game.rules.shots import line_up
from game.rules.squads import budget, cost, dealt_roles, draw_squad, faction_of, muster
from game.storage.audit import commands, states
from tests.arena import arena, only, play, rules, soldier, with_unit
from tests.battle.fuzzer import random_battle
from tests.drill import loaded

MISS, MINOR, MAJOR, LETHAL = 1, 78, 88, 100
CROSSFIRE = "..3.. ..... 1.a.2 ....."
FRONT, BACK, SIDE, TARGET = 1, 2, 3, 4
ROUND = (do.EndTurn(), do.EndTurn())
MOST_RANDOM_COMMANDS = 60


def surrounded(role, **terms):
    """Return a battle in which Orange's one unit faces Blue's first, with its back to the second."""
    battle = arena(CROSSFIRE, orange=[role], **terms)
    return with_unit(battle, TARGET, heading=replace(battle.units[-1].heading, toward=(-1, 0)))


def worn(unit, part, hp=1):
    return replace(unit, body=unit.body.with_part(replace(unit.body.part(part), hp=hp)))


def weakened(role, part):
    return worn(soldier(role), part)


def callable_by(battle, attacker):
    attacks = (each for each in legal(battle.acting_view) if isinstance(each, do.Attack))
    return {each.called for each in attacks if each.unit == attacker} - {None}


def fire(battle, attacker, called, roll=MINOR, **dice):
    """Land the first round, which has advantage, and miss with the rest."""
    with loaded(d100=[roll, roll, MISS], d6=2, d20=20, **dice):
        return play(battle, do.Attack(attacker, TARGET, called))


def test_a_shield_hides_all_but_the_legs_from_the_front_only():
    battle = surrounded("shield_bearer")
    assert callable_by(battle, FRONT) == {"left_arm", "left_leg", "right_leg"}
    assert callable_by(battle, SIDE) == callable_by(battle, BACK) == set(rules().bodies["human"].parts)
    assert check(battle.acting_view, do.Attack(FRONT, TARGET, "head")) == Refusal.PART_HIDDEN


def test_a_stray_round_for_the_head_meets_the_plating_and_a_called_one_does_not():
    battle = surrounded("shield_bearer")
    stray, aimed = (
        only(fire(battle, FRONT, part, d12=12).events, saw.Attacked)[0] for part in (None, "left_arm")
    )
    assert stray.part == aimed.part == "left_arm"
    assert [any(each.id == "plating" for each in a.modifiers) for a in (stray, aimed)] == [True, False]


def test_the_shield_goes_with_its_arm():
    applied = fire(surrounded(weakened("shield_bearer", "left_arm")), FRONT, "left_arm")
    assert only(applied.events, saw.PartFailed) == [saw.PartFailed(TARGET, "left_arm", "uncovers")]
    battle = with_unit(applied.battle, FRONT, stance=applied.battle.units[1].stance)
    assert "head" in callable_by(battle, FRONT)
    assert battle.units[-1].gear.held.kind == "pistol"


def test_a_shield_bearer_is_never_left_handed():
    assert not muster(rules(), Recruit("shield_bearer", left_handed=True)).profile.left_handed


def test_a_body_turns_to_whom_it_attacks_and_after_a_move_to_the_nearest_enemy():
    def ahead(battle):
        return facing(rules(), battle.acting_view.grid, battle.units[-1])

    battle = play(arena("1...a.....2", orange=["shield_bearer"]), do.EndTurn()).battle
    assert ahead(battle) == Direction(-1, 0)
    assert ahead(play(battle, do.Attack(3, 2)).battle) == Direction(1, 0)
    assert ahead(play(battle, do.Move(3, 6)).battle) == Direction(1, 0)
    assert ahead(play(battle, do.Move(3, 6), do.Move(3, 4)).battle) == Direction(-1, 0)


def test_a_tank_is_out_of_reach_from_the_front_and_bursts_from_behind():
    battle = surrounded(weakened("flamer", "tank"))
    assert "tank" not in callable_by(battle, FRONT)
    assert only(fire(battle, FRONT, None, d12=[11, 5]).events, saw.Attacked)[0].part == "left_leg"

    applied = fire(battle, BACK, "tank", MAJOR)
    flamer = applied.battle.units[-1]
    assert [each.tile for each in only(applied.events, saw.Exploded)] == [flamer.tile]
    assert {each.unit for each in only(applied.events, saw.Burned)} == {FRONT, BACK, SIDE}
    assert not flamer.alive


def test_a_power_pack_bursts_also_when_the_lethal_band_kills_outright():
    events = fire(surrounded("walker"), BACK, "power_pack", LETHAL).events
    assert len(only(events, saw.Exploded)) == len(only(events, saw.PartFailed)) == 1


def test_a_flamethrower_needs_its_tank():
    battle = arena("1...a", [soldier("flamer", {"tank": "disabled"})])
    assert check(battle.acting_view, do.Attack(1, 2)) == Refusal.WEAPON_UNUSABLE


def test_a_flamethrower_sets_the_ground_alight_even_if_it_misses():
    with loaded(d100=MISS):
        battle = play(arena("1...a", ["flamer"]), do.Attack(1, 2)).battle
    assert [fire.tile for fire in battle.terrain.fires] == [4]


@pytest.mark.parametrize("ruined", [False, True])
def test_help_comes_after_two_turns_unless_the_radio_is_ruined(ruined):
    battle = surrounded(weakened("officer", "radio"), first=1)
    battle = play(battle, do.UseAbility(TARGET, "call_help", FRONT), *ROUND, do.EndTurn()).battle
    assert len(battle.units) == TARGET
    battle = fire(battle, FRONT, "radio" if ruined else "left_leg").battle
    arrived = play(battle, do.EndTurn()).battle.units[TARGET:]
    assert [(unit.side, unit.profile.role) for unit in arrived] == [(1, "warden")] * (0 if ruined else 2)


def test_a_drone_falls_with_a_rotor_and_the_burst_stops_there():
    applied = fire(surrounded(weakened("drone", "left_rotor")), FRONT, "left_rotor")
    assert only(applied.events, saw.Hit)[0].after.status == "active"
    assert [each.status for each in only(applied.events, saw.Fell)] == ["dead"]
    assert len(only(applied.events, saw.Attacked)) == 1


def test_the_forecast_counts_a_wrecking_part_as_a_kill():
    battle = surrounded(weakened("drone", "left_rotor"))
    shot = line_up(rules(), battle.acting_view.grid, battle.units[0], battle.units[-1])
    spared = 1.0
    for fired in range(shot.rounds):
        odds = shot.odds("left_rotor", called=True, fired=fired)
        spared *= (odds["miss"] + odds["cover"] + odds["armor"]) / 100
    assert forecast(shot, "left_rotor", "standard").dies == pytest.approx(1 - spared)


def test_a_power_pack_shows_only_behind():
    battle = surrounded("walker")
    assert ["power_pack" in callable_by(battle, each) for each in (FRONT, SIDE, BACK)] == [False, False, True]


def test_a_machine_neither_bleeds_nor_hurts_nor_lies_downed_nor_is_pinned():
    battle = surrounded("walker")
    walker = fire(battle, FRONT, "hull", LETHAL).battle.units[-1]
    assert walker.vitals.wounds < walker.vitals.max_wounds
    assert not walker.bleeding.rates and not walker.body.injuries

    spent = with_unit(battle, TARGET, vitals=replace(walker.vitals, wounds=1))
    assert not fire(spent, FRONT, "hull", LETHAL).battle.units[-1].alive
    assert not play(battle, do.Suppress(FRONT, TARGET)).battle.units[-1].has("suppressed")


def test_an_engineer_repairs_what_a_medic_cannot():
    gunless = soldier("walker", {"gun_mount": "disabled"})
    battle = arena("123#a", ["medic", gunless, "engineer"])
    view = battle.acting_view
    assert check(view, do.Overwatch(2, 0)) == Refusal.WEAPON_UNUSABLE
    assert check(view, do.Treat(1, "medkit", 2, "gun_mount")) == Refusal.NOT_FLESH
    assert check(view, do.UseAbility(3, "repair", 1)) == Refusal.NOT_A_MACHINE
    assert not check(play(battle, do.UseAbility(3, "repair", 2)).battle.acting_view, do.Overwatch(2, 0))


def test_a_boar_charges_only_on_four_sound_legs():
    charge, plan = do.UseAbility(1, "gore", 2), "1" + "." * 11 + "a"
    assert only(play(arena(plan, ["boar"]), charge).events, saw.Attacked)
    lame = soldier("boar", {"hind_left_leg": "disabled"})
    assert check(arena(plan, [lame]).acting_view, charge) == Refusal.PART_RUINED


def test_only_a_drone_flies_up_a_cliff():
    for role, flies in (("drone", True), ("walker", False)):
        battle = arena("1...#a", [role], levels="..33..")
        assert (check(battle.acting_view, do.Move(1, 2)) is None) == flies


def test_factions_are_never_dealt_and_their_presets_are_within_the_budget():
    dealt = {member.role for member in draw_squad(rules(), 40, seed=1).members}
    assert dealt == {key for key, role in rules().roles.items() if not role.faction}
    presets = [squad for squad in rules().squads.values() if faction_of(rules(), squad)]
    assert {faction_of(rules(), squad) for squad in presets} == {"wardens", "foundry"}
    for squad in presets:
        assert sum(cost(rules(), member) for member in squad.members) <= budget(rules(), len(squad.members))


@pytest.mark.parametrize("seed", range(4))
def test_random_legal_commands_are_never_refused_and_pass_the_audit(seed):
    random, roles = Random(seed), sorted(rules().roles.keys() - {*dealt_roles(rules())})
    battle = random_battle(seed, rules(), roles)
    beats = [Beat((), battle)]
    for _ in range(MOST_RANDOM_COMMANDS):
        kinds = defaultdict(list)
        for command in legal(battle.acting_view):
            kinds[type(command)].append(command)
        if not kinds:
            break
        wanted = [kind for kind in (do.Attack, do.UseAbility, do.Move) if kind in kinds] or [do.EndTurn]
        battle, _, more = play(battle, random.choice(kinds[random.choice(wanted)]))
        beats += more
    assert any(only(beat.witnessed(None), saw.Hit) for beat in beats)
    assert [*states.contradictions(beats), *commands.contradictions(beats)] == []
