"""The running game: one window, a stack of scenes, and the loop that feeds them."""

import math
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

import pygame

from game.errors import InputError
from game.rules.frozen import replace
from game.storage.settings import SettingsFile
from game.ui.art import Art
from game.ui.input.bindings import Bindings
from game.ui.input.controls import Controls
from game.ui.kit import crash, dispatch, theme
from game.ui.kit.canvas import CachedPanel, Canvas
from game.ui.kit.dialogs import Answer, Dialog
from game.ui.kit.display import Display
from game.ui.kit.popups import Toasts, Tooltip
from game.ui.kit.regions import Callback, Shown
from game.ui.kit.scene import Scene
from game.ui.kit.typeset import Text
from game.ui.sound import Sound

FRAMES_A_SECOND = 60
LONGEST_WAIT = 1.0  # Python sees Ctrl+C only between waits.
LONGEST_FRAME = 0.1  # After a stall, animations carry on instead of jumping.
DIMMED = (84, 84, 104)
KEY_REPEAT_MS = (350, 35)
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.CONTROLLERBUTTONDOWN)


class App:
    """Push a scene, then `run`. The tour is in game/ui/kit/__init__.py."""

    def __init__(self, mod_folders: Iterable[Path] = ()) -> None:
        self._settings_file = SettingsFile()
        self.settings = self._saved_settings = self._settings_file.load()
        self.display = Display(self.settings)
        self.controls = Controls(Bindings(self.settings.bindings))
        self.mod_folders = tuple(mod_folders)
        self.scenes: list[Scene] = []
        self.panels: dict[str, CachedPanel] = {}
        self.shown: list[Shown] = []  # The text of the top scene in the last frame.
        self.pointer_pixel: tuple[int, int] | None = None
        self._toasts = Toasts()
        self._tooltip = Tooltip()
        self._stale = True  # The last frame's regions may no longer match the scene.

    @cached_property
    def art(self) -> Art:
        return Art(self.mod_folders, gore=self.settings.gore)

    @cached_property
    def sound(self) -> Sound:
        sound = Sound(self.mod_folders)
        self._set_volumes(sound)
        return sound

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def pointer(self) -> tuple[int, int] | None:
        """The mouse in logical units, or None while it is outside the window or not the device in use."""
        if self.pointer_pixel is None or self.controls.device != "mouse":
            return None
        return self.display.logical(self.pointer_pixel)

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self._restack([*self.scenes[:-1], scene])

    def reset(self, *scenes: Scene) -> None:
        """Make these the whole stack. With no scenes left, the game ends."""
        self._restack(list(scenes))

    def remove(self, scene: Scene) -> None:
        self._restack([other for other in self.scenes if other is not scene])

    def toast(self, text: Text, color: theme.Color = theme.GOLD) -> None:
        self._toasts.add(text, color)

    def refuse(self, reason: Text) -> None:
        """Tell the player why that cannot be done."""
        self.sound.play("refuse")
        self.toast(reason, theme.BAD)

    def notice(self, title: Text, message: Text, then: Callback | None = None) -> None:
        self.push(Dialog(self, title, message, [Answer("OK", then, "primary")]))

    def confirm(
        self, title: Text, message: Text, yes: str, on_yes: Callback, *, danger: bool = False
    ) -> None:
        """Ask before doing something. For a `danger`, the focus starts on Cancel."""
        answers = [Answer("Cancel"), Answer(yes, on_yes, "danger" if danger else "primary")]
        self.push(Dialog(self, title, message, answers, default=0 if danger else 1))

    def change_settings(self, **changes: object) -> None:
        """Apply changes at once. They are written at the end of the frame, or of the drag."""
        before, self.settings = self.settings, replace(self.settings, **changes)
        self.display.apply(self.settings)
        self.controls.bindings = Bindings(self.settings.bindings)
        self._set_volumes(self.sound)
        if before.gore != self.settings.gore:
            vars(self).pop("art", None)
        self.panels.clear()

    def use_mods(self, folders: Iterable[Path]) -> None:
        """Take art and sound from these mods from now on."""
        if (chosen := tuple(folders)) != self.mod_folders:
            self.sound.music(None)
            self.mod_folders = chosen
            del self.sound
            vars(self).pop("art", None)
            self.panels.clear()

    def quit(self) -> None:
        """Let every scene save, then end the game. If saving fails, the player may stay."""
        try:
            for scene in self.scenes[::-1]:
                scene.on_quit()
        except InputError as error:
            self.confirm("Saving failed", str(error), "Quit anyway", self.reset, danger=True)
        else:
            self.reset()

    def run(self) -> int:
        """Play until no scene is left, close the window, and return the exit code."""
        try:
            self._loop()
        except KeyboardInterrupt:
            self.quit()
            return 130
        except Exception as error:
            self._crash(error)
            return 1
        finally:
            self.close()
        return 0

    def step(self, seconds: float, events: Iterable[pygame.Event] = ()) -> None:
        """Run one frame: *events* and then the queued ones, the passing of time, and drawing."""
        if notice := self._settings_file.notice:
            self._settings_file.notice = None
            self.notice("Settings", notice)
        self._toasts.update(seconds)
        self._tooltip.update(seconds)
        queued = [*events, *pygame.event.get()]
        with self._noticing():
            if self.scenes and not queued and (action := self.controls.repeat(seconds)):
                dispatch.handle_action(self, action)
        for event in queued:
            self._handle(event)
        self._measure()
        for scene in self._running_scenes():
            with self._noticing():
                scene.update(seconds)
        if self.scenes and not self.top.focus.pressed:
            with self._noticing():
                self._save_settings()
        if self.scenes and not self.display.minimized:
            self._draw()
            self.display.window.flip()

    def next_frame(self) -> float | None:
        """Return the seconds until a frame is needed, or None if only an event can bring one."""
        if self.display.minimized:
            return None
        waits = [scene.next_frame() for scene in self._running_scenes()]
        waits += [self.controls.next_repeat(), self._toasts.next_frame(), self._tooltip.next_frame()]
        return min((wait for wait in waits if wait is not None), default=None)

    def close(self) -> None:
        if not self.settings.fullscreen:
            self.settings = replace(self.settings, window_size=self.display.window.size)
        try:
            self._save_settings()
        except InputError as error:
            print(error, file=sys.stderr)
        self.display.window.destroy()

    def _loop(self) -> None:
        self.step(0)
        self.controls.find_pads()  # After the first frame: on some systems the search is slow.
        clock = pygame.Clock()
        while self.scenes:
            wait = self.next_frame()
            events = []
            if wait is None or wait > 1 / FRAMES_A_SECOND:
                events.append(pygame.event.wait(math.ceil(1000 * min(wait or LONGEST_WAIT, LONGEST_WAIT))))
                if wait is None and events[0].type == pygame.NOEVENT:
                    continue
            seconds = clock.tick(FRAMES_A_SECOND) / 1000
            arrived = [event for event in events if event.type != pygame.NOEVENT]
            self.step(min(seconds, (wait or 0) + LONGEST_FRAME if wait is not None else 0), arrived)

    def _crash(self, error: Exception) -> None:
        message = crash.report(error, self.scenes)
        print(message, file=sys.stderr)
        self.scenes = []
        # The error may be in the drawing itself; the message has reached the terminal already.
        with suppress(Exception):
            self.notice("Something went wrong", message)
            self._loop()

    def _restack(self, scenes: list[Scene]) -> None:
        before, self.scenes = self.scenes, scenes
        self._stale = True
        self.panels.clear()
        self.controls.stop_repeating()
        for scene in reversed(before):
            scene.focus.pressed = None
            if scene not in scenes:
                scene.on_leave()
        if scenes and scenes[-1:] != before[-1:]:
            _set_typing(scenes[-1].typing)
            scenes[-1].on_enter()

    def _handle(self, event: pygame.Event) -> None:
        if event.type in _PRESSES and self._stale and self.scenes:
            self._measure()
            self._draw()
        if self.scenes:
            with self._noticing():
                dispatch.handle_event(self, event)
            self._stale |= event.type in _PRESSES

    @contextmanager
    def _noticing(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.sound.play("refuse")
            self.notice("That did not work", str(error))

    def _measure(self) -> None:
        if self.display.measure(self.settings.ui_scale):
            self.panels.clear()
            for scene in self.scenes:
                scene.on_resize()

    def _running_scenes(self) -> list[Scene]:
        lowest = len(self.scenes) - 1
        while lowest > 0 and self.scenes[lowest].overlay and self.scenes[lowest].live:
            lowest -= 1
        return self.scenes[lowest:]

    def _draw(self) -> None:
        scene = self.top
        shows_focus = scene.navigable and self.controls.device != "mouse"
        scene.focus.refresh(scene.focus.regions, self.pointer, shows_focus=shows_focus)
        canvas = self._draw_scenes()
        if scene is not self.top:
            self._draw()
            return
        if scene.focus.refresh(canvas.record.regions[:], self.pointer, shows_focus=shows_focus):
            canvas = self._draw_scenes()
        self._tooltip.follow(scene.focus.explaining(), at_once=scene.focus.inspected is not None)
        if scene.focus.inspected:
            canvas.outline(scene.focus.inspected.inflate(4, 4), theme.GOLD, 2, radius=3)
        self._tooltip.draw(canvas)
        self._toasts.draw(canvas)
        self.shown, self._stale = canvas.record.texts, False

    def _draw_scenes(self) -> Canvas:
        surface = self.display.surface
        lowest = max((index for index, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        if self.scenes[lowest].overlay:
            surface.fill(theme.PANEL)
        for scene in self.scenes[lowest:]:
            if scene.overlay and scene.dims:
                surface.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            canvas = Canvas(self, surface, scene.focus.lit if scene is self.top else [])
            with self._noticing():
                self._draw_or_drop(scene, canvas)
        return canvas

    def _draw_or_drop(self, scene: Scene, canvas: Canvas) -> None:
        try:
            scene.draw(canvas)
        except InputError:
            self.remove(scene)  # It would fail again on every frame.
            raise

    def _save_settings(self) -> None:
        if self.settings != self._saved_settings:
            self._saved_settings = self.settings
            self._settings_file.save(self.settings)

    def _set_volumes(self, sound: Sound) -> None:
        chosen = self.settings
        percents = (chosen.master_volume, chosen.effects_volume, chosen.interface_volume, chosen.music_volume)
        sound.set_volumes(*(percent / 100 for percent in percents))


def _set_typing(typing: bool) -> None:
    """Keep the input method out of the way except while the player is typing."""
    if typing:
        pygame.key.start_text_input()
        pygame.key.set_repeat(*KEY_REPEAT_MS)
    else:
        pygame.key.stop_text_input()
        pygame.key.set_repeat(0)
