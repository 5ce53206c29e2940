"""Each body, the days that it needs, and what the surgeon would charge to save them."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from game.campaign import healing, surgeon
from game.campaign.company import Company, Soldier, Transaction
from game.campaign.traits import mark_on, part_plan, scar_on
from game.rules.unit import Part
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_widgets import LINE, SoldierList, camp_look, panel, priced_button
from game.ui.campaign.wording import (
    ColoredText,
    days,
    effect_text,
    fatigue_handicap,
    fitness_tip,
    part_handicap,
)
from game.ui.kit import Canvas, ScrollList, Stack, Tip, centered, columns, heading, inset, rows, theme
from game.ui.looks import shown_state
from game.ui.shared.unit_pictures import fit_figure

_LABEL = (122, 62)


class Complaint(NamedTuple):
    title: ColoredText
    untreated: str
    """What happens if the player only waits."""
    remedy: str = ""
    transaction: Transaction | None = None
    promise: str = ""


class InfirmaryTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._soldiers = SoldierList(camp)
        self._complaints = ScrollList(row_height=90)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        chart, treatments = columns(self._soldiers.draw(canvas, rect), 470, None, gap=12)
        if soldier := self._camp.soldier:
            _draw_chart(canvas, panel(canvas, chart, gap=2), self._camp.company, soldier)
            inside = panel(canvas, treatments)
            found = sorted(_complaints(self._camp.company, soldier), key=lambda c: c.title.color != theme.BAD)
            treatable = any(complaint.transaction for complaint in found)
            heading(canvas, inside.top(18), "Wait, or pay the surgeon" if treatable else "No surgeon needed")
            self._complaints.draw(canvas, inside.rest, found, self._paint, empty="Nothing to treat.")

    def _paint(self, canvas: Canvas, rect: Rect, complaint: Complaint) -> None:
        canvas.chamfer(rect, theme.WELL, theme.TRACK)
        row = Stack(inset(rect, 10, 5), gap=8)
        if complaint.transaction:
            tip = Tip(complaint.remedy, complaint.promise)
            priced_button(
                canvas,
                centered(row.right(140), 140, 38),
                self._camp,
                complaint.remedy,
                complaint.transaction,
                tip,
            )
        height = 22 + canvas.paragraph_height(complaint.untreated, row.rest.width, theme.SMALL)
        title, text = rows(centered(row.rest, row.rest.width, min(height, row.rest.height)), 22, None, gap=0)
        canvas.text(complaint.title.text, title, theme.NAME, complaint.title.color, player=True)
        canvas.paragraph(complaint.untreated, text, theme.SMALL)


def _complaints(company: Company, soldier: Soldier) -> Iterator[Complaint]:
    vitals = soldier.unit.vitals
    for part in soldier.unit.body.parts:
        yield from _part_complaints(company, soldier, part)
    if transaction := surgeon.transfuse(company, soldier):
        title = ColoredText(f"{vitals.wounds} of {vitals.max_wounds} Wounds", theme.GOLD)
        left = healing.days_to_refill(company, soldier)
        untreated = f"Goes down sooner, and every new injury is graver. Full in {days(left)}."
        yield Complaint(title, untreated, "Transfuse", transaction, "Fills Wounds today.")
    if vitals.fatigue:
        cost = fatigue_handicap(vitals.fatigue)
        untreated = f"Fights with {cost.effects[0]}. Only rest helps: gone in {days(vitals.fatigue)}."
        yield Complaint(ColoredText(cost.cause, cost.color), untreated)


def _part_complaints(company: Company, soldier: Soldier, part: Part) -> Iterator[Complaint]:
    unit, plan = soldier.unit, part_plan(company, soldier.unit, part.name)
    cost, whole = part_handicap(company, unit, part), healing.days_to_be_whole(company, soldier, part)
    if cost is None:
        return
    title, worst = (
        ColoredText(cost.cause, cost.color),
        "".join(f"{each[0].upper()}{each[1:]}. " for each in cost.effects[:1]),
    )
    if transaction := surgeon.fit_prosthesis(company, soldier, part):
        prosthesis = company.data.prostheses[plan.kind]
        promise = f"It works today, with {effect_text(prosthesis.effect)}. The patient wakes tired."
        yield Complaint(title, f"{worst}It will never grow back.", "Prosthesis", transaction, promise)
    elif transaction := surgeon.operate(company, soldier, part):
        left = healing.days_to_work(company, soldier, part)
        untreated = f"{worst}Works again in {days(left)}, and is whole in {whole}."
        promise = "It works today, at 1 HP. The trauma stays until it is whole. The patient wakes tired."
        if healing.days_harmed(unit, part.name):
            promise += " Its injury keeps its days, and its disadvantage."
        yield Complaint(title, untreated, "Operate", transaction, promise)
    elif not healing.will_scar(soldier, part):
        yield Complaint(title, f"{worst}Heals in {days(whole)}." if whole else worst)
    if transaction := surgeon.stitch(company, soldier, part):
        scar, left = scar_on(company, unit, part.name), healing.days_harmed(unit, part.name)
        untreated = f"Unstitched, it scars in {days(left)}: {effect_text(scar.effect)} for good."
        promise = "The injury still lasts its days, but leaves no scar."
        title = ColoredText(f"{plan.name} will scar", theme.GOLD)
        yield Complaint(
            title, (worst if part.state == "sound" else "") + untreated, "Stitch", transaction, promise
        )


def _draw_chart(canvas: Canvas, inside: Stack, company: Company, soldier: Soldier) -> None:
    top, left, vitals = Stack(inside.top(30)), healing.days_to_fit(company, soldier), soldier.unit.vitals
    outlook = top.right(200)
    canvas.tooltip(outlook, fitness_tip(company, soldier))
    words = f"{days(left)} of rest to go" if left else "Needs no rest"
    canvas.text(words, outlook, theme.NAME, theme.GOLD if left else theme.GOOD, "right")
    canvas.text(soldier.name, top.rest, theme.HEADLINE, player=True)
    pools = (
        (
            "Vitality",
            vitals.vitality,
            vitals.base_vitality,
            theme.BLUE.main,
            "Takes damage first. It refills after a battle, less a tenth for each trauma.",
        ),
        (
            "Wounds",
            vitals.wounds,
            vitals.max_wounds,
            theme.BLOOD,
            f"At 0 the soldier is down. A day of rest gives back {company.data.tuning.wounds_a_day}.",
        ),
    )
    for name, value, most, color, tip in pools:
        row = inside.top(LINE)
        label, bar, figure = columns(row, 62, None, 52)
        canvas.tooltip(row, Tip(name, tip))
        canvas.text(name, label, theme.BODY, theme.DIM)
        canvas.pips(inset(bar, 0, 6), value, most, color)
        canvas.text(f"{value}/{most}", figure, theme.LABEL, align="right")
    _draw_body(canvas, inset(inside.rest, 0, 6).move(0, 6), company, soldier)


def _draw_body(canvas: Canvas, rect: Rect, company: Company, soldier: Soldier) -> None:
    canvas.fill(rect, theme.WELL)
    room = centered(rect, rect.width - 2 * _LABEL[0] + 30, min(rect.height, 440) * 15 // 16)
    figure, placed = fit_figure(canvas, room, camp_look(soldier.unit))
    canvas.surface.blit(figure.surface, placed)
    for side, edge in (("left", rect.x + 6), ("right", rect.right - 6 - _LABEL[0])):
        labels = sorted((at[1], at[0], name) for name, (at, where) in figure.labels.items() if where == side)
        cells = rows(Rect(edge, rect.y, _LABEL[0], rect.height), *[None] * len(labels), gap=0)
        for (y, x, name), cell in zip(labels, cells, strict=True):
            box = centered(cell, *_LABEL)
            anchor = (placed.x + x) / canvas.scale, (placed.y + y) / canvas.scale
            canvas.line(box.midright if side == "left" else box.midleft, anchor, theme.FAINT)
            canvas.circle(anchor, 2.5, theme.TEXT)
            _draw_label(canvas, box, company, soldier, soldier.unit.body.part(name))


def _draw_label(canvas: Canvas, box: Rect, company: Company, soldier: Soldier, part: Part) -> None:
    unit, state = soldier.unit, shown_state(part)
    name, mark, cost = (
        part_plan(company, unit, part.name).name,
        mark_on(company, unit, part),
        part_handicap(company, unit, part),
    )
    lines = [f"{part.hp} of {part.max_hp} HP. It works at 1 or more." if state != "severed" else "Gone."]
    lines += [f"In battle: {', '.join(cost.effects)}."] if cost else []
    lines += [f"{mark.name}: {effect_text(mark.effect)}."] if mark else []
    lit = canvas.tooltip(box, Tip(name, "\n".join(lines)))
    canvas.chamfer(box, theme.PANEL, theme.GOLD if lit else theme.EDGE, 4)
    title, condition, outlook = rows(inset(box, 7, 4), 18, 18, 18, gap=0)
    canvas.text(name, title, theme.LABEL, player=True)
    swatch, word = columns(condition, 12, None)
    canvas.sprite(canvas.app.art.swatch(state, canvas.pixels(swatch).width), swatch)
    color = canvas.app.art.state_color(state)
    canvas.text(state.capitalize(), word, theme.SMALL, (color.r, color.g, color.b))
    left = healing.days_to_be_whole(company, soldier, part)
    lasting = "Prosthesis" if part.prosthesis else "Scarred" if part.scarred else ""
    canvas.text(
        f"Whole in {days(left)}" if left and state != "severed" else lasting, outlook, theme.SMALL, theme.TEXT
    )
