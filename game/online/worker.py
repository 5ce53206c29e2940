"""An event loop on a thread of its own, so that neither the window nor an AI ever holds up the line."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from threading import Event, Thread
from typing import Any

_NAP_SECONDS = 0.2

LINE_LOG = logging.getLogger("calledshot.line")
"""For what the libraries say of broken connections, which here are an everyday thing."""
for _log in (LINE_LOG, logging.getLogger("asyncio")):
    _log.addHandler(logging.NullHandler())


class Worker:
    def __init__(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        self.error: Exception | None = None
        """What ended the work, if anything did."""
        self.stirred = Event()
        """Set when the work ends, and by the work itself when it has news."""
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda _, context: LINE_LOG.debug("%s", context))
        self._task = self._loop.create_task(work)
        self._thread = Thread(target=self._run, name=name, daemon=True)

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def start(self) -> None:
        self._thread.start()

    def call(self, function: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The work is over.
            self._loop.call_soon_threadsafe(function)

    def stop(self) -> None:
        self.call(self._task.cancel)

    def wait(self) -> None:
        while self.running:
            self._thread.join(_NAP_SECONDS)  # On Windows, a wait without an end is deaf to Ctrl-C.

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            try:
                runner.get_loop().run_until_complete(self._task)
            except asyncio.CancelledError:
                pass
            except Exception as error:
                self.error = error
            self.stirred.set()
