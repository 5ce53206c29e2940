from typing import get_args

import pytest

from game.campaign.camp_events import answered
from game.campaign.days import wait
from game.campaign.history import EntryKind, HistoryEntry, Person
from game.rules.frozen import replace
from game.rules.unit import Carried
from game.ui.campaign.history_text import entry_text, history_lines, journal_lines
from tests.campaign.companies import changed, first, fought, fresh, injured, mauled, sent
from tests.campaign.people import facing, peopled


def test_a_battle_and_its_wounds_are_one_line():
    company = fought(sent(fresh()), change=mauled)
    title = fresh().offers[0].job.title
    assert history_lines(company, first(company)) == [
        (1, "Came to the valley with the company."),
        (1, f"{title}: won. Left arm severed. Right leg broken."),
    ]


def test_a_torso_is_destroyed_and_not_severed():
    entry = HistoryEntry(1, "wounded", part="torso", state="severed")
    assert entry_text(fresh(), entry, first(fresh())) == "Torso destroyed."


def test_the_journal_names_a_soldier_who_has_since_left():
    company = wait(changed(fresh(), lambda unit: injured(unit, "front_left_leg", days=1), index=-1))
    dog = company.soldiers[-1]
    company = company.without_soldier(dog)
    assert [line.text for line in journal_lines(company, company.journal[1:])] == [
        f"{dog.name}: The left foreleg healed with a scar.",
        f"{dog.name} left the infirmary.",
    ]


@pytest.mark.parametrize("kind", get_args(EntryKind))
def test_every_kind_of_entry_is_a_sentence_that_leaves_names_alone(kind):
    company, someone = answered(facing(peopled(), "bad_pork"), 1), Person("{day} <b>", "rifleman")
    entry = HistoryEntry(1, kind, someone, someone, "the_tithe", part="head", state="broken", perk="deadeye")
    entry = replace(
        entry, ability="rally", weapon=Carried("rifle", quality=1), text="Said long ago by {day} <b>."
    )
    entry = replace(entry, bond="grudge", deed="shot", event="bad_pork")
    for text in (entry_text(company, entry), entry_text(company, entry, first(company))):
        plain = text.replace(someone.name, "Koss")
        assert plain[0].isupper() and plain.endswith(".") and "{" not in plain
