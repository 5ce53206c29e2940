"""The event, hiring and the ending, through real input."""

from game.campaign.camp_events import pending
from game.campaign.data import load_campaign
from game.campaign.hiring import fee_of
from game.rules.frozen import replace
from game.ui.campaign.camp_phrases import dollars
from game.ui.campaign.handicaps import handicaps
from game.ui.campaign.screens.camp_event import CampEventScreen
from game.ui.campaign.screens.ending import tally
from game.ui.campaign.screens.headquarters import HeadquartersScreen
from tests.campaign.companies import changed, first, fought, fresh, hurt, mauled, sent, with_vitals
from tests.campaign.people import buried, facing, made_for, peopled
from tests.ui.campaign.test_camp import enter, saved

EVENTS = load_campaign().events_by_id


def test_an_event_shows_its_effects_takes_an_answer_and_is_saved(driver):
    company = facing(made_for(EVENTS["the_lender"]), "the_lender")
    enter(driver, company)
    assert isinstance(driver.app.top, CampEventScreen)
    assert driver.sees("+$200")
    assert driver.sees("Heartened (+1 aim, for 1 battle)")
    driver.click("Take the loan")
    assert driver.sees("no hurry at all")
    assert (saved().money, pending(saved())) == (company.money + 200, None)
    driver.click("Continue")
    assert isinstance(driver.app.top, HeadquartersScreen)


def test_a_closed_option_says_who_is_needed_and_a_pad_takes_another(driver):
    company = facing(made_for(EVENTS["bad_pork"]), "bad_pork")
    cooks = (replace(each, background="") for each in company.soldiers)
    camp = enter(driver, replace(company, soldiers=tuple(cooks)))
    assert driver.sees("Needs: Cook.")
    driver.click("Let a professional")
    assert pending(camp.company)
    enter(driver, camp.company)
    driver.pad("confirm")
    assert pending(driver.app.top.camp.company)
    driver.pad("up", "left", "left", "confirm")
    assert saved().events[-1].choice == 0
    driver.pad("confirm")
    assert isinstance(driver.app.top, HeadquartersScreen)


def test_the_wordiest_events_fit(driver):
    for key in ("no_hurry", "the_banns", "the_empty_bunk"):
        enter(driver, facing(made_for(EVENTS[key]), key))
        assert not driver.layout_faults()


def test_the_hiring_card_explains_the_fee(driver):
    company = peopled()
    enter(driver, company)
    driver.click("Hiring")
    for candidate in company.candidates:
        assert driver.sees(company.data.quirks[candidate.quirks[0]].name)
        assert all(driver.sees(dollars(part)) for part in fee_of(company, candidate))
    assert not driver.layout_faults()


def test_the_ending_turns_through_everyones_epilogue(driver):
    company = replace(buried(peopled(), first(peopled())), fate="victory")
    enter(driver, company)
    seen = ""
    for _ in range(2):
        driver.click("Continue")
        seen += " ".join(driver.texts())
        assert not driver.layout_faults()
    assert all(soldier.name in seen for soldier in company.everyone)
    assert "Died on day 1" in seen
    assert not driver.sees("Continue")


def test_the_tally_counts_the_scars_and_limbs_of_the_dead():
    company = changed(
        fresh(), lambda unit: hurt(hurt(unit, "head", scarred=True), "left_leg", prosthesis=True)
    )
    counts = tally(fought(sent(company), change=lambda unit: with_vitals(mauled(unit), status="dead")))
    assert (counts["Scars"], counts["Limbs lost"], counts["Dead"]) == (1, 2, 1)


def test_enter_goes_on_from_the_ending(driver):
    enter(driver, replace(peopled(), fate="victory"))
    driver.press("confirm")
    assert driver.sees(first(peopled()).name) and not driver.sees("Enemies felled")


def test_a_lost_limb_is_told_before_a_broken_one():
    company = changed(
        fresh(), lambda unit: hurt(hurt(unit, "left_leg", state="broken"), "right_leg", state="severed")
    )
    assert handicaps(company, first(company))[0].cause == "Right leg severed"
