from functools import cache
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game.campaign.codec import decode
from game.campaign.contracts import offer
from game.campaign.data import Job
from game.campaign.story import SEASONS, Outcome
from game.campaign.valley import Client, Place
from game.rules.frozen import replace
from game.ui.campaign.camp import Camp
from game.ui.campaign.screens.debrief import DebriefScreen
from game.ui.campaign.screens.headquarters import HeadquartersScreen
from game.ui.campaign.valley.front import depths
from game.ui.campaign.valley.picture import valley_picture
from game.ui.campaign.valley.terrain import Site, spot, terrain
from game.ui.campaign.valley.view import sites_of
from game.ui.kit import Tip
from tests.campaign.companies import fought, fresh, sent, whole

PLACES = {
    "home": Place("Home Farm", (10, 80), kind="farm"),
    "ford": Place("The Ford", (50, 50), kind="a kind with no picture"),
    "keep": Place("The Keep", (100, 0), kind="fort", held=True),
}


def job(key, place, **outcomes):
    return Job(
        key,
        key.title(),
        "ada",
        f"About {key}.",
        roles=("rifleman",),
        map="chapel_yard",
        place=place,
        **outcomes,
    )


@cache
def modded():
    """A valley of three places, with a job that frees one and a job that loses one if it is ignored."""
    storm = job("storm", "keep", won=Outcome("The gate is down.", front=1, opens=("sequel",)))
    watch = job("watch", "ford", ignored=Outcome("They crossed at dawn.", front=-1))
    jobs = (storm, watch, job("sequel", "home", opened_only=True))
    data = replace(
        fresh().data, places=PLACES, clients={"ada": Client("Ada Ferris", "Ferrywoman")}, jobs=jobs
    )
    company = replace(fresh(), data=data, front={"home": "valley", "ford": "valley", "keep": "brigade"})
    offers = (offer(company, storm, "fair"), replace(offer(company, watch, "light", 1), deadline=1))
    return replace(company, offers=offers)


def show(driver, company, screen=HeadquartersScreen):
    return driver.show(screen(Camp(driver.app, company)))


def test_a_card_says_what_hangs_on_its_job(driver):
    show(driver, modded())
    assert all(map(driver.sees, ("About storm.", "Ada Ferris", "Frees The Keep", "Home Farm")))
    driver.click("Watch")
    assert driver.sees("About watch.") and driver.sees("Loses The Ford") and not driver.sees("Frees")
    assert driver.layout_faults() == []


def test_the_keyboard_chooses_a_job(driver):
    screen = show(driver, modded())
    driver.press("down")
    for _ in range(4):
        if "Watch" not in driver.focused_texts():
            driver.press("down" if "Journal" in driver.focused_texts() else "right")
    driver.press("confirm")
    assert driver.sees("About watch.") and driver.app.top is screen


def test_a_job_that_lapses_is_news(driver):
    screen = show(driver, modded())
    driver.click("Wait a day")
    assert driver.sees("They crossed at dawn.") and driver.sees("The Brigade has taken The Ford.")
    driver.click("Go on")
    assert driver.sees("Pick a squad") and screen.camp.company.day == 2


def test_the_news_gives_what_an_ignored_job_cost(driver):
    company, toll = modded(), job("toll", "ford", ignored=Outcome("They paid.", money=-50))
    company = replace(company, data=replace(company.data, jobs=(*company.data.jobs, toll)))
    lapsing = replace(offer(company, toll, "light", 1), deadline=1)
    show(driver, replace(company, offers=(company.offers[0], lapsing)))
    driver.click("Wait a day")
    assert driver.sees("They paid.") and driver.sees("-$50") and driver.layout_faults() == []


def test_going_back_closes_the_journal(driver):
    screen = show(driver, modded())
    driver.click("Journal")
    driver.press("back")
    assert driver.app.top is screen and driver.sees("Pick a squad")


def test_the_debrief_gives_the_aftermath_and_then_moves_the_front(driver):
    company = fought(sent(modded()))
    screen = show(driver, company, DebriefScreen)
    assert driver.sees("The gate is down.")
    driver.click("Go on")
    assert all(map(driver.sees, ("Sequel", "They crossed at dawn.", "lost its hold on The Keep")))
    before = pygame.image.tobytes(driver.app.display.surface, "RGB")
    driver.wait(2, frame=1)
    assert screen.next_frame() is None and pygame.image.tobytes(driver.app.display.surface, "RGB") != before
    driver.click("Back to camp")
    show(driver, company)
    assert driver.sees("Follows your win in Storm")


def test_a_rival_is_on_the_map_until_killed(driver):
    def names(company):
        show(driver, company)
        tips = (region.tip for region in driver.app.top.focus.regions if isinstance(region.tip, Tip))
        return {tip.title for tip in tips if isinstance(tip.title, str)}

    provost = whole().data.rivals["provost"].name
    assert provost in names(whole()) - names(whole().learning("killed:provost"))


def test_a_released_campaign_is_set_in_the_usual_valley(driver):
    company = decode((Path(__file__).parents[2] / "campaign" / "company-1.json").read_bytes())
    show(driver, replace(company, mission=None))
    assert not company.data.places and driver.sees("Millpond") and driver.layout_faults() == []


def test_the_front_parts_the_places_that_the_brigade_holds_from_the_rest():
    sites = sites_of(fresh())
    for held in (frozenset(site.id for site in sites[start::3]) for start in range(3)):
        found = depths(sites, held, 480)
        nodes = {site.id: tuple(round(each / 16) for each in spot(site.at, 480)) for site in sites}
        assert {key for key, node in nodes.items() if found[node] > 0} == held


def test_the_roads_join_every_place():
    land = terrain(sites_of(fresh()), 480)
    reached = {tuple(land.roads[0][0])}
    for _ in land.roads:
        ends = [{tuple(road[0]), tuple(road[-1])} for road in land.roads]
        reached = reached.union(*(pair for pair in ends if pair & reached))
    assert reached == {tuple(each) for each in land.spots.values()}


@pytest.mark.parametrize("kind", ["mill", "junction"])
def test_places_on_one_spot_are_drawn_in_every_season(kind):
    sites = (Site("one", kind, (0, 100)), Site("other", kind, (0, 100)))
    pictures = [pygame.image.tobytes(valley_picture(sites, season, (160, 96)), "RGB") for season in SEASONS]
    assert all(one != other for one, other in combinations(pictures, 2))
