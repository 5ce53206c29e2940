"""Seeded battles between a contender and a rival, and a count of what happened in them."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from game.ai import decide
from game.ai.judgment import Judgment
from game.ai.turn import next_decision
from game.battle.apply import Applied, apply
from game.battle.state import Battle
from game.content.maps import load_map, random_map
from game.content.ruleset import load_rules
from game.play.setup import DEFAULT_MAP, Setup, start
from game.protocol import commands as do
from game.protocol.events import Attacked, Event, Fell, Hit
from game.protocol.terms import Result
from game.protocol.view import View
from game.rules.battlefield import Battlefield
from game.rules.ruleset import Ruleset
from game.rules.unit import Side, other
from tools.balance.narrow import narrow_field
from tools.balance.scripts import SCRIPTS, scripted

Player = str | Judgment
"""A level such as ``hard:still``, one of the ``SCRIPTS``, or weights on trial."""


class Bout(NamedTuple):
    setup: Setup
    players: tuple[Player, Player] = ("normal", "normal")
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
    margin: float
    """The contender's share of its morale at the end, less the rival's."""

    @property
    def won(self) -> bool:
        return self.result.winner == self.bout.contender


@cache
def rules() -> Ruleset:
    return load_rules()


@lru_cache(maxsize=16)
def _field(name: str) -> Battlefield:
    kind, _, seed = name.partition(" ")
    if kind == "narrow":
        return narrow_field(int(seed))
    return (random_map(int(seed)) if kind == "random" else load_map(name)).field


def fight(bout: Bout) -> Outcome:
    battle = start(rules(), _field(bout.map), bout.setup).battle
    counts: Counter[str] = Counter()
    first_shot = 0
    while battle.score.result is None:
        command = _command(battle.acting_view, bout.players[battle.clock.side])
        applied = apply(battle, command)
        assert isinstance(applied, Applied), f"{bout}: {command} was refused"
        counts.update(_happenings(battle, command, applied.events))
        if not first_shot and counts["rounds fired"]:
            first_shot = battle.clock.round
        battle = applied.battle
    score, rounds = battle.score, battle.clock.round
    margin = score.morale_share(bout.contender) - score.morale_share(other(bout.contender))
    return Outcome(bout, battle.score.result, rounds, first_shot or rounds, counts, margin)


def _command(view: View, player: Player) -> do.Command:
    if isinstance(player, Judgment):
        return next_decision(view, player).command
    return scripted(view, SCRIPTS[player]) if player in SCRIPTS else decide(view, player).command


def _happenings(battle: Battle, command: do.Command, events: list[Event]) -> Iterator[str]:
    outcomes = [event.outcome for event in events if isinstance(event, Attacked)]
    yield from ("rounds fired" for _ in outcomes)
    yield from (f"stopped by {outcome}" for outcome in outcomes if outcome in ("cover", "armor"))
    if isinstance(command, do.Attack):
        yield "attacks"
        yield f"aim {_aim(battle, command)}"
        if set(outcomes) == {"miss"}:
            yield "attacks that change nothing"
    if isinstance(command, do.UseAbility):
        yield f"ability {command.ability}"
    yield from ("casualties" for e in events if isinstance(e, Fell) and battle.units[e.unit - 1].active)
    for hit in events:
        if isinstance(hit, Hit) and (hit.before.status, hit.after.status) == ("active", "dead"):
            yield "outright kills"
        if isinstance(hit, Hit) and hit.after.status != "dead":
            if hit.after.part_state != hit.before.part_state:
                yield f"part {hit.after.part_state}"
            if hit.injury:
                yield f"injury {hit.injury}"


def _aim(battle: Battle, attack: do.Attack) -> str:
    body = battle.units[attack.target - 1].profile.body
    return battle.rules.bodies[body].parts[attack.called].kind if attack.called else "uncalled"
