"""The work on offer: what it pays, and who stands in the way."""

from itertools import cycle, islice

from game.campaign.company import Company, Contract
from game.campaign.data import Grade, Job
from game.campaign.hiring import christened, with_new_candidates
from game.rules.dice import scramble, shuffled
from game.rules.effects import Effect, Trait
from game.rules.frozen import replace
from game.rules.ruleset import Recruit
from game.rules.squads import muster
from game.rules.unit import Unit

_PAY_STEP = 5
_SEED_RANGE = 1 << 31
_JOBS, _CONTRACT, _EXTRAS = -21, -22, -23  # Salts for the seed.


def posted(company: Company) -> Company:
    """Put up this stage's offers, or the finale once its time has come, and new faces for hire."""
    data = company.data
    if company.stage >= len(data.stages) or company.day >= data.tuning.finale_day:
        offers: tuple[Contract, ...] = (_finale(company),)
    else:
        # Dealt from one shuffled pack, so that no job comes twice before all have come once.
        jobs = islice(cycle(shuffled(data.jobs, company.seed, _JOBS)), company.stage * len(data.risks), None)
        pairs = enumerate(zip(data.risks, jobs, strict=False))
        offers = tuple(_offer(company, job, risk, number) for number, (risk, job) in pairs)
    return with_new_candidates(replace(company, offers=offers))


def pay_today(company: Company, contract: Contract) -> int:
    return max(0, contract.pay - daily_fade(company, contract) * (company.day - contract.posted))


def daily_fade(company: Company, contract: Contract) -> int:
    """Return the pay that each day's delay costs."""
    return _rounded(contract.pay * company.data.tuning.fade // 100)


def squad_limit(company: Company, contract: Contract) -> int:
    return company.data.finale.squad if contract.finale else company.data.tuning.squad


def garrison(company: Company) -> int:
    """Return how many enemies the finale would have today."""
    arrived = sum(day <= company.day for day in company.data.tuning.reinforcements)
    return max(1, company.data.finale.stage.enemies + arrived - company.sabotage)


def opposition(company: Company, contract: Contract) -> list[Unit]:
    grade, finale = company.data.grades[contract.grade], company.data.finale
    count = garrison(company) if contract.finale else contract.enemies
    recruits = [Recruit(role) for role in islice(cycle(contract.job.roles), count)]
    grades = [grade] * count
    if contract.finale:
        recruits[0], grades[0] = replace(recruits[0], name=finale.commander), finale.commander_grade
    recruits = christened(company, recruits, contract.seed)
    return [
        _graded(company, recruit, grade, scramble(contract.seed, _EXTRAS, number))
        for number, (recruit, grade) in enumerate(zip(recruits, grades, strict=True))
    ]


def _graded(company: Company, recruit: Recruit, grade: Grade, seed: int) -> Unit:
    role = company.rules.roles[recruit.role]
    roles = {recruit.role: replace(role, stamina=max(0, role.stamina + grade.stamina))}
    natural = any(company.rules.weapons[kind].natural for kind in role.weapons[:1])
    quality = grade.quality if company.rules.bodies[role.body].dexterous and not natural else 0
    extras = tuple(shuffled(role.extras, seed)[: grade.extras])
    unit = muster(replace(company.rules, roles=roles), replace(recruit, quality=quality, abilities=extras))
    traits = (Trait(grade.name, Effect(aim=grade.aim)),) if grade.aim else ()
    return replace(unit, profile=replace(unit.profile, side=1, traits=traits))


def _offer(company: Company, job: Job, risk_id: str, number: int) -> Contract:
    stage, seed = company.data.stages[company.stage], _seed(company, number)
    risk = company.data.risks[risk_id]
    shortest, longest = sorted(risk.days)
    deadline = company.day + shortest + seed % (longest - shortest + 1)
    return Contract(
        job=job,
        seed=seed,
        risk=risk_id,
        enemies=max(1, stage.enemies + risk.enemies),
        grade=stage.grade,
        pay=_rounded(stage.pay * risk.pay * company.difficulty.pay // 100**2),
        posted=company.day,
        deadline=min(deadline, company.data.tuning.last_day - 1),
        prize=job.prize if risk.prize else None,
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


def _seed(company: Company, number: int) -> int:
    return scramble(company.seed, _CONTRACT, company.stage, number) % _SEED_RANGE


def _rounded(money: int) -> int:
    return money // _PAY_STEP * _PAY_STEP
