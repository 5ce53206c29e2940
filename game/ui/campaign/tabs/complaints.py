"""What ails a soldier: how it would go untreated, and what the surgeon offers."""

from collections.abc import Iterator
from typing import NamedTuple

from game.campaign import healing, surgeon
from game.campaign.company import Company, Soldier, Transaction
from game.campaign.prostheses import model_on, models_for
from game.campaign.traits import mark_on, scar_on
from game.rules.unit import Part
from game.text import tr, tr_count, translatable
from game.ui.campaign.camp_phrases import ColoredText, effect_text, mark_name
from game.ui.campaign.growth_phrases import trade_off
from game.ui.campaign.handicaps import Handicap, coming_scar, fatigue_handicap, part_handicap, wounds_left
from game.ui.kit import Text, theme

_FATIGUE_COSTS = (
    translatable("Fights with a greater chance to be knocked down."),
    translatable("Fights with half speed."),
    translatable("Fights with half speed, attacks at a disadvantage."),
)


class Complaint(NamedTuple):
    title: ColoredText
    untreated: Text
    """What happens if the player only waits."""
    remedy: str = ""
    transaction: Transaction | None = None
    promise: str = ""
    choosing: Part | None = None
    """The part for which the remedy is a choice of prostheses."""


def complaints(company: Company, soldier: Soldier) -> Iterator[Complaint]:
    for part in soldier.unit.body.parts:
        if handicap := part_handicap(company, soldier.unit, part):
            yield from _part_complaints(company, soldier, part, handicap)
    if transfusion := surgeon.transfuse(company, soldier):
        untreated = tr_count(
            "Goes down sooner, and every new injury is graver. Full in {count} day.",
            "Goes down sooner, and every new injury is graver. Full in {count} days.",
            healing.days_to_refill(company, soldier),
        )
        title = ColoredText(wounds_left(soldier.unit), theme.GOLD)
        yield Complaint(title, untreated, tr("Transfuse"), transfusion, tr("Fills Wounds today."))
    if stage := soldier.unit.vitals.fatigue:
        handicap, cost = fatigue_handicap(stage), tr(_FATIGUE_COSTS[:stage][-1])
        cure = tr_count(
            "Only rest helps: gone in {count} day.",
            "Only rest helps: gone in {count} days.",
            healing.days_to_refresh(company, soldier),
        )
        yield Complaint(ColoredText(handicap.cause, handicap.color), f"{cost} {cure}")
    yield from _marks(company, soldier)


def _marks(company: Company, soldier: Soldier) -> Iterator[Complaint]:
    unit = soldier.unit
    for part in unit.body.parts:
        if mark := mark_on(company, unit, part):
            title = ColoredText(mark_name(company, unit, part, mark), theme.ORANGE.light)
            text = trade_off(mark.effect)
            if (model := model_on(company, unit, part)) and (practice := soldier.practice.get(part.name)):
                learning = tr_count(
                    "Learned in {count} day. Until then: {effects}.",
                    "Learned in {count} days. Until then: {effects}.",
                    healing.days_to_learn(company, practice),
                    effects=effect_text(model.awkward),
                )
                text += ["\n", learning]
            others = part.prosthesis and len(models_for(company, unit, part.name)) > 1
            yield Complaint(title, text, tr("Change"), choosing=part if others else None)


def _part_complaints(
    company: Company, soldier: Soldier, part: Part, handicap: Handicap
) -> Iterator[Complaint]:
    unit, whole = soldier.unit, healing.days_to_be_whole(company, soldier, part)
    title, worst = ColoredText(handicap.cause, handicap.color), _worst(handicap)
    if part.state == "severed":
        choosing = part if models_for(company, unit, part.name) else None
        yield Complaint(title, worst + tr("It will never grow back."), tr("Prosthesis"), choosing=choosing)
    elif repair := surgeon.repair_prosthesis(company, soldier, part):
        untreated, promise = tr("Rest does nothing for it."), tr("Make it as good as new.")
        yield Complaint(title, worst + untreated, tr("Repair"), repair, promise)
    elif operation := surgeon.operate(company, soldier, part):
        untreated = tr_count(
            "Works again in {count} day, and is whole in {whole}.",
            "Works again in {count} days, and is whole in {whole}.",
            healing.days_to_work(company, soldier, part),
            whole=whole,
        )
        promise = tr("It works today, at 1 HP. The trauma stays until it is whole. The patient wakes tired.")
        if healing.days_harmed(unit, part.name):
            promise += " " + tr("Its injury keeps its days, and its disadvantage.")
        yield Complaint(title, worst + untreated, tr("Operate"), operation, promise)
    elif not healing.will_scar(soldier, part):
        heals = tr_count("Heals in {count} day.", "Heals in {count} days.", whole)
        yield Complaint(title, worst + heals if whole else worst)
    if stitches := surgeon.stitch(company, soldier, part):
        untreated = tr_count(
            "Unstitched, it scars in {count} day: {effects} for good.",
            "Unstitched, it scars in {count} days: {effects} for good.",
            healing.days_harmed(unit, part.name),
            effects=effect_text(scar_on(company, unit, part.name).effect),
        )
        untreated = worst + untreated if part.state == "sound" else untreated
        title = ColoredText(coming_scar(company, unit, part).cause, theme.GOLD)
        promise = tr("The injury still lasts its days, but leaves no scar.")
        yield Complaint(title, untreated, tr("Stitch"), stitches, promise)


def _worst(handicap: Handicap) -> str:
    """Set the worst effect, if there is one, as a sentence of its own."""
    return "".join(f"{effect[:1].upper()}{effect[1:]}. " for effect in handicap.effects[:1])
