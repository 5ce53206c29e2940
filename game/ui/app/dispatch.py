"""Carries each event to whatever should answer it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.text import tr
from game.ui.input.mouse import Mouse

if TYPE_CHECKING:
    from game.ui.app.app import App

_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
# SDL also reports the wheel as presses of buttons 4 and 5.
_WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)


def handle_event(app: App, event: pygame.Event, pressed: list[str]) -> None:
    """Deliver an event, and the bindings that it *pressed*."""
    scene = app.top
    if scene.on_event(event) or not app.scenes or scene is not app.top:
        return
    for binding in pressed:
        if not scene.on_input(binding) and (action := app.controls.bindings.action(binding)):
            handle_action(app, action)
    if event.type in _MOUSE_EVENTS:
        _handle_mouse(app, event)
    else:
        _handle_window(app, event)


def handle_action(app: App, action: str) -> None:
    scene = app.top
    if action == "fullscreen":
        app.change_settings(fullscreen=not app.settings.fullscreen)
    elif action == "screenshot":
        app.toast(tr("Screenshot saved as {file}", file=app.display.save_screenshot()))
    elif scene.focus.inspect(action) or scene.on_action(action):
        return
    elif not scene.focus.act(action, navigable=scene.navigable) and action == "back":
        scene.on_back()


def _handle_mouse(app: App, event: pygame.Event) -> None:
    if getattr(event, "button", None) in _WHEEL_BUTTONS:
        return
    if event.type != pygame.MOUSEWHEEL:
        app.pointer_pixel = app.display.pixel(event.pos)
    if app.pointer_pixel is None:
        return
    place = (app.display.logical(app.pointer_pixel), app.pointer_pixel)
    if event.type == pygame.MOUSEMOTION:
        mouse = Mouse("move", *place, motion=app.display.pixel(event.rel))
    elif event.type == pygame.MOUSEWHEEL:
        mouse = Mouse("wheel", *place, wheel=event.y)
    else:
        mouse = Mouse("down" if event.type == pygame.MOUSEBUTTONDOWN else "up", *place, button=event.button)
    scene = app.top
    if not scene.focus.mouse(mouse):
        scene.on_mouse(mouse)


def _handle_window(app: App, event: pygame.Event) -> None:
    match event.type:
        case pygame.QUIT:
            app.quit()
        case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
            app.display.minimized = True
        case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
            app.display.minimized = False
        case pygame.WINDOWLEAVE:
            app.pointer_pixel = None
        case pygame.KEYMAPCHANGED:
            app.panels.clear()
        case pygame.DROPFILE:
            path = Path(event.file)
            if not any(scene.on_drop(path) for scene in app.scenes[::-1]):
                app.refuse(tr("{file} cannot be opened from this screen.", file=path.name))
