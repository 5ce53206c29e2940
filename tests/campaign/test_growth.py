import pytest

from game.campaign import armory, dealers, healing, surgeon, traits, works
from game.campaign.aftermath import settle
from game.campaign.checks import checked_campaign
from game.campaign.codec import decode, encode
from game.campaign.days import found
from game.campaign.hiring import hire, with_new_candidates
from game.campaign.mission import battle_of
from game.errors import InputError
from game.protocol.terms import Result
from game.rules.condition import condition, protection
from game.rules.frozen import replace
from game.rules.unit import Carried, Piece
from tests.arena import rules
from tests.campaign.companies import changed, first, fought, fresh, hurt, sent, with_vitals
from tests.campaign.veterans import maimed, rich, with_experience, with_works
from tools.manager.spending import promoted, shopped


def at_rank(number, company=None):
    return with_experience(company or fresh(), fresh().data.tuning.promotions[number - 1])


def routed_the_enemy(company):
    battle = battle_of(company).battle
    units = tuple(with_vitals(unit, status="dead") if unit.side else unit for unit in battle.units)
    score = replace(battle.score, result=Result(0, "eliminated"))
    return settle(company, replace(battle, units=units, score=score), ())


def test_promotions_add_their_drills_once_and_parts_keep_their_share():
    company, drills = promoted(at_rank(2)), fresh().data.growth.drills[:2]
    was, unit = first(fresh()).unit, first(company).unit
    assert unit.vitals.vitality == was.vitals.vitality + sum(drill.vitality for drill in drills)
    assert (
        unit.vitals.wounds
        == unit.vitals.max_wounds
        == was.vitals.wounds + sum(each.wounds for each in drills)
    )
    assert unit.body.part("torso").hp == unit.body.part("torso").max_hp == unit.vitals.base_vitality // 2
    assert sum(each.value for each in condition(rules(), unit).aim) == sum(drill.aim for drill in drills) > 0
    assert traits.with_traits(company, first(company)) == first(company)


def test_a_promotion_does_not_mend_a_ruined_part():
    company = changed(at_rank(4), lambda unit: hurt(unit, "torso", hp=0, state="disabled", traumas=1))
    torso = first(promoted(company)).unit.body.part("torso")
    assert (torso.hp, torso.state) == (0, "disabled")


@pytest.mark.parametrize("role", [key for key, role in rules().roles.items() if role.dealt])
def test_every_role_has_two_masteries(role):
    assert sum(role in perk.masters for perk in fresh().data.perks.values()) == 2


def test_a_mastery_needs_both_abilities_and_shuts_out_the_other():
    def offered(company):
        return [
            key for key in traits.perks_on_offer(company, first(company)) if company.data.perks[key].masters
        ]

    assert offered(at_rank(3, promoted(at_rank(1)))) == []
    company = at_rank(4, promoted(at_rank(2)))
    one, _ = offered(company)
    company = traits.promote(company, first(company), one)
    assert traits.has_a_choice(company, first(company)) and offered(company) == []


def test_nothing_is_left_to_choose_once_the_campaign_is_over():
    assert not traits.has_a_choice(replace(at_rank(1), fate="victory"), first(at_rank(1)))


def test_a_work_is_paid_for_level_by_level_and_stored():
    levels, company = fresh().data.works["cookhouse"].levels, with_works(rich(), cookhouse=3)
    assert rich().money - company.money == sum(level.price for level in levels)
    assert works.build(decode(encode(company)), "cookhouse") is None
    assert works.build(replace(fresh(), money=0), "cookhouse").refusal == "too_dear"


def test_the_cookhouse_feeds_those_who_join_later_and_the_kennel_only_dogs():
    company = with_works(rich(), cookhouse=2, kennel=1)
    fed, kenneled = company.data.works["cookhouse"].levels[1], company.data.works["kennel"].levels[0]
    for offers in (company, with_new_candidates(company)):
        hired = hire(offers, offers.candidates[0]).complete()
        for each in hired.soldiers:
            assert each.hardened == fed.vitality + kenneled.vitality * (each.unit.profile.body == "dog")


def test_the_works_speed_rest_and_lower_the_surgeons_bill():
    def outlook(company):
        tired = changed(company, lambda unit: with_vitals(unit, fatigue=2))
        bled = changed(company, lambda unit: with_vitals(unit, wounds=unit.vitals.max_wounds - 4))
        days = [healing.days_to_fit(each, first(each)) for each in (tired, bled)]
        for each, needed in zip((tired, bled), days, strict=True):
            assert healing.days_to_fit(each, healing.rested(each, first(each))) == needed - 1
        return days, surgeon.transfuse(bled, first(bled)).price

    (days, bill), (fewer, less) = outlook(rich()), outlook(with_works(rich(), cookhouse=1, surgery=3))
    assert (days, fewer) == ([2, 2], [1, 1]) and less < bill


def test_the_range_teaches_those_who_go_and_those_who_stay():
    plain, taught = (fought(sent(company)) for company in (rich(), with_works(rich(), range=2)))
    first_level, second_level, _ = fresh().data.works["range"].levels
    assert first(taught).experience - first(plain).experience == first_level.experience
    assert taught.soldiers[-1].experience - plain.soldiers[-1].experience == second_level.home_experience


def test_the_workshop_improves_gear_as_far_as_its_level():
    assert armory.improve(rich(), first(rich()), 0) is None
    company = with_works(rich(), workshop=2)
    for slot in (0, "head"):
        company = armory.improve(company, first(company), slot).complete()
        assert armory.improve(company, first(company), slot) is None
    helmet = first(company).unit.armor.pieces["head"]
    assert first(company).unit.gear.held.quality == 1
    assert protection(rules(), helmet) == protection(rules(), Piece("helmet")) + rules().tuning.armor_quality


def test_a_refit_keeps_the_tier():
    company = replace(fresh(), stores=fresh().stores.adding(Piece("helmet", wear=3, quality=2)))
    company = armory.issue(company, first(company), "head", company.stores.armor[0])
    for fix in (armory.refit(company, first(company)), armory.repair(company, first(company), "head")):
        assert first(fix.complete()).unit.armor.pieces["head"] == Piece("helmet", quality=2)


def test_a_ware_is_sold_once_and_the_next_season_brings_better():
    ware = dealers.for_sale(rich())[0]
    company = decode(encode(dealers.buy(rich(), ware).complete()))
    assert company.stores.all == (ware.thing,) and dealers.buy(company, ware).refusal == "sold"
    assert dealers.for_sale(company) == dealers.for_sale(rich())[1:]
    summer, winter = (
        dealers.for_sale(rich()),
        dealers.for_sale(replace(company, stage=len(company.data.stages))),
    )
    assert len(winter) == len(summer)
    assert sum(each.thing.quality for each in winter) > sum(each.thing.quality for each in summer)


def test_a_dealer_trades_only_while_the_place_is_free():
    ware, place = dealers.shelf(rich(), "smith")[0], fresh().data.dealers["smith"].place
    assert dealers.buy(rich(), ware).refusal == "cut_off" and ware not in dealers.for_sale(rich())
    assert ware in dealers.for_sale(replace(rich(), front=fresh().front | {place: "valley"}))


def test_no_trade_makes_money():
    company = replace(with_works(rich(), wagon=3, workshop=3), front={}, stage=len(fresh().data.stages))
    for ware in dealers.for_sale(company):
        assert armory.resale_price(company, ware.thing) < dealers.buy(company, ware).price
    gain = armory.resale_price(company, Carried("rifle", quality=1)) - armory.resale_price(
        company, Carried("rifle")
    )
    assert 0 < gain < armory.improve(company, first(company), 0).price


def test_a_win_strips_armor_from_the_fallen_and_the_wagon_carries_more():
    hauls = [
        routed_the_enemy(sent(company)).stores.armor for company in (rich(), with_works(rich(), wagon=1))
    ]
    assert list(map(len, hauls)) == [1, 2] and {piece.quality for piece in hauls[1]} == {0}
    assert fought(sent(fresh())).stores.armor == ()
    sure = replace(fresh().data, growth=replace(fresh().data.growth, fine_salvage=100))
    assert routed_the_enemy(sent(replace(fresh(), data=sure, stage=1))).stores.armor[0].quality == 2


def test_tourniquets_follow_the_difficulty():
    turns = [
        found(rules(), fresh().data, "", 1, level).rules.tuning.turns_to_die
        for level in ("easy", "normal", "hard")
    ]
    assert turns[0] > turns[1] > turns[2] == rules().tuning.turns_to_die


def test_the_manager_spends_on_limbs_works_dealers_and_the_workshop():
    company = shopped(maimed(rich(), "left_arm"))
    assert first(company).unit.body.part("left_arm").prosthesis and company.bought
    assert not any(works.next_level(company, key) for key in company.data.works)
    assert first(company).unit.gear.held.quality == 2


@pytest.mark.parametrize(
    "text",
    [
        'dealers.smith.sells = ["helmit"]',
        'dealers.smith.place = "helmit"',
        'prostheses.hook.fits = "helmit"',
        'prostheses.hook.abilities = ["helmit"]',
        'perks.bulwark.masters = ["helmit"]',
        'works.kennel.bodies = ["helmit"]',
    ],
)
def test_a_mods_unknown_name_is_refused(tmp_path, text):
    (tmp_path / "campaign").mkdir()
    (tmp_path / "campaign" / "more.toml").write_text(text)
    with pytest.raises(InputError, match=r"more\.toml.*helmit"):
        checked_campaign(rules(), [tmp_path])
