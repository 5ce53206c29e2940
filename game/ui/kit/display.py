"""The window, and the logical units that the interface is laid out in."""

import math
import os
from datetime import datetime
from itertools import count
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game import paths
from game.errors import InputError
from game.storage.files import write_atomic
from game.storage.settings import Settings
from game.text import tr
from game.ui.png import png_of

TITLE = "Called Shot"
REFERENCE_WIDTH, REFERENCE_HEIGHT = 1280, 720
SMALLEST_WINDOW = (960, 540)
SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Or Windows stretches the picture at 150%, and blurs it.
    "SDL_IME_SHOW_UI": "1",  # Or typing Chinese shows no candidates.
}


def scale_for(size: tuple[int, int], ui_scale: int) -> float:
    """Return the device pixels to a logical unit.

    At 100% the reference size just fits. Less leaves more room, but never shrinks type below its own size.
    """
    fitting = min(size[0] / REFERENCE_WIDTH, size[1] / REFERENCE_HEIGHT)
    return max(0.25, min(fitting, max(1.0, fitting * ui_scale / 100)))


class Display:
    """Owns the window. `rect`, in logical units, is never smaller than 1280x720."""

    def __init__(self, settings: Settings) -> None:
        for hint, value in SDL_HINTS.items():
            os.environ.setdefault(hint, value)
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "x11":
                # X takes our pixels as they are. OpenGL is slow to start, and slow to draw with no GPU.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            size = _opening_size(settings.window_size)
            self.window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise InputError(tr("the window"), tr("cannot be opened ({reason})", reason=error)) from None
        pygame.font.init()
        self.window.set_icon(pygame.image.load(paths.ASSETS / "art" / "icons" / "logo.png"))
        self.window.minimum_size = SMALLEST_WINDOW
        if any(size[1] >= height for _, height in pygame.display.get_desktop_sizes()[:1]):
            self.window.maximize()  # Or its title bar would push its foot off the screen.
        self.minimized = False
        self.scale = 1.0
        self.rect = Rect()
        self._fullscreen = False
        self.apply(settings)
        self.measure(settings.ui_scale)

    def apply(self, settings: Settings) -> None:
        if settings.fullscreen and not self._fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self._fullscreen and not settings.fullscreen:
            self.window.set_windowed()
        self._fullscreen = settings.fullscreen

    def measure(self, ui_scale: int) -> bool:
        """Catch up with the window's size, and say whether the layout has changed."""
        self.surface = self.window.get_surface()
        before = (self.scale, self.rect)
        self.scale = scale_for(self.surface.size, ui_scale)
        width, height = (math.ceil(round(pixels / self.scale, 3)) for pixels in self.surface.size)
        self.rect = Rect(0, 0, max(REFERENCE_WIDTH, width), max(REFERENCE_HEIGHT, height))
        return (self.scale, self.rect) != before

    @property
    def density(self) -> float:
        """Device pixels to one of the window's own points, in which the mouse is reported."""
        return self.surface.width / max(1, self.window.size[0])

    def pixel(self, point: tuple[float, float]) -> tuple[int, int]:
        return round(point[0] * self.density), round(point[1] * self.density)

    def logical(self, pixel: tuple[int, int]) -> tuple[int, int]:
        return int(pixel[0] / self.scale), int(pixel[1] / self.scale)

    def window_rect(self, rect: Rect) -> Rect:
        return Rect([round(number * self.scale / self.density) for number in rect])

    def snapshot(self) -> Surface:
        """Return what the player sees. On macOS the window has an alpha channel, which the screen ignores."""
        return pygame.image.frombytes(pygame.image.tobytes(self.surface, "RGB"), self.surface.size, "RGB")

    def save_screenshot(self) -> Path:
        stamp = datetime.now().strftime("%Y-%m-%d-%H%M%S")
        names = (paths.home() / "screenshots" / f"{stamp}-{number}.png" for number in count(1))
        path = next(name for name in names if not name.exists())
        write_atomic(path, png_of(self.snapshot()))
        return path


def _opening_size(wanted: tuple[int, int]) -> tuple[int, int]:
    """Return the remembered size, unless it was for a larger screen than any that is here now."""
    desktops = pygame.display.get_desktop_sizes()
    if not any(wanted[0] <= width and wanted[1] <= height for width, height in desktops):
        return REFERENCE_WIDTH, REFERENCE_HEIGHT
    return max(wanted[0], SMALLEST_WINDOW[0]), max(wanted[1], SMALLEST_WINDOW[1])
