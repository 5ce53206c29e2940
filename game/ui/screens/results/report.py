"""What a finished battle did to everyone in it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.play.recording import Recording
from game.protocol.events import Attacked, Fell, Hit, TurnStarted
from game.rules.bands import BAND_WIDTHS, SPACES, Band, chances, kept_roll, strip, sum_by_kind, wound_chance
from game.rules.unit import SIDES, Side, Unit


class Wound(NamedTuple):
    beat: int
    round: int
    attack: Attacked
    hit: Hit

    @property
    def roll(self) -> int:
        return kept_roll(strip(*sum_by_kind(self.attack.modifiers)), self.attack.rolls)


class Tally(NamedTuple):
    """Wounds dealt so far, as the odds promised them and as they fell."""

    expected: float
    actual: int


@dataclass(eq=False)
class Luck:
    """One side's attack rolls."""

    running: list[Tally] = field(default_factory=lambda: [Tally(0, 0)])
    """Before the first roll, and after each."""
    expected: dict[Band, float] = field(default_factory=lambda: dict.fromkeys(BAND_WIDTHS, 0.0))
    actual: dict[Band, int] = field(default_factory=lambda: dict.fromkeys(BAND_WIDTHS, 0))
    variance: float = 0

    @property
    def shots(self) -> int:
        return len(self.running) - 1

    @property
    def total(self) -> Tally:
        return self.running[-1]

    @property
    def surprise(self) -> float:
        """Standard deviations by which the wounds dealt beat the odds."""
        return (self.total.actual - self.total.expected) / self.variance**0.5 if self.variance else 0

    def count(self, attack: Attacked) -> None:
        odds = chances(*sum_by_kind(attack.modifiers), len(attack.rolls) > 1)
        for band in BAND_WIDTHS:
            self.expected[band] += odds[band] / SPACES
            self.actual[band] += attack.outcome == band
        chance = wound_chance(odds) / SPACES
        self.variance += chance * (1 - chance)
        self.running.append(Tally(self.total.expected + chance, sum(self.actual.values())))


@dataclass(eq=False)
class Case:
    """One unit's page of the medical report."""

    unit: Unit
    wounds: list[Wound] = field(default_factory=list)
    shots: int = 0
    hits: int = 0
    fall: Fell | None = None
    fall_round: int = 0

    @property
    def fate(self) -> str:
        vitals = self.unit.vitals
        if not self.unit.alive:
            return "Bled out" if self.fall and self.fall.bled_out else "Killed"
        if not self.unit.active:
            return "Stabilized" if vitals.stable else "Downed"
        if any(part.state != "sound" for part in self.unit.body.parts):
            return "Maimed"
        return "Wounded" if self.wounds or vitals.wounds < vitals.max_wounds else "Unhurt"


class Report:
    def __init__(self, recording: Recording) -> None:
        self.view = recording.view(None)
        self.cases = {unit.id: Case(unit) for unit in self.view.units}
        self.luck = {side: Luck() for side in SIDES}
        self._read(recording)

    def squad(self, side: Side) -> list[Case]:
        return [case for case in self.cases.values() if case.unit.side == side]

    def _read(self, recording: Recording) -> None:
        round_number, attack = 1, None
        for beat in range(len(recording)):
            for event in recording.events(beat, None):
                match event:
                    case TurnStarted():
                        round_number = event.round
                    case Attacked():
                        attack = event
                        self._count(attack)
                    case Hit() if attack:
                        self.cases[event.attacker].hits += 1
                        self.cases[event.target].wounds.append(Wound(beat, round_number, attack, event))
                    case Fell():
                        self.cases[event.unit].fall, self.cases[event.unit].fall_round = event, round_number

    def _count(self, attack: Attacked) -> None:
        attacker = self.cases[attack.attacker]
        attacker.shots += 1
        self.luck[attacker.unit.side].count(attack)
