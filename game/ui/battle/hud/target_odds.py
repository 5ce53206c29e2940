"""The lower half of the target panel: the whole attack, and then one shot's strip and modifiers."""

from pygame import Rect

from game.rules.bands import BAND_WIDTHS, Modifier, Outcome, Strip, soften, strip, wound_chance
from game.rules.condition import is_flesh
from game.rules.forecast import Forecast, burst_wound_chance
from game.rules.modifiers import modifier_text
from game.rules.shots import Shot
from game.text import tr, tr_count, tr_in, translatable
from game.ui.battle.geometry.layout import SIDE_WIDTH
from game.ui.battle.orders.outlook import Outlooks, fall
from game.ui.battle.wording.luck import luck_color
from game.ui.kit import Canvas, Color, Stack, TextSpan, Tip, columns, grid, inset, theme
from game.ui.kit.canvas import Align
from game.ui.phrases import (
    damage_text,
    outcome_name,
    part_name,
    pending_percent,
    percent,
    signed,
    worsening_verb,
)
from game.ui.shared.strip import OUTCOME_COLORS, draw_strip, edge_of, paint_outcome

HEIGHT = 242
_ROWS = 5
_KINDS = {
    "aim": translatable("Each point widens or narrows all three wound bands by one space."),
    "cover": translatable("Each point turns one space of every wound band into cover."),
    "armor": translatable("Each point turns one space of every wound band into armor."),
}
_TOTAL = translatable("Past 5 either way, a total counts for less and less, so that no band ever closes.")
_CRITICAL_ON_VITAL = translatable(
    "Under standard lethality it kills. Under heroic: {damage} straight to Wounds, and the part bleeds."
)
_CRITICAL_ON_LIMB = translatable(
    "On a limb: {damage} straight to Wounds, and the part bleeds. Under deadly lethality it kills."
)
_BLOODLESS_ON_VITAL = translatable(
    "Under standard lethality it kills. Under heroic: {damage} straight to Wounds."
)
_BLOODLESS_ON_LIMB = translatable("{damage} straight to Wounds. Under deadly lethality it kills.")


def paint_odds(
    canvas: Canvas, rect: Rect, shot: Shot, called: str | None, outlooks: Outlooks, burst: Forecast | None
) -> None:
    # An uncalled round has a strip for each part; the likeliest stands for them.
    locations = shot.locations()
    part = called or max(locations, key=locations.__getitem__)
    lines = Stack(rect, gap=2)
    _paint_attack(canvas, lines.top(42), shot, called, outlooks, burst)
    _paint_title(canvas, lines.top(18), shot, called, part)
    odds, spans = (
        shot.odds(part, called=called is not None),
        strip(*shot.sums(part, called=called is not None)),
    )
    _paint_stoppers(canvas, lines.top(16), odds)
    _paint_strips(canvas, lines.top(33), spans, shot)
    _paint_bands(canvas, lines.top(30), shot, part, odds, spans)
    modifiers = shot.modifiers(part, called=called is not None)
    _paint_total(canvas, lines.bottom(18), modifiers)
    _paint_modifiers(canvas, lines.rest, modifiers)


def _paint_attack(
    canvas: Canvas, rect: Rect, shot: Shot, called: str | None, outlooks: Outlooks, burst: Forecast | None
) -> None:
    canvas.chamfer(rect, theme.WELL, theme.EDGE, 4)
    lines = Stack(inset(rect, 8, 2), gap=0)
    title = Stack(lines.top(18))
    shots = _burst_text(shot)
    canvas.text(shots, title.right(canvas.measure(shots, theme.FINE)), theme.FINE)
    name = part_name(shot.rules, shot.target, called) if called else tr("Anywhere")
    canvas.text(name, title.rest, theme.LABEL, theme.GOLD, player=True)
    words = _chance(percent(burst_wound_chance(shot, called)), tr_in("attack", "hits"), theme.TEXT)
    if called and shot.target.active:
        ruins = pending_percent(outlooks[called].worsens if called in outlooks else None)
        words += _chance(ruins, worsening_verb(shot.target.body.part(called).state), theme.GOLD)
    elif shot.target.active:
        words += _chance(
            _figure(burst.worsens if burst else 0, burst), tr_in("attack", "ruins a part"), theme.GOLD
        )
    falls, word = fall(shot, burst.falls, burst.dies) if burst else fall(shot, 0, 0)
    if falls or not burst:
        words += _chance(_figure(falls, burst), word, theme.BAD)
    canvas.text(words[:-1], lines.rest, theme.FINE, theme.TEXT, player=True)
    meaning = tr(
        "Every way that its shots can land, added up. A target that falls counts as having lost the part. "
        '"≈" marks a sample of very many.'
    )
    canvas.tooltip(rect, Tip(tr("The whole attack"), meaning, left_of=canvas.rect.width - SIDE_WIDTH))


def _chance(figure: str, effect: str, color: Color) -> list[TextSpan]:
    return [TextSpan(figure, color, bold=True, size=14), TextSpan(f" {effect}"), TextSpan("   ")]


def _figure(chance: float, burst: Forecast | None) -> str:
    figure = pending_percent(chance if burst else None)
    return f"≈{figure}" if burst and not burst.exact and figure[0].isdigit() else figure


def _paint_title(canvas: Canvas, rect: Rect, shot: Shot, called: str | None, part: str) -> None:
    hits = percent(wound_chance(shot.odds(part, called=called is not None)) / 100)
    title = tr(
        "First shot at the {part:lower}: {chance} hits",
        part=part_name(shot.rules, shot.target, part),
        chance=hits,
    )
    if called is None:
        name = part_name(shot.rules, shot.target, part)
        title = tr("First shot, if at the {part:lower}: {chance} hits", part=name, chance=hits)
    row = Stack(rect)
    if shot.weapon.recoil and shot.rounds > 1:
        recoil = tr("then {change} each", change=signed(shot.weapon.recoil))
        place = row.right(canvas.measure(recoil, theme.FINE))
        canvas.text(recoil, place, theme.FINE)
        canvas.tooltip(place, tr("Recoil costs each later shot this much more aim."))
    canvas.text(title, row.rest, theme.FINE, player=True)


def _share(odds: dict[Outcome, float], outcome: Outcome) -> str:
    return f"{outcome_name(outcome)} {percent(odds[outcome] / 100)}"


def _paint_stoppers(canvas: Canvas, rect: Rect, odds: dict[Outcome, float]) -> None:
    meanings: dict[Outcome, str] = {
        "miss": tr("The shot goes wide."),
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


def _paint_strips(canvas: Canvas, rect: Rect, spans: Strip, shot: Shot) -> None:
    whole, enlarged = rect.move_to(height=9), Rect(rect.x, rect.y + 15, rect.width, rect.height - 15)
    worse, better = shot.luck
    if worse or better:
        # The strip is one die's and the percentages are for two, so their sizes differ.
        note = (
            tr("Bar: each die. Percentages: better of two.")
            if better
            else tr("Bar: each die. Percentages: worse of two.")
        )
        canvas.text(
            note,
            rect.move_to(height=14, bottom=rect.bottom + 1),
            theme.FINE,
            luck_color(better - worse),
            "center",
        )
        whole.height, enlarged = 7, Rect(rect.x, rect.y + 10, rect.width, 10)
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
            tr("Each shot rolls a d100 on these hundred spaces. The wound end is enlarged."),
        ),
    )


def _paint_bands(
    canvas: Canvas, rect: Rect, shot: Shot, part: str, odds: dict[Outcome, float], spans: Strip
) -> None:
    damage, vital = damage_text(shot.weapon, shot.damage_bonus), shot.plan.parts[part].vital
    meanings = {
        "minor": tr("{damage} damage.", damage=damage),
        "major": tr("Twice the dice, and the part bleeds."),
        "death": tr(_CRITICAL_ON_VITAL if vital else _CRITICAL_ON_LIMB, damage=damage),
    }
    if not is_flesh(shot.rules, shot.target, part):
        meanings["major"] = tr("Twice the dice.")
        meanings["death"] = tr(_BLOODLESS_ON_VITAL if vital else _BLOODLESS_ON_LIMB, damage=damage)
    for place, band in zip(columns(rect, None, 96, 100), BAND_WIDTHS, strict=True):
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
    if across == 2:  # Or a figure reads as belonging to the name on its right.
        canvas.fill(Rect(rect.centerx - 4, rect.y, 1, rect.height), theme.EDGE)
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
    label = canvas.text(tr("Total"), note, theme.LABEL)
    if soften(total) != total:
        why = Rect(label.right + 6, note.y, note.right - label.right - 6, note.height)
        canvas.text(tr("tapers off past 5"), why, theme.FINE)
    counts = tr("{total}, counts as {softened}", total=signed(total), softened=signed(soften(total)))
    canvas.text(signed(total) if soften(total) == total else counts, number, theme.LABEL, align="right")
    canvas.tooltip(rect, tr(_TOTAL))


def _burst_text(shot: Shot) -> str:
    if shot.weapon.pellets > 1:
        return tr_count("{count} pellet", "{count} pellets", shot.weapon.pellets)
    if shot.weapon.melee:
        return tr_count("{count} strike", "{count} strikes", shot.rounds)
    return tr_count("{count} shot", "{count} shots", shot.rounds)
