"""What the valley makes of a battle: the pay, the job's aftermath, and that of the jobs passed over."""

from game.battle.state import Battle
from game.campaign.company import Company, MissionReport
from game.campaign.contracts import pay_today, side_goal_pay
from game.campaign.mission import mission_of
from game.campaign.outcomes import befall, ignored, trusted
from game.campaign.prizes import rewarded
from game.protocol.scenario import Goal
from game.rules.frozen import replace


def reckoned(company: Company, battle: Battle, report: MissionReport) -> Company:
    """End the mission, and file its *report* with all that follows from it."""
    before, contract, won = company, mission_of(company).contract, report.won
    job, met = contract.job, _side_goals_met(battle) if won else []
    outcome, pay = job.won if won else job.failed, pay_today(company, contract) * won
    extra = side_goal_pay(company, contract) * len(met)
    passed_over = [offer for offer in company.offers if offer != contract and not offer.job.rescue]
    company = replace(company, money=company.money + pay + extra, mission=None)
    if not contract.finale:
        company = replace(company, offers=tuple(offer for offer in company.offers if offer != contract))
    company = replace(ignored(company, *passed_over), dodged=company.dodged + _ran(report))
    company = company.learning(f"{'won' if won else 'failed'}:{job.id}")
    company = company.learning(*(f"met:{job.id}:{goal.id}" for goal in met if goal.id))
    company = befall(
        company, replace(outcome, trust=0, prize=None if won else outcome.prize), job.place, contract.seed
    )
    company = trusted(company, outcome.trust + (1 if won else -1))
    company, prize = rewarded(company, contract.prize if won else None, contract.seed, job.id)
    report = replace(
        report,
        pay=pay,
        prize=prize,
        bonus=extra + outcome.money,
        side_goals=tuple(goal.text for goal in met),
        trust=company.trust - before.trust,
        ignored=tuple(offer.job.id for offer in passed_over),
        opened=tuple(job for job in outcome.opens if job in company.data.jobs_by_id),
        turned=tuple(place for place, holder in company.front.items() if holder != before.front[place]),
    )
    return replace(company, reports=(*company.reports, report))


def _side_goals_met(battle: Battle) -> list[Goal]:
    if not battle.script:
        return []
    goals = zip(battle.script.goals, battle.progress.goals, strict=True)
    return [goal for goal, state in goals if goal.optional and state == "met"]


def _ran(report: MissionReport) -> bool:
    """Tell whether the job was lost without a fight: nobody felled an enemy, and nobody fell."""
    return not report.won and all(each.status == "standing" and not each.felled for each in report.outcomes)
