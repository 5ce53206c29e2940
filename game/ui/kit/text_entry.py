"""Typing a line of text: by keyboard, input method or paste, or on a keyboard drawn on the screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame
from pygame import Rect

from game.text import tr, tr_in
from game.ui.input import pads
from game.ui.kit import shaping, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.pages import dialog_frame
from game.ui.kit.rects import Stack, columns, grid, inset
from game.ui.kit.regions import Region, Tip
from game.ui.kit.scene import Scene
from game.ui.kit.typeset import Text, TextSpan
from game.ui.kit.widgets import button, field_row

KEYS_ACROSS, KEYS_DOWN = 11, 4
ALPHABETS = {
    "ABC": "1234567890-qwertyuiop'asdfghjkl.,zxcvbnm!?:/",
    "ÀÉÑ": "àáâãäåæąçćčðèéêëęěğìíîïłñńòóôõöøœřśşšùúûüýžż",
    "АБВ": "йцукенгшщзхфывапролджэячсмитьбюъёіїєґў-'.,!?",
}


def text_field(
    canvas: Canvas,
    rect: Rect,
    label: str,
    value: str,
    on_change: Callable[[str], object],
    *,
    limit: int = 24,
    placeholder: str = "",
    tip: Text | Tip | None = None,
) -> None:
    """A row that shows a line of text and opens it for editing."""
    app = canvas.app

    def edit() -> None:
        app.push(TextEntry(app, label or placeholder, value, on_change, limit=limit))

    place, _ = field_row(canvas, rect, label, edit, tip)
    well = inset(place, 1, 5)
    canvas.chamfer(well, theme.WELL, theme.EDGE, 3)
    color = theme.TEXT if value else theme.FAINT
    canvas.text(value or placeholder, inset(well, 8, 0), theme.PROSE, color, player=True)


class LineEditor:
    """A line of text with a caret. It starts selected, so the first thing typed replaces it."""

    def __init__(self, text: str, limit: int) -> None:
        self.before = shaping.printable(text)
        self.after = ""
        self.selected = bool(text)
        self.limit = limit

    @property
    def text(self) -> str:
        return self.before + self.after

    def insert(self, text: str) -> None:
        self._drop_selection()
        self.before += shaping.printable(text)[: max(0, self.limit - len(self.text))]

    def backspace(self) -> None:
        self._drop_selection()
        self.before = "".join(shaping.clusters(self.before)[:-1])

    def delete(self) -> None:
        self._drop_selection()
        self.after = "".join(shaping.clusters(self.after)[1:])

    def move(self, letters: int) -> None:
        everything = shaping.clusters(self.text)
        caret = max(0, len(shaping.clusters(self.before)) + letters)
        self.before, self.after = "".join(everything[:caret]), "".join(everything[caret:])
        self.selected = False

    def select_all(self) -> None:
        self.before, self.after, self.selected = self.text, "", True

    def _drop_selection(self) -> None:
        if self.selected:
            self.before, self.after, self.selected = "", "", False


class TextEntry(Scene):
    """Asks for a line of text, and calls *on_done* with it, trimmed, unless the player cancels."""

    overlay = True
    typing = True

    def __init__(
        self, app: Host, title: str, text: str, on_done: Callable[[str], object], *, limit: int = 24
    ) -> None:
        super().__init__(app)
        self._title = title
        self._on_done = on_done
        self._editor = LineEditor(text, limit)
        self._composing = ""
        self._alphabet = next((name for name, keys in ALPHABETS.items() if text[:1].lower() in keys), "ABC")
        self._capitals = True

    @property
    def navigable(self) -> bool:  # type: ignore[override]
        """A real keyboard's arrows move the caret; only a pad walks over the drawn keys."""
        return self.app.controls.device == "pad"

    def draw(self, canvas: Canvas) -> None:
        inside = Stack(dialog_frame(canvas, self._title, 590, 352), gap=14)
        self._draw_line(canvas, inside.top(46))
        _, cancel, done = columns(inside.bottom(40), None, 140, 160, gap=8)
        keyboard = Stack(inside.rest, gap=4)
        self._draw_commands(canvas, keyboard.bottom(44))
        places = grid(keyboard.rest, KEYS_ACROSS, KEYS_DOWN, gap=4)
        for index, (letter, place) in enumerate(zip(ALPHABETS[self._alphabet], places, strict=True)):
            shown = letter.upper() if self._capitals else letter
            button(canvas, place, shown, partial(self._tap, shown), default=index == KEYS_ACROSS)
        button(canvas, cancel, tr("Cancel"), self.close, action="back")
        button(
            canvas,
            done,
            tr("Done"),
            self._finish,
            kind="primary",
            action="menu" if self.navigable else "confirm",
        )

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._composing = ""
            self._editor.insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._composing = event.text
        elif event.type == pygame.KEYDOWN and not self._composing:
            self._press(event)
        return False

    def on_input(self, binding: str) -> bool:
        """Keep typed letters from also working as the actions that they are bound to."""
        return not (pads.is_pad(binding) or (binding.startswith("f") and binding[1:].isdigit()))

    def _press(self, event: pygame.Event) -> None:
        editor = self._editor
        commands: dict[int, Callable[[], object]] = {
            pygame.KSCAN_RETURN: self._finish,
            pygame.KSCAN_KP_ENTER: self._finish,
            pygame.KSCAN_ESCAPE: self.close,
            pygame.KSCAN_BACKSPACE: editor.backspace,
            pygame.KSCAN_DELETE: editor.delete,
            pygame.KSCAN_LEFT: partial(editor.move, -1),
            pygame.KSCAN_RIGHT: partial(editor.move, 1),
            pygame.KSCAN_HOME: partial(editor.move, -len(editor.text)),
            pygame.KSCAN_END: partial(editor.move, len(editor.text)),
        }
        if command := commands.get(event.scancode):
            command()
        # AltGr arrives as Ctrl+Alt on Windows, and types a letter.
        elif event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT:
            latin = event.key in range(pygame.K_a, pygame.K_z + 1)
            shortcut = event.key if latin else event.scancode - pygame.KSCAN_A + pygame.K_a
            if command := {pygame.K_v: self._paste, pygame.K_a: editor.select_all}.get(shortcut):
                command()

    def _draw_line(self, canvas: Canvas, rect: Rect) -> None:
        editor, style = self._editor, theme.Style(20)
        canvas.chamfer(rect, theme.WELL, theme.BLUE.light, 4)
        canvas.add(Region(rect, partial(editor.move, len(editor.text))))
        line, count = columns(inset(rect, 12, 0), None, 56)
        canvas.text(f"{len(editor.text)}/{editor.limit}", count, theme.SMALL, align="right")
        caret = canvas.measure(editor.before + self._composing, style)
        left = line.x - max(0, caret + 2 - line.width)
        parts = [TextSpan(editor.before), TextSpan(self._composing, theme.GOLD), TextSpan(editor.after)]
        text: Text = parts if self._composing else editor.text
        with canvas.scenery(line):
            if editor.selected:
                canvas.fill(Rect(left, line.y + 9, caret, line.height - 18), theme.BLUE.deep)
            canvas.text(text, Rect(left, line.y, canvas.measure(text, style), line.height), style)
            canvas.fill(Rect(left + caret, line.y + 10, 2, line.height - 20), theme.GOLD)
        pygame.key.set_text_input_rect(canvas.app.display.window_rect(rect))

    def _draw_commands(self, canvas: Canvas, rect: Rect) -> None:
        shift, alphabet, space, paste, erase = columns(rect, 104, 77, None, 77, 104, gap=4)
        names, pad = list(ALPHABETS), self.navigable
        following = names[(names.index(self._alphabet) + 1) % len(names)]
        key = partial(button, canvas, style=theme.LABEL)
        key(
            shift,
            tr_in("key", "Shift"),
            self._shift,
            selected=self._capitals,
            action="previous" if pad else None,
        )
        key(alphabet, following, partial(self._use_alphabet, following))
        key(space, tr_in("key", "Space"), partial(self._tap, " "), action="actions" if pad else None)
        key(paste, tr("Paste"), self._paste)
        key(erase, tr("Erase"), self._editor.backspace, action="next_target" if pad else None)

    def _tap(self, letter: str) -> None:
        self._editor.insert(letter)
        self._capitals = letter == " "

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _use_alphabet(self, name: str) -> None:
        self._alphabet = name

    def _paste(self) -> None:
        with suppress(pygame.error, UnicodeError):
            if pasted := pygame.scrap.get_text().strip():
                self._editor.insert(pasted)

    def _finish(self) -> None:
        self.close()
        self._on_done(self._editor.text.strip())
