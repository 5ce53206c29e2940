from random import Random

import pytest

from game.battle.apply import apply
from game.protocol import events as saw
from game.protocol.actions import legal
from game.protocol.commands import Attack, EndTurn, Move, Shoot, Throw
from game.protocol.refusals import Refusal
from game.rules.board import mask_of, tiles_of
from game.rules.fire import chain, threatened
from game.rules.frozen import replace
from game.rules.ruleset import Recruit
from game.rules.terrain import Terrain
from tests.arena import arena, only, play, random_plan, rules, with_fires
from tests.drill import downed, drill, loaded, refusal, soldier, unit

FIRE = rules().tuning.fire
SAPPER = Recruit("rifleman", items={"charge": 1})


def health(battle, unit_id):
    vitals = unit(battle, unit_id).vitals
    return vitals.vitality + vitals.wounds


def burns(events):
    return [(each.unit, each.amount) for each in only(events, saw.Burned)]


def alight(battle):
    return [fire.tile for fire in battle.terrain.fires]


def test_shot_at_cover_spends_a_burst_rolls_nothing_and_ends_the_turn():
    battle = arena("1..=..#a")
    after = play(battle, Shoot(1, 3)).battle
    assert after.terrain.chips == {3: 27} and after.dice == battle.dice
    assert unit(after, 1).gear.held.ammo == unit(battle, 1).gear.held.ammo - 3
    assert not unit(after, 1).can_act
    assert play(after, EndTurn(), EndTurn(), Shoot(1, 3)).battle.terrain.broken == {3}


@pytest.mark.parametrize(
    ("tile", "why"),
    [
        (1, Refusal.NOTHING_TO_BREAK),
        (2, Refusal.NOTHING_TO_BREAK),
        (-1, Refusal.NOTHING_TO_BREAK),
        (4, Refusal.NO_LINE),
    ],
)
def test_only_what_can_break_and_is_in_sight_can_be_shot(tile, why):
    assert refusal(arena("1.#.!a"), Shoot(1, tile)) is why


def test_burst_hurts_by_distance_and_cover_and_walls_stop_it():
    battle = arena("""
        ......d..
        ......#..
        1...a.!=b
        ......c..
    """)
    after, events, _ = play(battle, Shoot(1, 24))
    assert burns(events) == [(2, FIRE.burst[2]), (3, FIRE.burst[2] // 2), (4, FIRE.burst[1])]
    assert health(battle, 4) - health(after, 4) == FIRE.burst[1]
    assert after.terrain.broken == {24, 25} and not only(events, saw.Hit)


def test_bursts_chain_one_beat_each():
    applied = play(arena("1...!.!.!..!..a"), Shoot(1, 4))
    told = [only(beat.witnessed(None), saw.Exploded) for beat in applied.beats]
    assert [[each.tile for each in beat] for beat in told if beat] == [[4], [6], [8]]


def test_burst_kills_the_downed_and_can_win_the_battle():
    battle = drill("1...a!b", orange=[downed(), soldier(vitals={"vitality": 0, "wounds": 3})])
    after = play(battle, Shoot(1, 5)).battle
    assert [each.vitals.status for each in after.squad(1)] == ["dead", "downed"]
    assert after.score.result.winner == 0


def test_frag_lights_nothing_but_sets_off_fuel_that_does():
    bomber = Recruit("rifleman", items={"frag": 1})
    assert not play(arena("1....,&,...a", [bomber]), Throw(1, "frag", 6)).battle.terrain.fires
    assert alight(play(arena("1....!,,,..a", [bomber]), Throw(1, "frag", 4)).battle) == [4, 5, 6, 7]


def test_stray_rounds_burst_the_drums_that_stop_them():
    battle = drill("1.......!a")
    with loaded(d100=[60, 62], d12=9):
        events = play(replace(battle, terrain=Terrain(chips={8: 9})), Attack(1, 2)).events
    assert "cover" in [each.outcome for each in only(events, saw.Attacked)]
    assert burns(events) == [(2, FIRE.burst[1])]


@pytest.mark.parametrize(("roll", "burning"), [(FIRE.spread, [2, 3]), (FIRE.spread + 1, [2])])
def test_fire_spreads_by_the_dice_to_what_burns_straight_beside_it(roll, burning):
    with loaded(d100=roll):
        assert alight(play(with_fires(arena("1.,&,.a .,.,..."), 2), EndTurn()).battle) == burning


def test_fire_burns_whoever_ends_their_own_turn_in_it():
    battle = with_fires(arena("1..a"), 0, 3)
    assert burns(play(battle, EndTurn()).events) == [(1, FIRE.burn)]
    assert burns(play(battle, Move(1, 1), EndTurn(), EndTurn()).events) == [(2, FIRE.burn)]


def test_fire_burns_out_and_leaves_scorched_clear_ground():
    battle = play(with_fires(arena("1.&.a"), 2, turns=2), EndTurn()).battle
    assert alight(battle) == [2] and not battle.terrain.broken
    battle = play(battle, EndTurn()).battle
    assert not alight(battle) and battle.terrain.broken == battle.terrain.scorched == {2}


def test_fuel_that_catches_gives_a_turn_of_warning():
    with loaded(d100=1):
        first = play(with_fires(arena("1...,!a"), 4), EndTurn())
    assert alight(first.battle) == [4, 5] and not only(first.events, saw.Exploded)
    second = play(first.battle, EndTurn()).events
    assert burns(second) == [(2, FIRE.burst[1])] and isinstance(second[-1], saw.TurnStarted)


def test_ground_is_still_scored_in_a_turn_that_fuel_bursts():
    battle = with_fires(arena("1H.......!....a", objective="hold"), 9)
    battle = play(battle, Move(1, 1), EndTurn()).battle
    assert only(play(with_fires(battle, 8), EndTurn()).events, saw.Scored)


def test_paths_go_around_fire_and_never_end_in_it():
    battle = with_fires(arena("1...#a ....#."), 1)
    assert refusal(battle, Move(1, 1)) is Refusal.ON_FIRE
    assert 1 not in [step.to for step in only(play(battle, Move(1, 2)).events, saw.Stepped)]


def test_one_who_is_ringed_by_fire_can_cross_it():
    battle = with_fires(arena("1....#a"), 0, 1, 2)
    assert unit(play(battle, Move(1, 3)).battle, 1).tile == 3


def test_charge_opens_a_building_wall_and_hurts_only_its_far_side():
    battle = arena("..#.. .2#.. .1#a. ..#.. ..#..", [SAPPER])
    after, events, _ = play(battle, Throw(1, "charge", 12))
    assert after.terrain.broken == {7, 12, 17}
    assert [each.unit for each in only(events, saw.Shocked)] == [3]
    assert unit(after, 1).stance.actions == 1
    assert refusal(battle, Throw(1, "charge", 7)) is Refusal.NO_WALL


def test_a_fire_is_public_but_not_who_is_in_it_or_who_lit_it():
    applied = play(arena("1..!2.#...a"), Shoot(1, 3))
    told = [event for beat in applied.beats for event in beat.witnessed(1)]
    assert [type(event) for event in told] == [saw.Exploded, saw.Ignited]
    view = applied.battle.view(1)
    assert view.burning == mask_of([2, 3, 4]) and not view.enemies and not view.contacts


@pytest.mark.parametrize("seed", range(12))
def test_preview_of_a_chain_is_what_happens_and_legal_commands_are_never_refused(seed):
    random = Random(seed)
    battle = arena(random_plan(random, 9, 7, "......,,,&!!=#", "12ab"), [SAPPER], [SAPPER], seed=seed)
    for _ in range(14):
        if battle.score.result:
            break
        view, commands = battle.acting_view, list(legal(battle.acting_view))[:-1]
        shots = [each for each in commands if isinstance(each, Shoot) and view.grid.explosive >> each.at & 1]
        command = random.choice(shots or [*random.choices(commands, k=2), EndTurn()])
        after, events, _ = apply(battle, command)
        if shots and only(events, saw.Exploded):
            foreseen = chain(FIRE, battle.field, battle.terrain, 1 << command.at)
            assert after.terrain.broken - battle.terrain.broken == set(tiles_of(foreseen.broken))
            assert mask_of(alight(after)) == foreseen.lit | view.burning
            for each in filter(lambda each: each.active, after.units):
                assert health(battle, each.id) - health(after, each.id) == foreseen.damage(each.tile)
        for spread in (each for each in only(events, saw.Ignited) if each.spread):
            assert not mask_of(spread.tiles) & ~threatened(view.grid, view.burning)
        battle = after
