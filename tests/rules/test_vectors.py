"""The worked cases of the fixed rules."""

import json
from pathlib import Path

import pytest

from game.rules.bands import chances, strip
from game.rules.hits import Blow, Reading, take_hit
from tests.arena import rules

VECTORS = json.loads(Path(__file__).with_name("rules-vectors.json").read_text("utf-8"))


@pytest.mark.parametrize("case", VECTORS["strips"], ids="{0[aim]},{0[cover]},{0[armor]}".format)
def test_strip_matches_the_worked_case(case):
    sums = case["aim"], case["cover"], case["armor"]
    assert [list(span) for span in strip(*sums)] == case["strip"]
    assert chances(*sums) == case["chances"]
    assert chances(*sums, disadvantage=True) == pytest.approx(case["chances_with_disadvantage"])


@pytest.mark.parametrize("case", VECTORS["hits"])
def test_hit_matches_the_worked_case(case):
    vital = rules().bodies["human"].parts[case["part"]].vital
    blow = Blow(case["band"], case["amount"], vital, case["called"], case["severs"], case["takes_hit"])
    assert take_hit(Reading(**case["before"]), blow) == (Reading(**case["after"]), case["injury"])
