"""Each screen and tab, and the game's own content, at 1280x720 in every language that the game has.

`Driver.layout_faults` does the checking, here and wherever else a test calls it.
"""

import pytest

from game.campaign.camp_events import answered
from game.campaign.contracts import offer
from game.campaign.data import load_campaign
from game.content.languages import language_names
from game.content.scenarios import list_scenarios, read_scenario
from game.protocol.mission import Task
from game.rules.frozen import replace
from game.text import ENGLISH, set_language, tr
from game.ui.battle.hud.goal_list import draw_goal_list
from game.ui.campaign.camp import Camp
from game.ui.campaign.screens.camp_event import CampEventScreen
from game.ui.campaign.screens.headquarters import HeadquartersScreen
from game.ui.kit import widgets
from game.ui.screens.scenarios.shelf import Staged
from tests.arena import rules
from tests.campaign.companies import whole
from tests.campaign.people import facing, made_for
from tests.text.test_window import SCREENS
from tests.ui.battle.table import drawn, open_battle, staged
from tests.ui.driver import translations
from tests.ui.kit.sketch import show

TOUR = {"title": [lambda app: app.go.main_menu()], **SCREENS}


@pytest.fixture
def tab_labels(monkeypatch):
    labels, fit = [], widgets._tab_fit

    def noting(canvas, shown, width):
        labels[:] = labels or shown
        return fit(canvas, shown, width)

    monkeypatch.setattr(widgets, "_tab_fit", noting)
    return labels


def assert_all_fit(driver, stops):
    """*stops* yields the name of each thing while it is on screen."""
    faults = {fault: name for name in stops for fault in driver.layout_faults()}
    assert not faults, "\n".join(f"{name}: {fault}" for fault, name in faults.items())


def test_every_language_is_checked():
    assert {each.code for each in translations()} == language_names().keys() - {ENGLISH.code}


@pytest.mark.parametrize("message", ["Briefing", "Dead air"], ids=["a label", "a name from TOML"])
@pytest.mark.parametrize("tongue", translations(), ids=lambda each: each.code)
def test_a_translation_that_is_too_long_is_caught(driver, monkeypatch, tongue, message):
    monkeypatch.setattr("game.ui.screens.scenarios.shelf.Listing.read", lambda _: None)
    monkeypatch.setitem(tongue._texts, ("", message), "Long " * 60)
    driver.app.go.scenarios("dead_air")
    driver.step()
    faults = driver.layout_faults()
    assert faults and all(fault.startswith(f"{tongue.code}: 'Long Long") for fault in faults)


@pytest.mark.parametrize("screen", TOUR)
def test_nothing_is_clipped(driver, tab_labels, screen):
    open_screen, *way = TOUR[screen]
    open_screen(driver.app)
    driver.wait(0.2)
    for label in way:
        tab_labels.clear()
        driver.click(label)

    def tabs():
        yield screen
        for label in [label for label in tab_labels if label in driver.texts()]:
            driver.click(label)
            yield label

    assert_all_fit(driver, tabs())


@pytest.mark.parametrize("tongue", translations(), ids=lambda each: each.code)
def test_the_rules_fit_when_opened_in_a_language(driver, tab_labels, tongue):
    """They are set when they open, which is never under the options."""
    set_language(tongue)
    driver.app.go.rules()
    driver.step()
    for label in tab_labels:
        driver.click(label)
        assert driver.layout_faults() == [] and driver.cut_texts() == []


def test_every_scenarios_entry_and_briefing_fit(driver):
    def stops():
        for entry in list_scenarios(()):
            driver.app.go.scenarios(entry.name)
            driver.step()
            yield entry.name
            driver.click("Briefing")
            yield entry.name

    assert_all_fit(driver, stops())


def test_every_goal_fits_the_list_on_the_board(driver):
    data, view = load_campaign(), drawn("1...a").acting_view
    all_jobs = (*data.jobs, data.finale.job)
    battles = [read_scenario(entry.path) for entry in list_scenarios(())]
    battles += [part for job in all_jobs for part in (job.battle, *job.twists) if part]
    mission = Staged(list_scenarios(())[0], (), 1).view.mission
    views = []
    show(driver, lambda canvas: views and draw_goal_list(canvas, canvas.rect, views[-1], (), (), print))

    def stops():
        goals = [*{goal.text: replace(goal, when=None) for each in battles for goal in each.goals}.values()]
        for some in (goals[start : start + 6] for start in range(0, len(goals), 6)):
            tasks = tuple(Task(goal, "open", ()) for goal in some)
            views.append(replace(view, mission=replace(mission, tasks=tasks)))
            driver.step()
            assert all(driver.sees(goal.text) for goal in some)
            yield some[0].text

    assert_all_fit(driver, stops())


def test_every_body_fits_the_unit_card_and_the_target_panel(driver):
    def stops():
        for role in {each.body: key for key, each in rules().roles.items()}.values():
            driver.app.reset()
            open_battle(driver, staged(drawn("1...a .2...", blue=[role], orange=[role])))
            yield role
            driver.click(driver.app.top.selection.view.friends[1].name)
            driver.press("next_target")
            yield role

    assert_all_fit(driver, stops())


def jobs(app):
    company = whole()
    for job in company.data.jobs:
        contract = offer(company, job, job.risk or next(iter(company.data.risks)))
        yield job.id, HeadquartersScreen(Camp(app, replace(company, offers=(contract,))))


def events(app):
    """The options stay on screen beside the outcome, so the longest outcome makes the fullest page."""
    for event in load_campaign().events:
        camp = Camp(app, facing(made_for(event), event.id))
        screen = CampEventScreen(camp)
        longest = max(event.options, key=lambda option: len(tr(option.text)))
        camp.company = answered(camp.company, event.options.index(longest))
        yield event.id, screen


@pytest.mark.parametrize("pages", [jobs, events])
@pytest.mark.parametrize("tongue", translations(), ids=lambda each: each.code)
def test_the_campaigns_prose_is_shown_whole(driver, monkeypatch, tongue, pages):
    # These pictures hold no words, and would take most of the time.
    monkeypatch.setattr("game.ui.campaign.contract_card.draw_map", lambda *_: None)
    monkeypatch.setattr("game.ui.campaign.tabs.valley_tab.ValleyTab._draw_board", lambda *_: None)
    for picture in ("draw_vista", "likeness"):
        monkeypatch.setattr(f"game.ui.campaign.screens.camp_event.{picture}", lambda *_, **__: None)
    set_language(tongue)
    for name, screen in pages(driver.app):
        driver.app.reset(screen)
        driver.step()
        assert driver.layout_faults() == [] and driver.cut_texts() == [], name
