"""Look for errors in many battles of every kind: ``python -m tools.soak [--battles N]``."""

import argparse
import random
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import get_args

from game.ai.judgment import LEVELS
from game.content.maps import list_maps
from game.content.scenarios import list_scenarios, load_scenario
from game.paths import ASSETS, MAPS
from game.play.setup import Setup
from game.protocol.terms import ObjectiveName
from game.rules.darkness import Daylight
from game.rules.hits import Lethality
from tools.balance.bouts import Bout, fight, rules

_SCENARIO_EVERY = 12
_GENERATED_EVERY = 50
_SIZES = (1, 2, 2, 3, 3, 4, 5, 6)


def bout_of(seed: int) -> Bout:
    """Return the battle that a seed stands for. Scenarios and maps come in turn, and the rest by lot."""
    lot = random.Random(seed)
    players = lot.choice(LEVELS), lot.choice(LEVELS)
    if seed % _SCENARIO_EVERY == 0:
        names = [name for name, path in list_scenarios() if path.is_relative_to(ASSETS)]
        loaded = load_scenario(names[seed // _SCENARIO_EVERY % len(names)])
        return Bout(Setup(seed).playing(loaded.scenario, loaded.key), players, map=str(loaded.game_map.path))
    squads = [None, *rules().squads.values()]
    setup = Setup(
        seed,
        size=lot.choice(_SIZES),
        objective=lot.choice(get_args(ObjectiveName)),
        lethality=lot.choice(get_args(Lethality)),
        squads=(lot.choice(squads), lot.choice(squads)),
        fumbles=lot.random() < 0.2,
        steady_dice=lot.random() < 0.2,
        light=lot.choice([None, *get_args(Daylight)]),
    )
    maps = [entry.name for entry in list_maps() if entry.path.is_relative_to(MAPS)]
    name = f"random {seed}" if seed % _GENERATED_EVERY == 1 else maps[seed % len(maps)]
    return Bout(setup, players, map=name)


def ending_of(seed: int) -> str:
    try:
        return fight(bout_of(seed)).result.ending
    except Exception:
        print(f"seed {seed}:\n{traceback.format_exc()}", file=sys.stderr, flush=True)
        return "error"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("--battles", type=int, default=5000, help="(default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="the first (default: %(default)s)")
    parser.add_argument("--jobs", type=int, help="worker processes (default: one a core)")
    options = parser.parse_args()
    if options.battles < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--battles and --jobs must be at least 1")
    with ProcessPoolExecutor(options.jobs) as pool:
        seeds = range(options.seed, options.seed + options.battles)
        endings = Counter(pool.map(ending_of, seeds, chunksize=20))
    print(f"{options.battles} battles, {endings['error']} errors")
    print(", ".join(f"{ending} {count}" for ending, count in endings.most_common()))
    sys.exit(bool(endings["error"]))


if __name__ == "__main__":
    main()
