"""Words that have a gender, a number and cases, and how a sentence chooses by them."""

import re
from collections.abc import Mapping
from typing import Literal, Self
from zlib import crc32

Gender = Literal["he", "she", "it"]

AGREEMENTS = ("m", "f", "n", "mp", "fp", "np")
"""A gender and a number, as a catalog spells them. The last three are plurals."""
_OF_PEOPLE = {"he": "m", "she": "f", "it": "n"}
_NEUTER = {"he|she": "it", "him|her": "it", "his|her": "its", "himself|herself": "itself"}
"""So that English need not spell out a machine's pronoun every time."""
_NOUN = re.compile(r"([^{}|]+?) *\| *([mfn]p?|p) *(?:\|([^{}]*))?")


class Noun(str):
    """The name of a thing. A sentence asks for the form that it needs, such as ``{part:lower}``.

    >>> [f"{Noun(name):lower}" for name in ("Right arm", "AK-47", "M16")]
    ['right arm', 'AK-47', 'M16']
    """

    agreement = "m"
    forms: Mapping[str, str] = {}

    @classmethod
    def parse(cls, entry: str, cases: tuple[str, ...]) -> Self | None:
        """Read a catalog's entry, if it is a noun: its gender, its *cases* in order, then any named forms.

        >>> Noun.parse("Noga | f | nogi | nogu | many=nog", ("gen", "acc")).forms
        {'gen': 'nogi', 'acc': 'nogu', 'many': 'nog'}
        """
        if not (found := _NOUN.fullmatch(entry)):
            return None
        word, given = cls(found[1]), [form.strip() for form in found[3].split("|")] if found[3] else []
        word.agreement = "mp" if found[2] == "p" else found[2]
        word.forms = dict(zip(cases, (form for form in given if "=" not in form), strict=False)) | {
            name.strip(): text.strip() for name, _, text in (form.partition("=") for form in given) if text
        }
        return word

    def for_gender(self, gender: str) -> "Noun":
        """Return a person's name as someone of another gender bears it.

        >>> Noun.parse("Orlov | m | Orlova | f=Orlova | f_gen=Orlovoi", ("gen",)).for_gender("f").forms
        {'gen': 'Orlovoi'}
        """
        if self.forms.get(gender) == self:
            return self
        word, mark = Noun(self.forms.get(gender, self)), f"{gender}_"
        word.agreement = gender
        word.forms = {
            key.removeprefix(mark): form for key, form in self.forms.items() if key.startswith(mark)
        }
        return word

    @property
    def in_a_sentence(self) -> str:
        if self.forms.get("lower"):
            return self.forms["lower"]
        return self.lower() if self[1:].islower() else str(self)

    def __format__(self, form: str) -> str:
        return self.in_a_sentence if form == "lower" else super().__format__(form)


def as_noun(text: str) -> Noun:
    return text if isinstance(text, Noun) else Noun(text)


def gender_of(name: str) -> Gender:
    """Return the gender of someone who was given none. Names are dealt from the seed, and so this is.

    >>> gender_of("Koss"), gender_of("Petrov")
    ('she', 'he')
    """
    return "he" if crc32(name.encode(errors="replace")) & 1 << 20 else "she"


def agreement_of(gender: Gender) -> str:
    return _OF_PEOPLE[gender]


def is_choice(form: str) -> bool:
    return "|" in form or "/" in form


def chosen(choice: str, agreement: str) -> str:
    """Pick from ``masculine|feminine|neuter/plurals in the same order``. The first stands in for any other.

    >>> [chosen("el|la/los|las", each) for each in AGREEMENTS]
    ['el', 'la', 'el', 'los', 'las', 'los']
    >>> chosen("His|Her", "n")
    'Its'
    """
    if agreement == "n" and (pronoun := _NEUTER.get(choice.lower())):
        return capitalized(pronoun) if choice[0].isupper() else pronoun
    singular, slash, plural = choice.partition("/")
    options = (plural if slash and agreement.endswith("p") else singular).split("|")
    index = "mfn".index(agreement[0])
    return options[index if index < len(options) else 0]


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
