"""Short drills that teach one thing at a time."""

from pygame import Rect, Vector2

from game.content.maps import load_map
from game.content.ruleset import load_rules
from game.play import tutorial
from game.play.session import HUMAN, Session
from game.protocol import commands as do
from game.protocol.actions import check
from game.text import places, tr
from game.ui.app import App
from game.ui.battle.board.display import Overlay
from game.ui.battle.board.labels import logical, pill
from game.ui.battle.geometry.layout import Layout
from game.ui.battle.screens import lessons
from game.ui.battle.screens.battle import BattleScreen
from game.ui.battle.screens.local_match import LocalMatch
from game.ui.kit import Answer, Canvas, Dialog, Stack, inset, theme

_WIDTH = 718
_ROOM = 92
_OVERHEAD = Vector2(0, -0.92)
_SIGNS = Vector2(0, 38)
"""The room that a unit's bars and icons take over its head."""
_TEXT = theme.BODY


class _Exercise(LocalMatch):
    keeps = False


class TutorialScreen(BattleScreen):
    """One drill. Until its last lesson the turn cannot be ended, so the enemy holds still."""

    def __init__(self, app: App, drill: int = 0) -> None:
        script, game_map = tutorial.read_script(), load_map(tutorial.MAP)
        self._number, self._drill = drill, script.drills[drill]
        self._is_last = drill == len(script.drills) - 1
        self._syllabus = [lesson for each in script.drills for lesson in each.lessons if lesson.unit]
        self._lessons = list(self._drill.lessons)
        self._begun = self._learned = False
        recording = tutorial.stage(load_rules(), game_map.field, self._drill, script.seed)
        super().__init__(app, _Exercise(app, Session(recording, (HUMAN, "easy"), game_map.scenery)))

    @property
    def lesson(self) -> tutorial.Lesson | None:
        return self._lessons[0] if self._lessons else None

    @property
    def layout(self) -> Layout:
        """Keep the foot of the board for the lesson."""
        layout = super().layout
        return layout._replace(clear=layout.clear.move_to(height=layout.clear.height - _ROOM))

    @property
    def board_overlay(self) -> Overlay:
        overlay, lesson = super().board_overlay, self.lesson
        if lesson is None or not self.ready:
            return overlay
        # The signs to a flank wait for the lesson that explains them.
        marks = (
            overlay.marks
            if lesson.task in ("flank", "fight")
            else overlay.marks._replace(flanking=0, ring=None)
        )
        return overlay._replace(marks=marks, goal=lessons.goal(self.board.view, lesson))

    def give(self, command: do.Command) -> None:
        lesson, view = self.lesson, self.selection.view
        if (
            lesson is None
            or lesson.task == "fight"
            or isinstance(command, do.Retreat)
            or check(view, command)
        ):
            super().give(command)
        elif lesson.task != "aim" and lessons.fulfills(view, lesson, command):
            super().give(command)
            self._learned = True
        else:
            self.app.refuse(lessons.reminder(view, lesson, command))

    def ask_to_end_turn(self) -> None:
        if self._is_free:
            super().ask_to_end_turn()
        else:
            self.give(do.EndTurn())

    def why_no_undo(self) -> str | None:
        return super().why_no_undo() if self._is_free else tr("A lesson cannot be taken back.")

    def end_spent_turn(self, seconds: float) -> None:
        if self._is_free:
            super().end_spent_turn(seconds)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.ready or self.lesson is None:
            return
        if self._learned or self._has_aimed(self.lesson):
            self._lessons.pop(0)
            self._begun = self._learned = False
            self.app.sound.play("confirm")
        while self._lessons and not self._begun:
            self._begin(self._lessons[0])
        if not self._lessons:
            self.finish()

    def draw(self, canvas: Canvas) -> None:
        canvas.intact = False  # A lesson outlines buttons on the bars.
        super().draw(canvas)
        if self.ready and (lesson := self.lesson):
            self._name_target(canvas, lesson)
            self._draw_lesson(canvas, lesson)
            for region in canvas.record.regions:
                if region.action == lesson.control and not region.refusal:
                    canvas.outline(region.rect.inflate(4, 4), theme.GOLD, 2, radius=4)

    def finish(self) -> None:
        app, result = self.app, self.board.view.score.result
        title, words = tr(self._drill.closing_title), tr(self._drill.closing)
        if not self._is_last and not (result and result.ending == "retreated"):
            onward = Answer(
                tr("Continue"), lambda: app.replace(TutorialScreen(app, self._number + 1)), "primary"
            )
            app.push(Dialog(app, title, words, [onward]))
            return
        app.change_settings(tutorial_done=True)
        super().finish()

        def quick_battle() -> None:
            app.go.main_menu()
            app.go.quick_battle()

        if self._is_last:
            answers = [Answer(tr("See the report")), Answer(tr("Quick battle"), quick_battle, "primary")]
            app.push(Dialog(app, title, words, answers))

    @property
    def _is_free(self) -> bool:
        return self.lesson is None or self.lesson.task == "fight"

    def _has_aimed(self, lesson: tutorial.Lesson) -> bool:
        return lesson.task == "aim" and lessons.fulfills(self.selection.view, lesson, self.selection.order)

    def _begin(self, lesson: tutorial.Lesson) -> None:
        view, stage = self.selection.view, self.board.stage
        self._begun = lessons.can_be_done(view, lesson)
        self.order_panels.hinting = self._is_free
        if not self._begun:
            self._lessons.pop(0)
        elif unit := lessons.called(view, lesson.unit):
            if unit.id != self.selection.unit.id:
                self.selection.select(unit.id)
            cast = (each.tile for each in view.units)
            self.orders.show(*map(stage.center, (*cast, *lessons.goal(view, lesson))))

    def _name_target(self, canvas: Canvas, lesson: tutorial.Lesson) -> None:
        board = self.board
        if target := lessons.called(board.view, lesson.target):
            above = logical(canvas, board.camera, board.stage.place(target) + _OVERHEAD) - _SIGNS
            with canvas.scenery(self.layout.open):
                pill(canvas, above, target.name, theme.SIDES[target.side].light)

    def _draw_lesson(self, canvas: Canvas, lesson: tutorial.Lesson) -> None:
        clear, label = self.layout.clear, self.app.controls.label
        # What has no button on a pad is in the list of all actions.
        text = tr(
            lesson.text, **{action: label(action) or label("actions") for action in places(lesson.text)}
        )
        rect = Rect(clear.x, clear.bottom, _WIDTH, canvas.paragraph_height(text, _WIDTH - 24, _TEXT) + 44)
        pupil = lessons.called(self.board.view, lesson.unit)
        warning = ""
        if pupil and pupil.id != self.selection.unit.id:
            warning = tr("Select {unit} first", unit=pupil.name)

        def paint(inner: Canvas) -> None:
            inner.panel(rect, edge=theme.GOLD)
            lines = Stack(inset(rect, 12, 8), gap=4)
            title = Stack(lines.top(24))
            if lesson in self._syllabus:
                number = tr(
                    "{number} of {all}", number=self._syllabus.index(lesson) + 1, all=len(self._syllabus)
                )
                inner.text(number, title.right(60), theme.SMALL, align="right")
            if warning:
                inner.text(warning, title.right(inner.measure(warning, theme.NAME)), theme.NAME, theme.BAD)
            inner.text(tr(lesson.title), title.rest, theme.NAME, theme.GOLD)
            inner.paragraph(text, lines.rest, _TEXT)

        canvas.new_layer()
        canvas.keep_clear(rect)
        canvas.cached("lesson", rect, (text, warning), paint)
