"""The set-up of a battle that a friend will be invited to."""

from functools import partial

from game.content.maps import GameMap
from game.online.addresses import Address
from game.online.hosting import new_room
from game.online.visits import Visit
from game.rules.ruleset import Ruleset
from game.ui.app import App
from game.ui.screens.setup.screen import SetupScreen
from game.ui.screens.setup.selections import Squads


class OnlineSetupScreen(SetupScreen):
    def __init__(self, app: App, rules: Ruleset, address: Address) -> None:
        super().__init__(app, rules, "online")
        self._address = address

    def _begin(self, game_map: GameMap, squads: Squads) -> None:
        """The squads are picked in the lobby."""
        room = new_room(
            self._rules, game_map, self._selections.setup(self._seed, (None, None)), rematches=True
        )
        self.app.go.visit(partial(Visit.host, room, self._address))
