"""The soldiers who would sign on, and why each costs what they do."""

from collections.abc import Iterator

from pygame import Rect

from game.campaign.armory import removable
from game.campaign.company import Company, Soldier
from game.campaign.hiring import fee_of, hire, wage
from game.campaign.people_data import Figure
from game.campaign.traits import rank
from game.rules.condition import aim_bonus, movement, sight_range
from game.rules.ruleset import Recruit
from game.rules.squads import muster
from game.rules.unit import Unit
from game.text import listed, noun, tr, tr_count, translatable
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import dollars, gear_name, role_description, role_name, title_of
from game.ui.campaign.camp_widgets import LINE, fact, panel, portrait, priced_button
from game.ui.campaign.character_text import feature_lines
from game.ui.campaign.prose import draw_prose
from game.ui.kit import Canvas, Paragraph, Stack, Tip, centered, columns, grid, inset, rows, theme
from game.ui.phrases import signed

_FEE_LINE = 17
_LEAST_FACE = 132
_FIGURES: dict[Figure, str] = {
    "aim": translatable("Aim"),
    "movement": translatable("Movement"),
    "stamina": translatable("Stamina"),
    "constitution": translatable("Wounds"),
    "sight": translatable("Sight"),
}


class HiringTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        company = self._camp.company
        tuning = company.data.tuning
        hall, notice = rows(rect, None, LINE, gap=4)
        bunks = tr(
            "{taken} of {bunks} bunks are taken. New faces come with each round of contracts.",
            taken=len(company.soldiers),
            bunks=tuning.bunks,
        )
        canvas.text(bunks, notice, theme.BODY, theme.DIM, "center")
        places = columns(hall, *[None] * max(tuning.candidates, len(company.candidates)), gap=10)
        for candidate, place in zip(company.candidates, places, strict=False):
            self._draw_candidate(canvas, panel(canvas, place), candidate)
        # Whoever has signed on this round leaves their picture where their card was.
        hired = [each for each in company.soldiers[::-1] if any(e.kind == "signed_on" for e in each.history)]
        for soldier, place in zip(hired, places[len(company.candidates) :], strict=False):
            _draw_hired(canvas, place, company, soldier)

    def _draw_candidate(self, canvas: Canvas, inside: Stack, candidate: Soldier) -> None:
        company = self._camp.company
        tip = tr("The fee covers the soldier and the gear. You choose any perks or abilities in the Roster.")
        priced_button(canvas, inside.bottom(38), self._camp, tr("Hire"), hire(company, candidate), tip)
        fee = _fee_lines(company, candidate)
        _draw_fee(canvas, inside.bottom(len(fee) * _FEE_LINE + 5), fee)
        _draw_figures(canvas, inside.bottom(3 * 20), company, candidate)
        words = inside.bottom(min(150 if company.data.quirks else 100, inside.rest.height - _LEAST_FACE))
        _draw_head(canvas, inside.rest, company, candidate)
        draw_prose(canvas, words, list(_character(company, candidate)), gap=3)


def _draw_head(canvas: Canvas, rect: Rect, company: Company, candidate: Soldier) -> None:
    unit, row = candidate.unit, Stack(rect, gap=10)
    tall = rect.height > rect.width * 0.8
    portrait(canvas, row.top(rect.height - 84) if tall else row.left(rect.width // 2), company.rules, unit)
    canvas.tooltip(rect, Tip(role_name(company, unit), role_description(company, unit)))
    name = Stack(centered(row.rest, row.rest.width, min(row.rest.height, 104)), gap=2)
    canvas.text(candidate.name, name.top(30), theme.HEADLINE, player=True)
    words = [Paragraph(title_of(company, candidate, with_hand=True), theme.BODY._replace(color=theme.DIM))]
    if skills := rank(company, candidate):
        note = tr_count("{count} skill", "{count} skills", skills)
        words.append(Paragraph(note, theme.LABEL._replace(color=theme.GOLD)))
    draw_prose(canvas, name.rest, words, gap=2)


def _character(company: Company, candidate: Soldier) -> Iterator[Paragraph]:
    lines = list(feature_lines(company, candidate))
    for line in lines:
        yield from (
            Paragraph(line.text, theme.Style(15)),
            Paragraph(line.story, theme.Style(14, color=theme.DIM)),
        )
    if not lines:
        yield Paragraph(role_description(company, candidate.unit), theme.BODY)
        yield Paragraph(_brings(company, candidate), theme.SMALL)


def _draw_figures(canvas: Canvas, rect: Rect, company: Company, soldier: Soldier) -> None:
    """Color each number by how it compares with the role's."""
    own = _figures(company, soldier.unit)
    usual = _figures(company, muster(company.rules, Recruit(soldier.unit.profile.role)))
    *cells, last = (inset(cell, 8, 0) for cell in grid(rect.inflate(16, 0), 2, 3, gap=0))
    for cell, (label, value) in zip(cells, own.items(), strict=True):
        shown, change = signed if label == tr("Aim") else str, value - usual[label]
        color = theme.GOOD if change > 0 else theme.BAD if change else theme.TEXT
        fact(
            canvas,
            cell,
            label,
            shown(value),
            tr("Usual for the role: {number}.", number=shown(usual[label])),
            color,
        )
    fact(canvas, last, tr("Wage"), dollars(wage(company, soldier)), tr("Paid every day. It rises with rank."))


def _figures(company: Company, unit: Unit) -> dict[str, int]:
    rules = company.rules
    return {
        tr("Aim"): aim_bonus(rules, unit),
        tr("Movement"): movement(rules, unit),
        tr("Vitality"): unit.vitals.base_vitality,
        tr("Wounds"): unit.vitals.max_wounds,
        tr("Sight"): sight_range(rules, unit),
    }


def _fee_lines(company: Company, candidate: Soldier) -> list[tuple[str, int, str]]:
    """Return each part of the fee, with its sum and its explanation."""
    fee, unit, data = fee_of(company, candidate), candidate.unit, company.data
    talents = [f"{tr(_FIGURES[figure])} {signed(change)}" for figure, change in candidate.talents.items()]
    features = [line.name for line in feature_lines(company, candidate)]
    experience = tr("{money} for each point.", money=dollars(data.prices.experience))
    parts: list[tuple[str, int, str]] = [
        (role_name(company, unit), fee.role, role_description(company, unit)),
        (tr("Gear"), fee.gear, _brings(company, candidate)),
        (tr("Experience"), fee.experience, experience),
    ]
    if data.talents:
        parts.append((tr("Own numbers"), fee.talents, listed(talents) or tr("The usual for the role.")))
    if features:
        parts.append((tr("Background and quirk"), fee.character, listed(features)))
    return parts


def _draw_fee(canvas: Canvas, rect: Rect, parts: list[tuple[str, int, str]]) -> None:
    canvas.fill(Rect(rect.topleft, (rect.width, 1)), theme.EDGE)
    lines = Stack(Rect(rect.x, rect.y + 5, rect.width, rect.height - 5), gap=0)
    for label, money, tip in parts:
        row = Stack(lines.top(_FEE_LINE))
        if canvas.tooltip(row.rest, Tip(label, tip)):
            canvas.fill(row.rest.inflate(8, 0), theme.RAISED)
        place = row.right(max(56, canvas.measure(dollars(money), theme.SMALL)))
        canvas.text(dollars(money), place, theme.SMALL, theme.TEXT if money else theme.FAINT, "right")
        canvas.text(label, row.rest, theme.SMALL, player=True)


def _brings(company: Company, candidate: Soldier) -> str:
    things = [*dict.fromkeys(gear_name(company, thing) for thing in removable(company, candidate.unit))]
    things += [noun(company.rules.items[item].name) for item in candidate.unit.gear.items]
    gear = ", ".join(f"{thing:lower}" for thing in things)
    return tr("Brings: {gear}.", gear=gear) if things else tr("Brings: nothing.")


def _draw_hired(canvas: Canvas, rect: Rect, company: Company, soldier: Soldier) -> None:
    canvas.chamfer(rect, theme.WELL, theme.TRACK)
    side = min(200, rect.width - 28)
    picture, words = rows(centered(rect, side, side + 60), side, None, gap=10)
    portrait(canvas, picture, company.rules, soldier.unit, theme.RAISED)
    canvas.paragraph(
        tr("{unit} signed on.", unit=soldier.name), words, theme.PROSE, theme.DIM, "center", player=True
    )
