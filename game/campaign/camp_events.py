"""What comes up in camp after a battle, and what each answer does."""

from itertools import accumulate
from typing import Literal

from game.campaign.bonds import joined
from game.campaign.character import in_mood
from game.campaign.company import Company, Soldier
from game.campaign.event_data import CampEvent, Cast, Change, Occasion, Option
from game.campaign.healing import mends, refilled, tired
from game.campaign.hiring import discharge, has_room
from game.campaign.history import Bond, HistoryEntry
from game.campaign.outcomes import befall
from game.campaign.story_casting import casts, fits
from game.campaign.traits import earning, with_traits
from game.rules.dice import scramble, shuffled
from game.rules.frozen import replace
from game.rules.unit import BodyParts, Unit

Obstacle = Literal["nobody", "too_dear", "no_bunk", "last_soldier", "last_trust"]
_EVENT, _CAST, _PRIZE = -44, -45, -46  # Salts for the seed.


def pending(company: Company) -> Occasion | None:
    """Return the event that waits for an answer, unless a verdict since has closed all of its options."""
    if company.fate or not company.events or (last := company.events[-1]).choice is not None:
        return None
    return last if _open_options(company, last.cast, event_of(company, last)) else None


def event_of(company: Company, occasion: Occasion) -> CampEvent:
    return company.data.events_by_id[occasion.event]


def with_an_event(company: Company) -> Company:
    """Put one event that has not come before to the company, if any fits it."""
    if company.fate:
        return company
    company = replace(company, events=tuple(each for each in company.events if each.choice is not None))
    met = {each.event for each in company.events}
    fresh = (event for event in company.data.events if event.id not in met)
    possible = [occasion for event in fresh if (occasion := staged(company, event))]
    if not possible:
        return company
    bounds = list(accumulate(event_of(company, each).weight for each in possible))
    roll = scramble(company.seed, _EVENT, len(company.reports)) % bounds[-1]
    drawn = next(occasion for occasion, bound in zip(possible, bounds, strict=True) if roll < bound)
    return replace(company, events=(*company.events, drawn))


def staged(company: Company, event: CampEvent) -> Occasion | None:
    """Cast an event, if its time has come and it would offer a choice. Those seen least go first."""
    if not _is_due(company, event):
        return None
    seen = [soldier for each in company.events for soldier in each.cast.players.values()]
    # One death is not the story of two evenings running.
    buried = {each.id for each in company.fallen}.intersection(
        each.cast.other for each in company.events[-1:]
    )
    ways = list(casts(company, event.who, event.other, company.everyone))
    ways = shuffled([each for each in ways if each.other not in buried], company.seed, _CAST, company.day)
    for cast in sorted(ways, key=lambda each: seen.count(each.who)):
        if _offers_a_choice(company, cast, event):
            return Occasion(event.id, company.day, cast)
    return None


def with_helper(company: Company, cast: Cast, option: Option) -> Cast:
    """Add whoever would carry out an option: the freshest of those who can."""
    if option.by is None:
        return cast
    lead, free = company.soldier(cast.who), (each for each in company.soldiers if each.id != cast.other)
    able = (each for each in free if fits(company, each, option.by, beside=lead))
    helper = min(able, key=lambda each: each.unit.vitals.fatigue, default=None)
    return replace(cast, helper=helper.id if helper else None)


def changes(company: Company, cast: Cast, option: Option) -> list[tuple[Soldier, Change]]:
    """Return what an option does to each of its players who is in camp. It may do more to all."""
    players = with_helper(company, cast, option).players
    found = ((company.soldier(soldier), getattr(option, name)) for name, soldier in players.items())
    return [
        (soldier, change) for soldier, change in found if change != Change() and soldier in company.soldiers
    ]


def takings(company: Company, cast: Cast, option: Option) -> int:
    """Return the money that an option brings, with the refund for the items of anyone who leaves."""
    leaving = (soldier for soldier, change in changes(company, cast, option) if change.leaves)
    return option.money - sum(discharge(company, soldier).price for soldier in leaving)


def obstacle(company: Company, cast: Cast, option: Option) -> Obstacle | None:
    """Say why an option is closed. None may end the campaign."""
    leaving = sum(change.leaves for _, change in changes(company, cast, option))
    closed: dict[Obstacle, bool] = {
        "nobody": option.by is not None and with_helper(company, cast, option).helper is None,
        "too_dear": -option.money > max(0, company.money),
        "no_bunk": option.prize == "volunteer" and not has_room(company),
        "last_soldier": option.all.leaves or 0 < len(company.soldiers) <= leaving,
        "last_trust": company.trust + option.trust <= 0,
    }
    return next((why for why, holds in closed.items() if holds), None)


def comes_back(company: Company, option: Option) -> bool:
    """Tell whether a later event or job waits on this choice."""
    awaited = (each.needs for table in (company.data.events, company.data.jobs) for each in table)
    return bool(option.opens) or any({*option.facts} & {*needs.all, *needs.any} for needs in awaited)


def answered(company: Company, choice: int) -> Company:
    occasion = pending(company)
    if occasion is None:
        raise ValueError("no event waits for an answer")
    option = event_of(company, occasion).options[choice]
    if why := obstacle(company, occasion.cast, option):
        raise ValueError(f"the option is closed: {why}")
    cast, own = with_helper(company, occasion.cast, option), changes(company, occasion.cast, option)
    entry = HistoryEntry(company.day, "event", event=occasion.event)
    company = replace(company, events=(*company.events[:-1], replace(occasion, cast=cast, choice=choice)))
    for soldier in company.soldiers:
        noted = soldier.noting(entry) if soldier.id in cast.players.values() else soldier
        company = _changed(company, noted, option.all)
    if option.bond and cast.other is not None:
        company = joined(company, Bond(option.bond, (cast.other, cast.who), company.day))
    for soldier, change in own:
        company = _changed(company, company.soldier(soldier.id), change)
    return befall(company.noting(entry), option, seed=scramble(company.seed, _PRIZE, company.day))


def _offers_a_choice(company: Company, cast: Cast, event: CampEvent) -> bool:
    """Two options must be open, and none may sell a soldier a quirk that they have."""
    gifts = (each for option in event.options for each in changes(company, cast, option))
    redundant = any(change.quirk in soldier.quirks for soldier, change in gifts)
    return _open_options(company, cast, event) > 1 and not redundant


def _open_options(company: Company, cast: Cast, event: CampEvent) -> int:
    return sum(obstacle(company, cast, option) is None for option in event.options)


def _is_due(company: Company, event: CampEvent) -> bool:
    learned = [company.facts[fact] for fact in event.needs.all if fact in company.facts]
    return (
        company.allows(event.needs)
        and all(company.day >= day + event.after for day in learned)
        and event.before_finale == any(offer.finale for offer in company.offers)
    )


def _changed(company: Company, before: Soldier, change: Change) -> Company:
    unit = tired(_healed(before.unit) if change.heals else before.unit, change.fatigue)
    wounds = max(1, min(unit.vitals.max_wounds, unit.vitals.wounds + change.wounds))
    quirks = (*(key for key in before.quirks if key != change.cures), *filter(None, [change.quirk]))
    moods = company.data.moods
    soldier = replace(
        before,
        unit=replace(unit, vitals=replace(unit.vitals, wounds=wounds)),
        quirks=tuple(dict.fromkeys(quirks)),
        moods={key: left for key, left in before.moods.items() if not (change.calms and moods[key].bad)},
    )
    if change.mood:
        soldier = in_mood(company, soldier, change.mood)
    soldier = with_traits(company, earning(company, soldier, change.experience))
    company = company.with_soldier(soldier)
    return discharge(company, soldier).complete() if change.leaves else company


def _healed(unit: Unit) -> Unit:
    """Mend all that rest could, and leave no new scar."""
    parts = (
        replace(part, hp=part.max_hp, state="sound", traumas=0) if mends(part) else part
        for part in unit.body.parts
    )
    injuries = (injury for injury in unit.body.injuries if not mends(unit.body.part(injury.part)))
    vitals = replace(unit.vitals, wounds=unit.vitals.max_wounds)
    return refilled(replace(unit, body=BodyParts(tuple(parts), tuple(injuries)), vitals=vitals))
