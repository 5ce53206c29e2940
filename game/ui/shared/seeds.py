"""The seed of a battle for which the player has named none."""

import random

_FRESH_SEEDS = range(1, 100_000)


def fresh_seed() -> int:
    return random.choice(_FRESH_SEEDS)
