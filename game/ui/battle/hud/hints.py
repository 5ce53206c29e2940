"""The line that says what a click would do, and the row of enemies in sight."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.protocol import commands as do
from game.rules.unit import Unit
from game.text import tr, translatable
from game.ui.battle.orders.marks import Marks
from game.ui.battle.orders.move_preview import first_round
from game.ui.battle.orders.selection import Selection
from game.ui.battle.orders.targets import targets
from game.ui.battle.wording import tips
from game.ui.kit import Canvas, Region, TextSpan, Tip, card, theme
from game.ui.kit.widgets import Kind
from game.ui.looks import look_of
from game.ui.phrases import percent

_HEIGHT = 24
_FACE = 44
_MOST_FACES = 10
_PROMPTS = {
    "ability_none": (
        translatable("Click the marked unit to use it."),
        translatable("Press {key} to use it."),
    ),
    "ability_tile": (translatable("Click where to use it."), translatable("Press {key} on where to use it.")),
    "ability_enemy": (
        translatable("Click the marked enemy to use it."),
        translatable("Left and right pick an enemy. {key} uses it."),
    ),
    "ability_friend": (
        translatable("Click the marked friend to use it."),
        translatable("Left and right pick a friend. {key} uses it."),
    ),
    "watch": (
        translatable("Click the direction to watch."),
        translatable("Press {key} on the direction to watch."),
    ),
    "suppress": (
        translatable("Click the marked enemy to suppress it."),
        translatable("Press {key} on the marked enemy to suppress it."),
    ),
    "throw": (translatable("Click where to throw."), translatable("Press {key} on where to throw.")),
    "go": (translatable("Click where to go."), translatable("Press {key} on where to go.")),
    "select": (translatable("Click {unit} to select."), translatable("Press {key} on {unit} to select.")),
    "aim": (translatable("Click {unit} to aim."), translatable("Press {key} on {unit} to aim.")),
    "idle": (
        translatable("Click a tile to move, or an enemy to aim."),
        translatable("Press {key} on a tile to move, or an enemy to aim."),
    ),
}


def draw_hints(canvas: Canvas, area: Rect, selection: Selection, marks: Marks) -> None:
    words = [TextSpan(_hint(canvas, selection, marks), player=True)]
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
    controls = canvas.app.controls
    mouse, confirm = controls.device == "mouse", controls.label("confirm")
    cancel = tr("Right-click cancels.") if mouse else tr("{key} cancels.", key=controls.label("back"))
    match selection.order:
        case do.Attack() if marks.refusal and selection.approach:
            return tr("Close in first.")
        case do.Attack() | do.UseAbility() if marks.refusal and selection.target:
            return f"{tips.refusal_label(marks.refusal)}. {cancel}"
        case do.UseAbility() if len(selection.parts) == 1:
            return f"{_prompt(canvas, 'ability_' + selection.aiming)} {cancel}"
        case do.Attack() | do.UseAbility() if mouse:
            return tr("Click a part to call the shot. Click the target again to attack.")
        case do.Attack() | do.UseAbility():
            return tr("Up and down pick a part, left and right a target. {key} attacks.", key=confirm)
        case do.Overwatch():
            return f"{_prompt(canvas, 'watch')} {cancel}"
        case do.Suppress():
            return f"{_prompt(canvas, 'suppress')} {cancel}"
        case do.Throw() if any(victim.unit.side == selection.unit.side for victim in marks.victims):
            return f"{tr('Your own are in the blast!')} {cancel}"
        case do.Throw():
            note = tr("Odds are to wound, before any dive.") if marks.victims else cancel
            return f"{_prompt(canvas, 'throw')} {note}"
    return _idle_hint(canvas, selection) if selection.idle else f"{_prompt(canvas, 'go')} {cancel}"


def _idle_hint(canvas: Canvas, selection: Selection) -> str:
    key, unit = canvas.app.controls.label, selection.unit
    if not any(friend.can_act for friend in selection.view.friends):
        return tr("Everyone has acted. End the turn with {key}, or undo the last move.", key=key("end_turn"))
    if not unit.can_act:
        return tr("{unit} cannot act. {key} picks the next unit.", unit=unit.name, key=key("next"))
    hovered = selection.hovered
    if hovered and hovered.id != unit.id:
        return _prompt(canvas, "select" if hovered.side == unit.side else "aim", unit=hovered.name)
    if unit.stance.leftover:
        return tr("The move was cut short. {unit} can walk the rest of it for free.", unit=unit.name)
    return f"{_prompt(canvas, 'idle')} {tr('Solid line: an action to spare.')}"


def _prompt(canvas: Canvas, name: str, **values: object) -> str:
    controls, (by_mouse, by_key) = canvas.app.controls, _PROMPTS[name]
    return tr(by_mouse if controls.device == "mouse" else by_key, key=controls.label("confirm"), **values)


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
            tr("{unit} has no shot.", unit=selection.unit.name)
            if chance is None
            else tr("{chance} to wound with the first shot.", chance=percent(chance))
        )
        canvas.add(Region(place, solid=True))
        kind: Kind = "primary" if enemy == selection.target else "plain"
        card(canvas, place, partial(aim_at, enemy), kind=kind, tip=Tip(body.title, f"{shot}\n{body.body}"))
        canvas.sprite(
            canvas.app.art.portrait(look_of(view.rules, enemy)),
            place.move_to(height=32),
            alpha=255 if chance else 110,
        )
        odds = Rect(place.x, place.bottom - 18, place.width, 16)
        canvas.text(
            percent(chance) if chance else "–",
            odds,
            theme.KEY,
            theme.GOLD if chance else theme.FAINT,
            "center",
        )
