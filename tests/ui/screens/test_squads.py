import pygame

from game.content.ruleset import load_rules
from game.rules.condition import movement
from game.rules.ruleset import MAX_SQUAD, Recruit, Squad
from game.rules.squads import cost, muster, recruit_fault
from game.storage.squads import list_squads, save_squad
from game.ui.screens.squads import SquadsScreen, outfit
from game.ui.squad_list import Deployment
from tests.ui.screens.menus import CRAB, enter_text, top_is, walk_to

RULES = load_rules([CRAB])
BARE = Recruit("rifleman", "Ada", weapons=("rifle",), armor={}, items={})
MINE = Squad("Mine", (BARE, Recruit("dog", "Rex", armor={})))


def edit(driver, squad=MINE):
    save_squad(squad)
    driver.app.use_mods([CRAB])
    driver.show(SquadsScreen(driver.app, RULES))
    driver.click(squad.name)
    driver.click("Edit")


def saved(driver):
    driver.click("Save squad")
    (only,) = list_squads(RULES)
    return only.squad


def test_the_library_fits_every_window(driver):
    driver.show(SquadsScreen(driver.app, RULES, Deployment(1, MAX_SQUAD, 1), on_take=print))
    assert driver.sees("Orange's squad") and driver.layout_faults_at_all_sizes() == []


def test_the_builder_and_its_pickers_fit_every_window(driver):
    edit(driver, Squad("Mine", (Recruit("gunner", "W" * 24),) * MAX_SQUAD))
    faults = driver.layout_faults_at_all_sizes()
    for label in ("Role:", RULES.weapons["machine_gun"].name):
        driver.click(label)
        assert top_is(driver, "Picker")
        faults += driver.layout_faults_at_all_sizes()
        driver.press("back")
    assert faults == []


def test_an_extra_ability_is_bought_saved_and_given_back(driver):
    role = RULES.roles[BARE.role]
    key, signature = role.extras[0], RULES.abilities[role.abilities[0]]
    ability = RULES.abilities[key]
    edit(driver)
    driver.click("Abilities: 1 of 3")
    assert driver.sees(signature.description) and driver.sees("Needs: every leg")
    assert driver.layout_faults_at_all_sizes() == []
    for label in (signature.name, ability.name):
        driver.click(label)
    bought = saved(driver).members[0]
    assert bought.abilities == (key,) and cost(RULES, bought) == cost(RULES, BARE) + ability.price
    walk_to(driver, driver.pad, "Bought")
    driver.pad("confirm")
    assert saved(driver) == MINE


def test_a_change_of_role_gives_back_its_abilities():
    trained = outfit.toggled(BARE, RULES.roles[BARE.role].extras[0])
    assert not recruit_fault(RULES, outfit.with_role(trained, "dog"))


def test_a_second_new_squad_does_not_replace_the_first(driver):
    driver.show(SquadsScreen(driver.app, RULES))
    for _ in range(2):
        driver.click("Build a new squad")
        driver.click("Save squad")
        driver.press("back")
    assert sorted(file.name for file in list_squads(RULES)) == ["New squad", "New squad 2"]


def test_a_squad_whose_mod_is_off_keeps_its_name_and_says_what_to_do(driver):
    save_squad(Squad("Claws", (Recruit("crab"),)))
    driver.show(SquadsScreen(driver.app, load_rules()))
    driver.click("Claws")
    assert driver.sees("turn that mod on")


def test_every_role_can_be_shown_in_the_builder(driver):
    edit(driver, Squad("Mine", tuple(Recruit(role, f"No. {role[:8]}") for role in RULES.roles)))
    for role in RULES.roles:
        for _ in range(3):
            if not driver.sees(f"No. {role[:8]}"):
                driver.wheel(-2)
        driver.click(f"No. {role[:8]}")
        assert driver.sees(f"Role:  {RULES.roles[role].name}") and driver.layout_faults() == []


def test_every_change_is_saved_and_priced(driver):
    edit(driver)
    enter_text(driver, "Name", "Жуков 李")
    for label in ("Left-handed", "Rifle", "Shotgun", "No weapon", "Pistol", "Fine", "Head", "+", "?"):
        driver.click(label)
    wanted = Recruit(
        "rifleman",
        "Жуков 李",
        True,
        ("shotgun", "pistol"),
        {"head": "helmet"},
        {"bandage": 1},
        1,
        gender="she",
        typed=True,
    )
    assert driver.sees(f"{cost(RULES, wanted)} points")
    assert saved(driver).members[0] == wanted


def test_armor_is_fitted_by_clicking_the_figure_and_its_weight_slows(driver):
    edit(driver)
    (left, top), (right, _) = driver.find("Right arm"), driver.find("Left arm")
    for _ in range(2):
        driver.click(((left + right) // 2 + 12, top + 20))
    driver.click("Head")
    recruit = saved(driver).members[0]
    assert recruit.armor == {"torso": "heavy_vest", "head": "helmet"}
    assert driver.sees(f"Movement {movement(RULES, muster(RULES, recruit))}")


def test_a_new_role_keeps_the_name_and_brings_its_own_gear(driver):
    edit(driver)
    driver.click("Role:")
    driver.click("Marksman")
    assert saved(driver).members[0] == Recruit("marksman", "Ada")


def test_a_squad_over_budget_cannot_be_saved(driver):
    rich = Recruit("gunner", "Ada", weapons=("machine_gun", "marksman_rifle"))
    edit(driver, Squad("Mine", (rich,)))
    driver.click("Fine")
    assert saved(driver).members == (rich,) and driver.sees("over its budget")


def test_gear_that_a_role_cannot_use_is_refused_with_the_reason(driver):
    edit(driver)
    driver.click("Rex")
    driver.click("+")
    assert driver.sees("cannot use items") and saved(driver) == MINE


def test_no_offered_gear_makes_a_faulty_recruit():
    for role in (key for key, each in RULES.roles.items() if each.weapons):
        recruit = Recruit(role)
        parts = RULES.bodies[RULES.roles[role].body].parts
        armed = [
            outfit.with_weapon(RULES, recruit, slot, kind)
            for slot in (0, 1)
            for kind in outfit.weapon_options(RULES, recruit, slot)
        ]
        armored = [
            outfit.with_armor(RULES, recruit, part, kind)
            for part in parts
            for kind in outfit.armor_options(RULES, recruit, part)
        ]
        assert all(each.weapons for each in armed)
        assert not any(recruit_fault(RULES, each) for each in (*armed, *armored))


def test_members_are_added_under_new_names_and_removed_down_to_one(driver):
    edit(driver)
    driver.click("Add")
    assert len({member.name for member in saved(driver).members}) == 3
    for _ in range(3):
        driver.click("Remove")
    assert saved(driver).members == (BARE,)


def test_leaving_with_changes_asks_first(driver):
    edit(driver)
    driver.click("Poor")
    driver.press("back")
    assert driver.sees("Leave without saving?")
    driver.click("Leave")
    assert top_is(driver, "SquadsScreen") and list_squads(RULES)[0].squad == MINE


def test_deleting_asks_first(driver):
    edit(driver)
    driver.press("back")
    driver.click("Delete")
    driver.press("confirm")
    assert len(list_squads(RULES)) == 1
    driver.click("Delete")
    driver.click("Delete")
    assert list_squads(RULES) == [] and not driver.sees("Mine")


def test_a_squad_that_needs_a_missing_mod_says_so_and_cannot_be_taken(driver):
    save_squad(Squad("Crabs", (Recruit("crab"),)))
    taken = []
    driver.show(SquadsScreen(driver.app, load_rules(), Deployment(0, 5, 1), taken.append))
    driver.click("Cannot be used")
    driver.click("Take this squad")
    assert driver.sees("no role 'crab'") and taken == [] and driver.layout_faults() == []


def test_a_pad_reaches_every_column_of_the_builder(driver):
    edit(driver)
    walk_to(driver, driver.pad, "Rex", "Squad name", "Left leg", "Save squad")
    assert top_is(driver, "BuilderScreen")


def test_random_input_saves_only_sound_squads(driver):
    edit(driver)
    driver.monkey(seed=1, steps=150)
    assert not any(file.error for file in list_squads(RULES))


def write_by_hand(home, text, encoding="utf-8"):
    path = home / "squads" / "night.json"
    path.parent.mkdir(parents=True)
    path.write_text(text, encoding=encoding)
    return path


def test_a_hand_written_file_is_edited_in_place_and_keeps_its_description(driver, home):
    path = write_by_hand(
        home, '{"name": "Night watch", "description": "Quiet.", "members": [{"role": "dog"}]}'
    )
    driver.show(SquadsScreen(driver.app, RULES))
    driver.click("Night watch")
    driver.click("Edit")
    enter_text(driver, "Name", "Rex")
    assert saved(driver) == Squad("Night watch", (Recruit("dog", "Rex", typed=True),), "Quiet.")
    enter_text(driver, "Squad name", "Day watch")
    assert saved(driver).name == "Day watch" and list_squads(RULES)[0].path == path


def test_a_squad_cut_to_a_battles_size_is_saved_as_a_copy(driver):
    save_squad(MINE)
    driver.show(SquadsScreen(driver.app, RULES, Deployment(0, 1, 1), on_take=print))
    driver.click("Mine")
    driver.click("Customize")
    driver.click("Save squad")
    assert {file.name: len(file.squad.members) for file in list_squads(RULES)} == {"Mine": 2, "Mine 2": 1}


def test_a_guessed_encoding_is_named(driver, home):
    write_by_hand(home, '{"name": "Отряд", "members": [{"role": "dog"}]}', "cp1251")
    driver.show(SquadsScreen(driver.app, RULES))
    driver.click("Отряд")
    assert driver.sees("night.json: read as Windows-1251") and driver.layout_faults() == []


def test_control_codes_in_a_squad_draw_nothing_in_the_window(driver):
    def picture(codes):
        path = save_squad(Squad(f"Re{codes}d", (Recruit("dog", "Rex"),), f"Qui{codes}et"))
        driver.app.reset(SquadsScreen(driver.app, RULES))
        driver.step()
        driver.click("Saved")
        path.unlink()
        return pygame.image.tobytes(driver.app.display.surface, "RGB")

    assert picture("\x00\x1b\x07\x9b\u202e") == picture("")


def test_the_builder_does_not_offer_the_campaigns_villains(driver):
    edit(driver)
    driver.click("Role:")
    seen = set()
    for _ in range(30):
        seen.update(driver.texts())
        driver.move((640, 360))
        driver.wheel(-1)
    assert (
        RULES.roles["civilian"].name not in seen
        and len(seen & {role.name for role in RULES.roles.values()}) > 12
    )
    assert seen.isdisjoint({"Colonel", "Provost", "Overseer", "Huntsman"})
