"""The words of assets/help.toml and the objectives, with their figures taken from the rules in play."""

from functools import cache

import msgspec

from game.content.textfile import read_toml
from game.paths import ASSETS
from game.protocol.objectives import OBJECTIVES
from game.protocol.terms import UNIT_MORALE
from game.rules.bands import BAND_WIDTHS, HARD_LIMIT, SOFT_FROM, SPACES
from game.rules.condition import CHECK_DIE
from game.rules.frozen import Frozen, replace
from game.rules.ruleset import LOCATION_DIE, Ruleset
from game.rules.unit import ACTIONS_PER_TURN
from game.text import places, tr, tr_in
from game.ui.kit import TextSpan, theme

_FIXED_FIGURES = {
    "actions": ACTIONS_PER_TURN,
    **{f"bands.{band}": width for band, width in BAND_WIDTHS.items()},
    "check_die": CHECK_DIE,
    "hard_limit": HARD_LIMIT,
    "location_die": LOCATION_DIE,
    "miss": SPACES - sum(BAND_WIDTHS.values()),
    "soft_from": SOFT_FROM,
    "spaces": SPACES,
    "unit_morale": UNIT_MORALE,
}


class Passage(Frozen, frozen=True):
    name: str
    text: str
    icon: str = ""
    note: str = ""
    only_with: str = ""
    """A figure without which it does not apply, as in a battle stored before its rule existed."""
    sense: str = ""
    """Which meaning its name has, where the same English word means something else elsewhere."""

    @property
    def title(self) -> str:
        return tr_in(self.sense, self.name)

    def applies(self, rules: Ruleset) -> bool:
        try:
            return not self.only_with or bool(_figure(self.only_with, rules))
        except KeyError:
            return False


class Rulebook(Frozen, frozen=True):
    terms: dict[str, Passage]
    chapters: dict[str, tuple[Passage, ...]]
    tables: dict[str, tuple[Passage, ...]]


@cache
def rulebook() -> Rulebook:
    book = msgspec.convert(read_toml(ASSETS / "help.toml"), Rulebook)
    objectives = {key: Passage(each.name, each.description, each.icon) for key, each in OBJECTIVES.items()}
    return replace(book, terms=book.terms | objectives)


def filled(text: str, rules: Ruleset) -> list[TextSpan]:
    """Translate a passage, put in its figures, and stress what stands between asterisks."""
    stretches = tr(text, **{name: _figure(name, rules) for name in places(text)}).split("*")
    return [
        TextSpan(words, theme.TEXT, bold=True) if index % 2 else TextSpan(words)
        for index, words in enumerate(stretches)
        if words
    ]


def _figure(name: str, rules: Ruleset) -> object:
    if name in _FIXED_FIGURES:
        return _FIXED_FIGURES[name]
    figure: object = rules
    for key in name.split("."):
        figure = figure[key] if isinstance(figure, dict) else getattr(figure, key)
    return figure


def meaning(term: str, rules: Ruleset) -> list[TextSpan]:
    return filled(rulebook().terms[term].text, rules)
