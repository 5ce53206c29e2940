from collections import Counter
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis.strategies import integers

from game.rules.bands import OUTCOMES, chances, kept_roll, read, soften, strip


@settings(max_examples=300)
@given(integers(-60, 60), integers(-30, 0), integers(-30, 0))
def test_strip_has_a_hundred_spaces_with_every_band_open(aim, cover, armor):
    spans = strip(aim, cover, armor)
    assert (spans[0].low, spans[-1].high) == (1, 100)
    assert all(left.high + 1 == right.low for left, right in pairwise(spans))
    assert all(span.low <= span.high for span in spans)
    assert {"miss", "minor", "major", "death"} <= {span.outcome for span in spans}


def test_sums_are_softened_alike_in_both_directions():
    table = [0, 1, 2, 3, 4, 5, *[6] * 4, *[7] * 4, *[8] * 4, *[9] * 30]
    assert [soften(total) for total in range(len(table))] == table
    assert [-soften(-total) for total in range(len(table))] == table


def test_disadvantage_keeps_the_worse_outcome_and_not_the_lower_number():
    assert kept_roll(strip(-1, 0, 0), (80, 81)) == 81


@pytest.mark.parametrize("sums", [(0, 0, 0), (3, -4, -2), (-7, -6, -4)])
def test_chances_with_disadvantage_equal_a_count_of_every_pair_of_rolls(sums):
    spans = strip(*sums)
    counts = Counter(read(spans, kept_roll(spans, pair)) for pair in product(range(1, 101), repeat=2))
    assert chances(*sums, disadvantage=True) == {outcome: counts[outcome] / 100 for outcome in OUTCOMES}
