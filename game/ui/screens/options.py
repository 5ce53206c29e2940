"""The options screen: gameplay, display, sound and controls."""

from collections.abc import Callable
from functools import partial, reduce

import pygame
from pygame import Rect

from game.content.languages import language_names
from game.storage.settings import UI_SCALES, Settings, Speed
from game.text import tr, translatable
from game.ui.app import App
from game.ui.input import keys, pads
from game.ui.input.bindings import action_label, input_label, scheme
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
SPEEDS: dict[Speed, str] = {
    "slow": translatable("Slow"),
    "normal": translatable("Normal"),
    "fast": translatable("Fast"),
    "instant": translatable("Instant"),
}
KEPT_ON_RESET = ("version", "window_size", "mods", "tutorial_done", "last_setup", "language")
CAPTURE_SECONDS = 5


class Form:
    """Rows that each change one setting, with a line of explanation beside them."""

    def __init__(self, app: App, canvas: Canvas, rect: Rect, languages: dict[str, str]) -> None:
        self.languages = languages
        self._app = app
        self._canvas = canvas
        self._rows = Stack(rect)

    def heading(self, label: str) -> None:
        heading(self._canvas, self._rows.top(30), label)

    def row(self, widget: Callable[..., None], name: str, label: str, note: str, *options: object) -> None:
        app = self._app
        control, beside = columns(self._rows.top(ROW_HEIGHT), 460, None, gap=20)
        value = (name == "language" and app.language.given) or getattr(app.settings, name)
        widget(self._canvas, control, label, *options, value, lambda new: app.change_settings(**{name: new}))
        self._canvas.text(note, beside, color=theme.TEXT if self._canvas.is_lit(control) else theme.DIM)


def _gameplay(form: Form) -> None:
    speeds = {speed: tr(name) for speed, name in SPEEDS.items()}
    languages = {"": tr("As the system"), **form.languages}
    form.row(choice, "language", tr("Language"), tr("Translations are made by a model."), languages)
    form.heading(tr("Pace"))
    form.row(
        choice, "player_speed", tr("Your speed"), tr("How fast your own soldiers move and fire."), speeds
    )
    form.row(choice, "enemy_speed", tr("Enemy speed"), tr("Speed never changes a result."), speeds)
    form.heading(tr("In battle"))
    form.row(
        toggle,
        "warn_end_turn",
        tr("End-turn warning"),
        tr("Asks first if anyone is idle or about to bleed out."),
    )
    form.row(toggle, "minimap", tr("Minimap"), tr("Shows the whole field in a corner."))
    form.row(toggle, "edge_scroll", tr("Edge scrolling"), tr("The map moves when the mouse nears an edge."))


def _display(form: Form) -> None:
    scales = {scale: f"{scale}%" for scale in UI_SCALES}
    form.heading(tr("Window"))
    form.row(toggle, "fullscreen", tr("Fullscreen"), tr("Fills the screen at its own resolution."))
    form.row(
        choice, "ui_scale", tr("Interface scale"), tr("Less shows more, in windows above 1280×720."), scales
    )
    form.heading(tr("Comfort"))
    form.row(toggle, "gore", tr("Full gore"), tr("Turn off for less blood. Wounds still show."))
    form.row(toggle, "shake", tr("Screen shake"), tr("Blasts and heavy hits jolt the view."))
    form.row(toggle, "flashes", tr("Flashes"), tr("Shots and blasts light up the screen."))
    form.row(toggle, "weather", tr("Weather"), tr("Rain, snow, mist and clouds. They change no rule."))


def _sound(form: Form) -> None:
    percent = range(0, 101, 5)
    form.heading(tr("Volume"))
    form.row(slider, "master_volume", tr("Master"), tr("Everything at once."), percent)
    form.row(slider, "effects_volume", tr("Effects"), tr("Weapons, impacts and footsteps."), percent)
    form.row(slider, "interface_volume", tr("Interface"), tr("Buttons and warnings."), percent)
    form.row(slider, "music_volume", tr("Music"), tr("Music and ambience."), percent)


FORMS = {
    translatable("Gameplay"): _gameplay,
    translatable("Display"): _display,
    translatable("Sound"): _sound,
}
TABS = (*FORMS, translatable("Controls"))


class OptionsScreen(Screen):
    """Every change applies at once and is kept."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab = TABS[0]
        self._languages = language_names(app.mod_folders)
        self._actions = ScrollList(36)

    def draw(self, canvas: Canvas) -> None:
        frame = page(canvas, tr("Options"), self.close, subtitle=tr("Changes are saved as you make them"))
        rules_button(self.app, canvas, frame.header)
        sheet = centered(frame.body, FORM_WIDTH, frame.body.height)
        canvas.panel(sheet, cut=10)
        body = Stack(inset(sheet, 20, 16), gap=12)
        tabs(canvas, body.top(40), {name: tr(name) for name in TABS}, self._tab, self._open_tab)
        if self._tab in FORMS:
            FORMS[self._tab](Form(self.app, canvas, body.rest, self._languages))
        else:
            self._draw_controls(canvas, body.rest)
        button(canvas, Stack(frame.footer).right(200), tr("Restore defaults"), self._ask_to_restore)

    def _open_tab(self, tab: str) -> None:
        self._tab = tab

    def _draw_controls(self, canvas: Canvas, rect: Rect) -> None:
        table = Stack(rect)
        titles = columns(Stack(table.top(20), gap=0).left(rect.width - 14), *CONTROL_COLUMNS)
        for title, place in zip((tr("Action"), tr("Keyboard"), tr("Gamepad")), titles, strict=True):
            heading(canvas, place, title)
        self._actions.draw(canvas, table.rest, list(scheme().actions), self._draw_action)

    def _draw_action(self, canvas: Canvas, row: Rect, action: str) -> None:
        name, key, pad_input = columns(row, *CONTROL_COLUMNS)
        canvas.chamfer(name, theme.mix(theme.PANEL, theme.RAISED, 0.4), theme.PANEL)
        canvas.text(action_label(action), inset(name, 12, 0), theme.PROSE)
        for place, pad in ((key, False), (pad_input, True)):
            labels = [input_label(binding) for binding in self.app.controls.bindings.inputs(action, pad=pad)]
            shown = reduce(_either, labels) if labels else "–"
            if canvas.measure(shown, theme.LABEL) > place.width - 24:
                shown = labels[0]
            rebind = partial(self._rebind, action, pad=pad)
            button(canvas, place, shown, rebind, style=theme.LABEL)

    def _rebind(self, action: str, *, pad: bool) -> None:
        self.app.push(Rebind(self.app, action, pad=pad))

    def _ask_to_restore(self) -> None:
        message = tr("Every option and control goes back to how it was at first.")
        self.app.confirm(tr("Restore defaults?"), message, tr("Restore"), self._restore, danger=True)

    def _restore(self) -> None:
        defaults = Settings()
        names = [name for name in defaults.__struct_fields__ if name not in KEPT_ON_RESET]
        self.app.change_settings(**{name: getattr(defaults, name) for name in names})


def _either(first: str, second: str) -> str:
    return tr("{first} or {second}", first=first, second=second)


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
        inside = Stack(dialog_frame(canvas, action_label(self._action), 420, 100), gap=14)
        canvas.text(
            tr("Press a gamepad button.") if self._pad else tr("Press a key."), inside.top(24), theme.PROSE
        )
        canvas.bar(inside.top(6), self._seconds_left / CAPTURE_SECONDS, theme.GOLD)
        button(canvas, Stack(inside.rest).right(140), tr("Cancel"), self.close)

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
        if keys.is_for_the_system(event.scancode, event.mod):
            return True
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
            action, old = action_label(rival), input_label(binding)
            if left := controls.bindings.inputs(rival, pad=self._pad):
                new = input_label(left[0])
                self.app.toast(
                    tr("{action} had {old}, and is now on {new}.", action=action, old=old, new=new)
                )
            else:
                self.app.toast(tr("{action} had {old}, and now has no input.", action=action, old=old))
