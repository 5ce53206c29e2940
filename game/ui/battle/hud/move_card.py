"""What the hovered destination offers: its cover, the shots from it and the shots at it."""

from typing import NamedTuple

from pygame import Rect

from game.text import listed, noun, tr, translatable
from game.ui.battle.hud import gauges
from game.ui.battle.hud.card_place import card_place
from game.ui.battle.orders.heights import HeightPreview
from game.ui.battle.orders.move_preview import Exchange, MovePreview
from game.ui.battle.orders.position import Prospect
from game.ui.battle.wording.luck import luck_color
from game.ui.kit import Canvas, Color, Stack, columns, inset, theme
from game.ui.kit.typeset import Line
from game.ui.phrases import percent

_WIDTH = 270
_NOTE_WIDTH = _WIDTH - 2 * 10 - 16 - theme.GAP
_ROW = 18
_MOST_ENEMIES = 6
_COVERS = {
    "low": translatable("Low cover: {obstacle:lower}"),
    "high": translatable("High cover: {obstacle:lower}"),
}


class _Note(NamedTuple):
    text: str
    color: Color = theme.GOLD
    icon: str = "warning"


def draw_move_card(canvas: Canvas, area: Rect, preview: MovePreview) -> None:
    notes = _notes(preview)
    exchanges = sorted(preview.exchanges, key=lambda each: -each.ours.chance if each.ours else 0)[
        :_MOST_ENEMIES
    ]
    note_rows = sum(len(_wrapped(canvas, note)) for note in notes)
    height = 14 + _ROW * (1 + note_rows + len(exchanges) + bool(exchanges))
    rect = card_place(canvas, area, (_WIDTH, height))
    canvas.cached("preview", rect, preview, lambda inner: _paint(inner, rect, preview, notes, exchanges))


def _wrapped(canvas: Canvas, note: _Note) -> tuple[Line, ...]:
    return canvas.wrap(note.text, _NOTE_WIDTH, theme.SMALL._replace(color=note.color))


def _notes(preview: MovePreview) -> list[_Note]:
    flanked = [each.enemy.name for each in preview.exchanges if each.ours and each.ours.flanks]
    flankers = [each.enemy.name for each in preview.exchanges if each.theirs and each.theirs.flanks]
    rushers = [each.enemy.name for each in preview.exchanges if each.rushes]
    risk = preview.exposure
    notes = {
        _Note(tr("Lit: seen from afar"), theme.GOLD, "lamp"): risk.lit,
        _Note(tr("Dark: seen only up close, until you fire"), theme.CYAN, "moon"): risk.lit is False,
        _Note(tr("Seen by {units}", units=listed(risk.seen_by)), theme.BAD, "alerted"): risk.seen_by,
        _Note(tr("Found next turn by {units}", units=listed(risk.found_by)), icon="eye"): risk.found_by,
        _Note(
            tr("The door is heard by {units}", units=listed(risk.heard_by)), theme.BAD, "noise"
        ): risk.heard_by,
        _Note(tr("You flank {units}", units=listed(flanked)), theme.GOOD, "fire"): flanked,
        _Note(tr("Flanked by {units}", units=listed(flankers)), theme.BAD, "flanked"): flankers,
        _Note(tr("Can be rushed by {units}", units=listed(rushers)), theme.BAD): rushers,
        _Note(tr("Slips past enemy overwatch"), theme.GOOD, "eye"): preview.evades,
        _Note(tr("Crosses enemy overwatch")): preview.watched_steps,
        _Note(tr("The fire may spread here"), theme.BAD, "flame"): preview.may_catch,
        _Note(tr("Near fuel that can burst"), icon="wreck"): preview.by_fuel,
        _Note(tr("Draws a free strike")): preview.draws_strike,
        _Note(tr("No action left to attack")): preview.exchanges and not preview.can_attack,
    }
    return [*_height_notes(preview.height), *(note for note, holds in notes.items() if holds)]


def _height_notes(height: HeightPreview) -> list[_Note]:
    falls = [
        _Note(
            tr(
                "{chance} to fall: {dice} to a leg",
                chance=percent(fall.chance),
                dice=f"{fall.levels}d{fall.die}",
            ),
            theme.BAD,
            "drop",
        )
        for fall in height.falls
    ]
    overlooks, overlooked_by = listed(height.overlooks), listed(height.overlooked_by)
    notes = {
        _Note(tr("High ground, level {level}", level=height.level), theme.TEXT, "high_ground"): height.level,
        _Note(tr("Over the cover of {units}", units=overlooks), theme.GOOD, "high_ground"): overlooks,
        _Note(tr("Overlooked by {units}", units=overlooked_by), theme.BAD, "high_ground"): overlooked_by,
        _Note(tr("No way back up")): height.one_way,
    }
    return falls + [note for note, holds in notes.items() if holds]


def _paint(
    canvas: Canvas, rect: Rect, preview: MovePreview, notes: list[_Note], exchanges: list[Exchange]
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
        name, ours, theirs = _cells(canvas, lines.top(_ROW))
        canvas.text(tr("Attack hits"), name, theme.KEY, theme.FAINT, player=True)
        canvas.text(tr("Yours"), ours, theme.KEY, align="right")
        canvas.text(tr("Theirs"), theirs, theme.KEY, align="right")
    for each in exchanges:
        name, ours, theirs = _cells(canvas, lines.top(_ROW))
        label = tr("{unit}, last seen", unit=each.enemy.name) if each.remembered else each.enemy.name
        canvas.text(label, name, theme.KEY, theme.SIDES[each.enemy.side].light, player=True)
        _paint_prospect(canvas, ours, each.ours, 1)
        if each.rushes:
            canvas.text(tr("rush"), theirs, theme.KEY, theme.BAD, "right")
        else:
            _paint_prospect(canvas, theirs, each.theirs, -1)
    for note in notes:
        canvas.icon(note.icon, lines.rest.move_to(size=(16, _ROW)), zoom=1)
        for line in _wrapped(canvas, note):
            canvas.set_line(line, Stack(lines.top(_ROW)).right(_NOTE_WIDTH))


def _cells(canvas: Canvas, row: Rect) -> list[Rect]:
    words = tr("Yours"), tr("Theirs"), tr("no shot"), tr("rush")
    width = max(50, *(canvas.measure(text, theme.KEY) for text in words))
    return list(columns(row, None, width, width, gap=4))


def _paint_prospect(canvas: Canvas, rect: Rect, shot: Prospect | None, ours: int) -> None:
    """Green is good for the player and red bad, so with *ours* at -1 the colors swap."""
    if shot is None:
        canvas.text(tr("no shot"), rect, theme.KEY, theme.FAINT, "right")
        return
    color = luck_color(shot.luck * ours)
    figure = canvas.text(percent(shot.chance), rect, theme.KEY, color, "right")
    gauges.luck_sign(canvas, (figure.left - 7, figure.centery), shot.luck, color)
