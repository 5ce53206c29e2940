"""A short battle that teaches one thing at a time."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.content.maps import load_map
from game.content.ruleset import load_rules
from game.play import tutorial
from game.play.session import HUMAN, Session
from game.protocol import commands as do
from game.rules.battlefield import Tile
from game.text import noun, tr
from game.ui.app import App
from game.ui.battle.board.display import Overlay
from game.ui.battle.geometry.layout import Layout
from game.ui.battle.screens.battle import BattleScreen
from game.ui.battle.screens.local_match import LocalMatch
from game.ui.kit import Answer, Canvas, Dialog, Stack, inset, theme

_PARTS_TO_COMPARE = 3
_READING_SECONDS = 4
_WIDTH = 718
_ROOM = 128
_TEXT = theme.BODY


class _Step(NamedTuple):
    allows: tuple[type, ...]
    done: Callable[[], bool]


class _ScriptedMatch(LocalMatch):
    """Holds the enemy still until it is time for the raider to run through the overwatch."""

    keeps = False

    def __init__(self, app: App, session: Session, lessons: list[str], charge_to: Tile) -> None:
        super().__init__(app, session)
        self._lessons = lessons
        self._charge_to = charge_to

    def advance(self) -> None:
        if self._lessons[0] == "fight":
            super().advance()
        elif self.session.ai_to_act:
            enemy = self.session.seat(self.session.side_to_act)
            if self._lessons[0] == "end_turn":
                enemy.submit(do.Move(enemy.view.friends[-1].id, self._charge_to))
            enemy.submit(do.EndTurn())


class TutorialScreen(BattleScreen):
    def __init__(self, app: App) -> None:
        self._script = tutorial.read_script()
        game_map = load_map(tutorial.MAP)
        self._cover = tuple(game_map.field.tile(*place) for place in self._script.cover)
        self._lessons = list(self._script.lessons)
        self._given: do.Command | None = None
        self._lesson_age = 0.0
        self._compared: set[str] = set()
        recording = tutorial.stage(load_rules(), game_map.field, self._script)
        session = Session(recording, (HUMAN, "easy"), game_map.scenery)
        charge_to = game_map.field.tile(*self._script.charge_to)
        super().__init__(app, _ScriptedMatch(app, session, self._lessons, charge_to))
        self._steps = {
            "move": _Step((do.Move,), lambda: self.board.view.friends[0].tile in self._cover),
            "aim": _Step((do.Move,), lambda: self.orders.aiming),
            "strip": _Step((), self._has_read_the_strip),
            "call": _Step((do.Attack, do.Move, do.Reload), lambda: isinstance(self._given, do.Attack)),
            "bandage": _Step((do.Treat,), lambda: not self.board.view.friends[1].bleeding.rates),
            "overwatch": _Step((do.Overwatch, do.Reload), lambda: isinstance(self._given, do.Overwatch)),
            "end_turn": _Step((do.UnitCommand,), lambda: isinstance(self._given, do.EndTurn)),
            "fight": _Step((do.UnitCommand,), lambda: False),
        }

    @property
    def lesson(self) -> str:
        return self._lessons[0]

    @property
    def layout(self) -> Layout:
        """Keep the foot of the board for the lesson."""
        layout = super().layout
        return layout._replace(clear=layout.clear.move_to(height=layout.clear.height - _ROOM))

    def give(self, command: do.Command) -> None:
        if not isinstance(command, (*self._steps[self.lesson].allows, do.EndTurn, do.Retreat)):
            self.app.refuse(
                tr("First: {lesson:lower}.", lesson=noun(self._script.lessons[self.lesson].title))
            )
        elif self.lesson == "call" and isinstance(command, do.Attack) and command.called is None:
            self.app.refuse(tr("Pick a body part first."))
        else:
            super().give(command)
            self._given = self._given if self.ready else command

    def end_spent_turn(self, seconds: float) -> None:
        if self.lesson == "fight":
            super().end_spent_turn(seconds)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._lesson_age += seconds
        if self.lesson == "strip" and self.orders.aiming and self.order_panels.target.shown:
            self._compared.add(self.order_panels.target.shown)
        if self.ready and self._steps[self.lesson].done():
            self._lessons.pop(0)
            self._given, self._lesson_age = None, 0
            self.app.sound.play("confirm")

    def _has_read_the_strip(self) -> bool:
        return len(self._compared) >= _PARTS_TO_COMPARE and self._lesson_age > _READING_SECONDS

    @property
    def board_overlay(self) -> Overlay:
        return super().board_overlay._replace(goal=self._cover if self.lesson == "move" else ())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.ready:
            return
        lesson, clear = self._script.lessons[self.lesson], self.layout.clear
        label = self.app.controls.label
        text = tr(lesson.text, **{action: label(action) for action in ("confirm", "next_target", "end_turn")})
        height = canvas.paragraph_height(text, _WIDTH - 24, _TEXT) + 44
        rect = Rect(clear.x, clear.bottom, _WIDTH, height)
        number = tr(
            "{number} of {all}",
            number=list(self._script.lessons).index(self.lesson) + 1,
            all=len(self._script.lessons),
        )

        def paint(inner: Canvas) -> None:
            inner.panel(rect, edge=theme.GOLD)
            lines = Stack(inset(rect, 12, 8), gap=4)
            title = Stack(lines.top(24))
            inner.text(number, title.right(60), theme.SMALL, align="right")
            inner.text(tr(lesson.title), title.rest, theme.NAME, theme.GOLD)
            inner.paragraph(text, lines.rest, _TEXT)

        canvas.new_layer()
        canvas.cached("lesson", rect, text, paint)

    def finish(self) -> None:
        app = self.app
        app.change_settings(tutorial_done=True)
        super().finish()

        def quick_battle() -> None:
            app.go.main_menu()
            app.go.quick_battle()

        answers = [Answer(tr("See the report")), Answer(tr("Quick battle"), quick_battle, "primary")]
        app.push(Dialog(app, tr("Tutorial complete"), tr(self._script.farewell), answers))
