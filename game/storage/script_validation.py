"""Checks that a stored scenario fits its battle."""

from collections.abc import Iterator

from game.battle.script import Script
from game.battle.state import Battle
from game.text import tr


def script_faults(battle: Battle, script: Script | None) -> Iterator[str]:
    """*script* is the opening's. A place that is not on the map has no tiles, and so needs no check."""
    progress, tiles = battle.progress, range(len(battle.field.cells))
    goals, cues = (script.goals, script.cues) if script else ((), ())
    posted = (tile for posts in progress.posts for post in posts for tile in post.tiles)
    entered = (tile for cue in cues for each in cue.entrants for tile in (*each.at, *each.post))
    if (
        battle.script is not script
        or len(progress.goals) != len(goals)
        or not all(0 <= index < len(cues) for index in progress.fired)
        or not all(tile in tiles for tile in (*posted, *entered))
    ):
        yield tr("its scenario does not fit the battle")
