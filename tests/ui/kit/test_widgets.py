import pygame
import pytest
from pygame import Rect

from game.ui.kit import (
    Paragraph,
    Scene,
    ScrollList,
    ScrollText,
    Stack,
    button,
    grid,
    slider,
    stepper,
    text_field,
)
from tests.ui.kit.sketch import show

BOX = Rect(100, 100, 400, 200)


class Form(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.values = {"name": "Vega", "size": 2, "points": 50}

    def draw(self, canvas):
        rows = Stack(BOX)
        text_field(canvas, rows.top(40), "Name", *self.field("name"), limit=8)
        stepper(canvas, rows.top(40), "Size", range(1, 4), *self.field("size"))
        slider(canvas, rows.top(40), "Points", range(0, 101, 10), *self.field("points"))

    def field(self, name):
        return self.values[name], lambda value: self.values.update({name: value})


@pytest.fixture
def values(driver):
    return driver.show(Form(driver.app)).values


@pytest.mark.parametrize("device", ["press", "pad"])
def test_arrows_move_the_focus_by_position(driver, device):
    picked = []

    def paint(canvas):
        for name, place in zip("abcdef", grid(BOX, 3, 2), strict=True):
            button(canvas, place, name, lambda name=name: picked.append(name))

    show(driver, paint)
    getattr(driver, device)("right", "down", "down", "confirm", "next", "confirm", "up", "confirm")
    assert picked == ["e", "f", "c"]


def test_a_refused_button_says_why_and_does_nothing(driver):
    fired = []
    show(driver, lambda canvas: button(canvas, BOX, "Fire", lambda: fired.append(1), refusal="No ammunition"))
    driver.click("Fire")
    assert driver.sees("No ammunition")
    assert not fired


def test_a_second_click_in_one_frame_cannot_reach_a_button_that_is_gone(driver):
    saves = ["only"]
    show(driver, lambda canvas: saves and button(canvas, BOX, "Delete", saves.pop))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
        driver.post(kind, pos=BOX.center, button=1)
    driver.step()
    assert saves == []


def test_a_panel_keeps_clicks_from_the_scene(driver):
    scene = show(driver, lambda canvas: canvas.panel(BOX))
    driver.click(BOX.center)
    driver.drag((900, 600), BOX.center)
    assert [(mouse.kind, mouse.position) for mouse in scene.mice if mouse.kind != "move"] == [
        ("down", (900, 600)),
        ("up", BOX.center),
    ]


def test_tooltips_can_be_read_without_a_mouse(driver):
    def paint(canvas):
        for tip, place in zip(("Vitality", "Wounds"), grid(BOX, 2, 1), strict=True):
            canvas.tooltip(place, tip)

    show(driver, paint, navigable=False)
    seen = []
    for _ in range(3):
        driver.pad("inspect")
        seen.append(driver.texts())
    assert seen == [["Vitality"], ["Wounds"], []]


def test_steppers_and_sliders_stop_at_their_ends(driver, values):
    driver.press("down", "right", "right", "down", "left")
    assert (values["size"], values["points"]) == (3, 40)
    driver.drag((400, 212), (1200, 500))
    assert values["points"] == 100


def test_typing_replaces_edits_and_stops_at_the_limit(driver, values):
    driver.press("confirm")
    driver.type("Zoe\u0308 李x")
    driver.press("backspace", "home", "space")
    driver.type("Dr\0. Who")
    driver.press("return")
    assert values["name"] == "Dr.Zoë 李"


def test_an_input_method_keeps_enter_while_it_composes(driver, values):
    driver.click("Name")
    driver.post(pygame.TEXTEDITING, text="li", start=0, length=2)
    driver.press("return")
    driver.type("李")
    driver.press("return")
    assert values["name"] == "李"


def test_paste_works_and_escape_cancels(driver, values, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Rue\r\n")
    driver.click("Name")
    driver.press("ctrl+v")
    assert "Rue" in driver.texts()
    driver.press("escape")
    assert values["name"] == "Vega"


def test_a_name_can_be_typed_by_mouse_or_pad_alone(driver, values):
    for label in ("Name", "B", "o", "Done"):
        driver.click(label)
    assert values["name"] == "Bo"
    driver.pad("confirm", "down", "confirm", "right", "confirm", "menu")
    assert values["name"] == "As"


def test_a_list_scrolls_under_the_focus_and_the_wheel(driver):
    rows, picked = ScrollList(46), []

    def paint(canvas):
        rows.draw(canvas, BOX, range(20), lambda c, row, n: c.text(f"Row {n}", row), on_pick=picked.append)

    show(driver, paint)
    driver.pad(*["down"] * 6, "confirm")
    assert picked == [6]
    driver.move(BOX.center)
    driver.wheel(-99)
    assert driver.texts() == ["Row 16", "Row 17", "Row 18", "Row 19"]


def test_long_text_can_be_read_to_its_end_by_keyboard(driver):
    text = ScrollText()
    show(driver, lambda canvas: text.draw(canvas, BOX, [Paragraph("word " * 200), Paragraph("The end")]))
    assert not driver.sees("The end")
    driver.press(*["down"] * 8)
    assert driver.sees("The end")
