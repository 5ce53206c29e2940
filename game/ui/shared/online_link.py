"""What every screen of an online game shows of the line: who is there, what is awaited, and the chat."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.errors import InputError
from game.online import limits
from game.online.messages import ChatLine, Presence, Status
from game.online.refusals import denial_text
from game.online.visits import Visit
from game.protocol.sides import color_name
from game.rules.unit import Side, other
from game.text import tr
from game.ui.app import App
from game.ui.kit import (
    Canvas,
    Paragraph,
    ScrollText,
    Stack,
    TextEntry,
    TextSpan,
    button,
    columns,
    heading,
    hints,
    inset,
    theme,
)

POLL_SECONDS = 0.1
_CHAT_LINGERS = 12.0
_LINES_AFLOAT = 4
_CORNER_WIDTH = 340
_ENTRY_SIZE = (640, 300)


class Link:
    """One screen's hold on a visit. Between two updates it shows one moment, whatever comes meanwhile."""

    def __init__(self, app: App, visit: Visit) -> None:
        self._app = app
        self.visit = visit
        self.known, self.connected = visit.client.known, visit.client.connected
        self._afloat: list[tuple[ChatLine, float]] = []
        self._seconds = 0.0

    @property
    def status(self) -> Status:
        assert self.known.status
        return self.known.status

    @property
    def me(self) -> Presence:
        return self.status.players[self.status.side]

    @property
    def friend(self) -> Presence:
        return self.status.players[other(self.status.side)]

    @property
    def friends_name(self) -> str:
        return self.name(other(self.status.side))

    def name(self, side: Side) -> str:
        return self.status.players[side].name or color_name(side)

    def update(self, seconds: float) -> bool:
        """Take in the news. If the game cannot go on, leave it, say why and return False."""
        if failure := self.visit.failure:
            give_up(self._app, failure)
            return False
        was, client = self.status, self.visit.client
        self.known, self.connected = client.known, client.connected
        if self.status.handled != was.handled and self.status.denial not in (None, "untimely"):
            self._app.refuse(denial_text(self.status.denial))
        self._seconds += seconds
        self._afloat = [
            (line, since) for line, since in self._afloat if self._seconds - since < _CHAT_LINGERS
        ]
        if (unread := self.known.said - self.visit.read) > 0:
            self._afloat += [(line, self._seconds) for line in self.known.chat[-unread:]]
            self._app.sound.play("click")
        self.visit.read = self.known.said
        try:
            self.visit.mark()
        except InputError as error:
            self._app.refuse(tr("The way back to this game was not saved: {cause}", cause=error.cause))
        return True

    def hold_up(self) -> str | None:
        """Return what is wrong with the line at either end, if anything."""
        if self.known.outcome:
            return None
        if not (self.connected or self.visit.client.host_left):
            return tr("No line to the host. Reconnecting…")
        return (
            None
            if self.connected and self.friend.present
            else tr("{player} is away. The game will wait.", player=self.friends_name)
        )

    def spoken(self, line: ChatLine) -> list[TextSpan]:
        name = TextSpan(f"{self.name(line.side)}: ", theme.SIDES[line.side].light, bold=True, player=True)
        return [name, TextSpan(line.text, player=True)]

    def copy_invitation(self) -> bool:
        try:
            pygame.scrap.put_text(str(self.visit.friends_invitation))
        except pygame.error:
            self._app.refuse(tr("This system has no clipboard. The invitation can be typed in."))
            return False
        self._app.toast(tr("The invitation is copied"))
        return True

    def open_chat(self) -> None:
        self._app.push(ChatEntry(self._app, self))

    def say(self, text: str) -> None:
        if text and not self.visit.say(text):
            self._app.refuse(tr("That was not sent. Wait a moment, and say it again."))

    def draw_chat_button(self, canvas: Canvas, row: Stack) -> None:
        width = canvas.measure(tr("Chat"), theme.LABEL) + canvas.key_width("chat") + 36
        button(canvas, row.right(width), tr("Chat"), self.open_chat, action="chat", style=theme.LABEL)

    def draw_corner(self, canvas: Canvas, area: Rect, waiting: str = "") -> None:
        """Put what is awaited at the bottom right of *area*, with the latest chat above it."""
        canvas.new_layer()
        column = Stack(inset(area, theme.MARGIN), gap=4)
        row, hold_up = Stack(column.bottom(30), gap=4), self.hold_up()
        self.draw_chat_button(canvas, row)
        if words := hold_up or waiting:
            place = row.right(min(row.rest.width, canvas.measure(words, theme.LABEL) + 24))
            canvas.chamfer(
                place, theme.BAD_FILL if hold_up else theme.PANEL, theme.BAD if hold_up else theme.EDGE
            )
            canvas.text(words, inset(place, 12, 0), theme.LABEL, player=True)
        self.draw_afloat(canvas, column.rest)

    def draw_afloat(self, canvas: Canvas, area: Rect) -> None:
        if isinstance(self._app.top, ChatEntry):
            return
        column = Stack(Stack(area).right(_CORNER_WIDTH), gap=4)
        for line, _ in reversed(self._afloat[-_LINES_AFLOAT:]):
            words = self.spoken(line)
            width = min(_CORNER_WIDTH - 20, canvas.measure(words) + 2)
            height = canvas.paragraph_height(words, width) + 10
            if height > column.rest.height:
                return
            place = Stack(column.bottom(height)).right(width + 20)
            canvas.chamfer(place, theme.PANEL, theme.SIDES[line.side].deep)
            canvas.paragraph(words, inset(place, 10, 5))


def give_up(app: App, failure: Exception) -> None:
    if not isinstance(failure, InputError):
        raise failure
    app.go.main_menu()
    app.notice(tr("The online game has stopped"), TextSpan(str(failure), player=True))


class ChatLog(ScrollText):
    """It follows the newest line."""

    def __init__(self) -> None:
        super().__init__(theme.BODY.line_height + 1)
        self._shown: Sequence[ChatLine] = ()

    def draw_chat(self, canvas: Canvas, rect: Rect, link: Link) -> None:
        if link.known.chat != self._shown:
            self._shown = link.known.chat
            self.reveal(-1)
        self.draw(canvas, rect, [Paragraph(link.spoken(line), theme.BODY) for line in self._shown])
        if not self._shown:
            canvas.text(tr("Nothing has been said yet."), rect, theme.BODY, theme.FAINT, "center")


class ChatEntry(TextEntry):
    """The game goes on behind it. A pad gets the keyboard on the screen."""

    live = True

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, tr("Chat"), "", link.say, limit=limits.CHAT_LETTERS)
        self._link = link
        self._log = ChatLog()

    def draw(self, canvas: Canvas) -> None:
        if self.navigable:
            super().draw(canvas)
            return
        frame = Rect((0, 0), _ENTRY_SIZE).move_to(midbottom=(canvas.rect.centerx, canvas.rect.bottom - 120))
        canvas.panel(frame, cut=10)
        inside = Stack(inset(frame, 14), gap=8)
        heading(canvas, inside.top(18), tr("Chat"))
        _, keys = columns(inside.bottom(22), None, 220)
        hints(canvas, keys, {"confirm": tr("Send"), "back": tr("Close")})
        self._draw_line(canvas, inside.bottom(42))
        self._log.draw_chat(canvas, inside.rest, self._link)
