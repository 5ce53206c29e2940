"""A guest on a line that mends itself. It dials only the invitation's address."""

import asyncio
import time
from collections.abc import Callable
from threading import Lock
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode

from game.errors import InputError
from game.online import limits
from game.online.guest import Guest, Knowledge
from game.online.invitation import Invitation
from game.online.keys import client_context, fingerprint
from game.online.limits import Allowance
from game.online.messages import UNREADABLE, HostMessage, Refused, Wish, decode, encode
from game.online.refusals import dismissal_text, impostor_text
from game.online.worker import LINE_LOG, Worker
from game.text import tr

_FIRST_PAUSE, _LONGEST_PAUSE = 0.02, 1.5


class Client:
    """Any thread may read `known` and `ask`. Neither ever waits for the line."""

    def __init__(self, invitation: Invitation) -> None:
        self.invitation = invitation
        self.connected = False
        self.trouble: Exception | None = None
        """Why the last try failed, while the line is down."""
        self.host_left = False
        """The line is down because the host closed the game."""
        self.heard = time.monotonic()
        """When the line was last up."""
        self._guest = Guest(invitation.secret)
        self._lock = Lock()
        self._asked = asyncio.Event()
        self._pace = Allowance(limits.MESSAGES.polite)
        self.worker = Worker("guest", self._keep_dialing())
        self.stirred = self.worker.stirred
        self.worker.start()

    @property
    def known(self) -> Knowledge:
        return self._guest.known

    @property
    def unanswered(self) -> int:
        return len(self._guest.outbox)

    def ask(self, wish: Wish) -> int:
        """Have a wish reach the host exactly once, sooner or later. Return the number of its request."""
        with self._lock:
            number = self._guest.ask(wish)
        self.worker.call(self._asked.set)
        return number

    def close(self) -> None:
        self.worker.stop()

    async def _keep_dialing(self) -> None:
        pause = _FIRST_PAUSE
        while not self._guest.finished:
            try:
                async with self._dial() as connection:
                    await self._converse(connection)
            except (OSError, EOFError, WebSocketException) as error:
                self.trouble = error
                pause = _FIRST_PAUSE if self.connected else min(_LONGEST_PAUSE, 2 * pause)
            finally:
                if self.connected:
                    self.connected, self.heard = False, time.monotonic()
            self.stirred.set()
            await asyncio.sleep(pause)

    def _dial(self) -> connect:
        address = self.invitation.address
        return connect(
            "wss://calledshot/",
            host=address.host,  # Given apart, they also forbid a redirect to anywhere else.
            port=address.port,
            proxy=None,
            ssl=client_context(),
            server_hostname="",
            create_connection=_pinned(self.invitation.fingerprint, lambda: self._refusal(impostor_text())),
            max_size=limits.HOST_MESSAGE_BYTES,
            open_timeout=limits.GREETING_SECONDS,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.SILENCE_SECONDS,
            close_timeout=1,
            user_agent_header=None,
            logger=LINE_LOG,
        )

    async def _converse(self, connection: ClientConnection) -> None:
        await connection.send(encode(self._guest.hello()))
        asking = asyncio.create_task(self._send_requests(connection))
        try:
            while not self._guest.finished:
                self._receive(await connection.recv())
        except ConnectionClosed as closed:
            if any(close and close.code == CloseCode.MESSAGE_TOO_BIG for close in (closed.sent, closed.rcvd)):
                raise self._refusal(tr("a message was larger than the limit")) from None
            self.host_left = closed.rcvd is not None and closed.rcvd.code == CloseCode.GOING_AWAY
            raise
        finally:
            asking.cancel()

    async def _send_requests(self, connection: ClientConnection) -> None:
        """Each new line begins with all that is unanswered. The host passes over what it has had before."""
        sent = 0
        while True:
            self._asked.clear()
            for request in [each for each in self._guest.outbox if each.number > sent]:
                while not self._pace.take():
                    await asyncio.sleep(1 / limits.MESSAGES.per_second)
                await connection.send(encode(request))
                sent = request.number
            await self._asked.wait()

    def _receive(self, data: bytes | str) -> None:
        try:
            message: HostMessage = decode(data, HostMessage)
            if isinstance(message, Refused):
                if message.why == "flooding":
                    self.connected = False
                    raise ConnectionAbortedError
                raise self._refusal(dismissal_text(message))
            with self._lock:
                self._guest.receive(message)
        except UNREADABLE as error:
            raise self._refusal(
                tr("the host sent something that cannot be used: {cause}", cause=error)
            ) from None
        self.connected, self.trouble, self.host_left = True, None, False
        self._asked.set()
        self.stirred.set()

    def _refusal(self, cause: str) -> InputError:
        return InputError(str(self.invitation.address), cause)


def _pinned(expected: str, refusal: Callable[[], InputError]) -> type[ClientConnection]:
    class Pinned(ClientConnection):
        async def handshake(self, *args: Any, **options: Any) -> None:
            tls = self.transport.get_extra_info("ssl_object")
            if tls is None:
                raise ConnectionResetError
            if fingerprint(tls.getpeercert(binary_form=True) or b"") != expected:
                raise refusal()
            await super().handshake(*args, **options)

    return Pinned
