from concurrent.futures import Future

import pytest

from game import background
from game.content.maps import MapEntry, list_maps, random_map
from game.content.ruleset import load_rules
from game.paths import MAPS
from game.play.session import HUMAN
from game.play.setup import DEFAULT_MAP
from game.rules.ruleset import MAX_SQUAD, Recruit, Squad
from game.storage.squads import list_squads, save_squad
from game.ui.screens.setup import SetupScreen, map_list
from game.ui.screens.setup.selections import Selections, recalled, remembered
from tests.ui.screens.menus import DUEL, battle_of, copy_map, enter_text, top_is, walk_to

RULES = load_rules()
PRESET = next(iter(RULES.squads.values()))


@pytest.fixture(autouse=True)
def one_bundled_map(monkeypatch):
    """Offer one small bundled map, so that no test waits for the rest."""

    def listed(mods=()):
        own = [entry for entry in list_maps() if entry.path.parent != DUEL.parent]
        return [MapEntry(DEFAULT_MAP, DUEL), *own]

    monkeypatch.setattr(map_list, "list_maps", listed)


def let_maps_load(driver):
    while driver.app.top.next_frame() is not None:
        background.submit("maps", lambda: None).result()  # It comes after those that are being read.
        driver.step(0.1)


def open_setup(driver, mode="skirmish", **selections):
    if selections:
        driver.app.change_settings(last_setup=remembered(Selections(**selections)))
    screen = driver.show(SetupScreen(driver.app, RULES, mode))
    let_maps_load(driver)
    return screen


@pytest.mark.parametrize("mode", ["skirmish", "hotseat", "demo"])
def test_every_mode_fits_every_window(driver, mode):
    open_setup(driver, mode, objective="extraction", size=MAX_SQUAD)
    assert driver.layout_faults_at_all_sizes() == []


def test_each_choice_explains_itself(driver):
    open_setup(driver, objective="extraction")
    notes = {
        "Who escorts": "has the courier",
        "Squad size": f"{RULES.tuning.points_per_unit} points",
        "Lethality": "kills on the head",
        "Fumbles": f"{RULES.tuning.fumble} or less",
        "Steady dice": "shuffled deck",
        "Seed": "same battle",
        "Computer": "same fog",
        "Mixed squad": "dealt by the seed",
    }
    for label, words in notes.items():
        driver.hover(label)
        assert driver.sees(words) and driver.layout_faults() == []


def test_the_battle_has_the_terms_chosen_and_enter_starts_it(driver):
    open_setup(driver)
    for label in (
        "Objective",
        "Objective",
        "Who escorts",
        "Lethality",
        "Fumbles",
        "Steady dice",
        "+",
        "Computer",
    ):
        driver.click(label)
    enter_text(driver, "Seed", "42")
    driver.click("Fumbles")
    driver.click("Fumbles")
    driver.press("confirm")
    session = battle_of(driver)
    terms = session.recording.battle.terms
    assert (terms.objective, terms.escort, terms.lethality) == ("extraction", 0, "deadly")
    assert terms.fumbles and terms.steady_dice
    assert (session.setup.seed, session.setup.size, session.players) == (42, 6, (HUMAN, "hard"))


def test_enter_starts_from_a_choice_that_the_arrows_changed(driver):
    open_setup(driver)
    walk_to(driver, driver.press, "Objective")
    driver.press("right", "confirm")
    assert battle_of(driver).setup.objective == "hold"


def test_a_pad_reaches_every_part_of_the_screen(driver):
    open_setup(driver)
    walk_to(driver, driver.pad, "Random map", "Hot-seat", "Mixed squad", "Computer", "Steady dice")
    driver.pad("menu")
    assert top_is(driver, "PlacementScreen")


def test_the_last_set_up_is_remembered(driver):
    open_setup(driver)
    driver.click("Objective")
    driver.click("Mixed squad")
    driver.click(PRESET.name)
    driver.click("Take this squad")
    driver.app.pop()
    open_setup(driver)
    driver.press("confirm")
    setup = battle_of(driver).setup
    assert (setup.objective, setup.squads) == ("hold", (PRESET, None))


def test_every_choice_survives_being_stored():
    selections = Selections("x", "extraction", 1, 60, "heroic", 0, True, True, "easy", "hard", "李", "null")
    assert recalled(remembered(selections)) == selections


def test_a_stored_choice_that_makes_no_sense_falls_back_alone():
    stored = {"size": "999", "objective": "hold", "seed": "x", "color": "red", "orange_level": "divine"}
    selections = recalled(stored)
    assert (selections.size, selections.objective, selections.seed) == (Selections().size, "hold", None)
    assert selections.players("skirmish") == (HUMAN, "normal")


def test_a_seed_that_is_not_a_number_is_refused(driver):
    open_setup(driver, seed=7)
    enter_text(driver, "Seed", "lucky")
    assert driver.sees("whole number")
    driver.press("confirm", "confirm")
    assert battle_of(driver).setup.seed == 7


def test_the_preview_marks_the_spawns_and_the_objective(driver):
    open_setup(driver, objective="extraction", escort=1)
    assert {"Blue starts", "Orange starts", "Orange's exit"} <= set(driver.texts())


def test_a_broken_map_shows_why_and_plays_once_mended_and_reloaded(driver, home):
    path = copy_map(home / "maps")
    path.write_text("<map")
    screen = open_setup(driver, map="my_map")
    driver.press("confirm")
    assert driver.app.top is screen and driver.sees("my_map.tmx")
    assert driver.layout_faults_at_all_sizes() == []
    path.write_bytes(DUEL.read_bytes())
    driver.press("reload_map", "confirm")
    assert top_is(driver, "PlacementScreen")


def test_a_map_edited_since_its_preview_is_played_as_it_is_now(driver, home):
    path = copy_map(home / "maps")
    open_setup(driver, map="my_map")
    path.write_text(path.read_text().replace('name="name" value="', 'name="name" value="Edited '))
    driver.press("confirm")
    assert battle_of(driver).recording.battle.field.name.startswith("Edited")


def test_a_dropped_map_is_listed_and_chosen(driver, tmp_path):
    path = copy_map(tmp_path / "elsewhere")
    path.write_text(path.read_text().replace('name="name" value="', 'name="name" value="Dropped '))
    open_setup(driver)
    driver.drop(path)
    let_maps_load(driver)
    assert driver.sees("Dropped")
    driver.press("confirm")
    assert battle_of(driver).recording.battle.field.name.startswith("Dropped")


def test_a_dropped_file_that_is_no_map_is_refused(driver, tmp_path):
    open_setup(driver)
    driver.drop(tmp_path / "holiday.png")
    assert driver.sees("holiday.png cannot be opened")


def test_the_random_map_follows_the_seed(driver):
    open_setup(driver, map="random", seed=3)
    enter_text(driver, "Seed", "4")
    driver.press("confirm")
    assert battle_of(driver).recording.battle.field == random_map(4).field


def test_a_demo_seats_two_computers(driver):
    open_setup(driver, "demo", blue_level="easy")
    driver.click("Start demo")
    assert top_is(driver, "DemoScreen") and battle_of(driver).players == ("easy", "normal")


def test_a_demos_difficulty_leaves_the_skirmish_opponent_alone(driver):
    open_setup(driver, "demo")
    driver.click("Computer: normal", index=1)
    driver.click("Start demo")
    assert battle_of(driver).players[1] != "normal"
    assert recalled(driver.app.settings.last_setup).players("skirmish") == (HUMAN, "normal")


def test_a_squad_over_budget_at_this_size_cannot_start(driver):
    rich = Recruit("gunner", weapons=("machine_gun", "marksman_rifle"), quality=1)
    save_squad(Squad("Top heavy", (rich, Recruit("dog"))))
    screen = open_setup(driver, size=1, blue_squad="Top heavy")
    driver.press("confirm")
    assert driver.app.top is screen and driver.sees("over the budget")


def build_and_save_in_secret(driver, side, soldier):
    driver.click(f"I am {side}")
    driver.click("Hunters")
    driver.click("Customize")
    enter_text(driver, "Name", soldier)
    driver.click("Save squad")


def test_hot_seat_players_never_see_each_others_squad(driver):
    open_setup(driver, "hotseat")
    driver.press("confirm")
    assert driver.sees("Orange, look away") and driver.layout_faults_at_all_sizes() == []
    build_and_save_in_secret(driver, "Blue", "Secret")
    driver.click("Take this squad")
    driver.wait(4, frame=2)
    assert driver.sees("Blue, look away")
    driver.press("confirm")
    assert not driver.sees("Secret") and not driver.sees("My hunters")
    driver.press("confirm")
    session = battle_of(driver)
    assert session.players == (HUMAN, HUMAN) and session.setup.squads[1] is None
    assert session.setup.squads[0].members[0].name == "Secret"
    assert driver.app.settings.last_setup["blue_squad"] == ""


def test_orange_cannot_overwrite_blues_secret_squad_unasked(driver):
    open_setup(driver, "hotseat")
    driver.press("confirm")
    build_and_save_in_secret(driver, "Blue", "First")
    driver.click("Take this squad")
    build_and_save_in_secret(driver, "Orange", "Second")
    enter_text(driver, "Squad name", "My hunters")
    driver.click("Save squad")
    assert driver.sees("Replace the saved squad?")
    assert sorted(saved.squad.members[0].name for saved in list_squads(RULES)) == ["First", "Second"]


def test_random_input_raises_no_error(driver, monkeypatch):
    monkeypatch.setattr(driver.app.go, "new_battle", lambda *_, instead_of: instead_of.close())
    open_setup(driver, "hotseat", seed=1)
    driver.monkey(seed=1, steps=100, restart=lambda: SetupScreen(driver.app, RULES))
    assert driver.app.shown


def test_the_chosen_squad_follows_its_file_through_edits_and_deletion(driver):
    save_squad(Squad("Mine", (Recruit("dog", "Rex"),)))
    open_setup(driver, size=1, blue_squad="Mine")
    driver.click("Mine")
    driver.click("Edit")
    enter_text(driver, "Name", "Fang")
    driver.click("Save squad")
    driver.press("back", "back")
    driver.press("confirm")
    assert battle_of(driver).setup.squads[0].members[0].name == "Fang"
    driver.app.reset()
    open_setup(driver)
    for label in ("Mine", "Delete", "Delete"):
        driver.click(label)
    driver.press("back", "confirm")
    assert battle_of(driver).setup.squads[0] is None


@pytest.mark.parametrize("kind", ["Preset", "Saved"])
def test_a_preset_and_a_saved_squad_of_one_name_are_remembered_apart(driver, kind):
    own = Squad(PRESET.name, (Recruit("dog"),))
    save_squad(own)
    open_setup(driver)
    for label in ("Mixed squad", kind, "Take this squad"):
        driver.click(label)
    driver.app.pop()
    open_setup(driver)
    driver.press("confirm")
    assert battle_of(driver).setup.squads[0] == (PRESET if kind == "Preset" else own)


def test_every_bundled_map_has_a_picture_before_it_is_read():
    for path in MAPS.glob("*.tmx"):
        assert map_list.MapChoice(path.stem, path).thumbnail, "run python -m tools.thumbnails"


def test_a_map_that_is_still_being_read_says_so(driver, home, monkeypatch):
    copy_map(home / "maps")
    monkeypatch.setattr(map_list.background, "submit", lambda *_: Future())
    driver.show(SetupScreen(driver.app, RULES))
    assert driver.texts().count("Reading…") == 2 and driver.layout_faults() == []
