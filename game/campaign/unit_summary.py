"""What each unit did in a battle, and what was done to it, read from the events."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from game.battle.state import Battle
from game.campaign.fire_credit import FireCredit
from game.campaign.people_data import Deed
from game.protocol.events import Burned, Event, Fell, Healed, Hit, Stabilized, Stepped, Treated, Tumbled


@dataclass
class UnitSummary:
    felled: int = 0
    helped: set[int] = field(default_factory=set)
    """Comrades treated or stabilized."""
    deeds: list[tuple[Deed, int]] = field(default_factory=list)
    """What it did for or to each comrade, in order."""
    hit_by: dict[str, int] = field(default_factory=dict)
    """The unit that last hit each part."""
    felling_hit: Hit | None = None
    bled_out: bool = False

    @property
    def fought(self) -> bool:
        """Whether the battle taught it anything: it felled, helped or was hit."""
        return bool(self.felled or self.helped or self.hit_by)

    def did(self, deed: Deed, comrade: int) -> None:
        if (deed, comrade) not in self.deeds:
            self.deeds.append((deed, comrade))


def summarize(battle: Battle, events: Iterable[Event]) -> dict[int, UnitSummary]:
    """Return every unit's summary by its id. Whoever hit a unit last felled it, or whoever lit the fire."""
    summaries = {unit.id: UnitSummary() for unit in battle.units}
    sides = {unit.id: unit.side for unit in battle.units}
    last_hits: dict[int, Hit] = {}
    walker, fires, fallen = None, FireCredit(battle.field), set[int]()
    for event in events:
        fires.see(event)
        if isinstance(event, Stepped) and not event.dragged:
            walker = event.unit
        for doer, deed, other in _deeds(event, walker):
            if doer != other and sides[doer] == sides[other]:
                summaries[doer].did(deed, other)
        if isinstance(event, Hit):
            last_hits[event.target] = event
            summaries[event.target].hit_by[event.part] = event.attacker
        elif isinstance(event, Burned | Tumbled):
            last_hits.pop(event.unit, None)
        elif isinstance(event, Treated | Stabilized) and event.by != event.unit:
            summaries[event.by].helped.add(event.unit)
        elif isinstance(event, Fell):
            victim, hit = summaries[event.unit], last_hits.get(event.unit)
            if (by := hit.attacker if hit else fires.culprit(event)) and event.unit not in fallen:
                fallen.add(event.unit)
                _credit(summaries, sides, by, event.unit)
            if hit:
                victim.felling_hit, victim.bled_out = hit, event.bled_out
    return summaries


def _credit(summaries: dict[int, UnitSummary], sides: Mapping[int, int], by: int, victim: int) -> None:
    if sides[by] != sides[victim]:
        summaries[by].felled += 1
        for comrade in _felled_by(summaries, victim):
            if comrade != by and sides[comrade] == sides[by]:
                summaries[by].did("avenged", comrade)


def _deeds(event: Event, walker: int | None) -> Iterator[tuple[int, Deed, int]]:
    """Yield who did what to whom. A body's step always follows that of the *walker* who drags it."""
    if isinstance(event, Hit):
        yield event.attacker, "shot", event.target
    elif isinstance(event, Treated):
        yield event.by, "bandaged", event.unit
    elif isinstance(event, Stabilized):
        yield event.by, "stabilized", event.unit
    elif isinstance(event, Healed) and (event.raised or event.stanched):
        yield event.by, "raised" if event.raised else "bandaged", event.unit
    elif isinstance(event, Stepped) and event.dragged and walker is not None:
        yield walker, "dragged", event.unit


def _felled_by(summaries: dict[int, UnitSummary], attacker: int) -> list[int]:
    return [
        unit for unit, each in summaries.items() if each.felling_hit and each.felling_hit.attacker == attacker
    ]
