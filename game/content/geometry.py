"""Points, boxes and the transforms that put a picture or a shape on the map."""

import math
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        """Return the smallest box on whole numbers that holds *points*."""
        xs, ys = zip(*points, strict=True)
        left, top = math.floor(min(xs)), math.floor(min(ys))
        return cls(left, top, math.ceil(max(xs)) - left, math.ceil(max(ys)) - top)

    @classmethod
    def union(cls, boxes: Iterable["Box"]) -> "Box":
        return cls.around(point for box in boxes for point in ((box.x, box.y), (box.right, box.bottom)))


def corners(width: float, height: float) -> list[Point]:
    return [(0, 0), (width, 0), (width, height), (0, height)]


class Affine(NamedTuple):
    """Sends (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy). Each method adds one more step."""

    xx: float = 1
    xy: float = 0
    yx: float = 0
    yy: float = 1
    dx: float = 0
    dy: float = 0

    def apply(self, point: Point) -> Point:
        x, y = point
        return self.xx * x + self.xy * y + self.dx, self.yx * x + self.yy * y + self.dy

    def then(self, step: "Affine") -> "Affine":
        return Affine(
            step.xx * self.xx + step.xy * self.yx,
            step.xx * self.xy + step.xy * self.yy,
            step.yx * self.xx + step.yy * self.yx,
            step.yx * self.xy + step.yy * self.yy,
            *step.apply((self.dx, self.dy)),
        )

    def moved(self, x: float, y: float) -> "Affine":
        return Affine(self.xx, self.xy, self.yx, self.yy, self.dx + x, self.dy + y)

    def scaled(self, x: float, y: float) -> "Affine":
        return self.then(Affine(xx=x, yy=y))

    def transposed(self) -> "Affine":
        return self.then(Affine(0, 1, 1, 0))

    def turned(self, degrees: float) -> "Affine":
        """Turn clockwise about the origin. Quarter turns are exact."""
        if not degrees:
            return self
        cosine, sine = (round(ratio(math.radians(degrees)), 12) for ratio in (math.cos, math.sin))
        return self.then(Affine(cosine, -sine, sine, cosine))

    def inverse(self) -> "Affine":
        area = self.xx * self.yy - self.xy * self.yx
        undo = Affine(self.yy / area, -self.xy / area, -self.yx / area, self.xx / area)
        return Affine(dx=-self.dx, dy=-self.dy).then(undo)

    def bounds(self, width: float, height: float) -> Box:
        """Return the pixels that a picture of this size can reach."""
        return Box.around(map(self.apply, corners(width, height)))


def nearest_step(offset: float, step: int) -> int:
    """Return how many whole steps *offset* is. Half a step counts as none."""
    return int(math.copysign(math.ceil(abs(offset) / step - 0.5), offset))
