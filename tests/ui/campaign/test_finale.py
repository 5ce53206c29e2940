"""From an officer's job on the board to the campaign's last page."""

import pygame
import pytest

from game.battle.state import Beat
from game.campaign.mission import battle_of, session_of
from game.campaign.rival_bodies import unit_of
from game.play.recording import Recording
from game.protocol import commands as do
from game.protocol import events as saw
from game.rules.frozen import replace
from game.ui.battle.playback.stage import CloseUp
from game.ui.campaign.camp import Camp
from game.ui.campaign.rival_widgets import alcove_look
from game.ui.campaign.screens import debrief
from game.ui.campaign.screens.debrief import DebriefScreen
from game.ui.campaign.screens.ending import EndingScreen
from game.ui.campaign.screens.headquarters import HeadquartersScreen
from game.ui.campaign.screens.rival import RivalScreen
from game.ui.kit import Scene
from game.ui.looks import look_of
from game.ui.scenery import SceneryPainter
from game.ui.shared.unit_pictures import draw_whole_doll
from tests.arena import with_unit
from tests.campaign.companies import fought, fresh, hurt, on_job, sent, whole, with_vitals
from tests.campaign.feuds import feuding, last_battle, met, rival_in
from tests.ui.battle.table import log, open_battle, seen


def offered(driver, company):
    company = replace(company, offers=(company.mission.contract,), mission=None)
    driver.show(HeadquartersScreen(Camp(driver.app, company)))


def finale_with(change):
    """Return the last battle, with the Colonel three tiles from the first soldier and changed."""
    company = last_battle(whole())
    session, battle = session_of(company), battle_of(company).battle
    colonel = change(rival_in(battle, "colonel"))
    position = replace(colonel.position, tile=battle.units[0].tile + 3)
    battle = with_unit(battle, colonel.id, vitals=colonel.vitals, body=colonel.body, position=position)
    session.recording, session.watched[:] = Recording([Beat((), battle)]), [1, 1]
    assert session.submit(0, do.Wait(battle.units[5].id)) is None  # So that he is noticed.
    return session


def test_an_offer_names_its_officer_apart_from_the_rank_and_file(driver):
    offered(driver, on_job(whole(), "summary_judgment"))
    for _ in ("the card", "the squad's page"):
        assert driver.sees("Beware") and "Provost Halloran" in driver.texts()
        assert driver.sees("Halloran and 2 rabble") and driver.sees("14 rounds")
        assert driver.layout_faults() == []
        driver.hover("Beware")
        assert driver.sees("harder to put down") and driver.sees("Ruin the shield arm")
        if driver.sees("Pick a squad"):
            driver.click("Pick a squad")


def test_the_finale_counts_the_officers_who_are_there_and_names_those_to_come(driver):
    offered(driver, last_battle(whole()))
    assert driver.sees("3 officers and") and driver.sees("Tennant, Halloran, Brack and Sorrel")


def test_a_job_with_no_officer_has_no_warning(driver):
    offered(driver, on_job(whole(), "church_silver"))
    assert driver.sees("rabble") and not driver.sees("Beware")


def test_the_finales_leaves_and_grass_lie_under_snow():
    def greenery(scenery):
        picture = SceneryPainter(scenery).paint(pygame.Rect(0, 0, 7, 4), 8)
        colors = (picture.get_at((x, y)) for x in range(picture.width) for y in range(picture.height))
        return sum(color.g > max(color.r, color.b) + 12 for color in colors)

    winter = session_of(last_battle(whole())).scenery
    assert greenery(replace(winter, frosted=False)) > 200 and greenery(winter) < 10
    assert not session_of(on_job(whole(), "tracks_in_snow")).scenery.frosted, "its map has its own snow"


def test_last_words_wait_for_the_close_up_of_the_wound(driver):
    session = finale_with(lambda unit: with_vitals(unit, vitality=1, wounds=1))
    screen = open_battle(driver, session)
    stage, colonel = screen.board.stage, rival_in(session.recording.battle, "colonel")
    stage.speeches.clear()
    driver.app.change_settings(player_speed="fast")
    for unit in session.recording.battle.squad(0):
        session.submit(0, do.Attack(unit.id, colonel.id))
    assert session.over
    shown = set()

    def heard():
        close_up = any(isinstance(each, CloseUp) for each in stage.effects)
        shown.add((close_up, bool(stage.speeches)))
        return any(speech.line.text == "I did tell you." for speech in stage.speeches)

    driver.until(heard, frame=0.25)
    assert (True, False) in shown and (True, True) not in shown


@pytest.mark.parametrize(("head", "speaks"), [("broken", True), ("severed", False)])
def test_last_words_need_a_head(driver, head, speaks):
    session = finale_with(lambda unit: with_vitals(hurt(unit, "head", state=head, hp=-20), status="dead"))
    screen = open_battle(driver, session)
    assert "I did tell you." in [line.text for line in seen(screen, saw.Said)]
    driver.until(lambda: screen not in driver.app.scenes)
    assert ("Tennant: I did tell you." in log(screen)) == speaks
    company = met(last_battle(whole()), "colonel", "dead", head=head)
    driver.show(RivalScreen(Camp(driver.app, company), company.meetings[0], lambda: None))
    assert driver.sees("Somebody will have to tell the men") == speaks


def test_a_finale_lost_to_the_radio_says_so_and_tells_only_of_the_colonel(driver):
    session = finale_with(lambda unit: with_vitals(unit, status="dead"))
    driver.app.go.results(session)
    driver.step()
    assert driver.sees("Failed: Ruin the Colonel's radio before he falls")
    driver.click("Continue")
    driver.step()
    assert driver.sees("Tennant was killed")
    driver.click("Go on")
    driver.step()
    assert isinstance(driver.app.top, DebriefScreen) and "Pay" not in driver.texts()
    driver.click("Go on")
    driver.step()
    assert driver.sees("The Brigade holds") and not driver.sees("was never found")


def test_the_colonels_page_shows_the_radio_ruined_and_a_prisoner_unarmed(driver):
    company = met(last_battle(whole()), "colonel", "active", radio="crippled", left_leg="disabled")
    driver.show(RivalScreen(Camp(driver.app, company), company.meetings[0], lambda: None))
    assert "Radio" in driver.texts() and driver.sees("ruined his radio") and driver.layout_faults() == []
    look = alcove_look(company, "colonel")
    assert look.weapon is None and {part.name: part.state for part in look.parts}["radio"] == "crippled"
    assert alcove_look(feuding(), "huntsman") == look_of(company.rules, unit_of(feuding(), "huntsman"))


@pytest.mark.parametrize(("key", "pose"), [("provost", "idle"), ("colonel", "idle"), ("colonel", "dead")])
def test_a_banner_or_an_aerial_stays_in_the_alcove(driver, key, pose):
    alcove = pygame.Rect(400, 200, 340, 380)

    class Alcove(Scene):
        def draw(self, canvas):
            canvas.surface.fill("magenta")
            draw_whole_doll(canvas, alcove, alcove_look(whole(), key), pose)

    driver.show(Alcove(driver.app))
    drawn = pygame.mask.from_threshold(driver.app.display.surface, "magenta", (1, 1, 1))
    drawn.invert()
    first, *rest = drawn.get_bounding_rects()
    assert first.unionall(rest).top >= alcove.top and alcove.left <= first.unionall(rest).left


def test_the_ending_counts_down_no_days_and_owes_no_wages(driver):
    driver.show(EndingScreen(Camp(driver.app, met(last_battle(whole()), "colonel", "dead"))))
    assert driver.sees("The valley is free") and driver.layout_faults() == []
    assert not driver.sees("pass closes") and not driver.sees("in wages")


def test_the_debrief_draws_no_sound_body_beside_the_dead(driver, monkeypatch):
    company, drawn = fought(sent(fresh()), change=lambda unit: with_vitals(unit, status="dead")), set()
    monkeypatch.setattr(debrief, "mini_figure", lambda *args: drawn.add(args[-1].name))
    driver.show(DebriefScreen(Camp(driver.app, company)))
    assert len(drawn) == 4 and company.fallen[0].name not in drawn


def test_those_due_for_promotion_are_listed_as_a_sentence_would(driver):
    one, two, *rest = fresh().soldiers
    company = replace(fresh(), soldiers=(replace(one, experience=20), replace(two, experience=20), *rest[:3]))
    driver.show(HeadquartersScreen(Camp(driver.app, company)))
    driver.click("Pick a squad")
    driver.click("Set out with")
    assert driver.sees(f"for {one.name} and {two.name}.")
