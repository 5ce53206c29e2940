"""The screen on which a skirmish, a hot-seat game or a demo is set up."""

from functools import partial
from pathlib import Path

from pygame import Rect

from game import paths
from game.ai import LEVELS
from game.content.maps import GameMap
from game.play.session import HUMAN
from game.protocol.sides import color_name
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset, Squad
from game.rules.unit import SIDES, Side
from game.text import tr, translatable
from game.ui.app import App
from game.ui.kit import (
    Canvas,
    ScrollList,
    Stack,
    TextSpan,
    button,
    choice,
    columns,
    inset,
    page,
    rows,
    tabs,
    theme,
)
from game.ui.router import Mode
from game.ui.screens.setup.hot_seat import HotSeatSquads
from game.ui.screens.setup.map_list import MapChoice, MapList, is_map_file
from game.ui.screens.setup.map_preview import draw_preview, draw_row
from game.ui.screens.setup.selections import Squads, level_fields, recalled, remembered
from game.ui.screens.setup.terms_form import TermsForm
from game.ui.shared.facts import labeled
from game.ui.shared.lineup import draw_lineup
from game.ui.shared.menu import Menu
from game.ui.shared.rules_button import rules_button
from game.ui.shared.seeds import fresh_seed
from game.ui.squad_list import Deployment, SquadList, squad_title

MODES: dict[Mode, str] = {
    "skirmish": translatable("Skirmish"),
    "hotseat": translatable("Hot-seat"),
    "demo": translatable("Demo"),
}
_OPPONENTS = {
    "easy": translatable("Computer: easy"),
    "normal": translatable("Computer: normal"),
    "hard": translatable("Computer: hard"),
}
_IN_PRIVATE: dict[Mode, str] = {
    "hotseat": translatable("Picks or builds a squad in private,\nbehind a curtain."),
    "online": translatable("Picks or builds a squad in private,\nonce the invitation is out."),
}
MAP_ROW = 56
POLL_SECONDS = 0.1
_SQUAD_FIELDS = ("blue_squad", "orange_squad")


class SetupScreen(Menu):
    def __init__(self, app: App, rules: Ruleset, mode: Mode = "skirmish") -> None:
        super().__init__(app)
        self._rules = rules
        self._mode = mode
        self._selections = recalled(app.settings.last_setup)
        self._drawn_seed = fresh_seed()
        self._squads: list[Squad | None] = [None, None]
        self._maps_folder = paths.drop_folder("maps")
        self._map_list = MapList(self._selections.map, app.mod_folders)
        self._maps = ScrollList(MAP_ROW)
        self._maps.reveal(self._map_list.choices.index(self._map_list.chosen))
        self._in_view: list[MapChoice] = []
        self._form = TermsForm(rules, self._change, self._reseed)

    @property
    def _seed(self) -> int:
        return self._drawn_seed if self._selections.seed is None else self._selections.seed

    def on_enter(self) -> None:
        self.focus.focused = None  # Back from typing a seed or picking a squad, Enter starts.
        self._read_squads()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if entry := self._next_unread():
            entry.read(self._seed)

    def next_frame(self) -> float | None:
        return POLL_SECONDS if self._next_unread() else None

    def on_action(self, action: str) -> bool:
        on_a_dial = self.focus.focused in self._form.dials and self.app.controls.device == "keyboard"
        return action == "confirm" and on_a_dial and self.focus.act(action, navigable=False)

    def on_drop(self, path: Path) -> bool:
        if self.app.top is not self or not is_map_file(path):
            return False
        self._map_list.add(path)
        self._maps.reveal(self._map_list.choices.index(self._map_list.chosen))
        return True

    def on_leave(self) -> None:
        self.app.change_settings(
            last_setup=remembered(replace(self._selections, map=self._map_list.chosen.key))
        )

    def draw(self, canvas: Canvas) -> None:
        frame = page(canvas, tr("New battle"), self.close)
        # Before the tabs, so that the focus opens on Start.
        self._draw_footer(canvas, Stack(frame.footer, gap=16))
        header = rules_button(self.app, canvas, frame.header, self._rules)
        if self._mode in MODES:
            tabs(canvas, header, {mode: tr(name) for mode, name in MODES.items()}, self._mode, self._set_mode)
        field, terms = columns(frame.body, None, 396, gap=16)
        ground, sides = rows(field, None, 164, gap=10)
        self._draw_maps(canvas, ground)
        note = self._form.draw(canvas, terms, self._selections, self._seed)
        for side, place in zip(SIDES, columns(sides, None, None, gap=12), strict=True):
            self._draw_side(canvas, place, side)
        self._form.draw_note(canvas, Stack(note).bottom(note.height - 6), self._lit_term())

    def _draw_maps(self, canvas: Canvas, rect: Rect) -> None:
        listing, preview = columns(rect, 250, None, gap=12)
        listing, reload = rows(listing, None, 32)
        map_list = self._map_list
        self._maps.draw(
            canvas, listing, map_list.choices, draw_row, on_pick=self._choose_map, selected=map_list.chosen
        )
        self._in_view = map_list.choices[self._maps.first :][: listing.height // MAP_ROW]
        tip = TextSpan(
            tr("Drop a Tiled map on this window, or put it in {folder}", folder=self._maps_folder),
            player=True,
        )
        button(
            canvas, reload, tr("Reload maps"), self._reload, action="reload_map", tip=tip, style=theme.LABEL
        )
        terms = self._selections.setup(self._seed, (None, None)).terms
        key = (map_list.chosen, map_list.chosen.loaded, map_list.chosen.error, terms)
        canvas.cached(
            "map preview", preview, key, lambda inner: draw_preview(inner, preview, map_list.chosen, terms)
        )

    def _draw_side(self, canvas: Canvas, rect: Rect, side: Side) -> None:
        canvas.panel(rect)
        canvas.fill(Rect(rect.x + 6, rect.y, rect.width - 6, 2), theme.SIDES[side].main)
        top, lineup, squad_row = rows(inset(rect, 10, 8), 34, None, 32, gap=2)
        name, player = columns(top, None, 220)
        canvas.text(color_name(side), name, theme.Style(18, bold=True), theme.SIDES[side].light)
        self._draw_player(canvas, player, side)
        if self._mode in _IN_PRIVATE:
            words = tr(_IN_PRIVATE[self._mode])
            canvas.paragraph(words, inset(lineup.union(squad_row), 0, 24), theme.PROSE, theme.DIM, "center")
            return
        deployment, squad = self._deployment(side), self._squads[side]
        draw_lineup(canvas, lineup, self._rules, deployment.fielded(self._rules, squad).members, side)
        label = labeled(tr("Squad:"), squad_title(self._rules, squad))
        pick = partial(self._open_squads, side)
        button(canvas, squad_row, label, pick, style=theme.LABEL)
        self._form.terms.append((squad_row, "squad"))

    def _draw_player(self, canvas: Canvas, rect: Rect, side: Side) -> None:
        seat = self._selections.players(self._mode)[side]
        if seat == HUMAN:
            who = tr("Player {number}", number=side + 1) if self._mode == "hotseat" else tr("You")
            who = tr("Your friend") if self._mode == "online" and side else who
            canvas.text(who, inset(rect, 4, 0), theme.LABEL, theme.DIM, "right")
            return
        levels = {level: tr(_OPPONENTS[level]) for level in LEVELS}
        choice(canvas, rect, "", levels, seat, partial(self._change, level_fields(self._mode)[side]))
        self._form.terms.append((rect, seat))
        self._form.dials.append(rect)

    def _draw_footer(self, canvas: Canvas, footer: Stack) -> None:
        label = {
            "skirmish": tr("Start battle"),
            "hotseat": tr("Pick squads"),
            "demo": tr("Start demo"),
            "online": tr("Invite a friend"),
        }[self._mode]
        action = "menu" if self.app.controls.device == "pad" else "confirm"
        refusal = self._refusal()
        place = footer.right(260)
        button(
            canvas, place, label, self._start, kind="primary", default=True, action=action, refusal=refusal
        )
        canvas.text(refusal or "", footer.rest, theme.BODY, theme.BAD, "right", player=True)

    def _lit_term(self) -> str:
        pointer = self.app.pointer
        lit = [Rect(pointer, (1, 1))] if pointer else self.focus.lit
        return next(
            (term for row, term in self._form.terms if row.collidelist(lit) >= 0), self._selections.objective
        )

    def _next_unread(self) -> MapChoice | None:
        """Maps are read one at a time. The random one is slow to build, so it waits until it is chosen."""
        wanted = (self._map_list.chosen, *(entry for entry in self._in_view if entry.path))
        return next((entry for entry in wanted if entry.unread), None)

    def _deployment(self, side: Side) -> Deployment:
        return Deployment(side, self._selections.size, self._seed)

    def _refusal(self) -> str | None:
        if self._map_list.chosen.error:
            return tr("This map cannot be played.")
        for side in SIDES if self._mode not in _IN_PRIVATE else ():
            if excess := self._deployment(side).excess(self._rules, self._squads[side]):
                return tr(
                    "{side}'s squad is {points} over the budget at this size.",
                    side=color_name(side),
                    points=excess,
                )
        return None

    def _change(self, name: str, value: object) -> None:
        self._selections = replace(self._selections, **{name: value})
        if name == "seed":
            self._map_list.random.forget()

    def _reseed(self) -> None:
        self._drawn_seed = fresh_seed()
        self._change("seed", None)

    def _set_mode(self, mode: Mode) -> None:
        self._mode = mode

    def _choose_map(self, entry: MapChoice) -> None:
        self._map_list.chosen = entry

    def _reload(self) -> None:
        self._map_list.reload()
        self.app.toast(tr("Maps reloaded"))

    def _open_squads(self, side: Side) -> None:
        take = partial(self._take_squad, side)
        self.app.go.pick_squad(self._rules, self._deployment(side), take, shown=self._squads[side])

    def _take_squad(self, side: Side, squad: Squad | None) -> None:
        self._squads[side] = squad
        listing = SquadList(self._rules).listing_of(squad) if squad else None
        self._change(_SQUAD_FIELDS[side], listing.key if listing else "")

    def _read_squads(self) -> None:
        """Take the chosen squads as they are now, since the list of squads can edit and delete them."""
        squad_list = SquadList(self._rules)
        for side, field in enumerate(_SQUAD_FIELDS):
            if key := getattr(self._selections, field):
                listing = squad_list.find(key)
                self._squads[side] = listing.squad if listing else None

    def _start(self) -> None:
        entry = self._map_list.chosen
        if entry.loaded and entry.loaded.outdated:
            entry.forget()
        entry.read(self._seed, wait=self.app.wait_for)
        if entry.loaded is None:
            return
        begin = partial(self._begin, entry.loaded.map)
        if self._mode == "hotseat":
            self.app.push(HotSeatSquads(self.app, self._rules, self._selections.size, self._seed, begin))
        else:
            begin((self._squads[0], self._squads[1]))

    def _begin(self, game_map: GameMap, squads: Squads) -> None:
        setup, players = self._selections.setup(self._seed, squads), self._selections.players(self._mode)
        self.app.go.new_battle(self._rules, game_map, setup, players, instead_of=self)
