from functools import cache
from itertools import pairwise
from typing import get_args

import msgspec
import pytest

from game.battle.apply import apply
from game.battle.state import Battle
from game.protocol import commands as do
from game.protocol.events import Attacked, Event, FireEvent, Hit
from game.rules.bands import BAND_WIDTHS, OUTCOMES, read, strip, sum_by_kind
from game.rules.condition import sight_range
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.hits import max_vitality
from game.rules.terrain import Terrain
from tests.arena import only
from tests.battle.fuzzer import fight, random_battle

SEEDS = range(30)
HILLY = SEEDS[4::5]


@cache
def history(seed):
    return list(fight(random_battle(seed, hills=seed in HILLY), seed))


def test_random_battles_give_every_order_and_all_end():
    assert {type(command) for seed in SEEDS for _, command, _ in history(seed)} >= set(get_args(do.Order))
    assert all(history(seed)[-1][2].battle.score.result for seed in SEEDS)


@pytest.mark.parametrize("seed", SEEDS)
def test_units_stay_within_the_rules(seed):
    for _, _, (battle, _, _) in history(seed):
        living, grid = [unit for unit in battle.units if unit.alive], Grid.of(battle.field, battle.terrain)
        standing = [unit.tile for unit in living if unit.active]
        assert len(set(standing)) == len(standing)
        for unit in living:
            vitals = unit.vitals
            assert grid.floor >> unit.tile & 1
            assert 0 <= unit.stance.actions <= 2 - unit.staggered
            assert not unit.can_act or unit.side == battle.clock.side
            assert all(
                0 <= each.ammo <= battle.rules.weapons[each.kind].magazine for each in unit.gear.weapons
            )
            assert all(count > 0 for count in unit.gear.items.values())
            assert 0 <= vitals.vitality <= max_vitality(vitals.base_vitality, unit.body.traumas)
            assert unit.active == (vitals.wounds > 0)
            assert all(
                (part.hp > 0) == (part.state == "sound")
                for part in unit.body.parts
                if part.state != "severed"
            )


@pytest.mark.parametrize("seed", SEEDS)
def test_each_side_sees_exactly_the_enemies_in_sight_and_those_revealed(seed):
    for _, _, (battle, _, _) in history(seed):
        grid = Grid.of(battle.field, battle.terrain)
        for side, intel in enumerate(battle.intel):
            fields = [
                grid.sight(u.tile, sight_range(battle.rules, u)) for u in battle.squad(side) if u.active
            ]
            in_sight = {u.id for u in battle.squad(1 - side) if any(field >> u.tile & 1 for field in fields)}
            assert set(intel.seen) == in_sight | set(intel.revealed)
            assert not {contact.unit.id for contact in intel.contacts} & set(intel.seen)


@pytest.mark.parametrize("seed", SEEDS)
def test_each_attack_reads_its_strip_and_each_wounding_one_is_followed_by_its_hit(seed):
    events = [event for _, _, applied in history(seed) for event in applied.events]
    for attack, following in pairwise([None, *events]):
        wounding = isinstance(attack, Attacked) and attack.outcome in BAND_WIDTHS
        assert isinstance(following, Hit) == wounding
        if wounding:
            told = following.target, following.part, following.band, following.called
            assert told == (attack.target, attack.part, attack.outcome, attack.called is not None)
    for attack in only(events, Attacked):
        spans = strip(*sum_by_kind(attack.modifiers))
        keep = max if attack.advantage else min
        assert attack.outcome == keep((read(spans, roll) for roll in attack.rolls), key=OUTCOMES.index)
    assert msgspec.json.decode(msgspec.json.encode(events), type=list[Event]) == events


@pytest.mark.parametrize("seed", SEEDS[:9])
def test_battle_is_the_same_when_saved_loaded_and_recorded_between_commands(seed):
    battle = history(seed)[0][0]
    for _, command, expected in history(seed):
        loaded = msgspec.json.decode(msgspec.json.encode(battle), type=Battle)
        # Fresh rules for every command would only empty the caches.
        battle, events, beats = apply(replace(loaded, rules=battle.rules), command, record=True)
        assert (battle.digest, events) == (expected.battle.digest, expected.events)
        assert [event for beat in beats for event in beat.witnessed(None)] == events
        assert beats[-1].battle == battle
        for frame in (beat.frame(side) for beat in beats for side in (0, 1)):
            assert all(frame.view.unit(fire.attacker) for fire in only(frame.events, FireEvent))


def test_equal_battles_have_equal_digests_however_they_were_built():
    battle = random_battle(0)
    terrains = (
        Terrain(opened=frozenset([0, 8, 16]), chips={2: 1, 10: 1}),
        Terrain(opened=frozenset([16, 8, 0]), broken=frozenset([1]) - {1}, chips={10: 1, 2: 1}),
    )
    assert len({replace(battle, terrain=terrain).digest for terrain in terrains} - {battle.digest}) == 1
