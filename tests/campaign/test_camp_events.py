"""Events in camp, and epilogues."""

import pytest

from game.campaign.camp_events import answered, comes_back, obstacle, pending, staged, takings, with_an_event
from game.campaign.captives import captured
from game.campaign.checks import checked_campaign
from game.campaign.codec import decode, encode
from game.campaign.data import load_campaign
from game.campaign.epilogues import epilogues, valley_lines
from game.campaign.event_data import CampEvent, Cast, Change, Occasion, Option
from game.campaign.hiring import discharge, enlist
from game.campaign.history import HistoryEntry, Person
from game.errors import InputError
from game.rules.frozen import replace
from game.ui.campaign.history_text import entry_text
from game.ui.campaign.story_text import epilogue_text
from tests.arena import rules
from tests.campaign.companies import changed, first, fought, hurt, sent
from tests.campaign.people import buried, facing, made_for, peopled, placed
from tools.manager.event_choices import answer_event

EVENTS = load_campaign().events_by_id


def test_an_event_that_can_no_longer_be_answered_does_not_hold_up_the_camp():
    event = CampEvent("toll", "Toll", "Pay.", (Option(label="Pay", money=-50), Option(label="No", trust=-1)))
    company = replace(peopled(), data=replace(peopled().data, events=(event,)), money=50, trust=2)
    company = with_an_event(company)
    assert pending(company) and pending(replace(company, trust=1))
    assert pending(replace(company, trust=1, money=0)) is None


def test_a_company_opens_again_after_all_the_experience_that_an_event_can_give():
    lavish = Option(label="Teach", who=Change(experience=9999), all=Change(experience=9999))
    data = replace(peopled().data, events=(CampEvent("school", "School", "", (lavish, lavish)),))
    company = decode(encode(answered(with_an_event(replace(peopled(), data=data)), 0)))
    assert {soldier.experience for soldier in company.soldiers} == {9999}


@pytest.mark.parametrize("key", EVENTS)
def test_every_event_can_come_up_and_each_answer_leads_somewhere_else(key):
    company = facing(made_for(EVENTS[key]), key)
    results = set()
    for choice, option in enumerate(EVENTS[key].options):
        later = answered(company, choice)
        assert later.money - company.money == takings(company, pending(company).cast, option)
        entry = next(entry for entry in later.journal if entry.kind == "event")
        assert not {"{", "}"} & set(entry_text(later, entry))
        bodies = [replace(each, history=()) for each in later.soldiers]
        results.add(repr((later.money, later.trust, later.sabotage, later.stores, later.bonds, bodies)))
        assert comes_back(company, option) == bool(option.facts)
    assert len(results) == len(EVENTS[key].options)


def test_a_battle_leaves_an_event_that_reloading_does_not_reroll():
    company = fought(sent(peopled()))
    reloaded = decode(encode(company))
    assert pending(company)
    assert pending(reloaded) == pending(company) == pending(fought(sent(peopled())))
    assert encode(answer_event(reloaded)) == encode(answer_event(company))


def test_no_event_comes_twice():
    company = replace(peopled(), money=9000)
    while pending(company := with_an_event(company)):
        company = answer_event(company)
    met = [each.event for each in company.events]
    assert len(met) == len(set(met)) > 8


def test_an_event_casts_the_soldier_and_the_part_that_it_is_about():
    event = EVENTS["one_handed"]
    assert not staged(peopled(), event)
    assert not staged(changed(peopled(), lambda unit: hurt(unit, "left_leg", state="severed"), 1), event)
    maimed = changed(peopled(), lambda unit: hurt(unit, "left_arm", state="severed"), 1)
    assert staged(maimed, event).cast == Cast(2, part="left_arm")


def test_an_option_is_closed_without_the_person_the_money_or_the_trust():
    company = facing(made_for(EVENTS["fever"]), "fever")
    cast, (serum, _, medic) = pending(company).cast, EVENTS["fever"].options
    no_medic = replace(company, soldiers=tuple(each for each in company.soldiers if each.id == cast.who))
    assert obstacle(no_medic, cast, medic) == "nobody"
    assert obstacle(replace(company, money=39), cast, medic) == "too_dear"
    assert obstacle(replace(company, trust=1), cast, serum) == "last_trust"
    assert not staged(replace(no_medic, trust=1), EVENTS["fever"])
    with pytest.raises(ValueError, match="closed"):
        answered(no_medic, 2)


def test_nobody_is_offered_a_quirk_that_they_have():
    company = facing(made_for(EVENTS["the_clockmaker"]), "the_clockmaker")
    assert not staged(answered(company, 0), EVENTS["the_clockmaker"])


def test_an_answer_does_what_it_says():
    company = facing(made_for(EVENTS["fever"]), "fever")
    later = answered(company, 0)
    assert later.trust == company.trust - 1
    assert {part.state for part in later.soldier(pending(company).cast.who).unit.body.parts} == {"sound"}
    company = facing(made_for(EVENTS["the_eye_chart"]), "the_eye_chart")
    traits = answered(company, 0).soldier(pending(company).cast.who).unit.profile.traits
    assert {"Spectacles", "Short-sighted"} & {trait.name for trait in traits} == {"Spectacles"}


def test_a_consequence_waits_its_days_and_finds_the_same_soldier():
    company, sequel = facing(peopled(), "the_boy_in_the_ditch"), EVENTS["the_boy_again"]
    spared, sold = answered(company, 0), answered(company, 2)
    assert not staged(replace(spared, day=6), sequel)
    assert not staged(replace(sold, day=7), sequel)
    assert staged(replace(spared, day=7), sequel).cast.who == pending(company).cast.who


def test_the_missing_get_no_funeral():
    assert staged(buried(peopled(), first(peopled())), EVENTS["six_feet"])
    assert not staged(buried(peopled(), first(peopled()), kind="left_behind"), EVENTS["six_feet"])


@pytest.mark.parametrize(
    "occasion",
    [Occasion("nope", 1, Cast(1)), Occasion("boots", 1, Cast(99)), Occasion("boots", 1, Cast(1), 7)],
)
def test_a_stored_event_that_makes_no_sense_is_refused(occasion):
    with pytest.raises(InputError, match="there is no"):
        decode(encode(replace(peopled(), events=(occasion,))))


def mod_with(folder, text="{who} sneezes.", change='mood = "sullen"'):
    (folder / "campaign").mkdir()
    (folder / "campaign" / "mine.toml").write_text(
        f'[[events]]\nid = "sneeze"\ntitle = "A Sneeze"\ntext = "{text}"\n'
        f'[[events.options]]\nlabel = "Bless"\nwho = {{ {change} }}\n[[events.options]]\nlabel = "Stare"\n'
    )
    return [folder]


def test_a_mod_adds_an_event(tmp_path):
    assert checked_campaign(rules(), mod_with(tmp_path)).events_by_id.keys() == {*EVENTS, "sneeze"}


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ({"change": 'mood = "sulen"'}, "sullen"),
        ({"text": "{other} sneezes."}, "no 'other'"),
        ({"text": "{who sneezes."}, "braces"),
    ],
)
def test_a_mods_slip_is_named_with_its_file(tmp_path, slip, cause):
    with pytest.raises(InputError, match=rf"mine\.toml.*{cause}"):
        checked_campaign(rules(), mod_with(tmp_path, **slip))


@pytest.mark.parametrize("fate", ["victory", "routed"])
@pytest.mark.parametrize("end", ["living", "dead", "discharged", "captive"])
def test_ten_soldiers_with_one_history_get_twenty_different_lines(fate, end):
    company = replace(peopled(), soldiers=(), fate=fate)
    for _ in range(10):
        company = enlist(company, "rifleman", HistoryEntry(1, "founder"))
    alike = [replace(each, background="", quirks=()) for each in company.soldiers]
    company = replace(company, soldiers=tuple(alike))
    if end == "dead":
        company = buried(company, *alike)
    for soldier in alike if end == "discharged" else ():
        company = discharge(company, soldier).unpaid
    for soldier in alike if end == "captive" else ():
        company = captured(company, soldier.noting(HistoryEntry(1, "captured", job=placed(company).id)))
    assert len({told.line.id for story in epilogues(company).values() for told in story}) == 20


def test_an_epilogue_tells_who_took_the_arm_and_where():
    company = changed(peopled(), lambda unit: hurt(unit, "left_arm", prosthesis=True))
    job = next(job for job in company.data.jobs if job.place == "millpond")
    wound = HistoryEntry(
        3, "wounded", by=Person("Orlov", "raider"), job=job.id, part="left_arm", state="severed"
    )
    company = replace(company.with_soldier(first(company).noting(wound)), fate="victory")
    assert "left arm to Orlov at Millpond" in epilogue_text(company, epilogues(company)[1])


def test_the_valleys_lines_follow_the_facts():
    def told(company):
        return " ".join(line.text for line in valley_lines(company))

    won = replace(peopled(), fate="victory")
    assert "Colonel is buried" in told(won.learning("killed:colonel"))
    assert "Colonel" not in told(won)
    assert "toll tokens" in told(replace(won, fate="routed"))
