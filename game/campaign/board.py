"""Which jobs go on the board. Each campaign shuffles its own pack, and the story puts some on top."""

from game.campaign.company import Company
from game.campaign.data import Job
from game.rules.dice import shuffled

_JOBS = -21  # A salt for the seed.


def dealt(company: Company) -> dict[str, Job]:
    """Return a job for each risk that has one to offer."""
    known, board = company.known, dict[str, Job]()
    pack = [job for job in shuffled(company.data.jobs, company.seed, _JOBS) if _may_come(company, job, known)]
    pack = _with_one_urgent(company, pack)
    stale = {job.id for job in pack if _is_stale(company, job)}

    def urgency(job: Job) -> tuple[bool, int, bool, bool]:
        apart = not job.place or all(job.place != other.place for other in board.values())
        return job.id not in stale, job.priority, f"opened:{job.id}" in known, apart

    for risk in company.data.risks:
        if fitting := [job for job in pack if job not in board.values() and _suits(company, job, risk)]:
            board[risk] = max(fitting, key=urgency)
    return board


def _with_one_urgent(company: Company, pack: list[Job]) -> list[Job]:
    """Hold back all of the jobs that have priority but one, or they would be the whole of every campaign."""
    due = (company.stage + 1) % company.data.tuning.urgent_every == 0
    urgent = [job for job in pack if job.priority and due]
    return [job for job in pack if not job.priority] + sorted(urgent, key=lambda job: -job.priority)[:1]


def _may_come(company: Company, job: Job, known: set[str]) -> bool:
    if job.rescue or (job.opened_only and f"opened:{job.id}" not in known):
        return False
    over = f"won:{job.id}" in known or (_is_stale(company, job) and _is_in_a_story(job))
    return not over and job.needs.met_by(known, company.season)


def _is_in_a_story(job: Job) -> bool:
    """Any other job may be posted twice, once the pack has run out."""
    return bool(job.priority or job.opened_only or job.needs.facts)


def _is_stale(company: Company, job: Job) -> bool:
    """Tell whether the job has been on the board before, or too lately if it is one that comes again."""
    days = [entry.day for entry in company.journal if entry.job == job.id]
    if job.again:
        return any(company.day < day + company.data.tuning.days_to_return for day in days)
    fought = any(report.job == job.id for report in company.reports)
    return fought or f"ignored:{job.id}" in company.facts


def _suits(company: Company, job: Job, risk: str) -> bool:
    """A briefing that tells of weakening the Colonel is posted only where that prize is given."""
    if job.risk:
        return job.risk == risk
    risks = company.data.risks
    return job.prize != "sabotage" or risks[risk].prize or not any(each.prize for each in risks.values())
