"""What the hovered destination offers: its cover, the shots from it and the shots at it."""

from pygame import Rect

from game.text import noun, tr, translatable
from game.ui.battle.orders.move_preview import Exchange, MovePreview
from game.ui.kit import Canvas, Stack, columns, inset, theme
from game.ui.phrases import percent

_WIDTH = 270
_ROW = 18
_MOST_ENEMIES = 6
_COVERS = {
    "low": translatable("Low cover: {obstacle:lower}"),
    "high": translatable("High cover: {obstacle:lower}"),
}


def draw_move_card(canvas: Canvas, corner: tuple[int, int], preview: MovePreview) -> None:
    risks = {
        tr("Crosses enemy overwatch"): bool(preview.watched_steps),
        tr("Draws a free strike"): preview.draws_strike,
        tr("No action left to attack"): bool(preview.exchanges) and not preview.can_attack,
    }
    warnings = [warning for warning, holds in risks.items() if holds]
    exchanges = sorted(preview.exchanges, key=lambda each: -(each.ours or 0))[:_MOST_ENEMIES]
    height = 14 + _ROW * (1 + len(warnings) + len(exchanges) + bool(exchanges))
    rect = Rect(0, 0, _WIDTH, height).move_to(bottomright=corner)
    canvas.cached("preview", rect, preview, lambda inner: _paint(inner, rect, preview, warnings, exchanges))


def _paint(
    canvas: Canvas, rect: Rect, preview: MovePreview, warnings: list[str], exchanges: list[Exchange]
) -> None:
    canvas.chamfer(rect, theme.PANEL, theme.EDGE)
    lines = Stack(inset(rect, 10, 7), gap=0)
    icon, words = columns(lines.top(_ROW), 16, None)
    best = preview.shelters[0].obstacle if preview.shelters else None
    canvas.icon(f"cover_{best.cover}" if best else "flanked", icon, zoom=1)
    canvas.text(
        tr(_COVERS[best.cover], obstacle=noun(best.name)) if best and best.cover else tr("No cover"),
        words,
        theme.LABEL,
        player=True,
    )
    if exchanges:
        _paint_row(
            canvas,
            lines.top(_ROW),
            [(tr("Chance to wound"), theme.FAINT), (tr("Yours"), theme.DIM), (tr("Theirs"), theme.DIM)],
        )
    for each in exchanges:
        ours, theirs = (
            tr("no shot") if chance is None else percent(chance) for chance in (each.ours, each.theirs)
        )
        cells = [
            (_enemy_label(each, sheltered=best is not None), theme.SIDES[each.enemy.side].light),
            (ours, theme.GOLD if each.ours else theme.FAINT),
            (theirs, theme.BAD if each.theirs else theme.FAINT),
        ]
        _paint_row(canvas, lines.top(_ROW), cells)
    for warning in warnings:
        icon, words = columns(lines.top(_ROW), 16, None)
        canvas.icon("warning", icon, zoom=1)
        canvas.text(warning, words, theme.SMALL, theme.GOLD)


def _enemy_label(exchange: Exchange, *, sheltered: bool) -> str:
    name = exchange.enemy.name
    if exchange.remembered:
        return tr("{unit}, last seen", unit=name)
    return tr("{unit}, flanks", unit=name) if exchange.flanks_us and sheltered and exchange.theirs else name


def _paint_row(canvas: Canvas, rect: Rect, cells: list[tuple[str, theme.Color]]) -> None:
    width = max(50, *(canvas.measure(text, theme.KEY) for text in (tr("Yours"), tr("Theirs"), tr("no shot"))))
    for index, (place, (text, color)) in enumerate(
        zip(columns(rect, None, width, width, gap=4), cells, strict=True)
    ):
        canvas.text(text, place, theme.KEY, color, "right" if index else "left", player=not index)
