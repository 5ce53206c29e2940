"""What a client adds to the pay."""

from game.campaign.armory import can_be_issued
from game.campaign.company import Company, Contract
from game.campaign.hiring import enlist, has_room, volunteer_role
from game.campaign.history import HistoryEntry
from game.campaign.story import Prize
from game.rules.dice import shuffled
from game.rules.frozen import replace
from game.rules.unit import Carried


def promised_prize(company: Company, contract: Contract) -> Prize | None:
    return spare_prize(company) if contract.prize == "weapon" else contract.prize


def spare_prize(company: Company) -> Prize:
    """Return what stands in for a volunteer with no bunk: a weapon, unless a mod leaves none to give."""
    return "weapon" if _prize_weapons(company) else "sabotage"


def rewarded(
    company: Company, prize: Prize | None, seed: int, job: str = ""
) -> tuple[Company, HistoryEntry | None]:
    """Hand over a prize, and say what it was."""
    if prize is None:
        return company, None
    if prize == "volunteer" and has_room(company):
        role, seasoned = volunteer_role(company, seed), company.data.tuning.promotions[:1]
        arrival = HistoryEntry(company.day, "volunteered" if job else "signed_on", job=job)
        company = enlist(company, role, arrival, sum(seasoned))
        return company, replace(arrival, who=company.soldiers[-1].person)
    if "sabotage" in (prize, spare_prize(company)):
        return replace(company, sabotage=company.sabotage + 1), HistoryEntry(company.day, "sabotaged")
    kind = shuffled(_prize_weapons(company), seed)[0]
    weapon = Carried(kind, company.rules.weapons[kind].magazine, quality=1)
    company = replace(company, stores=company.stores.adding(weapon))
    return company, HistoryEntry(company.day, "weapon_won", weapon=weapon)


def _prize_weapons(company: Company) -> list[str]:
    """Return the weapons that the founders draw first, or else any that one of them could be issued."""
    rules = company.rules
    founders = [rules.roles[role] for role in company.data.tuning.founders]
    usable = [
        kind for kind in rules.weapons if any(can_be_issued(rules, role.body, kind) for role in founders)
    ]
    return [kind for role in founders for kind in role.weapons[:1] if kind in usable] or usable
