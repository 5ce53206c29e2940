"""Whatever a side cannot perceive can change, and the bytes that it is sent stay the same."""

import msgspec
import pytest

from game.online.messages import Give, Ready, Undo
from game.protocol.commands import Attack, EndTurn, Hunker, Move, Retreat, Swap, Wait
from game.protocol.scenario import Scenario
from game.rules.dice import seal
from game.rules.ruleset import Recruit, Squad
from game.storage.container import Section
from tests.online.table import SECRET, WALLED, Table, room_on, squad

OURS = squad("rifleman", "medic")
BLUE_TILES = (0, 1)


def heard_by_blue(theirs=OURS, tiles=(4, 18), orders=(), plan=WALLED, **setup):
    table = Table(room_on(plan, **{"squads": (OURS, OURS), **setup})).begin(
        (OURS, theirs), (BLUE_TILES, tiles)
    )
    table.give(0, Move(1, len(plan.split()[0])), EndTurn())
    for wish in orders:
        assert table.ask(1, wish if isinstance(wish, Undo) else Give(wish)) is None
    table.give(1, EndTurn())
    table.give(0, Wait(2))
    return table.heard[0]


@pytest.mark.parametrize(
    "hidden",
    [
        {"theirs": squad("dog", "dog")},
        {
            "theirs": Squad(
                OURS.name, (Recruit("marksman", "Rue", left_handed=True), Recruit("medic", "Mbeki"))
            )
        },
        {"tiles": (18, 4)},
        {"orders": [Move(3, 5)]},
        {"orders": [Move(3, 12), Move(4, 48), Wait(4)]},
        {"orders": [Move(3, 9), Undo(), Move(3, 6), Undo(), Hunker(3), Swap(4)]},
        {"seed": 77},
    ],
    ids=str,
)
def test_what_is_behind_a_wall_changes_no_byte(hidden):
    assert heard_by_blue(**hidden) == heard_by_blue()


def test_a_typed_squad_name_is_told_and_nothing_with_it():
    heard = heard_by_blue(theirs=Squad("Night owls", squad("dog", "dog").members))
    assert any(b"Night owls" in line for line in heard)
    assert [line.replace(b"Night owls", OURS.name.encode()) for line in heard] == heard_by_blue()


def test_what_is_in_the_dark_changes_no_byte_and_by_day_it_would():
    open_field = "12..........a... ............b..."

    def heard(light, **hidden):
        return heard_by_blue(plan=open_field, tiles=(12, 28), light=light, **hidden)

    prowl = {"theirs": squad("dog", "marksman"), "orders": [Move(3, 14), Move(4, 29)]}
    assert heard("night", **prowl) == heard("night")
    assert heard("day", **prowl) != heard("day")


def test_the_rest_of_a_scenario_changes_no_byte():
    def heard(*triggers, secret_goal="Find the gold", orange="rifleman"):
        plain = {
            "name": "Ambush",
            "map": "arena",
            "blue": {"units": [{"role": "rifleman", "name": "Ada", "at": [0, 0]}]},
            "orange": {"units": [{"role": orange, "at": [5, 0]}]},
            "goals": [
                {"text": "Win", "id": "win", "when": {"units": "orange", "are": "down"}},
                {"text": secret_goal, "after": "win", "optional": True},
            ],
            "triggers": triggers,
        }
        table = Table(room_on(WALLED, scenario=msgspec.convert(plain, Scenario))).begin()
        for side in (0, 1, 0, 1):
            table.give(side, EndTurn())
        return table.heard[0], len(table.room.session.recording.battle.units)

    arrival = {
        "when": {"round": 2},
        "orange": [{"role": "dog", "count": 3, "at": [12, 2]}],
        "say": [{"text": "Go round the back", "name": "Radio", "to": "orange"}],
    }
    (quiet, few), (busy, many) = heard(), heard(arrival, secret_goal="Burn the barn", orange="marksman")
    assert busy == quiet and (few, many) == (2, 5)


def ambush(lurkers):
    """Behind the wall, *lurkers* start and as many arrive. Then one enemy and one friend arrive in view."""
    hidden = [{"role": "rifleman", "name": f"Lurker {n}", "at": [12, n]} for n in range(lurkers)]
    late = [{"role": "dog", "name": f"Stray {n}", "at": [10, n]} for n in range(lurkers)]
    plain = {
        "name": "Ambush",
        "map": "arena",
        "blue": {"units": [{"role": "rifleman", "name": "Ada", "at": [0, 0]}]},
        "orange": {"units": hidden},
        "triggers": [
            {"when": {"round": 1}, "orange": late},
            {
                "when": {"round": 2},
                "blue": [{"role": "medic", "name": "Bo", "at": [1, 0]}],
                "orange": [{"role": "medic", "name": "Cy", "at": [0, 3]}],
            },
        ],
    }
    table = Table(room_on(WALLED, scenario=msgspec.convert(plain, Scenario))).begin()
    table.give(0, EndTurn())
    table.give(1, EndTurn())
    return table


def test_no_count_and_no_gap_in_the_numbers_tells_of_hidden_units():
    few, many = ambush(1), ambush(3)
    assert [unit.name for unit in few.view(0).units] == ["Ada", "Bo", "Cy"]
    assert few.heard[0] == many.heard[0]


def test_orders_and_the_replay_fit_the_numbers_that_a_guest_was_given():
    table = ambush(3)
    _, bo, cy = table.view(0).units
    assert table.ask(0, Give(Attack(bo.id, cy.id + 1))) == "order"
    table.give(0, Attack(bo.id, cy.id))
    battle = table.room.session.recording.battle
    assert [unit.name for unit in battle.units if unit.stance.acted and unit.side == 0] == ["Bo"]
    table.fight()
    assert [table.known(side).outcome.doubt for side in (0, 1)] == [None, None]


def test_no_seed_and_no_secret_is_sent_before_the_end():
    table = Table(room_on(WALLED, seed=918273645)).begin().fight(6)
    hidden_seed = table.room.session.recording.battle.dice.seed
    parcel = msgspec.msgpack.decode(table.room.setting_parcel.data, type=dict[str, Section])
    sent = b"".join([*table.heard[0], *table.heard[1], parcel["setting"].unpacked()]).decode()
    assert table.room.phase == "battle" and seal(SECRET) in sent
    assert not any(word in sent for word in (SECRET, "918273645", str(hidden_seed), '"seed"', '"replay"'))
    table.give(table.room.session.side_to_act, Retreat())
    assert table.known(1).outcome.session.recording.battle.dice.secret == SECRET


def test_a_squad_is_not_told_to_the_other_side_in_the_lobby():
    tables = [Table(), Table()]
    tables[0].ask(1, Ready())
    tables[1].ask(1, Ready(squad("dog", "marksman")))
    assert tables[0].heard[0] == tables[1].heard[0] and tables[0].heard[1] != tables[1].heard[1]
