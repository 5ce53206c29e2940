"""Histories, the journal and prizes, put into words."""

from collections.abc import Iterable
from typing import NamedTuple

from game.campaign.company import Company, Soldier
from game.campaign.history import EntryKind, HistoryEntry
from game.campaign.people_data import Deed
from game.text import Noun, agreeing, noun, tr, tr_count, translatable
from game.ui.campaign.camp_phrases import gear_name, job_title, rank_name
from game.ui.campaign.story_text import choice_text
from game.ui.phrases import state_name

_SENTENCES: dict[EntryKind, str] = {
    "made_camp": translatable("The company made camp."),
    "founder": translatable("Came to the valley with the company."),
    "signed_on": translatable("Signed on."),
    "volunteered": translatable("Volunteered after {job}."),
    "discharged": translatable("Left the company."),
    "won": translatable("{job}: won."),
    "failed": translatable("{job}: failed."),
    "wounded": translatable("{part} {state:lower}."),
    "carried_home": translatable("Carried home."),
    "killed": translatable("Killed by {attacker}'s hit to the {part:lower}."),
    "bled_out": translatable("Bled to death after {attacker}'s hit to the {part:lower}."),
    "died": translatable("Killed in action."),
    "left_behind": translatable("Left on the field, and never seen again."),
    "lost": translatable("{unit} did not come back."),
    "mourned": translatable("Mourned {attacker}."),
    "weapon_won": translatable("{weapon}, in the stores."),
    "sabotaged": translatable("One fewer in the Colonel's guard."),
    "captured": translatable("Left on the field, and taken prisoner."),
    "rescued": translatable("Brought out of captivity."),
    "ignored": translatable("{job}: nobody went."),
    "place_freed": translatable("The Brigade has lost its hold on {place}."),
    "place_taken": translatable("The Brigade has taken {place}."),
    "promoted": translatable("Promoted to {rank:lower}."),
    "earned_perk": translatable("Earned {perk}."),
    "learned": translatable("Learned {ability}."),
    "scarred": translatable("The {part:lower} healed with a scar."),
    "fitted": translatable("Fitted with a new {part:lower}."),
    "recovered": translatable("{unit} left the infirmary."),
    "lapsed": translatable("Nobody took the work. The valley's trust fell."),
    "reinforced": translatable("Another soldier joined the Colonel's guard."),
}
_SENTENCES_WITH_A_NAME = _SENTENCES | {
    "signed_on": translatable("{unit} signed on."),
    "discharged": translatable("{unit} was discharged."),
    "mourned": translatable("{unit} takes the loss of {attacker} hard."),
    "volunteered": translatable("{unit} joins the company."),
    "captured": translatable("{unit} was taken prisoner."),
    "rescued": translatable("{unit} is back with the company."),
    "scarred": translatable("{unit}: The {part:lower} healed with a scar."),
}
_DEEDS: dict[Deed | None, str] = {
    "dragged": translatable("{doer} dragged {other} out of the firing."),
    "raised": translatable("{doer} got {other} up again."),
    "stabilized": translatable("{doer} kept {other} alive."),
    "bandaged": translatable("{doer} dressed {other}'s wound under fire."),
    "avenged": translatable("{doer} got the one who felled {other}."),
    "shot": translatable("{doer} hit {other} by mistake."),
    None: translatable("It began in camp, between {doer} and {other}."),
}
_ON_THE_BATTLES_LINE = ("wounded", "carried_home")


class DatedLine(NamedTuple):
    day: int
    text: str


def history_lines(company: Company, soldier: Soldier) -> list[DatedLine]:
    lines: list[DatedLine] = []
    for entry in soldier.history:
        text = entry_text(company, entry, soldier)
        if lines and entry.kind in _ON_THE_BATTLES_LINE:
            text = f"{lines.pop().text} {text}"
        lines.append(DatedLine(entry.day, text))
    return lines


def journal_lines(company: Company, entries: Iterable[HistoryEntry]) -> list[DatedLine]:
    return [DatedLine(entry.day, entry_text(company, entry)) for entry in entries]


def last_line(company: Company, soldier: Soldier) -> str:
    return "".join(line.text for line in history_lines(company, soldier)[-1:])


def deed_text(deed: Deed | None, doer: str, other: str) -> str:
    return tr(_DEEDS[deed], doer=doer, other=other)


def entry_text(company: Company, entry: HistoryEntry, owner: Soldier | None = None) -> str:
    """Word an entry. *owner* is the soldier whose own history it is in, which does not repeat their name."""
    if entry.kind == "old_line":
        return entry.text
    if entry.kind == "event":
        return choice_text(company, entry.event)
    if entry.kind == "bonded" and entry.by and entry.who:
        deed = deed_text(entry.deed, entry.by.name, entry.who.name)
        return tr("{bond}: {deed}", bond=noun(company.data.bonds[entry.bond].name), deed=deed)
    if entry.kind == "ignored" and (aftermath := company.data.jobs_by_id[entry.job].ignored.text):
        return tr(aftermath)
    place = company.data.places.get(entry.place)
    who, rules = owner.person if owner else entry.who, company.rules
    parts = rules.bodies[rules.roles[who.role].body].parts if who else {}
    part = parts.get(entry.part)
    if (entry.kind, entry.state) == ("wounded", "severed") and part and part.vital:
        return tr("{part} destroyed.", part=noun(part.name))
    text = tr(
        (_SENTENCES if owner else _SENTENCES_WITH_A_NAME)[entry.kind],
        unit=who.name if who else "",
        attacker=entry.by.name if entry.by else "",
        job=job_title(company, entry.job) if entry.job else "",
        part=noun(part.name if part else ""),
        place=noun(place.name if place else ""),
        state=state_name(entry.state),
        rank=agreeing(rank_name(company, entry.rank), who.name if who else ""),
        perk=noun(company.data.perks[entry.perk].name if entry.perk else ""),
        ability=noun(rules.abilities[entry.ability].name if entry.ability else ""),
        weapon=gear_name(company, entry.weapon) if entry.weapon else Noun(),
    )
    return f"{text} {tr_count('Felled {count}.', 'Felled {count}.', entry.felled)}" if entry.felled else text
