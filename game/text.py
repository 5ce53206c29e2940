"""What the player reads, in the player's language.

A message is a whole English sentence with named places, such as ``"{unit} drops the {weapon:lower}."``.
It is looked up when it is shown, never before, so a change of language takes hold at once.
The values are put in afterwards and are never read as markup, so a player's text stays text.
docs/text.md says how to write one.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache, partial
from string import Formatter

from game.grammar import Gender, agreement_of, as_noun, capitalized, chosen, gender_of, is_choice
from game.grammar import Noun as Noun

Later = Callable[[], str]
Run = tuple[str, str | None]
"""A stretch of a finished message, and the place that it fills, if any."""

NAMES = "name"
"""The context of people's names in a catalog."""


class Language:
    """English, in which every message is its own translation. ``content/languages.py`` reads the others."""

    code = "en"
    cases: tuple[str, ...] = ()
    phrases: Mapping[str, str] = {}
    """Forms that are made from any noun, such as the noun with its article. It is ``{noun}`` in them."""
    digits: Mapping[int, str] = {}
    """What stands for the comma and the point in a number."""

    def lookup(self, message: str, context: str = "") -> str:
        return message

    def lookup_count(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def plural(self, count: int) -> int:
        """Return which of its plural forms goes with a number."""
        return int(count != 1)


ENGLISH = Language()

_language = _terminal = ENGLISH
_override: ContextVar[Language | None] = ContextVar("language", default=None)


def set_language(language: Language, *, window_only: bool = False) -> None:
    global _language, _terminal
    _language = language
    if not window_only:
        _terminal = language


def language() -> Language:
    """Return the language in use. Whatever caches finished text must have this in its key."""
    return _override.get() or _language


def in_english() -> AbstractContextManager[None]:
    """Write for a program: JSON and logs never depend on the player's language."""
    return _speaking(ENGLISH)


def for_the_terminal() -> AbstractContextManager[None]:
    """Write what is printed while the window, which may follow the system's language, is open."""
    return _speaking(_terminal)


@contextmanager
def _speaking(language: Language) -> Iterator[None]:
    token = _override.set(language)
    try:
        yield
    finally:
        _override.reset(token)


class Name(str):
    """What someone is called. It equals the stored name, and is spelled for the player when it is formatted.

    >>> tr("{unit} bandages {unit:his|her} leg.", unit=name_of("Koss"))
    'Koss bandages her leg.'
    """

    gender: Gender = "he"
    typed = False
    """A player chose it, so it is the same in every language."""

    def __format__(self, form: str) -> str:
        return format(str(_spelled(self)), form)


@lru_cache(maxsize=1024)
def name_of(text: str, gender: Gender | None = None, typed: bool = False) -> Name:
    name = Name(text)
    name.gender, name.typed = gender or gender_of(text), typed
    return name


def tr(message: str, /, **values: object) -> str:
    """Translate a message and fill in its places. Without values, braces are plain text.

    >>> tr("{unit} drops the {weapon:lower}.", unit="Koss", weapon=noun("Rifle"))
    'Koss drops the rifle.'
    """
    return _joined(_best(language().lookup(message), message, values))


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a message whose wording depends on ``{count}``.

    >>> tr_count("{count} day", "{count} days", 3)
    '3 days'
    """
    translation, values = language().lookup_count(one, many, count), {"count": count, **values}
    if count == 1:
        return _joined(_best(translation, one, values, optional="count"))
    return _joined(_best(translation, many, values))


def tr_in(context: str, message: str, /, **values: object) -> str:
    """Translate a message that means different things in different places, such as "Cover" or "Save"."""
    return _joined(_best(language().lookup(message, context), message, values))


def tr_runs(message: str, /, **values: object) -> list[Run]:
    """Translate a message like ``tr``, and keep what fills each place apart, to be colored."""
    return _best(language().lookup(message), message, values)


def tr_later(message: str, /, **values: object) -> Later:
    """Put off ``tr`` for a message that will seldom be shown."""
    return partial(tr, message, **values)


def translatable(message: str) -> str:
    """Mark a message in a table or a constant, which ``tr`` translates where it is shown."""
    return message


def noun(name: str) -> Noun:
    """Translate a name from the game's data: a weapon, a part, a role or an obstacle."""
    return as_noun(tr(name))


def agreeing(label: Noun, owner: str) -> Noun:
    """Return a role, a rank or an adjective as a label that goes with a person's name or a noun."""
    word = _agreeing(label, _agreement(owner))
    if word == label.in_a_sentence:
        return label
    fitted = Noun(capitalized(word))
    fitted.agreement, fitted.forms = _agreement(owner), {"lower": word}
    return fitted


def figure(number: float, form: str) -> str:
    """Format a number that stands outside any message, with the language's own marks."""
    return _shaped(number, form, language())


class _Several(Noun):
    things: tuple[str, ...]


def listed(things: Iterable[str]) -> str:
    """Join things as a sentence would. A form that the sentence asks for is given to each.

    >>> listed(["Koss", "Vega", "Rue"])
    'Koss, Vega and Rue'
    """
    *first, last = list(things) or [""]
    if not first:
        return last
    several = _Several(tr("{first} and {last}", first=", ".join(map(format, first)), last=last))
    several.things = (*first, last)
    several.agreement = "fp" if all(_agreement(each)[0] == "f" for each in several.things) else "mp"
    return several


@lru_cache(maxsize=4096)
def places(message: str) -> frozenset[str]:
    """Return the names of a message's places. A dot is part of a name, and never reaches an attribute.

    >>> sorted(places("{unit} needs {tuning.rest:+}."))
    ['tuning.rest', 'unit']
    """
    return frozenset(name for _, name, _ in _pieces(message) if name is not None)


def forms_in(message: str) -> set[str]:
    return {form for _, name, form in _pieces(message) if name is not None}


def fits(translation: str, english: str, optional: str = "", given: Iterable[str] = ()) -> bool:
    """Tell whether a translation shows every value that the English shows, and asks for no other.

    It may ask for a noun's form, but not for a width of its own, which could be any size.
    """
    try:
        theirs, ours = _pieces(translation), _pieces(english)
    except ValueError:
        return False
    needed = {name for _, name, form in ours if name is not None and not is_choice(form)} - {optional}
    asked = places(translation) | {form[1:] for _, _, form in theirs if form.startswith("@")}
    forms = forms_in(translation) - forms_in(english)
    return needed <= asked <= places(english) | {*given} and all(
        is_choice(form) or not any(map(str.isdigit, form)) for form in forms
    )


def _best(translation: str, english: str, values: Mapping[str, object], optional: str = "") -> list[Run]:
    """Fill in the translation, or the English if the translation's places are wrong."""
    if translation is not english and translation and _fits(translation, english, optional, tuple(values)):
        with suppress(KeyError, ValueError, TypeError, OverflowError):
            return _filled(translation, values, language())
    return _filled(english, values, ENGLISH)


_fits = lru_cache(maxsize=4096)(fits)


def _filled(template: str, values: Mapping[str, object], tongue: Language) -> list[Run]:
    if not values:
        return [(template, None)]
    runs: list[Run] = []
    for text, name, form in _pieces(template):
        runs.append((text, None))
        if name is None:
            continue
        value = values[name]
        if is_choice(form):
            runs.append((_picked(form, value, tongue), None))
        elif form.startswith("@"):
            runs.append((_agreeing(value, _agreement(values[form[1:]])), name))
        else:
            runs.append((_shaped(value, form, tongue), name))
    return runs


def _joined(runs: list[Run]) -> str:
    """A message with no places stays the catalog's own object, which may be a noun with its forms."""
    return runs[0][0] if len(runs) == 1 else "".join([text for text, _ in runs])


def _picked(choice: str, value: object, tongue: Language) -> str:
    if isinstance(value, int):
        options = choice.split("|")
        return options[min(tongue.plural(abs(value)), len(options) - 1)]
    return chosen(choice, _agreement(value))


def _agreeing(word: object, agreement: str) -> str:
    """Return an adjective or a role in the form that goes with another word."""
    if not isinstance(word, Noun):
        return format(word)
    keys = (agreement, "p", "mp") if agreement.endswith("p") else (agreement,)
    return next((word.forms[key] for key in keys if key in word.forms), word.in_a_sentence)


def _shaped(value: object, form: str, tongue: Language) -> str:
    """Put a value in a case or a phrase. A form that is spelled with a capital gets one."""
    if isinstance(value, int | float):
        return format(value, form).translate(tongue.digits)
    key = form.lower()
    if not isinstance(value, str) or not (key == "lower" or key in tongue.cases or key in tongue.phrases):
        return format(value, form)
    word = _spelled(value) if isinstance(value, Name) else value
    if isinstance(word, _Several):
        text = str(listed(_shaped(each, key, tongue) for each in word.things))
    elif isinstance(word, Noun) and word.forms.get(key):
        text = word.forms[key]
    elif (phrase := tongue.phrases.get(key)) and not (isinstance(value, Name) and is_choice(phrase)):
        text = _joined(_filled(phrase, {"noun": value}, ENGLISH))  # A person gets no article.
    else:
        text = value.in_a_sentence if isinstance(value, Noun) else str(word)
    return text if form.islower() else capitalized(text)


def _agreement(value: object) -> str:
    """A machine's name has the gender of its word, where the language gives it one."""
    if isinstance(value, Name):
        word = _spelled(value) if value.gender == "it" else None
        return word.agreement if isinstance(word, Noun) else agreement_of(value.gender)
    return value.agreement if isinstance(value, Noun) else "m"


def _spelled(name: Name) -> str:
    """A name's cases are those of one gender. Another has them only if the catalog says so."""
    spelled = stored = str(name)
    if not name.typed and (spelled := language().lookup(stored, NAMES)) is stored:
        spelled = language().lookup(stored)
    own = agreement_of(name.gender)
    if isinstance(spelled, Noun) and own not in ("n", spelled.agreement):
        return spelled.for_gender(own)
    return spelled


@lru_cache(maxsize=4096)
def _pieces(template: str) -> tuple[tuple[str, str | None, str], ...]:
    """Split a message into runs of text, each with the name and form of the place that follows it."""
    return tuple((text, name, form or "") for text, name, form, _ in Formatter().parse(template))
