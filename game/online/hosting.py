"""From the choices that make a battle to a room in which it can be played."""

from game.content.maps import GameMap
from game.online.dealing import new_session
from game.online.messages import Setting
from game.online.room import Room
from game.play.setup import Setup
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset


def new_room(rules: Ruleset, game_map: GameMap, setup: Setup, *, rematches: bool) -> Room:
    """Raise InputError now if the battle could not begin later."""
    # Who starts and who escorts are told when the battle begins.
    terms = replace(setup.terms, first=0, escort=0, light=setup.light or game_map.field.light)
    scenario = setup.scenario.name if setup.scenario else ""
    setting = Setting(rules, game_map.field, game_map.scenery, terms, setup.size, rematches, scenario)
    new_session(setting, setup, [None, None], secret="trial")
    return Room(setting, setup)
