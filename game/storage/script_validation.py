"""Checks that a stored scenario fits its battle."""

from collections.abc import Iterator, Sequence

from game.battle.script import Entrant
from game.battle.state import Battle, Beat
from game.text import tr


def entrants(battle: Battle) -> list[Entrant]:
    return [entrant for cue in battle.script.cues for entrant in cue.entrants] if battle.script else []


def script_faults(beats: Sequence[Beat]) -> Iterator[str]:
    """A place that is not on the map has no tiles, and so needs no check."""
    opening = beats[0].battle
    script, progresses = opening.script, {id(b.battle.progress): b.battle.progress for b in beats}.values()
    goals, cues = (len(script.goals), len(script.cues)) if script else (0, 0)
    tiles = [tile for each in entrants(opening) for tile in (*each.at, *each.post)]
    tiles += [tile for each in progresses for posts in each.posts for post in posts for tile in post.tiles]
    if not (
        all(beat.battle.script is script for beat in beats)
        and all(len(each.goals) == goals and set(each.fired) <= set(range(cues)) for each in progresses)
        and all(0 <= tile < len(opening.field.cells) for tile in tiles)
    ):
        yield tr("its scenario does not fit the battle")
