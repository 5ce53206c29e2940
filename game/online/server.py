"""A room on a port: it lets the invited in, holds them to the limits, and writes before it tells."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import CloseCode

from game import __version__
from game.errors import InputError, notify
from game.online import limits
from game.online.addresses import LOOPBACK, Address, listening_socket
from game.online.briefing import Briefing
from game.online.door import Door
from game.online.invitation import Invitation
from game.online.journal import Identity, Journal
from game.online.keys import Keys
from game.online.limits import Allowance
from game.online.messages import (
    PROTOCOL,
    UNREADABLE,
    Dismissal,
    Greeting,
    Hello,
    Refused,
    Request,
    Say,
    decode,
    encode,
)
from game.online.room import Room
from game.online.worker import LINE_LOG, Worker
from game.rules.frozen import replace
from game.rules.unit import SIDE_NAMES, SIDES, Side
from game.text import for_the_terminal, noun, tr

_PARTING_SECONDS = 5.0
"""For a guest whose line dropped at the very end to come back, and hear that it may go."""
_FAREWELL_SECONDS = 0.3


class _DismissedError(Exception):
    def __init__(self, why: Dismissal) -> None:
        self.why = why


@dataclass
class _Visitor:
    connection: ServerConnection
    client: str
    news: asyncio.Event = field(default_factory=asyncio.Event)
    replaced_by: str | None = None


class Server:
    """It serves on a thread of its own from the moment that it is opened."""

    def __init__(self, room: Room, identity: Identity, journal: Journal, listener: socket.socket) -> None:
        self.room = room
        self.identity = identity
        self._journal = journal
        self._door = Door(identity.keys.server_context())
        self._visitors: dict[Side, _Visitor] = {}
        self._gone: set[Side] = set()
        self._allowances = [(Allowance(limits.MESSAGES), Allowance(limits.CHAT)) for _ in SIDES]
        self._unsaved: InputError | None = None
        self._stirred = asyncio.Event()
        self.worker = Worker("host", self._serve(listener))

    @classmethod
    def open(
        cls,
        folder: Path | None,
        new_room: Callable[[], Room],
        listen: Address | None,
        advertise: Address | None = None,
    ) -> "Server":
        """Go on with the game in *folder*, or else begin one. Port 0 is the game's old port, or any."""
        with ExitStack() as on_failure:
            journal = Journal(folder)
            on_failure.callback(journal.close)
            stored, room = journal.read() or (None, new_room())
            listen = listen or (stored.listen if stored else Address(LOOPBACK, 0))
            if stored and not listen.port:
                listen = replace(listen, port=stored.listen.port)
            listener = on_failure.enter_context(listening_socket(listen))
            listen = replace(listen, port=listener.getsockname()[1])
            advertise = advertise or (stored.advertise if stored and stored.listen == listen else listen)
            advertise = replace(advertise, port=advertise.port or listen.port)
            identity = Identity(stored.keys if stored else Keys.fresh(), listen, advertise)
            journal.begin(identity, room)
            server = cls(room, identity, journal, listener)
            on_failure.pop_all()
        server.worker.start()
        return server

    def invitation(self, side: Side) -> Invitation:
        return self.identity.keys.invitation(self.identity.advertise, side)

    def close(self) -> None:
        self.worker.stop()
        self.worker.wait()

    async def _serve(self, listener: socket.socket) -> None:
        server = await serve(
            self._attend,
            sock=listener,
            create_connection=self._door.connection,  # type: ignore[arg-type]
            extensions=[ServerPerMessageDeflateFactory()],  # With a window that spans several frames.
            max_size=limits.GUEST_MESSAGE_BYTES,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.SILENCE_SECONDS,
            close_timeout=1,
            server_header=None,
            logger=LINE_LOG,
        )
        try:
            await self._until(lambda: self.room.finished)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._until(lambda: len(self._gone) == len(SIDES)), _PARTING_SECONDS)
        finally:
            server.close(close_connections=False)
            self._door.close()
            await self._take_leave()
            for visitor in self._visitors.values():
                visitor.connection.transport.abort()
            self._visitors.clear()
            self._journal.close()

    async def _take_leave(self) -> None:
        """Let the guests tell a host who leaves from a line that breaks."""
        partings = [each.connection.close(CloseCode.GOING_AWAY) for each in self._visitors.values()]
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*partings), _FAREWELL_SECONDS)

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not (self._unsaved or condition()):
            await self._stirred.wait()
            self._stirred.clear()
        if self._unsaved:
            raise self._unsaved

    async def _attend(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            try:
                await self._seat(connection, *self._greeted(await connection.recv()))
            except _DismissedError as dismissal:
                with suppress(TimeoutError):
                    async with asyncio.timeout(limits.SILENCE_SECONDS):
                        await connection.send(encode(Refused(dismissal.why, __version__)))
                        await connection.close()
        connection.transport.abort()

    def _greeted(self, data: bytes | str) -> tuple[Side, Hello]:
        try:
            if decode(data, Greeting) != Greeting(PROTOCOL, __version__):
                raise _DismissedError("version")
            hello: Hello = decode(data, Hello)
        except UNREADABLE:
            raise _DismissedError("unreadable") from None
        side = self.identity.keys.side_of(hello.secret)
        if side is None:
            raise _DismissedError("secret")
        if not self._allowances[side][0].take():
            raise _DismissedError("flooding")
        return side, hello

    async def _seat(self, connection: ServerConnection, side: Side, hello: Hello) -> None:
        self._door.admit(connection)
        if earlier := self._visitors.get(side):
            earlier.replaced_by = hello.client
            earlier.news.set()
        visitor = self._visitors[side] = _Visitor(connection, hello.client)
        self._spread_news()
        telling = asyncio.create_task(self._tell(visitor, Briefing(self.room, side, hello.holding)))
        hearing = asyncio.create_task(self._hear(visitor, side))
        try:
            done, _ = await asyncio.wait([telling, hearing], return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            telling.cancel()
            hearing.cancel()
            if self._visitors.get(side) is visitor:
                del self._visitors[side]
                self._spread_news()

    async def _tell(self, visitor: _Visitor, briefing: Briefing) -> None:
        while visitor.replaced_by is None and not self._unsaved:
            if message := briefing.next_message():
                await visitor.connection.send(encode(message))
                await asyncio.sleep(0)
            else:
                visitor.news.clear()
                await visitor.news.wait()
        if visitor.replaced_by not in (None, visitor.client):
            raise _DismissedError("replaced")

    async def _hear(self, visitor: _Visitor, side: Side) -> None:
        async for data in visitor.connection:
            if self._visitors.get(side) is visitor and not self._unsaved:
                self._handle(side, self._allowed(side, data))
            await asyncio.sleep(0)  # The other seat gets its turn, however much this one has sent.
        if self.room.state.seats[side].has_result:
            self._gone.add(side)

    def _allowed(self, side: Side, data: bytes | str) -> Request:
        messages, chat = self._allowances[side]
        if not messages.take():
            raise _DismissedError("flooding")
        try:
            request: Request = decode(data, Request)
        except UNREADABLE:
            raise _DismissedError("unreadable") from None
        is_new = request.number > self.room.state.seats[side].handled
        if is_new and isinstance(request.wish, Say) and not chat.take():
            raise _DismissedError("flooding")
        return request

    def _handle(self, side: Side, request: Request) -> None:
        try:
            self.room.handle(side, request)
        except Exception as error:  # No peer may end the other's game, even by finding a bug.
            with for_the_terminal():
                cause = tr("a request could not be handled ({error})", error=repr(error))
                notify(noun(SIDE_NAMES[side]), cause)
            raise _DismissedError("unreadable") from error
        try:
            self._journal.record(self.room)
        except InputError as error:
            self._unsaved = error
        self._spread_news()

    def _spread_news(self) -> None:
        self.room.present = set(self._visitors)
        self._stirred.set()
        for visitor in self._visitors.values():
            visitor.news.set()
