from collections import Counter

from game.rules.dice import Dice, DiceState


def test_dice_roll_on_from_a_saved_position():
    dice = Dice(DiceState(7))
    dice.roll_many(5, 6)
    resumed = Dice(dice.state)
    assert resumed.roll_many(20, 100) == dice.roll_many(20, 100)


def test_a_d12_is_fair():
    counts = Counter(Dice(DiceState(1)).roll_many(12000, 12))
    assert sorted(counts) == list(range(1, 13))
    # Chi-squared with 11 degrees of freedom passes 31.3 one time in a thousand.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 31.3


def test_steady_dice_deal_each_side_every_number_once_before_reshuffling():
    dice = Dice(DiceState(3), steady=True)
    draws = [(dice.d100(0), dice.d100(1), dice.roll(6)) for _ in range(200)]
    decks = [[draw[side] for draw in draws[start : start + 100]] for side in (0, 1) for start in (0, 100)]
    assert all(sorted(deck) == list(range(1, 101)) for deck in decks)
    assert len({tuple(deck) for deck in decks}) == 4
