"""How a battle ended, and the JSON summary of many."""

import json
from collections.abc import Sequence

import msgspec

from game.battle.state import Battle
from game.protocol.terms import Ending
from game.rules.frozen import Frozen
from game.rules.unit import SIDES, Side


class BattleResult(Frozen, frozen=True):
    seed: int
    winner: Side | None
    rounds: int
    digest: str
    side_turns: int
    first: Side
    ending: Ending

    @classmethod
    def of(cls, battle: Battle) -> "BattleResult":
        result, clock = battle.score.result, battle.clock
        assert result is not None, "the battle is still going"
        seed, first = battle.dice.seed, battle.terms.first
        return cls(seed, result.winner, clock.round, battle.digest, clock.turn, first, result.ending)


def summary_json(results: Sequence[BattleResult]) -> str:
    winners = [result.winner for result in results]
    return json.dumps(
        {
            "battles": len(results),
            "wins": [winners.count(side) for side in SIDES],
            "draws": winners.count(None),
            "side_turns": sum(result.side_turns for result in results),
            "results": msgspec.to_builtins(results),
        }
    )
