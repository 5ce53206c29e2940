"""From the choices to the screen that plays them."""

from game.content.maps import GameMap, load_map
from game.rules.ruleset import Ruleset
from game.session import HUMAN, Seats, Session
from game.setup import DEFAULT_MAP, Setup
from game.ui.app import App
from game.ui.kit import Scene
from game.ui.screens.setup.plan import fresh_seed, recalled


def battle_screen(app: App, rules: Ruleset, game_map: GameMap, setup: Setup, seats: Seats) -> Scene:
    # A demo starts its own sessions; this one tells first whether the squads fit on the map.
    session = Session.start(rules, game_map.field, game_map.scenery, setup, seats)
    if HUMAN not in seats:
        from game.ui.battle.demo import DemoScreen

        return DemoScreen(app, rules, game_map, setup, seats)
    from game.ui.battle.screen import BattleScreen

    return BattleScreen(app, session)


def quick_battle(app: App, rules: Ruleset) -> Scene:
    """Return the default battle on a new seed, against the opponent last chosen."""
    seats = recalled(app.settings.last_setup).seats("skirmish")
    return battle_screen(app, rules, load_map(DEFAULT_MAP), Setup(seed=fresh_seed()), seats)
