"""Makes an outcome of the story come true."""

from game.campaign.company import Company, Contract
from game.campaign.front import handed_to
from game.campaign.history import HistoryEntry
from game.campaign.prizes import rewarded
from game.campaign.story import Outcome
from game.rules.frozen import replace


def befall(company: Company, outcome: Outcome, place: str = "", seed: int = 0) -> Company:
    """Apply all but the text. *place* is where it happens, and *seed* picks the prize."""
    company = trusted(replace(company, money=company.money + outcome.money), outcome.trust)
    company = company.learning(*outcome.facts, *(f"opened:{job}" for job in outcome.opens))
    if outcome.front:
        company = handed_to(company, outcome.place or place, "valley" if outcome.front > 0 else "brigade")
    company, prize = rewarded(company, outcome.prize, seed)
    return company.noting(prize) if prize else company


def ignored(company: Company, *offers: Contract) -> Company:
    """Take offers off the board, with what comes of nobody going."""
    for offer in offers:
        job = offer.job
        company = replace(company, offers=tuple(each for each in company.offers if each != offer))
        if job.ignored.text or job.again:
            company = company.noting(HistoryEntry(company.day, "ignored", job=job.id))
        company = befall(company.learning(f"ignored:{job.id}"), job.ignored, job.place, offer.seed)
    return company


def trusted(company: Company, change: int) -> Company:
    return replace(company, trust=max(0, min(company.data.tuning.most_trust, company.trust + change)))
