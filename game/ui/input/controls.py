"""What the player is pressing right now."""

from typing import Literal

import pygame

from game.ui.input import keys, pads
from game.ui.input.bindings import Bindings, input_label, scheme

Device = Literal["mouse", "keyboard", "pad"]


class Controls:
    """Turns key and pad events into actions, repeats held ones, and labels them for the device in use."""

    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self.device: Device = "mouse"
        self._held: dict[str, str | None] = {}  # Each input that is down, and the action it began.
        self._travel: dict[str, float] = {}
        self._repeating: str | None = None
        self._repeat_in = 0.0
        self._pads: list[object] = []

    def first_input(self, action: str) -> str | None:
        return next(iter(self.bindings.inputs(action, pad=self.device == "pad")), None)

    def label(self, action: str) -> str:
        """Return what to press for *action*, or "" if the device in use has nothing for it."""
        return input_label(binding) if (binding := self.first_input(action)) else ""

    def held(self, action: str) -> bool:
        return action in self._held.values()

    def pan(self) -> pygame.Vector2:
        """Return the direction of the pan keys or stick, each axis from -1 to 1."""
        strength = self._strength
        return pygame.Vector2(
            strength("pan_right") - strength("pan_left"), strength("pan_down") - strength("pan_up")
        )

    def find_pads(self) -> None:
        self._pads = list(pads.open_all())

    def release_all(self) -> None:
        self._held.clear()
        self._travel.clear()

    def feed(self, event: pygame.Event) -> list[str]:
        """Take note of an event, and return the bindings that it presses."""
        match event.type:
            case pygame.KEYDOWN:
                return self._press_key(event)
            case pygame.KEYUP:
                self._held.pop(keys.NAMES.get(event.scancode, ""), None)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEMOTION | pygame.MOUSEWHEEL:
                self.device = "mouse"
            case pygame.CONTROLLERDEVICEADDED:
                self.find_pads()
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self.release_all()
            case pygame.KEYMAPCHANGED:
                keys.layout.cache_clear()
        return [name for name, travel in pads.travel(event).items() if self._move_pad(name, travel)]

    def update(self, seconds: float) -> None:
        self._repeat_in = max(0.0, self._repeat_in - seconds)

    def take_repeat(self) -> str | None:
        """Return the held action if it is due to fire again."""
        if self._repeat_in or not (self._repeating and self.held(self._repeating)):
            return None
        self._repeat_in = scheme().repeat_interval
        return self._repeating

    def next_frame(self) -> float | None:
        if self.pan():
            return 0
        return self._repeat_in if self._repeating and self.held(self._repeating) else None

    def stop_repeating(self) -> None:
        self._repeating = None

    def _press_key(self, event: pygame.Event) -> list[str]:
        self.device = "keyboard"
        meanings = keys.bindings_for(event.scancode, event.mod)
        if not meanings:
            return []
        binding = next(filter(self.bindings.action, meanings), meanings[-1])
        # A shortcut of the desktop is not its bare key, though the player may bind it on purpose.
        if keys.is_for_the_system(event.scancode, event.mod) and not binding.startswith(("alt+", "ctrl+")):
            return []
        self._hold(meanings[-1], binding)
        return [binding]

    def _move_pad(self, name: str, travel: float) -> bool:
        self._travel[name] = travel
        if travel < scheme().stick_release:
            self._held.pop(name, None)
        elif travel >= scheme().stick_press and name not in self._held:
            self.device = "pad"
            self._hold(name, name)
            return True
        return False

    def _hold(self, name: str, binding: str) -> None:
        action = self._held[name] = self.bindings.action(binding)
        if action and scheme().actions[action].repeats:
            self._repeating, self._repeat_in = action, scheme().repeat_delay

    def _strength(self, action: str) -> float:
        if any(held == action and not pads.is_pad(name) for name, held in self._held.items()):
            return 1.0
        travel = max(
            (self._travel.get(name, 0) for name in self.bindings.inputs(action, pad=True)), default=0
        )
        dead_zone = scheme().stick_dead_zone
        return max(0.0, (travel - dead_zone) / (1 - dead_zone))
