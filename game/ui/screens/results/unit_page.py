"""One unit in the medical report: its row on the roll, and its page."""

from collections.abc import Callable

from pygame import Rect

from game.rules.hits import max_vitality
from game.rules.ruleset import Ruleset
from game.rules.unit import Part
from game.text import agreeing, noun, tr
from game.ui.kit import (
    Canvas,
    Color,
    ScrollList,
    Stack,
    TextSpan,
    Tip,
    centered,
    columns,
    heading,
    inset,
    rows,
    theme,
)
from game.ui.looks import look_of, shown_state
from game.ui.phrases import part_name, state_name
from game.ui.screens.results import unit_text
from game.ui.screens.results.battle_report import BattleReport, Fate, UnitRecord, Wound
from game.ui.shared.highlights import highlighted
from game.ui.shared.part_tips import part_figures, part_news
from game.ui.shared.roll_details import roll_details
from game.ui.shared.rulebook import meaning, rulebook
from game.ui.shared.strip import OUTCOME_COLORS
from game.ui.shared.unit_pictures import draw_figure, draw_swatch, state_color

FATE_COLORS: dict[Fate, Color] = {
    "unhurt": theme.GOOD,
    "wounded": theme.GOLD,
    "maimed": theme.ORANGE.main,
    "downed": theme.BAD,
    "stabilized": theme.BAD,
    "killed": theme.DIM,
    "bled_out": theme.DIM,
    "got_away": theme.GOLD,
}


def draw_unit_row(rules: Ruleset, canvas: Canvas, rect: Rect, record: UnitRecord) -> None:
    unit, content = record.unit, Stack(inset(rect, 8, 2), gap=8)
    diagram = canvas.pixels(content.left(38))
    mini = canvas.app.art.mini(look_of(rules, unit), max(1, diagram.height // 30) * 30)
    canvas.surface.blit(mini, mini.get_rect(center=diagram.center))
    fate = unit_text.fate(record)
    canvas.text(fate, content.right(canvas.measure(fate, theme.LABEL)), theme.LABEL, FATE_COLORS[record.fate])
    if unit.vitals.status == "dead":
        canvas.icon("dead", centered(content.right(20), 24, 24))
    name, role = rows(inset(content.rest, 0, 2), None, 16, gap=0)
    canvas.text(unit.name, name, theme.LABEL, theme.TEXT if unit.alive else theme.DIM, player=True)
    canvas.text(unit_text.role(rules, unit), role, theme.Style(12, color=theme.DIM), player=True)


class UnitPage:
    def __init__(self, report: BattleReport, record: UnitRecord, on_watch: Callable[[Wound], object]) -> None:
        self.record = record
        self._report = report
        self._rules = report.view.rules
        self._on_watch = on_watch
        self._wounds = ScrollList(row_height=46)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        unit = self.record.unit
        canvas.panel(rect)
        canvas.fill(Rect(rect.x + 6, rect.y, rect.width - 6, 2), theme.SIDES[unit.side].main)
        inside = Stack(inset(rect, 14, 12), gap=10)
        self._draw_header(canvas, inside.top(50))
        self._draw_body(canvas, inside.left(214))
        hits, burns = len(self.record.wounds), self.record.burns
        taken = tr("Hits taken: {hits}", hits=hits)
        if burns:
            taken = tr("Hits taken: {hits}. Burned for {burns}", hits=hits, burns=burns)
        heading(canvas, inside.top(16), taken)
        wounds = self.record.wounds
        self._wounds.draw(
            canvas, inside.rest, wounds, self._draw_wound, on_pick=self._on_watch, empty=tr("Never hit")
        )

    def _draw_header(self, canvas: Canvas, rect: Rect) -> None:
        record, vitals = self.record, self.record.unit.vitals
        words, pools = columns(rect, None, 210, gap=12)
        name, summary = rows(words, 28, None, gap=0)
        fate = unit_text.dated_fate(record)
        shown = TextSpan(f"   {fate}", FATE_COLORS[record.fate], size=14)
        name_place, fate_place = columns(name, None, canvas.measure(shown, theme.HEADLINE), gap=0)
        taken = canvas.text(record.unit.name, name_place, theme.HEADLINE, player=True)
        canvas.text(shown, fate_place.move_to(left=taken.right).move(0, 3), theme.HEADLINE)
        canvas.text(
            f"{unit_text.role(self._rules, record.unit)} · {unit_text.dealt(record)}",
            summary,
            theme.SMALL,
            player=True,
        )
        if not record.unit.alive:  # A critical kills with the pools still full.
            return
        most_vitality = max_vitality(vitals.base_vitality, record.unit.body.traumas)
        upper, lower = rows(inset(pools, 0, 4), None, None, gap=0)
        self._draw_pool(canvas, upper, "vitality", (vitals.vitality, most_vitality), theme.BLUE.main)
        self._draw_pool(canvas, lower, "wounds", (vitals.wounds, vitals.max_wounds), theme.BLOOD)

    def _draw_pool(self, canvas: Canvas, rect: Rect, term: str, level: tuple[int, int], color: Color) -> None:
        left, most = level
        label, bar, figure = columns(rect, 76, None, 46, gap=4)
        title = rulebook().terms[term].title
        canvas.text(title, label, theme.SMALL)
        canvas.bar(centered(bar, bar.width, 8), left / most, color)
        canvas.text(f"{left}/{most}", figure, theme.LABEL, align="right", player=True)
        canvas.tooltip(rect, Tip(title, meaning(term, self._rules)))

    def _draw_body(self, canvas: Canvas, rect: Rect) -> None:
        unit = self.record.unit
        canvas.chamfer(rect, theme.WELL, theme.TRACK)
        inside = Stack(inset(rect, 10, 8), gap=0)
        # A mod's body may have more parts than fit; the diagram still shows them all.
        for part in reversed(unit.body.parts[:8]):
            self._draw_part(canvas, inside.bottom(20), part)
        draw_figure(canvas, inset(inside.rest, 0, 4), look_of(self._rules, unit))

    def _draw_part(self, canvas: Canvas, rect: Rect, part: Part) -> None:
        unit, state = self.record.unit, shown_state(part)
        title = part_name(self._rules, unit, part.name)
        swatch, name, word = columns(rect, 14, None, 66)
        draw_swatch(canvas, swatch, state, 14)
        canvas.text(title, name, theme.SMALL, theme.TEXT, player=True)
        if part.name == unit.vitals.fatal_part:
            canvas.text(tr("Fatal"), word, theme.LABEL, theme.BAD, "right")
        else:
            canvas.text(
                agreeing(state_name(state), title), word, theme.SMALL, state_color(canvas, state), "right"
            )
        figures = "\n".join(part_figures(self._rules, unit, part.name))
        canvas.tooltip(rect, Tip(part_news(self._rules, unit, part.name), TextSpan(figures, player=True)))

    def _draw_wound(self, canvas: Canvas, rect: Rect, wound: Wound) -> None:
        hit, color = wound.hit, OUTCOME_COLORS[wound.hit.band]
        attacker = self._report.records[hit.attacker].unit
        content = Stack(inset(rect, 8, 4), gap=8)
        chip = centered(content.left(38), 38, 28)
        canvas.chamfer(chip, theme.mix(theme.WELL, color, 0.22), color, 4)
        canvas.text(str(wound.roll), chip, theme.NAME, color, "center")
        canvas.icon("play", centered(content.right(20), 24, 24), alpha=255 if canvas.is_lit(rect) else 110)
        top, bottom = rows(content.rest, None, 17, gap=0)
        part = TextSpan(part_name(self._rules, self.record.unit, hit.part), bold=True)
        by = TextSpan(attacker.name, theme.SIDES[attacker.side].light, bold=True, player=True)
        weapon = noun(self._rules.weapons[wound.attack.weapon].name)
        line = tr("{part} by {unit}, {weapon:lower}", part=part.text, unit=attacker.name, weapon=weapon)
        canvas.text(highlighted(line, part, by, TextSpan(f"{weapon:lower}", theme.DIM)), top, player=True)
        canvas.text(
            unit_text.wound_summary(wound, part.text),
            bottom,
            theme.SMALL,
            player=True,
        )
        canvas.tooltip(rect, self._tip(wound) if canvas.is_lit(rect) else tr("Watch this shot"))

    def _tip(self, wound: Wound) -> Tip:
        details = roll_details(self._rules, self.record.unit, wound.attack, wound.hit)
        return Tip(tr("Watch this shot"), TextSpan("\n".join(details), player=True))
