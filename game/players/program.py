"""A conversation in lines with a program that may do anything: hang, flood, die or never listen.

Only helper threads touch its pipes, since Windows cannot wait on one with a time limit.
"""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from subprocess import TimeoutExpired
from threading import Lock, Thread

from game.players.process_tree import ProcessTree
from game.protocol.forfeits import Lapse
from game.text import Later, tr_later

_LONGEST_LINE = 1 << 20
_CHUNK = 1 << 16
_KEPT_ERRORS = 1 << 14
"""How many bytes of its standard error are passed on with each answer: the last ones."""
_GLANCE_SECONDS = 0.25


class LapseError(Exception):
    def __init__(self, lapse: Lapse, detail: Later = str) -> None:
        super().__init__(lapse, detail)
        self.lapse = lapse
        self.detail = detail


class Program:
    def __init__(self, command: Sequence[str]) -> None:
        self._untold = self._unread = self._errors = b""
        self._errors_lock = Lock()
        self._writing = self._hung = False
        self._stopping: Thread | None = None
        self._tree: ProcessTree | None = None
        try:
            self._tree = ProcessTree(command)
        except OSError as error:
            self._failure = LapseError("unstarted", partial(str, error.strerror or ""))
        else:
            self._draining = _in_thread(self._drain_errors, self._tree)

    def tell(self, line: bytes) -> None:
        """Send a line that needs no answer, along with the next that does, or else at the end."""
        self._untold += line

    def ask(self, line: bytes, seconds: float) -> bytes | None:
        """Return the next line that the program writes, or None if it is too long."""
        if self._tree is None:
            raise self._failure
        answers, lines, self._untold = SimpleQueue[bytes | LapseError | None](), self._untold + line, b""
        _in_thread(self._exchange, self._tree, lines, answers)
        try:
            # Glances are counted, not the clock, so that suspending the game costs the program nothing.
            for _ in range(round(seconds / _GLANCE_SECONDS)):
                # A child may hold the pipe open after the program has gone.
                exited = self._tree.process.poll() is not None
                with suppress(Empty):
                    answer = answers.get(timeout=_GLANCE_SECONDS)
                    if isinstance(answer, LapseError):
                        raise answer
                    return answer
                if exited:
                    raise _exit(self._tree)
            self._hung = True
            raise LapseError("deaf" if self._writing else "silent")
        finally:
            self._pass_on_errors()

    def stop(self, seconds: float, *, wait: bool) -> None:
        """Give the program *seconds* to read the rest and exit, then end it and all that it started."""
        if self._tree and not self._stopping:
            # It is no daemon, so Python waits for it before exiting.
            self._stopping = Thread(target=self._stop, args=[self._tree, self._untold, seconds], daemon=False)
            self._stopping.start()
        if self._stopping and wait:
            self._stopping.join()

    def _stop(self, tree: ProcessTree, last_lines: bytes, seconds: float) -> None:
        tree.note_children()
        if seconds and not self._writing:
            _in_thread(self._take_leave, tree, last_lines)
            with suppress(TimeoutExpired):
                tree.process.wait(_GLANCE_SECONDS if self._hung else seconds)
        tree.kill()
        self._draining.join(_GLANCE_SECONDS)
        for pipe in (tree.input, tree.output, tree.errors):
            pipe.close()
        self._pass_on_errors()

    def _take_leave(self, tree: ProcessTree, lines: bytes) -> None:
        self._write(tree, lines)
        tree.input.close()

    def _exchange(
        self, tree: ProcessTree, lines: bytes, answers: SimpleQueue[bytes | LapseError | None]
    ) -> None:
        try:
            self._write(tree, lines)
            answers.put(self._read_line(tree))
        except (OSError, ValueError, EOFError):
            answers.put(_exit(tree))

    def _write(self, tree: ProcessTree, lines: bytes) -> None:
        self._writing, left = True, memoryview(lines)
        while left:
            left = left[tree.input.write(left) :]
        self._writing = False

    def _read_line(self, tree: ProcessTree) -> bytes | None:
        too_long = False
        while b"\n" not in self._unread:
            if len(self._unread) > _LONGEST_LINE:
                too_long, self._unread = True, b""
            if not (chunk := tree.output.read(_CHUNK)):
                raise EOFError
            self._unread += chunk
        line, _, self._unread = self._unread.partition(b"\n")
        return None if too_long else line

    def _drain_errors(self, tree: ProcessTree) -> None:
        while chunk := tree.errors.read(_CHUNK):
            with self._errors_lock:
                self._errors = (self._errors + chunk)[-_KEPT_ERRORS:]

    def _pass_on_errors(self) -> None:
        with self._errors_lock:
            text, self._errors = self._errors.decode(errors="replace"), b""
        if text and sys.stderr:
            with suppress(OSError):
                print("\n".join(text.splitlines()), file=sys.stderr, flush=True)


def _exit(tree: ProcessTree) -> LapseError:
    try:
        return LapseError("exited", tr_later("exit code {code}", code=tree.process.wait(_GLANCE_SECONDS)))
    except TimeoutExpired:
        return LapseError("exited")


def _in_thread(work: Callable[..., None], *arguments: object) -> Thread:
    def run() -> None:
        with suppress(OSError, ValueError):  # Its pipe was closed, at one end or the other.
            work(*arguments)

    thread = Thread(target=run, name="bot", daemon=True)
    thread.start()
    return thread
