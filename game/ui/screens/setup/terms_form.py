"""The set-up's column of terms, and the note that explains the one being looked at."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pygame import Rect

from game.errors import InputError
from game.protocol.objectives import OBJECTIVES
from game.protocol.sides import color_name
from game.rules.hits import Lethality
from game.rules.ruleset import MAX_SQUAD, Ruleset
from game.text import tr, tr_count, tr_in, translatable
from game.ui.kit import Canvas, Stack, button, choice, columns, inset, slider, text_field, theme, toggle
from game.ui.phrases import objective_name
from game.ui.screens.setup.selections import SEED_DIGITS, Selections
from game.ui.shared.rulebook import meaning, rulebook

ROW_HEIGHT = 42
LETHALITIES: dict[Lethality, str] = {
    "standard": translatable("Standard"),
    "deadly": translatable("Deadly"),
    "heroic": translatable("Heroic"),
}


class TermsForm:
    """Reports each change as a field of the selections and its new value."""

    def __init__(
        self, rules: Ruleset, change: Callable[[str, object], object], reseed: Callable[[], object]
    ) -> None:
        self._rules = rules
        self._change = change
        self._reseed = reseed
        self._lines = Stack(Rect())
        self.terms: list[tuple[Rect, str]] = []
        """The places drawn last, each with the term of the rulebook that explains it."""
        self.dials: list[Rect] = []
        """Those that left and right work, which have no use for confirm."""

    def draw(self, canvas: Canvas, rect: Rect, selections: Selections, seed: int) -> Rect:
        """Draw the rows, and return the room left beneath them."""
        self._lines, self.terms, self.dials = Stack(rect), [], []
        objectives = {objective: objective_name(objective) for objective in OBJECTIVES}
        self._choice(canvas, selections.objective, tr("Objective"), objectives, "objective", selections)
        if OBJECTIVES[selections.objective].has_escort:
            escorts = {None: tr("The seed picks"), 0: color_name(0), 1: color_name(1)}
            self._choice(canvas, "escort", tr("Who escorts"), escorts, "escort", selections)
        lights = {None: tr("As the map says"), "day": tr("Day"), "dusk": tr("Dusk"), "night": tr("Night")}
        self._choice(canvas, "light", tr_in("hour", "Light"), lights, "light", selections)
        self._draw_size(canvas, self._dial("size"), selections.size)
        lethalities = {lethality: tr(name) for lethality, name in LETHALITIES.items()}
        self._choice(canvas, selections.lethality, tr("Lethality"), lethalities, "lethality", selections)
        for name, label in {"fumbles": tr("Fumbles"), "steady_dice": tr("Steady dice")}.items():
            toggle(canvas, self._row(name), label, getattr(selections, name), partial(self._change, name))
        self._draw_seed(canvas, self._row("seed"), selections, seed)
        return self._lines.rest

    def draw_note(self, canvas: Canvas, rect: Rect, term: str) -> None:
        entry = rulebook().terms[term]
        canvas.panel(rect)
        canvas.fill(Rect(rect.x + 6, rect.y, rect.width - 6, 2), theme.GOLD)
        inside = Stack(inset(rect, 16, 14), gap=8)
        title = Stack(inside.top(32), gap=10)
        canvas.icon(entry.icon, title.left(32))
        canvas.text(entry.title, title.rest, theme.Style(18, bold=True), theme.GOLD)
        canvas.paragraph(meaning(term, self._rules), inside.rest, theme.PROSE, theme.DIM)

    def _row(self, term: str) -> Rect:
        row = self._lines.top(ROW_HEIGHT)
        self.terms.append((row, term))
        return row

    def _dial(self, term: str) -> Rect:
        self.dials.append(self._row(term))
        return self.dials[-1]

    def _choice(
        self,
        canvas: Canvas,
        term: str,
        label: str,
        options: Mapping[Any, str],
        field: str,
        selections: Selections,
    ) -> None:
        choice(
            canvas, self._dial(term), label, options, getattr(selections, field), partial(self._change, field)
        )

    def _draw_size(self, canvas: Canvas, rect: Rect, size: int) -> None:
        sizes, resize = range(1, MAX_SQUAD + 1), partial(self._change, "size")
        track, fewer, more = columns(rect, None, 32, 32, gap=4)
        self.dials[-1] = track
        slider(canvas, track, tr("Squad size"), sizes, size, resize)
        for place, sign, wanted in ((fewer, "−", size - 1), (more, "+", size + 1)):
            refusal = (
                None
                if wanted in sizes
                else tr_count("A squad has 1 to {count} unit.", "A squad has 1 to {count} units.", MAX_SQUAD)
            )
            button(canvas, place, sign, partial(resize, wanted), refusal=refusal)

    def _draw_seed(self, canvas: Canvas, rect: Rect, selections: Selections, seed: int) -> None:
        field, die = columns(rect, None, 68, gap=4)
        typed = "" if selections.seed is None else str(selections.seed)
        text_field(
            canvas,
            field,
            tr("Seed"),
            typed,
            self._type_seed,
            limit=SEED_DIGITS,
            placeholder=tr("Random: {seed}", seed=seed),
        )
        button(canvas, die, "", self._reseed, icon="die", tip=tr("Draw a new seed."))

    def _type_seed(self, text: str) -> None:
        if text and not text.isdecimal():
            raise InputError(text, tr("a seed is a whole number, or empty for a random one"))
        self._change("seed", int(text) if text else None)
