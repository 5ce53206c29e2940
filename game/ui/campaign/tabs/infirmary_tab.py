"""Each body, the days that it needs, and what the surgeon would charge to save them."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.campaign.company import Company, Soldier
from game.campaign.healing import wounds_a_day
from game.text import noun, tr, tr_count
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_widgets import SoldierList, button_place, panel, priced_button
from game.ui.campaign.growth_phrases import trade_off
from game.ui.campaign.tabs.body_chart import draw_chart
from game.ui.campaign.tabs.complaints import Complaint, complaints
from game.ui.campaign.tabs.limb_picker import LimbPicker
from game.ui.kit import (
    Canvas,
    ScrollList,
    Stack,
    Text,
    TextSpan,
    Tip,
    button,
    centered,
    columns,
    heading,
    inset,
    rows,
    theme,
)
from game.ui.phrases import part_kind_name

_ROW = 90
_NOTES_HEADING = 30


class InfirmaryTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._soldiers = SoldierList(camp)
        self._complaints = defaultdict[int, ScrollList](partial(ScrollList, row_height=_ROW))

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        chart, treatments = columns(self._soldiers.draw(canvas, rect), 470, None, gap=12)
        if soldier := self._camp.soldier:
            draw_chart(canvas, panel(canvas, chart, gap=2), self._camp.company, soldier)
            inside = panel(canvas, treatments)
            found = sorted(complaints(self._camp.company, soldier), key=lambda c: c.title.color != theme.BAD)
            treatable = any(
                complaint.transaction or complaint.title.color == theme.BAD for complaint in found
            )
            title = tr("Wait, or pay the surgeon") if treatable else tr("No surgeon needed")
            heading(canvas, inside.top(18), title)
            place = inside.top(min(inside.rest.height, len(found) * (_ROW + 4) or _ROW // 2))
            paint = partial(self._paint, soldier)
            self._complaints[soldier.id].draw(canvas, place, found, paint, empty=tr("Nothing to treat."))
            _draw_notes(canvas, inside, self._camp.company, soldier)

    def _paint(self, soldier: Soldier, canvas: Canvas, rect: Rect, complaint: Complaint) -> None:
        canvas.chamfer(rect, theme.WELL, theme.TRACK)
        row = Stack(inset(rect, 10, 2), gap=8)
        if treatment := complaint.transaction:
            place = button_place(canvas, row, 140, complaint.remedy, treatment)
            tip = Tip(complaint.remedy, complaint.promise)
            priced_button(
                canvas, centered(place, place.width, 38), self._camp, complaint.remedy, treatment, tip
            )
        elif part := complaint.choosing:
            place, app = button_place(canvas, row, 110, complaint.remedy), self._camp.app
            button(
                canvas,
                centered(place, place.width, 38),
                complaint.remedy,
                lambda: app.push(LimbPicker(self._camp, soldier, part)),
                kind="primary" if part.state == "severed" else "plain",
                tip=tr("Compare the prostheses that would fit."),
                style=theme.LABEL,
            )
        needs = partial(canvas.paragraph_height, complaint.untreated, row.rest.width)
        style = theme.SMALL if 22 + needs(theme.SMALL) <= row.rest.height else theme.FINE
        height = 22 + needs(style)
        title, text = rows(centered(row.rest, row.rest.width, min(height, row.rest.height)), 22, None, gap=0)
        canvas.text(complaint.title.text, title, theme.NAME, complaint.title.color, player=True)
        canvas.paragraph(complaint.untreated, text, style)


def _draw_notes(canvas: Canvas, inside: Stack, company: Company, soldier: Soldier) -> None:
    """Fill what room is left with how bodies fare."""
    for number, (name, note) in enumerate(_notes(company, soldier)):
        text: Text = [TextSpan(f"{name}  ", theme.TEXT, bold=True), *note]
        height = canvas.paragraph_height(text, inside.rest.width, theme.BODY)
        if height + _NOTES_HEADING * (not number) > inside.rest.height:
            return
        if not number:
            heading(canvas, inside.top(_NOTES_HEADING - theme.GAP), tr("The surgeon's notes"))
        canvas.paragraph(text, inside.top(height + theme.GAP), theme.BODY, theme.DIM)


def _notes(company: Company, soldier: Soldier) -> Iterator[tuple[str, list[str | TextSpan]]]:
    rest = tr(
        "A day gives back {wounds} Wounds, and mends every part a little.",
        wounds=wounds_a_day(company, soldier),
    )
    yield tr("Rest"), [rest]
    downed = tr_count(
        "They bleed out in {count} turn unless somebody reaches them. Hold the field, and they come home.",
        "They bleed out in {count} turns unless somebody reaches them. Hold the field, and they come home.",
        company.rules.tuning.turns_to_die,
    )
    yield tr("The downed"), [downed]
    yield tr("Lost limbs"), [tr("A prosthesis does not bleed or heal: it is repaired.")]
    if any(model.practice for model in company.data.prostheses.values()):
        practice = tr_count(
            "A new limb takes days to learn. A battle is worth {count} day.",
            "A new limb takes days to learn. A battle is worth {count} days.",
            company.data.growth.battle_practice,
        )
        yield tr("Practice"), [practice]
    yield tr("Scars"), [tr("A deep injury that closes without stitches leaves its mark for good.")]
    for kind, scar in company.data.scars.items():
        yield (
            tr("{mark} ({part:lower})", mark=noun(scar.name), part=part_kind_name(kind)),
            trade_off(scar.effect),
        )
