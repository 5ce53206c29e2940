"""The lower half of the target panel: the strip, every modifier, and the whole burst."""

from pygame import Rect

from game.rules.bands import BAND_WIDTHS, Modifier, Outcome, Strip, soften, strip, wound_chance
from game.rules.forecast import Forecast, burst_wound_chance
from game.rules.modifiers import modifier_text
from game.rules.shots import Shot
from game.text import tr, tr_count, translatable
from game.ui.kit import Canvas, Stack, TextSpan, Tip, columns, grid, inset, theme
from game.ui.kit.canvas import Align
from game.ui.phrases import (
    damage_text,
    next_state,
    outcome_name,
    part_name,
    payoff,
    percent,
    signed,
)
from game.ui.shared.highlights import highlighted
from game.ui.shared.strip import OUTCOME_COLORS, draw_strip, edge_of, paint_outcome

HEIGHT = 280
_ROWS = 5
_PENDING = "…%"
_KINDS = {
    "aim": translatable("Each point widens or narrows all three wound bands by one space."),
    "cover": translatable("Each point turns one space of every wound band into cover."),
    "armor": translatable("Each point turns one space of every wound band into armor."),
}
_TOTAL = translatable("Past 5 either way, a total counts for less and less, so that no band ever closes.")
_LETHAL_ON_VITAL = translatable(
    "Under standard lethality it kills. Under heroic: {damage} straight to Wounds, and the part bleeds."
)
_LETHAL_ON_LIMB = translatable(
    "On a limb: {damage} straight to Wounds, and the part bleeds. Under deadly lethality it kills."
)
_BLOODLESS_ON_VITAL = translatable(
    "Under standard lethality it kills. Under heroic: {damage} straight to Wounds."
)
_BLOODLESS_ON_LIMB = translatable("{damage} straight to Wounds. Under deadly lethality it kills.")
_WORSENINGS = {
    "disabled": translatable("{chance} to disable: {payoff}"),
    "crippled": translatable("{chance} to cripple: {payoff}"),
    "broken": translatable("{chance} to break: {payoff}"),
    "severed": translatable("{chance} to sever: {payoff}"),
}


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
    _paint_total(canvas, lines.bottom(20), modifiers)
    _paint_modifiers(canvas, lines.rest, modifiers)


def _paint_title(canvas: Canvas, rect: Rect, shot: Shot, called: str | None, part: str) -> None:
    title, chance = columns(rect, None, 128)
    name = part_name(shot.rules, shot.target, part)
    note = (
        []
        if called
        else [TextSpan("  " + tr("{part:lower} shown", part=name), theme.DIM, bold=False, size=12)]
    )
    canvas.text([name if called else tr("Anywhere"), *note], title, theme.NAME, theme.GOLD, player=True)
    figure = TextSpan(
        percent(wound_chance(shot.round_odds(called)) / 100), theme.TEXT, True, theme.HEADLINE.size
    )
    words = highlighted(tr("{chance} to wound", chance=figure.text), figure)
    canvas.text(words, chance, theme.HEADLINE._replace(size=13, bold=False), theme.DIM, "right")
    canvas.tooltip(chance, tr("The chance that the first round wounds. The whole attack is summed up below."))


def _share(odds: dict[Outcome, float], outcome: Outcome) -> str:
    return f"{outcome_name(outcome)} {percent(odds[outcome] / 100)}"


def _paint_stoppers(canvas: Canvas, rect: Rect, odds: dict[Outcome, float]) -> None:
    meanings: dict[Outcome, str] = {
        "miss": tr("The round goes wide."),
        "cover": tr("Cover stops it, is chipped, and rattles whoever is behind it."),
        "armor": tr("Armor stops it, and wears down."),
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
            tr("The strip"),
            tr("Each bullet rolls a d100 on these hundred spaces. The wound end is enlarged."),
        ),
    )


def _paint_bands(
    canvas: Canvas, rect: Rect, shot: Shot, part: str, odds: dict[Outcome, float], spans: Strip
) -> None:
    damage, vital = damage_text(shot.weapon, shot.damage_bonus), shot.plan.parts[part].vital
    meanings = {
        "minor": tr("{damage} damage.", damage=damage),
        "major": tr("Twice the dice, and the part bleeds."),
        "death": tr(_LETHAL_ON_VITAL if vital else _LETHAL_ON_LIMB, damage=damage),
    }
    if not shot.plan.is_flesh(part):
        meanings["major"] = tr("Twice the dice.")
        meanings["death"] = tr(_BLOODLESS_ON_VITAL if vital else _BLOODLESS_ON_LIMB, damage=damage)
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
        canvas.tooltip(place, Tip(outcome_name(band), meanings[band]))


def _paint_modifiers(canvas: Canvas, rect: Rect, modifiers: tuple[Modifier, ...]) -> None:
    across = 1 if len(modifiers) <= _ROWS else 2
    cells = grid(rect, across, _ROWS, gap=0)
    listed = list(modifiers)
    if len(listed) > len(cells):
        rest = listed[len(cells) - 1 :]
        listed[len(cells) - 1 :] = [
            Modifier(", ".join(map(modifier_text, rest)), "aim", sum(m.value for m in rest))
        ]
    for index, modifier in enumerate(listed):
        cell = cells[index % _ROWS * across + index // _ROWS]
        name, value, _ = columns(cell, None, 22, 8 * (across == 2 and index < _ROWS), gap=0)
        color = theme.TEXT if modifier.kind == "aim" else OUTCOME_COLORS[modifier.kind]
        canvas.text(modifier_text(modifier), name, theme.FINE, color, player=True)
        canvas.text(
            signed(modifier.value),
            value,
            theme.KEY,
            theme.GOOD if modifier.value > 0 else theme.BAD if modifier.value else theme.DIM,
            "right",
        )
        canvas.tooltip(
            cell, Tip(f"{modifier_text(modifier)}: {signed(modifier.value)}", tr(_KINDS[modifier.kind]))
        )


def _paint_total(canvas: Canvas, rect: Rect, modifiers: tuple[Modifier, ...]) -> None:
    canvas.fill(rect.move_to(height=1), theme.EDGE)
    total = sum(modifier.value for modifier in modifiers)
    note, number = columns(rect, None, 128)
    canvas.text(tr("Total"), note, theme.LABEL)
    counts = tr("{total}, counts as {softened}", total=signed(total), softened=signed(soften(total)))
    canvas.text(signed(total) if soften(total) == total else counts, number, theme.LABEL, align="right")
    canvas.tooltip(rect, tr(_TOTAL))


def _paint_burst(canvas: Canvas, rect: Rect, shot: Shot, called: str | None, burst: Forecast | None) -> None:
    canvas.chamfer(rect, theme.WELL, theme.EDGE, 4)
    lines, weapon = Stack(inset(rect, 8, 3), gap=0), shot.weapon
    message = (
        translatable("{chance} to wound with {burst}, recoil {recoil}")
        if weapon.recoil and shot.rounds > 1
        else translatable("{chance} to wound with {burst}")
    )
    chance = percent(burst_wound_chance(shot, called))
    _paint_chance(
        canvas, lines.top(17), message, chance, burst=_burst_text(shot), recoil=signed(weapon.recoil)
    )
    canvas.tooltip(
        rect,
        Tip(
            tr("The whole attack"),
            tr('Every way that the rounds can fall, added up. "About" marks a sample of very many.'),
        ),
    )
    # Until the forecast is ready its lines stand without their figures, so that nothing jumps.
    chance = _figure(burst.worsens, burst.exact or (bool(called) and not burst.rolled)) if burst else _PENDING
    if called and shot.target.active:
        message = _WORSENINGS[next_state(shot.target.body.part(called).state)]
        _paint_chance(canvas, lines.top(17), message, chance, payoff=_payoff(canvas, rect, shot, called))
    else:
        _paint_chance(canvas, lines.top(17), translatable("{chance} to put a part out of action"), chance)
    message = translatable("{chance} to bring down ({kill} to kill)")
    falls, dies = (_figure(burst.falls, burst.exact), percent(burst.dies)) if burst else (_PENDING, _PENDING)
    _paint_chance(canvas, lines.top(17), message, falls, kill=dies)


def _payoff(canvas: Canvas, rect: Rect, shot: Shot, part: str) -> str:
    """Say less rather than be cut short. The part's tooltip has the rest."""
    both = payoff(shot.rules, shot.target, part)
    line = tr(_WORSENINGS["disabled"], chance="100%", payoff=both)
    return (
        both
        if canvas.measure(line, theme.SMALL) <= rect.width - 16
        else payoff(shot.rules, shot.target, part, 1)
    )


def _burst_text(shot: Shot) -> str:
    if shot.weapon.pellets > 1:
        return tr_count("{count} pellet", "{count} pellets", shot.weapon.pellets)
    if shot.weapon.melee:
        return tr_count("{count} strike", "{count} strikes", shot.rounds)
    return tr_count("{count} round", "{count} rounds", shot.rounds)


def _figure(chance: float, exact: bool) -> str:
    figure = percent(chance)
    return tr("about {chance}", chance=figure) if not exact and figure[0].isdigit() else figure


def _paint_chance(canvas: Canvas, rect: Rect, message: str, chance: str, **values: object) -> None:
    words = highlighted(tr(message, chance=chance, **values), TextSpan(chance, theme.GOLD, bold=True))
    canvas.text(words, rect, theme.SMALL, theme.TEXT, player=True)
