"""A simulation's results so far."""

from dataclasses import dataclass, field

from game.simulation.play import Match
from game.simulation.results import BattleResult
from game.simulation.tally import Tally


@dataclass
class Study:
    match: Match
    results: list[BattleResult] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)

    def add(self, result: BattleResult, tally: Tally) -> None:
        self.results.append(result)
        self.tally.add(tally)
