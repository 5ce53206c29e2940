"""The interface toolkit: scenes that redraw themselves from their state, with widgets as plain calls.

A screen::

    class Barracks(Screen):
        def __init__(self, app: App) -> None:
            super().__init__(app)
            self.roster = ScrollList(row_height=48)

        def draw(self, canvas: Canvas) -> None:
            frame = page(canvas, tr("Barracks"), self.close)
            left, right = columns(frame.body, 400, None, gap=16)
            self.roster.draw(canvas, left, self.soldiers, paint_soldier, on_pick=self.pick)
            form = Stack(right)
            text_field(canvas, form.top(40), tr("Name"), self.name, self.rename)
            choice(canvas, form.top(40), tr("Role"), self.role_names, self.role, self.set_role)
            hire = Stack(frame.footer).right(180)
            button(canvas, hire, tr("Hire"), self.hire, kind="primary", refusal=self.why_not_hire())

A `Screen` (game/ui/screen.py) is a `Scene` that may use the whole app. The kit itself knows only a `Host`.
Widgets are given text that is already translated.

Units. Layout uses `pygame.Rect`s of logical units. `canvas.rect` is the window and is never smaller
than 1280x720. `canvas.surface` is the real surface, with `canvas.scale` pixels to a unit, and
`canvas.pixels(rect)` converts. `columns`, `rows`, `grid`, `inset`, `centered` and `Stack` cut rectangles up.

Drawing (canvas.py, painter.py; colors and type styles in theme.py). `text` draws one line in a rectangle and
`paragraph` wraps. Text is a string or a list of strings and `TextSpan`s, never markup. Mark names that
players or mods chose with `player=True`, on the call or the span: only those may end in an ellipsis. The
fonts have no arrows or check marks; use `arrow`, `diamond` or an `icon`. There are also `panel`, `chamfer`,
`fill`, `line`, `polygon`, `circle`, `bar`, `pips`, `hatch`, `sprite` (whole-number zoom), `picture` and
`key_cap`. Draw labels that move with the map inside `with canvas.scenery(rect)`, and call
`canvas.new_layer()` before a popup that is meant to cover other text. Popups stay off a `keep_clear` rect.

Speed. `canvas.cached(name, rect, key, paint)` calls `paint(canvas)` only when the key changes, and keeps the
panel's tooltips and buttons. A scene is redrawn after any input, and otherwise when `next_frame()` asks:
return 0 while animating.

Widgets (widgets.py, scrolling.py, text_entry.py, pages.py). `button`, `card` (an empty button to draw on),
`choice`, `stepper`, `toggle`, `slider`, `text_field`, `tabs`, `heading`, `hints`, `ScrollList`, `ScrollText`,
`page`, `backdrop` and `dialog_frame`. Rows look best 36 to 44 high. A choice or slider keeps left and right
for itself, so leave a way out of it by up or down. For anything else, `canvas.tooltip(rect, tip)` or
`canvas.add(Region(...))`; both say whether the place is lit, by mouse, focus or the inspect key.

Input (scene.py lists the hooks). Keys and pad buttons arrive as the actions of assets/controls.toml, first at
`on_action`, then at the widgets; `action="end_turn"` on a button shows its key and binds it. A scene with
`navigable = False` keeps the arrows, Tab and confirm for itself. `on_mouse` gets every move, and the clicks
that no panel took. See also `app.controls.held(action)`, `.pan()`, `.label(action)` and `.device`,
`app.pointer`, `app.pointer_pixel` and `scene.focus.under_pointer`.

The app (game/ui/app). `app.go` leads to every other screen (game/ui/router.py). There are also `push`, `pop`,
`replace`, `reset`, `scene.close()`, `toast`, `refuse`, `notice`, `confirm`, `quit`, `settings`,
`change_settings(...)`, `use_mods`, `art` and `sound`. Push a `Dialog` for more than two answers and a
`TextEntry` to ask for a name. An `InputError` raised in any hook becomes a notice.

Tests drive all this through real events: see tests/ui/driver.py.
"""

from game.ui.input.mouse import Mouse
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialogs import Answer, Dialog
from game.ui.kit.pages import Page, backdrop, dialog_frame, page
from game.ui.kit.rects import Stack, centered, columns, grid, inset, rows
from game.ui.kit.regions import Region, Tip
from game.ui.kit.scene import Scene
from game.ui.kit.scrolling import Paragraph, ScrollList, ScrollText
from game.ui.kit.text_entry import TextEntry, text_field
from game.ui.kit.theme import Color, Style
from game.ui.kit.typeset import Text, TextSpan
from game.ui.kit.widgets import button, card, choice, heading, hints, slider, stepper, tabs, toggle

__all__ = [
    "Answer",
    "Canvas",
    "Color",
    "Dialog",
    "Mouse",
    "Page",
    "Paragraph",
    "Region",
    "Scene",
    "ScrollList",
    "ScrollText",
    "Stack",
    "Style",
    "Text",
    "TextEntry",
    "TextSpan",
    "Tip",
    "backdrop",
    "button",
    "card",
    "centered",
    "choice",
    "columns",
    "dialog_frame",
    "grid",
    "heading",
    "hints",
    "inset",
    "page",
    "rows",
    "slider",
    "stepper",
    "tabs",
    "text_field",
    "theme",
    "toggle",
]
