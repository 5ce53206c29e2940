"""How each battle leaves a rival, what is done with a prisoner, and what that changes."""

from collections.abc import Iterator, Mapping

from game.battle.state import Battle
from game.campaign.company import Company
from game.campaign.data import Job, Twist
from game.campaign.history import Person
from game.campaign.mission import mission_of, ours
from game.campaign.outcomes import befall
from game.campaign.rival_battles import at_large, lamed_id
from game.campaign.rival_bodies import mending_for, scars_of
from game.campaign.rival_data import Meeting, Parting, Wound
from game.campaign.story import SEASONS
from game.campaign.unit_summary import UnitSummary
from game.protocol.conditions import is_lamed
from game.protocol.scenario import BLUE, ORANGE
from game.rules.frozen import replace
from game.rules.unit import Unit

_MOST_HURTS = 2
"""Every ruined part leaves its mark, and so do the worst of the others, up to this many in all."""


def remembered(company: Company, battle: Battle, summaries: Mapping[int, UnitSummary]) -> Company:
    """Write down each rival who was in the mission's battle, and let what follows from a death follow."""
    contract = mission_of(company).contract
    for key in at_large(company):
        unit = next((each for each in battle.squad(ORANGE) if key in each.profile.tags), None)
        if unit is None:
            continue
        parting = _parting(company, battle, key, unit)
        damage = _damage(company, battle, unit, summaries[unit.id])
        wounds, returned = _lasting(company, key, damage), bool(scars_of(company, key))
        wrecked = tuple(wound for wound in damage if wound.ruined and wound not in wounds)
        meeting = Meeting(key, company.day, contract.job.id, parting, wounds, returned, wrecked)
        facts = ["met", "escaped" if parting == "held_the_field" else parting, *["wounded"] * bool(wounds)]
        company = replace(company, meetings=(*company.meetings, meeting))
        company = company.learning(*(f"{fact}:{key}" for fact in facts))
        if parting == "killed" and not contract.finale:
            rival = company.data.rivals[key]
            company = befall(company, rival.killed, rival.place, contract.seed)
    dead = {tag for unit in battle.squad(BLUE) if unit.vitals.status == "dead" for tag in unit.profile.tags}
    return company.learning(*(f"killed:{key}" for key in company.data.rivals if key in dead))


def returns(company: Company) -> int:
    """Count the battles in which a rival came back with a wound from an earlier one."""
    return len({meeting.day for meeting in company.meetings if meeting.returned})


def latest_meetings(company: Company) -> list[Meeting]:
    """Return those of the last battle."""
    return [each for each in company.meetings if company.reports and each.day == company.reports[-1].day]


def verdict_on(company: Company, key: str) -> str:
    """Return what was done with a rival who is still a prisoner, if that has been decided."""
    verdicts = company.data.rivals[key].verdicts
    return next(
        (name for name in verdicts if not verdicts[name].frees and f"{name}:{key}" in company.facts), ""
    )


def prisoners(company: Company) -> list[str]:
    """Return those who wait for the company to decide."""
    return [
        key
        for key, rival in company.data.rivals.items()
        if f"captured:{key}" in company.facts
        and rival.verdicts
        and not (company.fate or verdict_on(company, key))
    ]


def sentenced(company: Company, key: str, name: str) -> Company:
    if key not in prisoners(company):
        raise ValueError(f"{key} is not waiting for a verdict")
    rival = company.data.rivals[key]
    verdict = rival.verdicts[name]
    if verdict.frees:
        facts = {fact: day for fact, day in company.facts.items() if fact != f"captured:{key}"}
        company = replace(company, facts=facts)
    return befall(company.learning(f"{name}:{key}"), verdict.outcome, rival.place, company.seed)


def bearing(company: Company, key: str, *supposing: str) -> list[Twist]:
    """Return what a rival adds to the finale: as things stand, or *supposing* ``killed`` and so on."""
    known = company.known - ({f"captured:{key}"} if supposing else set()) | {f"{s}:{key}" for s in supposing}
    return [
        twist
        for twist in company.data.finale.job.twists
        if any(fact.endswith(f":{key}") for fact in twist.needs.facts) and twist.needs.met_by(known, "winter")
    ]


def is_ally(company: Company, key: str) -> bool:
    return any(twist.blue for twist in bearing(company, key))


def bearing_after(company: Company, key: str, name: str) -> list[Twist]:
    """Return what a rival would add to the finale after that verdict."""
    held = () if company.data.rivals[key].verdicts[name].frees else ("captured",)
    return bearing(company, key, name, *held)


def stakes(company: Company, key: str) -> Iterator[tuple[Job, Twist]]:
    """Yield each job still to be settled that would strengthen a rival at the finale, if it were ignored."""
    now = bearing(company, key)
    for job in company.data.jobs:
        if _may_yet_come(company, job) and any(fact.endswith(f":{key}") for fact in job.needs.facts):
            later = bearing(company.learning(f"ignored:{job.id}"), key)
            yield from ((job, twist) for twist in later if twist not in now)


def _may_yet_come(company: Company, job: Job) -> bool:
    to_come = set(SEASONS[SEASONS.index(company.season) :])
    in_time = not to_come.isdisjoint(job.needs.seasons or SEASONS)
    return in_time and f"won:{job.id}" not in company.facts


def _parting(company: Company, battle: Battle, key: str, unit: Unit) -> Parting:
    """Whoever can still run gets away, even from a side that has surrendered. From the finale nobody does."""
    finale, result = mission_of(company).contract.finale, battle.score.result
    won = result is not None and result.winner == BLUE
    mortal = finale or not company.data.rivals[key].commander
    if mortal and unit.vitals.status == "dead":
        return "killed"
    if unit.gone or (won and not mortal):
        return "escaped"
    if not won:
        return "held_the_field"
    lamed = lamed_id(key) in battle.progress.since or is_lamed(company.rules, unit)
    return "captured" if lamed or finale else "escaped"


def _damage(company: Company, battle: Battle, unit: Unit, summary: UnitSummary) -> list[Wound]:
    people = {each.id: Person.of(each, soldier) for soldier, each in ours(company, battle).items()}
    parts = [part for part in unit.body.parts if part.hp < part.max_hp or part.state != "sound"]
    parts.sort(key=lambda part: (part.state == "sound", part.hp / part.max_hp))
    return [Wound(part.name, part.state, people.get(summary.hit_by.get(part.name, 0))) for part in parts]


def _lasting(company: Company, key: str, damage: list[Wound]) -> tuple[Wound, ...]:
    lasting = [wound for wound in damage if mending_for(company, key, wound)]
    return tuple(wound for index, wound in enumerate(lasting) if wound.ruined or index < _MOST_HURTS)
