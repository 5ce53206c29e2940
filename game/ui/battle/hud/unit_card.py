"""The selected unit, at the bottom left."""

from functools import partial

from pygame import Rect

from game.rules.condition import movement
from game.rules.ruleset import Ruleset
from game.rules.squads import is_two_sided
from game.rules.unit import Unit
from game.text import noun, tr, tr_count
from game.ui.battle.hud import gauges
from game.ui.battle.wording import tips
from game.ui.kit import Canvas, Region, Stack, TextSpan, Tip, columns, inset, theme
from game.ui.kit.canvas import SHADOW_OFFSET
from game.ui.likenesses import Likenesses
from game.ui.looks import look_of
from game.ui.phrases import role_of

CARD_WIDTH = 264
_MARGIN = 6


def draw_unit_card(canvas: Canvas, bar: Rect, rules: Ruleset, unit: Unit, likenesses: Likenesses) -> Rect:
    """Take the left of the bottom *bar*, and return the rest of it."""
    ground, rest = columns(bar, _MARGIN + CARD_WIDTH + SHADOW_OFFSET[0], None, gap=0)
    paint = partial(_paint_on_ground, ground=ground, rules=rules, unit=unit, likenesses=likenesses)
    canvas.cached("unit card", ground, (rules, unit), paint, opaque=True, patient=True, standing=True)
    return rest


def _paint_on_ground(
    canvas: Canvas, *, ground: Rect, rules: Ruleset, unit: Unit, likenesses: Likenesses
) -> None:
    canvas.fill(ground, theme.WELL)
    canvas.add(Region(ground, solid=True))
    paint_unit_card(canvas, inset(ground, _MARGIN).move_to(width=CARD_WIDTH), rules, unit, likenesses)


def paint_unit_card(canvas: Canvas, rect: Rect, rules: Ruleset, unit: Unit, likenesses: Likenesses) -> None:
    canvas.panel(rect)
    inside, ramp = Stack(inset(rect, 7), gap=6), theme.SIDES[unit.side]
    frame = inside.left(66)
    if not likenesses(canvas, frame, unit):
        canvas.fill(frame, theme.mix(ramp.dark, theme.PANEL, 0.3))
        doll = canvas.app.art.portrait(look_of(rules, unit))
        canvas.sprite(doll, frame.move_to(height=74, bottom=frame.bottom))
    canvas.outline(frame, ramp.deep)
    # The first release stored some dogs as left-handed.
    left = unit.profile.left_handed and is_two_sided(rules.bodies[unit.profile.body])
    hand = tr("Left-handed.") + " " if left else ""
    body = tips.body_tip(rules, unit)
    pace = tr_count("Moves {count} tile an action.", "Moves {count} tiles an action.", movement(rules, unit))
    canvas.tooltip(frame, Tip(body.title, f"{hand}{pace}\n{body.body}"))

    lines = Stack(inside.rest, gap=2)
    title = Stack(lines.top(22))
    actions = tr("Two a turn. A move costs one, and so does steady aim. Attacking ends the unit's turn.")
    canvas.tooltip(gauges.action_pips(canvas, title.right(30).midright, unit), Tip(tr("Actions"), actions))
    role = TextSpan(f"  {role_of(rules, unit)}", theme.DIM, bold=False, size=13)
    fits = canvas.measure([unit.name, role], theme.NAME) <= title.rest.width
    canvas.text([unit.name, role] if fits else unit.name, title.rest, theme.NAME, player=True)
    gauges.pools(canvas, lines.top(34), unit)
    _paint_weapon(canvas, lines.rest, rules, unit)


def _paint_weapon(canvas: Canvas, rect: Rect, rules: Ruleset, unit: Unit) -> None:
    held = unit.gear.held
    if held is None:
        canvas.text(tr("Unarmed"), rect, theme.LABEL, theme.BAD)
        return
    weapon, row = rules.weapons[held.kind], Stack(rect, gap=4)
    canvas.tooltip(rect, tips.weapon_tip(weapon))
    if weapon.magazine:
        color = theme.TEXT if held.ammo >= weapon.rounds else theme.BAD
        canvas.text(f"{held.ammo}/{weapon.magazine}", row.right(40), theme.KEY, color, "right", player=True)
        canvas.icon("ammo", row.right(16), zoom=1)
    canvas.text(
        noun(weapon.name), row.rest, theme.LABEL, theme.BAD if held.damage else theme.TEXT, player=True
    )
