"""The layer blend modes of Tiled 1.12."""

import math
from collections.abc import Callable
from functools import cache

import pygame
from pygame import Surface

from game.ui.scenery.pixels import OVER, cut_to, from_rgba, straight_rgba


def _hard_light(below: float, above: float) -> float:
    return 2 * below * above if above <= 0.5 else 1 - 2 * (1 - below) * (1 - above)


def _soft_light(below: float, above: float) -> float:
    if above <= 0.5:
        return below - (1 - 2 * above) * below * (1 - below)
    lifted = ((16 * below - 12) * below + 4) * below if below <= 0.25 else math.sqrt(below)
    return below + (2 * above - 1) * (lifted - below)


_MIXES: dict[str, Callable[[float, float], float]] = {
    "multiply": lambda below, above: below * above,
    "screen": lambda below, above: below + above - below * above,
    "overlay": lambda below, above: _hard_light(above, below),
    "darken": min,
    "lighten": max,
    "color-dodge": lambda below, above: min(1, below / max(1 - above, 1e-9)),
    "color-burn": lambda below, above: 1 - min(1, (1 - below) / max(above, 1e-9)),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda below, above: abs(below - above),
    "exclusion": lambda below, above: below + above - 2 * below * above,
}


def blend(canvas: Surface, layer: Surface, mode: str) -> None:
    """Lay *layer* on a *canvas* of the same size. An unknown mode is the normal one."""
    if mode in _MIXES:
        layer = _mixed(canvas, layer, mode)
    canvas.blit(layer, special_flags=pygame.BLEND_RGBA_ADD if mode == "add" else OVER)


def _mixed(canvas: Surface, layer: Surface, mode: str) -> Surface:
    """Return *layer* recolored, as far as there is anything under it to mix with."""
    below, above = straight_rgba(canvas), straight_rgba(layer)
    table = _table(mode)
    mixed = bytearray([table[under][over] for under, over in zip(below, above, strict=True)])
    mixed[3::4] = below[3::4]
    above[3::4] = b"\xff" * (len(above) // 4)
    colors = from_rgba(above, layer.size)
    colors.blit(from_rgba(mixed, layer.size).premul_alpha(), special_flags=OVER)
    return cut_to(colors, layer)


@cache
def _table(mode: str) -> list[bytes]:
    mix, levels = _MIXES[mode], [level / 255 for level in range(256)]
    return [bytes(round(255 * mix(below, above)) for above in levels) for below in levels]
