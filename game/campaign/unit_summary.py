"""What each unit did in a battle, and what was done to it, read from the events."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.battle.state import Battle
from game.protocol.events import Burned, Event, Fell, Hit, Stabilized, Treated, Tumbled


@dataclass
class UnitSummary:
    felled: int = 0
    helped: set[int] = field(default_factory=set)
    """Comrades treated or stabilized."""
    hit_by: dict[str, int] = field(default_factory=dict)
    """The unit that last hit each part."""
    felling_hit: Hit | None = None
    bled_out: bool = False


def summarize(battle: Battle, events: Iterable[Event]) -> dict[int, UnitSummary]:
    """Return every unit's summary by its id. Whoever hit a unit last felled it, unless fire did."""
    summaries = {unit.id: UnitSummary() for unit in battle.units}
    sides = {unit.id: unit.side for unit in battle.units}
    last_hits: dict[int, Hit] = {}
    for event in events:
        if isinstance(event, Hit):
            last_hits[event.target] = event
            summaries[event.target].hit_by[event.part] = event.attacker
        elif isinstance(event, Burned | Tumbled):
            last_hits.pop(event.unit, None)
        elif isinstance(event, Treated | Stabilized) and event.by != event.unit:
            summaries[event.by].helped.add(event.unit)
        elif isinstance(event, Fell) and (hit := last_hits.get(event.unit)):
            victim = summaries[event.unit]
            if victim.felling_hit is None and sides[hit.attacker] != sides[event.unit]:
                summaries[hit.attacker].felled += 1
            victim.felling_hit, victim.bled_out = hit, event.bled_out
    return summaries
