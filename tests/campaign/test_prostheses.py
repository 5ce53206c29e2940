import pytest

from game.campaign import healing, surgeon
from game.campaign.codec import decode, encode
from game.campaign.prostheses import fitted, model_on, models_for
from game.protocol import commands as do
from game.protocol.actions import check
from game.protocol.refusals import Refusal
from game.rules.condition import condition, movement
from game.rules.frozen import replace
from tests.arena import arena, play, soldier
from tests.campaign.companies import KEPT, changed, first, fought, fresh, hurt, injured, sent
from tests.campaign.test_healing import part, rest
from tests.campaign.veterans import maimed, rich, with_limb, with_works
from tests.drill import loaded

MISS, MAJOR = 1, 88


def aim(company):
    return sum(each.value for each in condition(company.rules, first(company).unit).aim)


def dented(company, **harm):
    return changed(company, lambda unit: hurt(unit, "left_arm", **harm))


def test_each_body_has_its_own_choice():
    company = fresh()
    dog = next(each.unit for each in company.soldiers if each.unit.profile.body == "dog")
    assert models_for(company, first(company).unit, "left_arm") == ["hook", "gun_arm", "arm"]
    assert models_for(company, first(company).unit, "left_leg") == ["peg", "blade", "leg"]
    assert models_for(company, dog, "hind_left_leg") == ["blade", "leg", "wheel"]
    armless = maimed(company, "left_arm")
    assert surgeon.fit_prosthesis(armless, first(armless), part(armless, "left_arm"), "peg") is None
    assert surgeon.fit_prosthesis(company, first(company), part(company, "left_arm"), "hook") is None


def test_a_limb_is_awkward_until_it_is_learned_by_days_or_by_battles():
    company, model = with_limb(rich(), "left_arm", "gun_arm"), fresh().data.prostheses["gun_arm"]
    assert aim(rest(company, model.practice - 1)) == model.effect.aim + model.awkward.aim < 0
    assert aim(rest(company, model.practice)) == model.effect.aim > 0
    assert first(fought(sent(company))).practice == {
        "left_arm": model.practice - company.data.growth.battle_practice
    }
    assert not first(rest(with_works(company, surgery=2), model.practice // 2)).practice


def test_a_blade_outruns_a_leg_and_a_peg_does_not():
    speeds = [
        movement(fresh().rules, first(rest(company, 9)).unit)
        for company in (with_limb(rich(), "left_leg", "peg"), fresh(), with_limb(rich(), "left_leg", "blade"))
    ]
    assert speeds == sorted(set(speeds))


@pytest.mark.parametrize("harm", [{"hp": 3}, {"hp": -4, "state": "broken", "traumas": 2}, {"traumas": 1}])
def test_a_prosthesis_is_repaired_and_neither_rest_nor_an_operation_helps(harm):
    whole = rest(with_limb(rich(), "left_arm", "arm"), 9)
    company = dented(whole, **harm)
    limb = part(company, "left_arm")
    assert part(rest(company, 9), "left_arm") == limb and not healing.days_wounded(company, first(company))
    assert surgeon.operate(company, first(company), limb) is None
    repair = surgeon.repair_prosthesis(company, first(company), limb)
    assert repair.price > 0 and first(repair.complete()) == first(whole)
    assert surgeon.repair_prosthesis(whole, first(whole), part(whole, "left_arm")) is None


def test_a_prosthesis_comes_home_with_no_injury():
    home = fought(sent(with_limb(rich(), "left_arm", "arm")), change=lambda u: injured(u, "left_arm", days=4))
    assert first(home).unit.body.injuries == ()


def test_what_a_limb_brought_goes_when_it_is_changed_or_shot_off():
    company = decode(encode(with_limb(rich(), "left_arm", "hook")))
    assert "hook" in first(company).unit.abilities.known
    swapped = surgeon.fit_prosthesis(company, first(company), part(company, "left_arm"), "arm").complete()
    lost = fought(sent(company), change=lambda unit: hurt(unit, "left_arm", state="severed"))
    assert "hook" not in first(swapped).unit.abilities.known
    assert first(lost).unit.abilities == first(fresh()).unit.abilities and not first(lost).practice


def test_a_released_company_keeps_its_one_kind_of_steel_arm():
    company = dented(decode(KEPT.read_bytes()), prosthesis=True, state="sound", hp=1)
    unit = first(company).unit
    assert model_on(company, unit, part(company, "left_arm")).name == "Steel arm"
    assert models_for(company, unit, "left_arm") == ["arm"] and not (
        company.data.works or company.data.dealers
    )


@pytest.mark.parametrize(("limb", "bleeds"), [("left_arm", False), ("right_arm", True)])
def test_only_flesh_bleeds_in_battle(limb, bleeds):
    battle = arena("1.a", orange=[fitted(fresh(), soldier(), "left_arm", "arm")])
    with loaded(d100=[MAJOR, MAJOR, MISS], d6=1, d20=20):
        target = play(battle, do.Attack(1, 2, limb)).battle.units[1]
    assert target.body.part(limb).hp < target.body.part(limb).max_hp
    assert bool(target.bleeding.rates) == bleeds


def test_in_battle_a_prosthesis_takes_a_jury_rig_and_no_medkit():
    unit = hurt(fitted(fresh(), soldier(), "left_arm", "arm"), "left_arm", hp=-2, state="disabled")
    battle = arena("12#a", ["medic", hurt(unit, "torso", hp=2)])
    assert check(battle.acting_view, do.Treat(1, "medkit", 2, "left_arm")) == Refusal.NOT_FLESH
    body = play(battle, do.UseAbility(2, "jury_rig")).battle.units[1].body
    assert (body.part("left_arm").state, body.part("torso").hp) == ("sound", 2)


def test_a_hook_disarms_a_neighbor():
    battle = arena("1a", [fitted(fresh(), soldier(), "left_arm", "hook")])
    after = play(battle, do.UseAbility(1, "hook", 2)).battle
    assert [drop.weapon.kind for drop in after.terrain.drops] == ["rifle"]


def test_a_part_that_a_medkit_filled_needs_one_more_day_for_its_trauma():
    company = dented(fresh(), traumas=1)
    assert healing.days_to_fit(company, first(company)) == 1
    assert not healing.is_wounded(first(rest(company, 1)).unit)
    assert replace(part(company, "left_arm"), traumas=0) == part(rest(company, 1), "left_arm")
