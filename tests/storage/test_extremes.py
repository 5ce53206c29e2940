"""Whatever can be played can be stored, out to the limits that a mod is held to."""

from random import Random

import msgspec
import pytest
from msgspec.inspect import DictType, IntType, StructType, UnionType, VarTupleType, type_info

from game.campaign import mission
from game.campaign.codec import decode, encode
from game.campaign.data import load_campaign
from game.campaign.days import found
from game.campaign.mission import set_out
from game.content.playable import playing_fault
from game.content.ruleset import load_rules
from game.protocol.commands import Move
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.storage.plain import to_plain
from game.storage.replays import verify_replay, write_replay
from tests.arena import arena, rules, trick_rules
from tests.battle.fuzzer import fight, random_battle
from tests.storage.battles import session_of, story


def numbers(value, shape):
    """Yield each table of the rules, a key in it that holds a number, and that number's limits."""
    if isinstance(shape, StructType):
        for field in shape.fields:
            if isinstance(field.type, IntType):
                yield value, field.name, (field.type.ge, field.type.le)
            else:
                yield from numbers(value[field.name], field.type)
    elif isinstance(shape, DictType):
        for each in value.values():
            yield from numbers(each, shape.value_type)
    elif isinstance(shape, VarTupleType):
        for each in value:
            yield from numbers(each, shape.item_type)
    elif isinstance(shape, UnionType):
        for kind in shape.types:
            if isinstance(kind, StructType) and value and value.get(kind.tag_field) == kind.tag:
                yield from numbers(value, kind)


def extreme_rules(seed):
    """Push one number in five to a limit, unless that makes the rules unplayable."""
    random, tables = Random(seed), to_plain(trick_rules())

    def push(changes):
        """Few changes are refused, so they are tried together, and halved only to find those."""
        for table, key, _, limit in changes:
            table[key] = limit
        if playing_fault(msgspec.convert(tables, Ruleset)):
            for table, key, was, _ in changes:
                table[key] = was
            if half := len(changes) // 2:
                push(changes[:half])
                push(changes[half:])

    chosen = (each for each in numbers(tables, type_info(Ruleset)) if random.random() < 0.2)
    push([(table, key, table[key], random.choice(limits)) for table, key, limits in chosen])
    return msgspec.convert(tables, Ruleset)


def assert_stored(session, folder):
    write_replay(folder / "a.replay", session)
    assert story(verify_replay(folder / "a.replay").session) == story(session)


@pytest.mark.parametrize("seed", range(10))
def test_extreme_rules_are_stored_in_battle_and_in_camp(tmp_path, seed):
    ruleset = extreme_rules(seed)
    battle = random_battle(seed, ruleset)
    assert_stored(session_of(battle, *(command for _, command, _ in fight(battle, seed, 150))), tmp_path)
    stored = encode(found(ruleset, load_campaign(), "Extremes", seed))
    assert encode(decode(stored)) == stored


def test_a_very_fast_courier_who_is_halted_is_stored(tmp_path):
    (tmp_path / "fast").mkdir()
    (tmp_path / "fast" / "rules.toml").write_text("[tuning]\ncourier = { movement = 99 }\n")
    battle = arena("1#a .#. ... ..X", ruleset=load_rules([tmp_path / "fast"]), objective="extraction")
    session = session_of(battle, Move(1, 5))
    assert session.recording.battle.units[0].stance.leftover > 100
    assert_stored(session, tmp_path)


def test_the_frailest_enemies_of_a_campaign_are_stored(tmp_path):
    roles = {name: replace(role, constitution=1, stamina=0) for name, role in rules().roles.items()}
    company = found(replace(rules(), roles=roles), load_campaign(), "Frail", 1)
    company = set_out(company, company.offers[0], [company.soldiers[0].id])
    assert_stored(mission.session_of(company), tmp_path)
