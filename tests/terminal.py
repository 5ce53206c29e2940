"""The command line, as a test runs it."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from game.cli import main


class Ran(NamedTuple):
    code: int
    out: str
    error: str


def run(*arguments) -> Ran:
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as error:
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
    return Ran(code, out.getvalue(), error.getvalue())
