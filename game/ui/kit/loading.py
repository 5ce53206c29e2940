"""The sign that goes up while the window is too busy to draw."""

import math
from time import monotonic

from pygame import Rect

from game.text import tr
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.rects import Stack, centered, inset

_SIZE = (240, 72)
_RUNNER_WIDTH = 56
_RADIANS_A_SECOND = 4


def show_sign(app: Host) -> None:
    """Only the screen keeps it. The surface is put back, since saves' pictures and the next frame use it."""
    surface = app.display.surface
    canvas = Canvas(app, surface, [])
    plate = centered(canvas.rect, *_SIZE)
    area = canvas.pixels(plate.inflate(4, 4)).clip(surface.get_rect())
    beneath = surface.subsurface(area).copy()
    canvas.chamfer(plate, theme.PANEL, theme.GOLD)
    inside = Stack(inset(plate, 20, 14))
    track = inside.bottom(4)
    canvas.text(tr("Loading…"), inside.rest, theme.NAME, theme.GOLD, "center")
    canvas.fill(track, theme.TRACK)
    along = (1 + math.sin(monotonic() * _RADIANS_A_SECOND)) / 2 * (track.width - _RUNNER_WIDTH)
    canvas.fill(Rect(track.x + round(along), track.y, _RUNNER_WIDTH, track.height), theme.GOLD)
    app.display.window.flip()
    beneath.set_alpha(None)
    surface.blit(beneath, area)
