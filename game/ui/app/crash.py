"""What happens after an error that nobody planned for."""

import platform
import traceback
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import pygame

from game import __version__, paths
from game.errors import InputError
from game.storage.files import write_atomic
from game.text import tr
from game.ui.kit.scene import Scene


def report(error: Exception, scenes: Sequence[Scene]) -> str:
    """Rescue what the scenes hold, write a log, and return the words that say where both are."""
    errors, rescued = [error], list[Path]()
    for scene in reversed(scenes):
        try:
            rescued += filter(None, [scene.rescue()])
        except Exception as failure:  # The next scene may still manage it.
            errors.append(failure)
    lines = [
        tr("Called Shot has to stop because of an unexpected error ({kind}).", kind=type(error).__name__)
    ]
    lines += [tr("Your game was saved as {file}", file=path) for path in rescued]
    lines += [tr("Your game could not be saved: {reason}", reason=failure) for failure in errors[1:]]
    return "\n".join([*lines, _write_log(errors)])


def _write_log(errors: list[Exception]) -> str:
    path = paths.home() / "logs" / f"error-{datetime.now():%Y-%m-%d-%H%M%S}.log"
    versions = f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, {platform.platform()}"
    details = "\n".join("".join(traceback.format_exception(error)) for error in errors)
    try:
        write_atomic(path, f"Called Shot {__version__}, {versions}\n\n{details}".encode(errors="replace"))
    except InputError as failure:
        return tr("The log {reason}", reason=failure) + f"\n{details}"
    return tr("The details are in {file}", file=path)
