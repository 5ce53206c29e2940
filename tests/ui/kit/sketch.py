from game.ui.kit import Scene


class Sketch(Scene):
    """A scene drawn by a function, which notes the input that reaches it."""

    def __init__(self, app, paint=lambda canvas: None, **traits):
        super().__init__(app)
        self.draw = paint
        self.actions, self.mice, self.elapsed = [], [], 0
        vars(self).update(traits)

    def on_action(self, action):
        self.actions.append(action)
        return False

    def on_mouse(self, mouse):
        self.mice.append(mouse)

    def update(self, seconds):
        self.elapsed += seconds


def show(driver, *paint, **traits):
    return driver.show(Sketch(driver.app, *paint, **traits))
