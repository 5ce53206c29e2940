"""Work that the window must not wait for, such as the AI's thinking, forecasts and reading maps.

Each queue is worked in order by a thread of its own, so a slow job holds up only its own kind.
The threads are not those of ``ThreadPoolExecutor``, because Python waits for these before it exits.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any, ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_Queue = SimpleQueue[tuple[Future[Any], Callable[[], object]]]

_queues: dict[str, _Queue] = {}
_opening = Lock()
_inline = False


def submit(
    queue: str, work: Callable[_Arguments, _Result], /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
) -> Future[_Result]:
    """Do *work* after what is already in the named queue. Until it starts, its future can be cancelled."""
    future, job = Future[_Result](), partial(work, *args, **kwargs)
    if _inline:
        _run(future, job)
    else:
        _queue(queue).put((future, job))
    return future


def cancel_all() -> None:
    """Drop every job that has not started."""
    for queue in list(_queues.values()):
        with suppress(Empty):
            while True:
                future, _ = queue.get_nowait()
                future.cancel()


@contextmanager
def inline() -> Iterator[None]:
    """Use no threads: each job is finished by the time `submit` returns."""
    global _inline
    before, _inline = _inline, True
    try:
        yield
    finally:
        _inline = before


def _queue(name: str) -> _Queue:
    with _opening:
        if name not in _queues:
            _queues[name] = SimpleQueue()
            Thread(target=_serve, args=[_queues[name]], name=name, daemon=True).start()
        return _queues[name]


def _serve(queue: _Queue) -> None:
    while True:
        _run(*queue.get())


def _run(future: Future[Any], job: Callable[[], object]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)
