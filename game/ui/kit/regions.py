"""What a drawn frame leaves behind: the places that answer to input, and the text that it shows."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.kit.typeset import Text

Callback = Callable[[], object]


class Tip(NamedTuple):
    """A tooltip with a heading."""

    title: Text
    body: Text = ""
    left_of: int | None = None  # Keeps the tooltip off a panel that begins here.
    right_of: int | None = None  # Or off one that ends here.
    more: str = ""  # Fine print, for whoever keeps pointing.


@dataclass(slots=True, eq=False)
class Region:
    """A rectangle that answers to input. From frame to frame it is known by where it is."""

    rect: Rect
    on_click: Callback | None = None
    tip: Text | Tip | None = None
    action: str | None = None  # The action that clicks it from anywhere.
    refusal: str | None = None  # Why it cannot be clicked now.
    on_drag: Callable[[tuple[int, int]], object] | None = None
    on_wheel: Callable[[int], object] | None = None
    on_action: Callable[[str], bool] | None = None  # Offered each action while the focus is inside it.
    focusable: bool = False
    default: bool = False  # Has the focus when the scene opens.
    solid: bool = False  # Hides what is beneath it from the mouse.
    quiet: bool = False  # Its refusal is written on it, so a tooltip would only repeat it.
    lights_up: bool = True  # Off for what only has a tooltip and moves, which would cost a second drawing.

    @property
    def pressable(self) -> bool:
        return bool(self.on_click or self.on_drag or self.refusal)

    @property
    def explained(self) -> bool:
        return bool(self.tip or self.refusal) and not self.quiet


class ShownText(NamedTuple):
    """A line of text on the screen. `ink` is in device pixels; layers may cover each other."""

    text: str
    ink: Rect
    layer: int | None  # None for scenery, which may be cut off or covered.
    fault: str | None
    cut: bool  # There was no room for all of it, which is no fault in a player's text.


@dataclass(slots=True)
class Record:
    regions: list[Region] = field(default_factory=list)
    texts: list[ShownText] = field(default_factory=list)
    kept_clear: list[Rect] = field(default_factory=list)


class CachedPanel(NamedTuple):
    key: object
    setting: object
    """What any panel depends on: its place, the scale, the hover and the language."""
    image: Surface
    area: Rect
    record: Record
