"""Small positions with one clearly right answer. Blue, the digits, is to move."""

import pytest

from game.ai import FORCED_AIMS, decide
from game.protocol import commands as do
from game.protocol.view import Contact
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.ruleset import Recruit
from game.rules.terrain import Drop, Terrain
from game.rules.unit import Abilities, Carried, Lasting, Position, Watch
from tests.ai.table import changed, first, hurt, tile_of, turn
from tests.arena import arena, play, soldier

thinkers = pytest.mark.parametrize("level", ["normal", "hard"])

PLAIN = replace(soldier("rifleman", items={}), abilities=Abilities(("steady_aim",)))
UNARMED = Recruit("rifleman", weapons=(), items={})
# Water keeps both where they stand, so that only the choice of action is tested.
ACROSS_WATER = "1~~~~~~a"
AT_SANDBAGS = "1=~~~~=a"
FROM_SANDBAGS = "1=~~~~~a"


def armored(role, *bare, **recruit):
    kinds = {"head": "helmet", "torso": "heavy_vest"}
    kinds |= {f"{side}_{limb}": f"{limb}_guard" for side in ("left", "right") for limb in ("arm", "leg")}
    armor = {part: kind for part, kind in kinds.items() if not part.endswith(bare)}
    return Recruit(role, armor=armor, **recruit)


def kinds(commands):
    """Return the kinds of command, less any steady aim."""
    return [type(each) for each in commands if each != do.UseAbility(1, "steady_aim")]


def called(battle, player):
    return first(turn(battle, player)[0], do.Attack).called


@thinkers
def test_shoots_the_gunners_arm(level):
    assert called(arena(ACROSS_WATER, [PLAIN], [armored("gunner", "arm")]), level).endswith("arm")


@thinkers
def test_shoots_the_bare_head_behind_sandbags(level):
    battle, level = arena(AT_SANDBAGS, [PLAIN], [armored("rifleman", "head")]), f"{level}:no-overwatch"
    steady = decide(battle.acting_view, level).command
    assert steady == do.UseAbility(1, "steady_aim")
    decision = decide(play(battle, steady).battle.acting_view, level)
    assert decision.command == do.Attack(1, 2, "head")
    assert "head is bare behind the sandbags" in decision.reason


@thinkers
def test_shoots_the_torso_that_has_no_vest(level):
    assert called(arena(ACROSS_WATER, [PLAIN], [armored("rifleman", "torso")]), level) == "torso"


@thinkers
def test_shoots_the_dogs_leg(level):
    assert called(arena(ACROSS_WATER, [PLAIN], ["dog"]), level).endswith("leg")


@thinkers
def test_shoots_the_couriers_leg_and_ignores_the_escort(level):
    battle = arena("1~~~~~~a~ ~~~~~~~bX", [PLAIN], objective="extraction", escort=1)
    attack = first(turn(battle, f"{level}:no-suppress")[0], do.Attack)
    assert battle.units[attack.target - 1].profile.courier
    assert attack.called.endswith("leg")


@pytest.mark.parametrize("aim", FORCED_AIMS)
def test_a_forced_aim_is_kept(aim):
    assert (called(arena(ACROSS_WATER, [PLAIN]), f"normal:{aim}") or "uncalled").endswith(aim)


def test_a_forced_aim_at_a_part_that_the_target_lacks_is_uncalled():
    assert called(arena(ACROSS_WATER, [PLAIN], ["dog"]), "normal:arm") is None


@thinkers
def test_prefers_the_enemy_in_the_open(level):
    battle = arena("~~~~~~=a 1~~~~~~~ ~~~~~~~b", [PLAIN])
    assert first(turn(battle, level)[0], do.Attack).target == 3


@thinkers
def test_finishes_the_enemy_who_is_about_to_fall(level):
    battle = arena("~~~~~~a 1~~~~~~ ~~~~~~b", [PLAIN], ["rifleman", hurt(vitality=1, wounds=4)])
    assert first(turn(battle, level)[0], do.Attack).target == 3


@thinkers
def test_leaves_the_downed_alone(level):
    battle = arena("1~~a~#b", [PLAIN], [hurt(status="downed", wounds=0)])
    assert first(turn(battle, level)[0], do.Attack) is None


@thinkers
def test_gets_behind_cover_before_firing(level):
    commands, after = turn(arena("1...~.....a ....~...... ..=.~......", [PLAIN]), level)
    assert tile_of(after, 1) == (1, 2)
    assert first(commands, do.Attack)


@thinkers
def test_flanks_an_enemy_behind_sandbags(level):
    battle = arena("~~~~=a~ ~~~~~~~ ~~~~~~~ ~~~~==~ 1.....~", [PLAIN])
    commands, after = turn(battle, level)
    assert Grid.of(after.field).cover(battle.units[1].tile, after.units[0].tile) is None
    assert first(commands, do.Attack)


@thinkers
def test_throws_a_grenade_at_a_huddle_behind_cover(level):
    thrower = replace(soldier("grenadier"), abilities=Abilities())
    throw = first(turn(arena("~~~~~=a 1~~~~=b ~~~~~=c", [thrower]), level)[0], do.Throw)
    assert (throw.item, throw.at) == ("frag", 13)


@thinkers
def test_keeps_the_grenade_when_a_friend_is_in_the_blast(level):
    assert (
        first(turn(arena("~~~~~=a~ 1~~~~=b2 ~~~~~~~3", ["grenadier", PLAIN, PLAIN]), level)[0], do.Throw)
        is None
    )


@thinkers
def test_throws_smoke_on_a_friend_caught_in_the_open(level):
    battle = arena("~~~~~~~~~~~~=a ~~~~2~~~~~~~=b 1=~~~~~~~~~~=c ~~~~~~~~~~~~=d")
    battle = changed(battle, 2, "stance", actions=0, moved=True, acted=True)
    commands, after = turn(battle, f"{level}:no-suppress")
    assert commands[0].item == "smoke"
    assert battle.units[1].tile in after.terrain.smoke[0].tiles


@thinkers
def test_the_gunner_pins_a_dug_in_group(level):
    battle = arena(
        "~~~~~~~~~~~=a 1=~~~~~~~~~=b 2=~~~~~~~~~=c",
        [replace(soldier("gunner", items={}), abilities=Abilities())],
    )
    assert isinstance(turn(battle, level)[0][0], do.Suppress)


@thinkers
def test_bandages_heavy_bleeding_and_still_fires(level):
    battle = changed(
        arena(FROM_SANDBAGS, [Recruit("rifleman", items={"bandage": 1})]), 1, "bleeding", rates={"torso": 6}
    )
    assert turn(battle, level)[0][0] == do.Treat(1, "bandage", 1, "torso")
    assert first(turn(battle, level)[0], do.Attack)


@thinkers
def test_the_medic_mends_a_useless_arm(level):
    patient = soldier("gunner", {"right_arm": "disabled"})
    patient = replace(
        patient, body=patient.body.with_part(replace(patient.body.part("right_arm"), hp=-12, traumas=1))
    )
    commands, _ = turn(arena("1..2#a", ["medic", patient]), level)
    assert first(commands, do.Treat) == do.Treat(1, "medkit", 2, "right_arm")


@thinkers
def test_runs_to_stabilize_a_dying_friend(level):
    commands, _ = turn(arena("1...2#a", [PLAIN, hurt(status="downed", wounds=0)]), level)
    assert first(commands, do.Stabilize) == do.Stabilize(1, 2)


@thinkers
def test_drags_a_downed_friend_out_of_sight(level):
    squad = [Recruit("rifleman", weapons=(), items={}), hurt(status="downed", wounds=0, stable=True)]
    commands, _ = turn(arena("12~~~~~a .####### .####### .#######", squad), level)
    assert commands[0].dragging == 2


@thinkers
def test_reloads_an_empty_rifle_and_fires_it(level):
    battle = changed(
        arena(FROM_SANDBAGS, [PLAIN]), 1, "gear", weapons=(Carried("rifle"), Carried("pistol", 8))
    )
    assert kinds(turn(battle, level)[0]) == [do.Reload, do.Attack]


@thinkers
def test_draws_the_pistol_when_the_blade_cannot_reach(level):
    assert kinds(turn(arena("1~~~a", [Recruit("raider", items={})]), level)[0]) == [do.Swap, do.Attack]


@thinkers
def test_an_unarmed_soldier_picks_up_a_rifle(level):
    battle = arena("1...#a", [Recruit("rifleman", weapons=())])
    terrain = Terrain(drops=(Drop(3, Carried("rifle", 12)),))
    battle = replace(
        battle, terrain=terrain, intel=(replace(battle.intel[0], terrain=terrain), battle.intel[1])
    )
    assert first(turn(battle, level)[0], do.PickUp) == do.PickUp(1, 3, "rifle")


@thinkers
def test_rests_when_staggered_and_safe(level):
    assert turn(arena("1#a", [hurt(vitality=0)]), level)[0] == [do.Rest(1)]


@thinkers
def test_hunkers_when_it_cannot_shoot_back(level):
    assert turn(arena(AT_SANDBAGS, [UNARMED]), level)[0] == [do.Hunker(1)]


@thinkers
def test_takes_the_hit_rather_than_be_staggered(level):
    assert turn(arena(AT_SANDBAGS, [hurt(vitality=1)]), level)[0][0] == do.TakeTheHit(1)


@thinkers
def test_shuffles_out_of_a_dogs_reach_to_shoot_it(level):
    commands, _ = turn(arena(".1a", [Recruit("rifleman", weapons=("rifle",))], ["dog"]), level)
    assert commands[0] == do.Move(1, 0, "shuffle")
    assert first(commands, do.Attack)


@thinkers
def test_shuts_the_door_on_a_dog(level):
    battle = arena("##### 1+..a #####", [UNARMED], ["dog"])
    terrain = Terrain(opened=frozenset({6}))
    intel = replace(battle.intel[0], terrain=terrain, seen=(2,))
    assert turn(replace(battle, terrain=terrain, intel=(intel, battle.intel[1])), level)[0][0] == do.UseDoor(
        1, 6
    )


def remembering(battle, enemy, tile, age=0):
    contact = Contact(replace(battle.units[enemy - 1], position=Position(tile)), battle.clock.round - age)
    return replace(battle, intel=(replace(battle.intel[0], contacts=(contact,)), battle.intel[1]))


@thinkers
def test_opens_a_door_on_an_enemy_known_to_be_behind_it(level):
    commands, _ = turn(remembering(arena("##### 1+..a #####", [PLAIN]), 2, 9), level)
    # Walking through opens it too, and brings the shot closer.
    assert kinds(commands) in ([do.UseDoor, do.Attack], [do.Move, do.Attack])


@thinkers
def test_searches_where_the_enemy_was_last_seen(level):
    battle = remembering(arena(".#" + "." * 24 + "1.....#a ." + "." * 31 + "##", [PLAIN]), 2, 0, age=1)
    assert tile_of(turn(battle, level)[1], 1)[0] < 26


@pytest.mark.parametrize(("watched_row", "free_row"), [(0, 2), (2, 0)])
def test_hard_takes_the_corridor_that_is_not_watched(watched_row, free_row):
    battle = arena(
        "#...............# #1#############H# #...............# ################# a################",
        [PLAIN],
        objective="hold",
    )
    row = watched_row * battle.field.width
    battle = remembering(
        changed(battle, 2, "statuses", lasting=(Lasting("overwatch", watch=Watch(row, 3)),)), 2, row + 14
    )
    assert tile_of(turn(battle, "hard")[1], 1)[1] in (free_row, 1)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_nobody_stops_in_the_doorway(level):
    for room in range(3, 12):
        wall = "." * room + "#" + "." * 25
        battle = arena(f"{wall} {'321'.ljust(room, '.')}+{'.' * 23}#a {wall}", [PLAIN] * 3)
        assert room not in [tile_of(turn(battle, level)[1], unit)[0] for unit in (1, 2, 3)]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_courier_takes_the_exit_over_a_shot(level):
    _, after = turn(arena("X......1..a", [PLAIN], objective="extraction"), level)
    assert after.score.result.ending == "extracted"


@thinkers
def test_steps_onto_the_ground_to_hold(level):
    assert tile_of(turn(arena("H..1~~~~~~~~a", [PLAIN], objective="hold"), level)[1], 1) == (0, 0)


@thinkers
def test_the_medic_runs_to_raise_a_downed_friend(level):
    _, after = turn(arena("1......2#a", ["medic", hurt(status="downed", wounds=0)]), level)
    assert after.units[1].active


@thinkers
def test_lobs_a_frag_over_the_wall_at_a_remembered_group(level):
    battle = arena("~~~#~a 1~~#~b ~~~#~c", [replace(soldier("grenadier"), abilities=Abilities())])
    contacts = tuple(Contact(enemy, 1) for enemy in battle.units[1:])
    battle = replace(battle, intel=(replace(battle.intel[0], contacts=contacts), battle.intel[1]))
    assert first(turn(battle, level)[0], do.Throw).item == "frag"


def test_hard_breaks_the_overwatch_before_the_flanker_crosses_it():
    battle = arena(
        "1=~~~~~~~~~=a~ ~~~~~~~~~~~~~~ ~~~~~~~~~~==== ~~~~~~~2=..... ~~~~~~~.......", [PLAIN, PLAIN]
    )
    battle = changed(battle, 3, "statuses", lasting=(Lasting("overwatch", watch=Watch(0, 3)),))
    assert "covering fire" in decide(battle.acting_view, "hard").plan()
    commands, after = turn(battle, "hard")
    assert commands[0] == do.Suppress(1, 3)
    assert Grid.of(after.field).cover(battle.units[2].tile, after.units[1].tile) is None
    assert first(commands, do.Attack).unit == 2
