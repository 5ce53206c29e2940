"""What the demo and the replay viewer share: pause, step, speed and a choice of fog."""

from collections.abc import Sequence

from pygame import Rect

from game.protocol.view import View
from game.rules.unit import SIDE_NAMES, Side, Unit
from game.ui.app import App
from game.ui.battle.board.display import BoardDisplay
from game.ui.battle.hud.top_bar import Shortcut
from game.ui.battle.playback.playback import SPEEDS
from game.ui.battle.screens.board_scene import Watching
from game.ui.kit import Canvas, Stack, button, choice, inset, theme

CONTROLS_WIDTH = 800
_VIEWERS: dict[Side | None, str] = {None: "None", 0: f"{SIDE_NAMES[0]}'s", 1: f"{SIDE_NAMES[1]}'s"}


class Spectating(Watching):
    navigable = True

    def __init__(self, app: App, board: BoardDisplay, speed: str = "normal") -> None:
        super().__init__(app, board)
        self.paused = False
        self.speed_name = speed
        board.look_at_squad()

    def step(self) -> None:
        raise NotImplementedError

    def paint_caption(self, canvas: Canvas, rect: Rect) -> None:
        raise NotImplementedError

    def paint_steps(self, canvas: Canvas, row: Stack) -> None:
        button(
            canvas,
            row.left(104),
            "Step",
            self.step,
            action="step",
            tip="Show the next action, then pause.",
            style=theme.LABEL,
        )

    def speed(self, view: View) -> float:
        return SPEEDS[self.speed_name]

    def shortcuts(self) -> list[Shortcut]:
        return [*self.common_shortcuts(), Shortcut("menu", "Leave", "back", "Stop watching.", self.close)]

    def roster(self) -> tuple[Sequence[Unit], int | None]:
        view = self.board.view
        side = view.clock.side if view.side is None else view.side
        return [unit for unit in view.friends if unit.side == side], self.board.stage.spotlight

    def bottom_key(self) -> object:
        return self.paused, self.speed_name, self.board.playback.viewer

    def paint_bottom(self, canvas: Canvas, rect: Rect) -> Rect:
        bar = Stack(rect)
        frame = bar.left(CONTROLS_WIDTH)
        canvas.panel(frame)
        lines = Stack(inset(frame, 8), gap=6)
        row = Stack(lines.bottom(38))
        self.paint_caption(canvas, lines.rest)
        label = "Play" if self.paused else "Pause"
        button(
            canvas,
            row.left(104),
            label,
            self.toggle_pause,
            kind="primary",
            action="pause",
            default=True,
            style=theme.LABEL,
        )
        self.paint_steps(canvas, row)
        label_of = self.app.controls.label
        tip = f"Watch through one side's eyes, or see everything. Key: {label_of('fog')}"
        choice(canvas, row.right(210), "Fog", _VIEWERS, self.board.playback.viewer, self._watch_as, tip=tip)
        speeds = {name: name.capitalize() for name in SPEEDS}
        tip = f"Keys: {label_of('slower')} and {label_of('faster')}"
        choice(
            canvas, row.right(220), "Speed", speeds, self.speed_name, self._set_speed, tip=tip, wraps=False
        )
        return bar.rest

    def on_action(self, action: str) -> bool:
        names, viewers = list(SPEEDS), list(_VIEWERS)
        match action:
            case "faster" | "slower":
                index = names.index(self.speed_name) + (1 if action == "faster" else -1)
                self._set_speed(names[max(0, min(len(names) - 1, index))])
            case "fog":
                self._watch_as(viewers[(viewers.index(self.board.playback.viewer) + 1) % len(viewers)])
            case "end_turn":
                self.toggle_pause()
            case _:
                return super().on_action(action)
        return True

    def click(self, pixel: tuple[int, int], button: int) -> None:
        self.board.playback.skip_beat()

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def _set_speed(self, name: str) -> None:
        self.speed_name = name

    def _watch_as(self, viewer: Side | None) -> None:
        playback = self.board.playback
        self.board.show(playback.recording, viewer, playback.cursor)
        self.board.playback.stop = playback.stop
