"""Which language the window is in: the command line's, or else the player's choice, or else the system's."""

import os
from collections.abc import Sequence
from pathlib import Path

import pygame.system

from game.errors import InputError
from game.text import ENGLISH, Language, language, set_language

_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")


def system_languages() -> list[str]:
    """Return the codes that the system prefers, best first. SDL asks Windows and macOS."""
    locale = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    if locale in ("C", "POSIX"):
        return []
    codes = [code for code in (*os.environ.get("LANGUAGE", "").split(":"), locale) if code]
    return codes or [
        f"{each['language']}_{each['country'] or ''}".rstrip("_") for each in pygame.system.get_pref_locales()
    ]


class LanguageChoice:
    def __init__(self) -> None:
        self._terminals = language()
        self.given = "" if self._terminals is ENGLISH else self._terminals.code
        """From ``--language``. It holds until the player chooses another in the options."""
        self._wanted: tuple[list[str], Sequence[Path]] = ([self._terminals.code], ())
        self._shown = self._terminals

    def apply(self, chosen: str, mods: Sequence[Path]) -> list[InputError]:
        """Switch if need be, and return what was wrong with the new language's files."""
        codes = [code for code in (self.given or chosen,) if code] or system_languages()
        if not codes or codes[0].partition("_")[0] == ENGLISH.code:
            codes, mods = [ENGLISH.code], ()
        if (codes, mods) == self._wanted:
            return []
        self._wanted = (codes, mods)
        found, errors = _first_of(codes, mods)
        if found is self._shown:
            return []
        self._shown = found
        set_language(found, window_only=True)
        return errors

    def release(self) -> None:
        """What the terminal prints once the window has closed follows only the command line."""
        if self._shown is not self._terminals:
            set_language(self._terminals)


def _first_of(codes: Sequence[str], mods: Sequence[Path]) -> tuple[Language, list[InputError]]:
    if codes != [ENGLISH.code]:
        from game.content.languages import load_language  # English reads no file.

        found = next(filter(None, (load_language(code, mods) for code in codes)), None)
        if found and found.code != ENGLISH.code:
            return found, found.errors
    return ENGLISH, []
