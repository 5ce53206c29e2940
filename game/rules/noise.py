"""What is heard, how far off, and how roughly it is placed."""

from typing import Literal

from game.rules.battlefield import Tile
from game.rules.board import Board, Mask
from game.rules.frozen import Frozen
from game.rules.ruleset import Ruleset, Weapon

Sound = Literal["shot", "scuffle", "blast", "door", "alarm"]

VAGUENESS = 2
"""How many tiles, across and down, a noise may be from where it is placed."""


class Noise(Frozen, frozen=True, order=True):
    """Something that a side heard and did not see."""

    near: Tile
    sound: Sound
    until: int
    """The side-turn at whose start it is forgotten."""


def sound_of(weapon: Weapon) -> Sound:
    return "scuffle" if weapon.quiet else "shot"


def earshot(rules: Ruleset, board: Board, sound: Sound, tile: Tile) -> Mask:
    """Return the tiles on which a sound is heard. Walls do not stop it."""
    return board.disc(tile, getattr(rules.night.earshot, sound))


def roughly(board: Board, tile: Tile) -> Tile:
    """Return the middle of the fixed block that holds *tile*, so that hearing it twice tells no more.

    >>> from game.rules.board import board_of
    >>> [roughly(board_of(12, 1), x) for x in range(12)]
    [2, 2, 2, 2, 2, 7, 7, 7, 7, 7, 11, 11]
    """
    block = 2 * VAGUENESS + 1
    y, x = (at // block * block + VAGUENESS for at in divmod(tile, board.width))
    return min(y, board.height - 1) * board.width + min(x, board.width - 1)
