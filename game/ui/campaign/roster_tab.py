"""Each soldier's record: figures, perks, scars and history."""

from functools import partial

from pygame import Rect

from game.campaign.company import Company, Soldier
from game.campaign.hiring import discharge, wage
from game.campaign.traits import mark_on, next_promotion, perks_on_offer, promote
from game.rules.condition import condition, movement, sight_range
from game.rules.frozen import replace
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_widgets import LINE, SoldierList, dated, fact, panel, showcase
from game.ui.campaign.wording import ColoredText, dollars, effect_text, title_of
from game.ui.kit import (
    Canvas,
    Paragraph,
    ScrollText,
    Span,
    Stack,
    TextEntry,
    button,
    card,
    columns,
    grid,
    heading,
    inset,
    rows,
    theme,
)
from game.ui.phrases import signed


def draw_figures(canvas: Canvas, places: list[Rect], company: Company, soldier: Soldier) -> None:
    """Draw the six figures that say what a soldier is worth."""
    rules, unit = company.rules, soldier.unit
    aim = unit.profile.aim + sum(modifier.value for modifier in condition(rules, unit).aim)
    figures = (
        ("Aim", signed(aim), "Each point widens every wound band by one space on the d100."),
        (
            "Movement",
            str(movement(rules, unit)),
            "Tiles for one action, with today's load, wounds and fatigue.",
        ),
        ("Vitality", str(unit.vitals.base_vitality), "Stamina and luck. It takes damage first."),
        (
            "Wounds",
            str(unit.vitals.max_wounds),
            "What is left when Vitality is gone. At 0 the soldier is down.",
        ),
        ("Sight", str(sight_range(rules, unit)), "How many tiles away the soldier sees."),
        ("Wage", dollars(wage(company, soldier)), "Paid every day. It rises with rank."),
    )
    for place, (label, value, tip) in zip(places, figures, strict=True):
        fact(canvas, place, label, value, tip)


class RosterTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._soldiers = SoldierList(camp, _promotion_due)
        self._traits = ScrollText(theme.BODY.line_height)
        self._history = ScrollText(theme.BODY.line_height)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        record, history = columns(self._soldiers.draw(canvas, rect), 560, None, gap=12)
        if soldier := self._camp.soldier:
            self._draw_record(canvas, panel(canvas, record, gap=8), soldier)
            self._draw_history(canvas, panel(canvas, history), soldier)

    def _draw_record(self, canvas: Canvas, inside: Stack, soldier: Soldier) -> None:
        company = self._camp.company
        picture, summary = columns(inside.top(190), 170, None, gap=16)
        showcase(canvas, picture, company, soldier.unit)
        name, title, figures, experience = rows(summary, 30, 20, None, 36, gap=6)
        canvas.text(soldier.name, name, theme.TITLE, player=True)
        hand = ", left-handed" * soldier.unit.profile.left_handed
        canvas.text(title_of(company, soldier) + hand, title, theme.PROSE, theme.DIM, player=True)
        places = [inset(cell, 8, 0) for cell in grid(figures.inflate(16, 0), 2, 3, gap=2)]
        draw_figures(canvas, places, company, soldier)
        _draw_experience(canvas, experience, company, soldier)
        if offered := perks_on_offer(company, soldier):
            heading(canvas, inside.top(18), "Promoted: choose a perk", theme.GOLD)
            for key, place in zip(offered, columns(inside.top(104), *[None] * len(offered)), strict=True):
                self._draw_perk(canvas, place, soldier, key)
        heading(canvas, inside.top(18), "Perks and scars")
        self._traits.draw(canvas, inside.rest, _traits(company, soldier))

    def _draw_perk(self, canvas: Canvas, rect: Rect, soldier: Soldier, key: str) -> None:
        perk = self._camp.company.data.perks[key]
        ink = card(canvas, rect, partial(self._promote, soldier, key), kind="primary")
        name, description = rows(inset(rect, 10, 8), 22, None, gap=2)
        canvas.text(perk.name, name, theme.NAME, ink)
        canvas.paragraph(perk.description, description, theme.SMALL, theme.TEXT)

    def _draw_history(self, canvas: Canvas, inside: Stack, soldier: Soldier) -> None:
        camp = self._camp
        heading(canvas, inside.top(18), "History")
        fact(canvas, inside.top(LINE), "Battles", str(soldier.battles), "Fought with this company.")
        fact(canvas, inside.top(LINE), "Enemies felled", str(soldier.felled), "Downed or killed.")
        rename, dismiss = columns(inside.bottom(36), None, None)
        button(canvas, rename, "Rename", partial(self._ask_name, soldier), style=theme.LABEL)
        transaction = discharge(camp.company, soldier)
        message = f"{soldier.name} leaves for good, and the wage stops. The gear goes to the stores."
        ask = partial(
            camp.app.confirm,
            "Let them go?",
            message,
            "Discharge",
            partial(camp.complete, transaction),
            danger=True,
        )
        button(
            canvas,
            dismiss,
            "Discharge",
            ask,
            kind="danger",
            refusal=transaction.refusal or None,
            style=theme.LABEL,
        )
        self._history.draw(canvas, inside.rest, dated(soldier.history[::-1]))

    def _promote(self, soldier: Soldier, key: str) -> None:
        self._camp.commit(promote(self._camp.company, soldier, key))

    def _ask_name(self, soldier: Soldier) -> None:
        app = self._camp.app
        app.push(TextEntry(app, "Name", soldier.name, partial(self._rename, soldier)))

    def _rename(self, soldier: Soldier, name: str) -> None:
        unit = replace(soldier.unit, profile=replace(soldier.unit.profile, name=name.strip() or soldier.name))
        self._camp.commit(self._camp.company.with_soldier(replace(soldier, unit=unit)))


def _promotion_due(company: Company, soldier: Soldier) -> ColoredText | None:
    return ColoredText("Perk", theme.GOLD) if perks_on_offer(company, soldier) else None


def _draw_experience(canvas: Canvas, rect: Rect, company: Company, soldier: Soldier) -> None:
    needed, tuning = next_promotion(company, soldier), company.data.tuning
    line, bar = rows(rect, LINE, 8, gap=4)
    tip = (
        f"{tuning.battle_experience} for a battle, {tuning.victory_experience} for a win, and "
        f"{tuning.deed_experience} for each enemy felled or comrade treated. Each promotion brings a perk."
    )
    figure = (
        f"{soldier.experience} of {needed} for promotion" if needed else f"{soldier.experience}, top rank"
    )
    fact(canvas, line, "Experience", figure, tip)
    canvas.bar(bar, soldier.experience / needed if needed else 1, theme.GOLD)


def _traits(company: Company, soldier: Soldier) -> list[Paragraph]:
    perks = [company.data.perks[key] for key in soldier.perks]
    marks = [mark for part in soldier.unit.body.parts if (mark := mark_on(company, soldier.unit, part))]
    lines = [(Span(perk.name, theme.GOOD, bold=True), perk.description) for perk in perks]
    lines += [
        (Span(mark.name, theme.ORANGE.light, bold=True), f"{effect_text(mark.effect)}.") for mark in marks
    ]
    paragraphs = [Paragraph([name, f"  {text}"], theme.BODY) for name, text in lines]
    return paragraphs or [Paragraph("None yet.", theme.BODY._replace(color=theme.DIM))]
