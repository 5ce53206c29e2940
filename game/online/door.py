"""Connections that have not shown a secret yet: few, short-lived, and counted from before TLS begins."""

import asyncio
import ssl
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from websockets.asyncio.server import ServerConnection

from game.online import limits


class Door:
    def __init__(self, context: ssl.SSLContext) -> None:
        self._context = context
        self._strangers: dict[ServerConnection, asyncio.Transport] = {}
        self._greetings: set[asyncio.Task[None]] = set()

    def connection(self, *args: Any, **options: Any) -> ServerConnection:
        """The factory for a server that is itself given no TLS."""
        caller = _Caller(*args, **options)
        caller.knock = partial(self._knock, caller)
        return caller

    def admit(self, connection: ServerConnection) -> None:
        self._strangers.pop(connection, None)

    def close(self) -> None:
        for stranger in list(self._strangers):
            self._drop(stranger)

    def _knock(self, caller: ServerConnection, transport: asyncio.Transport) -> None:
        if len(self._strangers) >= limits.STRANGERS:
            self._drop(next(iter(self._strangers)))
        self._strangers[caller] = transport
        asyncio.get_running_loop().call_later(limits.GREETING_SECONDS, self._drop, caller)
        transport.pause_reading()
        transport.set_protocol(_Porch())
        greeting = asyncio.create_task(self._secure(caller, transport))
        self._greetings.add(greeting)
        greeting.add_done_callback(self._greetings.discard)

    def _drop(self, stranger: ServerConnection) -> None:
        if transport := self._strangers.pop(stranger, None):
            transport.abort()

    async def _secure(self, caller: ServerConnection, transport: asyncio.Transport) -> None:
        loop, porch, secured = asyncio.get_running_loop(), _Porch(), None
        with suppress(OSError):
            secured = await loop.start_tls(
                transport,
                porch,
                self._context,
                server_side=True,
                ssl_handshake_timeout=limits.GREETING_SECONDS,
            )
        if secured is None or transport.is_closing():
            self._drop(caller)
            return
        secured.set_protocol(caller)
        ServerConnection.connection_made(caller, secured)
        caller.data_received(porch.early)


class _Caller(ServerConnection):
    knock: Callable[[Any], None]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.knock(transport)


class _Porch(asyncio.Protocol):
    """Keeps what arrives together with the end of the TLS handshake."""

    early = b""

    def data_received(self, data: bytes) -> None:
        self.early += data
