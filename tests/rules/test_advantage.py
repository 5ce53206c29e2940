"""Keeping the better of two rolls, checked against a count of every pair."""

from collections import Counter
from itertools import product

import pytest

from game.rules.bands import chances, kept_roll, read, strip, wound_chance
from game.rules.frozen import replace
from game.rules.shots import line_up
from tests.drill import drill

WORST_FIRST = ["miss", "cover", "armor", "minor", "major", "death"]
SUMS = [(0, 0, 0), (4, 0, 0), (-3, -2, -1), (2, -6, -4), (40, -3, 0), (-40, -9, -9)]


@pytest.mark.parametrize("sums", SUMS)
def test_chances_with_advantage_equal_a_count_of_every_pair_of_rolls(sums):
    faces = [read(strip(*sums), roll) for roll in range(1, 101)]
    counted = Counter(max(pair, key=WORST_FIRST.index) for pair in product(faces, repeat=2))
    assert chances(*sums, advantage=True) == pytest.approx(
        {each: counted[each] / 100 for each in WORST_FIRST}
    )


@pytest.mark.parametrize("sums", SUMS)
def test_kept_roll_is_one_of_the_two_and_has_the_better_outcome(sums):
    spans = strip(*sums)
    edges = [roll for span in spans for roll in (span.low, span.high)]
    for rolls in product(edges, repeat=2):
        kept = kept_roll(spans, rolls, advantage=True)
        assert kept in rolls
        assert read(spans, kept) == max((read(spans, roll) for roll in rolls), key=WORST_FIRST.index)


def test_advantage_keeps_the_better_outcome_and_not_the_higher_number():
    spans = strip(-1, 0, 0)
    assert [read(spans, roll) for roll in (80, 81)] == ["minor", "miss"]
    assert kept_roll(spans, (81, 80), advantage=True) == 80


@pytest.mark.parametrize("sums", SUMS)
def test_advantage_and_disadvantage_cancel(sums):
    assert chances(*sums, disadvantage=True, advantage=True) == chances(*sums)


@pytest.mark.parametrize(
    ("disadvantage", "advantage", "luck", "wounds"),
    [
        (None, None, (False, False), 40),
        ("Hurt", None, (True, False), 16),
        (None, "Steady", (False, True), 64),
        ("Hurt", "Steady", (False, False), 40),
    ],
)
def test_shot_shows_the_odds_of_its_luck(disadvantage, advantage, luck, wounds):
    battle = drill("1..a")
    shot = line_up(battle.rules, battle.acting_view.grid, *battle.units)
    shot = replace(shot, disadvantage=disadvantage, advantage=advantage)
    assert (shot.luck, wound_chance(shot.odds("left_leg", called=False))) == (luck, wounds)
