"""The options screen: gameplay, display, sound and controls."""

from collections.abc import Callable
from functools import partial
from typing import get_args

import pygame
from pygame import Rect

from game.storage.settings import UI_SCALES, Settings, Speed
from game.ui.app import App
from game.ui.input import keys, pads
from game.ui.input.bindings import input_label, scheme
from game.ui.kit import (
    Canvas,
    ScrollList,
    Stack,
    button,
    centered,
    choice,
    columns,
    dialog_frame,
    heading,
    inset,
    page,
    slider,
    tabs,
    theme,
    toggle,
)
from game.ui.screen import Screen
from game.ui.shared.rules_button import rules_button

FORM_WIDTH = 860
ROW_HEIGHT = 44
CONTROL_COLUMNS = (None, 200, 200)
SPEEDS = {speed: speed.title() for speed in get_args(Speed)}
KEPT_ON_RESET = ("version", "window_size", "mods", "tutorial_done", "last_setup")
CAPTURE_SECONDS = 5


class Form:
    """Rows that each change one setting, with a line of explanation beside them."""

    def __init__(self, canvas: Canvas, rect: Rect) -> None:
        self._canvas = canvas
        self._rows = Stack(rect)

    def heading(self, label: str) -> None:
        heading(self._canvas, self._rows.top(30), label)

    def row(self, widget: Callable[..., None], name: str, label: str, note: str, *options: object) -> None:
        app = self._canvas.app
        control, beside = columns(self._rows.top(ROW_HEIGHT), 460, None, gap=20)
        value = getattr(app.settings, name)
        widget(self._canvas, control, label, *options, value, lambda new: app.change_settings(**{name: new}))
        self._canvas.text(note, beside, color=theme.TEXT if self._canvas.is_lit(control) else theme.DIM)


def _gameplay(form: Form) -> None:
    form.heading("Pace")
    form.row(choice, "player_speed", "Your speed", "How fast your own soldiers move and fire.", SPEEDS)
    form.row(choice, "enemy_speed", "Enemy speed", "Speed never changes a result.", SPEEDS)
    form.heading("In battle")
    form.row(
        toggle, "warn_end_turn", "End-turn warning", "Asks first if anyone is idle or about to bleed out."
    )
    form.row(toggle, "minimap", "Minimap", "Shows the whole field in a corner.")
    form.row(toggle, "edge_scroll", "Edge scrolling", "The map moves when the mouse nears an edge.")


def _display(form: Form) -> None:
    scales = {scale: f"{scale}%" for scale in UI_SCALES}
    form.heading("Window")
    form.row(toggle, "fullscreen", "Fullscreen", "Fills the screen at its own resolution.")
    form.row(choice, "ui_scale", "Interface scale", "Less shows more, in windows above 1280×720.", scales)
    form.heading("Comfort")
    form.row(toggle, "gore", "Full gore", "Turn off for less blood. Wounds still show.")
    form.row(toggle, "shake", "Screen shake", "Blasts and heavy hits jolt the view.")
    form.row(toggle, "flashes", "Flashes", "Shots and blasts light up the screen.")


def _sound(form: Form) -> None:
    percent = range(0, 101, 5)
    form.heading("Volume")
    form.row(slider, "master_volume", "Master", "Everything at once.", percent)
    form.row(slider, "effects_volume", "Effects", "Weapons, impacts and footsteps.", percent)
    form.row(slider, "interface_volume", "Interface", "Buttons and warnings.", percent)
    form.row(slider, "music_volume", "Music", "Music and ambience.", percent)


FORMS = {"Gameplay": _gameplay, "Display": _display, "Sound": _sound}


class OptionsScreen(Screen):
    """Every change applies at once and is kept."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab = "Gameplay"
        self._actions = ScrollList(36)

    def draw(self, canvas: Canvas) -> None:
        frame = page(canvas, "Options", self.close, subtitle="Changes are saved as you make them")
        rules_button(self.app, canvas, frame.header)
        sheet = centered(frame.body, FORM_WIDTH, frame.body.height)
        canvas.panel(sheet, cut=10)
        body = Stack(inset(sheet, 20, 16), gap=12)
        tabs(canvas, body.top(40), {name: name for name in (*FORMS, "Controls")}, self._tab, self._open_tab)
        if self._tab in FORMS:
            FORMS[self._tab](Form(canvas, body.rest))
        else:
            self._draw_controls(canvas, body.rest)
        button(canvas, Stack(frame.footer).right(200), "Restore defaults", self._ask_to_restore)

    def _open_tab(self, tab: str) -> None:
        self._tab = tab

    def _draw_controls(self, canvas: Canvas, rect: Rect) -> None:
        table = Stack(rect)
        titles = columns(Stack(table.top(20), gap=0).left(rect.width - 14), *CONTROL_COLUMNS)
        for title, place in zip(("Action", "Keyboard", "Gamepad"), titles, strict=True):
            heading(canvas, place, title)
        self._actions.draw(canvas, table.rest, list(scheme().actions), self._draw_action)

    def _draw_action(self, canvas: Canvas, row: Rect, action: str) -> None:
        name, key, pad_input = columns(row, *CONTROL_COLUMNS)
        canvas.chamfer(name, theme.mix(theme.PANEL, theme.RAISED, 0.4), theme.PANEL)
        canvas.text(scheme().actions[action].label, inset(name, 12, 0), theme.PROSE)
        for place, pad in ((key, False), (pad_input, True)):
            labels = [input_label(binding) for binding in self.app.controls.bindings.inputs(action, pad=pad)]
            shown = " or ".join(labels)
            if canvas.measure(shown, theme.LABEL) > place.width - 24:
                shown = labels[0]
            rebind = partial(self._rebind, action, pad=pad)
            button(canvas, place, shown or "–", rebind, style=theme.LABEL)

    def _rebind(self, action: str, *, pad: bool) -> None:
        self.app.push(Rebind(self.app, action, pad=pad))

    def _ask_to_restore(self) -> None:
        message = "Every option and control goes back to how it was at first."
        self.app.confirm("Restore defaults?", message, "Restore", self._restore, danger=True)

    def _restore(self) -> None:
        defaults = Settings()
        names = [name for name in defaults.__struct_fields__ if name not in KEPT_ON_RESET]
        self.app.change_settings(**{name: getattr(defaults, name) for name in names})


class Rebind(Screen):
    """Waits for the input to give an action. It times out, because any button might be the one wanted."""

    overlay = True
    navigable = False

    def __init__(self, app: App, action: str, *, pad: bool) -> None:
        super().__init__(app)
        self._action = action
        self._pad = pad
        self._seconds_left = float(CAPTURE_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        inside = Stack(dialog_frame(canvas, scheme().actions[self._action].label, 420, 100), gap=14)
        canvas.text("Press a gamepad button." if self._pad else "Press a key.", inside.top(24), theme.PROSE)
        canvas.bar(inside.top(6), self._seconds_left / CAPTURE_SECONDS, theme.GOLD)
        button(canvas, Stack(inside.rest).right(140), "Cancel", self.close)

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.close()

    def next_frame(self) -> float:
        return 0.05

    def on_event(self, event: pygame.Event) -> bool:
        # A modifier counts as a key of its own only if it is let go without another key.
        if self._pad or event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return False
        meanings = keys.bindings_for(event.scancode, event.mod)
        if not meanings or (meanings[-1] == "escape" and self._action != "back"):
            return False
        is_modifier = pygame.KSCAN_LCTRL <= event.scancode <= pygame.KSCAN_RGUI
        if is_modifier == (event.type == pygame.KEYUP):
            self._bind(meanings[-1 if is_modifier else 0])
        return True

    def on_input(self, binding: str) -> bool:
        if self._pad and pads.is_pad(binding):
            self._bind(binding)
            return True
        return False

    def _bind(self, binding: str) -> None:
        self.close()
        controls = self.app.controls
        rival = controls.bindings.action(binding)
        self.app.change_settings(bindings=controls.bindings.rebound(self._action, binding))
        if rival and rival != self._action:
            left = controls.bindings.inputs(rival, pad=self._pad)
            outcome = f"is now on {input_label(left[0])}" if left else "now has no input"
            self.app.toast(f"{scheme().actions[rival].label} had {input_label(binding)}, and {outcome}.")
