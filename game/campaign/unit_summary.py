"""What each unit did in a battle, and how it died, read from the events."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.battle.state import Battle
from game.protocol.events import Event, Fell, Hit, Stabilized, Treated


@dataclass
class UnitSummary:
    felled: int = 0
    helped: set[int] = field(default_factory=set)
    """Comrades treated or stabilized."""
    end: str = "Killed in action."


def summarize(battle: Battle, events: Iterable[Event]) -> dict[int, UnitSummary]:
    """Return every unit's deeds by its id. Whoever hit a unit last is the one who felled it."""
    summaries = {unit.id: UnitSummary() for unit in battle.units}
    last_hits: dict[int, Hit] = {}
    down: set[int] = set()
    for event in events:
        if isinstance(event, Hit):
            last_hits[event.target] = event
        elif isinstance(event, Treated | Stabilized) and event.by != event.unit:
            summaries[event.by].helped.add(event.unit)
        elif isinstance(event, Fell) and (hit := last_hits.get(event.unit)):
            attacker, victim = battle.units[hit.attacker - 1], battle.units[event.unit - 1]
            summaries[attacker.id].felled += event.unit not in down and attacker.side != victim.side
            down.add(event.unit)
            part = battle.rules.bodies[victim.profile.body].parts[hit.part].name.lower()
            how = "Bled to death after" if event.bled_out else "Killed by"
            summaries[victim.id].end = f"{how} {attacker.name}'s hit to the {part}."
    return summaries
