from pygame.image import tobytes

from game.campaign import dealers
from game.campaign.codec import decode
from game.rules.condition import movement
from game.rules.frozen import replace
from game.text import tr
from game.ui.art import Art
from game.ui.campaign.camp_phrases import gear_name
from game.ui.campaign.growth_phrases import gains_and_costs
from game.ui.looks import look_of
from tests.campaign.companies import KEPT, changed, first, fresh, hurt, with_vitals
from tests.campaign.veterans import rich, seasoned, with_limb
from tests.text.pseudo import in_pseudo
from tests.ui.campaign.test_camp import enter, saved


def test_a_veteran_and_the_choice_of_limbs_fit_in_a_longer_language(driver):
    company, faults = seasoned(), []
    with in_pseudo():
        enter(driver, company)
        for label in (tr("Armory"), tr("Camp"), tr("Roster"), tr("Promoted"), tr("Infirmary")):
            driver.click(label)
            faults += driver.layout_faults()
        for patient in (0, -1):
            driver.click(tr("Maimed"), patient)
            driver.click(tr("Prosthesis"))
            faults += driver.layout_faults()
            driver.press("back")
    assert faults == []


def test_a_work_and_a_ware_are_bought_and_saved(driver):
    ware = dealers.for_sale(rich())[0]
    enter(driver, rich())
    driver.click("Camp")
    driver.click("Build")
    driver.click("Dealers")
    driver.click(gear_name(rich(), ware.thing))
    assert (saved().works, saved().stores.all) == ({"surgery": 1}, (ware.thing,))
    driver.move((0, 0))
    assert driver.sees("issue it in the Armory")
    assert driver.sees("Sold") and driver.sees("HELD BY THE BRIGADE")


def test_a_released_company_has_no_dealers_or_works(driver):
    enter(driver, decode(KEPT.read_bytes()))
    driver.click("Roster")
    assert not {"Dealers", "Camp"} & {*driver.texts()} and driver.layout_faults() == []


def test_the_roster_marks_what_fatigue_costs(driver):
    enter(driver, changed(fresh(), lambda unit: with_vitals(unit, fatigue=2)))
    driver.click("Roster")
    tiles = movement(fresh().rules, first(fresh()).unit)
    assert driver.sees(f"{tiles // 2} ({tiles})")


def test_the_roster_shows_what_wounds_take_from_the_checks(driver):
    def wounded(unit):
        return hurt(hurt(unit, "torso", hp=0, state="disabled"), "left_leg", hp=0, state="disabled")

    enter(driver, changed(fresh(), wounded))
    driver.click("Roster")
    assert driver.sees("Body -2 (0)") and driver.sees("Acrobatics -3 (0)")
    assert driver.layout_faults() == []


def test_the_figure_and_the_list_use_one_word_for_a_part_that_a_medkit_filled(driver):
    enter(driver, changed(fresh(), lambda unit: hurt(unit, "left_arm", traumas=1)))
    driver.click("Infirmary")
    assert {"Tender", "Left arm tender"} <= {*driver.texts()} and driver.texts().count("Sound") == 5


def test_every_scar_gives_and_takes():
    assert all(all(gains_and_costs(scar.effect)) for scar in fresh().data.scars.values())


def test_each_prosthesis_looks_like_no_other(driver):
    art, limbs = Art(), {"left_arm": ("hook", "gun_arm", "arm"), "left_leg": ("peg", "blade", "leg")}
    units = [first(with_limb(rich(), part, model)).unit for part in limbs for model in limbs[part]]
    looks = [replace(look_of(fresh().rules, unit), weapon=None) for unit in units]
    assert len({tobytes(art.doll(look), "RGBA") for look in looks}) == len(looks)
    assert len({tobytes(art.figure(look, 200).surface, "RGBA") for look in looks}) == len(looks)


def test_the_squad_picker_shows_a_scar(driver):
    enter(driver, changed(fresh(), lambda unit: hurt(unit, "left_arm", scarred=True)))
    driver.click("Pick a squad")
    assert driver.sees(f"{fresh().data.scars['arm'].name} (left arm)")
