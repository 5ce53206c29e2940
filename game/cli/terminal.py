"""How tables look in a terminal."""

import sys
from collections.abc import Container
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from game.cli.streams import harmless, unguarded


class _Console(Console):
    def render_str(self, text: str, **options: Any) -> Text:
        return super().render_str(harmless(text), **options)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit with an error.


def console(*, stderr: bool = False) -> Console:
    """Return a console that prints names as they are, whatever brackets or colons they hold."""
    stream = unguarded(sys.stderr if stderr else sys.stdout)
    return _Console(file=stream, markup=False, emoji=False, highlight=False)


def table(first: str, *others: str, words: Container[str] = ()) -> Table:
    """Return a table of figures. Its first column, and those named in *words*, hold text."""
    columns = (Column(name, justify="left" if name in words else "right") for name in others)
    return Table(first, *columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
