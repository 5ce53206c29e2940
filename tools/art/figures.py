"""Paints the target panel's gray figures from curves: large, in four tones, then shrunk."""

from collections.abc import Iterator

import msgspec
import numpy as np
import pygame

from game.ui.art.formats import BodyArt
from tools.art.drawing import DRAWINGS, points, read
from tools.art.palette import Ramp, color, ramp
from tools.art.pixels import Array, blank, blur, from_arrays, pick

# The canvas in drawing units, the place of (0, 0) on it, and pixels to a unit.
CANVAS = (170, 300)
ZERO = (85, 16)
PAINTED, SAVED = 6, 3
RIM = color("0c0d16")
GRAYS = ramp("747474 a8a8a8 e1e1e1 ffffff")
PLATE = ramp("39425a 5b6880 7f8ea5 dbe6ee")
CURVE_STEPS = 8
MARGIN = 12 * PAINTED


class PartCurves(msgspec.Struct):
    """An outline may be several shapes with "|" between them, the nearest last."""

    outline: str
    lines: list[str] = []
    armor: dict[str, list[str]] = {}
    spots: list[str] = []
    # Corners stay sharp, as on things that were built.
    angular: bool = False
    # Drawn as one half, like a shape that starts on the middle line.
    doubled: bool = False
    # The outlines of the prostheses that can take its place.
    models: dict[str, str] = {}


def _smooth(knots: Array, closed: bool) -> Array:
    """Return a Catmull-Rom curve through *knots*."""
    ring = np.vstack([knots[-1:], knots, knots[:2]] if closed else [knots[:1], knots, knots[-1:]])
    before, start, end, after = (ring[index : len(ring) - 3 + index, None] for index in range(4))
    share = np.linspace(0, 1, CURVE_STEPS)[:, None]
    curve = (
        2 * start
        + (end - before) * share
        + (2 * before - 5 * start + 4 * end - after) * share**2
        + (3 * start - before - 3 * end + after) * share**3
    )
    return np.asarray(curve.reshape(-1, 2) / 2)


def _mirrored(knots: Array) -> Array:
    return knots * (-1, 1)


def _whole(knots: Array) -> Array:
    """Complete a half shape, which is one that starts on the middle line."""
    return np.vstack([knots, _mirrored(knots[-2:0:-1])]) if knots[0, 0] == 0 else knots


def _mask(curves: list[Array], line_width: int = 0) -> Array:
    canvas = blank(CANVAS[0] * PAINTED, CANVAS[1] * PAINTED)
    for curve in curves:
        pixels = ((curve + ZERO) * PAINTED).tolist()
        if line_width:
            pygame.draw.lines(canvas, RIM, False, pixels, line_width)
        else:
            pygame.draw.polygon(canvas, RIM, pixels)
    return pygame.surfarray.array_alpha(canvas) > 0


def _lit(mask: Array, radius: int) -> Array:
    """Return how far each pixel of a rounded shape faces the light at the upper left."""
    across, down = np.gradient(blur(mask, radius))
    return np.asarray((across * 0.85 + down * 0.5) * radius * 2)


def _put_shaded(canvas: pygame.Surface, shape: Array, lines: Array, tones: Ramp, roundness: int) -> None:
    columns, rows = np.nonzero(shape)
    left, top = max(0, columns.min() - MARGIN), max(0, rows.min() - MARGIN)
    window = np.s_[left : columns.max() + MARGIN, top : rows.max() + MARGIN]
    shape, lines = shape[window], lines[window]
    # Narrow light picks out muscles and edges; broad light rounds the whole part.
    light = _lit(shape & (blur(lines, 2, 1) < 0.05), roundness) * 0.8 + _lit(shape, 3 * roundness) * 0.55
    rgb = pick(tones, np.digitize(light, [-0.42, -0.12, 0.34]))
    rgb[lines] *= 0.42
    rgb[~shape] = RIM
    canvas.blit(from_arrays(rgb, (blur(shape, PAINTED, 1) > 0.12) * 255), (left, top))


def _canvas() -> pygame.Surface:
    canvas = blank(CANVAS[0] * PAINTED, CANVAS[1] * PAINTED)
    # Clear pixels are dark, so that shrinking leaves no pale fringe.
    canvas.fill((*RIM, 0))
    return canvas


def _shrunk(canvas: pygame.Surface, flipped: bool) -> pygame.Surface:
    return pygame.transform.flip(pygame.transform.smoothscale_by(canvas, SAVED / PAINTED), flipped, False)


def _curve(text: str, closed: bool, angular: bool) -> Array:
    """Parse knots, or "x,y r" for a circle."""
    middle, _, radius = text.strip().partition(" ")
    if "," not in radius:
        turns = np.linspace(0, 2 * np.pi, 48)
        return np.asarray(points(middle) + float(radius) * np.column_stack([np.cos(turns), np.sin(turns)]))
    knots = _whole(points(text)) if closed else points(text)
    return knots if angular else _smooth(knots, closed)


def _flesh(curves: PartCurves) -> pygame.Surface:
    shapes = [_curve(shape, True, curves.angular) for shape in curves.outline.split("|")]
    lines = [_curve(line, False, curves.angular) for line in curves.lines]
    spots = [_curve(spot, True, curves.angular) for spot in curves.spots]
    if curves.doubled:
        shapes = [each for shape in shapes for each in (shape, _mirrored(shape))]
    if curves.doubled or curves.outline.startswith("0,"):
        lines += [_mirrored(line) for line in lines]
        spots += [_mirrored(spot) for spot in spots]
    details = _mask(lines, PAINTED) | _mask(spots)
    canvas = _canvas()
    for shape in shapes:
        _put_shaded(canvas, _mask([shape]), details, GRAYS, 9 if curves.angular else 20)
    return canvas


def _armor(plates: list[str], in_the_middle: bool) -> pygame.Surface:
    canvas = _canvas()
    for half in map(points, plates):
        for plate in [half, _mirrored(half)] if in_the_middle and half[0, 0] else [_whole(half)]:
            _put_shaded(canvas, _mask([plate]), _mask([]), PLATE, 7)
            _put_rivets(canvas, plate)
    return canvas


def _put_rivets(canvas: pygame.Surface, plate: Array) -> None:
    if np.ptp(plate, axis=0).min() < 12:
        return
    middle = plate.mean(0)
    for corner in (plate[plate.sum(1).argmin()], plate[_mirrored(plate).sum(1).argmin()]):
        x, y = (corner + (middle - corner) * 0.35 + ZERO) * PAINTED
        pygame.draw.circle(canvas, PLATE[0], (x, y), 8)
        pygame.draw.circle(canvas, PLATE[3], (x - 2, y - 2), 4)


def figure_pictures(name: str, body: BodyArt) -> Iterator[tuple[str, pygame.Surface]]:
    """Paint the parts that a body's drawing has. The rest come from the body that it is like."""
    has_own = (DRAWINGS / f"{name}_figure.toml").exists()
    drawing = read(f"{name}_figure", dict[str, PartCurves]) if has_own else {}
    for part in body.parts:
        flipped = part.name not in drawing
        if (curves := drawing.get(part.mirror if flipped and part.mirror else part.name)) is None:
            continue
        yield f"figure/{part.name}", _shrunk(_flesh(curves), flipped)
        for model, outline in curves.models.items():
            yield f"figure/{part.name}.{model}", _shrunk(_flesh(PartCurves(outline, angular=True)), flipped)
        for armor, plates in curves.armor.items():
            yield (
                f"figure/{part.name}.{armor}",
                _shrunk(_armor(plates, curves.outline.startswith("0,")), flipped),
            )
