"""Gamepads: plugging in, and the names of their buttons and stick directions."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.text import noun, tr, tr_in, translatable

AXIS_RANGE = 32767
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "pad:a",
    pygame.CONTROLLER_BUTTON_B: "pad:b",
    pygame.CONTROLLER_BUTTON_X: "pad:x",
    pygame.CONTROLLER_BUTTON_Y: "pad:y",
    pygame.CONTROLLER_BUTTON_BACK: "pad:select",
    pygame.CONTROLLER_BUTTON_START: "pad:start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pad:lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pad:rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "pad:left_click",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "pad:right_click",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "pad:dpad_up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "pad:dpad_down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "pad:dpad_left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "pad:dpad_right",
}
# Each axis, and the input that it presses in each direction.
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: {-1: "pad:left_left", 1: "pad:left_right"},
    pygame.CONTROLLER_AXIS_LEFTY: {-1: "pad:left_up", 1: "pad:left_down"},
    pygame.CONTROLLER_AXIS_RIGHTX: {-1: "pad:right_left", 1: "pad:right_right"},
    pygame.CONTROLLER_AXIS_RIGHTY: {-1: "pad:right_up", 1: "pad:right_down"},
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {1: "pad:lt"},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {1: "pad:rt"},
}
INPUTS = frozenset(BUTTONS.values()) | {name for directions in AXES.values() for name in directions.values()}
_STICKS = {"dpad": translatable("D-pad"), "left": "LS", "right": "RS"}
_PUSHES = {
    "up": translatable("{stick} up"),
    "down": translatable("{stick} down"),
    "left": translatable("{stick} left"),
    "right": translatable("{stick} right"),
}


def is_pad(binding: str) -> bool:
    return binding in INPUTS


def label(binding: str) -> str:
    name = binding.removeprefix("pad:")
    stick, _, direction = name.partition("_")
    if direction == "click":
        return f"{stick[0].upper()}3"
    if direction:
        return tr(_PUSHES[direction], stick=noun(_STICKS[stick]))
    return {"start": tr_in("pad", "Start"), "select": tr_in("pad", "Select")}.get(name, name.upper())


def travel(event: pygame.Event) -> dict[str, float]:
    """Return how far, from 0 to 1, each input that this event concerns is now pressed."""
    if event.type == pygame.CONTROLLERAXISMOTION:
        directions = AXES.get(event.axis, {})
        return {
            name: max(0.0, min(1.0, sign * event.value / AXIS_RANGE)) for sign, name in directions.items()
        }
    if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP) and event.button in BUTTONS:
        return {BUTTONS[event.button]: float(event.type == pygame.CONTROLLERBUTTONDOWN)}
    return {}


def open_all() -> list[controller.Controller]:
    """Open every pad that is plugged in. A pad sends events for as long as its object is kept."""
    opened = []
    with suppress(pygame.error):
        controller.init()
        for index in filter(controller.is_controller, range(controller.get_count())):
            with suppress(pygame.error):
                opened.append(controller.Controller(index))
    return opened
