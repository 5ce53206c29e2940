from typing import get_args, get_type_hints

import pygame
import pytest

from game.battle.casting import cast_as
from game.campaign.contracts import offer
from game.campaign.faces import Face, Mark
from game.campaign.job_scenario import written
from game.campaign.mission import session_of
from game.content.languages import load_language
from game.rules.frozen import replace
from game.text import ENGLISH, set_language
from game.ui.art import Art
from game.ui.art.folders import BUNDLED
from game.ui.art.vectors import read_sheet
from game.ui.campaign import acquaintances, camp_widgets
from game.ui.campaign.portraits import face_of, painted
from game.ui.looks import look_of
from tests.campaign.companies import first, fresh, hurt, on_job, whole
from tools.art.vectors import SHEETS, sheet_text

PLAIN = Face(kind="man", age="grown", hair="short", beard="none", skin="fair", hair_color="brown")


def pixels(face):
    return pygame.image.tobytes(painted("Koss", face, (48, 48), (0, 0, 0), close=False), "RGB")


def shows_skin(doll, skin):
    shades = read_sheet("faces").colors(f"skin.{skin}")
    return pygame.mask.from_threshold(doll, f"#{shades['skin1']}", (1, 1, 1)).count() > 0


@pytest.mark.parametrize("feature", [name for name in Face.__struct_fields__ if name != "marks"])
def test_every_value_of_a_feature_looks_different(feature):
    values = get_args(get_args(get_type_hints(Face)[feature])[0])
    assert len({pixels(replace(PLAIN, **{feature: value})) for value in values}) == len(values) > 1


def test_every_mark_shows():
    faces = [PLAIN, *(replace(PLAIN, marks=(mark,)) for mark in get_args(Mark))]
    assert len(set(map(pixels, faces))) == len(faces)


def test_what_the_data_gives_is_kept_and_the_name_decides_the_rest():
    given = Face(kind="woman", hat="scarf", marks=("pipe",))
    faces = [given.filled(f"Name {number}") for number in range(20)]
    assert {(face.kind, face.hat, face.beard, face.marks) for face in faces} == {
        ("woman", "scarf", "none", ("pipe",))
    }
    assert len(set(faces)) == 20 and faces[0] == given.filled("Name 0")


def test_a_soldier_has_the_same_skin_in_camp_and_in_battle():
    company, art = fresh(), Art()
    people = [each.unit for each in company.soldiers if each.unit.profile.body == "human"]
    for unit in people:
        face, doll = face_of(company.rules, unit).filled(unit.name), art.doll(look_of(company.rules, unit))
        assert shows_skin(doll, face.skin)
        assert face.kind == {"he": "man", "she": "woman"}[unit.name.gender]


def test_a_client_has_the_same_skin_on_the_field():
    company, art = whole(), Art()
    clients, met = {client.name: client for client in company.data.clients.values()}, set()
    for job in company.data.jobs:
        for actor in job.battle.blue.units if job.battle else ():
            if actor.name in clients.keys() - met:
                met.add(actor.name)
                scenario = written(company, offer(company, job, "fair"))
                part = next(each for each in scenario.blue.units if each.name == actor.name)
                unit = cast_as(first(company).unit, part, 0)
                assert shows_skin(art.doll(look_of(company.rules, unit)), clients[actor.name].face.skin)
    assert len(met) > 3


def test_a_body_marks_its_face():
    rules, unit = fresh().rules, first(fresh()).unit
    veteran = hurt(hurt(unit, "head", scarred=True, state="disabled"), "left_arm", prosthesis=True)
    assert set(face_of(rules, veteran).marks) - set(face_of(rules, unit).marks) == {
        "scar",
        "bandage",
        "steel_arm",
    }


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_games_sheets_are_what_the_generator_writes(sheet):
    assert (BUNDLED / "sheets" / f"{sheet}.toml").read_text(encoding="utf-8") == sheet_text(sheet)


def test_faces_are_the_same_in_every_language():
    company = whole()
    english = [face_of(company.rules, soldier.unit) for soldier in company.soldiers]
    set_language(load_language("ru", ()))
    try:
        assert [face_of(company.rules, soldier.unit) for soldier in company.soldiers] == english
    finally:
        set_language(ENGLISH)


def test_a_downcast_dog_does_not_grin():
    assert pixels(Face(kind="dog", mood="worried")) != pixels(Face(kind="dog", mood="kind"))


def test_the_soldier_and_the_client_keep_their_faces_in_battle(driver, monkeypatch):
    drawn = set()
    for module in (acquaintances, camp_widgets):
        monkeypatch.setattr(module, "draw_face", lambda _canvas, _rect, name, *_: drawn.add(name))
    driver.app.go.battle(session_of(on_job(whole(), "church_silver")))
    driver.until(lambda: {first(whole()).name, "sexton"} <= drawn, seconds=10)
