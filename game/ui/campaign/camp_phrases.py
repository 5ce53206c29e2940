"""The campaign's names and numbers as a player reads them."""

from typing import NamedTuple

from game.campaign.company import Company, Equipment, Refusal, Soldier, Transaction
from game.campaign.traits import has_hands, rank
from game.rules.effects import Effect, Trait
from game.rules.unit import Part, Piece, Unit
from game.text import Noun, agreeing, noun, tr, tr_count, translatable
from game.ui.kit import Color, theme
from game.ui.phrases import effect_phrases, part_name, role_of

_REFUSALS: dict[Refusal, str] = {
    "too_dear": translatable("You are {money} short."),
    "no_bunk": translatable("Every bunk is taken."),
    "last_soldier": translatable("A company needs at least one soldier."),
    "carries_none": translatable("Carries none."),
    "carries_most": translatable("Cannot carry more."),
    "sold": translatable("It has been sold."),
    "cut_off": translatable("There is no trade while the Brigade holds the place."),
}
_QUALITIES = {
    -1: translatable("Poor {weapon:lower}"),
    1: translatable("Fine {weapon:lower}"),
    2: translatable("Masterwork {weapon:lower}"),
}


class ColoredText(NamedTuple):
    text: str
    color: Color = theme.TEXT


def dollars(money: int) -> str:
    return "-" * (money < 0) + tr("${amount:,}", amount=abs(money))


def out_of(number: int, most: int) -> str:
    return tr("{number} of {most}", number=number, most=most)


def day_name(day: int) -> str:
    return tr("Day {day}", day=day)


def refusal_text(transaction: Transaction) -> str | None:
    refusal = transaction.refusal
    return tr(_REFUSALS[refusal], money=dollars(transaction.shortfall)) if refusal else None


def effect_text(effect: Effect) -> str:
    return ", ".join(effect_phrases(effect)) or tr("no effect")


def gear_name(company: Company, thing: Equipment) -> Noun:
    rules = company.rules
    name = noun(rules.armor[thing.kind].name if isinstance(thing, Piece) else rules.weapons[thing.kind].name)
    return Noun(tr(_QUALITIES[thing.quality], weapon=name)) if thing.quality in _QUALITIES else name


def weight_rule(company: Company) -> str:
    weight = company.rules.tuning.weight_per_movement
    return tr("Each {weight} of weight carried costs 1 Movement.", weight=weight)


def job_title(company: Company, job: str) -> str:
    return tr(company.data.jobs_by_id[job].title)


def mark_name(company: Company, unit: Unit, part: Part, mark: Trait) -> str:
    """Name a scar or a prosthesis, with the part that bears it."""
    return tr("{mark} ({part:lower})", mark=noun(mark.name), part=part_name(company.rules, unit, part.name))


def role_name(company: Company, unit: Unit) -> Noun:
    return role_of(company.rules, unit)


def role_description(company: Company, unit: Unit) -> str:
    return tr(company.rules.roles[unit.profile.role].description)


def rank_name(company: Company, number: int) -> Noun:
    ranks = company.data.tuning.ranks
    return noun(ranks[min(number, len(ranks) - 1)])


def title_of(company: Company, soldier: Soldier, *, with_hand: bool = False) -> str:
    title = agreeing(rank_name(company, rank(company, soldier)), soldier.name)
    names = {"role": role_name(company, soldier.unit), "rank": title}
    if with_hand and soldier.unit.profile.left_handed and has_hands(company, soldier.unit):
        return tr("{role}, {rank:lower}, left-handed", **names)
    return tr("{role}, {rank:lower}", **names)


def service(soldier: Soldier) -> str:
    return tr_count(
        "{count} battle, {felled} felled",
        "{count} battles, {felled} felled",
        soldier.battles,
        felled=soldier.felled,
    )
