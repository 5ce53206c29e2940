import pygame
import pytest
from pygame import Rect

from game.ui.kit import TextSpan, button, shaping, theme
from game.ui.kit.display import scale_for
from tests.ui.kit.sketch import show

BOX = Rect(100, 100, 200, 30)
LONG = "A line that is much too long for the box that it has been given"
FAULTY = {
    "is cut short": lambda canvas: canvas.text(LONG, BOX),
    "overflows its box": lambda canvas: canvas.text("Tall", Rect(100, 110, 200, 8), theme.TITLE),
    "more lines than its box": lambda canvas: canvas.paragraph(LONG, BOX),
    "is clipped": lambda canvas: canvas.text("Off the edge", BOX.move(1150, 0)),
    "overlaps": lambda canvas: [canvas.text(word, BOX) for word in ("One", "Two")],
}


@pytest.mark.parametrize("cached", [False, True])
@pytest.mark.parametrize("fault", FAULTY)
def test_each_layout_fault_is_caught(driver, fault, cached):
    paint = FAULTY[fault]
    show(driver, (lambda canvas: canvas.cached("panel", BOX, 0, paint)) if cached else paint)
    driver.step()
    (found,) = driver.layout_faults()
    assert fault in found


def test_text_over_a_cached_panel_is_caught(driver):
    def paint(canvas):
        canvas.cached("panel", BOX, 0, lambda inner: inner.text("Under", BOX))
        canvas.text("Over", BOX)

    show(driver, paint)
    assert driver.layout_faults() == ["'Under' overlaps 'Over'"]


def test_player_text_may_end_in_an_ellipsis(driver):
    show(driver, lambda canvas: canvas.text(["By ", TextSpan(LONG, player=True)], BOX))
    assert driver.texts()[0].endswith("…")
    assert driver.layout_faults() == []


def test_wrapping_keeps_every_word_and_the_line_breaks(driver):
    text = [LONG, TextSpan("\n\nEnd", theme.GOLD)]
    show(driver, lambda canvas: canvas.paragraph(text, Rect(0, 0, 150, 400)))
    assert " ".join(driver.texts()) == f"{LONG} End"
    assert len(driver.texts()) > 3
    assert driver.layout_faults() == []


@pytest.mark.parametrize("width", range(110, 200, 10))
def test_a_dash_never_begins_a_line(driver, width):
    text = "one two — three four five — six seven — eight nine — ten"
    show(driver, lambda canvas: canvas.paragraph(text, Rect(0, 0, width, 400)))
    assert " ".join(driver.texts()) == text
    assert not any(line.startswith("—") for line in driver.texts())


@pytest.mark.parametrize(
    "name", ["<b>Zoë</b>", "a\0b", "x\ud800", "😀x", "محمد 12", "שלום", "李", "नमस्ते", "สวัสดี", "\u0301\u200dx"]
)
def test_any_name_is_drawn_as_the_text_it_is(driver, name):
    def paint(canvas):
        canvas.text(name, BOX, player=True)
        canvas.text(name * 900, BOX.move(0, 40), theme.CAPTION, player=True)
        canvas.paragraph(name * 90, Rect(0, 200, 90, 60), player=True)

    show(driver, paint)
    assert driver.texts()[0] == name


def test_right_to_left_words_are_reordered_around_their_numbers(driver):
    runs = [run for run in shaping.runs("Hit محمد علي 12 now", bold=False) if run.text.strip()]
    assert [run.text.strip() for run in runs] == ["Hit", "12", "علي", "محمد", "now"]
    assert [run.right_to_left for run in runs] == [False, False, True, True, False]


def test_a_cached_panel_is_painted_once_a_key_and_keeps_its_buttons_and_tips(driver):
    painted, clicks = [], []

    def paint(canvas):
        painted.append(len(clicks))
        button(canvas, BOX, f"Fired {len(clicks)}", lambda: clicks.append(1), tip="Uses a round")

    show(driver, lambda canvas: canvas.cached("panel", BOX, len(clicks), paint))
    driver.wait(0.5)
    assert painted == [0]
    driver.hover("Fired 0")
    assert driver.sees("Uses a round")
    driver.click("Fired 0")
    assert driver.sees("Fired 1")


def test_a_cached_panel_has_the_pixels_of_an_uncached_one(driver):
    def paint(canvas):
        canvas.panel(BOX.move(1, 1))
        canvas.pips(Rect(111, 105, 90, 7), 3, 8, theme.GOLD)
        canvas.text("Vega", BOX, align="right")

    driver.resize(1700, 1000)
    pictures = []
    for draw in (paint, lambda canvas: canvas.cached("panel", BOX.move(1, 1), 0, paint)):
        driver.app.display.surface.fill(theme.BLOOD)
        show(driver, draw)
        pictures.append(pygame.image.tobytes(driver.app.display.surface, "RGB"))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("zoom", [2, None])
@pytest.mark.parametrize(("height", "side"), [(720, 32), (690, 32), (540, 16)])
def test_a_title_bar_does_not_halve_the_pixel_art(driver, zoom, height, side):
    art = pygame.Surface((16, 16))
    art.fill("magenta")
    driver.resize(1280, height)
    show(driver, lambda canvas: canvas.sprite(art, Rect(100, 100, 32, 32), zoom))
    assert pygame.mask.from_threshold(driver.app.display.surface, "magenta", (1, 1, 1)).count() == side**2


def test_every_interface_scale_differs_at_1080p_and_none_shrinks_720p():
    assert len({scale_for((1920, 1080), percent) for percent in (60, 70, 80, 90, 100)}) == 5
    assert scale_for((1280, 720), 60) == 1
