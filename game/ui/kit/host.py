"""All that the kit asks of the program that shows its scenes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from game.storage.settings import Settings
from game.ui.art import Art
from game.ui.input.controls import Controls
from game.ui.kit.display import Display
from game.ui.kit.pacing import Pacing
from game.ui.kit.regions import CachedPanel
from game.ui.kit.typeset import Text
from game.ui.sound import Sound

if TYPE_CHECKING:
    from game.ui.kit.scene import Scene


class Host(Protocol):
    settings: Settings
    display: Display
    controls: Controls
    scenes: list[Scene]
    pacing: Pacing
    panels: dict[str, CachedPanel]
    pointer_pixel: tuple[int, int] | None

    @property
    def art(self) -> Art: ...
    @property
    def sound(self) -> Sound: ...
    @property
    def top(self) -> Scene: ...
    @property
    def pointer(self) -> tuple[int, int] | None: ...

    def push(self, scene: Scene) -> None: ...
    def remove(self, scene: Scene) -> None: ...
    def refuse(self, reason: Text) -> None: ...
