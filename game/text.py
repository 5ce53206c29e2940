"""What the player reads, in the player's language.

A message is a whole English sentence with named places, such as ``"{unit} drops the {weapon:lower}."``.
It is looked up with gettext when it is shown, never before, so a change of language takes hold at once.
The values are put in afterwards and are never read as markup, so a player's text stays text.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

ENGLISH = NullTranslations()

_language = ENGLISH
_override: ContextVar[NullTranslations | None] = ContextVar("language", default=None)


def set_language(language: NullTranslations) -> None:
    global _language
    _language = language


def language() -> NullTranslations:
    """Return the language in use. Whatever caches finished text must have this in its key."""
    return _override.get() or _language


@contextmanager
def in_english() -> Iterator[None]:
    """Write for a program: JSON and logs never depend on the player's language."""
    token = _override.set(ENGLISH)
    try:
        yield
    finally:
        _override.reset(token)


class Noun(str):
    """The name of a thing. A sentence asks for the form that it needs, such as ``{part:lower}``.

    >>> f"{noun('Right arm'):lower}"
    'right arm'
    """

    __slots__ = ()

    def __format__(self, form: str) -> str:
        return self[:1].lower() + self[1:] if form == "lower" else super().__format__(form)


def tr(message: str, /, **values: object) -> str:
    """Translate a message and fill in its places. Without values, braces are plain text.

    >>> tr("{unit} drops the {weapon:lower}.", unit="Koss", weapon=noun("Rifle"))
    'Koss drops the rifle.'
    """
    return _filled(language().gettext(message) if message else "", values)


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a message whose wording depends on ``{count}``.

    >>> tr_count("{count} day", "{count} days", 3)
    '3 days'
    """
    return _filled(language().ngettext(one, many, count), {"count": count, **values})


def tr_in(context: str, message: str, /, **values: object) -> str:
    """Translate a message that means different things in different places, such as "Cover" or "Save"."""
    return _filled(language().pgettext(context, message), values)


def translatable(message: str) -> str:
    """Mark a message in a table or a constant, which ``tr`` translates where it is shown."""
    return message


def noun(name: str) -> Noun:
    """Translate a name from the game's data: a weapon, a part, a role or an obstacle."""
    return Noun(tr(name))


def listed(things: Iterable[str]) -> str:
    """Join things as a sentence would.

    >>> listed(["Koss", "Vega", "Rue"])
    'Koss, Vega and Rue'
    """
    *first, last = list(things) or [""]
    return tr("{first} and {last}", first=", ".join(first), last=last) if first else last


def _filled(template: str, values: dict[str, object]) -> str:
    return template.format_map(values) if values else template
