"""Position, grenades, suppression, triage and the roles' abilities, with the game's own data."""

import pytest

from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.refusals import Refusal
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.ruleset import Recruit
from game.rules.shots import line_up
from game.rules.squads import cost, dealt_roles, muster, recruit_fault
from game.rules.terrain import Drop, Terrain
from game.rules.unit import Carried, Gear
from tests.arena import arena, only, play, rules, soldier, with_unit
from tests.drill import MISS, ROUND, after, loaded, refusal, unit

CLOSE = rules().tuning.close_range
SURE = rules().weapons["rifle"].ranges[-2].to
MINOR = 72


def at(distance, cover=""):
    return "1" + "." * (distance - 1 - len(cover)) + cover + "a"


def aimed(battle):
    return line_up(battle.rules, Grid.of(battle.field, battle.terrain), unit(battle, 1), unit(battle, 2))


def veteran(role):
    return Recruit(role, abilities=rules().roles[role].extras)


def fallen(role="rifleman", **vitals):
    body = soldier(role)
    return replace(body, vitals=replace(body.vitals, status="downed", vitality=0, wounds=0, **vitals))


@pytest.mark.parametrize(
    ("plan", "worse", "better"),
    [
        (at(CLOSE), False, True),
        (at(CLOSE + 1), False, False),
        (at(SURE), False, False),
        (at(SURE + 1), True, False),
        (at(CLOSE, "="), True, False),
        (at(CLOSE + 1, "="), True, False),
    ],
)
def test_close_range_gives_advantage_in_the_open_and_cover_or_long_range_disadvantage(plan, worse, better):
    assert aimed(arena(plan)).luck == (worse, better)
    attack = only(play(arena(plan), do.Attack(1, 2)).events, saw.Attacked)[0]
    assert (len(attack.rolls), attack.advantage) == (1 + worse + better, better)


def test_a_flank_is_named_and_a_scope_reaches_farther():
    assert aimed(arena("1...a ....=")).advantage == "Flanked"
    assert aimed(arena(at(CLOSE + 1), ["marksman"])).luck == (False, True)


def test_advantage_and_disadvantage_cancel():
    battle = after(arena(at(3), first=1), do.Suppress(2, 1), do.EndTurn())
    assert aimed(battle).advantage and aimed(battle).disadvantage
    attack = only(play(battle, do.Attack(1, 2)).events, saw.Attacked)[0]
    assert (len(attack.rolls), attack.advantage) == (1, False)


def test_steady_aim_takes_the_spare_action_eases_a_called_shot_and_is_no_roles_ability():
    battle = arena(at(5))
    applied = play(battle, do.UseAbility(1, "steady_aim"))
    assert aimed(applied.battle).called_penalty("head") > aimed(battle).called_penalty("head")
    assert (unit(applied.battle, 1).stance.actions, only(applied.events, saw.AbilityUsed)) == (1, [])
    assert not unit(after(applied.battle, *ROUND), 1).has("steady")


def test_a_frag_is_lobbed_over_a_wall_always_hurts_and_breaks_cover_and_overwatch():
    battle = after(arena("1.#..a=", ["grenadier"], first=1), do.Overwatch(2, 0), do.EndTurn())
    with loaded(d100=1, d20=20):
        thrown = after(battle, do.Throw(1, "frag", 5))
    assert unit(thrown, 2).vitals.vitality == unit(battle, 2).vitals.vitality - rules().items["frag"].shock
    assert (thrown.terrain.broken, unit(thrown, 2).watch) == ({6}, None)
    assert refusal(arena("1#a", ["grenadier"]), do.Throw(1, "frag", 2)) is Refusal.NO_LINE


def test_smoke_costs_one_action_and_lasts_through_the_enemys_turn():
    battle = after(arena(at(9)), do.Throw(1, "smoke", 4))
    assert unit(battle, 1).stance.actions == 1
    assert after(battle, do.EndTurn()).view(1).enemies == ()
    assert after(battle, *ROUND).view(0).enemies


def test_the_suppressed_lose_an_action_their_overwatch_and_their_grenades():
    battle = arena(at(6), orange=["grenadier"], first=1)
    battle = after(battle, do.Overwatch(2, 0), do.EndTurn(), do.Suppress(1, 2), do.EndTurn())
    assert (unit(battle, 2).stance.actions, unit(battle, 2).watch) == (1, None)
    assert (
        refusal(battle, do.Throw(2, "frag", 0)) is refusal(battle, do.Overwatch(2, 0)) is Refusal.SUPPRESSED
    )


def test_overwatch_covers_a_half_circle():
    battle = after(arena("....a..1.... ............", first=1), do.Overwatch(2, 16), do.EndTurn())
    with loaded(d100=1):
        assert only(play(battle, do.Move(1, 8)).events, saw.Attacked)


def test_a_downed_friend_shakes_the_squad_until_someone_gets_to_them():
    frail = replace(soldier(), vitals=replace(soldier().vitals, vitality=0, wounds=1))
    with loaded(d100=[MINOR, MINOR, MISS], d12=1):
        battle = after(arena("1..ab.c", orange=[frail]), do.Attack(1, 2), do.EndTurn())
    assert [each.has("shaken") for each in battle.units] == [False, False, True, True]
    saved = after(battle, do.Stabilize(3, 2))
    assert not any(each.has("shaken") for each in saved.units)
    assert saved.score.morale[1] - battle.score.morale[1] == rules().tuning.rescue_morale


def test_mending_an_arm_puts_the_rifle_back_in_its_hands():
    patient = replace(soldier(states={"right_arm": "disabled"}), gear=Gear((Carried("pistol", 8),)))
    battle = replace(
        arena("12#a", ["medic", patient]), terrain=Terrain(drops=(Drop(1, Carried("rifle", 5)),))
    )
    treated = after(battle, do.Treat(1, "bandage", 2, "right_arm"))
    assert (unit(treated, 2).gear.held, treated.terrain.drops) == (Carried("rifle", 5), ())


def test_the_medic_runs_over_and_raises_the_downed_but_not_from_under_someone():
    battle = arena("1.....23#a", ["medic", fallen()])
    raised = after(battle, do.UseAbility(1, "revive", target=2))
    assert (unit(raised, 1).tile, unit(raised, 2).active, unit(raised, 2).can_act) == (5, True, False)
    assert unit(after(raised, *ROUND), 2).stance.actions == 2
    assert refusal(after(battle, do.Move(3, 6)), do.UseAbility(1, "revive", target=2)) is Refusal.OCCUPIED
    assert refusal(battle, do.UseAbility(1, "revive", target=3)) is Refusal.NOBODY_DOWN


def test_a_downed_courier_is_not_lost_yet_and_can_be_dragged_out():
    battle = arena("X.12#a", objective="extraction")
    courier = next(each for each in battle.units if each.profile.courier)
    battle = with_unit(battle, courier.id, vitals=fallen().vitals)
    assert after(battle, do.Wait(3 - courier.id)).score.result is None
    assert after(battle, *ROUND * rules().tuning.turns_to_die).score.result.ending == "courier_lost"


@pytest.mark.parametrize("damage_die", [1, 8])
def test_a_disarming_shot_sends_the_weapon_flying_whatever_the_wound(damage_die):
    tough = soldier()
    tough = replace(tough, body=tough.body.with_part(replace(tough.body.part("right_arm"), hp=20, max_hp=20)))
    with loaded(d100=55, d8=damage_die):
        battle = after(arena("1....a....", ["marksman"], [tough]), do.UseAbility(1, "disarm", target=2))
    assert [(drop.tile, drop.weapon.kind) for drop in battle.terrain.drops] == [(8, "rifle")]
    assert unit(battle, 2).gear.held.kind == "pistol"


def test_a_breach_opens_a_wall_and_dazes_those_behind_it():
    battle = after(arena("1#.a", ["breacher"]), do.UseAbility(1, "breach", at=1))
    assert (battle.terrain.broken, unit(battle, 2).has("dazed"), unit(battle, 1).stance.actions) == (
        {1},
        True,
        2,
    )
    assert refusal(arena("1~.a", ["breacher"]), do.UseAbility(1, "breach", at=1)) is Refusal.NO_OBSTACLE


def test_shredding_removes_sandbags_before_the_burst():
    events = play(arena(at(5, "="), ["gunner"]), do.UseAbility(1, "shred", target=2)).events
    assert only(events, saw.CoverBroken) and only(events, saw.Attacked)[0].cover is None


def test_a_sweep_attacks_everyone_near_the_target_and_nobody_else():
    with loaded(d100=1):
        events = play(arena("1....ab.....c", [veteran("gunner")]), do.UseAbility(1, "hail", target=2)).events
    assert {attack.target for attack in only(events, saw.Attacked)} == {2, 3}


def test_an_evading_move_draws_no_overwatch():
    battle = after(arena(at(12), first=1), do.Overwatch(2, 0), do.EndTurn())
    assert only(play(battle, do.Move(1, 3)).events, saw.Attacked)
    applied = play(battle, do.UseAbility(1, "bound", at=8))
    assert (unit(applied.battle, 1).tile, only(applied.events, saw.Attacked)) == (8, [])


def test_a_rally_lifts_suppression():
    battle = after(arena("12....a", [veteran("rifleman")], first=1), do.Suppress(3, 2), do.EndTurn())
    rallied = after(battle, do.UseAbility(1, "rally"))
    assert unit(battle, 2).has("suppressed") and not unit(rallied, 2).has("suppressed")


def test_a_satchel_charge_brings_down_walls():
    assert after(
        arena("1....#a", [veteran("grenadier")]), do.UseAbility(1, "satchel", at=4)
    ).terrain.broken == {5}


@pytest.mark.parametrize("role", sorted(dealt_roles(rules())))
def test_each_role_has_a_signature_and_two_abilities_for_sale_that_each_need_a_part(role):
    plan = rules().roles[role]
    assert (len(plan.abilities), len(plan.extras)) == (1, 2)
    assert all(rules().abilities[key].needs for key in (*plan.abilities, *plan.extras))
    assert set(muster(rules(), veteran(role)).abilities.known) >= {*plan.abilities, *plan.extras}
    assert cost(rules(), veteran(role)) > cost(rules(), Recruit(role)) == rules().tuning.points_per_unit
    assert "cannot learn" in recruit_fault(rules(), Recruit(role, abilities=("steady_aim",)))


@pytest.mark.parametrize("plan", ["1..........a", "1.=........a"], ids=["far off", "in cover"])
def test_overwatch_rolls_once_where_an_attack_has_disadvantage(plan):
    battle = arena(f"{plan} ............", first=1)
    with loaded(d100=1):
        watched = play(after(battle, do.Overwatch(2, 0), do.EndTurn()), do.Move(1, 1))
        fired = play(after(watched.battle, do.EndTurn()), do.Attack(2, 1))
    assert {len(each.rolls) for each in only(watched.events, saw.Attacked)} == {1}
    assert {len(each.rolls) for each in only(fired.events, saw.Attacked)} == {2}


def test_overwatch_finishes_its_burst_on_a_mover_that_it_has_stopped():
    battle = after(arena(at(SURE), first=1), do.Overwatch(2, 0), do.EndTurn())
    with loaded(d100=[MINOR, 1], d6=1, d12=1):
        applied = play(battle, do.Move(1, 5))
    assert unit(applied.battle, 1).tile == 1
    assert len(only(applied.events, saw.Attacked)) == rules().weapons["rifle"].rounds


def test_a_pinned_target_counts_as_flanked_only_at_close_range():
    for distance, luck in ((CLOSE, (False, True)), (CLOSE + 1, (True, False))):
        plan = f"{at(distance, '=')} 2{'.' * distance}"
        battle = after(arena(plan), do.Suppress(2, 3))
        grid = Grid.of(battle.field)
        assert line_up(battle.rules, grid, unit(battle, 1), unit(battle, 3)).luck == luck
