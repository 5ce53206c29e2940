"""What a battle's screen needs from whoever runs the battle, on this machine or on another."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from game.content.scenery import Scenery
from game.protocol.seat import Seat
from game.ui.battle.screens.pause import MenuItem
from game.ui.kit import Scene


class LiveMatch(Protocol):
    """None of this tells the screen anything about the battle. That comes only from the seats."""

    @property
    def seats(self) -> Sequence[Seat]:
        """Those of the players at this screen."""

    @property
    def scenery(self) -> Scenery: ...

    @property
    def company(self) -> bytes | None:
        """The campaign's company, as it is stored, which a defeat would cost something."""

    def advance(self) -> None:
        """Let the other side play. It is called in every frame, so it must not wait."""

    def on_control(self) -> None:
        """A player has been shown everything, and is about to choose an order."""

    def on_action(self, action: str) -> bool:
        """Answer a key for saving, loading or starting again."""

    def file_menu(self) -> list[MenuItem]: ...

    def way_out(self) -> MenuItem: ...

    def finish(self, screen: Scene) -> None:
        """Put the results in the place of *screen*."""

    def on_leave(self) -> None:
        """The screen has closed, whether or not the battle is over."""

    def on_quit(self) -> None: ...

    def rescue(self) -> Path | None: ...
