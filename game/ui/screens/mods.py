"""Turning mods on and off."""

from functools import partial
from pathlib import Path

from pygame import Rect

from game import paths
from game.content.mods import Mod
from game.errors import InputError
from game.text import tr, translatable
from game.ui.app import App
from game.ui.kit import (
    Canvas,
    ScrollList,
    Stack,
    TextSpan,
    button,
    centered,
    columns,
    heading,
    inset,
    page,
    rows,
    theme,
    toggle,
)
from game.ui.screen import Screen
from game.ui.shared.mod_loading import apply_mods, installed_mods, mod_fault
from game.ui.shared.rules_button import rules_button

ABOUT = translatable(
    "A mod is a folder of TOML files and pictures. It can add or change weapons, armor, roles, squads, "
    "bodies and rules, and it never runs code.\n\n"
    "Mods apply in the order you turn them on, and a later one wins. "
    "Saves and replays keep the rules that they began with."
)


class ModsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._mods = self._found()
        self._list = ScrollList(row_height=106, gap=8)
        self._folder = paths.drop_folder("mods")

    def draw(self, canvas: Canvas) -> None:
        frame = page(
            canvas,
            tr("Mods"),
            self.close,
            subtitle=tr("{used} of {count} in use", used=len(self.app.mod_folders), count=len(self._mods)),
        )
        rules_button(self.app, canvas, frame.header)
        listing, about = columns(frame.body, None, 360, gap=16)
        self._list.draw(canvas, listing, self._mods, self._draw_mod, empty=tr("No mods are installed."))
        self._draw_about(canvas, about)
        button(
            canvas, Stack(frame.footer).right(220), tr("Look again"), self._look_again, action="reload_map"
        )

    def _draw_mod(self, canvas: Canvas, rect: Rect, mod: Mod) -> None:
        in_use = mod.path in self.app.mod_folders
        canvas.panel(rect, edge=theme.BAD if mod.error else theme.BLUE.main if in_use else theme.EDGE)
        icon, words, switch = columns(inset(rect, 16, 10), 48, None, 190, gap=16)
        canvas.icon("warning" if mod.error else "wrench", icon)
        name, description = rows(words, 28, None, gap=2)
        title = [
            TextSpan(tr(mod.name), player=True),
            TextSpan(f"   {mod.path.name}", theme.FAINT, bold=False, size=13),
        ]
        canvas.text(title, name, theme.Style(18, bold=True))
        switch = centered(switch, switch.width, 42)
        if mod.error:
            canvas.paragraph(_brief(mod.error, mod.path), description, theme.BODY, theme.BAD, player=True)
            button(
                canvas,
                switch,
                tr("Show the error"),
                partial(self.app.notice, tr("This mod cannot be used"), str(mod.error)),
            )
            return
        canvas.paragraph(tr(mod.description), description, theme.BODY, theme.DIM, player=True)
        if mod.path in self.app.given_mods:
            canvas.text(tr("On, from --mod"), switch, theme.LABEL, theme.DIM, "center")
        else:
            toggle(canvas, switch, tr("Use"), in_use, partial(self._switch, mod))

    def _draw_about(self, canvas: Canvas, rect: Rect) -> None:
        canvas.panel(rect)
        inside = Stack(inset(rect, 18), gap=10)
        heading(canvas, inside.top(16), tr("What a mod is"))
        height = canvas.paragraph_height(tr(ABOUT), inside.rest.width, theme.PROSE)
        canvas.paragraph(tr(ABOUT), inside.top(height + 14), theme.PROSE)
        heading(canvas, inside.top(16), tr("Put your mods in"))
        canvas.paragraph(str(self._folder), inside.top(100), theme.BODY, theme.CYAN, player=True)
        heading(canvas, inside.top(16), tr("An example to copy"))
        canvas.paragraph(str(paths.ASSETS / "mods"), inside.rest, theme.BODY, theme.CYAN, player=True)

    def _found(self) -> list[Mod]:
        installed = list(installed_mods().values())
        elsewhere = [path for path in self.app.given_mods if all(mod.path != path for mod in installed)]
        return [*installed, *(Mod(path.name, str(path), path, mod_fault(path, ())) for path in elsewhere)]

    def _switch(self, mod: Mod, on: bool) -> None:
        others = tuple(name for name in self.app.settings.mods if name != mod.path.name)
        self.app.change_settings(mods=(*others, mod.path.name) if on else others)
        self._apply()

    def _look_again(self) -> None:
        self._mods = self._found()
        self.app.use_mods(())  # Forgets the art and sound read so far, which may have been edited.
        self._apply()

    def _apply(self) -> None:
        apply_mods(self.app)
        self.app.sound.music("title")  # Changing the mods stops it.


def _brief(error: InputError, folder: Path) -> str:
    """Return an error with its file named from the mod's folder, which leaves room for the cause."""
    source = Path(error.source)
    return f"{source.relative_to(folder) if folder in source.parents else source.name}: {error.cause}"
