import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.campaign import healing, surgeon
from game.campaign.traits import perks_on_offer, promote
from game.rules.condition import condition
from game.rules.frozen import replace
from tests.campaign.companies import changed, first, fresh, hurt, injured, mauled, with_vitals


def rest(company, days):
    for _ in range(days):
        company = company.with_soldier(healing.rested(company, first(company)))
    return company


def part(company, name):
    return first(company).unit.body.part(name)


def broken_leg(hp=-5):
    return changed(
        fresh(),
        lambda unit: injured(
            hurt(unit, "left_leg", state="broken", hp=hp, traumas=2), "left_leg", "destroyed"
        ),
    )


def harmed_arm(days=3):
    return changed(fresh(), lambda unit: injured(unit, "left_arm", days=days))


def test_a_day_of_rest_gives_back_two_wounds_a_fifth_of_a_part_and_a_stage_of_fatigue():
    company = changed(
        fresh(), lambda unit: with_vitals(hurt(unit, "torso", hp=1, max_hp=15), wounds=5, fatigue=3)
    )
    unit = first(rest(company, 1)).unit
    assert (unit.vitals.wounds, unit.body.part("torso").hp, unit.vitals.fatigue) == (7, 4, 2)


@given(st.integers(-40, 0))
def test_a_broken_part_works_and_is_whole_on_the_days_promised(hp):
    company = broken_leg(hp)
    works = healing.days_to_work(company, first(company), part(company, "left_leg"))
    whole = healing.days_to_fit(company, first(company))
    assert part(rest(company, works - 1), "left_leg").state == "broken"
    assert part(rest(company, works), "left_leg").state == "sound"
    assert first(rest(company, works)).unit.body.injuries == ()
    assert part(rest(company, whole - 1), "left_leg").traumas == 2
    assert first(rest(company, whole)).unit == first(fresh()).unit


def test_a_severed_limb_never_grows_back():
    company = rest(changed(fresh(), mauled), 60)
    assert (part(company, "left_arm").state, part(company, "left_arm").traumas) == ("severed", 2)
    assert healing.days_to_fit(company, first(company)) == 0


def test_a_harmed_injury_lasts_its_days_and_leaves_a_scar_with_an_effect():
    assert first(rest(harmed_arm(), 2)).unit.body.injuries
    assert not part(rest(harmed_arm(), 2), "left_arm").scarred
    after = rest(harmed_arm(), 3)
    assert part(after, "left_arm").scarred and not first(after).unit.body.injuries
    assert condition(after.rules, first(after).unit).damage == after.data.scars["arm"].effect.damage < 0


def test_stitches_prevent_the_scar_but_do_not_shorten_the_injury():
    company = harmed_arm()
    company = surgeon.stitch(company, first(company), part(company, "left_arm")).complete()
    assert company.money == fresh().money - company.data.prices.stitches
    assert surgeon.stitch(company, first(company), part(company, "left_arm")) is None
    assert first(rest(company, 2)).unit.body.injuries
    assert first(rest(company, 3)) == first(fresh())


def test_an_operation_makes_a_part_work_but_leaves_its_traumas_and_a_tired_patient():
    company = broken_leg()
    company = surgeon.operate(company, first(company), part(company, "left_leg")).complete()
    leg = part(company, "left_leg")
    assert (leg.state, leg.hp, leg.traumas, first(company).unit.vitals.fatigue) == ("sound", 1, 2, 1)


def test_a_prosthesis_restores_the_hand_at_a_lasting_cost():
    company = changed(fresh(), mauled)
    assert surgeon.operate(company, first(company), part(company, "left_arm")) is None
    company = surgeon.fit_prosthesis(company, first(company), part(company, "left_arm"), "arm").complete()
    state = condition(company.rules, first(company).unit)
    assert part(company, "left_arm").prosthesis and "left_arm" in state.hands
    assert state.called == company.data.prostheses["arm"].effect.called < 0


def test_the_surgeon_gives_no_credit():
    company = replace(changed(fresh(), mauled), money=1)
    transaction = surgeon.transfuse(company, first(company))
    assert (transaction.refusal, transaction.shortfall) == ("too_dear", transaction.price - 1)
    with pytest.raises(ValueError, match="too_dear"):
        transaction.complete()


def test_a_quick_healer_mends_in_half_the_days():
    company = changed(fresh(), lambda unit: with_vitals(unit, wounds=unit.vitals.max_wounds - 8))
    quick = company.with_soldier(replace(first(company), perks=("quick_healer",)))
    assert [healing.days_to_fit(each, first(each)) for each in (company, quick)] == [4, 2]
    assert not healing.is_wounded(first(rest(quick, 2)).unit)


def test_each_promotion_brings_one_perk_that_reaches_the_battle():
    company = fresh()
    assert perks_on_offer(company, first(company)) == []
    company = company.with_soldier(replace(first(company), experience=company.data.tuning.promotions[0]))
    key = perks_on_offer(company, first(company))[0]
    company = promote(company, first(company), key)
    assert [trait.effect for trait in first(company).unit.profile.traits] == [company.data.perks[key].effect]
    with pytest.raises(ValueError, match="cannot learn"):
        promote(company, first(company), key)
