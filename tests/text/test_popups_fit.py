"""Dialogs and toasts at 1280x720, in every language.

They are worded as they open, and many only when something has failed, so no tour meets them all.
Their words are gathered from the source instead.
"""

import ast
from functools import cache
from pathlib import Path
from string import Formatter

import pytest

import game.ui
from game.protocol.refusals import Refusal
from game.text import ENGLISH, set_language, tr, tr_count, tr_in
from game.ui.kit import Answer, Dialog
from game.ui.kit.popups import TOAST_SECONDS
from tests.ui.driver import translations
from tests.ui.kit.sketch import show

LANGUAGES = [ENGLISH, *translations()]
LONG_NAME = "Maximiliana Wojciechowska"


@pytest.fixture(autouse=True)
def blank_scene(driver):
    show(driver)


def called(node):
    """Return the name of what *node* calls, if it is a call."""
    if isinstance(node, ast.Call):
        return getattr(node.func, "attr", None) or getattr(node.func, "id", None)
    return None


@cache
def calls():
    """Return the name and the arguments of every call in the interface, a `partial` among them."""
    found = []
    for path in sorted(Path(game.ui.__file__).parent.rglob("*.py")):
        for node in filter(called, ast.walk(ast.parse(path.read_bytes()))):
            if called(node) == "partial":
                found.append((getattr(node.args[0], "attr", None), node.args[1:]))
            else:
                found.append((called(node), node.args))
    return found


def wordings(*nodes):
    """Yield every message written out inside *nodes*, translated, with a long name in each of its places."""
    for node in (inner for outer in nodes for inner in ast.walk(outer)):
        if called(node) not in ("tr", "tr_in", "tr_count"):
            continue
        texts = [given.value for given in node.args if isinstance(given, ast.Constant)]
        places = {place: LONG_NAME for text in texts for _, place, *_ in Formatter().parse(text) if place}
        if called(node) == "tr_count":
            yield tr_count(*texts, 25, **{key: name for key, name in places.items() if key != "count"})
        elif texts:
            yield (tr if called(node) == "tr" else tr_in)(*texts, **places)


def arguments(name, index):
    return [given[index] for each, given in calls() if each == name and len(given) > index]


def dialog_faults(driver):
    titles = {*wordings(*arguments("confirm", 0), *arguments("notice", 0), *arguments("Dialog", 1))}
    answers = {*wordings(*arguments("confirm", 2), *arguments("Answer", 0))}
    assert {tr("Retreat?"), tr("Let them go?"), tr("End the turn?")} <= titles and tr("Discharge") in answers
    # One answer leaves a title the least room, and three need the most.
    for title, labels in [*((title, ["OK"]) for title in titles), *(("", [one] * 3) for one in answers)]:
        dialog = driver.show(Dialog(driver.app, title, "", [Answer(label) for label in labels]))
        yield from driver.layout_faults() + [shown.text for shown in driver.cut_texts()]
        dialog.close()


def toast_faults(driver):
    toasts = {*wordings(*arguments("toast", 0), *arguments("refuse", 0)), *(each.text for each in Refusal)}
    assert {tr("Maps reloaded"), tr("Pick up a soldier first.")} <= toasts
    for words in toasts:
        driver.app.toast(words)
        driver.step()
        assert driver.texts()
        yield from driver.layout_faults() + [shown.text for shown in driver.cut_texts()]
        driver.step(TOAST_SECONDS)


@pytest.mark.parametrize("faults", [dialog_faults, toast_faults])
@pytest.mark.parametrize("tongue", LANGUAGES, ids=lambda each: each.code)
def test_nothing_is_clipped(driver, tongue, faults):
    set_language(tongue)
    assert list(faults(driver)) == []


@pytest.mark.parametrize(
    ("faults", "message"),
    [(dialog_faults, "Delete it?"), (dialog_faults, "Set out"), (toast_faults, "Kept for good")],
    ids=["a title", "an answer", "a toast"],
)
def test_a_translation_that_is_too_long_is_caught(driver, monkeypatch, faults, message):
    tongue = translations()[0]
    monkeypatch.setitem(tongue._texts, ("", message), "Long " * 120)
    set_language(tongue)
    assert any("Long Long" in fault for fault in faults(driver))
