"""What a job asks for and what hangs on it, in words."""

from collections.abc import Iterator

from game.campaign.company import Company, Contract
from game.campaign.data import Job
from game.campaign.prizes import promised_prize, spare_prize
from game.campaign.story import Outcome, Prize
from game.protocol.scenario import Goal, Scenario
from game.protocol.weather import Weather
from game.text import listed, noun, tr, tr_count, tr_in, translatable
from game.ui.campaign.camp_phrases import ColoredText, dollars
from game.ui.kit import Tip, theme

WEATHERS: dict[Weather, str] = {
    "clouds": translatable("Overcast"),
    "rain": translatable("Rain"),
    "snow": translatable("Snowfall"),
    "mist": translatable("Mist"),
    "dust": translatable("Dust"),
    "embers": translatable("Embers"),
}
_PRIZES: dict[Prize, tuple[str, str]] = {
    "weapon": (
        translatable("A fine weapon"),
        translatable("Win, and the client adds a weapon with +1 aim."),
    ),
    "volunteer": (
        translatable("A volunteer"),
        translatable("Win, and a seasoned soldier joins for no fee."),
    ),
    "sabotage": (
        translatable("A weaker finale"),
        translatable("Win, and the Colonel's guard has one soldier fewer."),
    ),
}
_WITH_NO_BUNK: dict[Prize, str] = {
    "weapon": translatable("With every bunk taken, you get a fine weapon."),
    "sabotage": translatable("With every bunk taken, you get a weaker finale."),
}
_RISK_COLORS = (theme.GOOD, theme.GOLD, theme.BAD)


def risk_of(company: Company, contract: Contract) -> ColoredText:
    """The risks run from green to red, however many a mod has."""
    if contract.risk is None:
        return ColoredText(tr("Finale"), theme.BAD)
    if contract.job.rescue:
        return ColoredText(tr("Rescue"), theme.CYAN)
    risks = list(company.data.risks)
    grade = round(risks.index(contract.risk) * (len(_RISK_COLORS) - 1) / max(1, len(risks) - 1))
    return ColoredText(noun(company.data.risks[contract.risk].name), _RISK_COLORS[grade])


def time_left(company: Company, contract: Contract) -> ColoredText:
    if left := contract.deadline - company.day:
        return ColoredText(tr_count("{count} day", "{count} days", left), theme.DIM)
    return ColoredText(tr("Today"), theme.BAD)


def goals_of(company: Company, scenario: Scenario) -> list[Goal]:
    """Return the goals that are known beforehand, with the side goals last."""
    goals = sorted((goal for goal in scenario.goals if not goal.after), key=lambda goal: goal.optional)
    if any(not goal.optional for goal in goals):
        return [Goal(tr(goal.text), optional=goal.optional) for goal in goals]
    return [Goal(_objective(company, scenario)), *(Goal(tr(goal.text), optional=True) for goal in goals)]


def _objective(company: Company, scenario: Scenario) -> str:
    if scenario.objective == "hold":
        return tr_count(
            "Start {count} turn with more soldiers than they have on the marked ground.",
            "Start {count} turns with more soldiers than they have on the marked ground.",
            company.rules.tuning.hold_points,
        )
    if scenario.objective != "extraction":
        return tr("Put the enemy down, or hurt them until they surrender.")
    if scenario.escort == "blue":
        return tr("Carry the case to the far side, in time and without going down.")
    return tr("Kill the courier, or hold them up until time runs out.")


def origin_of(company: Company, job: Job) -> str:
    """Name the earlier job that this one follows from, if any."""
    for earlier in company.data.jobs:
        for how, outcome, words in (
            ("won", earlier.won, translatable("Follows your win in {job}")),
            ("failed", earlier.failed, translatable("Follows your failure in {job}")),
            ("ignored", earlier.ignored, translatable("Follows {job}, which nobody took")),
        ):
            fact = f"{how}:{earlier.id}"
            wanted = {*job.needs.all, *job.needs.any}
            leads_here = job.id in outcome.opens or not wanted.isdisjoint((fact, *outcome.facts))
            if leads_here and fact in company.facts:
                return tr(words, job=noun(earlier.title))
    return ""


def prize_of(company: Company, contract: Contract) -> Tip | None:
    prize = promised_prize(company, contract)
    if prize is None:
        return None
    title, promise = _PRIZES[prize]
    if contract.prize == "volunteer":
        return Tip(tr(title), f"{tr(promise)} {tr(_WITH_NO_BUNK[spare_prize(company)])}")
    return Tip(tr(title), tr(promise))


def front_change(company: Company, job: Job, outcome: Outcome) -> str:
    """Say which place an outcome would turn, as the front stands today."""
    key = outcome.place or job.place
    if company.front.get(key) != {1: "brigade", -1: "valley"}.get(outcome.front, ""):
        return ""
    place = noun(company.data.places[key].name)
    return tr("Frees {place}", place=place) if outcome.front > 0 else tr("Loses {place}", place=place)


def cost_of_ignoring(company: Company, job: Job) -> ColoredText:
    if cost := next(_costs(company, job), ""):
        return ColoredText(cost, theme.BAD)
    return ColoredText(tr_in("the cost of ignoring a job", "Only this offer is lost"), theme.DIM)


def _costs(company: Company, job: Job) -> Iterator[str]:
    """The worst comes first."""
    if job.rescue and company.captives:
        yield tr("No way home for {names}", names=listed([each.soldier.name for each in company.captives]))
    if job.ignored.front < 0 and (change := front_change(company, job, job.ignored)):
        yield change
    if job.ignored.trust < 0:
        yield tr("The valley's trust falls")
    if job.ignored.money < 0:
        yield dollars(job.ignored.money)
    if job.ignored.opens or job.again:
        yield tr("It will not end there")
