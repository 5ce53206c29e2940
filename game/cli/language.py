"""``--language``, which has to be known before the parser is built, since it translates the parser."""

import argparse
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from game.cli.streams import harmless, make_room_for
from game.errors import InputError
from game.text import Language, language, set_language, tr, translatable

_PERCENT_PLACE = re.compile(r"%(?:\((\w+)\))?[sr]")
_ARGPARSE_SAYS = frozenset(
    {
        translatable("usage: "),
        translatable("options"),
        translatable("positional arguments"),
        translatable("show this help message and exit"),
        translatable("{prog}: error: {message}\n"),
        translatable("argument {argument_name}: {message}"),
        translatable("unrecognized arguments: {value}"),
        translatable("the following arguments are required: {value}"),
        translatable("one of the arguments {value} is required"),
        translatable("not allowed with argument {value}"),
        translatable("ignored explicit argument {value}"),
        translatable("expected one argument"),
        translatable("expected at least one argument"),
        translatable("ambiguous option: {option} could match {matches}"),
        translatable("invalid {type} value: {value}"),
        translatable("invalid choice: {value} (choose from {choices})"),
    }
)
"""argparse's own messages, with its places written as ours."""


@contextmanager
def as_asked(arguments: Sequence[str]) -> Iterator[None]:
    """Speak the language that the command line names, if it names one."""
    codes = _values("--language", arguments)
    if not codes:
        yield
        return
    before, english = language(), vars(argparse)["_"]
    set_language(_found(codes[-1], _values("--mod", arguments)))
    vars(argparse)["_"] = _argparse_text
    try:
        yield
    finally:
        vars(argparse)["_"] = english
        set_language(before)


def _values(flag: str, arguments: Sequence[str]) -> list[str]:
    """Read a flag as argparse will: whole or cut short, with its value after a space or an equals sign."""
    values = []
    for word, following in zip(arguments, [*arguments[1:], None], strict=False):
        name, equals, value = word.partition("=")
        if word == "--":
            break
        if len(name) > len("--") and flag.startswith(name):
            if equals:
                values.append(value)
            elif following is not None and not following.startswith("-"):
                values.append(following)
    return values


def _found(code: str, mod_names: Sequence[str]) -> Language:
    from game.content.languages import language_names, load_language
    from game.content.mods import resolve_mod

    mods: list[Path] = []
    for name in mod_names:
        with suppress(InputError):  # The command says so, in the right language.
            mods.append(resolve_mod(name))
    catalog = load_language(code, mods)
    if catalog is None:
        known = ", ".join(language_names(mods))
        raise InputError(
            "--language", tr("there is no '{code}'; choose from {known}", code=code, known=known)
        )
    make_room_for(catalog.name)
    for error in catalog.errors:
        print(harmless(f"calledshot: {error}"), file=sys.stderr)
    return catalog


def _argparse_text(message: str) -> str:
    ours = _PERCENT_PLACE.sub(lambda place: f"{{{place[1] or 'value'}}}", message)
    if ours not in _ARGPARSE_SAYS:
        return message
    # argparse fills its places with the % operator, so any other percent sign is doubled.
    theirs = {place[1] or "value": "\0" + place[0][1:] for place in _PERCENT_PLACE.finditer(message)}
    return tr(ours, **theirs).replace("%", "%%").replace("\0", "%")
