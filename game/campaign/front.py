"""Who holds the valley's places, and what that is worth."""

from game.campaign.company import Company
from game.campaign.history import HistoryEntry
from game.campaign.valley import Holder
from game.rules.frozen import replace


def gained(company: Company) -> int:
    """Return how many fewer places the Brigade holds than on day 1. It is negative if it holds more."""
    at_first = sum(place.held for place in company.data.places.values())
    return at_first - sum(holder == "brigade" for holder in company.front.values())


def pay_change(company: Company) -> int:
    """Return what the front adds to every fee, in percent: free places have money to spend."""
    return gained(company) * company.data.tuning.front_pay


def guard_change(company: Company) -> int:
    """Return what the front adds to the Colonel's guard, which is fed by the places that he holds."""
    return -int(gained(company) / company.data.tuning.places_a_guard)


def handed_to(company: Company, place: str, holder: Holder) -> Company:
    if company.front.get(place, holder) == holder:
        return company
    entry = HistoryEntry(company.day, "place_freed" if holder == "valley" else "place_taken", place=place)
    return replace(company, front=company.front | {place: holder}).noting(entry)
