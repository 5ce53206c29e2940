"""What soldiers say, in bubbles that keep off every unit and panel."""

from collections.abc import Iterator

from pygame import FRect, Rect, Vector2

from game.rules.unit import Unit
from game.text import tr
from game.ui.battle.board.labels import logical
from game.ui.battle.geometry.camera import Camera
from game.ui.battle.hud.roll import roll_place
from game.ui.battle.playback.stage import Floater, Remark, Stage
from game.ui.kit import Canvas, TextSpan, inset, theme

_HEIGHT = 26
_PADDING = 10
_TAIL = 9
_BODY = FRect(-0.5, -0.85, 1, 1.3)
"""A unit, in tiles around its tile's center."""
_SIGNS = 26
_FLOATERS = Rect(-60, -90, 120, 90)


def draw_remarks(canvas: Canvas, area: Rect, camera: Camera, stage: Stage, *, playing: bool) -> None:
    """While the battle is *playing*, one who is off screen or hemmed in is heard from a corner."""
    if not stage.remarks or stage.speeches:
        return
    room = inset(area, theme.MARGIN)
    room.height = roll_place(area).top - room.top
    bodies = _bodies(canvas, camera, stage)
    floaters = (each.place - Vector2(0, 0.9) for each in stage.effects if isinstance(each, Floater))
    taken = [*bodies.values(), *(_FLOATERS.move(logical(canvas, camera, place)) for place in floaters)]
    for remark in stage.remarks:
        if remark.age >= 0 and (speaker := stage.unit(remark.unit)) and speaker.alive:
            _draw(canvas, room, remark, speaker, bodies[speaker.id], taken, playing)


def _bodies(canvas: Canvas, camera: Camera, stage: Stage) -> dict[int, Rect]:
    size, signs = camera.tile_px / canvas.scale, Vector2(0, _SIGNS)
    corner = logical(canvas, camera, Vector2(_BODY.topleft)) - signs
    extent = Vector2(_BODY.size) * size + signs
    return {unit.id: Rect(corner + stage.place(unit) * size, extent) for unit in stage.units}


def _draw(
    canvas: Canvas, room: Rect, remark: Remark, speaker: Unit, body: Rect, taken: list[Rect], playing: bool
) -> None:
    side, words = theme.SIDES[speaker.side], tr(remark.line, name=remark.name)
    spoken = [TextSpan(words, theme.SHADOW, player=True)]
    called = [TextSpan(f"{speaker.name}  ", side.light, player=True), TextSpan(words, player=True)]
    bubble, call = (
        Rect(0, 0, canvas.measure(text, theme.LABEL) + 2 * _PADDING, _HEIGHT) for text in (spoken, called)
    )
    beside = list(_beside(bubble, body))
    places = [*beside, *(_corners(call, room) if playing else ())]
    taken = [*taken, *canvas.record.kept_clear]
    free = [
        index
        for index, place in enumerate(places)
        if room.contains(place)
        and place.collidelist(taken) < 0
        and (index >= len(beside) or room.colliderect(body))
    ]
    if not free:
        return
    remark.slot = remark.slot if remark.slot in free else free[0]  # It stays where it is being read.
    rect, near = places[remark.slot], remark.slot < len(beside)
    canvas.keep_clear(rect)
    with canvas.scenery(rect.inflate(2 * _TAIL + 4, 2 * _TAIL + 4)):
        canvas.rounded(rect.inflate(4, 4), side.deep, 9)
        if near:
            _draw_tail(canvas, rect, Vector2(body.center))
        canvas.rounded(rect, theme.TEXT if near else theme.PANEL, 7)
        canvas.text(spoken if near else called, rect, theme.LABEL, align="center")


def _beside(bubble: Rect, body: Rect) -> Iterator[Rect]:
    mouth = body.top + _SIGNS
    for y in (mouth, mouth + _HEIGHT + 6):
        yield bubble.move_to(midleft=(body.right + _TAIL, y))
        yield bubble.move_to(midright=(body.left - _TAIL, y))
    for top in (body.top - _TAIL - _HEIGHT, body.bottom + _TAIL):
        yield bubble.move_to(top=top, centerx=body.centerx)
        yield bubble.move_to(top=top, left=body.left)
        yield bubble.move_to(top=top, right=body.right)


def _corners(call: Rect, room: Rect) -> Iterator[Rect]:
    for down in (2, _HEIGHT + 10):
        yield call.move_to(midtop=room.midtop).move(0, down)
    for down in (2, _HEIGHT + 10):
        yield call.move_to(topleft=room.topleft).move(0, down)
        yield call.move_to(topright=room.topright).move(0, down)


def _draw_tail(canvas: Canvas, bubble: Rect, toward: Vector2) -> None:
    root = Vector2(Rect(toward, (0, 0)).clamp(bubble.inflate(-18, -18)).topleft)
    if heading := toward - root:
        heading.normalize_ip()
        corners = (root + 9 * heading.rotate(90), root + (9 + _TAIL) * heading, root - 9 * heading.rotate(90))
        canvas.polygon([(corner.x, corner.y) for corner in corners], theme.TEXT)
