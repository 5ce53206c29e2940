"""Plays the real App without a screen, by posting the events that a mouse, keyboard or pad would.

def test_hiring(driver):                  # the fixture is in conftest.py
    driver.show(Barracks(driver.app))
    driver.click("Hire")
    driver.press("down", "confirm")       # actions, or keys such as "shift+tab"; driver.pad(...) for a pad
    assert driver.sees("Vega joins") and driver.layout_faults() == []
"""

import random
from functools import cache
from itertools import combinations

import pygame

from game.content.languages import load_language
from game.paths import ASSETS
from game.text import ENGLISH, _speaking, language
from game.ui.app import App
from game.ui.input import keys, pads
from game.ui.input.bindings import scheme
from game.ui.routes import Routes

FRAME = 1 / 60
SIZES = ((1280, 720), (1920, 1080), (3840, 2160))
TYPED = ("a", "Zoë", "../x", "<b>", "Жуков", "محمد", "李", "😀", " ", "%s{0}")


@cache
def translations():
    """Return the game's own languages, other than English."""
    bundled = sorted(folder.name for folder in (ASSETS / "languages").iterdir() if folder.is_dir())
    return [load_language(code) for code in bundled]


class Driver:
    def __init__(self, app=None):
        self.app = app or App(Routes)
        self._mouse = (0, 0)
        pygame.event.clear()

    def show(self, scene):
        self.app.push(scene)
        self.step()
        return scene

    def step(self, seconds=FRAME):
        self.app.step(seconds)

    def wait(self, seconds, frame=0.1):
        for _ in range(max(1, round(seconds / frame))):
            self.step(frame)

    def until(self, condition, seconds=60, frame=0.1):
        """Let game time pass until *condition* holds."""
        for _ in range(round(seconds / frame)):
            if condition():
                return
            self.step(frame)
        raise AssertionError(f"still waiting after {seconds} s; on screen: {self.texts()}")

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def resize(self, width, height):
        self.app.display.window.size = (width, height)
        self.step()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.step()

    # Looking

    def texts(self):
        """Return each line of text of the top scene, its tooltip and the toasts."""
        return [shown.text for shown in self.app.shown]

    def sees(self, words):
        """Say whether *words* are on screen, even if wrapped. A long path wraps anywhere."""
        return any(words in gap.join(self.texts()) for gap in (" ", ""))

    def find(self, label, index=0):
        """Return the device pixel at the middle of a text. An exact match beats a partial one."""
        exact = [shown for shown in self.app.shown if shown.text == label]
        found = exact or [shown for shown in self.app.shown if label in shown.text]
        assert found, f"{label!r} is not among {self.texts()}"
        # A dialog's title often repeats its button, and the button is what a player would click.
        return sorted(found, key=lambda shown: not self._pressable(shown.ink.center))[index].ink.center

    def focused_texts(self):
        focused, logical = self.app.top.focus.focused, self.app.display.logical
        return [shown.text for shown in self.app.shown if focused.collidepoint(logical(shown.ink.center))]

    def screenshot(self, path):
        pygame.image.save(self.app.display.surface, str(path))

    def layout_faults(self):
        """Describe each text that is clipped, cut short without being a player's, or over another.

        In the smallest window, a sound English screen is drawn and checked in every other language too.
        """
        faults = self._faults()
        if faults or language() is not ENGLISH or self.app.display.surface.size != SIZES[0]:
            return faults
        return self._faults_in_translation()

    def cut_texts(self):
        return [shown for shown in self.app.shown if shown.cut and shown.layer is not None]

    def _faults_in_translation(self):
        """Words from TOML may be cut short as a player's may, but not where the English is whole."""
        faults, cut_in_english = [], [shown.ink for shown in self.cut_texts()]
        for tongue in translations():
            with _speaking(tongue):  # In this thread alone, since a server may be wording something.
                self.app._draw()  # No time passes, so the test goes on as it would have.
            cut = [shown for shown in self.cut_texts() if shown.ink.collidelist(cut_in_english) < 0]
            found = self._faults() + [f"{shown.text!r} is cut short" for shown in cut if not shown.fault]
            faults += [f"{tongue.code}: {fault}" for fault in found]
        self.app._draw()
        return faults

    def _faults(self):
        texts = [shown for shown in self.app.shown if shown.layer is not None]
        window = self.app.display.surface.get_rect()
        faults = [f"{shown.text!r} {shown.fault}" for shown in texts if shown.fault]
        faults += [
            f"{shown.text!r} leaves the window"
            for shown in texts
            if not (shown.fault or window.contains(shown.ink))
        ]
        return faults + [
            f"{one.text!r} overlaps {other.text!r}"
            for one, other in combinations(texts, 2)
            if one.layer == other.layer and min(one.ink.clip(other.ink).size) > self.app.display.scale
        ]

    def layout_faults_at_all_sizes(self, sizes=SIZES):
        faults, before = [], self.app.display.window.size
        for width, height in sizes:
            self.resize(width, height)
            faults += [f"{width}x{height}: {fault}" for fault in self.layout_faults()]
        self.resize(*before)
        return faults

    # The mouse. A target is a visible text, or a device pixel.

    def move(self, target, index=0):
        position = self.find(target, index) if isinstance(target, str) else tuple(map(round, target))
        motion = (position[0] - self._mouse[0], position[1] - self._mouse[1])
        self._mouse = position
        self.post(pygame.MOUSEMOTION, pos=position, rel=motion, buttons=(0, 0, 0))

    def hover(self, target, index=0):
        """Rest the mouse on a target for long enough to see its tooltip."""
        self.move(target, index)
        self.step()
        self.step(0.5)

    def click(self, target, index=0, button=pygame.BUTTON_LEFT):
        self.move(target, index)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._mouse, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=self._mouse, button=button)
        self.step()

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.move(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._mouse, button=button)
        self.step()
        self.move(end)
        self.post(pygame.MOUSEBUTTONUP, pos=self._mouse, button=button)
        self.step()

    def wheel(self, notches):
        """Turn the wheel; negative scrolls down."""
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)
        self.step()

    # The keyboard and the pad. A name is an action, or an input as controls.toml spells it.

    def press(self, *names):
        for name in names:
            self._tap(self._binding(name, pad=False))

    def pad(self, *names):
        for name in names:
            self._tap(self._binding(name, pad=True))

    def hold(self, name, pad=False):
        self._send(self._binding(name, pad), down=True)
        self.step()

    def release(self, name, pad=False):
        self._send(self._binding(name, pad), down=False)
        self.step()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.step()

    def monkey(self, seed, steps, restart=None):
        """Give random input. If that ends the game, carry on from the scene that *restart* returns."""
        dice = random.Random(seed)
        for _ in range(steps):
            if not self.app.scenes:
                if restart is None:
                    return
                self.show(restart())
            self._fidget(dice)

    def _fidget(self, dice):
        width, height = self.app.display.surface.size
        regions = [region for region in self.app.top.focus.regions if region.pressable]
        actions = [action for action in scheme().actions if action not in ("screenshot", "fullscreen")]
        bound = [action for action in actions if self.app.controls.bindings.inputs(action, pad=False)]
        safe_pad = [
            name for name in sorted(pads.INPUTS) if self.app.controls.bindings.action(name) in actions
        ]

        def anywhere():
            return dice.randrange(width), dice.randrange(height)

        def on_a_widget():
            return pygame.Vector2(dice.choice(regions).rect.center) * self.app.display.scale

        moves = (
            (8, lambda: self.click(on_a_widget() if regions else anywhere())),
            (3, lambda: self.click(anywhere(), button=dice.choice((1, 1, 2, 3)))),
            (2, lambda: self.hover(anywhere())),
            (1, lambda: self.drag(anywhere(), anywhere(), button=dice.choice((1, 2, 3)))),
            (1, lambda: self.wheel(dice.choice((-3, -1, 1, 3)))),
            (5, lambda: self.press(dice.choice(("up", "down", "left", "right", "confirm", "confirm")))),
            (5, lambda: self.press(dice.choice(bound))),
            (3, lambda: self.pad(dice.choice(safe_pad))),
            (1, lambda: self.type(dice.choice(TYPED))),
            (1, lambda: self.step(dice.choice((0.1, 1.0)))),
            (0.2, lambda: self.resize(*dice.choice(((1280, 720), (1366, 768), (1000, 700), (1600, 720))))),
        )
        weights, choices = zip(*moves, strict=True)
        dice.choices(choices, weights)[0]()

    def _pressable(self, pixel):
        point = self.app.display.logical(pixel)
        return any(
            region.pressable and region.rect.collidepoint(point) for region in self.app.top.focus.regions
        )

    def _binding(self, name, pad):
        if name not in scheme().actions:
            return name
        inputs = self.app.controls.bindings.inputs(name, pad=pad)
        assert inputs, f"{name} has no {'pad input' if pad else 'key'}"
        return inputs[0]

    def _tap(self, binding):
        self._send(binding, down=True)
        self._send(binding, down=False)
        self.step()

    def _send(self, binding, down):
        if not pads.is_pad(binding):
            modifier, _, key = binding.rpartition("+")
            kind, mod = pygame.KEYDOWN if down else pygame.KEYUP, keys.MODIFIERS.get(modifier, 0)
            self.post(kind, scancode=keys.SCANCODES[key], key=0, mod=mod, unicode="")
        for button, name in pads.BUTTONS.items():
            if name == binding:
                self.post(pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP, button=button)
        for axis, directions in pads.AXES.items():
            for sign, name in directions.items():
                if name == binding:
                    self.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=sign * pads.AXIS_RANGE * down)
