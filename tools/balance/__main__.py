"""Print the figures of docs/balance.md: ``python -m tools.balance [STUDY ...]``."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tools.balance.bodies import bodies, factions
from tools.balance.bouts import fight
from tools.balance.figures import table
from tools.balance.scenarios import scenarios
from tools.balance.studies import STUDIES as CLASSIC
from tools.balance.studies import Lab

STUDIES = CLASSIC | {"scenarios": scenarios, "bodies": bodies, "factions": factions}
_HELD_OUT_SEED = 7_000_001
"""The data was tuned on seeds below seven million."""
_BOUTS_A_TASK = 10


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.balance", description="Measure the game's balance."
    )
    parser.add_argument("studies", nargs="*", metavar="STUDY", help=f"{', '.join(STUDIES)} (default: all)")
    parser.add_argument("--battles", type=int, default=400, help="for each figure (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=_HELD_OUT_SEED, help="the first (default: %(default)s)")
    parser.add_argument("--jobs", type=int, help="worker processes (default: one a core)")
    options = parser.parse_args()
    if unknown := [name for name in options.studies if name not in STUDIES]:
        parser.error(f"there is no study called {unknown[0]!r}")
    if options.battles < 4 or (options.jobs is not None and options.jobs < 1):
        parser.error("--battles must be at least 4, and --jobs at least 1")
    with ProcessPoolExecutor(options.jobs) as pool:
        lab = Lab(options.seed, options.battles, partial(pool.map, fight, chunksize=_BOUTS_A_TASK))
        for name in options.studies or STUDIES:
            print(table(name, list(STUDIES[name](lab))), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
