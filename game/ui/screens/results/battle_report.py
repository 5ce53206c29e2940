"""What a finished battle did to everyone in it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.play.recording import Recording
from game.protocol.events import Attacked, Burned, Fell, Hit, Stabilized, TurnStarted
from game.rules.bands import BAND_WIDTHS, SPACES, Band, chances, sum_by_kind, wound_chance
from game.rules.unit import SIDES, Side, Unit
from game.ui.shared.roll_details import deciding_roll

Fate = Literal["unhurt", "wounded", "maimed", "downed", "stabilized", "killed", "bled_out", "got_away"]


class Wound(NamedTuple):
    beat: int
    round: int
    attack: Attacked
    hit: Hit

    @property
    def roll(self) -> int:
        return deciding_roll(self.attack)


class WoundCount(NamedTuple):
    """Wounds dealt so far, as the odds promised them and as they fell."""

    expected: float
    actual: int


@dataclass(eq=False)
class Luck:
    """One side's attack rolls."""

    running: list[WoundCount] = field(default_factory=lambda: [WoundCount(0, 0)])
    """Before the first roll, and after each."""
    expected: dict[Band, float] = field(default_factory=lambda: dict.fromkeys(BAND_WIDTHS, 0.0))
    actual: dict[Band, int] = field(default_factory=lambda: dict.fromkeys(BAND_WIDTHS, 0))
    variance: float = 0

    @property
    def shots(self) -> int:
        return len(self.running) - 1

    @property
    def total(self) -> WoundCount:
        return self.running[-1]

    @property
    def surprise(self) -> float:
        """Standard deviations by which the wounds dealt beat the odds."""
        return (self.total.actual - self.total.expected) / self.variance**0.5 if self.variance else 0

    def count(self, attack: Attacked) -> None:
        disadvantage = len(attack.rolls) > 1 and not attack.advantage
        odds = chances(*sum_by_kind(attack.modifiers), disadvantage, attack.advantage)
        for band in BAND_WIDTHS:
            self.expected[band] += odds[band] / SPACES
            self.actual[band] += attack.outcome == band
        chance = wound_chance(odds) / SPACES
        self.variance += chance * (1 - chance)
        self.running.append(WoundCount(self.total.expected + chance, sum(self.actual.values())))


@dataclass(eq=False)
class UnitRecord:
    """One unit's page of the medical report."""

    unit: Unit
    wounds: list[Wound] = field(default_factory=list)
    burns: int = 0
    shots: int = 0
    hits: int = 0
    fall: Fell | None = None
    fate_round: int = 0
    """In which it last fell, or was stabilized."""

    @property
    def fate(self) -> Fate:
        vitals = self.unit.vitals
        if self.unit.gone:
            return "got_away"
        if not self.unit.alive:
            return "bled_out" if self.fall and self.fall.bled_out else "killed"
        if not self.unit.active:
            return "stabilized" if vitals.stable else "downed"
        if any(part.state != "sound" for part in self.unit.body.parts):
            return "maimed"
        return "wounded" if self.wounds or self.burns or vitals.wounds < vitals.max_wounds else "unhurt"


class BattleReport:
    def __init__(self, recording: Recording) -> None:
        self.view = recording.view(None)
        self.records = {unit.id: UnitRecord(unit) for unit in self.view.units}
        self.luck = {side: Luck() for side in SIDES}
        self._read(recording)

    def squad(self, side: Side) -> list[UnitRecord]:
        return [record for record in self.records.values() if record.unit.side == side]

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
                        self.records[event.attacker].hits += 1
                        self.records[event.target].wounds.append(Wound(beat, round_number, attack, event))
                    case Burned():
                        self.records[event.unit].burns += event.amount
                    case Fell():
                        self.records[event.unit].fall = event
                        self.records[event.unit].fate_round = round_number
                    case Stabilized():
                        self.records[event.unit].fate_round = round_number

    def _count(self, attack: Attacked) -> None:
        attacker = self.records[attack.attacker]
        attacker.shots += 1
        self.luck[attacker.unit.side].count(attack)
