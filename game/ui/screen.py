"""The base of the game's own scenes."""

from game.ui.app import App
from game.ui.kit import Scene


class Screen(Scene):
    """A scene that may use all of the app, such as its router, where the kit's own know only a window."""

    app: App
