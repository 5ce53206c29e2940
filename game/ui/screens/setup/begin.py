"""From the choices to the screen that plays them."""

from game.content.maps import GameMap, load_map
from game.play.session import HUMAN, Seats, Session
from game.play.setup import DEFAULT_MAP, Setup
from game.rules.ruleset import Ruleset
from game.ui.app import App
from game.ui.battle.screens.battle import BattleScreen
from game.ui.battle.screens.demo import DemoScreen
from game.ui.kit import Scene
from game.ui.screens.setup.selections import fresh_seed, recalled


def battle_screen(app: App, rules: Ruleset, game_map: GameMap, setup: Setup, seats: Seats) -> Scene:
    def session_on(ground: GameMap) -> Session:
        return Session.start(rules, ground.field, ground.scenery, setup, seats)

    if HUMAN not in seats:
        return DemoScreen(app, rules, game_map, setup, seats)
    path = game_map.path
    return BattleScreen(app, session_on(game_map), (lambda: session_on(load_map(path))) if path else None)


def quick_battle(app: App, rules: Ruleset) -> Scene:
    """Return the default battle on a new seed, against the opponent last chosen."""
    seats = recalled(app.settings.last_setup).seats("skirmish")
    return battle_screen(app, rules, load_map(DEFAULT_MAP), Setup(seed=fresh_seed()), seats)
