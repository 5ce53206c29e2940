"""What the player reads, in the player's language.

A message is a whole English sentence with named places, such as ``"{unit} drops the {weapon:lower}."``.
It is looked up with gettext when it is shown, never before, so a change of language takes hold at once.
The values are put in afterwards and are never read as markup, so a player's text stays text.
docs/text.md says how to write one.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache, partial
from gettext import NullTranslations
from string import Formatter

Later = Callable[[], str]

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

    >>> [f"{noun(name):lower}" for name in ("Right arm", "AK-47", "M16")]
    ['right arm', 'AK-47', 'M16']
    """

    __slots__ = ()

    def __format__(self, form: str) -> str:
        if form != "lower":
            return super().__format__(form)
        return self.lower() if self[1:].islower() else str(self)


def tr(message: str, /, **values: object) -> str:
    """Translate a message and fill in its places. Without values, braces are plain text.

    >>> tr("{unit} drops the {weapon:lower}.", unit="Koss", weapon=noun("Rifle"))
    'Koss drops the rifle.'
    """
    return _best(language().gettext(message) if message else "", message, values)


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a message whose wording depends on ``{count}``.

    >>> tr_count("{count} day", "{count} days", 3)
    '3 days'
    """
    translation, values = language().ngettext(one, many, count), {"count": count, **values}
    if count == 1:
        return _best(translation, one, values, optional="count")
    return _best(translation, many, values)


def tr_in(context: str, message: str, /, **values: object) -> str:
    """Translate a message that means different things in different places, such as "Cover" or "Save"."""
    return _best(language().pgettext(context, message), message, values)


def tr_later(message: str, /, **values: object) -> Later:
    """Put off ``tr`` for a message that will seldom be shown."""
    return partial(tr, message, **values)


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


@lru_cache(maxsize=4096)
def places(message: str) -> frozenset[str]:
    """Return the names of a message's places. A dot is part of a name, and never reaches an attribute.

    >>> sorted(places("{unit} needs {tuning.rest:+}."))
    ['tuning.rest', 'unit']
    """
    return frozenset(name for _, name, _ in _pieces(message) if name is not None)


def _best(translation: str, english: str, values: dict[str, object], optional: str = "") -> str:
    """Fill in the translation, or the English if the translation's places are wrong."""
    if translation and translation != english:
        with suppress(KeyError, ValueError, TypeError, OverflowError):
            needed = places(english)
            if needed - {optional} <= places(translation) <= needed | values.keys():
                _check_forms(translation, english)
                return _filled(translation, values)
    return _filled(english, values)


@lru_cache(maxsize=4096)
def _check_forms(translation: str, english: str) -> None:
    """A translation may ask for a noun's form, but not for a width of its own, which could be any size."""
    known = {form for _, _, form in _pieces(english)}
    if any(form not in known and any(map(str.isdigit, form)) for _, _, form in _pieces(translation)):
        raise ValueError(translation)


def _filled(template: str, values: dict[str, object]) -> str:
    if not values:
        return template
    return "".join(
        text if name is None else text + format(values[name], form) for text, name, form in _pieces(template)
    )


@lru_cache(maxsize=4096)
def _pieces(template: str) -> tuple[tuple[str, str | None, str], ...]:
    """Split a message into runs of text, each with the name and form of the place that follows it."""
    return tuple((text, name, form or "") for text, name, form, _ in Formatter().parse(template))
