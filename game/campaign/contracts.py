"""The work on offer: what it pays, and how many stand in the way."""

from game.campaign.board import dealt
from game.campaign.company import Company, Contract
from game.campaign.data import CampaignStage, Job
from game.campaign.front import guard_change, pay_change
from game.campaign.hiring import with_new_candidates
from game.rules.dice import scramble, shuffled
from game.rules.frozen import replace
from game.rules.ruleset import MAX_SQUAD

_PAY_STEP = 5
_SEED_RANGE = 1 << 31
_CONTRACT, _RESCUE = -22, -24  # Salts for the seed.


def posted(company: Company) -> Company:
    """Put up this stage's offers, or the finale once its time has come, and new faces for hire."""
    data = company.data
    over = company.stage >= len(data.stages) or company.day >= data.tuning.finale_day
    jobs = {} if over else dealt(company)
    offers = [offer(company, job, risk, number) for number, (risk, job) in enumerate(jobs.items())]
    return with_new_candidates(with_rescue(replace(company, offers=tuple(offers or [_finale(company)]))))


def with_rescue(company: Company) -> Company:
    """Keep a rescue on the board for as long as there are captives. At the finale, winning frees them."""
    offers = [each for each in company.offers if not each.job.rescue]
    jobs = [job for job in company.data.jobs if job.rescue]
    if company.captives and jobs and not any(each.finale for each in offers):
        first = company.captives[0]
        jobs = shuffled(jobs, company.seed, _RESCUE, first.soldier.id)
        job = min(jobs, key=lambda job: (not company.allows(job.needs), f"won:{job.id}" in company.facts))
        rescue = offer(company, job, job.risk or next(iter(company.data.risks)), _RESCUE)
        offers.append(replace(rescue, pay=0, deadline=first.until))
    return replace(company, offers=tuple(offers))


def pay_today(company: Company, contract: Contract) -> int:
    return max(0, contract.pay - daily_fade(company, contract) * (company.day - contract.posted))


def daily_fade(company: Company, contract: Contract) -> int:
    """Return the pay that each day's delay costs."""
    return _rounded(contract.pay * company.data.tuning.fade // 100)


def side_goal_pay(company: Company, contract: Contract) -> int:
    """Return what each side goal adds to a win. It is the same at every risk."""
    return _rounded(_fee(company, company.data.tuning.side_goal_pay)) * (not contract.finale)


def squad_limit(company: Company, contract: Contract) -> int:
    return company.data.finale.squad if contract.finale else company.data.tuning.squad


def garrison(company: Company) -> int:
    """Return how many enemies the finale would have today, besides the untagged that its twists bring."""
    finale = company.data.finale
    arrived = sum(day <= company.day for day in company.data.tuning.reinforcements)
    change = arrived + company.dodged + guard_change(company) - company.sabotage
    return max(1, finale.job.listed, finale.stage.enemies + change)


def offer(company: Company, job: Job, risk_id: str, number: int = 0) -> Contract:
    """Return the job as this stage would post it. *number* tells it from the others on the board."""
    stage, seed = _stage(company), _seed(company, number)
    risk = company.data.risks[risk_id]
    shortest, longest = sorted(risk.days)
    deadline = company.day + shortest + seed % (longest - shortest + 1)
    reserves = max(0, min(stage.reserves + risk.reserves, len(job.reserves)))
    enemies = job.listed + reserves if job.battle else stage.enemies + risk.enemies
    grades = list(company.data.grades)
    grade = grades[max(0, min(grades.index(stage.grade) + risk.grade, len(grades) - 1))]
    return Contract(
        job=job,
        seed=seed,
        risk=risk_id,
        enemies=max(1, min(MAX_SQUAD, enemies)),
        grade=job.grade or grade,
        pay=_rounded(_fee(company, risk.pay)),
        posted=company.day,
        deadline=max(company.day, min(deadline, company.data.tuning.last_day - 1)),
        prize=job.won.prize or (job.prize if job.risk or risk.prize else None),
    )


def _finale(company: Company) -> Contract:
    finale = company.data.finale
    return Contract(
        job=finale.job,
        seed=_seed(company, 0),
        risk=None,
        enemies=finale.stage.enemies,
        grade=finale.stage.grade,
        pay=finale.stage.pay,
        posted=company.day,
        deadline=company.data.tuning.last_day,
        finale=True,
    )


def _stage(company: Company) -> CampaignStage:
    return company.data.stages[min(company.stage, len(company.data.stages) - 1)]


def _fee(company: Company, percent: int) -> int:
    front = max(0, 100 + pay_change(company))
    return _stage(company).pay * percent * company.difficulty.pay * front // 100**3


def _seed(company: Company, number: int) -> int:
    return scramble(company.seed, _CONTRACT, company.stage, number) % _SEED_RANGE


def _rounded(money: int) -> int:
    return money // _PAY_STEP * _PAY_STEP
