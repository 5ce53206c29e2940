import pytest

from game.protocol import commands as do
from game.protocol.actions import check
from game.protocol.refusals import Refusal
from game.rules.frozen import replace
from game.rules.terrain import Drop, Terrain
from game.rules.unit import LADDER, Bleeding, Carried, Gear, Stance
from tests.arena import arena, play, with_unit
from tests.drill import FACES, after, downed, drill, refusal, soldier

PLAN = """
    .+.....
    21...a.
    .=.....
    .......
"""
HERE, EAST, DOOR = 8, 9, 1
ONE_HAND, BOTH_HANDS, WHOLE_LEGS, ANY_BODY = "one hand", "both hands", "whole legs", "any body"
ACTIONS = {
    do.Move(1, EAST): ANY_BODY,
    do.Move(1, EAST, "shuffle"): WHOLE_LEGS,
    do.Move(1, EAST, "retreat"): WHOLE_LEGS,
    do.Move(1, EAST, dragging=2): ONE_HAND,
    do.Move(1, DOOR): ONE_HAND,
    do.Attack(1, 3): BOTH_HANDS,
    do.Attack(1, 3, "head"): BOTH_HANDS,
    do.Overwatch(1, EAST): BOTH_HANDS,
    do.Shoot(1, DOOR): BOTH_HANDS,
    do.Suppress(1, 3): BOTH_HANDS,
    do.Reload(1): BOTH_HANDS,
    do.PickUp(1, HERE, "shotgun"): BOTH_HANDS,
    do.PickUp(1, HERE, "machete"): ONE_HAND,
    do.Swap(1): ONE_HAND,
    do.Throw(1, "frag", 11): ONE_HAND,
    do.Treat(1, "bandage", 1, "torso"): ONE_HAND,
    do.Treat(1, "medkit", 1, "torso"): ONE_HAND,
    do.Stabilize(1, 2): ONE_HAND,
    do.UseDoor(1, DOOR): ANY_BODY,
    do.Hunker(1): ANY_BODY,
    do.Rest(1): ANY_BODY,
    do.TakeTheHit(1): ANY_BODY,
    do.Wait(1): ANY_BODY,
}
BODIES = [
    *({part: state} for part in FACES for state in LADDER if state != "severed" or "_" in part),
    *({f"left_{limb}": state, f"right_{limb}": state} for limb in ("arm", "leg") for state in LADDER[1:]),
]


def ready(states=None):
    """Return a battle in which a sound unit 1 could take every action."""
    battle = drill(PLAN, [soldier("medic", states, vitals={"vitality": 5}), downed()])
    gear = battle.units[0].gear.with_held(Carried("rifle", ammo=6))
    battle = with_unit(battle, 1, gear=gear, stance=Stance(actions=2), bleeding=Bleeding({"torso": 2}))
    terrain = Terrain(drops=(Drop(HERE, Carried("shotgun")), Drop(HERE, Carried("machete"))))
    return replace(
        battle, terrain=terrain, intel=tuple(replace(each, terrain=terrain) for each in battle.intel)
    )


def expected(need, states):
    bad_arms = sum(part.endswith("arm") and state != "sound" for part, state in states.items())
    lost_leg = any(part.endswith("leg") and state == "severed" for part, state in states.items())
    if need == BOTH_HANDS and bad_arms:
        return (
            {Refusal.NEEDS_BOTH_HANDS, Refusal.NEEDS_A_HAND} if bad_arms == 2 else {Refusal.NEEDS_BOTH_HANDS}
        )
    if need == ONE_HAND and bad_arms == 2:
        return {Refusal.NEEDS_A_HAND}
    return {Refusal.NEEDS_BOTH_LEGS} if need == WHOLE_LEGS and lost_leg else {None}


def test_table_covers_every_order_but_abilities_which_name_their_own_needs():
    assert {type(action) for action in ACTIONS} | {do.UseAbility} == set(do.Order.__args__)


@pytest.mark.parametrize("states", BODIES, ids=str)
def test_every_action_against_every_part_state(states):
    battle = ready(states)
    for action, need in ACTIONS.items():
        assert refusal(battle, action) in expected(need, states), action


@pytest.mark.parametrize("states", BODIES, ids=str)
def test_vault_needs_a_sound_torso_and_one_good_leg(states):
    bad = {part for part, state in states.items() if state != "sound"}
    battle = drill("1=.#a", [soldier(states=states)])
    battle = with_unit(battle, 1, stance=Stance(actions=2))
    grounded = "torso" in bad or {"left_leg", "right_leg"} <= bad
    assert refusal(battle, do.Move(1, 2)) == (Refusal.TOO_FAR if grounded else None)


@pytest.mark.parametrize("action", ACTIONS, ids=str)
def test_spent_unit_may_only_change_its_stance_and_a_downed_one_not_even_that(action):
    spent = after(ready(), do.Wait(1))
    assert refusal(spent, action) == (None if isinstance(action, do.TakeTheHit) else Refusal.NO_ACTIONS)
    assert refusal(spent, replace(action, unit=2)) == Refusal.OUT_OF_ACTION


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (do.Wait(3), Refusal.NOT_YOUR_UNIT),
        (do.Wait(99), Refusal.NOT_YOUR_UNIT),
        (do.Move(1, -1), Refusal.IMPASSABLE),
        (do.Move(1, 15), Refusal.IMPASSABLE),
        (do.Move(1, 12), Refusal.OCCUPIED),
        (do.Move(1, 10, "shuffle"), Refusal.TOO_FAR),
        (do.Move(1, EAST, dragging=3), Refusal.NOT_DOWNED),
        (do.Attack(1, 2), Refusal.NO_TARGET),
        (do.Attack(1, 3, "tail"), Refusal.NO_SUCH_PART),
        (do.Overwatch(1, HERE), Refusal.NO_DIRECTION),
        (do.Throw(1, "smoke", EAST), Refusal.NO_ITEM),
        (do.Throw(1, "bandage", EAST), Refusal.NO_ITEM),
        (do.Throw(1, "frag", 999), Refusal.OUT_OF_RANGE),
        (do.Throw(1, "frag", DOOR), Refusal.NO_LINE),
        (do.Treat(1, "bandage", 1, "head"), Refusal.NOT_BLEEDING),
        (do.Treat(1, "medkit", 1, "head"), Refusal.NOT_HURT),
        (do.Treat(1, "bandage", 3, "head"), Refusal.NO_PATIENT),
        (do.Stabilize(1, 1), Refusal.NOT_DOWNED),
        (do.UseDoor(1, EAST), Refusal.NO_DOOR),
        (do.Swap(1, 2), Refusal.NO_OTHER_WEAPON),
        (do.PickUp(1, EAST, "shotgun"), Refusal.NOTHING_THERE),
    ],
)
def test_refusal_says_why(command, reason):
    assert refusal(ready(), command) == reason


@pytest.mark.parametrize(
    ("held", "command", "reason"),
    [
        (None, do.Attack(1, 3), Refusal.NO_WEAPON),
        (Carried("rifle", 0), do.Attack(1, 3), Refusal.NO_AMMO),
        (Carried("rifle", 0), do.Overwatch(1, EAST), Refusal.NO_AMMO),
        (Carried("rifle", 2), do.Suppress(1, 3), Refusal.LOW_AMMO),
        (Carried("rifle", 12), do.Reload(1), Refusal.LOADED),
        (Carried("pistol", 8), do.Suppress(1, 3), Refusal.CANNOT_SUPPRESS),
        (Carried("machete"), do.Attack(1, 3), Refusal.OUT_OF_RANGE),
        (Carried("machete"), do.Overwatch(1, EAST), Refusal.NEEDS_A_GUN),
    ],
)
def test_refusal_says_what_is_wrong_with_the_weapon(held, command, reason):
    assert refusal(with_unit(ready(), 1, gear=Gear((held,) if held else ())), command) == reason


def test_a_target_within_the_weapons_reach_but_beyond_sight_is_not_called_out_of_range():
    battle = arena("1...........a 2............", [soldier(states={"head": "disabled"})])
    assert refusal(battle, do.Attack(1, 3)) == Refusal.OUT_OF_SIGHT


def test_rest_and_full_retreat_need_the_whole_turn():
    moved = after(ready(), do.Move(1, EAST))
    assert refusal(moved, do.Rest(1)) == Refusal.NEEDS_WHOLE_TURN
    assert refusal(moved, do.Move(1, HERE, "retreat")) == Refusal.NEEDS_BOTH_ACTIONS


def test_nothing_is_allowed_out_of_turn_or_after_the_end():
    assert check(ready().view(1), do.EndTurn()) == Refusal.NOT_YOUR_TURN
    assert refusal(play(ready(), do.Retreat()).battle, do.EndTurn()) == Refusal.BATTLE_OVER
