"""Paints icons and weapons from their grids."""

from collections.abc import Iterator

import msgspec
import numpy as np
import pygame

from game.ui.art.formats import DOLL_SIZE
from tools.art.drawing import COLORS, DRAWINGS, Stamp, read, sheet
from tools.art.palette import EDGE, FOCUS, PANEL
from tools.art.pixels import blank, from_arrays, grid, outline, pick

ICON_SIZE = 16
LOGO_SIZE = 32
# Icons that are another one turned: the original and the angle.
TURNED = {
    "left": ("right", 180),
    "up": ("right", 90),
    "down": ("right", -90),
    "step_back": ("step_forward", 180),
}
RAISED_ANGLE = 45
LOGO_FIGURE = """
....xxxx....
....xxxx....
....xxxx....
............
.xxxxxxxxFF.
xxxxxxxxxFFF
xx.xxxxxx.FF
xx.xxxxxx.FF
xx..xxxx..FF
xx.xxxxxx.FF
...xxxxxx...
...xx..xx...
...xx..xx...
...xx..xx...
...xx..xx...
..xxx..xxx..
"""


class WeaponDrawing(msgspec.Struct):
    side: str
    level: Stamp | None = None
    carry: Stamp | None = None
    raised: Stamp | None = None


def _centered(picture: pygame.Surface, size: int) -> pygame.Surface:
    square = blank(size, size)
    square.blit(picture, ((size - picture.width) // 2, (size - picture.height) // 2))
    return square


def _logo() -> pygame.Surface:
    across, down = abs(np.indices((LOGO_SIZE, LOGO_SIZE)) + 0.5 - LOGO_SIZE / 2)
    reach = np.hypot(across, down)
    sight = (abs(reach - 13) < 1.1) | ((np.minimum(across, down) < 1) & (reach > 10))
    logo = from_arrays(pick((PANEL, EDGE, FOCUS), np.where(sight, 2, reach < 12)), (reach < 16) * 255)
    logo.blit(_centered(outline(grid(LOGO_FIGURE, COLORS)), LOGO_SIZE))
    return logo


def icon_pictures() -> Iterator[tuple[str, pygame.Surface]]:
    drawn = {
        name: rows
        for path in sorted(DRAWINGS.glob("*icons.toml"))
        for name, rows in read(path.stem, dict[str, str]).items()
    }
    icons = {name: grid(rows, COLORS) for name, rows in drawn.items()}
    icons |= {name: pygame.transform.rotate(icons[source], angle) for name, (source, angle) in TURNED.items()}
    for name, icon in icons.items():
        yield f"icons/{name}", _centered(outline(icon), ICON_SIZE)
    yield "icons/logo", _logo()


def _held(stamp: Stamp) -> pygame.Surface:
    cell = blank(*DOLL_SIZE)
    cell.blit(grid(stamp.rows, COLORS), (DOLL_SIZE[0] // 2 - stamp.x, DOLL_SIZE[1] // 2 - stamp.y))
    return cell


def weapon_pictures() -> Iterator[tuple[str, pygame.Surface]]:
    for name, weapon in read("weapons", dict[str, WeaponDrawing]).items():
        yield f"weapons/{name}", outline(grid(weapon.side, COLORS))
        if weapon.level:
            level = _held(weapon.level)
            tilted = _centered(pygame.transform.rotate(level, RAISED_ANGLE), DOLL_SIZE[0])
            raised = _held(weapon.raised) if weapon.raised else tilted
            yield f"weapons/{name}.held", sheet([[_held(weapon.carry or weapon.level), level, raised]])
