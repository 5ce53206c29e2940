"""How often ``hard`` wins each scenario as Blue, against ``normal``."""

from collections.abc import Iterator

from game.content.scenarios import list_scenarios, load_scenario
from game.paths import ASSETS
from game.play.setup import Setup
from tools.balance.bouts import Bout
from tools.balance.figures import Figure, share, wins
from tools.balance.studies import Lab


def bouts(name: str, seeds: range) -> list[Bout]:
    loaded = load_scenario(name)
    setups = (Setup(seed).playing(loaded.scenario, loaded.key) for seed in seeds)
    return [Bout(setup, ("hard", "normal"), map=str(loaded.game_map.path)) for setup in setups]


def scenarios(lab: Lab) -> Iterator[Figure]:
    """A scenario's battles are long, so each gets a quarter of the usual number."""
    seeds = range(lab.first_seed, lab.first_seed + lab.battles // 4)
    draws = fought = 0
    for name, path in list_scenarios():
        if path.is_relative_to(ASSETS) and not name.startswith("puzzle_"):
            outcomes = list(lab.run(bouts(name, seeds)))
            yield wins(f"{name}: Blue wins", outcomes, "30% to 90%")
            draws += sum(outcome.result.winner is None for outcome in outcomes)
            fought += len(outcomes)
    yield share("draws", draws, fought, "at most 3%")
