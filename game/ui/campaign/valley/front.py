"""The front: a line midway between the Brigade's places and the valley's, with a wash behind it."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product

import pygame
from pygame import Surface, Vector2

from game.ui.art.vectors import rendered
from game.ui.campaign.valley.picture import height_for, stroke
from game.ui.campaign.valley.terrain import HORIZON, WIDTH, Course, Site, spot

_STEP = 16
_SOFTNESS = 22
"""The larger, the rounder the line."""
_WASH = (132, 26, 30)
Depths = dict[tuple[int, int], float]


@lru_cache(maxsize=2)
def front_picture(
    sites: tuple[Site, ...], before: frozenset[str], held: frozenset[str], moved: float, size: tuple[int, int]
) -> Surface:
    """Paint the front when it has *moved* that share of the way from the places held *before*."""
    height = height_for(size)
    old, new = depths(sites, before, height), depths(sites, held, height)
    now = {node: old[node] + (depth - old[node]) * moved for node, depth in new.items()}
    across, down = (1 + last for last in max(now))
    wash = Surface((across, down), pygame.SRCALPHA)
    for (x, y), depth in now.items():
        strength = 0 if depth < 0 else 30 + 80 * math.exp(-depth / 45)
        wash.set_at((x, y), (*_WASH, round(strength * min(1, y * _STEP / HORIZON))))
    # When it enlarges, smoothscale puts the last pixel's middle on the far edge.
    whole = (round((across - 1) * _STEP * size[0] / WIDTH), round((down - 1) * _STEP * size[1] / height))
    picture = Surface(size, pygame.SRCALPHA)
    picture.blit(pygame.transform.smoothscale(wash, whole))
    pieces = [piece for piece in _line(now) if piece[0].y > HORIZON - _STEP]
    svg = [stroke(piece, "4a1812", 4.6) for piece in pieces]
    svg += [_tooth(*piece) for piece in pieces if piece[0].distance_to(piece[1]) > _STEP * 0.7]
    svg += [stroke(piece, "f0582c", 2.4) for piece in pieces]
    picture.blit(rendered("".join(svg), {}, (0, 0, WIDTH, height), size))
    return picture


@lru_cache(maxsize=4)
def depths(sites: tuple[Site, ...], held: frozenset[str], height: int) -> Depths:
    """Return how far behind the front each node of a grid is. It is negative on the valley's side."""
    theirs, ours = (
        [spot(site.at, height) for site in sites if (site.id in held) is side] for side in (True, False)
    )

    def distance(at: Vector2, spots: list[Vector2]) -> float:
        return -_SOFTNESS * math.log(
            1e-9 + sum(math.exp(-at.distance_to(each) / _SOFTNESS) for each in spots)
        )

    found = {}
    for x, y in product(range(WIDTH // _STEP + 1), range(math.ceil(height / _STEP) + 1)):
        at = Vector2(x * _STEP + 7 * math.sin(y * 0.7), y * _STEP + 7 * math.sin(x * 0.6) + 8)
        found[x, y] = distance(at, ours) - distance(at, theirs) if theirs else -WIDTH / 4
    return found


def _line(now: Depths) -> Iterator[Course]:
    """Marching squares: a piece of the line for each cell that it crosses, with the valley on its right."""
    for x, y in now:
        if (x + 1, y + 1) in now:
            corners = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y))
            cuts = [
                Vector2(one).lerp(other, now[one] / (now[one] - now[other])) * _STEP
                for one, other in pairwise(corners)
                if (now[one] < 0) != (now[other] < 0)
            ]
            way = 1 if now[x, y] < 0 else -1
            yield from (cuts[index : index + 2][::way] for index in range(0, len(cuts), 2))


def _tooth(start: Vector2, end: Vector2) -> str:
    """A spike that points at the valley, as on a staff map."""
    middle, along = start.lerp(end, 0.5), (end - start).normalize()
    corners = (middle - along * 4.5, middle + along.rotate(90) * 8, middle + along * 4.5)
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    return f'<polygon points="{points}" fill="#f0582c" stroke="#4a1812" stroke-width="1.1"/>'
