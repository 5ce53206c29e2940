"""Play whole campaigns with nobody watching: ``python -m tools.campaigns --count 100``."""

import argparse
import sys
import traceback
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from game.campaign.aftermath import settle
from game.campaign.codec import decode, encode
from game.campaign.company import Company
from game.campaign.data import load_campaign
from game.campaign.days import found
from game.campaign.healing import is_wounded
from game.campaign.mission import battle_of, mission_of
from game.content.ruleset import load_rules
from game.simulation.findings import Rate
from game.simulation.play import commands_played
from tools.manager import Habits, manage

PLAYER = "normal"
_WATCHED = ("scars", "prostheses", "wounded fielded", "tired fielded", "deaths")


@dataclass
class Played:
    seed: int
    fate: str = "error"
    error: str = ""
    counts: Counter[str] = field(default_factory=Counter)
    battles: list[tuple[str, bool]] = field(default_factory=list)
    """Each battle under each of its labels, and whether it was won."""


def fight(company: Company) -> Company:
    """Play the company's mission with the AI on both sides."""
    players = PLAYER, company.difficulty.opponent
    battle, events, _ = battle_of(company)
    for applied in commands_played(battle, players):
        battle = applied.battle
        events += applied.events
    return settle(company, battle, events)


def play(level: str, habits: Habits, seed: int) -> Played:
    played = Played(seed)
    try:
        _play_out(found(load_rules(), load_campaign(), "Headless", seed, level), habits, played)
    except Exception:
        played.error = traceback.format_exc()
    return played


def _play_out(company: Company, habits: Habits, played: Played) -> None:
    marks: set[tuple[str, int, str]] = set()
    while not company.fate:
        # Through the stored format at each stage, as a player who saves and quits would go.
        company = decode(encode(manage(company, habits)))
        for soldier in company.soldiers:
            parts = soldier.unit.body.parts
            marks |= {("scars", soldier.id, part.name) for part in parts if part.scarred}
            marks |= {("prostheses", soldier.id, part.name) for part in parts if part.prosthesis}
        if company.mission:
            company = _counted_fight(company, played)
    played.counts.update(kind for kind, _, _ in marks)
    played.counts["deaths"] = len(company.fallen)
    played.counts.update(days=company.day, money=company.money)
    played.fate = company.fate


def _counted_fight(company: Company, played: Played) -> Company:
    mission = mission_of(company)
    units = [company.soldier(soldier).unit for soldier in mission.squad]
    played.counts["battles"] += 1
    played.counts["wounded fielded"] += sum(map(is_wounded, units))
    played.counts["tired fielded"] += sum(unit.vitals.fatigue > 0 for unit in units)
    job = mission.contract.job
    labels = ["finale"] if mission.contract.finale else [f"stage {company.stage + 1}", job.objective]
    company = fight(company)
    played.battles += [(label, company.reports[-1].won) for label in labels]
    return company


def summary(campaigns: Sequence[Played]) -> str:
    count, fates = len(campaigns), Counter(each.fate for each in campaigns)
    low, high = Rate(fates["victory"], count).interval
    total = Counter[str]()
    for each in campaigns:
        total.update(each.counts)
    battles = Counter(battle for each in campaigns for battle in each.battles)
    lines = [f"seed {each.seed}: {each.error}" for each in campaigns if each.error]
    lines += [
        f"campaigns: {count}, errors: {fates['error']}",
        f"won: {fates['victory'] / count:.0%} (95% interval {low:.0%} to {high:.0%})",
        "endings: " + ", ".join(f"{fate} {number}" for fate, number in fates.most_common()),
        f"a campaign: {total['battles'] / count:.1f} battles, {total['days'] / count:.1f} days",
        f"money at the end: ${total['money'] / count:,.0f}",
    ]
    for what in _WATCHED:
        seen = sum(each.counts[what] > 0 for each in campaigns)
        lines.append(f"{what}: in {seen} campaigns, {total[what] / count:.1f} a campaign")
    for label in sorted({label for label, _ in battles}):
        lines.append(f"{label}: won {battles[label, True]} of {battles[label, True] + battles[label, False]}")
    return "\n".join(lines)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.campaigns", description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="of the first campaign")
    parser.add_argument("--difficulty", choices=load_campaign().difficulties, default="normal")
    parser.add_argument("--jobs", type=int, help="processes; one for each core if left out")
    parser.add_argument("--without", choices=Habits._fields, nargs="+", default=[], help="habits to drop")
    options = parser.parse_args(arguments)
    if options.count < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--count and --jobs must be at least 1")
    habits = Habits(*(habit not in options.without for habit in Habits._fields))
    with ProcessPoolExecutor(options.jobs) as pool:
        seeds = range(options.seed, options.seed + options.count)
        campaigns = list(pool.map(partial(play, options.difficulty, habits), seeds))
    print(summary(campaigns))
    return int(any(each.error for each in campaigns))


if __name__ == "__main__":
    sys.exit(main())
