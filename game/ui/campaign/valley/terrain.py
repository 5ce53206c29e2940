"""The lie of the valley, which follows from where its places are: river, roads, railway, woods and peaks."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from random import Random
from typing import NamedTuple

from pygame import Vector2

WIDTH = 800
HORIZON = 58
"""The sky and the far peaks are above this."""
_ON_THE_RIVER = ("mill", "fen", "bridge")
_ON_THE_RAILWAY = ("sidings", "junction")
_AMONG_FIELDS = ("farm", "village", "town", "mill", "chapel")
_AMONG_PEAKS = ("pass", "quarry", "tower", "mine")
_CELL = 8

Course = list[Vector2]


class Site(NamedTuple):
    """A place, as far as the drawing cares."""

    id: str
    kind: str
    at: tuple[float, float]


class Stamp(NamedTuple):
    drawing: str
    at: Vector2
    scale: float = 1


class Terrain(NamedTuple):
    spots: dict[str, Vector2]
    river: Course
    roads: list[Course]
    railway: Course
    bridges: list[tuple[Vector2, float]]
    """Each with the angle of its road."""
    stamps: list[Stamp]
    """From the back to the front."""


def spot(at: tuple[float, float], height: int) -> Vector2:
    """Return where a place's picture stands, with room for it and its name even at the very edge."""
    top = HORIZON + 14
    return Vector2(40 + at[0] / 100 * (WIDTH - 80), top + at[1] / 100 * (height - top - 22))


@lru_cache(maxsize=4)
def terrain(sites: tuple[Site, ...], height: int) -> Terrain:
    dice, spots = Random(len(sites)), {site.id: spot(site.at, height) for site in sites}

    def of_kinds(kinds: Sequence[str]) -> Course:
        return [spots[site.id] for site in sites if site.kind in kinds]

    river = _river(of_kinds(_ON_THE_RIVER), list(spots.values()), height, dice)
    railway = _railway(of_kinds(_ON_THE_RAILWAY), height)
    roads = [_winding([one, other], 0.11, dice) for one, other in _neighbors(list(spots.values()))]
    ground = _Ground(height, dice)
    for course, reach in ((river, 12), (railway, 8), *((road, 5) for road in roads)):
        for point in course:
            ground.take(point, reach, reach)
    for site in sites:
        ground.stamps.append(Stamp(f"place.{site.kind}", spots[site.id], 1.12))
        ground.take(spots[site.id] + Vector2(0, 2), 46, 30)
    ground.raise_peaks(of_kinds(_AMONG_PEAKS))
    ground.sow(of_kinds(_AMONG_FIELDS))
    ground.plant()
    bridges = [bridge for way in (*roads, railway) for bridge in _crossings(way, river)]
    return Terrain(spots, river, roads, railway, bridges, sorted(ground.stamps, key=lambda each: each.at.y))


class _Ground:
    """Scatters scenery wherever nothing stands yet."""

    def __init__(self, height: int, dice: Random) -> None:
        self.stamps: list[Stamp] = []
        self._height = height
        self._dice = dice
        self._taken: set[tuple[int, int]] = set()

    def take(self, center: Vector2, across: float, down: float) -> None:
        self._taken.update(_cells(center, across, down))

    def raise_peaks(self, highlands: Course) -> None:
        uniform, choice = self._dice.uniform, self._dice.choice
        for x in range(-10, WIDTH + 40, 44):
            foot = Vector2(x + uniform(-10, 10), HORIZON + uniform(2, 16))
            self.stamps.append(Stamp(choice(("peak", "crag")), foot, uniform(0.75, 1.05) + x / WIDTH * 0.2))
            self.take(foot, 30, 6)
        for _ in range(420):
            at = self._anywhere()
            from_the_rim = min(at.y - HORIZON, (WIDTH - at.x) * 1.1 + at.y * 0.06, at.x * 2 + at.y * 0.3)
            if min([from_the_rim * 1.3, *map(at.distance_to, highlands)]) < 92:
                scale = uniform(0.55, 1)
                self._put(Stamp(choice(("peak", "crag")), at, scale), 26 * scale, 12 * scale, 14 * scale)

    def sow(self, farms: Course) -> None:
        for farm in farms:
            for _ in range(34):
                row = round(farm.y / 16) + self._dice.randint(-4, 4)
                column = round((farm.x + row * 6) / 35) + self._dice.randint(-2, 2)
                at = Vector2(column * 35 - row * 6, row * 16)
                self._put(Stamp(self._dice.choice(("field", "field", "plot")), at), 10, 3, 6)
        for field in self.stamps:  # They may touch each other, but no tree may stand on one.
            if field.drawing in ("field", "plot"):
                self.take(field.at - Vector2(0, 2), 15, 9)

    def plant(self) -> None:
        dice = self._dice
        for drawing, tries, across, down in (("hill", 44, 22, 8), ("cottage", 16, 9, 6), ("sheep", 10, 4, 4)):
            for _ in range(tries):
                self._put(Stamp(drawing, self._anywhere()), across, down, down / 2)
        for _ in range(self._height // 11):
            middle = self._anywhere()
            high = middle.y / self._height - middle.x / WIDTH * 0.35 < dice.uniform(0.05, 0.4)
            for _ in range(dice.randint(8, 46)):
                at = middle + Vector2(dice.gauss(0, 22), dice.gauss(0, 11))
                kind = "pine" if high else dice.choice(("tree", "tree", "tree", "poplar"))
                self._put(Stamp(kind, at, dice.choice((0.9, 1.1))), 0, 0, 0)
        for _ in range(self._height // 2):
            self._put(Stamp("tuft", self._anywhere()), 2, 2, 0)

    def _anywhere(self) -> Vector2:
        return Vector2(self._dice.uniform(0, WIDTH), self._dice.uniform(HORIZON + 20, self._height + 8))

    def _put(self, stamp: Stamp, across: float, down: float, lift: float) -> None:
        cells = set(_cells(stamp.at - Vector2(0, lift), across, down))
        if stamp.at.y > HORIZON + 16 and self._taken.isdisjoint(cells):
            self._taken |= cells
            self.stamps.append(stamp)


def _cells(center: Vector2, across: float, down: float) -> Iterator[tuple[int, int]]:
    for x in range(int((center.x - across) // _CELL), int((center.x + across) // _CELL) + 1):
        for y in range(int((center.y - down) // _CELL), int((center.y + down) // _CELL) + 1):
            yield x, y


def _neighbors(spots: Course) -> Iterator[tuple[Vector2, Vector2]]:
    """Pair the places that have no third nearer to both. That always joins them all."""
    for one, other in combinations(spots, 2):
        apart = one.distance_to(other)
        if apart and not any(
            max(third.distance_to(one), third.distance_to(other)) < apart for third in spots
        ):
            yield one, other


def _river(wet: Course, spots: Course, height: int, dice: Random) -> Course:
    """Run from the peaks to the southern edge, by the places that need water and between the others."""
    stops = sorted((at + Vector2(40, 2) for at in wet), key=lambda at: at.y)
    first = stops[0] if stops else Vector2(WIDTH * 0.4, height * 0.8)
    source, upper = Vector2(WIDTH * 0.76, HORIZON + 8), []
    for share in (0.2, 0.4, 0.6, 0.8):
        straight = source.lerp(first, share)
        tries = [straight + Vector2(aside, aside * 0.5) for aside in range(-48, 49, 12)]
        upper.append(
            max(tries, key=lambda at: min([70, *map(at.distance_to, spots)]) - abs(at.x - straight.x) / 9)
        )
    last = stops[-1] if stops else first
    return _winding([source, *upper, *(stops or [first]), Vector2(last.x + 30, height + 30)], 0.1, dice)


def _railway(stations: Course, height: int) -> Course:
    if not stations:
        return []
    stops = sorted((at + Vector2(0, 9) for at in stations), key=lambda at: at.x)
    start, end = Vector2(stops[0].x - 30, height + 20), Vector2(WIDTH + 30, stops[-1].y - 6)
    # Trains run level through a station.
    level = [at + Vector2(side, 0) for at in stops for side in (-44, 44)]
    return _rounded([start, start.lerp(level[0], 0.6) - Vector2(20, 0), *level, end])


def _winding(stops: Course, sway: float, dice: Random) -> Course:
    points = stops[:1]
    for one, other in pairwise(stops):
        aside = (other - one).rotate(90) * sway
        points += [one.lerp(other, share) + aside * dice.uniform(-1.4, 1.4) for share in (0.33, 0.66)]
        points.append(other)
    return _rounded(points)


def _rounded(points: Course) -> Course:
    """Cut the corners off a course until it is a curve."""
    for _ in range(3):
        cuts = (one.lerp(other, share) for one, other in pairwise(points) for share in (0.25, 0.75))
        points = [points[0], *cuts, points[-1]]
    return points


def _crossings(way: Course, river: Iterable[Vector2]) -> Iterator[tuple[Vector2, float]]:
    for start, end in pairwise(river):
        for one, other in pairwise(way):
            along, across = other - one, end - start
            if turn := along.cross(across):
                share, river_share = (start - one).cross(across) / turn, (start - one).cross(along) / turn
                if 0 <= share < 1 and 0 <= river_share < 1:
                    yield one + along * share, math.degrees(math.atan2(along.y, along.x))
