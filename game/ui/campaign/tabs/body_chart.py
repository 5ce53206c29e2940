"""A soldier's body on the surgeon's wall, with a label on each part."""

from pygame import Rect

from game.campaign import healing
from game.campaign.company import Company, Soldier
from game.campaign.traits import mark_on
from game.rules.unit import Part, Unit
from game.text import agreeing, noun, tr, tr_count, tr_in
from game.ui.art.figure import Figure
from game.ui.campaign.camp_phrases import effect_text, mark_name
from game.ui.campaign.camp_widgets import LINE, camp_look
from game.ui.campaign.handicaps import condition_name, fitness_tip, part_handicap, rest_to_go
from game.ui.kit import Canvas, Stack, Tip, centered, columns, inset, rows, theme
from game.ui.looks import shown_state
from game.ui.phrases import part_name
from game.ui.shared.part_tips import part_health
from game.ui.shared.unit_pictures import fit_figure

_LABEL_WIDTH, _LABEL_HEIGHT = 122, 62


def draw_chart(canvas: Canvas, inside: Stack, company: Company, soldier: Soldier) -> None:
    top, left, vitals = Stack(inside.top(30)), healing.days_to_fit(company, soldier), soldier.unit.vitals
    outlook = top.right(200)
    canvas.tooltip(outlook, fitness_tip(company, soldier))
    words = rest_to_go(company, soldier)
    if any(part.state == "severed" for part in soldier.unit.body.parts):
        words, left = tr_in("lost a limb", "Maimed"), 1
    canvas.text(words, outlook, theme.NAME, theme.GOLD if left else theme.GOOD, "right")
    canvas.text(soldier.name, top.rest, theme.HEADLINE, player=True)
    pools = (
        (
            tr("Vitality"),
            vitals.vitality,
            vitals.base_vitality,
            theme.BLUE.main,
            tr("Takes damage first. It refills after a battle, less a tenth for each trauma."),
        ),
        (
            tr("Wounds"),
            vitals.wounds,
            vitals.max_wounds,
            theme.BLOOD,
            tr(
                "At 0 the soldier is down. A day of rest gives back {wounds}.",
                wounds=healing.wounds_a_day(company, soldier),
            ),
        ),
    )
    label_width = max(62, *(canvas.measure(name) for name, *_ in pools))
    figure_width = max(52, *(canvas.measure(f"{most}/{most}", theme.LABEL) for _, _, most, *_ in pools))
    for name, value, most, color, tip in pools:
        row = inside.top(LINE)
        label, bar, figure = columns(row, label_width, None, figure_width)
        canvas.tooltip(row, Tip(name, tip))
        canvas.text(name, label, theme.BODY, theme.DIM)
        canvas.pips(inset(bar, 0, 6), value, most, color)
        canvas.text(f"{value}/{most}", figure, theme.LABEL, align="right")
    _draw_body(canvas, inset(inside.rest, 0, 6).move(0, 6), company, soldier)


def _draw_body(canvas: Canvas, rect: Rect, company: Company, soldier: Soldier) -> None:
    canvas.fill(rect, theme.WELL)
    longest = tr_count("Whole in {count} day", "Whole in {count} days", 10)
    width = max(_LABEL_WIDTH, canvas.measure(longest, theme.SMALL) + 16)
    room = centered(rect, rect.width - 2 * width + 30, min(rect.height, 440) * 15 // 16)
    figure, placed = fit_figure(canvas, room, camp_look(company.rules, soldier.unit))
    canvas.surface.blit(figure.surface, placed)
    edges = rect.x + 6, rect.right - 6 - width
    sides = _sides(figure, soldier.unit, rect.height // _LABEL_HEIGHT)
    for side, edge, parts in zip(("left", "right"), edges, sides, strict=True):
        labels = sorted((*figure.labels[name].anchor[::-1], name) for name in parts)
        cells = rows(Rect(edge, rect.y, width, rect.height), *[None] * len(labels), gap=0)
        for (y, x, name), cell in zip(labels, cells, strict=True):
            box = centered(cell, width, _LABEL_HEIGHT)
            anchor = (placed.x + x) / canvas.scale, (placed.y + y) / canvas.scale
            canvas.line(box.midright if side == "left" else box.midleft, anchor, theme.FAINT)
            canvas.circle(anchor, 2.5, theme.TEXT)
            _draw_label(canvas, box, company, soldier, soldier.unit.body.part(name))


def _sides(figure: Figure, unit: Unit, room: int) -> tuple[list[str], list[str]]:
    """Split the unit's own parts as the art does, but put no more on a side than there is *room* for."""
    labels = {part.name: figure.labels[part.name] for part in unit.body.parts}
    parts = sorted(labels, key=lambda name: (labels[name].side, labels[name].anchor))
    on_the_left = sum(label.side == "left" for label in labels.values())
    split = min(max(on_the_left, len(parts) - room), room)
    return parts[:split], parts[split:]


def _draw_label(canvas: Canvas, box: Rect, company: Company, soldier: Soldier, part: Part) -> None:
    unit, state = soldier.unit, shown_state(part)
    name, mark, handicap = (
        part_name(company.rules, unit, part.name),
        mark_on(company, unit, part),
        part_handicap(company, unit, part),
    )
    lines = [tr("In battle: {effects}.", effects=", ".join(handicap.effects))] if handicap else []
    lines += [f"{mark_name(company, unit, part, mark)}: {effect_text(mark.effect)}."] if mark else []
    lit = canvas.tooltip(box, Tip(name, "\n".join([*lines, part_health(part)])))
    canvas.chamfer(box, theme.PANEL, theme.GOLD if lit else theme.EDGE, 4)
    title, condition, outlook = rows(inset(box, 7, 4), 18, 18, 18, gap=0)
    canvas.text(name, title, theme.LABEL, player=True)
    swatch, word = columns(condition, 12, None)
    canvas.sprite(canvas.app.art.swatch(state, canvas.pixels(swatch).width), swatch)
    color = canvas.app.art.state_color(state)
    canvas.text(agreeing(condition_name(unit, part), name), word, theme.SMALL, (color.r, color.g, color.b))
    left = healing.days_to_be_whole(company, soldier, part)
    lasting = noun(mark.name) if mark else ""
    whole = tr_count("Whole in {count} day", "Whole in {count} days", left)
    canvas.text(
        whole if left and state != "severed" else lasting, outlook, theme.SMALL, theme.TEXT, player=True
    )
