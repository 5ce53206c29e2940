"""What the company knows of a rival, in words."""

from collections.abc import Iterator, Sequence

from game.campaign import rivals
from game.campaign.company import Company
from game.campaign.contracts import garrison
from game.campaign.data import Twist
from game.campaign.rival_battles import at_large
from game.campaign.rival_bodies import as_left, meetings_with, scars_of, unit_of
from game.campaign.rival_data import Meeting, Parting, Rival, Wound
from game.campaign.story import Outcome
from game.text import Name, Noun, agreeing, listed, name_of, noun, tr, translatable
from game.ui.campaign.camp_phrases import ColoredText, day_name, dollars, job_title
from game.ui.campaign.history_text import DatedLine
from game.ui.kit import Paragraph, Text, TextSpan, theme
from game.ui.looks import can_speak
from game.ui.phrases import part_name, signed

_PARTINGS: dict[Parting, ColoredText] = {
    "escaped": ColoredText(translatable("{who} got away"), theme.GOLD),
    "held_the_field": ColoredText(translatable("{who} held the field"), theme.BAD),
    "captured": ColoredText(translatable("{who} was taken alive"), theme.GOOD),
    "killed": ColoredText(translatable("{who} was killed"), theme.GOOD),
}
_GAP = Paragraph("")


def rival_title(rival: Rival) -> Noun:
    return agreeing(noun(rival.title), called(rival))


def called(rival: Rival) -> Name:
    return name_of(rival.name, rival.gender)


def warning(company: Company, keys: Sequence[str]) -> tuple[Text, Text]:
    """Name the rivals in a job, and say how each fights. One alone has room for a title."""
    first, *others = there = [company.data.rivals[key] for key in keys]
    alone = tr("{title} {who}", title=rival_title(first), who=called(first))
    tactics = [TextSpan(tr("An officer is much harder to put down than the rank and file."))]
    for rival in there:
        tactics += [TextSpan(f"\n{called(rival)}: ", theme.GOLD, bold=True), TextSpan(tr(rival.tactics))]
    return TextSpan(listed(map(called, there)) if others else alone, player=True), tactics


def standing(company: Company, key: str) -> ColoredText:
    who = called(company.data.rivals[key])
    if f"killed:{key}" in company.facts:
        return ColoredText(tr("{who:He|She} is dead", who=who), theme.DIM)
    if key in rivals.prisoners(company):
        return ColoredText(tr("Awaits your verdict"), theme.GOLD)
    if rivals.is_ally(company, key):
        return ColoredText(tr("On your side"), theme.BLUE.light)
    if f"captured:{key}" in company.facts:
        return ColoredText(tr("Behind bars"), theme.GOOD)
    return ColoredText(tr("At large"), theme.BAD)


def parting(company: Company, meeting: Meeting) -> ColoredText:
    text, color = _PARTINGS[meeting.parting]
    return ColoredText(tr(text, who=called(company.data.rivals[meeting.rival])), color)


def last_words(company: Company, meeting: Meeting) -> str:
    voice = company.data.rivals[meeting.rival].voice
    lines = {"escaped": voice.fleeing, "held_the_field": voice.gloating, "killed": voice.dying}
    line = lines.get(meeting.parting, voice.taken)
    spoken = line and can_speak(company.rules, as_left(company, meeting))
    return tr("“{words}”", words=tr(line)) if spoken else ""


def consequences(company: Company, key: str, outcome: Outcome) -> list[str]:
    """Say what an end for a rival would do to the purse and the valley."""
    place_id = outcome.place or company.data.rivals[key].place
    lines = [tr("Pays {money}.", money=dollars(outcome.money))] if outcome.money > 0 else []
    lines += [tr("Costs {money}.", money=dollars(-outcome.money))] if outcome.money < 0 else []
    lines += [tr("Trust {change}.", change=signed(outcome.trust))] if outcome.trust else []
    if outcome.front > 0 and company.front.get(place_id) == "brigade":
        lines.append(tr("Frees {place}.", place=noun(company.data.places[place_id].name)))
    return lines


def verdict_text(company: Company, key: str, name: str) -> Text:
    rival = company.data.rivals[key]
    lines = consequences(company, key, rival.verdicts[name].outcome)
    if rival.verdicts[name].frees:
        lines.append(tr("{who} is at large again.", who=called(rival)))
    later = " ".join(_at_the_finale(company, key, rivals.bearing_after(company, key, name)))
    label = tr("The last battle")
    return [" ".join(lines), TextSpan(f"\n{label}: ", theme.GOLD, bold=True), later]


def record(company: Company, key: str) -> list[DatedLine]:
    """Return each battle against a rival, the latest first, with who did what."""
    return [
        DatedLine(each.day, " ".join(_meeting(company, each)))
        for each in reversed(meetings_with(company, key))
    ]


def dossier(company: Company, key: str) -> Iterator[Paragraph]:
    rival = company.data.rivals[key]
    if verdict := rivals.verdict_on(company, key) or _just_freed(company, key):
        yield from (Paragraph(tr(rival.verdicts[verdict].outcome.text)), _GAP)
    elif f"killed:{key}" in company.facts and rival.killed.text and not company.fate:
        yield from (Paragraph(tr(rival.killed.text)), _GAP)
    yield from _mendings(company, key)
    if not company.fate:
        yield from _prospects(company, key)
    yield _heading(tr("Your meetings"))
    for line in record(company, key):
        yield Paragraph([TextSpan(f"{day_name(line.day)}  ", theme.FAINT, bold=True), line.text])
    if not meetings_with(company, key):
        yield Paragraph(tr("None yet. Whatever wound you give, you will meet again."))


def _just_freed(company: Company, key: str) -> str:
    """Return the verdict that let a rival go, until the two meet again."""
    if key not in at_large(company) or [each.parting for each in meetings_with(company, key)][-1:] != [
        "captured"
    ]:
        return ""
    verdicts = company.data.rivals[key].verdicts
    return next((name for name in verdicts if f"{name}:{key}" in company.facts), "")


def _mendings(company: Company, key: str) -> Iterator[Paragraph]:
    if key in at_large(company) and not company.fate and (scars := scars_of(company, key)):
        yield _heading(tr("Comes back with"))
        for mending in dict.fromkeys(scar.mending for scar in scars):
            yield _labeled(noun(mending.name), tr(mending.description))
        yield _GAP


def _prospects(company: Company, key: str) -> Iterator[Paragraph]:
    rival, free = company.data.rivals[key], key in at_large(company)
    yield _heading(tr("The last battle"))
    if rival.commander:
        finale = company.data.finale.job
        today = tr("A guard of {number}.", number=garrison(company))
        twists = [tr(twist.text) for twist in finale.twists if twist.text and company.allows(twist.needs)]
        yield from (
            Paragraph(tr(finale.briefing)),
            _labeled(tr("As things stand"), " ".join([today, *twists])),
            _GAP,
        )
        return
    now = " ".join(_at_the_finale(company, key, rivals.bearing(company, key)))
    yield _labeled(tr("If left at large"), now) if free else Paragraph(now)
    if free:
        for job, twist in rivals.stakes(company, key):
            yield _labeled(tr("Unless you win {job}", job=noun(job.title)), tr(twist.text))
        killed = consequences(company, key, rival.killed)
        killed += _at_the_finale(company, key, rivals.bearing(company, key, "killed"))
        yield _labeled(tr("If killed"), " ".join(killed))
        how = tr(
            "Ruin a leg, then reach {who:him|her} or win. You decide {who:his|her} fate.", who=called(rival)
        )
        yield _labeled(tr("To take alive"), how)
    yield _GAP


def _at_the_finale(company: Company, key: str, twists: Sequence[Twist]) -> list[str]:
    absent = tr("{who} will not be there.", who=called(company.data.rivals[key]))
    return [tr(twist.text) for twist in twists if twist.text] or [absent]


def _meeting(company: Company, meeting: Meeting) -> Iterator[str]:
    yield tr("{job}: {ending}.", job=job_title(company, meeting.job), ending=parting(company, meeting).text)
    yield from (_deed(company, meeting.rival, wound) for wound in meeting.damage)


def _deed(company: Company, key: str, wound: Wound) -> str:
    unit = unit_of(company, key)
    part = part_name(company.rules, unit, wound.part)
    if wound.by is None:
        return tr("{who} was wounded in the {part:lower}.", who=unit.name, part=part)
    if wound.ruined:
        return tr("{other} ruined {who:his|her} {part:lower}.", other=wound.by.name, who=unit.name, part=part)
    return tr("{other} hit {who:his|her} {part:lower}.", other=wound.by.name, who=unit.name, part=part)


def _heading(text: str) -> Paragraph:
    return Paragraph([TextSpan(text.upper(), theme.ORANGE.light)], theme.CAPTION)


def _labeled(label: str, text: str) -> Paragraph:
    return Paragraph([TextSpan(f"{label}: ", theme.GOLD, bold=True), text])
