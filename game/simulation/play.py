"""One battle from start to finish."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec

from game.ai import decide
from game.battle.apply import Applied, apply
from game.battle.state import Battle, Beat
from game.play.recording import Recording
from game.play.session import NO_BOTS, Bots, PlayerNames, Referee
from game.play.setup import Setup, start
from game.protocol.commands import Forfeit
from game.protocol.events import Event
from game.protocol.refusals import Refusal
from game.rules.battlefield import Battlefield
from game.rules.frozen import Frozen, replace
from game.rules.ruleset import Ruleset
from game.simulation.results import BattleResult
from game.simulation.tally import Tally


def commands_played(battle: Battle, players: PlayerNames, *, record: bool = False) -> Iterator[Applied]:
    """Yield what each of the AI's commands does, until the battle is decided."""
    while battle.score.result is None:
        command = decide(battle.acting_view, players[battle.clock.side]).command
        applied = apply(battle, command, record=record)
        if isinstance(applied, Refusal):
            raise RuntimeError(f"seed {battle.dice.seed}: the AI's {command} was refused: {applied.value}")
        yield applied
        battle = applied.battle


def play_out(battle: Battle, players: PlayerNames) -> Battle:
    for applied in commands_played(battle, players):
        battle = applied.battle
    return battle


class Played(NamedTuple):
    result: BattleResult
    tally: Tally
    log: bytes
    beats: Sequence[Beat] = ()
    """Only for the battle that is recorded."""
    complaint: str = ""
    """Why a bot forfeited."""


class Match(Frozen, frozen=True):
    """What every battle of a simulation shares. Only the seed differs."""

    rules: Ruleset
    field: Battlefield
    setup: Setup
    players: PlayerNames
    logged: bool = False
    recorded: bool = False
    """Whether the first battle keeps all that a replay shows."""
    bots: Bots = NO_BOTS

    def play(self, seed: int) -> Played:
        battle, events, beats = start(self.rules, self.field, replace(self.setup, seed=seed))
        recorded, complaint = self.recorded and seed == self.setup.seed, ""
        if recorded or any(self.bots):
            referee = Referee(Recording(beats), self.players, bots=self.bots)
            complaint = _play_in_seats(referee)
            battle, beats = referee.recording.battle, referee.recording.beats
            events = [event for beat in beats for event in beat.witnessed(None)]
        else:  # Nobody needs the frames, and it is much quicker without them.
            for applied in commands_played(battle, self.players):
                battle = applied.battle
                events += applied.events
        log = _log_lines(seed, events) if self.logged else b""
        tally = Tally.of(events, battle.units)
        return Played(BattleResult.of(battle), tally, log, beats if recorded else (), complaint)


def _play_in_seats(referee: Referee) -> str:
    """Play to the end, and return why a bot forfeited, if one did."""
    try:
        while not referee.over:
            decision = referee.advance_ai(wait=True)
            if decision and isinstance(decision.command, Forfeit):
                return decision.reason
        return ""
    finally:
        referee.dismiss_players(wait=True)


def _log_lines(seed: int, events: Iterable[Event]) -> bytes:
    # The seed is spliced in after each event's opening brace, which spares building a dict for it.
    opening = b'{"battle":%d,' % seed
    return b"".join([opening + msgspec.json.encode(event)[1:] + b"\n" for event in events])
