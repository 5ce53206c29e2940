"""The target's body, with a label for each part that calls the shot."""

from functools import partial

from pygame import Rect, Vector2

from game.rules.bands import wound_chance
from game.rules.shots import Shot
from game.rules.unit import Part
from game.text import noun, tr, tr_in, translatable
from game.ui.art import Figure
from game.ui.battle.geometry.layout import SIDE_WIDTH
from game.ui.battle.orders.selection import Selection
from game.ui.battle.wording import tips
from game.ui.kit import Canvas, Stack, Tip, card, inset, theme
from game.ui.looks import look_of, shown_state
from game.ui.part_text import stakes, why_hidden
from game.ui.phrases import next_state, part_name, payoff, percent, state_name

_LABEL_WIDTH = 106
_LINE = 14
_GAP = 4
_IN_FULL = 4
"""The phrases that a tooltip has room for."""
_PAYOFFS = {
    "disabled": translatable("Disable it: {payoff}"),
    "crippled": translatable("Cripple it: {payoff}"),
    "broken": translatable("Break it: {payoff}"),
    "severed": translatable("Sever it: {payoff}"),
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
        _paint_label(canvas, label, shot, part, selection)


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
            height = min(pitch - _GAP, 4 * _LINE + 10)
            places.append((part, Rect(x, top + row * pitch + (pitch - height) // 2, _LABEL_WIDTH, height)))
    return places


def _paint_label(canvas: Canvas, rect: Rect, shot: Shot, part: Part, selection: Selection) -> None:
    rules, target, gone = shot.rules, shot.target, part.state == "severed"
    name, lines = part_name(rules, target, part.name), tips.part_lines(rules, target, part.name)
    if not gone:
        lines.append(tr(_PAYOFFS[next_state(part.state)], payoff=payoff(rules, target, part.name, _IN_FULL)))
    refusal = tr("That part is gone.") if gone else tr("This attack cannot be called on that part.")
    if part.name in shot.hidden:
        refusal = why_hidden(shot.plan, shot.hidden, part.name)
    ink = card(
        canvas,
        rect,
        partial(selection.call, part.name),
        kind="primary" if part.name == selection.called else "plain",
        refusal=None if part.name in selection.parts else refusal,
        tip=Tip(name, "\n".join(lines), left_of=canvas.rect.width - SIDE_WIDTH),
    )
    margin = min(3, max(0, rect.height - _LINE - 1) % _LINE // 2)
    inside = Stack(inset(rect, 6, margin), gap=0)
    canvas.text(name, inside.top(_LINE + 1), theme.KEY._replace(size=13), ink, player=True)
    # A body with many parts has short labels, which keep the rows that matter most.
    chance = _paint_chance if part.name in selection.parts else _paint_hp
    if part.name in shot.hidden:
        chance = _paint_hidden
    for paint_row in (chance, _paint_state, _paint_armor)[: inside.rest.height // _LINE]:
        paint_row(canvas, Stack(inside.top(_LINE), gap=4), shot, part)


def _paint_chance(canvas: Canvas, row: Stack, shot: Shot, part: Part) -> None:
    chance = percent(wound_chance(shot.odds(part.name, called=True)) / 100)
    canvas.text(chance, row.left(36), theme.LABEL, theme.GOLD)
    _paint_hp(canvas, row, shot, part)


def _paint_hidden(canvas: Canvas, row: Stack, shot: Shot, part: Part) -> None:
    canvas.text(tr_in("part", "Hidden"), row.rest, theme.FINE)


def _paint_hp(canvas: Canvas, row: Stack, shot: Shot, part: Part) -> None:
    if part.state != "severed":
        canvas.text(tr("{hp} HP", hp=part.hp), row.rest, theme.FINE, align="right", player=True)


def _paint_state(canvas: Canvas, row: Stack, shot: Shot, part: Part) -> None:
    art, state = canvas.app.art, shown_state(part)
    canvas.sprite(art.swatch(state, round(10 * canvas.scale)), row.left(11), zoom=0)
    if part.name in shot.target.bleeding.rates:
        canvas.icon("bleeding", row.right(14), zoom=1)
    if at_stake := stakes(shot.rules, shot.target, part.name):
        canvas.text(at_stake[0].word, row.rest, theme.FINE, theme.CYAN, player=True)
        return
    red, green, blue, _ = art.state_color(state)
    canvas.text(
        state_name(state), row.rest, theme.FINE, theme.DIM if state == "severed" else (red, green, blue)
    )


def _paint_armor(canvas: Canvas, row: Stack, shot: Shot, part: Part) -> None:
    if piece := shot.target.armor.pieces.get(part.name):
        canvas.icon("armor", row.left(11), zoom=1)
        canvas.text(noun(shot.rules.armor[piece.kind].name), row.rest, theme.FINE, player=True)
    elif shot.plating_on(part.name):
        canvas.icon("armor", row.left(11), zoom=1)
        canvas.text(tr("Plating"), row.rest, theme.FINE)
