"""The ``calledshot`` command. Each subcommand's module is imported only once it is chosen."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from game.commands.parser import build_parser
from game.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            _run(build_parser().parse_args(arguments))
        finally:
            _flush_output()
    except InputError as error:
        print(f"calledshot: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        pass  # The reader, such as `head`, has all that it wants.
    except OSError as error:
        print(f"calledshot: {error}", file=sys.stderr)
        return BAD_INPUT
    return 0


def _flush_output() -> None:
    try:
        print(end="", flush=True)
    except OSError as error:
        # Otherwise Python tries again as it exits, and complains.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise InputError("standard output", f"cannot be written ({error.strerror})") from None


def _run(options: Namespace) -> None:
    match options.command:
        case "odds":
            from game.commands.odds import odds

            odds(options)
        case "simulate":
            from game.commands.simulate import simulate

            simulate(options)
        case "replay":
            from game.commands.replay import replay

            replay(options.file, verify=options.verify)
        case "map":
            _run_map(options)
        case "mod":
            from game.commands import mods

            mods.check(options.folder)
        case _:
            from game.commands.play import play

            play(options)


def _run_map(options: Namespace) -> None:
    from game.commands import maps

    match options.action:
        case "list":
            maps.list_maps()
        case "check":
            maps.check(options.file, options.picture)
        case "render":
            maps.render(options.file, options.out)
        case "generate":
            maps.generate(options.out, options.seed, options.width, options.height)
