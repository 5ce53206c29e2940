"""Play whole campaigns with nobody watching: ``python -m tools.campaigns --count 100``."""

import argparse
import json
import sys
import traceback
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations

from game.campaign.aftermath import settle
from game.campaign.codec import decode, encode
from game.campaign.company import Company
from game.campaign.contracts import garrison, squad_limit
from game.campaign.data import load_campaign
from game.campaign.days import found
from game.campaign.front import gained
from game.campaign.healing import is_wounded
from game.campaign.mission import battle_of, mission_of, set_out
from game.campaign.readiness import best_squad
from game.campaign.rivals import returns
from game.content.ruleset import load_rules
from game.rules.frozen import replace
from game.simulation.findings import Rate
from game.simulation.play import commands_played, play_out
from tools.manager import Habits, manage

PLAYER = "normal"
_WATCHED = (
    "scars",
    "prostheses",
    "wounded fielded",
    "tired fielded",
    "carried home",
    "maimed",
    "captured",
    "deaths",
)


@dataclass
class Played:
    seed: int
    fate: str = "error"
    error: str = ""
    counts: Counter[str] = field(default_factory=Counter)
    battles: list[tuple[str, bool]] = field(default_factory=list)
    """Each battle under each of its labels, and whether it was won."""
    jobs: list[str] = field(default_factory=list)
    """Those fought, in order."""
    events: list[str] = field(default_factory=list)
    green_won: bool | None = None
    """The same finale, fought by the company as it was on day 1."""
    returns: int = 0
    """Battles in which a named enemy came back with a wound from an earlier one."""

    def as_json(self) -> dict[str, object]:
        keys = ("green_won", "jobs", "events", "returns", "fate")
        told = {"seed": self.seed, "won": self.fate == "victory", **{key: getattr(self, key) for key in keys}}
        return told | ({"error": self.error} if self.error else {})


def fight(company: Company) -> Company:
    """Play the company's mission with the AI on both sides."""
    players = PLAYER, company.difficulty.opponent
    battle, events, _ = battle_of(company)
    for applied in commands_played(battle, players):
        battle = applied.battle
        events += applied.events
    return settle(company, battle, events)


def green_wins(company: Company, founded: Company) -> bool:
    """Fight the company's mission again, with the soldiers and the camp of day 1."""
    contract = mission_of(company).contract
    green = replace(company, soldiers=founded.soldiers, works=founded.works, mission=None)
    squad = [soldier.id for soldier in best_squad(green, squad_limit(green, contract))]
    end = play_out(battle_of(set_out(green, contract, squad)).battle, (PLAYER, company.difficulty.opponent))
    return end.score.result is not None and end.score.result.winner == 0


def play(level: str, habits: Habits, seed: int, *, running: bool = False) -> Played:
    played = Played(seed)
    try:
        _play_out(found(load_rules(), load_campaign(), "Headless", seed, level), habits, played, running)
    except Exception:
        played.error = traceback.format_exc()
    return played


def _play_out(company: Company, habits: Habits, played: Played, running: bool) -> None:
    founded, marks = company, set[tuple[str, int, str]]()
    while not company.fate:
        # Through the stored format at each stage, as a player who saves and quits would go.
        company = decode(encode(manage(company, habits, running=running)))
        for soldier in company.soldiers:
            parts = soldier.unit.body.parts
            marks |= {("scars", soldier.id, part.name) for part in parts if part.scarred}
            marks |= {("prostheses", soldier.id, part.name) for part in parts if part.prosthesis}
        if company.mission:
            if company.mission.contract.finale:
                played.green_won = green_wins(company, founded)
                played.counts.update(garrison=garrison(company))
            company = _counted_fight(company, played)
    played.counts.update(kind for kind, _, _ in marks)
    played.counts["deaths"] = len(company.fallen)
    played.counts.update(days=company.day, money=company.money, front=gained(company))
    played.events = [occasion.event for occasion in company.events]
    played.fate, played.returns = company.fate, returns(company)


def _counted_fight(company: Company, played: Played) -> Company:
    mission = mission_of(company)
    units = [company.soldier(soldier).unit for soldier in mission.squad]
    played.counts["battles"] += 1
    played.counts["wounded fielded"] += sum(map(is_wounded, units))
    played.counts["tired fielded"] += sum(unit.vitals.fatigue > 0 for unit in units)
    job = mission.contract.job
    labels = [f"stage {company.stage + 1:2}", mission.contract.risk or "", *["rescue"] * job.rescue]
    labels = ["finale"] if mission.contract.finale else labels
    played.jobs.append(job.id)
    company = fight(company)
    for outcome in company.reports[-1].outcomes:
        history = company.soldier(outcome.soldier).history
        maimed = any(entry.state == "severed" for entry in history if entry.day == company.reports[-1].day)
        played.counts["carried home"] += outcome.status == "carried_home"
        played.counts["captured"] += outcome.status == "captured"
        played.counts["maimed"] += maimed and outcome.status in ("standing", "carried_home")
    played.battles += [(label, company.reports[-1].won) for label in labels]
    return company


def shared(campaigns: Sequence[Played]) -> float:
    """Return the mean share of the shorter list of jobs that the other has too, over all pairs."""
    pairs = list(combinations([set(each.jobs) for each in campaigns if each.jobs], 2))
    return sum(len(one & two) / min(len(one), len(two)) for one, two in pairs) / max(1, len(pairs))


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
        f"money at the end: ${total['money'] / count:,.0f}, places gained: {total['front'] / count:.1f}",
        f"jobs that two campaigns share: {shared(campaigns):.0%}",
        f"different events: {len({event for each in campaigns for event in each.events})}",
        f"wounded enemies who return: {sum(each.returns for each in campaigns) / count:.1f} a campaign",
    ]
    if finales := [each.green_won for each in campaigns if each.green_won is not None]:
        guard = total["garrison"] / len(finales)
        lines.append(
            f"finale with the day-1 company: won {sum(finales)} of {len(finales)}, guard {guard:.1f}"
        )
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
    parser.add_argument("--manager", choices=("steady", "runner"), default="steady", help="a runner dodges")
    parser.add_argument("--json", action="store_true", help="print each campaign, and no summary")
    options = parser.parse_args(arguments)
    if options.count < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--count and --jobs must be at least 1")
    habits = Habits(*(habit not in options.without for habit in Habits._fields))
    with ProcessPoolExecutor(options.jobs) as pool:
        seeds = range(options.seed, options.seed + options.count)
        running = options.manager == "runner"
        campaigns = list(pool.map(partial(play, options.difficulty, habits, running=running), seeds))
    print(
        json.dumps({"results": [each.as_json() for each in campaigns]})
        if options.json
        else summary(campaigns)
    )
    return int(any(each.error for each in campaigns))


if __name__ == "__main__":
    sys.exit(main())
