"""The lower half of the target panel: the strip, every modifier, and the whole burst."""

from pygame import Rect

from game.rules.bands import BAND_WIDTHS, Modifier, Outcome, Strip, soften, strip, wound_chance
from game.rules.forecast import Forecast, burst_wound_chance
from game.rules.shots import Shot
from game.ui.kit import Canvas, Span, Stack, Text, Tip, columns, grid, inset, theme
from game.ui.kit.canvas import Align
from game.ui.phrases import (
    OUTCOME_NAMES,
    WORSENING_VERBS,
    counted,
    damage_text,
    next_state,
    part_name,
    payoff,
    percent,
    signed,
)
from game.ui.shared.strip import OUTCOME_COLORS, draw_strip, edge_of, paint_outcome

HEIGHT = 286
_ROWS = 5
_KINDS = {
    "aim": "Each point widens or narrows all three wound bands by one space.",
    "cover": "Each point turns one space of every wound band into cover.",
    "armor": "Each point turns one space of every wound band into armor.",
}
_TOTAL = "Past 5 either way, a total counts for less and less, so that no band ever closes."


def paint_odds(canvas: Canvas, rect: Rect, shot: Shot, called: str | None, burst: Forecast | None) -> None:
    # An uncalled round has a strip for each part; the likeliest stands for them.
    locations = shot.locations()
    part = called or max(locations, key=locations.__getitem__)
    lines = Stack(rect, gap=2)
    _paint_title(canvas, lines.top(24), shot, called, part)
    odds, spans = (
        shot.odds(part, called=called is not None),
        strip(*shot.sums(part, called=called is not None)),
    )
    _paint_stoppers(canvas, lines.top(16), odds)
    _paint_strips(canvas, lines.top(40), spans)
    _paint_bands(canvas, lines.top(30), shot, part, odds, spans)
    _paint_burst(canvas, lines.bottom(58), shot, called, burst)
    modifiers = shot.modifiers(part, called=called is not None)
    _paint_total(canvas, lines.bottom(20), shot, modifiers)
    _paint_modifiers(canvas, lines.rest, modifiers)


def _paint_title(canvas: Canvas, rect: Rect, shot: Shot, called: str | None, part: str) -> None:
    title, chance = columns(rect, None, 128)
    name = part_name(shot.rules, shot.target, part)
    note = [] if called else [Span(f"  {name.lower()} shown", theme.DIM, bold=False, size=12)]
    canvas.text([name if called else "Anywhere", *note], title, theme.NAME, theme.GOLD, player=True)
    words: Text = [
        percent(wound_chance(shot.round_odds(called)) / 100),
        Span(" to wound", theme.DIM, bold=False, size=13),
    ]
    canvas.text(words, chance, theme.HEADLINE, align="right")
    canvas.tooltip(chance, "The chance that the first round wounds. The whole attack is summed up below.")


def _share(odds: dict[Outcome, float], outcome: Outcome) -> str:
    return f"{OUTCOME_NAMES[outcome]} {percent(odds[outcome] / 100)}"


def _paint_stoppers(canvas: Canvas, rect: Rect, odds: dict[Outcome, float]) -> None:
    meanings: dict[Outcome, str] = {
        "miss": "The round goes wide.",
        "cover": "Cover stops it, is chipped, and rattles whoever is behind it.",
        "armor": "Armor stops it, and wears down.",
    }
    for place, (outcome, meaning) in zip(columns(rect, None, None, None), meanings.items(), strict=True):
        swatch, words = columns(place, 14, None, gap=4)
        paint_outcome(canvas, inset(swatch, 0, 2), outcome)
        canvas.text(
            _share(odds, outcome),
            words,
            theme.KEY,
            theme.DIM if outcome == "miss" else OUTCOME_COLORS[outcome],
        )
        canvas.tooltip(place, meaning)


def _paint_strips(canvas: Canvas, rect: Rect, spans: Strip) -> None:
    whole, enlarged = rect.move_to(height=11), Rect(rect.x, rect.y + 19, rect.width, rect.height - 19)
    first = spans[0].high + 1
    corners = [
        (edge_of(whole, first), whole.bottom),
        (whole.right - 1, whole.bottom),
        (enlarged.right - 1, enlarged.top),
        enlarged.topleft,
    ]
    canvas.polygon(corners, theme.TRACK)
    draw_strip(canvas, whole, spans)
    draw_strip(canvas, enlarged, spans, first)
    canvas.tooltip(
        rect,
        Tip(
            "The strip",
            "Each round rolls a d100 and lands on one of these hundred spaces. The wound end is enlarged.",
        ),
    )


def _paint_bands(
    canvas: Canvas, rect: Rect, shot: Shot, part: str, odds: dict[Outcome, float], spans: Strip
) -> None:
    damage, vital = damage_text(shot.weapon, shot.damage_bonus), shot.plan.parts[part].vital
    critical = f"{damage} straight to Wounds, and the part bleeds."
    meanings = {
        "minor": f"{damage} damage.",
        "major": "Twice the dice, and the part bleeds.",
        "death": f"Under standard lethality it kills. Under heroic: {critical}"
        if vital
        else f"On a limb: {critical} Under deadly lethality it kills.",
    }
    for place, band in zip(columns(rect, None, 96, 84), BAND_WIDTHS, strict=True):
        span = next(span for span in spans if span.outcome == band)
        align: Align = "right" if band == "death" else "center"
        canvas.text(
            _share(odds, band),
            place.move_to(height=16),
            theme.KEY._replace(size=13),
            OUTCOME_COLORS[band],
            align,
        )
        canvas.text(
            f"{span.low}–{span.high}" if span.low < span.high else str(span.low),
            Rect(place.x, place.y + 16, place.width, 14),
            theme.FINE,
            align=align,
        )
        canvas.tooltip(place, Tip(OUTCOME_NAMES[band], meanings[band]))


def _paint_modifiers(canvas: Canvas, rect: Rect, modifiers: tuple[Modifier, ...]) -> None:
    across = 1 if len(modifiers) <= _ROWS else 2
    cells = grid(rect, across, _ROWS, gap=0)
    listed = list(modifiers)
    if len(listed) > len(cells):
        rest = listed[len(cells) - 1 :]
        listed[len(cells) - 1 :] = [
            Modifier(", ".join(m.name for m in rest), "aim", sum(m.value for m in rest))
        ]
    for index, modifier in enumerate(listed):
        cell = cells[index % _ROWS * across + index // _ROWS]
        name, value, _ = columns(cell, None, 22, 8 * (across == 2 and index < _ROWS), gap=0)
        color = theme.TEXT if modifier.kind == "aim" else OUTCOME_COLORS[modifier.kind]
        canvas.text(modifier.name, name, theme.FINE, color, player=True)
        canvas.text(
            signed(modifier.value),
            value,
            theme.KEY,
            theme.GOOD if modifier.value > 0 else theme.BAD if modifier.value else theme.DIM,
            "right",
        )
        canvas.tooltip(cell, Tip(f"{modifier.name}: {signed(modifier.value)}", _KINDS[modifier.kind]))


def _paint_total(canvas: Canvas, rect: Rect, shot: Shot, modifiers: tuple[Modifier, ...]) -> None:
    canvas.fill(rect.move_to(height=1), theme.EDGE)
    total = sum(modifier.value for modifier in modifiers)
    note, number = columns(rect, None, 128)
    if shot.disadvantage:
        canvas.text(f"{shot.disadvantage}: worse of two rolls", note, theme.KEY, theme.BAD)
    else:
        canvas.text("Total", note, theme.LABEL)
    counts = f", counts as {signed(soften(total))}" if soften(total) != total else ""
    canvas.text(signed(total) + counts, number, theme.LABEL, align="right")
    canvas.tooltip(rect, _TOTAL)


def _paint_burst(canvas: Canvas, rect: Rect, shot: Shot, called: str | None, burst: Forecast | None) -> None:
    canvas.chamfer(rect, theme.WELL, theme.EDGE, 4)
    lines, weapon = Stack(inset(rect, 8, 3), gap=0), shot.weapon
    count = (
        counted(weapon.pellets, "pellet")
        if weapon.pellets > 1
        else counted(shot.rounds, "strike" if weapon.melee else "round")
    )
    recoil = f", recoil {signed(weapon.recoil)}" if weapon.recoil and shot.rounds > 1 else ""
    _paint_chance(
        canvas, lines.top(17), percent(burst_wound_chance(shot, called)), f"to wound with {count}{recoil}"
    )
    canvas.tooltip(
        rect,
        Tip(
            "The whole attack",
            'Every way that the rounds can fall, added up. "About" marks a sample of very many.',
        ),
    )
    if burst is None:
        return
    if called and shot.target.active:
        verb = WORSENING_VERBS[next_state(shot.target.body.part(called).state)]
        buys = f"to {verb}: {payoff(shot.rules, shot.target, called)}"
    else:
        buys = "to put a part out of action"
    _paint_chance(canvas, lines.top(17), _figure(burst.worsens, burst.exact or bool(called)), buys)
    _paint_chance(
        canvas,
        lines.top(17),
        _figure(burst.falls, burst.exact),
        f"to bring down ({percent(burst.dies)} to kill)",
    )


def _figure(chance: float, exact: bool) -> str:
    figure = percent(chance)
    return f"about {figure}" if not exact and figure[0].isdigit() else figure


def _paint_chance(canvas: Canvas, rect: Rect, chance: str, meaning: str) -> None:
    canvas.text(
        [Span(chance, theme.GOLD, bold=True), f" {meaning}"], rect, theme.SMALL, theme.TEXT, player=True
    )
