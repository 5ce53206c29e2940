"""Many battles over worker processes, handed back in the order of their seeds.

The standard pools will not do: one hangs when a worker is killed, and the other cannot be stopped at once.
"""

import ctypes
import os
import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from multiprocessing import Pipe, Process, get_start_method, resource_tracker
from multiprocessing.connection import Connection, wait

from game.content.languages import load_language
from game.errors import InputError
from game.simulation.play import Match, Played
from game.text import ENGLISH, language, set_language, tr

_MOST_WORKERS = 60  # Windows cannot wait on many more.
_AHEAD_A_WORKER = 8
"""Enough to keep workers busy behind one long battle, and all that is ever held in memory."""
_ORDERS_A_WORKER = 2
"""With its next seed already waiting, a worker never idles."""
_STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM}


def play_all(match: Match, battles: int, jobs: int | None = None) -> Generator[Played, None, None]:
    """Closing the generator stops the workers at once."""
    seeds = range(match.setup.seed, match.setup.seed + battles)
    count = min(jobs or _cores(), battles, _MOST_WORKERS)
    if count == 1:
        yield from map(match.play, seeds)
        return
    with ExitStack() as stack:
        with uninterrupted(), _children_deaf():
            workers = [stack.enter_context(closing(_Worker())) for _ in range(count)]
        try:
            for worker in workers:
                # Not as arguments, or each start would wait for the child to read them.
                worker.pipe.send((match, language().code))
            yield from _in_order(workers, seeds)
        except (EOFError, ConnectionError):
            raise InputError(f"--jobs {count}", tr("a worker process ended before its battle did")) from None


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C until the block is done."""
    pressed: list[int] = []
    previous = signal.signal(signal.SIGINT, lambda number, _frame: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
    if pressed:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def _children_deaf() -> Iterator[None]:
    """Keep signals from the workers started in the block, until they have set their own handlers."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        if get_start_method() != "fork":
            resource_tracker.ensure_running()  # Starting it later would lift the block.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Worker:
    def __init__(self) -> None:
        self.pipe, far_end = Pipe()
        self.orders = 0
        self._process = Process(target=_work, args=(far_end, self.pipe), daemon=True)
        self._process.start()
        far_end.close()

    def order(self, seed: int) -> None:
        self.pipe.send(seed)
        self.orders += 1

    def collect(self) -> Played:
        played: Played = self.pipe.recv()
        self.orders -= 1
        return played

    def close(self) -> None:
        self._process.terminate()
        # Python drops an exit that is raised inside a finalizer. Such a worker ends at the closed pipe.
        self.pipe.close()
        self._process.join()


def _in_order(workers: list[_Worker], seeds: range) -> Iterator[Played]:
    finished: dict[int, Played] = {}
    unordered = seeds.start
    for due in seeds:
        while due not in finished:
            limit = min(seeds.stop, due + _AHEAD_A_WORKER * len(workers))
            while unordered < limit and (idlest := min(workers, key=_orders)).orders < _ORDERS_A_WORKER:
                idlest.order(unordered)
                unordered += 1
            ready = wait([worker.pipe for worker in workers])
            for played in [worker.collect() for worker in workers if worker.pipe in ready]:
                finished[played.result.seed] = played
        yield finished.pop(due)


def _orders(worker: _Worker) -> int:
    return worker.orders


def _work(pipe: Connection, parents_end: Connection) -> None:
    """Take a match, then play each seed that arrives until the parent is gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Unwind when terminated, so that any bots are gone before the worker is.
    signal.signal(signal.SIGTERM, lambda _number, _frame: sys.exit())
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
    parents_end.close()
    with suppress(EOFError, ConnectionError):
        match, code = pipe.recv()
        if code != language().code:  # Only a forked worker inherits it.
            set_language(load_language(code) or ENGLISH)
        while True:
            pipe.send(match.play(pipe.recv()))
