"""A process and all that it starts, which end together, even if the game itself is killed."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

from game.players.environment import players_environment


class ProcessTree:
    """Its three pipes are unbuffered, so closing one never waits for a thread that is using it."""

    def __init__(self, command: Sequence[str]) -> None:
        self._group = _Group()
        try:
            with players_environment() as environment:
                self.process = self._group.start(
                    command, env=environment, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=PIPE
                )
        except OSError:
            self._group.kill()
            raise
        assert self.process.stdin and self.process.stdout and self.process.stderr
        self.input, self.output, self.errors = self.process.stdin, self.process.stdout, self.process.stderr
        self._children: set[int] = set()

    def note_children(self) -> None:
        """Find any that have left the group, which can be traced only while their parent lives."""
        if self.process.poll() is None:
            self._children.update(_descendants(self.process.pid))

    def kill(self) -> None:
        self.note_children()
        self._group.kill()
        self.process.kill()
        if sys.platform != "win32":
            for child in self._children:
                with suppress(OSError):
                    os.kill(child, signal.SIGKILL)
        self.process.wait()


def _descendants(parent: int) -> Iterator[int]:
    """Only Linux tells."""
    with suppress(OSError):
        for listing in Path(f"/proc/{parent}/task").glob("*/children"):
            for child in map(int, listing.read_text().split()):
                yield child
                yield from _descendants(child)


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _SUSPENDED = 0x4
    _ALL_ACCESS = 0x1FFFFF
    _EXTENDED_LIMITS = 9
    _KILL_ON_CLOSE = 0x2000

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("transfers", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE

    def _succeeded(result: int | None) -> int:
        if not result:
            raise ctypes.WinError(ctypes.get_last_error())
        return result

    class _Group:
        """A job object, whose processes Windows ends when its handle is closed."""

        def __init__(self) -> None:
            self._job = wintypes.HANDLE(_succeeded(_kernel.CreateJobObjectW(None, None)))
            limits = _Limits(flags=_KILL_ON_CLOSE)
            size = ctypes.sizeof(limits)
            _succeeded(
                _kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
            )

        def start(self, command: Sequence[str], **pipes: Any) -> Popen[bytes]:
            # It is held until it is in the job, so that no child of its own gets out first.
            flags = _SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
            process = Popen(command, creationflags=flags, **pipes)
            handle = wintypes.HANDLE(_kernel.OpenProcess(_ALL_ACCESS, False, process.pid))
            try:
                _succeeded(_kernel.AssignProcessToJobObject(self._job, handle))
                ctypes.WinDLL("ntdll").NtResumeProcess(handle)
            except OSError:
                process.kill()
                raise
            finally:
                _kernel.CloseHandle(handle)
            return process

        def kill(self) -> None:
            _kernel.CloseHandle(self._job)

else:

    class _Group:
        """A process group. Its leader waits on a pipe from the game, and kills the group if that closes."""

        def __init__(self) -> None:
            watch = ["/bin/sh", "-c", "read line; kill -s KILL 0"]
            self._leader = subprocess.Popen(
                watch, env={}, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0
            )

        def start(self, command: Sequence[str], **pipes: Any) -> Popen[bytes]:
            return Popen(command, process_group=self._leader.pid, **pipes)

        def kill(self) -> None:
            with suppress(OSError):
                os.killpg(self._leader.pid, signal.SIGKILL)
            self._leader.communicate()
