"""A stored battle rolls on from its seed, so the sequence can never change."""

from game.rules.dice import Dice, DiceState, scramble


def test_scramble_is_splitmix64():
    assert [scramble(seed) for seed in (0, 1234567)] == [0xE220A8397B1DCDAF, 6457827717110365317]


def test_each_roll_is_its_seed_and_its_number_scrambled():
    dice = Dice(DiceState(seed=7, rolled=4))
    assert dice.roll_many(3, 100) == tuple(scramble(7, number) % 100 + 1 for number in (5, 6, 7))
    assert dice.state == DiceState(seed=7, rolled=7)
