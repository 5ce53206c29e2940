import pytest

from game.protocol.commands import Attack, EndTurn, Move, Overwatch, UseDoor
from game.protocol.events import Attacked, Checked, Halted, Stepped
from game.protocol.refusals import Refusal
from game.rules.frozen import replace
from game.rules.unit import Carried, Gear
from tests.arena import only, play, with_unit
from tests.drill import DEATH, MINOR, MISS, after, downed, drill, loaded, named, refusal, shoot, soldier, unit

LANE = "1" + "." * 12 + "#a"
FAR_ENEMY = "1" + "." * 15 + "a"


def halts(applied):
    return [halted.cause for halted in only(applied.events, Halted)]


@pytest.mark.parametrize(("tile", "actions"), [(1, 1), (5, 1), (6, 0), (10, 0)])
def test_each_action_moves_up_to_the_units_movement(tile, actions):
    mover = unit(after(drill(LANE), Move(1, tile)), 1)
    assert (mover.tile, mover.stance.actions) == (tile, actions)


def test_move_past_two_actions_is_refused():
    assert refusal(drill(LANE), Move(1, 11)) == Refusal.TOO_FAR


def test_only_enemies_on_their_feet_block_the_way_and_nobody_blocks_a_shot():
    assert refusal(drill("12..a"), Move(1, 1)) == Refusal.OCCUPIED
    assert refusal(drill("1a..b"), Move(1, 2)) == Refusal.TOO_FAR
    assert refusal(drill("12..a"), Move(1, 2)) is refusal(drill("12..a"), Attack(1, 3)) is None
    assert refusal(drill("12..a", ["rifleman", soldier(vitals={"status": "dead"})]), Move(1, 1)) is None
    assert unit(after(drill("1a..b", orange=[downed()]), Move(1, 2)), 1).tile == 2


def test_move_stops_at_a_new_enemy_and_keeps_the_rest_of_its_action():
    applied = play(drill(FAR_ENEMY), Move(1, 10))
    mover = unit(applied.battle, 1)
    assert (halts(applied), mover.tile, mover.stance.actions) == (["spotted"], 2, 1)
    assert unit(after(applied.battle, Move(1, 5)), 1).stance.actions == 1
    assert unit(after(applied.battle, Move(1, 10)), 1).stance.actions == 0
    assert refusal(applied.battle, Move(1, 11)) == Refusal.TOO_FAR


def test_leftover_of_the_last_action_can_only_be_walked():
    battle = after(drill(FAR_ENEMY), Move(1, 1), Move(1, 6))
    assert refusal(battle, Attack(1, 2)) == Refusal.NO_ACTIONS
    assert refusal(battle, Move(1, 3, "shuffle")) == Refusal.NO_ACTIONS
    assert refusal(battle, Move(1, 7)) == Refusal.TOO_FAR
    assert not unit(after(battle, Move(1, 3)), 1).can_act


def test_interrupted_full_retreat_keeps_the_rest_of_its_move():
    battle = after(drill(FAR_ENEMY), Move(1, 5, "retreat"))
    assert [unit(each, 1).tile for each in (battle, after(battle, Move(1, 5)))] == [2, 5]


def test_walker_opens_a_door_for_free_and_stops_at_what_it_shows():
    applied = play(drill("1+..a"), Move(1, 2))
    mover = unit(applied.battle, 1)
    assert (halts(applied), mover.tile, mover.stance.actions) == (["spotted"], 0, 2)


def test_closing_a_door_costs_an_action_and_needs_an_empty_doorway():
    battle = after(drill("1+2#a"), UseDoor(1, 1))
    assert unit(after(battle, UseDoor(1, 1)), 1).stance.actions == 1
    inside = after(battle, Move(1, 1))
    assert {refusal(inside, UseDoor(closer, 1)) for closer in (1, 2)} == {Refusal.DOOR_BLOCKED}


def test_dog_is_stopped_by_a_closed_door():
    battle = drill("1+.#a", ["dog"])
    assert refusal(battle, Move(1, 1)) == Refusal.NEEDS_A_HAND
    assert refusal(battle, Move(1, 2)) == Refusal.TOO_FAR


def test_sound_unit_vaults_without_a_roll():
    applied = play(drill("1=..#a"), Move(1, 3))
    assert [(step.to, step.vault) for step in only(applied.events, Stepped)] == [(2, True), (3, False)]
    assert not only(applied.events, Checked)


@pytest.mark.parametrize(("roll", "tile"), [(3, 2), (4, 3)])
def test_failed_landing_ends_the_move(roll, tile):
    with loaded(d20=roll):
        battle = after(drill("1=..#a", [soldier(states={"left_leg": "disabled"})]), Move(1, 3))
    assert unit(battle, 1).tile == tile


def test_hidden_enemy_past_a_vault_interrupts_the_move_and_is_found():
    battle = drill('1="#a')
    battle = with_unit(battle, 2, position=replace(unit(battle, 2).position, tile=2))
    applied = play(battle, Move(1, 2))
    assert halts(applied) == ["blocked"]
    assert refusal(applied.battle, Move(1, 2)) == Refusal.OCCUPIED


@pytest.mark.parametrize(("gait", "to", "actions"), [("walk", 3, 1), ("walk", 5, 0), ("shuffle", 2, 1)])
def test_dragging_pulls_the_downed_along_at_half_speed(gait, to, actions):
    battle = after(drill("21......#a", ["rifleman", downed()]), Move(1, to, gait, dragging=2))
    assert (unit(battle, 1).tile, unit(battle, 2).tile, unit(battle, 1).stance.actions) == (
        to,
        to - 1,
        actions,
    )


@pytest.mark.parametrize(
    ("gait", "to", "strikes", "actions"), [("walk", 4, 1, 1), ("shuffle", 2, 0, 1), ("retreat", 6, 0, 0)]
)
def test_leaving_melee_reach_draws_a_strike_except_by_shuffle_or_full_retreat(gait, to, strikes, actions):
    with loaded(d100=MISS):
        applied = play(drill("a1......", orange=["raider"]), Move(1, to, gait))
    mover = unit(applied.battle, 1)
    assert (len(only(applied.events, Attacked)), mover.tile, mover.stance.actions) == (strikes, to, actions)


def test_circling_a_blade_or_leaving_a_gun_draws_no_strike():
    assert not only(play(drill("a1 ..", orange=["raider"]), Move(1, 2)).events, Attacked)
    assert not only(play(drill("a1.."), Move(1, 3)).events, Attacked)


def test_empty_melee_weapon_makes_no_free_strike():
    battle = drill("a1..", orange=["raider"])
    weapons = battle.rules.weapons | {"machete": replace(battle.rules.weapons["machete"], magazine=2)}
    battle = replace(battle, rules=replace(battle.rules, weapons=weapons))
    assert not only(play(battle, Move(1, 3)).events, Attacked)


def test_overwatch_fires_a_round_a_tile_until_its_burst_is_spent():
    with loaded(d100=MISS):
        applied = play(drill("1.......a"), Overwatch(1, 8), EndTurn(), Move(2, 3))
    order = [type(event) for event in applied.events if isinstance(event, Stepped | Attacked)]
    assert order == [Stepped, Attacked] * 3 + [Stepped] * 2
    assert named(only(applied.events, Attacked)[2].modifiers) == {"Skill": 0, "Snap shot": -1, "Recoil": -2}


def test_overwatch_covers_only_its_cone_and_ends_with_the_enemys_turn():
    battle = after(drill(".1.....a"), Overwatch(1, 0), EndTurn())
    assert not only(play(battle, Move(2, 4)).events, Attacked)
    assert unit(after(battle, EndTurn()), 1).watch is None


def test_watcher_fires_no_more_than_its_magazine_holds():
    battle = with_unit(drill("1.......a"), 1, gear=Gear((Carried("rifle", 1),)))
    with loaded(d100=MISS):
        assert unit(after(battle, Overwatch(1, 8), EndTurn(), Move(2, 3)), 1).gear.held.ammo == 0


def test_wound_ends_a_move_and_a_watch():
    battle = after(drill("1.......a"), Overwatch(1, 8), EndTurn())
    with loaded(d100=MINOR, d6=1):
        applied = play(battle, Move(2, 3))
    assert (halts(applied), unit(applied.battle, 2).tile) == (["wounded"], 7)
    assert unit(shoot(battle, "left_leg", attacker=2, target=1).battle, 1).watch is None


def test_second_watcher_keeps_its_rounds_when_the_first_fells_the_mover():
    battle = after(drill("12.....ab"), Overwatch(1, 8), Overwatch(2, 8), EndTurn())
    with loaded(d100=DEATH, d12=12):
        battle = after(battle, Move(3, 4))
    assert [unit(battle, watcher).watch.fired for watcher in (1, 2)] == [1, 0]
