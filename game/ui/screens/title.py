"""The first screen. What its buttons open is imported only when asked for, so that it shows at once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

import pygame
from pygame import Rect, Surface

from game import __version__
from game.errors import InputError
from game.paths import ASSETS, home
from game.text import tr
from game.ui.app import App
from game.ui.kit import Canvas, Stack, button, card, centered, grid, inset, rows, theme
from game.ui.kit.regions import Callback
from game.ui.shared.menu import Menu

MENU_WIDTH = 412
MENU_HEIGHT = 574
CARD_HEIGHT = 66
MARGIN = 48
SHADE_WIDTH = 680
BAR_HEIGHT = 56
FRAME_SECONDS = 1 / 30
FADE_SECONDS = 0.8


class Animation(Protocol):
    """The battle that plays behind the menu."""

    @property
    def begun(self) -> bool: ...

    def update(self, seconds: float) -> None: ...
    def draw(self, canvas: Canvas) -> None: ...


class Link(NamedTuple):
    label: str
    icon: str
    detail: str
    open: Callback
    action: str | None = None


class TitleScreen(Menu):
    def __init__(self, app: App, backdrop: Callable[[], Animation]) -> None:
        super().__init__(app)
        self._make_backdrop = backdrop
        self._logo = pygame.image.load(ASSETS / "logo.png")
        self._battle: Animation | None = None
        self._saved_game = ""
        self._continue: Callback = app.go.continue_game
        self._shown = False
        self._begun = False
        self._settled = False
        self._dark_for = FADE_SECONDS

    def on_enter(self) -> None:
        self._settled = False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._shown and not self._settled:
            self._settle()
        elif self._battle:
            self._play(self._battle, seconds)
        self._shown = True

    def next_frame(self) -> float | None:
        return FRAME_SECONDS if self._battle or not self._settled else None

    def on_back(self) -> None:
        self.app.confirm(
            tr("Quit the game?"),
            tr("Your saves and squads will be here next time."),
            tr("Quit"),
            self.app.quit,
        )

    def on_drop(self, path: Path) -> bool:
        return self.app.top is self and self.app.go.dropped_map(path)

    def draw(self, canvas: Canvas) -> None:
        if self._battle and self._battle.begun:
            with canvas.scenery(canvas.rect):
                self._battle.draw(canvas)
            if self._dark_for:
                canvas.fill(canvas.rect, theme.WELL, round(255 * self._dark_for / FADE_SECONDS))
        else:
            canvas.fill(canvas.rect, theme.WELL)
        window = Stack(canvas.rect, gap=0)
        bar, side = window.bottom(BAR_HEIGHT), window.left(SHADE_WIDTH)
        key = (self._saved_game, self.app.settings.tutorial_done)
        canvas.cached("title menu", side, key, partial(self._draw_menu, side))
        canvas.cached("title bar", bar, len(self.app.mod_folders), partial(self._draw_bar, bar), opaque=True)

    def _settle(self) -> None:
        """Do what can wait until the first frame is up."""
        self._settled = True
        if not self._begun:
            self._begin()
        self.app.sound.music("title")
        summary, self._continue = self._latest_game()
        if summary != self._saved_game:
            self._saved_game, self.focus.focused = summary, None

    def _latest_game(self) -> tuple[str, Callback]:
        """Return what Continue says and does. It is a save, unless a battle online is newer."""
        from game.storage.slots import to_continue

        slot = to_continue()
        if any(home().glob("online/*")):  # Nobody else waits for the network's libraries to load.
            from game.online.visits import Visit, left_games

            for folder, mark, _ in left_games():
                if mark and mark.round and (slot is None or mark.time > slot.label.time):
                    return mark.title, partial(self.app.go.visit, partial(Visit.resume, folder, mark))
        return slot.summary if slot else "", self.app.go.continue_game

    def _begin(self) -> None:
        from game.ui.shared.mod_loading import apply_mods

        self._begun, self._battle = True, self._make_backdrop()
        apply_mods(self.app)

    def _play(self, battle: Animation, seconds: float) -> None:
        if battle.begun:
            self._dark_for = max(0.0, self._dark_for - seconds)
        try:
            battle.update(seconds)
        except InputError:
            # The menu works without its battle, and the set-up says what is wrong with the map.
            self._battle = None

    def _draw_menu(self, side: Rect, canvas: Canvas) -> None:
        _shade(canvas, side)
        height = MENU_HEIGHT + (CARD_HEIGHT + 8) * bool(self._saved_game)
        menu = Stack(Rect(MARGIN, side.centery - height // 2, MENU_WIDTH, height), gap=8)
        canvas.sprite(self._logo, menu.top(200))
        motto = tr("Soldiers have bodies, not health bars.")
        canvas.text(motto, menu.top(30), theme.PROSE, theme.DIM, "center")
        menu.top(4)
        app = self.app
        if self._saved_game:
            resume = Link(tr("Continue"), "play", self._saved_game, lambda: self._continue())
            _draw_card(canvas, menu.top(CARD_HEIGHT), resume, leading=True)
        quick = Link(tr("Quick battle"), "fire", tr("Straight into a fight"), app.go.quick_battle)
        _draw_card(canvas, menu.top(CARD_HEIGHT), quick, leading=not self._saved_game)
        menu.top(4)
        modes = (
            Link(tr("Campaign"), "calendar", tr("Wounds that last"), app.go.campaign),
            Link(tr("Scenarios"), "star", tr("Set-piece battles"), app.go.scenarios),
            Link(tr("Skirmish"), "flag", tr("One battle, your way"), partial(app.go.set_up, "skirmish")),
            Link(tr("Hot-seat"), "swap", tr("Two at one screen"), partial(app.go.set_up, "hotseat")),
            Link(tr("Tutorial"), "aim", tr("Learn in five minutes"), app.go.tutorial),
        )
        online = (
            Link(tr("Host online"), "rally", tr("Invite a friend to a battle."), app.go.host),
            Link(tr("Join online"), "door", tr("Paste a friend's invitation."), app.go.join),
        )
        *places, last = grid(menu.top(202), 2, 3, gap=8)
        for link, place in zip(modes, places, strict=True):
            _draw_card(canvas, place, link)
        for link, place in zip(online, rows(last, None, None, gap=4), strict=True):
            _draw_link(canvas, place, link)
        if not app.settings.tutorial_done:
            _point_at(canvas, places[-1], tr("New here? Start with this"))

    def _draw_bar(self, bar: Rect, canvas: Canvas) -> None:
        app = self.app
        canvas.fill(bar, theme.PANEL)
        canvas.fill(Rect(bar.x, bar.y, bar.width, 1), theme.EDGE)
        row = Stack(inset(bar, MARGIN, 10))
        mods = tr("Mods ({count})", count=len(app.mod_folders)) if app.mod_folders else tr("Mods")
        archive = (
            Link(tr("Load"), "save", tr("Open a saved battle or campaign."), app.go.load),
            Link(tr("Replays"), "step_forward", tr("Watch any past battle."), app.go.replays),
            Link(tr("Demo"), "eye", tr("Watch the computer play itself."), partial(app.go.set_up, "demo")),
        )
        workshop = (
            Link(tr("Squads"), "star", tr("Build and save squads of your own."), app.go.squads),
            Link(mods, "wrench", tr("Add creatures, gear and rules."), app.go.mods),
        )
        system = (
            Link(tr("Rules"), "help", tr("How everything works."), app.go.rules, "help"),
            Link(tr("Options"), "menu", tr("Sound, display, speed and keys."), app.go.options),
            Link(tr("Quit"), "exit", tr("Close the game."), app.quit),
        )
        for group in (archive, workshop):
            for link in group:
                _draw_link(canvas, row.left(_link_width(canvas, link)), link)
            row.left(14)
        for link in reversed(system):
            _draw_link(canvas, row.right(_link_width(canvas, link)), link)
        canvas.text(f"v{__version__}", row.rest, theme.SMALL, theme.FAINT, "center")


def _shade(canvas: Canvas, side: Rect) -> None:
    """Darken the battle behind the menu, fading out toward the right."""
    area = canvas.pixels(side)
    ramp = Surface((area.width, 1), pygame.SRCALPHA)
    for x in range(area.width):
        light = max(0.0, (x / area.width - 0.55) / 0.45)
        ramp.set_at((x, 0), (*theme.WELL, round(228 * (1 - light * light * (3 - 2 * light)))))
    canvas.surface.blit(pygame.transform.scale(ramp, area.size), area)


def _draw_card(canvas: Canvas, rect: Rect, link: Link, *, leading: bool = False) -> None:
    ink = card(canvas, rect, link.open, kind="primary" if leading else "plain", default=leading)
    content = Stack(inset(rect, 12, 8), gap=10)
    canvas.icon(link.icon, content.left(32))
    if leading:
        canvas.key_cap("confirm", content.right(canvas.key_width("confirm") + 4), color=ink)
    name, detail = rows(centered(content.rest, content.rest.width, 46), 27, 19, gap=0)
    canvas.text(link.label, name, theme.HEADLINE if rect.width == MENU_WIDTH else theme.Style(19, True), ink)
    canvas.text(link.detail, detail, theme.SMALL, player=rect.width == MENU_WIDTH)


def _point_at(canvas: Canvas, target: Rect, words: str) -> None:
    note = Rect(target.x, target.bottom + 10, target.width, 26)
    canvas.chamfer(note, theme.CYAN, theme.CYAN, 4)
    canvas.arrow((note.x + 28, note.y - 3), "up", theme.CYAN, 7)
    canvas.text(words, note, theme.LABEL, theme.WELL, "center")


def _link_width(canvas: Canvas, link: Link) -> int:
    key = canvas.key_width(link.action) + 8 if link.action else 0
    return canvas.measure(link.label, theme.LABEL) + 60 + key


def _draw_link(canvas: Canvas, rect: Rect, link: Link) -> None:
    label, tip = link.label, link.detail
    button(canvas, rect, label, link.open, icon=link.icon, action=link.action, tip=tip, style=theme.LABEL)
