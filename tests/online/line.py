"""Real sockets on the loopback address: a proxy that misbehaves, players on threads and a bare connection."""

import asyncio
import random
import socket
import struct
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.online.addresses import LOOPBACK, Address, listening_socket
from game.online.autoplay import Autoplay
from game.online.client import Client
from game.online.guest import Guest
from game.online.keys import client_context
from game.online.messages import HostMessage, decode, encode
from game.online.server import Server
from game.online.worker import Worker
from game.players import Computer
from tests.online.table import room_on

PATIENCE = 120
ANY_PORT = Address(LOOPBACK, 0)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def hosted(folder=None, advertise=None, **room):
    return closing(Server.open(folder, partial(room_on, **room), ANY_PORT, advertise))


@contextmanager
def seated(invitation):
    """Yield a client once it has been let in or turned away."""
    with closing(Client(invitation)) as client:
        eventually(lambda: client.known.status or client.worker.error)
        yield client


@contextmanager
def playing(invitations):
    """Seat the AI on each side, and yield the futures of their outcomes."""
    clients = [Client(invitation) for invitation in invitations]

    def play(client):
        autoplay = Autoplay(client, partial(Computer, level="easy"), PATIENCE)
        return autoplay.play()

    with ThreadPoolExecutor(len(clients)) as threads:
        try:
            yield [threads.submit(play, client) for client in clients]
        finally:
            for client in clients:
                client.close()


class Bare:
    """A peer that sends what it is told to."""

    def __init__(self, invitation):
        address = invitation.address
        raw = socket.create_connection((address.host, address.port), PATIENCE)
        self.connection = connect(
            "wss://calledshot/", sock=raw, ssl=client_context(), open_timeout=PATIENCE, close_timeout=0
        ).__enter__()
        self.guest = Guest(invitation.secret)

    def greet(self):
        self.connection.send(encode(self.guest.hello()))
        while not self.guest.known.status:
            self.guest.receive(decode(self.connection.recv(PATIENCE), HostMessage))
        return self

    def last_word(self, *messages):
        """Send the messages, and return the last that comes before the host hangs up."""
        last = None
        with suppress(ConnectionClosed):
            for message in messages:
                self.connection.send(message)
        with suppress(ConnectionClosed):
            while True:
                last = decode(self.connection.recv(PATIENCE), HostMessage)
        return last


class Proxy:
    """Passes so many bytes of each connection, late and in odd pieces, and then cuts or resets it.

    The host behind it may move to another port, as one that was killed may have to.
    """

    def __init__(self, seed, lifetime=None):
        self.target = None
        self.passed = self.breaks = 0
        self._dice, self._lifetime = random.Random(seed), lifetime
        self._listener = listening_socket(ANY_PORT)
        self.address = Address(*self._listener.getsockname())
        self.limit = None
        """Nothing more goes through once this many bytes have."""
        self._worker = Worker("proxy", self._serve())
        self._worker.start()

    def close(self):
        self._worker.stop()
        self._worker.wait()

    async def _serve(self):
        server = await asyncio.start_server(self._relay, sock=self._listener)
        try:
            await asyncio.Future()
        finally:
            server.close()

    async def _relay(self, near_in, near_out):
        writers, budget, pumps = [near_out], [self._dice.randint(*self._lifetime or (1 << 40,) * 2)], []
        try:
            with suppress(OSError, AttributeError):  # There is no host at the moment.
                far_in, far_out = await asyncio.open_connection(self.target.host, self.target.port)
                writers.append(far_out)
                pairs = ((near_in, far_out), (far_in, near_out))
                pumps = [asyncio.create_task(self._pump(*pair, budget)) for pair in pairs]
                await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for pump in pumps:
                pump.cancel()
            self.breaks += budget[0] <= 0
            for writer in writers:
                if self._dice.random() < 0.5:
                    _reset(writer)
                writer.close()

    async def _pump(self, reader, writer, budget):
        with suppress(OSError):
            while budget[0] > 0 and (data := await reader.read(self._dice.randint(200, 4000))):
                await asyncio.sleep(self._dice.choice([0, 0, 0.001, 0.005]))
                while self.limit is not None and self.passed >= self.limit:
                    await asyncio.sleep(0.01)
                writer.write(data[: max(0, budget[0])])
                budget[0] -= len(data)
                self.passed += len(data)
                await writer.drain()


def _reset(writer):
    with suppress(OSError):
        linger = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
        writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
    writer.transport.abort()
