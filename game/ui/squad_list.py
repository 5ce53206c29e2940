"""The squads that a player can take, and what a battle asks of one."""

from itertools import chain, count
from pathlib import Path
from typing import Literal, NamedTuple

from game.errors import InputError
from game.rules.ruleset import Ruleset, Squad
from game.rules.squads import budget, cost, draw_squad, faction_of, resized
from game.rules.unit import Side
from game.storage.squads import delete_squad, files_named, list_squads, save_squad
from game.text import noun, translatable


def squad_cost(rules: Ruleset, squad: Squad) -> int:
    return sum(cost(rules, member) for member in squad.members)


def over_budget(rules: Ruleset, squad: Squad) -> int:
    return max(0, squad_cost(rules, squad) - budget(rules, len(squad.members)))


def squad_title(rules: Ruleset, squad: Squad | None) -> str:
    if squad is None:
        return MIXED.title
    return noun(squad.name) if squad in rules.squads.values() else squad.name


class Deployment(NamedTuple):
    """The battle that a squad is wanted for."""

    side: Side
    size: int
    seed: int
    dealt: Squad | None = None
    """The mixed squad, where a host has dealt it."""

    def fielded(self, rules: Ruleset, squad: Squad | None) -> Squad:
        squad = squad or self.dealt
        return resized(squad, self.size) if squad else draw_squad(rules, self.size, self.seed)

    def excess(self, rules: Ruleset, squad: Squad | None) -> int:
        """Return the points by which a player's own squad is too dear. The game's own always pass."""
        if squad is None or squad in rules.squads.values():
            return 0
        return over_budget(rules, self.fielded(rules, squad))


class Listing(NamedTuple):
    """A squad in the list, or a file that should have held one."""

    name: str
    kind: Literal["mixed", "preset", "saved", "unsaved"]
    squad: Squad | None = None
    path: Path | None = None
    error: InputError | None = None
    notice: str = ""
    faction: str = ""

    @property
    def key(self) -> str:
        """What finds it again: a saved squad may share its name with a preset, or be renamed."""
        return f"{self.kind}:{self.path.name if self.path else self.name}"

    @property
    def title(self) -> str:
        """The game's own squads have names in every language. A player's is left as it was typed."""
        return noun(self.name) if self.kind in ("mixed", "preset") else self.name


MIXED = Listing(translatable("Mixed squad"), "mixed")


def free_name(wanted: str) -> str:
    """Look at the folder itself, which may hold a squad that a list keeps secret."""
    names = chain([wanted], (f"{wanted} {number}" for number in count(2)))
    return next(name for name in names if not any(files_named(name)))


class SquadList:
    """The presets, and the saved squads as they were when it was read plus those saved through it."""

    def __init__(self, rules: Ruleset) -> None:
        self.presets = [
            Listing(squad.name, "preset", squad, faction=faction_of(rules, squad))
            for squad in rules.squads.values()
        ]
        self.saved = [
            Listing(file.name, "saved", file.squad, file.path, file.error, file.notice)
            for file in list_squads(rules)
        ]

    def find(self, key: str) -> Listing | None:
        """Settings from version 1.0 hold a bare name in place of a key."""
        return next((each for each in (*self.saved, *self.presets) if key in (each.key, each.name)), None)

    def listing_of(self, squad: Squad) -> Listing | None:
        return next((each for each in (*self.presets, *self.saved) if each.squad == squad), None)

    def save(self, squad: Squad, path: Path | None) -> Path:
        path = save_squad(squad, path)
        self.saved = [
            Listing(squad.name, "saved", squad, path),
            *(each for each in self.saved if each.path != path),
        ]
        return path

    def delete(self, listing: Listing) -> None:
        if listing.path:
            delete_squad(listing.path)
            self.saved.remove(listing)
