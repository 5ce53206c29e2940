"""The lines that say what a click would do, who is running out of time, and what to beware of."""

from pygame import Rect

from game.protocol import commands as do
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.text import listed, tr, translatable
from game.ui.battle.orders.marks import Marks
from game.ui.battle.orders.selection import Selection
from game.ui.battle.orders.targets import noticed_by
from game.ui.battle.wording.things import ground_hint
from game.ui.kit import Canvas, Color, Stack, theme

_HEIGHT = 24
_PROMPTS = {
    "ability_none": (
        translatable("Click the marked unit to use it."),
        translatable("Press {key} to use it."),
    ),
    "ability_tile": (translatable("Click where to use it."), translatable("Pick a tile, and press {key}.")),
    "ability_enemy": (
        translatable("Click the marked enemy to use it."),
        translatable("Left and right pick an enemy. {key} uses it."),
    ),
    "ability_friend": (
        translatable("Click the marked friend to use it."),
        translatable("Left and right pick a friend. {key} uses it."),
    ),
    "aid": (translatable("Click the marked soldier to give aid."), translatable("Press {key} to give aid.")),
    "watch": (
        translatable("Click the direction to watch."),
        translatable("Pick a direction. {key} watches it."),
    ),
    "suppress": (
        translatable("Click the marked enemy to suppress it."),
        translatable("Press {key} on the marked enemy to suppress it."),
    ),
    "throw": (translatable("Click where to throw."), translatable("Pick a tile. {key} throws.")),
    "charge": (translatable("Click the wall to open."), translatable("Pick a wall. {key} opens it.")),
    "thing": (
        translatable("Click a marked object to attack it."),
        translatable("{next} picks the next object. {key} attacks it."),
    ),
    "aim_thing": (translatable("Click to aim at it."), translatable("Press {key} to aim at it.")),
    "go": (translatable("Click where to go."), translatable("Pick a tile. {key} goes there.")),
    "select": (translatable("Click {unit} to select."), translatable("Press {key} on {unit} to select.")),
    "aim": (translatable("Click {unit} to aim."), translatable("Press {key} on {unit} to aim.")),
    "idle": (
        translatable("Click a tile to move, or an enemy to aim."),
        translatable("Press {key} on a tile to move, or an enemy to aim."),
    ),
}
_PLAIN_ORDERS: dict[type, str] = {
    do.Move: "go",
    do.Overwatch: "watch",
    do.Suppress: "suppress",
    do.Throw: "throw",
    do.Treat: "aid",
    do.Stabilize: "aid",
}


def draw_hints(
    canvas: Canvas, area: Rect, selection: Selection, marks: Marks, alarm: str | None, caution: str | None
) -> int:
    """Return the height that they take at the foot of *area*."""
    ink = theme.BAD if marks.consequences.harmed(selection.unit.side) else theme.TEXT
    rect = _draw_line(canvas, "hint", area, _hint(canvas, selection, marks), ink)
    for text, color, icon in ((alarm, theme.BAD, "bleeding"), (caution, theme.GOLD, "warning")):
        if text:
            above = area.move_to(bottom=rect.top + 6)
            rect = _draw_line(canvas, f"hint of {icon}", above, text, color, icon)
    return area.bottom - rect.top


def _draw_line(canvas: Canvas, name: str, area: Rect, text: str, color: Color, icon: str = "") -> Rect:
    width = min(area.width - 8, canvas.measure(text, theme.SMALL) + 20 + 20 * bool(icon))
    rect = Rect(area.x, area.bottom - _HEIGHT - 8, width, _HEIGHT)

    def paint(inner: Canvas) -> None:
        inner.rounded(rect, theme.PANEL, 4)
        row = Stack(rect.inflate(-16, 0), gap=4)
        if icon:
            inner.icon(icon, row.left(16), zoom=1)
        inner.text(text, row.rest, theme.SMALL, color, player=True)

    canvas.cached(name, rect, text, paint)
    return rect


def _hint(canvas: Canvas, selection: Selection, marks: Marks) -> str:
    controls = canvas.app.controls
    mouse = controls.device == "mouse"
    cancel = tr("Right-click cancels.") if mouse else tr("{key} cancels.", key=controls.label("back"))
    if marks.consequences.harmed(selection.unit.side):
        warning = tr("Your own are in the blast!")
        return warning if selection.idle else f"{warning} {cancel}"
    shelter = selection.shot.shelter if selection.shot and not marks.refusal else None
    if shelter and shelter.obstacle.explosive:
        return tr("Rounds that the fuel stops may burst it. An attack on the fuel itself cannot miss.")
    if selection.idle and _points_at_casualty(selection):
        return tr("From the next tile, Aid stabilizes a downed friend, and then drags them.")
    return _order_hint(canvas, selection, marks, cancel)


def _order_hint(canvas: Canvas, selection: Selection, marks: Marks, cancel: str) -> str:
    controls = canvas.app.controls
    mouse, confirm = controls.device == "mouse", controls.label("confirm")
    match selection.order:
        case do.Attack() if marks.refusal and selection.approach:
            if guards := noticed_by(selection.view, selection.unit, selection.approach):
                return tr("Closing in alerts {units}. The odds allow for that.", units=listed(guards))
            return tr("Close in first.")
        case do.Attack() | do.UseAbility() if marks.refusal and selection.target:
            return f"{marks.refusal.text}. {cancel}"
        case do.UseAbility() if len(selection.parts) == 1:
            return f"{_prompt(canvas, 'ability_' + selection.aiming)} {cancel}"
        case do.Attack() | do.UseAbility() if mouse:
            return tr("Click a part to call the shot. Click the target again to attack.")
        case do.Attack() | do.UseAbility():
            return tr("Up and down pick a part, left and right a target. {key} attacks.", key=confirm)
        case do.Shoot():
            return f"{_prompt(canvas, 'thing', next=controls.label('next_target'))} {cancel}"
        case do.Throw() if selection.view.rules.items[selection.order.item].use == "charge":
            return f"{_prompt(canvas, 'charge')} {cancel}"
    if selection.idle:
        return _idle_hint(canvas, selection, marks)
    return f"{_prompt(canvas, _PLAIN_ORDERS[type(selection.order)])} {cancel}"


def _idle_hint(canvas: Canvas, selection: Selection, marks: Marks) -> str:
    key, unit = canvas.app.controls.label, selection.unit
    if not any(friend.can_act for friend in selection.view.friends):
        return tr("Everyone has acted. End the turn with {key}, or undo the last move.", key=key("end_turn"))
    if not unit.can_act:
        return tr("{unit} cannot act. {key} picks the next unit.", unit=unit.name, key=key("next"))
    hovered = selection.hovered
    if hovered and hovered.id != unit.id:
        return _prompt(canvas, "select" if hovered.side == unit.side else "aim", unit=hovered.name)
    if selection.cursor is not None and (hazard := ground_hint(selection.view, selection.cursor)):
        return hazard
    if marks.thing is not None:
        return _prompt(canvas, "aim_thing")
    if way := _height_hint(marks):
        return way
    if unit.stance.leftover:
        return tr("The move was cut short. {unit} can walk the rest of it for free.", unit=unit.name)
    return f"{_prompt(canvas, 'idle')} {_key_to_board(selection.view, marks)}"


def _key_to_board(view: View, marks: Marks) -> str:
    if view.clock.hushed and any(enemy.active and enemy.statuses.patrol for enemy in view.enemies):
        return tr("Red stripes: what guards see now. Red dashes: next turn.")
    if marks.flanking:
        return tr("Green arrows: tiles that flank.")
    return tr("Solid line: an action to spare.") if marks.near else tr("Dashed line: the last action.")


def _height_hint(marks: Marks) -> str | None:
    if marks.refusal in (Refusal.NO_WAY_UP, Refusal.CANNOT_CLIMB, Refusal.NEEDS_A_RAMP):
        return f"{marks.refusal.text}."
    ways = {step.way for step in marks.preview.steps} if marks.preview else ()
    if "climb" in ways:
        return tr("A climb counts as three tiles, and takes both hands and sound legs.")
    if "ladder" in ways:
        return tr("A ladder counts as two tiles, and takes one good hand.")
    return tr("A sound soldier drops one level safely. More may end in a fall.") if "drop" in ways else None


def _prompt(canvas: Canvas, name: str, **values: object) -> str:
    controls, (by_mouse, by_key) = canvas.app.controls, _PROMPTS[name]
    return tr(by_mouse if controls.device == "mouse" else by_key, key=controls.label("confirm"), **values)


def _points_at_casualty(selection: Selection) -> bool:
    return any(
        friend.tile == selection.cursor and friend.alive and not friend.active
        for friend in selection.view.friends
    )
