from functools import partial

import pytest
from pygame import Rect

from game.campaign.codec import decode, encode
from game.campaign.contracts import posted
from game.campaign.data import load_campaign
from game.campaign.hiring import hire
from game.rules.frozen import replace
from game.rules.unit import Position
from game.storage import slots
from game.storage.saves import company_of, read_save
from game.text import tr
from game.ui.campaign.camp import Camp
from game.ui.campaign.screens.debrief import DebriefScreen
from game.ui.campaign.screens.ending import EndingScreen
from game.ui.campaign.screens.headquarters import HeadquartersScreen
from tests.campaign.companies import (
    battered,
    changed,
    first,
    fought,
    fresh,
    injured,
    mauled,
    sent,
    with_vitals,
)
from tests.campaign.odd_mods import modded, playing_for
from tests.text.pseudo import in_pseudo

ROOMS = ("Valley", "Infirmary", "Roster", "Armory", "Dealers", "Camp", "Hiring", "Memorial")


def enter(driver, company):
    driver.app.go.resume(encode(company))
    driver.step()
    return driver.app.top.camp


def saved():
    return decode(company_of(read_save(slots.newest().path)))


def crowded():
    """Every bunk taken, everyone in pieces, and names as wide as they come."""
    company = replace(battered(), money=99_999, name="W" * 24)
    while not (transaction := hire(company, company.candidates[0])).refusal:
        company = transaction.complete()
    for index in range(len(company.soldiers)):
        company = changed(
            company, lambda u: replace(u, profile=replace(u.profile, name="<b>Zoë</b>" + "W" * 14)), index
        )
        company = changed(company, lambda u: mauled(u) if u.profile.body == "human" else u, index)
    return company


def tour(driver, company):
    """Yield the name of each screen while it shows."""
    enter(driver, company)
    for room in ROOMS:
        driver.click(tr(room))
        yield room
    driver.click(tr("Valley"))
    driver.click(tr("Pick a squad"))
    yield "squad"
    driver.press("menu")
    yield "menu"
    driver.show(DebriefScreen(Camp(driver.app, company)))
    yield "debrief"
    enter(driver, replace(company, fate="victory"))
    yield "ending"
    enter(driver, posted(replace(company, day=company.data.tuning.last_day)))
    yield "finale"
    driver.app.go.campaign()
    driver.step()
    yield "founding"


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (3840, 2160)])
def test_no_screen_has_a_layout_fault(driver, size):
    driver.resize(*size)
    assert [(name, fault) for name in tour(driver, crowded()) for fault in driver.layout_faults()] == []


def test_a_longer_language_fits(driver):
    failed = fought(sent(battered()), winner=1)
    with in_pseudo():
        assert [(name, fault) for name in tour(driver, failed) for fault in driver.layout_faults()] == []


def test_a_company_with_nobody_left_can_still_hire(driver):
    company = replace(battered(), soldiers=(), money=2000, reports=())
    camp = enter(driver, company)
    for room in ROOMS:
        driver.click(room)
        assert driver.layout_faults() == []
    driver.click("Hiring")
    driver.click("Hire  $")
    assert len(camp.company.soldiers) == 1


def test_every_briefing_and_every_ending_fits(driver):
    camp = enter(driver, fresh())
    for stage in range(len(fresh().data.stages)):
        camp.company = posted(replace(fresh(), stage=stage))
        driver.step()
        assert driver.layout_faults() == []
    for fate, passage in load_campaign().fates.items():
        enter(driver, replace(fresh(), fate=fate))
        assert driver.sees(passage.title) and driver.layout_faults() == []


def test_the_squad_screen_says_what_each_wound_costs(driver):
    enter(driver, changed(fresh(), mauled))
    driver.click("Pick a squad")
    assert driver.sees("Pistol only: cannot hold the rifle") and driver.sees("Right leg broken: halves speed")
    driver.click(first(fresh()).name)
    assert driver.sees("Only 5 can go")


def test_paying_the_surgeon_is_saved_at_once(driver):
    enter(driver, changed(fresh(), mauled))
    driver.click("Infirmary")
    driver.click("Prosthesis")
    driver.click("Fit it", 2)
    assert first(saved()).unit.body.part("left_arm").prosthesis
    assert saved().money == fresh().money - fresh().data.prostheses["arm"].price


def test_what_cannot_be_afforded_says_so(driver):
    camp = enter(driver, replace(changed(fresh(), mauled), money=0))
    driver.click("Infirmary")
    driver.click("Prosthesis")
    driver.click("Fit it")
    assert driver.sees("short.") and camp.company.money == 0


def test_the_armory_buys_stows_and_sells(driver):
    camp = enter(driver, fresh())
    driver.click("Armory")
    driver.click("Buy", 2)
    assert [thing.kind for thing in camp.company.stores.all] == ["rifle"]
    driver.click("Issue")
    driver.click("Sell all")
    assert first(camp.company) == first(fresh()) and not camp.company.stores.all


def test_an_ability_is_chosen_in_the_roster_which_says_when_a_wound_has_cost_it(driver):
    company = battered()
    key = company.rules.roles[first(company).unit.profile.role].extras[0]
    name = company.rules.abilities[key].name
    camp = enter(driver, company)
    driver.click("Roster")
    assert driver.sees("Too hurt to use it")
    driver.click(name)
    driver.click("Choose it")
    assert key in first(saved()).unit.abilities.known and driver.sees(f"Learned {name}.")
    driver.click(camp.company.soldiers[2].name)
    assert not driver.sees("Too hurt to use it")


def test_a_perk_is_chosen_in_the_roster(driver):
    camp = enter(driver, battered())
    driver.click("Roster")
    offered = next(perk.name for perk in camp.company.data.perks.values() if perk.name in driver.texts())
    driver.click(offered)
    driver.click("Cancel")
    assert not first(camp.company).perks
    driver.click(offered)
    driver.click("Choose it")
    assert [camp.company.data.perks[key].name for key in first(saved()).perks] == [offered]


def test_a_wait_that_would_end_the_campaign_asks_first(driver):
    camp = enter(driver, replace(fresh(), money=-fresh().data.prices.credit))
    driver.click("Wait a day")
    assert driver.sees("would end the campaign") and camp.company.day == 1
    driver.click("Wait")
    assert isinstance(driver.app.top, EndingScreen)


def test_the_squad_screen_closes_when_its_contract_lapses(driver):
    company = replace(fresh(), offers=(replace(fresh().offers[0], deadline=1), fresh().offers[0]))
    enter(driver, company)
    driver.click("Pick a squad")
    driver.click("Wait a day")
    assert driver.sees("Pick a squad")


def test_ironman_has_no_other_saves(driver):
    enter(driver, fresh(ironman=True))
    driver.click("Menu")
    driver.click("Load")
    assert driver.sees("An ironman campaign has one save")


def test_the_debrief_names_those_left_behind(driver):
    company = fought(
        sent(fresh()), 1, lambda u: replace(with_vitals(u, status="downed"), position=Position(0))
    )
    driver.show(DebriefScreen(Camp(driver.app, company)))
    assert driver.sees("Contract failed") and driver.sees("Left behind") and driver.layout_faults() == []


def test_arrows_alone_reach_every_control_in_every_room(driver):
    enter(driver, battered())
    focus = driver.app.top.focus
    for room in ROOMS:
        driver.click(room)
        reached, frontier = set(), [tuple(focus.focused)]
        while frontier:
            reached.add(start := frontier.pop())
            for direction in ("up", "down", "left", "right"):
                focus.focused = Rect(start)
                focus.act(direction, navigable=True)
                if (place := tuple(focus.focused)) not in (*reached, *frontier):
                    frontier.append(place)
        assert reached == {tuple(region.rect) for region in focus.regions if region.focusable}, room


def test_random_input_leaves_a_sound_company(driver):
    camp = enter(driver, replace(battered(), money=3000))
    for burst in range(18):
        driver.app.reset(HeadquartersScreen(camp))
        driver.step()
        driver.click(ROOMS[burst % len(ROOMS)])
        driver.monkey(burst, 8)
        camp.company = replace(decode(encode(camp.company)), fate=None)
    assert camp.company.money != 3000


def test_a_wait_that_would_leave_a_scar_asks_first(driver):
    camp = enter(driver, changed(fresh(), lambda unit: injured(unit, "torso", days=1)))
    driver.click("Wait a day")
    assert driver.sees("will scar tonight") and camp.company.day == 1


@pytest.mark.parametrize("mod", ["all natural", "one part, no hands", "dear", "huge", "long names"])
def test_every_screen_holds_up_under_an_odd_mod(driver, mod):
    company = fought(sent(playing_for(modded(mod), "weapon")))
    assert [(name, fault) for name in tour(driver, company) for fault in driver.layout_faults()] == []


def test_the_chart_has_room_to_label_twelve_hurt_parts(driver):
    company = modded("twelve arms")
    for part in first(company).unit.body.parts:
        company = changed(company, partial(injured, part=part.name, days=3))
    enter(driver, company)
    driver.click("Infirmary")
    assert driver.texts().count("Whole in 3 days") == 12 and driver.layout_faults() == []


def test_no_weapon_is_promised_when_a_mod_leaves_none_to_give(driver):
    enter(driver, playing_for(modded("all natural"), "weapon"))
    assert driver.sees("A weaker finale") and not driver.sees("A fine weapon")
