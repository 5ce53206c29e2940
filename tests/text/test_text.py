from types import SimpleNamespace

import pytest

from game.text import ENGLISH, Language, in_english, noun, set_language, tr, tr_count, tr_in

DROPS = "{unit} drops the {weapon:lower}."


class Parrot(Language):
    """Gives one translation for every message."""

    def __init__(self, translation):
        super().__init__()
        self.lookup = self.lookup_count = lambda *_: translation


@pytest.fixture
def translate_as():
    yield lambda translation: set_language(Parrot(translation))
    set_language(ENGLISH)


def test_translation_may_reorder_its_places_and_choose_their_forms(translate_as):
    rifle = noun("Rifle")
    translate_as("{weapon}: se le cae a {unit}.")
    assert tr(DROPS, unit="Koss", weapon=rifle) == "Rifle: se le cae a Koss."
    with in_english():
        assert tr(DROPS, unit="Koss", weapon=rifle) == "Koss drops the rifle."


@pytest.mark.parametrize(
    "translation",
    [
        "{unit} suelta el arma.",
        "{unit} suelta {arma}.",
        "{unit} suelta {weapon} y {otra}.",
        "{unit} suelta {weapon",
        "{unit} suelta weapon}.",
        "{} suelta {}.",
        "{unit} suelta {weapon} {0}.",
        "{unit} suelta {weapon:minúscula}.",
        "{unit:d} suelta {weapon}.",
        "{unit:{weapon}} suelta {weapon}.",
        "{unit:>999999999999} suelta {weapon}.",
        "{unit} {unit.__class__} suelta {weapon}.",
        "{unit} {unit[0]} suelta {weapon}.",
        "",
    ],
)
def test_translation_with_a_wrong_place_gives_way_to_english(translate_as, translation):
    values = {"unit": "Koss", "weapon": noun("Rifle")}
    translate_as(translation)
    assert tr(DROPS, **values) == tr_in("log", DROPS, **values) == "Koss drops the rifle."
    assert tr_count(DROPS, DROPS, 2, **values) == "Koss drops the rifle."


@pytest.mark.parametrize("translation", ["Cubierta {x}", ""])
def test_translation_may_not_add_a_place_to_a_plain_message_or_blank_it(translate_as, translation):
    translate_as(translation)
    assert tr("Cover") == "Cover"


def test_only_a_count_of_one_may_go_unsaid(translate_as):
    translate_as("un día")
    assert [tr_count("{count} day", "{count} days", days) for days in (1, 21)] == ["un día", "21 days"]


def test_place_never_reaches_into_an_attribute():
    assert tr("{tuning.rest:+}", **{"tuning.rest": 5}) == "+5"
    with pytest.raises(KeyError):
        tr("{tuning.rest}", tuning=SimpleNamespace(rest=5))


def test_values_and_plain_messages_are_never_read_as_markup():
    assert tr("{unit} waits.", unit="{unit} %s {") == "{unit} %s { waits."
    assert tr("A mod's {name} {") == "A mod's {name} {"
