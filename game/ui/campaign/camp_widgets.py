"""Pieces that several of the campaign's screens draw."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, transform

from game.campaign.company import Company, Soldier, Transaction
from game.campaign.faces import Face
from game.campaign.job_scenario import armed
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.rules.unit import Unit
from game.text import Noun, tr, tr_count
from game.ui.art import Look
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import ColoredText, day_name, dollars, refusal_text, role_name, title_of
from game.ui.campaign.handicaps import Handicap, fitness, fitness_tip
from game.ui.campaign.history_text import DatedLine
from game.ui.campaign.portraits import draw_face, face_of
from game.ui.kit import (
    Canvas,
    Color,
    Paragraph,
    ScrollList,
    Stack,
    Style,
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
from game.ui.kit.widgets import button_width
from game.ui.looks import look_of
from game.ui.shared.unit_pictures import draw_doll

LIST_WIDTH = 272
PADDING = 14
LINE = 22
_LEAST_ROW, _MOST_ROW, _ROW_GAP = 48, 76, 4
SoldierNote = Callable[[Company, Soldier], ColoredText | None]


def camp_look(rules: Ruleset, unit: Unit) -> Look:
    """Return the unit as the surgeon left it, with a bandage on whatever is still mending."""
    look = look_of(rules, unit)
    parts = (
        replace(part, bandaged=part.state not in ("sound", "severed") and not part.prosthesis)
        for part in look.parts
    )
    return replace(look, parts=tuple(parts))


def panel(canvas: Canvas, rect: Rect, gap: int = 6) -> Stack:
    canvas.panel(rect)
    return Stack(inset(rect, PADDING), gap)


def portrait(
    canvas: Canvas,
    rect: Rect,
    rules: Ruleset,
    unit: Unit,
    ground: Color = theme.BLUE.dark,
    face: Face | None = None,
) -> None:
    """Draw a unit's face, with the marks that its body shows. *face* is whatever is known of it already."""
    if shown := face_of(rules, unit):
        draw_face(canvas, rect, unit.name, face.over(shown) if face else shown, ground)
    else:
        doll_portrait(canvas, rect, rules, unit, ground, gray=bool(face and "dead" in face.marks))


def doll_portrait(
    canvas: Canvas, rect: Rect, rules: Ruleset, unit: Unit, ground: Color, *, gray: bool = False
) -> None:
    """Draw a unit as the battle shows it, at the nearest whole zoom, cropping what sticks out."""
    image = canvas.app.art.portrait(camp_look(rules, unit))
    canvas.fill(rect, ground)
    with canvas.scenery(rect):
        zoom = rect.height / image.height + 0.5 / canvas.scale
        canvas.sprite(transform.grayscale(image) if gray else image, rect, zoom)


def photograph(canvas: Canvas, rect: Rect, rules: Ruleset, soldier: Soldier) -> None:
    """Draw the soldier's face in black and white."""
    portrait(canvas, rect, rules, soldier.unit, theme.TRACK, Face(marks=("dead",)))


def mini_figure(canvas: Canvas, rect: Rect, rules: Ruleset, unit: Unit) -> None:
    area = canvas.pixels(rect)
    image = canvas.app.art.mini(look_of(rules, unit), area.height)
    canvas.surface.blit(image, image.get_rect(center=area.center))


def showcase(canvas: Canvas, rect: Rect, company: Company, unit: Unit) -> None:
    """Draw a unit large, in a lit alcove."""
    canvas.gradient(rect, theme.WELL, theme.mix(theme.WELL, theme.BLUE.dark, 0.8))
    with canvas.scenery(rect):
        draw_doll(canvas, rect, camp_look(company.rules, armed(company.rules, unit)))


def lineup(canvas: Canvas, rect: Rect, company: Company, title: str, tip: Callable[[Soldier], Text]) -> None:
    """Draw the whole company side by side, in a panel."""
    inside, soldiers = panel(canvas, rect), company.soldiers
    heading(canvas, inside.top(16), title if soldiers else tr("{title}: nobody", title=title))
    width = min(180, inside.rest.width // max(1, len(soldiers)) - theme.GAP - 1)
    _, *places, _ = columns(inside.rest, None, *[width] * len(soldiers), None)
    for soldier, place in zip(soldiers, places, strict=True):
        picture, name, role = rows(place, None, 22, 16, gap=1)
        portrait(canvas, picture, company.rules, soldier.unit)
        canvas.text(soldier.name, name, theme.NAME, align="center", player=True)
        canvas.text(role_name(company, soldier.unit), role, theme.SMALL, align="center", player=True)
        canvas.tooltip(place, Tip(title_of(company, soldier), tip(soldier)))


def fact(
    canvas: Canvas, rect: Rect, label: str, value: Text, tip: Text | Tip, color: Color = theme.TEXT
) -> None:
    """Draw a labeled figure with its explanation."""
    if canvas.tooltip(rect, tip if isinstance(tip, Tip) else Tip(label, tip)):
        canvas.fill(rect.inflate(8, 0), theme.RAISED)
    row = Stack(rect)
    canvas.text(label, row.left(canvas.measure(label)), theme.BODY, theme.DIM)
    canvas.text(value, row.rest, theme.LABEL, color, "right")


def fitted(canvas: Canvas, text: Text, rect: Rect, largest: Style, color: Color | None = None) -> int:
    """Wrap a story's text in the largest type that fits *rect*, and return the height that it took."""
    styles = [largest._replace(size=size) for size in range(largest.size, theme.SMALLEST_TYPE - 1, -1)]
    fitting = (style for style in styles if canvas.paragraph_height(text, rect.width, style) <= rect.height)
    return canvas.paragraph(text, rect, next(fitting, styles[-1]), color, player=True)


def button_place(
    canvas: Canvas, row: Stack, least: int, label: str, transaction: Transaction | None = None
) -> Rect:
    """Take room for a button from the right of *row*, more than *least* if its label and price need it."""
    text = with_price(label, transaction) if transaction else label
    return row.right(max(least, button_width(canvas, text, theme.LABEL)))


def priced_button(
    canvas: Canvas,
    rect: Rect,
    camp: Camp,
    label: str,
    transaction: Transaction | None,
    tip: Text | Tip,
    idle: str = "",
) -> None:
    """Draw a button that shows its price. *idle* is why there is nothing to buy."""
    if transaction is None:
        button(canvas, rect, label, lambda: None, refusal=idle, style=theme.LABEL)
        return
    text = with_price(label, transaction)
    button(
        canvas,
        rect,
        text,
        partial(camp.complete, transaction),
        refusal=refusal_text(transaction),
        tip=tip,
        style=theme.LABEL,
    )


def handicap_lines(canvas: Canvas, rect: Rect, handicaps: Sequence[Handicap]) -> None:
    """Draw as many handicaps as fit, each with as many of its effects as fit."""
    height = theme.SMALL.line_height
    room = rect.height // height
    shown = handicaps if len(handicaps) <= room else handicaps[: room - 1]
    lines = Stack(rect, gap=0)
    for handicap in shown:
        canvas.text(_fitted(canvas, handicap, rect.width), lines.top(height), theme.SMALL, player=True)
    if hidden := handicaps[len(shown) :]:
        more = tr("and {causes}", causes=", ".join(f"{Noun(each.cause):lower}" for each in hidden))
        if canvas.measure(more, theme.SMALL) > rect.width:
            more = tr_count("and {count} more", "and {count} more", len(hidden))
        canvas.text(more, lines.top(height), theme.SMALL)


def dated(lines: Sequence[DatedLine]) -> list[Paragraph]:
    return [
        Paragraph([TextSpan(f"{day_name(line.day)}  ", theme.FAINT, bold=True), line.text], theme.BODY)
        for line in lines
    ]


def name_plate(
    canvas: Canvas, rect: Rect, company: Company, soldier: Soldier, note: ColoredText | None = None
) -> None:
    """Draw a soldier's name over their role, with a note in the corner."""
    upper, lower = rows(centered(rect, rect.width, 38), 20, 18, gap=0)
    top = Stack(upper)
    if note:
        canvas.text(note.text, top.right(canvas.measure(note.text, theme.LABEL)), theme.LABEL, note.color)
    canvas.text(soldier.name, top.rest, theme.NAME, player=True)
    canvas.text(title_of(company, soldier), lower, theme.SMALL, player=True)


class SoldierList:
    """The company down the left of a tab. *status* gives the tab's own note on each soldier."""

    def __init__(self, camp: Camp, status: SoldierNote = fitness) -> None:
        self._camp = camp
        self._status = status
        self._list = ScrollList(_LEAST_ROW)

    def draw(self, canvas: Canvas, rect: Rect) -> Rect:
        """Return what is left of *rect*."""
        camp, room = self._camp, Stack(rect, gap=12)
        place, empty = room.left(LIST_WIDTH), tr("Nobody is left. Hire.")
        share = (place.height + _ROW_GAP) // max(1, len(camp.company.soldiers)) - _ROW_GAP
        self._list.row_height = max(_LEAST_ROW, min(_MOST_ROW, share))
        self._list.draw(
            canvas,
            place,
            camp.company.soldiers,
            self._paint,
            on_pick=camp.select,
            selected=camp.soldier,
            empty=empty,
        )
        return room.rest

    def _paint(self, canvas: Canvas, rect: Rect, soldier: Soldier) -> None:
        company, row = self._camp.company, Stack(inset(rect, 6, 3), gap=8)
        portrait(canvas, row.left(min(50, row.rest.height)), company.rules, soldier.unit)
        body = row.right(30)
        mini_figure(canvas, centered(body, 30, 40), company.rules, soldier.unit)
        canvas.tooltip(body, fitness_tip(company, soldier))
        name_plate(canvas, row.rest, company, soldier, self._status(company, soldier))


def with_price(label: str, transaction: Transaction) -> Text:
    color = theme.BAD if transaction.refusal else theme.GOOD if transaction.price < 0 else theme.GOLD
    return [f"{label}  ", TextSpan(dollars(abs(transaction.price)), color)]


def _fitted(canvas: Canvas, handicap: Handicap, width: int) -> Text:
    cause = TextSpan(handicap.cause, handicap.color, bold=True)
    for count in range(len(handicap.effects), 1, -1):
        text: Text = [cause, f": {', '.join(handicap.effects[:count])}"]
        if canvas.measure(text, theme.SMALL) <= width:
            return text
    return [cause, f": {''.join(handicap.effects[:1])}"]
