"""Everything that is picked before a battle, on the command line or in the menus."""

from pathlib import Path

from game.content.maps import RANDOM_MAP, GameMap, load_map, random_map
from game.content.ruleset import load_rules
from game.content.scenarios import LoadedScenario, in_its_weather
from game.play.session import NO_BOTS, Bots, PlayerNames
from game.play.setup import Setup
from game.rules.frozen import Frozen
from game.rules.ruleset import Ruleset


class Choices(Frozen, frozen=True):
    map: str
    """A listed name, a file or ``RANDOM_MAP``."""
    setup: Setup
    players: PlayerNames
    mods: tuple[Path, ...] = ()
    bots: Bots = NO_BOTS

    @classmethod
    def of_scenario(
        cls, loaded: LoadedScenario, setup: Setup, players: PlayerNames, bots: Bots = NO_BOTS
    ) -> "Choices":
        """*setup* gives the seed and the optional rules."""
        file = loaded.game_map.path
        setup = setup.playing(loaded.scenario, loaded.key)
        return cls(str(file) if file else RANDOM_MAP, setup, players, loaded.mods, bots)

    def load(self) -> tuple[Ruleset, GameMap]:
        rules = load_rules(self.mods)
        game_map = random_map(self.setup.seed) if self.map == RANDOM_MAP else load_map(self.map, self.mods)
        return rules, in_its_weather(self.setup.scenario, game_map)
