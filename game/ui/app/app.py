"""The running game: one window, a stack of scenes, and the loop that feeds them."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import pygame

from game import background
from game.errors import InputError
from game.rules.frozen import replace
from game.storage.settings import SettingsFile
from game.text import tr
from game.ui.app import crash, dispatch
from game.ui.app.language_choice import LanguageChoice
from game.ui.art import Art
from game.ui.input.bindings import Bindings
from game.ui.input.controls import Controls
from game.ui.kit import theme
from game.ui.kit.compositor import Compositor
from game.ui.kit.dialogs import Answer, Dialog
from game.ui.kit.display import Display
from game.ui.kit.loading import show_sign
from game.ui.kit.pacing import Pacing
from game.ui.kit.regions import CachedPanel, Callback, ShownText
from game.ui.kit.scene import Scene
from game.ui.kit.typeset import Text
from game.ui.router import Router
from game.ui.sound import Sound

if TYPE_CHECKING:
    from game.rules.ruleset import Ruleset

FRAMES_A_SECOND = 60
NAP_SECONDS = 0.012
SIGN_SECONDS = 1 / 20
LONGEST_FRAME = 0.1  # After a stall, animations carry on instead of jumping.
KEY_REPEAT_MS = (350, 35)
_CLICKS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class _Timer(Protocol):
    def update(self, seconds: float) -> None: ...
    def next_frame(self) -> float | None: ...


class App:
    """Push a scene, then `run`. The tour is in game/ui/kit/__init__.py."""

    def __init__(
        self, router: Callable[["App"], Router], mod_folders: Iterable[Path] = (), *, unattended: bool = False
    ) -> None:
        self.go = router(self)
        self._unattended = unattended  # Nobody is there to dismiss a notice.
        self._settings_file = SettingsFile()
        self.settings = self._settings_file.load()
        self.given_mods = tuple(mod_folders)  # From the command line, so they stay on.
        self.mod_folders = self.given_mods
        self.language = LanguageChoice()
        self.display = Display(self.settings)
        self._apply_language()  # Only now, since a window that cannot open says so in the terminal.
        self.controls = Controls(Bindings(self.settings.bindings))
        if faults := self.controls.bindings.faults:
            self._settings_file.notice = "\n".join([f"{self._settings_file.path}:", *faults])
        self.scenes: list[Scene] = []
        self.panels: dict[str, CachedPanel] = {}
        self.pacing = Pacing()
        self.shown: list[ShownText] = []  # The text of the top scene in the last frame.
        self.pointer_pixel: tuple[int, int] | None = None
        self._compositor = Compositor(self)
        self._timers: list[_Timer] = [self._compositor.toasts, self._compositor.tooltip, self.controls]
        self._clicked: Scene | None = None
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
        self._compositor.toasts.add(text, color)

    def refuse(self, reason: Text) -> None:
        """Tell the player why that cannot be done."""
        self.sound.play("refuse")
        self._compositor.tooltip.dismiss()
        self.toast(reason, theme.BAD)

    def notice(self, title: Text, message: Text, then: Callback | None = None) -> None:
        if self._unattended:
            print(f"calledshot: {message}", file=sys.stderr)
        else:
            self.push(Dialog(self, title, message, [Answer(tr("OK"), then, "primary")]))

    def confirm(
        self, title: Text, message: Text, yes: str, on_yes: Callback, *, danger: bool = False
    ) -> None:
        """Ask before doing something. For a `danger`, the focus starts on Cancel."""
        answers = [Answer(tr("Cancel")), Answer(yes, on_yes, "danger" if danger else "primary")]
        self.push(Dialog(self, title, message, answers, default=0 if danger else 1))

    def show_loading(self) -> None:
        """Call this before work that can hold up the next frame for more than a moment."""
        if not self.display.minimized:
            show_sign(self)
        pygame.event.pump()  # Some systems show nothing until then, or say that the game is not responding.

    def wait_for(self, job: futures.Future[Any]) -> None:
        """Keep the loading sign moving until background work is done. Input waits its turn."""
        while not job.done():
            self.show_loading()
            futures.wait([job], SIGN_SECONDS)

    def change_settings(self, **changes: object) -> None:
        """Apply changes at once. They are written at the end of the frame, or of the drag."""
        before, self.settings = self.settings, replace(self.settings, **changes)
        if "language" in changes:
            self.language.given = ""
            self._apply_language()
            for scene in self.scenes:
                scene.on_language()
        self.display.apply(self.settings)
        self.controls.bindings = Bindings(self.settings.bindings)
        self._set_volumes(self.sound)
        if before.gore != self.settings.gore:
            vars(self).pop("art", None)
        self.panels.clear()

    def use_mods(self, folders: Iterable[Path]) -> None:
        """Take art, sound and translations from these mods from now on."""
        if (chosen := tuple(folders)) != self.mod_folders:
            self.sound.music(None)
            self.mod_folders = chosen
            self._apply_language()
            del self.sound
            vars(self).pop("art", None)
            self.panels.clear()

    def load_rules(self) -> "Ruleset":
        """Return the rules as the mods in use make them."""
        from game.content.ruleset import load_rules

        return load_rules(self.mod_folders)

    def quit(self) -> None:
        """Let every scene save, then end the game. If saving fails, the player may stay."""
        try:
            for scene in self.scenes[::-1]:
                scene.on_quit()
        except InputError as error:
            self.confirm(tr("Saving failed"), str(error), tr("Quit anyway"), self.reset, danger=True)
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
        started = time.perf_counter()
        if notice := self._settings_file.notice:
            self._settings_file.notice = None
            self.notice(tr("Settings"), notice)
        self._age_timers(seconds)
        self._stale |= bool(self.pacing.waiting)
        self.pacing.begin_frame(seconds)
        was_on_top = self.scenes[-1:]
        for event in (*events, *pygame.event.get()):
            self._handle(event)
        if self.scenes and (action := self.controls.take_repeat()):
            with self._noticing():
                dispatch.handle_action(self, action)
        self._measure()
        self._update_scenes(seconds)
        if self.scenes and not self.top.focus.pressed:
            with self._noticing():
                self._settings_file.save(self.settings)
        if self.scenes and not self.display.minimized:
            self._draw()
            self.display.window.flip()
        if self.pacing.end_frame(time.perf_counter() - started) and self.scenes and not self.top.work_ahead():
            self.sound.read_ahead()
        if self.scenes[-1:] != was_on_top:
            # A screen can be slow to open, and a click made before it showed was not meant for it.
            pygame.event.clear(pygame.MOUSEBUTTONDOWN)

    def next_frame(self) -> float | None:
        """Return the seconds until a frame is needed, or None if only an event can bring one."""
        if self.display.minimized:
            return None
        if self.pacing.waiting:
            return 0
        waits = [scene.next_frame() for scene in self._running_scenes()]
        waits += [timer.next_frame() for timer in self._timers]
        return min((wait for wait in waits if wait is not None), default=None)

    def close(self) -> None:
        background.cancel_all()
        self.language.release()
        if not self.settings.fullscreen:
            self.settings = replace(self.settings, window_size=self.display.window.size)
        try:
            self._settings_file.save(self.settings)
        except InputError as error:
            print(error, file=sys.stderr)
        self.display.window.destroy()

    def _apply_language(self) -> None:
        if errors := self.language.apply(self.settings.language, self.mod_folders):
            said = self._settings_file.notice
            self._settings_file.notice = "\n".join([*filter(None, [said]), *map(str, errors)])

    def _loop(self) -> None:
        self.step(0)
        self.controls.find_pads()  # After the first frame: on some systems the search is slow.
        clock = pygame.Clock()
        while self.scenes:
            wait = self.next_frame()
            if wait is not None and wait <= 1 / FRAMES_A_SECOND:
                self.step(min(clock.tick(FRAMES_A_SECOND) / 1000, LONGEST_FRAME))
                continue
            events = _wait_for_events(wait)
            # The time slept passes first, or an animation that this event starts would begin half over.
            slept = min(clock.tick(FRAMES_A_SECOND) / 1000, (wait or 0) + LONGEST_FRAME)
            self._age_timers(slept)
            self._update_scenes(slept)
            self.step(0, events)

    def _age_timers(self, seconds: float) -> None:
        for timer in self._timers:
            timer.update(seconds)

    def _update_scenes(self, seconds: float) -> None:
        for scene in self._running_scenes():
            with self._noticing():
                scene.update(seconds)

    def _crash(self, error: Exception) -> None:
        message = crash.report(error, self.scenes)
        print(message, file=sys.stderr)
        self.scenes = []
        if self._unattended:
            return
        # The error may be in the drawing itself; the message has reached the terminal already.
        with suppress(Exception):
            self.notice(tr("Something went wrong"), message)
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
        if self._is_stray_click(event):
            return
        had_pad = self.controls.device == "pad"
        pressed = self.controls.feed(event)
        # A press must meet the widgets as they are now, and a pad has some of its own.
        self._stale |= had_pad != (self.controls.device == "pad")
        acts = bool(pressed) or event.type in _CLICKS
        if acts:
            self.pacing.hurry()
        if acts and self._stale and self.scenes:
            self._measure()
            self._draw()
        if self.scenes:
            with self._noticing():
                dispatch.handle_event(self, event, pressed)
            self._stale |= acts and event.type != pygame.MOUSEBUTTONDOWN  # Widgets act on the release.

    def _is_stray_click(self, event: pygame.Event) -> bool:
        """The second half of a double click must not press whatever the first half put under the mouse."""
        if event.type not in _CLICKS or not self.scenes:
            return False
        if getattr(event, "clicks", 1) > 1:
            return self._clicked is not self.top
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._clicked = self.top
        return False

    @contextmanager
    def _noticing(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.sound.play("refuse")
            self.notice(tr("That did not work"), str(error))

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
        self._stale = True
        while self._stale:
            with self._noticing():
                self.shown, self._stale = self._compositor.draw(), False

    def _set_volumes(self, sound: Sound) -> None:
        chosen = self.settings
        percents = (chosen.master_volume, chosen.effects_volume, chosen.interface_volume, chosen.music_volume)
        sound.set_volumes(*(percent / 100 for percent in percents))


def _wait_for_events(seconds: float | None) -> list[pygame.Event]:
    """Sleep until an event is queued. pygame's own wait polls every millisecond, and ignores Ctrl+C."""
    start = time.monotonic()
    while not (events := pygame.event.get()) and (seconds is None or time.monotonic() - start < seconds):
        time.sleep(NAP_SECONDS)
    return events


def _set_typing(typing: bool) -> None:
    """Keep the input method out of the way except while the player is typing."""
    if typing:
        pygame.key.start_text_input()
        pygame.key.set_repeat(*KEY_REPEAT_MS)
    else:
        pygame.key.stop_text_input()
        pygame.key.set_repeat(0)
