"""The set-up's column of terms, and the note that explains the one being looked at."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from pygame import Rect

from game.errors import InputError
from game.rules.hits import Lethality
from game.rules.ruleset import MAX_SQUAD, Ruleset
from game.rules.unit import SIDE_NAMES, Side
from game.ui.kit import Canvas, Stack, button, choice, columns, inset, slider, text_field, theme, toggle
from game.ui.phrases import OBJECTIVE_NAMES
from game.ui.screens.setup.selections import SEED_DIGITS, Selections
from game.ui.shared.rulebook import meaning, rulebook

ROW_HEIGHT = 42
ESCORTS: dict[Side | None, str] = {None: "The seed picks", 0: SIDE_NAMES[0], 1: SIDE_NAMES[1]}
LETHALITIES: dict[Lethality, str] = {name: name.title() for name in get_args(Lethality)}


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
        row = self._dial(selections.objective)
        choice(
            canvas,
            row,
            "Objective",
            OBJECTIVE_NAMES,
            selections.objective,
            partial(self._change, "objective"),
        )
        if selections.objective == "extraction":
            choice(
                canvas,
                self._dial("escort"),
                "Who escorts",
                ESCORTS,
                selections.escort,
                partial(self._change, "escort"),
            )
        self._draw_size(canvas, self._dial("size"), selections.size)
        row = self._dial(selections.lethality)
        choice(
            canvas, row, "Lethality", LETHALITIES, selections.lethality, partial(self._change, "lethality")
        )
        toggle(canvas, self._row("fumbles"), "Fumbles", selections.fumbles, partial(self._change, "fumbles"))
        row = self._row("steady_dice")
        toggle(canvas, row, "Steady dice", selections.steady_dice, partial(self._change, "steady_dice"))
        self._draw_seed(canvas, self._row("seed"), selections, seed)
        return self._lines.rest

    def draw_note(self, canvas: Canvas, rect: Rect, term: str) -> None:
        entry = rulebook().terms[term]
        canvas.panel(rect)
        canvas.fill(Rect(rect.x + 6, rect.y, rect.width - 6, 2), theme.GOLD)
        inside = Stack(inset(rect, 16, 14), gap=8)
        title = Stack(inside.top(32), gap=10)
        canvas.icon(entry.icon, title.left(32))
        canvas.text(entry.name, title.rest, theme.Style(18, bold=True), theme.GOLD)
        canvas.paragraph(meaning(term, self._rules), inside.rest, theme.PROSE, theme.DIM)

    def _row(self, term: str) -> Rect:
        row = self._lines.top(ROW_HEIGHT)
        self.terms.append((row, term))
        return row

    def _dial(self, term: str) -> Rect:
        self.dials.append(self._row(term))
        return self.dials[-1]

    def _draw_size(self, canvas: Canvas, rect: Rect, size: int) -> None:
        sizes, resize = range(1, MAX_SQUAD + 1), partial(self._change, "size")
        track, fewer, more = columns(rect, None, 32, 32, gap=4)
        self.dials[-1] = track
        slider(canvas, track, "Squad size", sizes, size, resize)
        for place, sign, wanted in ((fewer, "−", size - 1), (more, "+", size + 1)):
            refusal = None if wanted in sizes else f"A squad has 1 to {MAX_SQUAD} units."
            button(canvas, place, sign, partial(resize, wanted), refusal=refusal)

    def _draw_seed(self, canvas: Canvas, rect: Rect, selections: Selections, seed: int) -> None:
        field, die = columns(rect, None, 68, gap=4)
        typed = "" if selections.seed is None else str(selections.seed)
        text_field(
            canvas, field, "Seed", typed, self._type_seed, limit=SEED_DIGITS, placeholder=f"Random: {seed}"
        )
        button(canvas, die, "", self._reseed, icon="die", tip="Draw a new seed.")

    def _type_seed(self, text: str) -> None:
        if text and not text.isdecimal():
            raise InputError(text, "a seed is a whole number, or empty for a random one")
        self._change("seed", int(text) if text else None)
