"""The line that says what a click would do, and the row of enemies in sight."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.protocol import commands as do
from game.rules.unit import Unit
from game.ui.battle.orders.marks import Marks
from game.ui.battle.orders.move_preview import first_round
from game.ui.battle.orders.offers import targets
from game.ui.battle.orders.selection import Selection
from game.ui.battle.wording import tips
from game.ui.kit import Canvas, Region, Span, Tip, card, theme
from game.ui.kit.widgets import Kind
from game.ui.looks import look_of
from game.ui.phrases import percent, sentence

_HEIGHT = 24
_FACE = 44
_MOST_FACES = 10


def draw_hints(canvas: Canvas, area: Rect, selection: Selection, marks: Marks) -> None:
    words = [Span(_hint(canvas, selection, marks), player=True)]
    rect = Rect(
        area.x,
        area.bottom - _HEIGHT - 8,
        min(area.width - 8, canvas.measure(words, theme.SMALL) + 20),
        _HEIGHT,
    )

    def paint(inner: Canvas) -> None:
        inner.rounded(rect, theme.PANEL, 4)
        inner.text(words, rect.inflate(-16, 0), theme.SMALL, theme.TEXT)

    canvas.cached("hint", rect, words, paint)


def _hint(canvas: Canvas, selection: Selection, marks: Marks) -> str:
    label, mouse = canvas.app.controls.label, canvas.app.controls.device == "mouse"
    press, cancel = (
        ("Click", "Right-click cancels.")
        if mouse
        else (f"Press {label('confirm')} on", f"{label('back')} cancels.")
    )
    match selection.order:
        case do.Attack() if marks.refusal:
            return "Close in first." if selection.approach else f"{sentence(marks.refusal.value)}. {cancel}"
        case do.Attack() if mouse:
            return "Click a part to call the shot. Click the target again to attack."
        case do.Attack():
            return f"Up and down pick a part, left and right a target. {label('confirm')} attacks."
        case do.Overwatch():
            return f"{press} the direction to watch. {cancel}"
        case do.Suppress():
            return f"{press} the marked enemy to suppress it. {cancel}"
        case do.Throw() if any(victim.unit.side == selection.unit.side for victim in marks.victims):
            return f"Your own are in the blast! {cancel}"
        case do.Throw():
            note = "Odds are to wound, before any dive." if marks.victims else cancel
            return f"{press} where to throw. {note}"
    return _idle_hint(canvas, selection, marks, press) if selection.idle else f"{press} where to go. {cancel}"


def _idle_hint(canvas: Canvas, selection: Selection, marks: Marks, press: str) -> str:
    label = canvas.app.controls.label
    if not any(unit.can_act for unit in selection.view.friends):
        return f"Everyone has acted. End the turn with {label('end_turn')}, or undo the last move."
    if not selection.unit.can_act:
        return f"{selection.unit.name} cannot act. {label('next')} picks the next unit."
    hovered = None if marks.cursor is None else selection.view.unit_at(marks.cursor)
    if hovered and hovered.id != selection.unit.id:
        return f"{press} {hovered.name} to {'select' if hovered.side == selection.unit.side else 'aim'}."
    if selection.unit.stance.leftover:
        return f"The move was cut short. {selection.unit.name} can walk the rest of it for free."
    return f"{press} a tile to move, or an enemy to aim. Solid line: an action to spare."


def draw_sighted(canvas: Canvas, area: Rect, selection: Selection, aim_at: Callable[[Unit], object]) -> None:
    """Draw a face for each enemy in sight, since many are beyond the screen's edge."""
    enemies = [enemy for enemy in selection.view.enemies if enemy.active][
        : min(_MOST_FACES, area.width // (_FACE + 4))
    ]
    if enemies:
        rect = Rect(area.x, area.y + 8, len(enemies) * (_FACE + 4), _FACE + 4)
        key = (selection.view, selection.unit.id, selection.target)
        canvas.cached(
            "sighted", rect, key, lambda inner: _paint_faces(inner, rect, selection, enemies, aim_at)
        )


def _paint_faces(
    canvas: Canvas, rect: Rect, selection: Selection, enemies: list[Unit], aim_at: Callable[[Unit], object]
) -> None:
    view, able = selection.view, targets(selection.view, selection.unit)
    for index, enemy in enumerate(enemies):
        place = Rect(rect.x + index * (_FACE + 4), rect.y, _FACE, rect.height)
        chance = first_round(view, view.grid, selection.unit, enemy) if enemy in able else None
        body = tips.body_tip(view.rules, enemy)
        shot = (
            f"{selection.unit.name} has no shot."
            if chance is None
            else f"{percent(chance)} to wound with the first shot."
        )
        canvas.add(Region(place, solid=True))
        kind: Kind = "primary" if enemy == selection.target else "plain"
        card(canvas, place, partial(aim_at, enemy), kind=kind, tip=Tip(body.title, f"{shot}\n{body.body}"))
        canvas.sprite(
            canvas.app.art.portrait(look_of(enemy)), place.move_to(height=32), alpha=255 if chance else 110
        )
        odds = Rect(place.x, place.bottom - 18, place.width, 16)
        canvas.text(
            percent(chance) if chance else "–",
            odds,
            theme.KEY,
            theme.GOLD if chance else theme.FAINT,
            "center",
        )
