import errno
import os

import pytest
from pygame import Vector3
from pygame.transform import average_color

from game.campaign.codec import decode, encode
from game.campaign.data import load_campaign
from game.campaign.days import found, wait
from game.protocol.commands import EndTurn, Retreat, Wait
from game.protocol.terms import Result
from game.rules.frozen import replace
from game.storage import replays, slots
from game.storage.container import Kind
from game.storage.labels import BattleTag, CampaignTag, Label
from game.storage.listing import read_slot
from game.storage.saves import read_save, write_save
from game.ui.battle.screens.battle import BattleScreen
from game.ui.battle.screens.local_match import local_battle
from game.ui.battle.screens.placement import PlacementScreen
from game.ui.battle.screens.replay import ReplayScreen
from game.ui.campaign.screens.camp_event import CampEventScreen
from game.ui.campaign.screens.headquarters import HeadquartersScreen
from game.ui.saving import (
    autosave,
    continue_game,
    keep_replay,
    leave,
    loading,
    quick_load,
    quick_save,
    rescue,
)
from game.ui.saving.thumbnails import picture_of, thumbnail
from game.ui.screens.replays import ReplaysScreen
from game.ui.screens.saves import SavesScreen
from game.ui.screens.title import TitleScreen
from tests.arena import rules
from tests.campaign.companies import whole
from tests.storage.battles import AWKWARD_NAMES, FIXTURES, session_after

SKIRMISH = ("human", "normal")


@pytest.fixture
def resumed(monkeypatch):
    games = []
    monkeypatch.setattr(loading, "resume", lambda _app, progress: games.append(progress))
    return games


@pytest.fixture
def app(driver):
    driver.show(SavesScreen(driver.app))
    return driver.app


def company(**options):
    return encode(found(rules(), load_campaign(), "Night Watch", seed=1, **options))


def digests(sessions):
    return [session.recording.battle.digest for session in sessions]


def test_game_saved_under_a_typed_name_is_listed_and_loads(driver, app, resumed):
    session = session_after(5, SKIRMISH)
    driver.show(SavesScreen(app, session))
    driver.click("Name")
    driver.type("<b>Zoë</b>")
    driver.click("Done")
    driver.click("Save")
    assert driver.sees("<b>Zoë</b>")
    driver.click("Load")
    assert digests(resumed) == digests([session])


def test_continuing_puts_the_battle_over_the_title_menu(driver, app):
    session = session_after(5, SKIRMISH)
    autosave(app, session)
    continue_game(app)
    assert [type(scene) for scene in app.scenes[:2]] == [TitleScreen, BattleScreen]
    assert digests([app.scenes[1].match.session]) == digests([session])


def test_continuing_a_campaign_opens_its_company(driver, app):
    autosave(app, company())
    continue_game(app)
    driver.step()
    assert isinstance(app.scenes[0], TitleScreen)
    assert app.scenes[1].camp.company.name == "Night Watch"


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.save")), ids=lambda path: path.name)
def test_every_kept_save_opens_in_the_window(driver, app, path):
    loading.load(app, read_slot(path, Kind.SAVE))
    driver.step()
    assert isinstance(app.scenes[0], TitleScreen)
    assert isinstance(app.scenes[1], BattleScreen | PlacementScreen | HeadquartersScreen | CampEventScreen)


def test_save_is_replaced_only_once_confirmed(driver, app):
    first, second = session_after(0, SKIRMISH), session_after(1, SKIRMISH)
    for session in (first, second):
        driver.show(SavesScreen(app, session))
        driver.click("Save")
    driver.click("Cancel")
    assert digests([read_save(slots.newest().path)]) == digests([first])
    driver.click("Overwrite")
    driver.click("Replace")
    assert digests(read_save(slot.path) for slot in slots.list_slots()) == digests([second])


def test_save_is_deleted_only_once_confirmed(driver):
    autosave(driver.app, company())
    driver.show(SavesScreen(driver.app))
    driver.click("Delete")
    driver.press("back")
    assert driver.sees("Night Watch, day 1")
    driver.click("Delete")
    driver.click("Delete")
    assert driver.sees("No saved games yet")
    assert list(slots.folder().iterdir()) == []


def test_ironman_campaign_keeps_one_save_however_it_is_saved(driver, app):
    ironman = company(ironman=True)
    autosave(app, ironman)
    quick_save(app, ironman)
    driver.show(SavesScreen(app, ironman))
    driver.click("Save")
    assert [slot.label.title for slot in slots.list_slots()] == ["Ironman"]


@pytest.mark.parametrize(
    "open_newest", [lambda app: quick_load(app, session_after(0, SKIRMISH)), continue_game]
)
def test_damaged_save_is_refused_by_name_and_its_backup_offered(driver, app, resumed, open_newest):
    older = session_after(0, SKIRMISH)
    quick_save(app, older)
    quick_save(app, session_after(4, SKIRMISH))
    slots.quick_path(None).write_bytes(b"")
    open_newest(app)
    driver.step()
    assert driver.sees("quick-battle.save The file is empty.")
    driver.click("Open backup")
    assert digests(resumed) == digests([older])


def test_battle_whose_company_is_damaged_is_refused_before_it_is_played(driver, app, resumed):
    session = session_after(0, SKIRMISH)
    session.company = b"{}"
    write_save(slots.quick_path(None), session, Label(use="quick"))
    continue_game(app)
    driver.step()
    assert driver.sees("company is damaged")
    assert resumed == []


def test_quick_load_never_opens_another_games_save(driver, app, resumed):
    quick_save(app, company())
    quick_load(app, session_after(0, SKIRMISH))
    driver.step()
    assert driver.sees("no quick save yet")
    quick_load(app, company())
    driver.step()
    assert driver.sees("Night Watch, day 1") and resumed == []
    driver.press("confirm")
    assert resumed == [company()]


def test_loading_an_old_save_pushes_out_no_later_autosave(driver, app):
    quick_save(app, session_after(0, SKIRMISH))
    later = session_after(5, SKIRMISH)
    autosave(app, later)
    for _ in range(slots.AUTOSAVES):
        loading.load(app, slots.quick_slot(None))
        driver.until(lambda: app.top.ready)
    assert digests([read_save(slots.newest().path)]) == digests([later])


def save_and_leave(driver, session):
    screen = driver.show(local_battle(driver.app, session, saved=True))
    driver.until(lambda: screen.ready)
    driver.press("menu")
    assert driver.layout_faults_at_all_sizes() == []
    driver.click("Save and leave")


def test_two_battles_with_one_map_and_seed_are_both_kept_when_left(driver, app):
    first, second = session_after(0, SKIRMISH), session_after(0, SKIRMISH)
    for session in (first, second):
        save_and_leave(driver, session)
    save_and_leave(driver, read_save(slots.newest().path))
    assert [read_save(slot.path).id for slot in slots.list_slots()] == [second.id, first.id]
    assert {slot.label.title for slot in slots.list_slots()} == {"Skirmish, Arena, seed 1"}


@pytest.fixture
def full_disk(monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)


@pytest.mark.usefixtures("full_disk")
def test_on_a_full_disk_the_player_may_stay_in_a_battle_or_leave_anyway(driver, app):
    save_and_leave(driver, session_after(0, SKIRMISH))
    assert driver.sees("No space left")
    driver.click("Cancel")
    assert isinstance(app.top, BattleScreen)
    driver.press("menu")
    driver.click("Save and leave")
    driver.click("Leave anyway")
    assert isinstance(app.top, TitleScreen)


@pytest.mark.usefixtures("full_disk")
def test_on_a_full_disk_the_player_is_warned_before_leaving_camp(driver, app):
    loading.resume(app, company())
    driver.step()
    driver.press("menu")
    driver.click("Leave to the title")
    driver.click("Leave anyway")
    assert isinstance(app.top, TitleScreen)


def test_leaving_a_camp_that_is_saved_pushes_out_no_autosave(app):
    autosave(app, company())
    leave(app, company())
    assert len(slots.list_slots()) == 1 and isinstance(app.top, TitleScreen)


def set_out(driver, stored):
    loading.resume(driver.app, stored)
    driver.step()
    driver.click("Pick a squad")
    driver.click("Set out")
    driver.press("end_turn")
    driver.until(lambda: isinstance(driver.app.top, BattleScreen) and driver.app.top.ready)
    return driver.app.top


def test_the_camp_before_a_contract_outlives_the_rotation(driver, app):
    session = set_out(driver, company()).match.session
    for later in (session, encode(wait(decode(company())))):
        for _ in range(slots.AUTOSAVES + 1):
            autosave(app, later)
    kept = {slot.label.title: read_save(slot.path) for slot in slots.list_slots()}
    assert kept["Before the last contract"] == company()


def test_ironman_is_saved_after_every_command_that_cannot_be_undone(driver):
    screen = set_out(driver, company(ironman=True))
    for command in (Wait(1), Wait(2), EndTurn()):
        screen.give(command)
        given = len(screen.match.session.recording)
        driver.step()
        [slot] = slots.list_slots()
        assert len(read_save(slot.path).recording) == given


def test_continue_offers_the_save_that_it_named_when_a_newer_one_is_damaged(driver, app, resumed):
    autosave(app, company())
    slots.named_path("Newer", None).write_bytes(b"")
    os.utime(slots.named_path("Newer", None), (2**32 - 1,) * 2)
    continue_game(app)
    driver.step()
    assert driver.sees("The file is empty") and driver.sees("Night Watch, day 1")
    driver.click("Open that")
    assert resumed == [company()]


def test_campaign_button_finds_a_campaign_under_a_newer_skirmish(driver, app, resumed):
    autosave(app, company())
    autosave(app, session_after(0, SKIRMISH))
    app.go.campaign()
    driver.step()
    assert driver.sees("New campaign") and driver.layout_faults_at_all_sizes() == []
    driver.click("Continue")
    assert resumed == [company()]


@pytest.mark.parametrize(
    ("write", "words"),
    [(autosave, "Autosave failed"), (quick_save, "Quick save failed"), (keep_replay, "replay was not kept")],
)
def test_player_is_told_when_saving_fails(driver, app, home, write, words):
    home.mkdir(exist_ok=True)
    for name in ("saves", "replays"):
        (home / name).write_text("a file where the folder should be")
    write(app, session_after(0, SKIRMISH))
    driver.step()
    assert driver.sees(words)


def test_rescue_replaces_no_other_save(app):
    ironman = company(ironman=True)
    autosave(app, ironman)
    assert read_save(rescue(ironman)) == ironman
    assert len(slots.list_slots()) == 2


@pytest.mark.parametrize(
    ("players", "shown"), [(SKIRMISH, False), (("human",) * 2, False), (("easy",) * 2, True)]
)
def test_thumbnail_shows_nothing_that_the_fog_hides(app, players, shown):
    session = session_after(0, players)
    [*_, beat] = beats = session.recording.beats
    blind = replace(beat.battle, intel=tuple(replace(intel, seen=()) for intel in beat.battle.intel))
    pictures = []
    for tile in (26, 27):
        moved = replace(blind.units[-1], position=replace(blind.units[-1].position, tile=tile))
        beats[-1] = replace(beat, battle=replace(blind, units=(*blind.units[:-1], moved)))
        pictures.append(thumbnail(app, session))
    assert (pictures[0] != pictures[1]) == shown


def test_a_named_save_pictures_the_camp_and_not_the_list_of_saves(driver):
    company = encode(whole())
    driver.app.go.resume(company)
    driver.step()
    camp = picture_of(thumbnail(driver.app, company))
    driver.app.go.save(company)
    driver.step()
    listing = picture_of(thumbnail(driver.app, company))
    driver.press("confirm")

    [saved] = [picture_of(slot.label.thumbnail) for slot in slots.list_slots() if slot.label.use == "named"]
    shades = [Vector3(average_color(each)[:3]) for each in (saved, camp, listing)]
    assert shades[0].distance_to(shades[1]) < 2 < shades[0].distance_to(shades[2])


@pytest.mark.parametrize(("winner", "told"), [(0, "won in round 3"), (1, "lost in round 3")])
def test_a_campaigns_battle_is_won_or_lost_and_names_no_color(winner, told):
    tag = BattleTag.of(session_after(0))
    assert replace(tag, in_campaign=True, round=3, result=Result(winner, "retreated")).progress == told


def test_damaged_thumbnail_is_left_out(app):
    png = thumbnail(app, session_after(0))
    assert picture_of(png) is not None
    assert [picture_of(data) for data in (b"", png[:40], png[:16] + b"\x7f" + png[17:])] == [None] * 3


def test_lists_fit_whatever_the_names(driver):
    for name in AWKWARD_NAMES:
        write_save(slots.named_path(name, None), b"", Label(name, campaign=CampaignTag("a", name)))
    (slots.folder() / "stray.save").write_text("not a save")
    keep_replay(driver.app, session_after(0))
    for screen in (
        SavesScreen(driver.app),
        SavesScreen(driver.app, session_after(0)),
        ReplaysScreen(driver.app),
    ):
        driver.show(screen)
        assert driver.layout_faults_at_all_sizes(((1280, 720), (1920, 1080))) == []


def test_replay_can_be_kept_for_good_and_watched(driver):
    keep_replay(driver.app, session_after(3, SKIRMISH))
    driver.show(ReplaysScreen(driver.app))
    driver.click("Keep")
    assert [replays.is_automatic(slot.path) for slot in replays.list_replays()] == [False]
    driver.click("Watch")
    assert isinstance(driver.app.top, ReplayScreen)


def test_dropped_file_that_is_no_replay_is_refused(driver, tmp_path):
    (tmp_path / "notes.txt").write_text("notes")
    driver.show(ReplaysScreen(driver.app))
    driver.drop(tmp_path / "notes.txt")
    assert driver.sees("notes.txt This is not a Called Shot replay.")


def test_continue_passes_over_a_finished_battle_and_its_earlier_saves(app, resumed):
    waiting, ended = (
        session_after(0, SKIRMISH),
        session_after(0, SKIRMISH),
    )
    waiting.id, ended.id = "waiting", "ended"
    autosave(app, ended)
    ended.submit(ended.side_to_act, Retreat())
    autosave(app, ended)
    assert slots.to_continue() is None

    autosave(app, waiting)
    autosave(app, ended)
    continue_game(app)
    assert [session.id for session in resumed] == ["waiting"]


def test_enter_saves_once_the_name_is_typed(driver, app):
    app.go.save(session_after(0, SKIRMISH))
    driver.step()
    driver.click("Name")
    driver.type("Farm")
    driver.press("return", "return")
    assert [slot.label.name for slot in slots.list_slots()] == ["Farm"]
