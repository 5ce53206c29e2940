"""Recruits, bonds and grief."""

import pytest

from game.campaign.aftermath import settle
from game.campaign.armory import item_price
from game.campaign.bonds import bond_between, joined
from game.campaign.character import features
from game.campaign.hiring import discharge, enlist, fee_of, hire, wage
from game.campaign.history import Bond, HistoryEntry
from game.campaign.mission import battle_of, set_out
from game.campaign.traits import with_traits
from game.protocol.events import Fell, Healed, Hit, Stabilized, Stepped, Treated
from game.protocol.terms import Result
from game.rules.condition import condition
from game.rules.effects import Effect
from game.rules.frozen import replace
from game.rules.ruleset import Recruit
from game.rules.squads import muster
from tests.campaign.companies import first, fought, fresh, sent, with_vitals
from tests.campaign.people import peopled


def hit(attacker, target):
    return Hit(attacker, target, "torso", "light", (3,), 3, False, False, False, None, None, None)


def after(company, events):
    company = sent(company)
    battle = battle_of(company).battle
    won = replace(battle, score=replace(battle.score, result=Result(0, "surrendered")))
    return settle(company, won, events(battle.squad(1)[0].id))


def aim(company, unit):
    return sum(modifier.value for modifier in condition(company.rules, unit).aim)


@pytest.mark.parametrize("seed", range(1, 6))
def test_everyone_has_a_background_and_a_quirk_of_their_own_that_suit_their_body(seed):
    company = peopled(seed)
    everyone = (*company.soldiers, *company.candidates)
    assert len({each.background for each in everyone}) == len({each.quirks for each in everyone}) == 12
    for soldier in everyone:
        own = features(company, soldier)
        assert [soldier.unit.profile.body in each.bodies for each in own] == [True, True]
        assert [trait.name for trait in soldier.unit.profile.traits] == [
            each.name for each in own if not each.wage or each.effect != Effect()
        ]


def test_own_numbers_are_on_the_unit():
    company = peopled()
    assert len({tuple(each.talents.items()) for each in company.soldiers}) > 4
    for soldier in company.soldiers:
        role, own = company.rules.roles[soldier.unit.profile.role], soldier.talents
        assert soldier.unit.profile.aim == role.aim + own.get("aim", 0)
        assert soldier.unit.vitals.max_wounds == role.constitution + own.get("constitution", 0)


def test_the_fee_and_the_wage_follow_what_the_recruit_is():
    company = peopled()
    plain = replace(company.candidates[0], talents={}, background="", quirks=())
    gifted = replace(plain, talents={"aim": 1, "stamina": -2}, background="smith", quirks=("thrifty",))
    assert fee_of(company, gifted)[-2:] == (30 - 8, 20 + 20)
    assert hire(company, gifted).price == hire(company, plain).price + 62
    assert wage(company, gifted) == wage(company, plain) - 2


def test_no_dog_is_left_handed():
    company = fresh()
    assert not muster(company.rules, Recruit("dog", left_handed=True)).profile.left_handed
    for _ in range(24):
        company = enlist(company, "dog", HistoryEntry(1, "signed_on"))
    assert not any(each.unit.profile.left_handed for each in company.soldiers[-24:])


def test_a_discharge_refunds_the_items_and_remembers_the_soldier():
    company, soldier = fresh(), first(fresh())
    worth = sum(item_price(company, item) * count for item, count in soldier.unit.gear.items.items())
    later = discharge(company, soldier).complete()
    assert later.money - company.money == worth > 0
    assert later.soldier(soldier.id).history[-1].kind == "discharged"


@pytest.mark.parametrize(
    ("events", "kind", "deed"),
    [
        (
            lambda _: [Stepped(3, 0, 1), Stepped(1, 5, 6), Stepped(2, 4, 5, dragged=True)],
            "life_debt",
            "dragged",
        ),
        (lambda _: [Treated(2, 1, "bandage", "torso", 0)], "friends", "bandaged"),
        (lambda _: [Stabilized(2, 1)], "life_debt", "stabilized"),
        (lambda _: [Healed(2, 1, 5, 0, raised=True)], "life_debt", "raised"),
        (lambda _: [hit(1, 2)], "grudge", "shot"),
        (
            lambda foe: [hit(foe, 2), Fell(2, "downed", 0), hit(1, foe), Fell(foe, "dead", 0)],
            "blood_tie",
            "avenged",
        ),
        (lambda _: [hit(1, 2), Treated(2, 1, "bandage", "torso", 0)], "grudge", "shot"),
        (lambda _: [hit(1, 2), Stabilized(2, 1)], "life_debt", "stabilized"),
    ],
)
def test_a_deed_makes_a_bond(events, kind, deed):
    assert after(fresh(), events).bonds == (Bond(kind, (1, 2), 1, deed),)


def test_tending_oneself_and_felling_a_stranger_make_no_bond():
    company = after(
        fresh(), lambda foe: [Treated(1, 1, "bandage", "torso", 0), hit(1, foe), Fell(foe, "dead", 0)]
    )
    assert not company.bonds


def test_a_bond_acts_only_when_both_go_out_and_only_once():
    company = joined(joined(fresh(), Bond("life_debt", (1, 2), 1)), Bond("life_debt", (3, 1), 1))
    aims = [
        aim(company, battle_of(set_out(company, company.offers[0], squad)).battle.units[0])
        for squad in ([1, 4], [1, 2], [1, 2, 3])
    ]
    assert aims == [0, 1, 1]


def test_a_death_is_mourned_for_two_battles_by_those_who_were_close():
    company = joined(fresh(), Bond("friends", (1, 8), 1))
    company = fought(sent(company), change=lambda unit: with_vitals(unit, status="dead"))
    assert [each.id for each in company.soldiers if each.moods] == [8]
    assert "mourned" in [entry.kind for entry in company.journal]
    assert bond_between(company, 1, 8)
    aims = []
    for _ in range(3):
        aims.append(aim(company, with_traits(company, company.soldier(8)).unit))
        company = fought(sent(company))
    assert aims == [-1, -1, 0]
