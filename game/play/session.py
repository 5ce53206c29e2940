"""The referee of a battle: it hands out seats, takes their commands, and keeps the recording."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from secrets import token_hex

from game.ai import Decision
from game.battle.apply import apply, begin
from game.battle.deploy import placed, starting_ground
from game.battle.state import Battle, Beat
from game.content.scenery import Scenery
from game.play.recording import Recording
from game.play.setup import Setup, deployed
from game.players import Bot, BotCommand, Computer, Player
from game.protocol.commands import Command, Move
from game.protocol.placement import Placement, Placer
from game.protocol.refusals import Refusal
from game.protocol.seat import Seat
from game.protocol.sides import in_secret
from game.protocol.view import View
from game.rules.battlefield import Battlefield
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.rules.unit import SIDES, Side
from game.text import translatable

HUMAN = "human"
PlayerNames = tuple[str, str]
"""For each side, ``HUMAN`` or an AI player such as ``normal`` or ``hard:leg``."""
Bots = tuple[BotCommand | None, BotCommand | None]
"""For each side, the program that plays in the AI's place, if any."""
NO_BOTS: Bots = (None, None)


@dataclass
class Referee:
    recording: Recording
    players: PlayerNames
    _: KW_ONLY
    bots: Bots = NO_BOTS
    """A save leaves these out, so it opens with the AI in their seats."""
    watched: list[int] = field(default_factory=lambda: [0, 0])
    """How many beats each side's player has been shown."""
    placing: list[Side] = field(default_factory=list)
    """The sides that have yet to place their squads. Until then, the only beat is the deployed battle."""
    undo_lengths: list[int] = field(default_factory=list, init=False)
    """The recording's length before each move that can be taken back."""
    _seated: dict[Side, Player] = field(default_factory=dict, init=False)

    @property
    def humans(self) -> list[Side]:
        return [side for side in SIDES if self.players[side] == HUMAN]

    @property
    def side_to_act(self) -> Side:
        return self.recording.battle.clock.side

    @property
    def over(self) -> bool:
        return self.recording.battle.score.result is not None

    @property
    def ai_to_act(self) -> bool:
        return not (self.over or self.placing) and self.players[self.side_to_act] != HUMAN

    @property
    def can_undo(self) -> bool:
        return bool(self.undo_lengths)

    def seat(self, side: Side) -> Seat:
        return _LocalSeat(self, side)

    def placer(self, side: Side) -> Placer:
        return _LocalPlacer(self, side)

    def place(self, side: Side, placement: Placement) -> str | None:
        """Move a squad that is being placed, or return the fault."""
        if side not in self.placing:
            return translatable("The squad has already been placed.")
        battle = self.recording.battle
        fault = starting_ground(battle, side).fault(placement)
        if not fault:
            self.recording.beats[:] = [Beat((), placed(battle, side, placement))]
        return fault

    def ready(self, side: Side) -> None:
        """Leave a squad where it stands, and begin the battle if it was the last to be placed."""
        if side in self.placing:
            self.placing.remove(side)
            if not self.placing:
                self.recording.beats[:] = begin(self.recording.battle).beats

    def submit(self, side: Side, command: Command) -> Refusal | None:
        """Carry out a side's command, and add what happens to the recording."""
        if self.placing or (side != self.side_to_act and not self.over):
            return Refusal.NOT_YOUR_TURN
        before, length = self.recording.battle, len(self.recording)
        applied = apply(before, command, record=True)
        if isinstance(applied, Refusal):
            return applied
        self.recording.beats += applied.beats
        vars(before).pop("acting_view", None)  # Its masks would stay in the recording for good.
        if isinstance(command, Move) and all(_learned_nothing(before, beat.battle) for beat in applied.beats):
            self.undo_lengths.append(length)
        else:
            self.undo_lengths.clear()
        if self.over:
            self.dismiss_players()
        return None

    def undo(self) -> None:
        """Take back the last move, if it can be."""
        if self.can_undo:
            del self.recording.beats[self.undo_lengths.pop() :]
            self.watched[:] = [min(shown, len(self.recording)) for shown in self.watched]

    def advance_ai(self, *, wait: bool = False) -> Decision | None:
        """Let the AI or the bot think, and carry out its command once it has one."""
        self._seat_players()
        if decision := self._seated[self.side_to_act].advance(wait=wait):
            self.undo_lengths.clear()
        return decision

    def dismiss_players(self, *, wait: bool = False) -> None:
        """End the bots' programs, as happens by itself when the battle is decided."""
        for player in self._seated.values():
            player.leave()
        for player in self._seated.values() if wait else ():
            player.leave(wait=True)

    def _seat_players(self) -> None:
        """This waits for play to begin, so that merely making a session starts no program."""
        for side in SIDES:
            if side not in self._seated and self.players[side] != HUMAN:
                seat, bot = self.seat(side), self.bots[side]
                self._seated[side] = Bot(seat, bot) if bot else Computer(seat, self.players[side])


@dataclass
class Session(Referee):
    """A battle being played, with all that it takes to show it and to save it."""

    scenery: Scenery
    setup: Setup | None = None
    """What a rematch would repeat."""
    company: bytes | None = None
    """The campaign that waits on this battle, encoded."""
    id: str = field(default_factory=partial(token_hex, 8))
    """Tells this battle's saves from those of another with the same map and seed."""

    @classmethod
    def start(
        cls,
        rules: Ruleset,
        field: Battlefield,
        scenery: Scenery,
        setup: Setup,
        players: PlayerNames,
        bots: Bots = NO_BOTS,
        *,
        placing: bool = False,
    ) -> "Session":
        """With *placing*, the battle waits for each person in it to place a squad."""
        battle = deployed(rules, field, setup)
        if players == (HUMAN, HUMAN) and not setup.scenario:
            battle = replace(battle, terms=in_secret(rules, battle.terms))
        recording, sides = opening(battle, players if placing else ())
        return cls(recording, players, scenery, setup, bots=bots, placing=sides)

    def rematch(self, setup: Setup) -> "Session":
        """Return a battle of *setup* on the same map, between the same players, with new dice."""
        view, again = self.recording.battle.acting_view, replace(setup, seed=setup.seed + 1)
        return self.start(view.rules, view.field, self.scenery, again, self.players, self.bots, placing=True)


def opening(battle: Battle, players: Sequence[str]) -> tuple[Recording, list[Side]]:
    """Return a deployed battle's recording, and the sides that it waits for: the people among *players*."""
    sides = [side for side, player in zip(SIDES, players, strict=False) if player == HUMAN]
    sides = [side for side in sides if battle.script is None or side in battle.script.placing]
    return Recording([Beat((), battle)] if sides else begin(battle).beats), sides


class _LocalPlacer:
    def __init__(self, referee: Referee, side: Side) -> None:
        self._referee = referee
        self._side = side
        self.ground = starting_ground(referee.recording.battle, side)

    @property
    def view(self) -> View:
        return self._referee.recording.view(self._side)

    def place(self, placement: Placement) -> str | None:
        return self._referee.place(self._side, placement)

    def ready(self) -> None:
        self._referee.ready(self._side)


class _LocalSeat:
    pending = False

    def __init__(self, referee: Referee, side: Side) -> None:
        self._referee = referee
        self.side = side
        self.frames = referee.recording.feed(side)

    @property
    def view(self) -> View:
        battle = self._referee.recording.battle
        return battle.acting_view if battle.clock.side == self.side else battle.view(self.side)

    @property
    def watched(self) -> int:
        return self.frames.frames_in(self._referee.watched[self.side])

    @watched.setter
    def watched(self, frames: int) -> None:
        self._referee.watched[self.side] = self.frames.beats_in(frames)

    @property
    def can_undo(self) -> bool:
        return self._referee.can_undo and self._referee.side_to_act == self.side

    def submit(self, command: Command) -> Refusal | None:
        return self._referee.submit(self.side, command)

    def undo(self) -> None:
        if self.can_undo:
            self._referee.undo()


def _learned_nothing(before: Battle, after: Battle) -> bool:
    """Tell whether no die was rolled, and the side to act found out nothing about the enemy or the map."""
    side = before.clock.side
    was, now = before.intel[side], after.intel[side]
    still_known = {*now.seen, *(contact.unit.id for contact in now.contacts)}
    own_doors = after.terrain.opened - before.terrain.opened
    return (
        after.dice == before.dice
        and after.score == before.score
        and after.progress == before.progress
        and set(now.seen) <= set(was.seen)
        and all(contact.unit.id in still_known for contact in was.contacts)
        and replace(now.terrain, opened=now.terrain.opened - own_doors) == was.terrain
    )
