import json
import multiprocessing
import signal
import sys
from collections import Counter
from html.parser import HTMLParser

import pytest

from game.content.languages import load_language
from game.errors import InputError
from game.play.setup import Setup, start
from game.protocol.events import Fell
from game.rules.frozen import replace
from game.rules.ruleset import Recruit, Squad
from game.simulation import play_out, pool
from game.simulation.findings import Rate
from game.simulation.play import Match
from game.simulation.pool import play_all
from game.simulation.report import report
from game.simulation.study import Study
from game.simulation.tally import Fall, Tally
from game.text import set_language
from tests.arena import rules
from tests.storage.battles import AI, FIELD

MATCH = Match(rules(), FIELD, Setup(seed=5, size=3), AI, logged=True)


@pytest.fixture(scope="module")
def played():
    return list(play_all(MATCH, 6, jobs=1))


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_workers_give_the_same_battles_in_the_same_order(played, method, monkeypatch):
    monkeypatch.setattr(pool, "Process", multiprocessing.get_context(method).Process)
    assert list(play_all(MATCH, 6, jobs=2)) == played
    assert [battle.result.seed for battle in played] == [5, 6, 7, 8, 9, 10]


def test_closing_early_stops_the_workers():
    battles = play_all(MATCH, 10**12, jobs=2)
    next(battles)
    battles.close()
    assert multiprocessing.active_children() == []


class DeafMatch:
    setup = MATCH.setup

    def play(self, seed):
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        return MATCH.play(seed)


def test_worker_that_misses_its_signal_still_stops():
    battles = play_all(DeafMatch(), 10**12, jobs=2)
    next(battles)
    battles.close()
    assert multiprocessing.active_children() == []


def test_worker_that_dies_is_reported_and_not_waited_for():
    battles = play_all(MATCH, 10**12, jobs=2)
    next(battles)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(InputError, match="worker process ended"):
        list(battles)


def test_workers_that_are_started_afresh_complain_of_a_bot_in_the_players_language(monkeypatch):
    monkeypatch.setattr(pool, "Process", multiprocessing.get_context("spawn").Process)
    set_language(load_language("ru"))
    quitter = replace(MATCH, bots=((sys.executable, "-c", ""), None))
    assert (
        {battle.complaint for battle in play_all(quitter, 2, jobs=2)} == {quitter.play(5).complaint} != {""}
    )


def test_recording_a_battle_does_not_change_it(played):
    unrecorded = play_out(start(MATCH.rules, FIELD, MATCH.setup).battle, AI)
    recorded = replace(MATCH, recorded=True).play(MATCH.setup.seed)
    assert recorded.beats[-1].battle.digest == unrecorded.digest
    assert recorded._replace(beats=()) == played[0]


def test_a_fall_counts_for_its_own_side_whatever_the_units_number():
    blue, *_, orange = start(MATCH.rules, FIELD, MATCH.setup).battle.units
    latecomer = replace(blue, id=orange.id + 1)
    events = [Fell(latecomer.id, "dead", 5), Fell(orange.id, "dead", 6)]
    assert Tally.of(events, [blue, orange, latecomer]).falls == {Fall(0, 5): 1, Fall(1, 6): 1}


def test_tally_agrees_with_the_log(played):
    for battle in played:
        events = [json.loads(line) for line in battle.log.splitlines()]
        attacks = Counter(event["weapon"] for event in events if event["event"] == "attack")
        damage = sum(event["amount"] for event in events if event["event"] == "hit")
        tally = battle.tally
        assert attacks == {kind: n for (kind, measure), n in tally.weapons.items() if measure == "attacks"}
        assert damage == sum(n for (_, measure), n in tally.parts.items() if measure == "damage") > 0
        assert tally.falls.total() == len({event["unit"] for event in events if event["event"] == "fell"})


@pytest.mark.parametrize(("hits", "trials"), [(0, 10), (7, 10), (81, 263), (1, 1)])
def test_interval_ends_are_where_the_score_test_turns(hits, trials):
    low, high = Rate(hits, trials).interval
    assert low < high
    for end in (low, high):
        assert (hits / trials - end) ** 2 == pytest.approx(1.959964**2 * end * (1 - end) / trials, abs=1e-9)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = Counter(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.attributes |= dict(attributes).keys()

    def handle_data(self, data):
        self.text += data


def test_report_stands_alone_and_shows_names_as_text(played):
    squad = Squad("<b>Zoë</b>", (Recruit("medic"),))
    field = replace(FIELD, name='"><script>$title')
    study = Study(replace(MATCH, field=field, setup=replace(MATCH.setup, squads=(squad, None))))
    for battle in played:
        study.add(battle.result, battle.tally)
    page = Page(report(study))
    assert squad.name in page.text
    assert field.name in page.text
    assert not {"b", "script", "link"} & page.tags.keys()
    assert not {"src", "href"} & page.attributes
    assert page.tags["circle"] == len(study.tally.falls) > 0
