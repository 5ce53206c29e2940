"""The base of every screen and dialog."""

from pathlib import Path

import pygame

from game.ui.input.mouse import Mouse
from game.ui.kit.canvas import Canvas
from game.ui.kit.focus import Focus
from game.ui.kit.host import Host


class Scene:
    """Override `draw`, and whichever hooks the screen needs. Only the top scene gets input."""

    overlay = False  # The scene below shows around this one...
    dims = True  # ...darkened...
    live = False  # ...and goes on updating.
    navigable = True  # Arrows, Tab and confirm work its widgets. Turn off to use them for a board.
    typing = False  # Receives TEXTINPUT and TEXTEDITING events, and repeated key presses.

    def __init__(self, app: Host) -> None:
        self.app = app
        self.focus = Focus(lambda name: app.sound.play(name), app.refuse)

    def draw(self, canvas: Canvas) -> None:
        """Draw the whole scene and declare its widgets. Change no state here."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def work_ahead(self) -> bool:
        """Spend a light frame on one chore that changes nothing on screen. Say whether there was one."""
        return False

    def next_frame(self) -> float | None:
        """Return the seconds until the scene changes by itself: 0 while it animates, None if never."""
        return None

    def on_enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def on_leave(self) -> None:
        """The scene has been taken off the stack."""

    def on_event(self, event: pygame.Event) -> bool:
        """See a raw event before anything else does. Return True to keep it."""
        return False

    def on_input(self, binding: str) -> bool:
        """See a key or pad press ("shift+tab", "pad:a") before it becomes an action. True keeps it."""
        return False

    def on_action(self, action: str) -> bool:
        """See an action before the widgets do. Return True to keep it."""
        return False

    def on_back(self) -> None:
        """Nothing else wanted the back action."""
        if self is not self.app.scenes[0]:
            self.app.sound.play("back")
            self.close()

    def on_mouse(self, mouse: Mouse) -> None:
        """The mouse moved, or was used where no widget or panel is."""

    def on_resize(self) -> None:
        """The window's size or scale has changed."""

    def on_language(self) -> None:
        """The player has chosen a language, perhaps in a dialog over this scene."""

    def on_drop(self, path: Path) -> bool:
        """A file was dropped on the window. Scenes are asked from the top down until one returns True."""
        return False

    def on_quit(self) -> None:
        """The game is closing: save what needs it. An InputError lets the player stay."""

    def rescue(self) -> Path | None:
        """An unexpected error has stopped the game: save what can be saved, and return where."""
        return None

    def close(self) -> None:
        self.app.remove(self)
