"""The Enemies tab, and a rival's page of the debrief."""

from game.campaign import rivals
from game.campaign.codec import decode
from game.campaign.mission import session_of
from game.protocol.commands import Retreat
from game.rules.frozen import replace
from game.ui.campaign.camp import Camp
from game.ui.campaign.screens.debrief import DebriefScreen
from game.ui.campaign.screens.headquarters import HeadquartersScreen
from game.ui.campaign.screens.rival import RivalScreen
from tests.campaign.companies import KEPT, first, on_job, whole
from tests.campaign.feuds import feuding, met


def enemies(driver, company):
    camp = Camp(driver.app, company)
    driver.show(HeadquartersScreen(camp))
    driver.click("Enemies")
    return camp


def test_the_tab_says_who_did_what_and_what_it_will_mean(driver):
    enemies(driver, feuding())
    for name in ("Tennant", "Halloran", "Brack", "Sorrel"):
        driver.click(name)
        assert driver.layout_faults() == []
    assert driver.sees("Steel arm") and driver.sees(f"by {first(feuding()).name}")
    assert driver.sees("If left at large") and driver.sees("If killed")


def test_a_prisoner_is_judged_from_the_tab(driver):
    camp = enemies(driver, feuding())
    assert driver.layout_faults() == [] and driver.sees("will fight for you")
    driver.click("Sell her back")
    assert camp.company.money == feuding().money + 800 and not rivals.prisoners(camp.company)
    assert driver.sees("pays without haggling")


def test_a_verdict_that_would_end_the_campaign_is_refused(driver):
    camp = Camp(driver.app, replace(feuding(), trust=1))
    driver.show(RivalScreen(camp, feuding().meetings[-1], lambda: None))
    driver.click("Offer her a place")
    assert rivals.prisoners(camp.company) == ["overseer"]


def test_a_released_campaign_has_no_such_tab(driver):
    driver.show(HeadquartersScreen(Camp(driver.app, replace(decode(KEPT.read_bytes()), mission=None))))
    assert "Memorial" in driver.texts() and "Enemies" not in driver.texts()


def test_a_rivals_page_comes_before_the_companys_debrief(driver):
    session = session_of(on_job(whole(), "summary_judgment"))
    assert session.submit(0, Retreat()) is None
    driver.app.go.debrief(session)
    driver.wait(0.5)
    assert driver.sees("Halloran held the field") and driver.layout_faults() == []
    driver.click("Go on")
    assert isinstance(driver.app.top, DebriefScreen)


def test_a_rivals_page_shows_the_older_wounds_too(driver):
    company = met(feuding(), "huntsman")
    driver.show(RivalScreen(Camp(driver.app, company), company.meetings[-1], lambda: None))
    assert driver.sees(f"by {first(company).name}") and not driver.sees("No wounds")


def test_the_card_says_that_failing_would_lose_the_place(driver):
    company = on_job(whole(), "church_silver")
    company = replace(company, offers=(company.mission.contract,), mission=None)
    driver.show(HeadquartersScreen(Camp(driver.app, company)))
    assert driver.sees("If failed") and driver.sees("Loses Chapel Yard") and not driver.layout_faults()
