import pytest

from game.campaign import armory
from game.campaign.codec import decode, encode
from game.campaign.contracts import garrison
from game.campaign.job_scenario import opposition
from game.campaign.prizes import promised_prize
from game.rules.frozen import replace
from game.rules.unit import Gear
from tests.campaign.companies import changed, first, fought, sent
from tests.campaign.odd_mods import ODD_MODS, modded, playing_for
from tools.campaigns import fight
from tools.manager import Habits, manage


@pytest.mark.parametrize("mod", ODD_MODS)
def test_a_company_wins_the_prize_that_it_was_promised_and_fights_on(mod):
    company = playing_for(modded(mod), "weapon")
    after = decode(encode(fought(sent(company))))
    if promised_prize(company, company.offers[0]) == "weapon":
        [weapon] = after.stores.weapons
        assert any(armory.fits(after, soldier.unit, 0, weapon) for soldier in after.soldiers)
    else:
        assert garrison(after) == garrison(company) - 1
    assert len(decode(encode(fight(manage(after, Habits())))).reports) == 2


def test_unarmed_founders_still_win_a_weapon():
    assert fought(sent(playing_for(modded("no weapons"), "weapon"))).reports[-1].prize.kind == "weapon_won"


def test_with_no_bunk_and_no_weapon_to_give_a_volunteer_becomes_sabotage():
    company = playing_for(modded("all natural"), "volunteer")
    full = replace(company.data.tuning, bunks=len(company.soldiers))
    after = fought(sent(replace(company, data=replace(company.data, tuning=full))))
    assert (after.reports[-1].prize.kind, after.sabotage) == ("sabotaged", 1)


def test_an_enemys_natural_weapon_is_never_poor():
    company = modded("all natural")
    assert {unit.gear.held.quality for unit in opposition(company, company.offers[0])} == {0}


def test_a_refit_that_costs_nothing_is_still_offered():
    company = changed(modded("free"), lambda unit: replace(unit, gear=Gear(unit.gear.weapons)))
    refit = armory.refit(company, first(company))
    assert (refit.price, first(refit.complete())) == (0, first(modded("free")))


def test_the_dealer_sells_nothing_that_needs_more_hands_than_the_body_has():
    company = modded("dogs with pistols")
    assert [weapon.kind for weapon in armory.catalog(company, first(company).unit, 0)] == ["pistol"]


def test_the_manager_replaces_a_lost_weapon_once_beside_a_natural_one():
    company = replace(modded("natural sidearms"), money=9000)
    company = changed(company, lambda unit: replace(unit, gear=Gear(unit.gear.weapons[1:], unit.gear.items)))
    after = manage(company, Habits())
    assert [weapon.kind for weapon in first(after).unit.gear.weapons] == ["pistol", "rifle"]
    assert after.stores.all == ()
