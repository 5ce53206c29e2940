"""What the two sides are called."""

from game.grammar import as_noun
from game.protocol.terms import Terms
from game.protocol.view import View
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.rules.unit import SIDE_NAMES, Side, other
from game.text import Noun, noun, tr, tr_in

_LONGEST = 22


def color_name(side: Side) -> Noun:
    return noun(SIDE_NAMES[side])


def side_name(side: Side, view: View) -> Noun:
    """Return the name of a side's squad, or failing that its color. It may be one thing or many."""
    name = view.terms.names[side].strip()
    rival = view.terms.names[other(side)].strip() or SIDE_NAMES[other(side)]
    if not name:
        return color_name(side)
    shown = _shortened(noun(name) if _is_stock(view.rules, name) else name)
    if _shortened(name).casefold() == _shortened(rival).casefold():
        shown = tr("{squad} ({color:lower})", squad=shown, color=color_name(side))
    return as_noun(shown)


def side_as_subject(side: Side, view: View) -> Noun:
    """A typed name may be of any gender and number, so a language can put a word of its own before it."""
    name, shown = view.terms.names[side].strip(), side_name(side, view)
    if not name or _is_stock(view.rules, name):
        return shown
    return Noun(tr_in("a typed name, as the subject of a sentence", "{squad}", squad=shown))


def in_secret(rules: Ruleset, terms: Terms) -> Terms:
    """Between two people, keep only the names that they typed. A preset's would give its members away."""
    blue, orange = ("" if _is_stock(rules, name) else name for name in terms.names)
    return replace(terms, names=(blue, orange))


def _is_stock(rules: Ruleset, name: str) -> bool:
    return any(squad.name == name for squad in rules.squads.values()) or any(
        faction.name == name for faction in rules.factions.values()
    )


def _shortened(name: str) -> str:
    """A name that needs no change is returned itself, so that a noun keeps its gender and cases."""
    tidy = " ".join(name.split())
    if len(tidy) > _LONGEST:
        return f"{tidy[: _LONGEST - 1]}…"
    return name if tidy == name else tidy
