"""The target's body, with a card for each part: what calling the shot there is likely to do."""

from functools import partial

from pygame import Rect, Vector2

from game.rules.shots import Shot
from game.rules.unit import Part
from game.text import agreeing, tr, tr_in, translatable
from game.ui.art import Figure
from game.ui.battle.geometry.layout import SIDE_WIDTH
from game.ui.battle.orders.outlook import Headline, Outlook, Outlooks, headline
from game.ui.battle.orders.selection import Selection
from game.ui.kit import Canvas, Color, Stack, Tip, card, inset, theme
from game.ui.looks import look_of, shown_state
from game.ui.part_text import why_hidden
from game.ui.phrases import next_state, part_name, payoff, pending_percent, state_name
from game.ui.shared.part_tips import part_figures, part_news

_LABEL_WIDTH = 110
_FIGURE = theme.Style(19, bold=True)
_FIGURE_HEIGHT = 20
_LINE = 14
_GAP = 4
_IN_FULL = 4
"""The phrases that a tooltip has room for."""
_PAYOFFS = {
    "disabled": translatable("If ruined: {payoff}"),
    "crippled": translatable("If crippled: {payoff}"),
    "broken": translatable("If broken: {payoff}"),
    "severed": translatable("If severed: {payoff}"),
}


def figure_height(rect: Rect, scale: float) -> int:
    return round(min(rect.height, 330) * scale)


def part_under(canvas_scale: float, figure: Figure, rect: Rect, pixel: tuple[int, int]) -> str | None:
    """Return the part under a device pixel, for a figure drawn in *rect*."""
    corner = Vector2(rect.center) * canvas_scale - Vector2(figure.surface.size) / 2
    x, y = pixel - corner
    return figure.part_at((x, y))


def paint_figure(
    canvas: Canvas,
    rect: Rect,
    shot: Shot,
    shown: str | None,
    selection: Selection,
    outlooks: Outlooks,
) -> None:
    target = shot.target
    figure = canvas.app.art.figure(look_of(shot.rules, target), figure_height(rect, canvas.scale), shown)
    place = figure.surface.get_rect(center=canvas.pixels(rect).center)
    canvas.surface.blit(figure.surface, place)
    corner = (Vector2(place.topleft) + canvas.origin) / canvas.scale
    for part, label in label_places(figure, shot, rect):
        if known := figure.labels.get(part.name):
            anchor = corner + Vector2(known.anchor) / canvas.scale
            color = theme.GOLD if part.name == shown else theme.FAINT
            canvas.line(
                (label.right if label.x == rect.x else label.left, label.y + 12), (anchor.x, anchor.y), color
            )
            canvas.circle((anchor.x, anchor.y), 3.5, theme.SHADOW)
            canvas.circle((anchor.x, anchor.y), 2.5, theme.WHITE)
        _paint_label(canvas, label, shot, part, selection, outlooks.get(part.name))


def label_places(figure: Figure, shot: Shot, rect: Rect) -> list[tuple[Part, Rect]]:
    """Share the parts between the two sides, and spread each side's labels from top to bottom."""
    parts = list(shot.target.body.parts)

    def anchor(part: Part) -> Vector2:
        return Vector2(figure.labels[part.name].anchor) if part.name in figure.labels else Vector2()

    parts.sort(
        key=lambda part: (
            part.name in figure.labels and figure.labels[part.name].side == "right",
            anchor(part).x,
        )
    )
    half = (len(parts) + 1) // 2
    places = []
    for x, column in ((rect.x, parts[:half]), (rect.right - _LABEL_WIDTH, parts[half:])):
        pitch = min(rect.height, 330) // half
        top = rect.centery - pitch * half // 2
        column.sort(key=shot.target.body.parts.index)
        if shot.plan.has_own_kinds:
            column.sort(key=lambda part: anchor(part).y)
        for row, part in enumerate(column):
            height = min(pitch - _GAP, 4 * _LINE + 8)
            places.append((part, Rect(x, top + row * pitch + (pitch - height) // 2, _LABEL_WIDTH, height)))
    return places


def _paint_label(
    canvas: Canvas, rect: Rect, shot: Shot, part: Part, selection: Selection, outlook: Outlook | None
) -> None:
    can_call = part.name in selection.parts
    ink = card(
        canvas,
        rect,
        partial(selection.call, part.name),
        kind="primary" if part.name == selection.called else "plain",
        refusal=None if can_call else _refusal(shot, part),
        tip=_tip(shot, part)._replace(left_of=canvas.rect.width - SIDE_WIDTH),
    )
    name = part_name(shot.rules, shot.target, part.name)
    lead = headline(shot, part.name, selection.view.terms.lethality, outlook) if can_call else None
    spare = rect.height - 2 * _LINE - _FIGURE_HEIGHT
    if spare < 0:
        _paint_short_label(canvas, inset(rect, 6, 0), name, ink, lead)
        return
    inside = Stack(inset(rect, 6, spare // 2), gap=0)
    canvas.text(name, inside.top(_LINE), theme.KEY, theme.DIM if ink == theme.TEXT else ink, player=True)
    row = Stack(inside.top(_FIGURE_HEIGHT), gap=2)
    _paint_signs(canvas, row, shot, part)
    if lead:
        canvas.text(pending_percent(lead.chance), row.rest, _FIGURE, _color(lead))
        canvas.text(_wording(canvas, lead, inside.rest), inside.rest, theme.FINE, theme.TEXT, player=True)
    else:
        state = agreeing(state_name(shown_state(part)), part_name(shot.rules, shot.target, part.name))
        why = tr_in("part", "Hidden") if part.name in shot.hidden else state
        canvas.text(why, inside.rest, theme.FINE, theme.FAINT)


def _paint_short_label(canvas: Canvas, rect: Rect, name: str, ink: Color, lead: Headline | None) -> None:
    """A body with very many parts keeps the rows that matter most."""
    rows = min(2, max(1, rect.height // _LINE))
    inside = Stack(inset(rect, 0, max(0, rect.height - rows * _LINE) // 2), gap=0)
    title = Stack(inside.top(_LINE), gap=2)
    if lead:
        canvas.text(pending_percent(lead.chance), title.right(38), theme.KEY, _color(lead), "right")
    canvas.text(name, title.rest, theme.KEY, ink, player=True)
    if lead and rows > 1:
        canvas.text(_wording(canvas, lead, rect), inside.rest, theme.FINE, theme.TEXT, player=True)


def _color(lead: Headline) -> Color:
    return theme.FAINT if lead.chance is None else theme.BAD if lead.fells else theme.GOLD


def _wording(canvas: Canvas, lead: Headline, rect: Rect) -> str:
    fitting = (words for words in lead.wordings if canvas.measure(words, theme.FINE) <= rect.width)
    return next(fitting, lead.wordings[-1])


def _paint_signs(canvas: Canvas, row: Stack, shot: Shot, part: Part) -> None:
    """Mark a part that is damaged, bleeding or armored. A sound, bare one needs no mark."""
    if (state := shown_state(part)) != "sound":
        canvas.sprite(canvas.app.art.swatch(state, round(10 * canvas.scale)), row.right(12), zoom=0)
    if part.name in shot.target.bleeding.rates:
        canvas.icon("bleeding", row.right(13), zoom=1)
    if part.name in shot.target.armor.pieces or shot.plating_on(part.name):
        canvas.icon("armor", row.right(13), zoom=1)


def _tip(shot: Shot, part: Part) -> Tip:
    rules, target = shot.rules, shot.target
    gain = tr(_PAYOFFS[next_state(part.state)], payoff=payoff(rules, target, part.name, _IN_FULL))
    return Tip(
        part_news(rules, target, part.name),
        "" if part.state == "severed" else gain,
        more="\n".join(part_figures(rules, target, part.name)),
    )


def _refusal(shot: Shot, part: Part) -> str:
    if part.name in shot.hidden:
        return why_hidden(shot.plan, shot.hidden, part.name)
    if part.state == "severed":
        return tr("That part is gone.")
    return tr("This attack cannot be called on that part.")
