"""The base of the screens whose main button shows the confirm key."""

from game.ui.screen import Screen


class Menu(Screen):
    def update(self, seconds: float) -> None:
        # A click moves the focus unseen. Sending it back keeps the key on the main button true.
        if self.app.controls.device == "mouse":
            self.focus.focused = None
