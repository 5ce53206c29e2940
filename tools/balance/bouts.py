"""Seeded battles between a contender and a rival, and a count of what happened in them."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from game.ai import decide
from game.battle.apply import Applied, apply
from game.battle.state import Battle
from game.content.maps import load_map
from game.content.ruleset import load_rules
from game.play.setup import DEFAULT_MAP, Setup, start
from game.protocol import commands as do
from game.protocol.events import Attacked, Event, Hit
from game.protocol.terms import Result
from game.rules.battlefield import Battlefield
from game.rules.ruleset import Ruleset
from game.rules.unit import Side
from tools.balance.narrow import narrow_field


class Bout(NamedTuple):
    setup: Setup
    players: tuple[str, str] = ("normal", "normal")
    contender: Side = 0
    """The side whose wins are counted."""
    map: str = DEFAULT_MAP


class Outcome(NamedTuple):
    bout: Bout
    result: Result
    rounds: int
    first_shot: int
    """The round of the first attack, or the last round if there was none."""
    counts: Counter[str]

    @property
    def won(self) -> bool:
        return self.result.winner == self.bout.contender


@cache
def rules() -> Ruleset:
    return load_rules()


@lru_cache(maxsize=16)
def _field(name: str) -> Battlefield:
    kind, _, seed = name.partition(" ")
    return narrow_field(int(seed)) if kind == "narrow" else load_map(name).field


def fight(bout: Bout) -> Outcome:
    battle = start(rules(), _field(bout.map), bout.setup).battle
    counts: Counter[str] = Counter()
    first_shot = 0
    while battle.score.result is None:
        command = decide(battle.acting_view, bout.players[battle.clock.side]).command
        applied = apply(battle, command)
        assert isinstance(applied, Applied), f"{bout}: {command} was refused"
        counts.update(_happenings(battle, command, applied.events))
        if not first_shot and counts["rounds fired"]:
            first_shot = battle.clock.round
        battle = applied.battle
    return Outcome(bout, battle.score.result, battle.clock.round, first_shot or battle.clock.round, counts)


def _happenings(battle: Battle, command: do.Command, events: list[Event]) -> Iterator[str]:
    outcomes = [event.outcome for event in events if isinstance(event, Attacked)]
    yield from ("rounds fired" for _ in outcomes)
    yield from (f"stopped by {outcome}" for outcome in outcomes if outcome in ("cover", "armor"))
    if isinstance(command, do.Attack):
        yield "attacks"
        yield f"aim {_aim(battle, command)}"
        if set(outcomes) == {"miss"}:
            yield "attacks that change nothing"
    for hit in events:
        if isinstance(hit, Hit) and hit.after.status != "dead":
            if hit.after.part_state != hit.before.part_state:
                yield f"part {hit.after.part_state}"
            if hit.injury:
                yield f"injury {hit.injury}"


def _aim(battle: Battle, attack: do.Attack) -> str:
    body = battle.units[attack.target - 1].profile.body
    return battle.rules.bodies[body].parts[attack.called].kind if attack.called else "uncalled"
