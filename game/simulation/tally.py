"""What battles' events add up to. Its size does not depend on how many there were."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.protocol.events import Attacked, Event, Fell, Hit, PartFailed
from game.rules.battlefield import Tile
from game.rules.unit import Side, Unit

Measure = Literal["attacks", "called", "stopped", "wounds", "damage", "maimed", "felled"]


class BodyPart(NamedTuple):
    body: str
    part: str


class Fall(NamedTuple):
    side: Side
    tile: Tile


@dataclass
class Tally:
    weapons: Counter[tuple[str, Measure]] = field(default_factory=Counter)
    parts: Counter[tuple[BodyPart, Measure]] = field(default_factory=Counter)
    falls: Counter[Fall] = field(default_factory=Counter)

    @classmethod
    def of(cls, events: Iterable[Event], units: Iterable[Unit]) -> "Tally":
        """Count one battle."""
        tally = cls()
        latest: dict[int, Attacked] = {}
        fell_at: dict[int, Tile] = {}
        for event in events:
            if isinstance(event, Attacked):
                latest[event.target] = event
                stopped = event.outcome in ("cover", "armor")
                tally._count(event, {"attacks": 1, "called": event.called is not None, "stopped": stopped})
            elif isinstance(event, Hit):
                tally._count(latest[event.target], _effects(event))
            elif isinstance(event, PartFailed) and event.result == "wrecks" and event.unit not in fell_at:
                if attack := latest.get(event.unit):
                    tally._count(attack, {"felled": 1})
            elif isinstance(event, Fell):
                fell_at.setdefault(event.unit, event.tile)
        tally.falls.update(Fall(unit.side, fell_at[unit.id]) for unit in units if unit.id in fell_at)
        return tally

    def _count(self, attack: Attacked, amounts: dict[Measure, int]) -> None:
        part = BodyPart(attack.body, attack.part)
        for measure, amount in amounts.items():
            self.weapons[attack.weapon, measure] += amount
            self.parts[part, measure] += amount

    def add(self, other: "Tally") -> None:
        self.weapons.update(other.weapons)
        self.parts.update(other.parts)
        self.falls.update(other.falls)


def _effects(hit: Hit) -> dict[Measure, int]:
    return {
        "wounds": 1,
        "damage": hit.amount,
        "maimed": hit.before.part_state == "sound" != hit.after.part_state,
        "felled": hit.before.status == "active" != hit.after.status,
    }
