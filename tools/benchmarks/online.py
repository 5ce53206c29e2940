"""What a battle costs on the line: ``python -m tools.benchmarks.online``, all on the loopback address."""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.ai import decide
from game.content.maps import load_map
from game.content.ruleset import load_rules
from game.online.addresses import LOOPBACK, Address, listening_socket
from game.online.client import Client
from game.online.hosting import new_room
from game.online.messages import Place, Ready
from game.online.seat import RemoteSeat
from game.online.server import Server
from game.online.worker import Worker
from game.play.setup import DEFAULT_MAP, Setup
from game.rules.frozen import replace
from game.rules.unit import SIDES

_BATTLES = 3
_FRAME_MS = 1000 / 60


class _Cost(NamedTuple):
    kilobytes: dict[str, float]
    delays: list[float]
    work: list[float]
    """Both are in milliseconds. Only the second is of use on a busy machine."""


class _Meter:
    """Stands between a guest and its host, and counts the bytes as they are on the wire."""

    def __init__(self, host: Address) -> None:
        listener = listening_socket(Address(LOOPBACK, 0))
        self.address = Address(*listener.getsockname())
        self.counts = {"up": 0, "down": 0}
        self._host = host
        self._worker = Worker("meter", self._serve(listener))
        self._worker.start()

    def close(self) -> None:
        self._worker.stop()

    async def _serve(self, listener: socket.socket) -> None:
        with closing(await asyncio.start_server(self._relay, sock=listener)):
            await asyncio.Future()

    async def _relay(self, near_in: asyncio.StreamReader, near_out: asyncio.StreamWriter) -> None:
        far_in, far_out = await asyncio.open_connection(self._host.host, self._host.port)
        await asyncio.gather(self._pump("up", near_in, far_out), self._pump("down", far_in, near_out))

    async def _pump(self, way: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError):
            while data := await reader.read(1 << 16):
                self.counts[way] += len(data)
                writer.write(data)


def report() -> None:
    costs = [_battle(seed) for seed in range(1, _BATTLES + 1)]
    delays = [delay for cost in costs for delay in cost.delays]
    print(f"Online, in {_BATTLES} battles of five a side and {len(delays)} commands")
    for part in costs[0].kilobytes:
        print(f"  {part}: {mean(cost.kilobytes[part] for cost in costs):.0f} kB a side")
    timings = {
        "the host's processor time for a command": [each for cost in costs for each in cost.work],
        "from giving it to holding its frames, with the disk's flush and both guests' work": delays,
    }
    for title, times in timings.items():
        print(f"  {title}")
        for name, delay in (("median", median(times)), ("99th percentile", quantiles(times, n=100)[-1])):
            print(f"    {name} {delay:.1f} ms, {delay / _FRAME_MS:.2f} of a frame")


def _battle(seed: int) -> _Cost:
    room = partial(new_room, load_rules(), load_map(DEFAULT_MAP), Setup(seed), rematches=False)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        server = stack.enter_context(closing(Server.open(folder, room, Address(LOOPBACK, 0))))
        meter = stack.enter_context(closing(_Meter(server.identity.listen)))
        invitations = (replace(server.invitation(side), address=meter.address) for side in SIDES)
        clients = [stack.enter_context(closing(Client(each))) for each in invitations]
        _deploy(clients)
        before = meter.counts["down"]
        stamps: list[float] = []
        delays = _fight(clients, partial(server.worker.call, lambda: stamps.append(time.thread_time())))
        _wait(clients, lambda known: known.outcome)
        replay = len(server.room.replay_parcel.data) * len(SIDES) if server.room.replay_parcel else 0
    totals = {
        "the map, its art and the rules": before,
        "the frames": meter.counts["down"] - before - replay,
        "the replay": replay,
        "sent to the host": meter.counts["up"],
    }
    work = [1000 * (after - before) for before, after in pairwise(stamps)]
    return _Cost({part: count / len(SIDES) / 1000 for part, count in totals.items()}, delays, work)


def _deploy(clients: list[Client]) -> None:
    _wait(clients, lambda known: known.status)
    for client in clients:
        client.ask(Ready())
    _wait(clients, lambda known: known.frames)
    for client in clients:
        client.ask(Place(tuple(unit.tile for unit in client.known.frames[0].view.friends)))
    _wait(clients, lambda known: known.frames[-1].view.clock.turn)


def _fight(clients: list[Client], before_each: Callable[[], None]) -> list[float]:
    """The host and both guests share this process, so a delay also holds the other guest's work."""
    seats, side, delays = list(map(RemoteSeat, clients)), clients[0].known.frames[-1].view.clock.side, []
    while not seats[side].view.score.result:
        client, seat = clients[side], seats[side]
        command = decide(seat.view, "normal").command
        before_each()
        began = time.perf_counter()
        seat.submit(command)
        _wait([client], lambda _, client=client: not client.unanswered)
        delays.append(1000 * (time.perf_counter() - began))
        seat.refresh()
        clock = seat.view.clock
        _wait(clients, lambda known, turn=clock.turn: known.frames[-1].view.clock.turn == turn)
        side = side if seat.view.score.result else clock.side
        seats[side].refresh()
    return delays


def _wait(clients: list[Client], holds: Callable[..., object]) -> None:
    for client in clients:
        while not holds(client.known):
            if client.worker.error:
                raise client.worker.error
            client.stirred.wait(1)
            client.stirred.clear()


if __name__ == "__main__":
    report()
