"""Check the campaign's jobs, and see how a new company fares in them.

python -m tools.jobs
python -m tools.jobs seed_corn millpond --battles 4 --stage 6
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from game.campaign.captives import captured
from game.campaign.checks import battle_faults, job_faults, keyed_jobs, name_faults
from game.campaign.company import Company
from game.campaign.contracts import offer, posted, squad_limit
from game.campaign.data import CampaignData, Job, load_campaign
from game.campaign.days import found
from game.campaign.files import CampaignFiles
from game.campaign.mission import battle_of, set_out
from game.content.ruleset import load_rules
from game.errors import InputError
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.simulation.play import play_out
from tools.campaigns import PLAYER


def on_the_job(company: Company, job: Job) -> Company:
    """Send the company's first soldiers on a job, whatever its needs. Its last is the captive of a rescue."""
    if job.rescue:
        company = captured(
            company, [each for each in company.soldiers if each.unit.profile.body == "human"][-1]
        )
    if job.id == company.data.finale.job.id:
        [contract] = posted(replace(company, stage=len(company.data.stages))).offers
    else:
        contract = offer(company, job, job.risk or next(iter(company.data.risks)))
    squad = [soldier.id for soldier in company.soldiers[: squad_limit(company, contract)]]
    return set_out(replace(company, offers=(contract,)), contract, squad)


def trial(rules: Ruleset, data: CampaignData, job: Job, stage: int, battles: int) -> str:
    endings, rounds, down, won = Counter[str](), 0, 0, 0
    for seed in range(1, battles + 1):
        company = on_the_job(replace(found(rules, data, "Trial", seed), stage=stage), job)
        end = play_out(battle_of(company).battle, (PLAYER, company.difficulty.opponent))
        assert end.score.result
        endings[end.score.result.ending] += 1
        won += end.score.result.winner == 0
        rounds += end.clock.round
        down += sum(not unit.active and not unit.profile.neutral for unit in end.squad(0))
    how = ", ".join(f"{ending} {count}" for ending, count in endings.most_common())
    return f"won {won} of {battles}, {rounds / battles:.0f} rounds, {down / battles:.1f} down ({how})"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.jobs", description=__doc__)
    parser.add_argument("names", nargs="*", help="ids of jobs or of places; every job if left out")
    parser.add_argument("--battles", type=int, default=0, help="of each job, with the AI on both sides")
    parser.add_argument("--stage", type=int, default=1, help="the round whose reserves and grade they meet")
    parser.add_argument("--mod", type=Path, action="append", default=[], help="a mod's folder")
    options = parser.parse_args(arguments)
    try:
        rules, data = load_rules(options.mod), load_campaign(options.mod)
    except InputError as error:
        print(error)
        return 1
    jobs = [pair for pair in keyed_jobs(data) if {pair[1].id, pair[1].place} & {*options.names}]
    if options.names and not jobs:
        parser.error("no job has such an id or place")
    jobs, faults = jobs or keyed_jobs(data), list(name_faults(rules, data))
    for keys, job in jobs:
        if not any(job_faults(rules, data, keys, job)):
            faults += islice(battle_faults(rules, data, keys, job), 1)
    files = CampaignFiles(CampaignData, options.mod)
    print(*map(files.error, faults), f"jobs: {len(jobs)}, mistakes: {len(faults)}", sep="\n")
    for _, job in jobs if options.battles > 0 and not faults else ():
        print(
            f"{job.id} ({job.risk}): {trial(rules, data, job, options.stage - 1, options.battles)}",
            flush=True,
        )
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
