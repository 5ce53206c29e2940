"""The ``calledshot`` command. ``parser.py`` names each subcommand's function, imported once it is chosen."""

import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pkgutil import resolve_name

from game.cli.streams import forgive_encodings, guarded_streams, harmless
from game.errors import InputError, pipe_is_closed, unwritable
from game.text import tr

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    forgive_encodings()
    with ExitStack() as until_the_end:
        return _run(sys.argv[1:] if arguments is None else arguments, until_the_end)


def _run(arguments: Sequence[str], until_the_end: ExitStack) -> int:
    try:
        try:
            # Here, so that Ctrl-C is quiet while they load.
            from game.cli.language import as_asked
            from game.cli.parser import build_parser

            until_the_end.enter_context(as_asked(arguments))
            options = build_parser().parse_args(arguments)
            with guarded_streams():
                resolve_name(f"{__name__}.{options.run}")(options)
        finally:
            _flush_output()
    except InputError as error:
        print(harmless(f"calledshot: {error}"), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if pipe_is_closed(error):
            return 0  # The reader, such as `head`, has all that it wants.
        print(harmless(f"calledshot: {error}"), file=sys.stderr)
        return BAD_INPUT
    return 0


def _flush_output() -> None:
    try:
        print(end="", flush=True)
    except OSError as error:
        # Otherwise Python tries again as it exits, and complains.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not pipe_is_closed(error):
            raise unwritable(tr("standard output"), error) from None
