"""A battle with no choices to make."""

from game.content.maps import load_map
from game.play.setup import DEFAULT_MAP, Setup
from game.ui.app import App
from game.ui.screens.setup.selections import recalled
from game.ui.shared.seeds import fresh_seed


def quick_battle(app: App) -> None:
    """Start the default battle on a new seed, against the opponent last chosen."""
    players = recalled(app.settings.last_setup).players("skirmish")
    app.go.new_battle(app.load_rules(), load_map(DEFAULT_MAP), Setup(seed=fresh_seed()), players)
