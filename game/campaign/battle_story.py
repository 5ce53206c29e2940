"""What a battle adds to a soldier's history."""

from collections.abc import Iterator

from game.battle.state import Battle
from game.campaign.company import Company, SoldierOutcome
from game.campaign.history import HistoryEntry, Person
from game.campaign.mission import mission_of, ours
from game.campaign.unit_summary import UnitSummary
from game.rules.frozen import replace
from game.rules.unit import Unit


def battle_entry(company: Company, *, won: bool) -> HistoryEntry:
    job = mission_of(company).contract.job
    return HistoryEntry(company.day, "won" if won else "failed", job=job.id, place=job.map)


def battle_story(
    company: Company, battle: Battle, unit: Unit, outcome: SoldierOutcome, summary: UnitSummary
) -> Iterator[HistoryEntry]:
    """Yield the battle, each part that it left worse, and how it ended for the soldier."""
    here = battle_entry(company, won=battle.score.result is not None and battle.score.result.winner == 0)
    people = _people(company, battle)
    yield replace(here, felled=outcome.felled)
    for was, part in zip(company.soldier(outcome.soldier).unit.body.parts, unit.body.parts, strict=True):
        if part.state not in ("sound", was.state):
            by = people[summary.hit_by[part.name]] if part.name in summary.hit_by else None
            yield replace(here, kind="wounded", part=part.name, state=part.state, by=by)
    if outcome.status in ("carried_home", "left_behind", "captured"):
        yield replace(here, kind=outcome.status)
    elif outcome.status == "killed" and (hit := summary.felling_hit):
        kind = "bled_out" if summary.bled_out else "killed"
        yield replace(here, kind=kind, part=hit.part, by=people[hit.attacker])
    elif outcome.status == "killed":
        yield replace(here, kind="died")


def _people(company: Company, battle: Battle) -> dict[int, Person]:
    soldiers = {unit.id: soldier for soldier, unit in ours(company, battle).items()}
    return {unit.id: Person.of(unit, soldiers.get(unit.id)) for unit in battle.units}
