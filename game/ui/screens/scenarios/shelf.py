"""The scenarios on offer. Each file is read at once, and its map only when it is wanted."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path

from pygame import Surface

from game import background
from game.content.scenarios import ScenarioEntry, list_scenarios, load_scenario, read_scenario
from game.errors import InputError
from game.paths import MAPS
from game.play.setup import Setup, deployed
from game.protocol.scenario import BLUE, ORANGE, Scenario
from game.text import noun
from game.ui.art.folders import read_picture
from game.ui.art.paint import converted
from game.ui.scenery import SceneryPainter

_THUMBNAIL_PIXELS = (192, 144)


class Staged:
    """A scenario that can be played, as Blue would find it before the first turn."""

    def __init__(self, entry: ScenarioEntry, mods: Sequence[Path], seed: int) -> None:
        self.loaded = loaded = load_scenario(entry.path, mods, seed)
        self.setup = Setup(seed=seed).playing(loaded.scenario, entry.name)
        battle = deployed(loaded.rules, loaded.game_map.field, self.setup)
        self.view = battle.view(BLUE)
        self.enemies = list(
            {unit.profile.role: unit for unit in battle.squad(ORANGE) if not unit.profile.neutral}.values()
        )
        """One of each role. The briefing tells what to expect, but not how many or where."""
        self.picture = lru_cache(maxsize=2)(SceneryPainter(loaded.game_map.scenery, self.view.field).preview)
        self.thumbnail = self.picture(_THUMBNAIL_PIXELS)


class Listing:
    """One row of the menu. Once read, it is staged or has an error."""

    def __init__(self, entry: ScenarioEntry, mods: Sequence[Path], seed: int) -> None:
        self.key = entry.name
        self.scenario: Scenario | None = None
        self.staged: Staged | None = None
        self.error: InputError | None = None
        self._source = entry, mods, seed
        self._pending: Future[Staged] | None = None
        try:
            self.scenario = read_scenario(entry.path)
        except InputError as error:
            self.error = error

    @property
    def unread(self) -> bool:
        return self.staged is None and self.error is None

    @property
    def title(self) -> str:
        return noun(self.scenario.name) if self.scenario else self.key

    @property
    def stars(self) -> int:
        """How many there are to earn."""
        return 1 + sum(goal.optional for goal in self.scenario.goals) if self.scenario else 0

    @property
    def thumbnail(self) -> Surface | None:
        return self.staged.thumbnail if self.staged else self._bundled_thumbnail

    @cached_property
    def _bundled_thumbnail(self) -> Surface | None:
        if self.scenario and self.scenario.map.isidentifier():
            with suppress(InputError):
                return converted(read_picture(MAPS / "thumbnails" / f"{self.scenario.map}.png"))
        return None

    def read(self, *, wait: Callable[[Future[Staged]], None] | None = None) -> None:
        """Begin reading the map, and take the outcome if it is there."""
        if not self.unread:
            return
        self._pending = self._pending or background.submit("maps", Staged, *self._source)
        if wait:
            wait(self._pending)
        if self._pending.done():
            try:
                self.staged = self._pending.result()
            except InputError as error:
                self.error = error

    def give_way(self) -> None:
        """Leave the queue, so that a map which is wanted more need not wait for this one."""
        if self._pending and self._pending.cancel():
            self._pending = None


def shelf(mods: Sequence[Path], seed: int) -> list[Listing]:
    """Return the scenarios in their own order, with those that cannot be read last."""
    listings = [Listing(entry, mods, seed) for entry in list_scenarios(mods)]
    return sorted(
        listings, key=lambda each: (each.scenario is None, each.scenario.order if each.scenario else 0)
    )
