"""From a finished battle back to the company: bodies, graves, salvage, pay."""

from collections.abc import Iterable
from typing import Literal

from game.battle.state import Battle
from game.campaign.armory import removable
from game.campaign.battle_story import battle_entry, battle_story
from game.campaign.benefits import benefits
from game.campaign.bonds import after_battle
from game.campaign.camp_events import with_an_event
from game.campaign.captives import captured, given_up, released, takes_prisoners
from game.campaign.company import Company, Equipment, MissionReport, SoldierOutcome, Stores
from game.campaign.days import judged, next_stage, pass_day
from game.campaign.healing import practiced, refilled, tired
from game.campaign.history import HistoryEntry
from game.campaign.job_results import reckoned
from game.campaign.job_scenario import captive_tag
from game.campaign.mission import mission_of, ours
from game.campaign.rivals import remembered
from game.campaign.salvage import stripped
from game.campaign.traits import earning, with_traits
from game.campaign.unit_summary import UnitSummary, summarize
from game.campaign.works import drilled_at_home
from game.play.recording import Recording
from game.protocol.events import Event
from game.rules.battlefield import Battlefield
from game.rules.frozen import replace
from game.rules.unit import Bleeding, BodyParts, Carried, Gear, Unit

_BRIEF_INJURIES = ("grazed", "pained")


def events_of(recording: Recording) -> list[Event]:
    return [event for beat in recording.beats for event in beat.witnessed(None)]


def settle(company: Company, battle: Battle, events: Iterable[Event]) -> Company:
    """Return the company on the morning after its mission. Its last report tells what happened."""
    mission, result = mission_of(company), battle.score.result
    if result is None:
        raise ValueError("the battle is not over")
    contract, won, summaries = mission.contract, result.winner == 0, summarize(battle, events)
    ground = _left_on_the_field(company, battle) if won else []
    outcomes = []
    for soldier_id, unit in ours(company, battle).items():
        outcome = _outcome(company, battle, soldier_id, unit, summaries[unit.id])
        story = battle_story(company, battle, unit, outcome, summaries[unit.id])
        company = company.with_soldier(company.soldier(soldier_id).noting(*story))
        company = _returned(company, outcome, unit, ground)
        outcomes.append(outcome)
    company = after_battle(company, ours(company, battle), summaries)
    company = remembered(company, battle, summaries)
    company, rescued = _rescued(company, battle, won=won)
    company = replace(company, stores=company.stores.adding(*ground))
    salvage = Stores().adding(*ground)
    report = MissionReport(company.day, contract.job.id, result, 0, tuple(outcomes), salvage, rescued=rescued)
    company = reckoned(company.noting(battle_entry(company, won=won)), battle, report)
    if contract.finale:
        return replace(company, fate="victory" if won else "routed")
    company = drilled_at_home(company, mission.squad) if won else company
    return with_an_event(judged(next_stage(pass_day(company, away=mission.squad))))


def stranded(field: Battlefield, unit: Unit) -> bool:
    """Tell whether a living soldier would be left behind if the battle were lost now."""
    return unit.alive and not unit.active and unit.tile not in field.spawns[0]


def _rescued(company: Company, battle: Battle, *, won: bool) -> tuple[Company, tuple[int, ...]]:
    """Bring home every captive after a won rescue or finale, and else those who were loose and got clear."""
    contract, rescued = mission_of(company).contract, list[int]()
    for soldier in (captive.soldier for captive in company.captives):
        unit = next((each for each in battle.units if captive_tag(soldier.id) in each.profile.tags), None)
        if unit and not unit.alive:
            company = given_up(company, soldier, "died")
        elif unit and (won or not (unit.profile.neutral or stranded(battle.field, unit))):
            home = with_traits(company, replace(soldier, unit=_patched_up(company, soldier.unit, unit)))
            company, rescued = released(company, home, contract.job.id), [*rescued, soldier.id]
        elif contract.finale and won:
            company, rescued = released(company, soldier, contract.job.id), [*rescued, soldier.id]
    return company, tuple(rescued)


def _left_on_the_field(company: Company, battle: Battle) -> list[Equipment]:
    """Return every dropped weapon, some of the enemy's armor, and all that our own dead still wear."""
    dead = [unit for unit in ours(company, battle).values() if not unit.alive]
    effects = [thing for unit in dead for thing in removable(company, unit)]
    return [*(drop.weapon for drop in battle.terrain.drops), *effects, *stripped(company, battle)]


def _outcome(
    company: Company, battle: Battle, soldier_id: int, unit: Unit, summary: UnitSummary
) -> SoldierOutcome:
    tuning, result = company.data.tuning, battle.score.result
    won = result is not None and result.winner == 0
    if not unit.alive:
        return SoldierOutcome(soldier_id, "killed", summary.felled)
    if not won and stranded(battle.field, unit):
        return SoldierOutcome(
            soldier_id, "captured" if takes_prisoners(company) else "left_behind", summary.felled
        )
    status: Literal["standing", "carried_home"] = "standing" if unit.active else "carried_home"
    experience = (won or summary.fought) * tuning.battle_experience + won * tuning.victory_experience
    experience += (summary.felled + len(summary.helped)) * tuning.deed_experience
    experience += benefits(company).experience if experience else 0
    return SoldierOutcome(soldier_id, status, summary.felled, experience)


def _returned(company: Company, outcome: SoldierOutcome, unit: Unit, ground: list[Equipment]) -> Company:
    """Write one soldier's battle into the company. They take their own weapons back from *ground*."""
    before = company.soldier(outcome.soldier)
    soldier = replace(
        before,
        battles=before.battles + 1,
        felled=before.felled + outcome.felled,
    )
    if outcome.status in ("killed", "left_behind"):
        company = replace(company.without_soldier(before), fallen=(*company.fallen, soldier))
        return company.noting(HistoryEntry(company.day, "lost", soldier.person))
    soldier = earning(company, soldier, outcome.experience)
    home = _patched_up(company, before.unit, unit)
    home = replace(home, gear=Gear(_regathered(company, before.unit, unit, ground), unit.gear.items))
    # The surgeon's stitches do not cover a new injury.
    stitched = tuple(part for part in before.stitched if _harms(unit, part) <= _harms(before.unit, part))
    soldier = practiced(replace(soldier, unit=home, stitched=stitched), company.data.growth.battle_practice)
    soldier = with_traits(company, soldier)
    return captured(company, soldier) if outcome.status == "captured" else company.with_soldier(soldier)


def _harms(unit: Unit, part: str) -> int:
    return sum(injury.part == part and injury.severity == "harmed" for injury in unit.body.injuries)


def _patched_up(company: Company, before: Unit, unit: Unit) -> Unit:
    """Keep the damage, and drop all that ends with a battle."""
    parts = tuple(
        replace(part, scarred=False, prosthesis=False, model="") if part.state == "severed" else part
        for part in unit.body.parts
    )
    steel = {part.name for part in unit.body.parts if part.prosthesis}
    injuries = tuple(
        each for each in unit.body.injuries if each.severity not in _BRIEF_INJURIES and each.part not in steel
    )
    vitals = replace(before.vitals, wounds=max(1, unit.vitals.wounds))
    home = replace(
        before, vitals=vitals, body=BodyParts(parts, injuries), armor=unit.armor, bleeding=Bleeding()
    )
    return refilled(tired(home, company.data.tuning.battle_fatigue + (unit.staggered or not unit.active)))


def _regathered(company: Company, before: Unit, unit: Unit, ground: list[Equipment]) -> tuple[Carried, ...]:
    """Return the soldier's own weapons in their old order, then any picked up. The rest go to *ground*."""
    carried: list[Equipment] = list(unit.gear.weapons)
    found = [_taken(own, carried) or _taken(own, ground) for own in before.gear.weapons]
    weapons = [thing for thing in (*found, *carried) if isinstance(thing, Carried)]
    most = max(company.rules.tuning.weapons_carried, len(before.gear.weapons))
    ground += weapons[most:]
    return tuple(replace(each, ammo=company.rules.weapons[each.kind].magazine) for each in weapons[:most])


def _taken(own: Carried, pile: list[Equipment]) -> Carried | None:
    for thing in pile:
        if isinstance(thing, Carried) and (thing.kind, thing.quality) == (own.kind, own.quality):
            pile.remove(thing)
            return thing
    return None
