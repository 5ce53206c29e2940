"""Host and Join, beside the games that were left unfinished."""

from contextlib import suppress
from functools import partial
from typing import Literal

import pygame
from pygame import Rect

from game.online import addresses
from game.online.addresses import DEFAULT_PORT, LOOPBACK, Address
from game.online.invitation import Invitation
from game.online.visits import LeftGame, Visit, left_games
from game.rules.frozen import replace
from game.text import tr, translatable
from game.ui.app import App
from game.ui.kit import (
    Canvas,
    ScrollList,
    Stack,
    TextEntry,
    TextSpan,
    button,
    card,
    centered,
    choice,
    columns,
    heading,
    inset,
    page,
    rows,
    tabs,
    text_field,
    theme,
)
from game.ui.shared.menu import Menu

Tab = Literal["host", "join"]

_LONGEST_INVITATION = 400
_STEPS = {
    "host": (
        translatable("Choose the battle."),
        translatable("Copy the invitation, and send it to your friend."),
        translatable("Each of you picks a squad in private. Your friend needs no map or mod of yours."),
    ),
    "join": (
        translatable("Ask your friend to host, and to send you the invitation."),
        translatable("Copy it. It is one long word that begins with 'calledshot'."),
        translatable("Paste it here. The map and the rules come from the host."),
    ),
}


class EntranceScreen(Menu):
    def __init__(self, app: App, tab: Tab) -> None:
        super().__init__(app)
        self._tab = tab
        self._hosts = [*addresses.own_addresses(), LOOPBACK]
        self._address = Address(self._hosts[0], DEFAULT_PORT)
        self._typed = ""
        self._games: list[LeftGame] = []
        self._list = ScrollList(row_height=60)

    def on_enter(self) -> None:
        self._games = left_games()

    def on_event(self, event: pygame.Event) -> bool:
        command = event.type == pygame.KEYDOWN and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        pasted = bool(command) and (event.key == pygame.K_v or event.scancode == pygame.KSCAN_V)
        if pasted:
            self._paste()
        return pasted

    def draw(self, canvas: Canvas) -> None:
        frame = page(canvas, tr("Play a friend"), self.close)
        form, games = columns(frame.body, None, 480, gap=16)
        canvas.panel(form)
        lines = Stack(inset(form, 24, 20), gap=10)
        for number, step in enumerate(_STEPS[self._tab], 1):
            figure, words = columns(lines.top(34), 34, None, gap=12)
            canvas.chamfer(figure, theme.SELECTED, theme.BLUE.main)
            canvas.text(str(number), figure, theme.NAME, align="center")
            canvas.text(tr(step), words, theme.PROSE)
        lines.top(12)
        if self._tab == "host":
            self._draw_host(canvas, lines, Stack(frame.footer))
        else:
            self._draw_join(canvas, lines)
        names: dict[Tab, str] = {"host": tr("Host"), "join": tr("Join")}
        tabs(canvas, frame.header, names, self._tab, self._turn_to)
        title, listing = rows(games, 20, None)
        heading(canvas, title, tr("Unfinished games"))
        empty = tr("A game that you leave waits here.")
        self._list.draw(canvas, listing, self._games, self._draw_game, empty=empty)

    def _draw_host(self, canvas: Canvas, lines: Stack, footer: Stack) -> None:
        choose = partial(self.app.go.host_battle, self._address)
        label = tr("Choose the battle")
        button(canvas, footer.right(280), label, choose, kind="primary", default=True, action="confirm")
        heading(canvas, lines.top(20), tr("Where your friend finds you"))
        names = {host: tr("This computer only") if host == LOOPBACK else host for host in self._hosts}
        choice(canvas, lines.top(42), tr("Network"), names, self._address.host, self._take_host)
        text_field(canvas, lines.top(42), tr("Address"), str(self._address), self._type_address, limit=100)
        if self._address.is_loopback:
            note = tr("Only another window on this computer can join.")
        else:
            note = tr(
                "On the same Wi-Fi or VPN as your friend, pick your address there. Over the internet, forward"
                " port {port} (TCP) to this computer in your router, and type your public address here.",
                port=self._address.port,
            )
        lines.top(canvas.paragraph(note, lines.rest, theme.PROSE, theme.DIM))
        trust = tr("Your computer referees the game, so it must be open whenever your friend wants to play.")
        canvas.paragraph(trust, lines.rest, theme.PROSE, theme.DIM)

    def _draw_join(self, canvas: Canvas, lines: Stack) -> None:
        paste, typed = columns(lines.top(56), None, 200, gap=10)
        label = tr("Paste the invitation")
        button(canvas, paste, label, self._paste, kind="primary", default=True, action="confirm")
        button(canvas, typed, tr("Type it in"), self._type_invitation)
        lines.top(12)
        trust = tr(
            "The host's computer referees, and whoever runs it could see everything. Play people you trust."
        )
        canvas.paragraph(trust, lines.rest, theme.PROSE, theme.DIM)

    def _draw_game(self, canvas: Canvas, rect: Rect, game: LeftGame) -> None:
        body, forget = columns(rect, None, 96, gap=4)
        card(canvas, body, partial(self._resume, game))
        button(canvas, forget, tr("Forget"), partial(self._ask_to_forget, game), style=theme.LABEL)
        title, detail = rows(centered(body, body.width - 28, 42), 22, 20, gap=0)
        if (mark := game.bookmark) is None:
            canvas.text(tr("This game cannot be opened"), title, theme.NAME, theme.BAD)
            canvas.text(game.folder.name, detail, theme.SMALL, player=True)
            return
        canvas.text(mark.title, title, theme.NAME, player=True)
        facts = (
            tr("You host") if mark.hosted else tr("You joined"),
            tr("round {round}", round=mark.round) if mark.round else tr("before the first turn"),
            f"{mark.time.astimezone():%Y-%m-%d %H:%M}",
        )
        canvas.text("  ·  ".join(facts), detail, theme.SMALL, player=True)

    def _turn_to(self, tab: Tab) -> None:
        self._tab = tab

    def _take_host(self, host: str) -> None:
        self._address = replace(self._address, host=host)

    def _type_address(self, text: str) -> None:
        self._address = Address.parse(text, self._address.port)
        self._hosts = list(dict.fromkeys([*self._hosts, self._address.host]))

    def _paste(self) -> None:
        with suppress(pygame.error, UnicodeError):
            if text := pygame.scrap.get_text():
                self._join(text)
                return
        self.app.refuse(tr("Copy the invitation first. The clipboard holds no text."))

    def _type_invitation(self) -> None:
        self.app.push(
            TextEntry(self.app, tr("Invitation"), self._typed, self._take_typed, limit=_LONGEST_INVITATION)
        )

    def _take_typed(self, text: str) -> None:
        """It is kept, so that one wrong letter does not cost the other hundred."""
        self._typed = text
        self._join(text)

    def _join(self, text: str) -> None:
        self.app.go.visit(partial(Visit.join, Invitation.parse(text)))

    def _resume(self, game: LeftGame) -> None:
        if game.bookmark:
            self.app.go.visit(partial(Visit.resume, game.folder, game.bookmark))
        else:
            self.app.notice(tr("This game cannot be opened"), TextSpan(str(game.error), player=True))

    def _ask_to_forget(self, game: LeftGame) -> None:
        def forget() -> None:
            game.forget()
            self._games = left_games()

        joined = game.bookmark and not game.bookmark.hosted
        loss = tr("Only its invitation will lead back to it.") if joined else tr("It ends for both players.")
        self.app.confirm(tr("Forget this game?"), loss, tr("Forget"), forget, danger=True)
