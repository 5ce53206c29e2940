from pathlib import Path

import pytest

from game.campaign.codec import decode, encode
from game.campaign.contracts import posted
from game.campaign.data import Grade
from game.campaign.job_scenario import opposition
from game.campaign.mission import battle_of
from game.campaign.traits import abilities_on_offer, has_a_choice, perks_on_offer, promote, teach
from game.rules.frozen import replace
from tests.campaign.companies import first, fought, fresh, sent
from tools.manager import Habits, manage


def ranked(company, rank):
    return company.with_soldier(replace(first(company), experience=company.data.tuning.promotions[rank - 1]))


def extras(company, unit):
    return company.rules.roles[unit.profile.role].extras


def test_a_promotion_brings_a_perk_or_an_ability_and_not_both():
    assert abilities_on_offer(fresh(), first(fresh())) == []
    company = ranked(fresh(), 1)
    key, other = extras(company, first(company).unit)
    assert abilities_on_offer(company, first(company)) == [key, other]
    perked = promote(company, first(company), perks_on_offer(company, first(company))[0])
    for spent in (perked, teach(company, first(company), key)):
        assert not has_a_choice(spent, first(spent))
        with pytest.raises(ValueError, match="cannot learn"):
            teach(spent, first(spent), other)


def test_a_learned_ability_is_stored_reaches_the_battle_and_comes_home_unspent():
    company = ranked(fresh(), 2)
    key, other = extras(company, first(company).unit)
    company = decode(encode(teach(company, first(company), key)))
    assert abilities_on_offer(company, first(company)) == [other]
    abilities = battle_of(sent(company)).battle.units[0].abilities
    assert key in abilities.known
    spent = replace(abilities, cooldowns={key: 2}, used={key: 1})
    home = fought(sent(company), change=lambda unit: replace(unit, abilities=spent))
    assert first(home).unit.abilities == abilities


def test_enemies_have_as_many_extras_as_their_grade():
    company = posted(replace(fresh(), stage=len(fresh().data.stages)))
    counts = [
        sum(key in unit.abilities.known for key in extras(company, unit))
        for unit in opposition(company, replace(company.offers[0], grade="guards"))
        if not unit.profile.tags
    ]
    assert set(counts) == {company.data.grades["guards"].extras} != {0}


def test_the_leader_of_a_finale_with_no_battle_has_a_grade_of_his_own():
    kept = fresh().data.finale
    plain = replace(kept.job, battle=None, twists=(), reserves=(), roles=("rifleman",))
    finale = replace(kept, job=plain, commander="Boss", commander_grade=Grade("Old soldier", extras=2))
    company = replace(fresh(), data=replace(fresh().data, finale=finale), stage=len(fresh().data.stages))
    boss = opposition(company, posted(company).offers[0])[0]
    assert boss.name == "Boss" and set(extras(company, boss)) <= set(boss.abilities.known)


def test_the_manager_spends_promotions_on_abilities_too():
    company = manage(ranked(fresh(), 3), Habits())
    unit = first(company).unit
    assert set(extras(company, unit)) <= set(unit.abilities.known) and not has_a_choice(
        company, first(company)
    )


def test_a_company_from_before_abilities_is_offered_perks_and_meets_none():
    company = ranked(decode(Path(__file__).with_name("company-1.json").read_bytes()), 3)
    assert perks_on_offer(company, first(company)) and not abilities_on_offer(company, first(company))
    company = manage(company, Habits())
    assert not any(unit.abilities.known for unit in battle_of(company).battle.units)
