"""A face for each enemy in sight, since many are beyond the screen's edge."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.rules.shots import Shot, line_up
from game.rules.unit import Unit
from game.text import tr
from game.ui.battle.hud import gauges
from game.ui.battle.orders.move_preview import Exchange, exchange
from game.ui.battle.orders.position import glance
from game.ui.battle.orders.selection import Selection
from game.ui.battle.orders.targets import closing_in, strike_after, targets
from game.ui.battle.wording import tips
from game.ui.battle.wording.luck import cure, luck_color, verdict
from game.ui.kit import Canvas, Region, card, theme
from game.ui.kit.widgets import Kind
from game.ui.looks import look_of
from game.ui.phrases import percent

FACES_HEIGHT = 56
_FACE = 48
_PITCH = _FACE + 4
_MOST_FACES = 10


def draw_faces(canvas: Canvas, area: Rect, selection: Selection, aim_at: Callable[[Unit], object]) -> None:
    view = selection.view
    place = {unit.id: index for index, unit in enumerate(targets(view, selection.unit))}
    # In the order that the panel counts them, and then those who cannot be attacked.
    standing = sorted(
        (enemy for enemy in view.enemies if enemy.active and not enemy.profile.neutral),
        key=lambda enemy: place.get(enemy.id, len(place)),
    )
    if enemies := standing[: min(_MOST_FACES, area.width // _PITCH)]:
        rect = Rect(area.x, area.y + FACES_HEIGHT - _FACE, len(enemies) * _PITCH, _FACE)
        key = (selection.view, selection.unit.id, selection.target)
        canvas.cached("sighted", rect, key, lambda inner: _paint(inner, rect, selection, enemies, aim_at))


def _paint(
    canvas: Canvas, rect: Rect, selection: Selection, enemies: list[Unit], aim_at: Callable[[Unit], object]
) -> None:
    view, able = selection.view, targets(selection.view, selection.unit)
    canvas.keep_clear(rect)
    for index, enemy in enumerate(enemies):
        place = Rect(rect.x + index * _PITCH, rect.y, _FACE, _FACE)
        shots = exchange(view, view.grid, selection.unit, enemy)
        shot = _attack_on(selection, enemy, enemy in able)
        shots = shots._replace(ours=glance(shot) if shot else None)
        body, ours = tips.body_tip(view.rules, enemy), shots.ours
        tip = body._replace(body="\n".join((*_lines(selection.unit, shots, shot), str(body.body))))
        canvas.add(Region(place, solid=True))
        kind: Kind = "primary" if enemy == selection.target else "plain"
        card(canvas, place, partial(aim_at, enemy), kind=kind, tip=tip)
        portrait = canvas.app.art.portrait(look_of(view.rules, enemy))
        canvas.sprite(portrait, place.move_to(height=32), alpha=255 if ours else 110)
        if shots.theirs and shots.theirs.flanks:
            canvas.icon("flanked", Rect(place.right - 17, place.y + 1, 16, 16), zoom=1)
        odds = Rect(place.x + 2, place.bottom - 17, place.width - 4, 15)
        if ours is None:
            canvas.text("–", odds, theme.KEY, theme.FAINT, "center")
            continue
        color = luck_color(ours.luck)
        if ours.luck > 0:
            canvas.rounded(odds, color, 3)
            color = theme.SHADOW
        figure = canvas.text(
            percent(ours.chance), odds.move(5 * abs(ours.luck), 0), theme.KEY, color, "center"
        )
        gauges.luck_sign(canvas, (figure.left - 6, figure.centery), ours.luck, color)


def _attack_on(selection: Selection, enemy: Unit, in_range: bool) -> Shot | None:
    """A blade that can close in has its attack, as a click on the face would show."""
    view, unit = selection.view, selection.unit
    if in_range:
        return line_up(view.rules, view.grid, unit, enemy)
    move = closing_in(view, unit, enemy)
    return strike_after(view, unit, move, enemy) if move else None


def _lines(unit: Unit, shots: Exchange, shot: Shot | None) -> Iterator[str]:
    if shot and shots.ours:
        yield tr("{chance} that the attack hits.", chance=percent(shots.ours.chance))
        title, reason, _ = verdict(shot)
        yield f"{title}. {cure(shot) or reason}."
    else:
        yield tr("{unit} has no shot.", unit=unit.name)
    if shots.rushes:
        yield tr("{enemy} can run up and strike {unit}.", enemy=shots.enemy.name, unit=unit.name)
    if shots.theirs and shots.theirs.flanks:
        yield tr("{enemy} flanks {unit}.", enemy=shots.enemy.name, unit=unit.name)
