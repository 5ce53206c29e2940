import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

from game.campaign.codec import decode, encode
from game.campaign.data import load_campaign
from game.campaign.days import wait
from game.campaign.save_label import tag_of
from game.campaign.traits import with_traits
from game.errors import InputError
from game.rules.frozen import replace
from game.storage.saves import company_of, read_save
from tests.campaign.companies import KEPT, battered, fought, fresh, sent
from tools.campaigns import fight
from tools.manager import Habits, manage

FIXTURES = Path(__file__).parents[1] / "storage" / "fixtures"


def altered(**changes):
    return json.dumps(json.loads(encode(battered())) | changes).encode()


def is_within(old, new):
    """Tell whether stored data is all still there, whatever keys have been added since."""
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    return len(old) == len(new) and all(map(is_within, old, new)) if isinstance(old, list) else old == new


def test_a_company_survives_being_stored():
    stored = encode(battered())
    assert decode(stored).soldiers == battered().soldiers
    assert encode(wait(decode(stored))) == encode(wait(battered()))


def test_the_kept_company_of_version_1_still_plays():
    company = decode(KEPT.read_bytes())
    assert (company.name, company.day, len(company.fallen)) == ("The Long Odds", 3, 1)
    assert len(fight(sent(wait(company))).reports) == 3


def test_the_tag_names_the_campaign_without_opening_it():
    tag = tag_of(encode(fresh(ironman=True)))
    assert (tag.described, tag.ironman) == ("The Long Odds, day 1", True)
    assert not tag.over and tag_of(encode(replace(fresh(), fate="routed"))).over
    assert tag.id == tag_of(encode(wait(fresh()))).id != tag_of(encode(fresh(2))).id


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"", "damaged"),
        (lambda: encode(battered())[:-40], "damaged"),
        (lambda: b"[" * 100_000, "damaged"),
        (lambda: b" " * (5 << 20), "larger than"),
        (lambda: altered(version=99, novelty=1), "newer version"),
        (lambda: altered(id="../x"), "damaged"),
        (lambda: altered(level="nightmare"), "difficulty 'nightmare'"),
        (lambda: altered(offers=[]), "a contract"),
        (lambda: altered(journal=[{"day": 1, "kind": "won", "job": "heist"}]), "job 'heist'"),
        (
            lambda: altered(journal=[{"day": 1, "kind": "lost", "who": {"name": "A", "role": "cook"}}]),
            "role 'cook'",
        ),
        (lambda: altered(fallen=[], soldiers=[], stores={"weapons": [{"kind": "laser"}]}), "weapon 'laser'"),
    ],
)
def test_a_damaged_or_newer_company_is_refused_by_name(data, cause):
    with pytest.raises(InputError, match=f"my.save: .*{cause}"):
        decode(data(), "my.save")


def test_a_mutated_company_is_refused_or_lives_another_day():
    dice, stored, opened = random.Random(1), encode(battered()), 0
    for _ in range(400):
        mutant = bytearray(stored)
        mutant[dice.randrange(len(mutant))] = dice.choice(b'0159-ax",{\xff')
        with suppress(InputError):
            company = decode(bytes(mutant))
            opened += wait(company).day == company.day + 1
    assert 0 < opened < 400


@pytest.mark.parametrize(
    "path",
    [KEPT, *(FIXTURES / f"{name}-1.save" for name in ("camp", "campaign-battle", "ironman"))],
    ids=lambda path: path.name,
)
def test_a_company_of_version_1_keeps_every_line_and_report(path):
    stored = path.read_bytes() if path == KEPT else company_of(read_save(path))
    old, company = json.loads(stored), decode(encode(decode(stored)))

    def lines(entries):
        return [{"day": entry.day, "text": entry.text} for entry in entries]

    assert lines(company.journal) == old["journal"]
    for group in ("soldiers", "fallen"):
        assert [lines(each.history) for each in getattr(company, group)] == [
            each["history"] for each in old[group]
        ]
    assert [
        (company.data.jobs_by_id[report.job].title, report.prize.text if report.prize else "")
        for report in company.reports
    ] == [(report["title"], report["prize"]) for report in old["reports"]]
    assert [company.data.risks[offer.risk].name if offer.risk else "Finale" for offer in company.offers] == [
        offer["risk"] for offer in old["offers"]
    ]
    assert all(with_traits(company, each) == each for each in company.soldiers)
    assert company.data.jobs_by_id.keys() <= load_campaign().jobs_by_id.keys()


@pytest.mark.parametrize("name", ["camp-1", "campaign-battle-1", "ironman-1", "camp-2"])
def test_an_older_company_keeps_its_calendar_and_gains_no_story(name):
    stored = company_of(read_save(FIXTURES / f"{name}.save"))
    old, company = json.loads(stored), decode(stored)
    assert (company.day, company.money, company.data.tuning.last_day) == (old["day"], old["money"], 35)
    assert len(company.data.stages) == 9 and not company.data.places and not company.front
    while not company.fate:
        company = decode(encode(fought(company if company.mission else sent(company))))
    assert (company.fate, len(company.reports)) == ("victory", len(old["reports"]) + 10 - old["stage"])
    assert len({report.job for report in company.reports}) == len(company.reports)


def test_the_kept_company_with_a_story_keeps_all_of_it_and_plays_to_its_end():
    stored = company_of(read_save(FIXTURES / "camp-story-2.save"))
    old, company = json.loads(stored), decode(stored)
    again = json.loads(encode(company))
    for key in ("meetings", "bonds", "events", "works", "captives", "facts", "front", "bought", "fallen"):
        assert old[key] and is_within(old[key], again[key]), key
    assert is_within(old["soldiers"], again["soldiers"]) and is_within(old["data"], again["data"])
    held = company.captives[0].soldier.id
    while not (company := manage(company, Habits())).fate:
        company = fought(company)
    assert company.fate == "victory" and held in [each.id for each in company.soldiers]


def test_a_company_of_version_1_plays_to_its_end():
    company = decode(company_of(read_save(FIXTURES / "camp-1.save")))
    battles = len(company.reports)
    while not (company := manage(company, Habits())).fate:
        company = decode(encode(fight(company)))
    assert len(company.reports) > battles
    assert {"old_line"} < {entry.kind for entry in company.journal}
