import pytest

from game.campaign import armory
from game.rules.frozen import replace
from game.rules.unit import Armor, Carried, Gear, Piece
from tests.campaign.companies import changed, first, fresh, mauled


def worn_out(unit):
    weapons = (replace(unit.gear.weapons[0], damage=2), *unit.gear.weapons[1:])
    return replace(
        unit, gear=Gear(weapons), armor=Armor({p: Piece(a.kind, 1) for p, a in unit.armor.pieces.items()})
    )


def test_buying_stows_the_old_weapon_and_issuing_brings_it_back():
    company, own = fresh(), first(fresh()).unit.gear.held
    bought = armory.buy(company, first(company), 0, Carried("shotgun")).complete()
    assert (first(bought).unit.gear.held.kind, bought.stores.all) == ("shotgun", (own,))
    assert bought.money == company.money - armory.price_of(company, Carried("shotgun"))
    back = armory.issue(bought, first(bought), 0, own)
    assert (first(back), back.stores.all) == (first(company), (Carried("shotgun"),))


def test_nothing_sells_for_more_than_it_costs_and_damage_lowers_the_price():
    company = fresh()
    for slot in armory.slots(company, first(company).unit):
        for thing in armory.catalog(company, first(company).unit, slot):
            assert 0 < armory.resale_price(company, thing) < armory.price_of(company, thing)
    assert armory.resale_price(company, Carried("rifle", damage=2)) < armory.resale_price(
        company, Carried("rifle")
    )


def test_a_refit_restores_gear_and_items_for_the_price_of_doing_each():
    company = changed(fresh(), worn_out)
    soldier = first(company)
    repairs = [armory.repair(company, soldier, slot) for slot in armory.slots(company, soldier.unit)]
    items = [armory.pack(company, soldier, item, count) for item, count in soldier.kit.items()]
    transaction = armory.refit(company, *company.soldiers)
    assert transaction.price == sum(each.price for each in (*repairs, *items) if each) > 0
    assert first(transaction.complete()) == first(fresh())
    assert armory.refit(fresh(), *fresh().soldiers) is None


def test_gear_must_fit_the_body():
    company = changed(fresh(), mauled)
    dog = next(soldier for soldier in company.soldiers if soldier.unit.profile.body == "dog")
    assert armory.slots(company, dog.unit) == ["torso"] and armory.items_for(company, dog.unit) == []
    for slot, thing in (
        ("left_arm", Piece("arm_guard")),
        ("head", Piece("light_vest")),
        (0, Carried("bite")),
    ):
        with pytest.raises(ValueError, match="does not fit"):
            armory.buy(company, first(company), slot, thing)


def test_items_keep_their_limits():
    company, most = fresh(), fresh().rules.items["bandage"].most
    assert not armory.pack(company, first(company), "bandage", most).refusal
    assert armory.pack(company, first(company), "bandage", most + 1).refusal
    assert armory.pack(company, first(company), "medkit", 1).refusal
