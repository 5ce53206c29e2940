"""Mouse events in the interface's own units."""

from typing import Literal, NamedTuple


class Mouse(NamedTuple):
    """One thing that the mouse did."""

    kind: Literal["move", "down", "up", "wheel"]
    position: tuple[int, int]  # Logical units.
    pixel: tuple[int, int]  # Device pixels.
    button: int = 0  # pygame.BUTTON_LEFT and its like.
    motion: tuple[int, int] = (0, 0)  # Device pixels since the last move.
    wheel: int = 0  # Positive is away from the player.
