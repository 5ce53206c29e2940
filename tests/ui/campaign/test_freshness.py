"""Nothing that the camp keeps between frames outlives what it was made from."""

import pygame

from game.campaign.history import HistoryEntry
from game.content.mapgen import generated_files
from game.rules.frozen import replace
from game.storage import slots
from game.storage.saves import read_save
from tests.campaign.companies import fresh
from tests.ui.campaign.test_camp import enter


def test_a_map_edited_while_the_camp_is_open_is_shown_and_played_as_it_now_is(driver, tmp_path):
    def picture():
        driver.step()
        return pygame.image.tobytes(driver.app.display.surface.subsurface(840, 400, 200, 80), "RGB")

    def generate_map(seed, width):
        for file, content in generated_files(path, seed, width, 24).items():
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(content)

    path, offer = tmp_path / "ground.tmx", fresh().offers[0]
    generate_map(1, 32)
    enter(driver, replace(fresh(), offers=(replace(offer, job=replace(offer.job, map=str(path))),)))
    before = picture()
    assert picture() == before
    generate_map(2, 28)
    assert picture() != before
    driver.click("Pick a squad")
    driver.click("Set out with")
    assert read_save(slots.newest().path).recording.battle.field.width == 28


def test_a_soldiers_history_does_not_open_where_anothers_was_left(driver):
    company = fresh()
    for soldier in company.soldiers[:2]:
        company = company.with_soldier(
            soldier.noting(*(HistoryEntry(day, "died") for day in range(100, 160)))
        )
    enter(driver, company)
    driver.click("Roster")
    driver.move("Day 159")
    driver.wheel(-5)
    assert not driver.sees("Day 159")
    driver.click(company.soldiers[1].name)
    assert driver.sees("Day 159")
