"""Turns the drawings of faces and of the valley into SVG, which the game colors and draws at any size.

A drawing has a stroke on each line: ``KIND COLOR[/OPACITY][:SIZE] X,Y X,Y ...``. A color is six hex digits or
the name of a dye. Curves pass through their points, and turn sharply at one that ends in ``!``.

    shape, patch   a closed curve, with an ink outline and without
    box, flat      a polygon, with an outline and without
    line, rule     an open curve, and straight segments, SIZE wide
    ball, dot      ellipses, with an outline and without: a center, then the two radii, for each
    cloud          circles of radius SIZE under one outline
    house          walls of COLOR under a roof of the color SIZE: its bottom left corner, then its size

After a kind, ``=`` joins the points to their mirror image, and ``2`` adds a mirrored copy.
``use NAME X,Y [SCALE]`` places another drawing.
"""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pygame import Vector2

SOURCES = Path(__file__).parent / "drawings"
SHEETS = ("faces", "valley")
_INKED = ("shape", "box", "ball")


class Knot(NamedTuple):
    at: Vector2
    sharp: bool


class Pen:
    """Draws one sheet, whose mirror stands at *axis*."""

    def __init__(self, drawings: Mapping[str, str], axis: float, ink: str, ink_width: float) -> None:
        self._drawings = drawings
        self._axis = axis
        self._outline = f' stroke="#{ink}" stroke-width="{ink_width}"'
        self._ink_width = ink_width
        self._ink = ink

    def svg(self, name: str) -> str:
        lines = filter(None, map(str.split, self._drawings[name].splitlines()))
        return "".join(part for words in lines for part in self._stroke(*words))

    def _stroke(self, kind: str, paint: str, *points: str) -> Iterator[str]:
        if kind == "use":
            place, scale = (*points, "1")[:2]
            yield f'<g transform="translate({place}) scale({scale})">{self.svg(paint)}</g>'
            return
        kind, mirror = kind.rstrip("=2"), kind[-1]
        knots = [_knot(point, kind in ("box", "flat", "rule")) for point in points]
        mirrored = [Knot(Vector2(2 * self._axis - at.x, at.y), sharp) for at, sharp in knots]
        if kind in ("ball", "dot"):
            mirrored[1::2] = knots[1::2]
        if mirror == "=":
            knots += [knot for knot in reversed(mirrored) if knot.at.x != self._axis]
            if kind in ("line", "rule"):
                knots = knots[len(points) :] + knots[: len(points)]
        for each in (knots, mirrored) if mirror == "2" else (knots,):
            yield from self._figure(kind, paint, each)

    def _figure(self, kind: str, paint: str, knots: Sequence[Knot]) -> Iterator[str]:
        paint, _, size = paint.partition(":")
        color, _, opacity = paint.partition("/")
        style = f'fill="{_color(color)}"' + self._outline * (kind in _INKED)
        if kind in ("line", "rule"):
            style = f'fill="none" stroke="{_color(color)}" stroke-width="{size or self._ink_width}"'
        style += f' opacity="{opacity}"' * bool(opacity)
        if kind in ("ball", "dot"):
            for (at, _), (radii, _) in zip(knots[::2], knots[1::2], strict=True):
                yield f'<ellipse cx="{at.x:g}" cy="{at.y:g}" rx="{radii.x:g}" ry="{radii.y:g}" {style}/>'
        elif kind == "cloud":
            for fill, radius in ((self._ink, float(size) + self._ink_width), (paint, float(size))):
                for knot in knots:
                    yield from self._figure("dot", fill, (knot, Knot(Vector2(radius), False)))
        elif kind == "house":
            for stroke in _house(color, size, knots[0].at, knots[1].at):
                yield from self._stroke(*stroke.split())
        else:
            yield f'<path d="{_path(knots, closed=kind not in ("line", "rule"))}" {style}/>'


def _house(wall: str, roof: str, corner: Vector2, size: Vector2) -> Iterator[str]:
    """A gable end in the light, and a long side in the shade."""
    (x, y), (width, height) = corner, size
    gable, right, eaves = min(width * 0.45, height * 1.5), x + width, y - height
    ridge, middle, side, end = eaves - gable * 0.6, x + gable / 2, x + gable, right - gable / 2
    yield f"box {wall} {x},{y} {x},{eaves} {middle},{ridge} {side},{eaves} {right},{eaves} {right},{y}"
    yield f"flat 3a2a40/.28 {side},{y} {side},{eaves} {right},{eaves} {right},{y}"
    yield f"box {roof} {middle},{ridge} {end + 1},{ridge} {right + 1.2},{eaves + 0.6} {side},{eaves + 0.6}"
    yield f"rule 3a2a2a:{gable / 4:.1f} {middle},{y - gable / 7} {middle},{y - min(height, 8) / 2}"
    for across in range(round(side + 3), round(right - 1.5), 4):
        yield f"rule window:1.6 {across},{eaves + 2.8} {across},{eaves + 3.6}"


def _knot(text: str, sharp: bool) -> Knot:
    x, y = text.rstrip("!").split(",")
    return Knot(Vector2(float(x), float(y)), sharp or text.endswith("!"))


def _color(name: str) -> str:
    return f"#{name}" if len(name) == 6 and not name.strip("0123456789abcdef") else f"#${{{name}}}"


def _path(knots: Sequence[Knot], *, closed: bool) -> str:
    count = len(knots)

    def handle(index: int, toward: int) -> Vector2:
        at, sharp = knots[index % count]
        if sharp or (not closed and index in (0, count - 1)):
            return at
        along = knots[(index + toward) % count].at - knots[(index - toward) % count].at
        return at + along.normalize() * at.distance_to(knots[(index + toward) % count].at) * 0.36

    steps = [f"M{_point(knots[0].at)}"]
    for index in range(count - (not closed)):
        first, second, end = handle(index, 1), handle(index + 1, -1), knots[(index + 1) % count].at
        straight = first == knots[index].at and second == end
        steps.append(f"L{_point(end)}" if straight else f"C{_point(first)} {_point(second)} {_point(end)}")
    return "".join(steps) + "Z" * closed


def _point(at: Vector2) -> str:
    return f"{round(at.x, 1):g} {round(at.y, 1):g}"


def sheet_text(name: str) -> str:
    """Return the whole of a sheet's file for the game."""
    source = tomllib.loads((SOURCES / f"{name}.toml").read_text(encoding="utf-8"))
    pen = Pen(source["drawings"], source["axis"], source["ink"], source["ink_width"])
    lines = [f"# Written by `python -m tools.art {name}`.", "version = 1"]
    for dye, colors in source["dyes"].items():
        lines += ["", f'[dyes."{dye}"]', *(f'{key} = "{color}"' for key, color in colors.items())]
    lines += ["", "[drawings]", *(f"\"{key}\" = '{pen.svg(key)}'" for key in source["drawings"])]
    return "\n".join(lines) + "\n"
