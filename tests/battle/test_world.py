"""The components are the only truth: an assembled unit is a cache of them, and a snapshot a copy."""

import esper
import pytest

from game.battle.apply import apply
from game.battle.intents import Arrived, Bleeds
from game.battle.world import World
from game.protocol.commands import Move
from game.rules.frozen import replace
from game.rules.terrain import Cloud
from game.rules.unit import (
    COMPONENTS,
    Abilities,
    Armor,
    Bleeding,
    Gear,
    Heading,
    Lasting,
    Piece,
    Position,
    Stance,
    Statuses,
    Unit,
)
from tests.arena import with_unit
from tests.battle.fuzzer import fight, random_battle
from tests.drill import drill, soldier, unit

FIELDS = dict(zip(Unit.__struct_fields__[1:], COMPONENTS, strict=True))


@pytest.fixture
def battle():
    """Switch to a spare esper world, which leaves the engine's own as it was."""
    battle, engines = drill("12...a"), esper.current_world
    esper.switch_world(__name__)
    yield battle
    esper.switch_world(engines)
    esper.delete_world(__name__)


def different_components():
    other = soldier("medic", {"left_arm": "broken"}, {"vitality": 1})
    return {
        "profile": other.profile,
        "position": Position(3),
        "vitals": other.vitals,
        "body": other.body,
        "armor": Armor({"left_arm": Piece("arm_guard", wear=1)}),
        "bleeding": Bleeding({"head": 2}),
        "gear": Gear(),
        "stance": Stance(1, moved=True),
        "statuses": Statuses((Lasting("rattled"),)),
        "abilities": Abilities(("lunge",)),
        "heading": Heading((0, 1)),
    }


def test_untouched_world_gives_back_its_battle(battle):
    assert World(battle).snapshot() == battle


@pytest.mark.parametrize("field", FIELDS)
def test_what_is_put_is_what_every_reader_gets_and_nothing_else_changes(battle, field):
    component = different_components()[field]
    expected = with_unit(battle, 2, **{field: component})
    assert expected != battle
    for read in (
        lambda world: world.get(2, FIELDS[field]) == component,
        lambda world: world.unit(2) == unit(expected, 2),
        lambda world: tuple(world.squad(0)) == expected.squad(0),
        lambda world: world.snapshot() == expected,
    ):
        world = World(battle)
        world.unit(2)
        world.put(2, component)
        assert read(world)


def test_unit_is_assembled_from_its_components_and_not_from_its_last_value(battle):
    world = World(battle)
    esper.add_component(1, Position(4))
    world.put(1, Gear())
    assert unit(world.snapshot(), 1) == replace(unit(battle, 1), position=Position(4), gear=Gear())


def test_intents_are_no_part_of_a_unit_in_whatever_order_components_are_put(battle):
    world, components = World(battle), different_components()
    world.attach(1, Arrived())
    world.put(1, *reversed(components.values()))
    assert world.snapshot() == with_unit(battle, 1, **components)


def test_snapshot_does_not_change_with_the_world(battle):
    world = World(battle)
    before = world.snapshot()
    world.put(1, Position(3))
    world.reveal(1)
    assert world.snapshot() != before == battle


def test_smoke_in_the_snapshot_is_the_clouds_that_exist(battle):
    old, new = Cloud(frozenset({3}), 1), Cloud(frozenset({4}), 2)
    world = World(replace(battle, terrain=replace(battle.terrain, smoke=(old,))))
    esper.create_entity(new)
    world.gather_smoke()
    assert world.snapshot().terrain.smoke == (old, new)


def test_intents_are_counted_once_an_entity_and_taken_in_order_of_id(battle):
    world = World(battle)
    for entity in (3, 1, 3, 2):
        world.attach(entity, Bleeds())
    world.detach(2, Bleeds)
    assert [entity for entity, _ in world.take(Bleeds)] == [1, 3]
    assert not world.intents
    assert not world.having(Bleeds)


@pytest.mark.parametrize("seed", range(2))
def test_after_every_command_the_battle_equals_the_engines_components(seed):
    """A processor that wrote past ``put`` would leave a stale unit in the snapshot."""
    for _, command, applied in fight(random_battle(seed), seed, most_commands=80):
        for each in applied.battle.units:
            held = esper.components_for_entity(each.id)
            assert {type(c): c for c in held} == {FIELDS[f]: getattr(each, f) for f in FIELDS}, command


def test_loaded_world_is_not_mistaken_for_an_earlier_or_an_edited_battle():
    start = drill("1.....#a")
    moved = apply(start, Move(1, 2)).battle
    assert apply(start, Move(1, 2)).battle == moved
    disarmed = with_unit(apply(start, Move(1, 2)).battle, 1, gear=Gear())
    assert unit(apply(disarmed, Move(1, 3)).battle, 1).gear == Gear()
