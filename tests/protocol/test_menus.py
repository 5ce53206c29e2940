"""What a unit's menu lists, and what each entry says."""

import pytest

from game.protocol import commands as do
from game.protocol.actions import ACTIONS, card_of, choices
from game.protocol.actions.base import NOBODY, NOWHERE
from game.protocol.refusals import Refusal
from game.rules.frozen import replace
from game.rules.terrain import Drop, Terrain
from game.rules.unit import Bleeding, Carried, Gear
from tests.arena import with_unit
from tests.drill import ROUND, after, downed, drill, refusal, soldier, unit
from tests.rules.retune import with_entry


def listed(battle, kind):
    return [choice for choice in choices(battle.acting_view, unit(battle, 1)) if isinstance(choice, kind)]


def label(battle, command):
    return ACTIONS[type(command)].label(battle.acting_view, unit(battle, 1), command)


def detail(battle, command):
    return ACTIONS[type(command)].detail(battle.acting_view, unit(battle, 1), command)


def ward():
    """A medic who bleeds a little, next to Koss, who bleeds more and has a ruined arm."""
    medic = replace(soldier("medic"), bleeding=Bleeding({"head": 1}))
    koss = replace(soldier(name="Koss", states={"left_arm": "disabled"}), bleeding=Bleeding({"torso": 3}))
    return drill("12#a", [medic, koss])


def test_first_aid_lists_only_what_helps_and_the_worst_bleeding_first():
    assert [(each.item, each.patient, each.part) for each in listed(ward(), do.Treat)] == [
        ("bandage", 2, "torso"),
        ("bandage", 1, "head"),
        ("medkit", 2, "torso"),
        ("medkit", 1, "head"),
        ("medkit", 2, "left_arm"),
    ]


def test_first_aid_that_nobody_needs_is_listed_once_to_say_so():
    battle = drill("12#a")
    assert [refusal(battle, each) for each in listed(battle, do.Treat)] == [Refusal.NOT_BLEEDING]


@pytest.mark.parametrize(
    ("treat", "name", "promise"),
    [
        (do.Treat(1, "bandage", 1, "head"), "Bandage: own head", "Stops 1 bleeding a turn. 2 left."),
        (do.Treat(1, "medkit", 2, "left_arm"), "Medkit: Koss's left arm", "HP 0 to 6, sound again. 2 left."),
    ],
)
def test_first_aid_names_its_patient_and_what_it_will_do(treat, name, promise):
    assert (label(ward(), treat), detail(ward(), treat)) == (name, promise)


def test_only_the_dying_within_reach_can_be_stabilized_but_the_stable_can_be_dragged():
    stable = soldier(name="Vale", vitals={"status": "downed", "wounds": 0, "stable": True})
    battle = drill("213.5#a .4...##", ["rifleman", downed(name="Koss"), stable, "rifleman", downed()])
    assert [label(battle, each) for each in listed(battle, do.Stabilize)] == ["Stabilize Koss"]
    moves = [label(battle, each) for each in listed(battle, do.Move)]
    assert moves == ["Move", "Shuffle", "Full Retreat", "Drag Koss", "Drag Vale"]


@pytest.mark.parametrize(
    ("kind", "name", "reason"),
    [
        (do.Stabilize, "Stabilize", Refusal.NOT_DOWNED),
        (do.Swap, "Swap weapon", Refusal.NO_OTHER_WEAPON),
        (do.PickUp, "Pick up", Refusal.NOTHING_THERE),
        (do.UseDoor, "Open door", Refusal.NO_DOOR),
    ],
)
def test_action_with_nothing_to_act_on_is_listed_once_with_its_reason(kind, name, reason):
    battle = drill("1.+a", ["breacher"])
    (choice,) = listed(battle, kind)
    assert (label(battle, choice), refusal(battle, choice)) == (name, reason)


def test_only_doors_and_weapons_within_reach_are_listed():
    drops = (Drop(1, Carried("pistol")), Drop(1, Carried("pistol", 3)), Drop(2, Carried("rifle")))
    battle = after(replace(drill("1.+#a +.###"), terrain=Terrain(drops=drops)), *ROUND)
    assert listed(battle, do.UseDoor) == [do.UseDoor(1, 5)]
    assert [label(battle, each) for each in listed(battle, do.PickUp)] == ["Pick up pistol"] * 2


def test_weapon_in_hand_decides_and_the_spare_does_not():
    gun, blade = Carried("rifle", 11), Carried("machete")
    shooter, fencer = (with_unit(drill("1..a"), 1, gear=Gear(pair)) for pair in ((gun, blade), (blade, gun)))
    assert [label(each, do.Attack(1, NOBODY)) for each in (shooter, fencer)] == ["Fire", "Strike"]
    assert [refusal(each, do.Overwatch(1, 3)) for each in (shooter, fencer)] == [None, Refusal.NEEDS_A_GUN]
    assert refusal(shooter, do.Swap(1, 0)) == Refusal.NO_OTHER_WEAPON
    full = with_unit(shooter, 1, gear=Gear((Carried("rifle", 12), Carried("pistol", 0))))
    assert [refusal(each, do.Reload(1)) for each in (shooter, full)] == [None, Refusal.LOADED]


def test_unarmed_units_menu_still_has_words_for_every_entry():
    battle = with_unit(drill("1..a"), 1, gear=Gear())
    assert all(label(battle, each) for each in listed(battle, do.UnitCommand))
    assert "Pin an enemy" in detail(battle, do.Suppress(1, NOBODY))


def test_suppression_tells_whether_it_pins_more_than_one():
    battle = drill("1..a")
    assert "those near it" in detail(battle, do.Suppress(1, NOBODY))
    assert "those near it" not in detail(
        with_entry(battle, "weapons", "rifle", spread=0), do.Suppress(1, NOBODY)
    )


def test_item_shows_the_icon_of_its_use():
    battle = drill("1..a", ["medic"])
    commands = (do.Throw(1, "smoke", NOWHERE), do.Treat(1, "medkit", 1, ""))
    assert [card_of(battle.acting_view, unit(battle, 1), each).icon for each in commands] == [
        "smoke",
        "medkit",
    ]


@pytest.mark.parametrize("tile", [-1, 4])
def test_tile_just_off_the_board_is_refused(tile):
    assert refusal(drill("a..1"), do.Move(1, tile)) == Refusal.IMPASSABLE
    assert refusal(drill("a..1"), do.Overwatch(1, tile)) == Refusal.NO_DIRECTION
