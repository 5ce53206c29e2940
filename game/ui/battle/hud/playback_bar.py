"""A spectator's controls: pause, step, speed and a choice of fog."""

from functools import partial
from typing import Protocol

from pygame import Rect

from game.protocol.sides import side_name
from game.protocol.view import View
from game.rules.unit import SIDES, Side
from game.text import tr, tr_in
from game.ui.battle.board.display import BoardDisplay, Overlay
from game.ui.battle.geometry.layout import lay_out
from game.ui.battle.hud.panels import BottomBar, Panels, Roster
from game.ui.battle.hud.top_bar import Shortcut
from game.ui.battle.playback.playback import SPEEDS
from game.ui.kit import Canvas, Mouse, Stack, Text, TextSpan, button, choice, inset, theme
from game.ui.kit.regions import Callback

_WIDTH = 800
_VIEWERS = (None, *SIDES)


class Spectacle(Protocol):
    """What is being watched: the demo, or a replay."""

    def toggle_pause(self) -> None: ...
    def step(self) -> None: ...
    def close(self) -> None: ...
    def watch_as(self, viewer: Side | None) -> None: ...
    def paint_caption(self, canvas: Canvas, rect: Rect) -> None: ...


class PlaybackBar:
    def __init__(
        self, board: BoardDisplay, watched: Spectacle, speed: str, step_back: Callback | None = None
    ) -> None:
        self._board = board
        self._watched = watched
        self._step_back = step_back
        self.paused = False
        self.speed_name = speed

    def draw(self, canvas: Canvas, panels: Panels, caption_key: object) -> None:
        """Draw the whole screen, with this bar at its foot."""
        leave = Shortcut("menu", tr("Leave"), "back", tr("Stop watching."), self._watched.close)
        bottom = BottomBar((self.paused, self.speed_name, self._board.view.side, caption_key), self._paint)
        layout = lay_out(canvas.rect, side_panel=False)
        panels.draw(canvas, layout, Overlay(), [*panels.shortcuts(), leave], self._roster(), bottom)

    def speed(self, view: View) -> float:
        return SPEEDS[self.speed_name]

    def on_action(self, action: str) -> bool:
        match action:
            case "faster" | "slower":
                names = list(SPEEDS)
                index = names.index(self.speed_name) + (1 if action == "faster" else -1)
                self._set_speed(names[max(0, min(len(names) - 1, index))])
            case "fog":
                self._watched.watch_as(_VIEWERS[(_VIEWERS.index(self._board.view.side) + 1) % len(_VIEWERS)])
            case "end_turn":
                self._watched.toggle_pause()
            case _:
                return False
        return True

    def on_click(self, mouse: Mouse) -> None:
        self._board.playback.skip_frame()

    def _roster(self) -> Roster:
        board, view = self._board, self._board.view
        side = view.clock.side if view.side is None else view.side
        return Roster(
            [unit for unit in view.friends if unit.side == side], board.stage.spotlight, board.look_at
        )

    def _paint(self, canvas: Canvas, rect: Rect) -> Rect:
        bar, watched = Stack(rect), self._watched
        frame = bar.left(_WIDTH)
        canvas.panel(frame)
        lines = Stack(inset(frame, 8), gap=6)
        row = Stack(lines.bottom(38))
        watched.paint_caption(canvas, lines.rest)
        self._paint_buttons(canvas, row)
        key = canvas.app.controls.label
        tip = tr("Watch through one side's eyes, or see everything. Key: {key}", key=key("fog"))
        viewers = {side: _fog_name(side, self._board.view) for side in _VIEWERS}
        choice(canvas, row.right(210), tr("Fog"), viewers, self._board.view.side, watched.watch_as, tip=tip)
        tip = tr(
            "Press {slower} for slower, or {faster} for faster.", slower=key("slower"), faster=key("faster")
        )
        speeds = {name: _speed_label(name) for name in SPEEDS}
        choice(
            canvas,
            row.right(220),
            tr("Speed"),
            speeds,
            self.speed_name,
            self._set_speed,
            tip=tip,
            wraps=False,
        )
        return bar.rest

    def _paint_buttons(self, canvas: Canvas, row: Stack) -> None:
        add = partial(button, canvas, style=theme.LABEL)
        label = tr_in("playback", "Play") if self.paused else tr("Pause")
        add(row.left(104), label, self._watched.toggle_pause, kind="primary", action="pause", default=True)
        if self._step_back:
            tip = tr("Go back one step.")
            add(row.left(104), tr_in("playback", "Back"), self._step_back, action="step_back", tip=tip)
        tip = tr("Show the next action, then pause.")
        add(row.left(104), tr_in("playback", "Step"), self._watched.step, action="step", tip=tip)

    def _set_speed(self, name: str) -> None:
        self.speed_name = name


def _fog_name(viewer: Side | None, view: View) -> Text:
    return tr_in("fog", "None") if viewer is None else [TextSpan(side_name(viewer, view), player=True)]


def _speed_label(speed: str) -> str:
    return {
        "slow": tr_in("speed", "Slow"),
        "normal": tr_in("speed", "Normal"),
        "fast": tr_in("speed", "Fast"),
        "instant": tr_in("speed", "Instant"),
    }[speed]
