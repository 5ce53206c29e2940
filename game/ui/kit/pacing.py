"""Spreads the repainting of panels over frames, so that an event which changes them all causes no hitch."""

_BRISK_SECONDS = 1 / 40
_RUN_UP = 5
_MEMORY = 30
"""About how many frames make up the usual one."""


class Pacing:
    """A panel waits only during a run of brisk frames, when the next is too near for anyone to notice."""

    def __init__(self) -> None:
        self.waiting: list[str] = []
        """The panels that the last frame showed out of date."""
        self._due: str | None = None
        self._run = 0
        self._usual = 0.0

    @property
    def brisk(self) -> bool:
        return self._run >= _RUN_UP

    @property
    def busy(self) -> bool:
        """Whether this frame's share of work is taken."""
        return self._due is not None

    def begin_frame(self, seconds: float) -> None:
        self._run = self._run + 1 if seconds <= _BRISK_SECONDS else 0
        self._due, self.waiting = next(iter(self.waiting), None), []

    def end_frame(self, seconds: float) -> bool:
        """Note what a frame took, and say whether it has room for a chore: it was lighter than most."""
        self._usual += (seconds - self._usual) / _MEMORY
        return self.brisk and not (self.waiting or self.busy) and seconds <= self._usual

    def hurry(self) -> None:
        """Keep nothing waiting: a press must meet the panels as they are, and be answered at once."""
        self._run = 0

    def skip_turn(self) -> None:
        """Have every panel wait, since this frame has had its share of work."""
        self._due = ""

    def puts_off(self, panel: str) -> bool:
        """The frame that brings a change has other work, so even the first panel waits for the next."""
        waits = self.brisk and panel != self._due
        if waits:
            self.waiting.append(panel)
        return waits
