"""The rules by chapter: a column of prose beside an exhibit."""

from collections.abc import Callable
from functools import partial

from game.rules.ruleset import Ruleset
from game.text import tr, translatable
from game.ui.app import App
from game.ui.kit import Canvas, Paragraph, ScrollText, columns, hints, inset, page, tabs, theme
from game.ui.screen import Screen
from game.ui.screens.help import bodies, enemies, shot, tables
from game.ui.screens.help.exhibit import Exhibit
from game.ui.shared.rulebook import filled, rulebook

PROSE_WIDTH = 400
_HEADING = theme.Style(18, bold=True, color=theme.GOLD)
_PROSE = theme.Style(16, color=theme.mix(theme.DIM, theme.TEXT, 0.35))


class HelpScreen(Screen):
    def __init__(self, app: App, rules: Ruleset) -> None:
        super().__init__(app)
        self._rules = rules
        self._exhibits: dict[str, Callable[[Ruleset], Exhibit]] = {
            translatable("Basics"): bodies.Casualties,
            translatable("Tactics"): tables.Statuses,
            translatable("Night"): tables.Night,
            translatable("The shot"): shot.StripTrial,
            translatable("Aiming"): bodies.Targets,
            translatable("Wounds"): tables.Injuries,
            translatable("Body parts"): bodies.Ladder,
            translatable("Enemies"): enemies.Enemies,
            translatable("Weapons"): tables.Weapons,
            translatable("Gear"): tables.GearTables,
            translatable("Actions"): tables.Actions,
            translatable("Abilities"): tables.Abilities,
            translatable("Winning"): tables.Objectives,
            translatable("Controls"): partial(tables.ControlsTables, bindings=app.controls.bindings),
        }
        self._open(next(iter(self._exhibits)))

    def on_action(self, action: str) -> bool:
        if action == "help":
            self.close()
        return action == "help"

    def draw(self, canvas: Canvas) -> None:
        frame = page(canvas, tr("Rules"), self.close)
        tabs(canvas, frame.header, {name: tr(name) for name in self._exhibits}, self._chapter, self._open)
        prose, exhibit = columns(frame.body, PROSE_WIDTH, None, gap=14)
        canvas.panel(prose)
        self._text.draw(canvas, inset(prose, 12, 16).move(5, 0), self._paragraphs)
        canvas.panel(exhibit)
        self._exhibit.draw(canvas, inset(exhibit, 16, 14))
        hints(canvas, frame.footer, {"inspect": tr("Step through the tooltips, on any screen")})

    def _open(self, chapter: str) -> None:
        self._chapter = chapter
        self._exhibit = self._exhibits[chapter](self._rules)
        self._text = ScrollText(line_height=22)
        self._paragraphs = [
            paragraph
            for entry in rulebook().chapters[chapter]
            if entry.applies(self._rules)
            for paragraph in (
                Paragraph(""),
                Paragraph(entry.title, _HEADING),
                Paragraph(filled(entry.text, self._rules), _PROSE),
            )
        ][1:]
