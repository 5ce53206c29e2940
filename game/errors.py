"""The one error that players are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class InputError(Exception):
    """A file, name or option that cannot be used. Shown as its message, never as a traceback."""

    def __init__(self, source: Path | str, cause: str) -> None:
        super().__init__(source, cause)
        self.source = source
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """Return a sentence ending that offers the valid name nearest to *name*."""
    nearest = get_close_matches(name.casefold(), sorted(known), n=1, cutoff=0)
    return f"; the nearest valid name is '{nearest[0]}'" if nearest else ""
