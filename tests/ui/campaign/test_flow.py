"""From the first screen, through a battle, and home again."""

import pytest

from game.campaign.captives import captured
from game.campaign.codec import decode, encode
from game.campaign.contracts import posted, with_rescue
from game.campaign.mission import session_of
from game.rules.frozen import replace
from game.rules.unit import Position
from game.ui.battle.screens.battle import BattleScreen
from game.ui.battle.screens.local_match import local_battle, local_screen
from game.ui.campaign.screens import founding
from game.ui.campaign.screens.debrief import DebriefScreen
from game.ui.campaign.screens.headquarters import HeadquartersScreen
from game.ui.saving import continue_game
from game.ui.screens.results import ResultsScreen
from game.ui.screens.results.screen import SETTLE_SECONDS
from tests.campaign.companies import fresh, on_job, sent, small_war


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(founding.secrets, "randbits", lambda bits: 1)
    monkeypatch.setattr(founding, "checked_campaign", lambda rules, mods: fresh().data)


def walk_to(driver, tap, label):
    """Move the focus onto a control with the four directions, and press it."""
    for _ in range(12):
        if any(label in text for text in driver.focused_texts()):
            tap("confirm")
            return
        (x, y), focused = driver.app.display.logical(driver.find(label)), driver.app.top.focus.focused
        vertical = "up" if y < focused.top else "down" if y > focused.bottom else None
        tap(vertical or ("left" if x < focused.left else "right"))
    raise AssertionError(f"the focus never reached {label}")


@pytest.mark.parametrize("device", ["mouse", "press", "pad"])
def test_a_choose_campaign_reaches_its_first_debrief_with_one_device(driver, device):
    def use(label):
        if device == "mouse":
            driver.click(label)
        else:
            walk_to(driver, getattr(driver, device), label)

    driver.app.go.campaign()
    driver.step()
    for label in ("Make camp", "Pick a squad", "Set out with"):
        use(label)
    if device == "mouse":
        use("Start as they stand")
    else:
        getattr(driver, device)("end_turn")
    driver.until(lambda: isinstance(driver.app.top, BattleScreen) and driver.app.top.ready)
    (driver.pad if device == "pad" else driver.press)("menu")
    use("Retreat")
    if device == "mouse":
        use("Retreat")
    else:
        getattr(driver, device)("right", "confirm")
    driver.until(lambda: isinstance(driver.app.top, ResultsScreen))
    driver.step()
    driver.wait(2 * SETTLE_SECONDS)
    use("Continue")
    assert isinstance(driver.app.top, DebriefScreen) and driver.sees("Contract failed")
    if driver.sees("Go on"):
        use("Go on")
    use("Back to camp")
    assert driver.sees("Day 2")

    continue_game(driver.app)
    assert isinstance(driver.app.top, HeadquartersScreen) and len(driver.app.top.camp.company.reports) == 1


def test_a_company_on_a_mission_opens_in_its_battle(driver):
    company = sent(fresh())
    driver.app.go.resume(encode(company))
    session = driver.app.top.match.session
    driver.step()
    driver.press("end_turn")
    assert session.recording.battle.digest == session_of(company).recording.battle.digest
    assert decode(session.company).mission == company.mission


def test_the_form_sets_the_name_difficulty_and_ironman(driver):
    driver.app.go.campaign()
    driver.step()
    driver.click("Company")
    driver.type("../Zoë")
    driver.press("confirm")
    for label in ("Ironman", "Difficulty", "Make camp"):
        driver.click(label)
    company = driver.app.top.camp.company
    assert "../Zoë" in company.name and (company.level, company.ironman) == ("hard", True)


@pytest.mark.parametrize(
    ("company", "warning"),
    [
        (fresh, "Left behind for good: {}."),
        (small_war, "Taken prisoner: {}."),
        (lambda: replace(fresh(), trust=1), "ends the campaign"),
        (lambda: posted(replace(fresh(), stage=99)), "no second try"),
    ],
)
def test_retreating_says_what_it_would_cost(driver, company, warning):
    session = session_of(sent(company(), offer=-1))
    beat = session.recording.beats[-1]
    first, *others = beat.battle.units
    down = replace(first, vitals=replace(first.vitals, status="downed"), position=Position(0))
    session.recording.beats[-1] = replace(beat, battle=replace(beat.battle, units=(down, *others)))
    screen = driver.show(local_battle(driver.app, session))
    driver.until(lambda: screen.ready)
    driver.press("menu")
    driver.click("Retreat")
    assert driver.sees(warning.format(first.name))


def test_the_squad_of_a_rescue_is_placed_and_the_captive_is_not(driver):
    company = on_job(with_rescue(captured(small_war(), small_war().soldiers[0])), "cellar")
    screen = driver.show(local_screen(driver.app, session_of(company, placing=True)))
    *squad, captive = screen.hand.view.friends
    for action in ("confirm", "next", "confirm"):
        driver.press(action)
    assert screen.hand.placement[:2] == (squad[1].tile, squad[0].tile)
    assert screen.hand.view.friends[-1].tile == captive.tile not in screen.hand.ground.tiles
