"""From ``--bot`` to the programs that it names."""

import os
import shlex
import shutil
from collections.abc import Iterable

from game.errors import InputError
from game.play.session import Bots
from game.players import BotCommand
from game.text import tr

_SIDES = ("blue", "orange")


def chosen_bots(flags: Iterable[str]) -> Bots:
    bots: dict[str, BotCommand] = {}
    for flag in flags:
        side, equals, command = flag.partition("=")
        side, source = side.strip().lower(), f"--bot {flag}"
        if not equals or side not in _SIDES:
            raise InputError(source, tr("write it as blue=COMMAND or orange=COMMAND"))
        if side in bots:
            raise InputError(source, tr("that side already has a bot"))
        bots[side] = bot_command(command, source)
    blue, orange = map(bots.get, _SIDES)
    return blue, orange


def bot_command(text: str, source: str) -> BotCommand:
    """Split a command into words as a shell would, and refuse one whose program is not there."""
    try:
        # On Windows a backslash parts folders, and escapes nothing.
        words = _words(text, escape="" if os.name == "nt" else "\\")
    except ValueError:
        raise InputError(source, tr("a quotation is not closed")) from None
    if not words:
        raise InputError(source, tr("the command is empty"))
    if _is_program(words[0]):
        return words
    if os.path.isfile(words[0]):  # noqa: PTH113
        cause = tr(
            "'{name}' cannot be run as it is; put its interpreter first, such as python", name=words[0]
        )
        raise InputError(source, cause)
    raise InputError(source, tr("there is no program '{name}'", name=words[0]))


def _is_program(name: str) -> bool:
    found = shutil.which(name)
    if found and os.name == "nt":  # There, any file counts as executable, and only these can be started.
        return found.lower().endswith((".exe", ".com", ".bat", ".cmd"))
    return found is not None


def _words(text: str, escape: str) -> BotCommand:
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", escape
    return tuple(lexer)
