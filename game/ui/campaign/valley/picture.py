"""Paints the valley in a season."""

import math
from functools import lru_cache
from random import Random

import pygame
from pygame import Surface, Vector2

from game.ui.art.vectors import read_sheet, rendered
from game.ui.campaign.valley.terrain import HORIZON, WIDTH, Course, Site, Terrain, terrain

_STAMP_VIEW = (-64, -62, 132, 80)
_SMALL_VIEW = (-12, -24, 28, 28)
_SMALL = ("tree", "poplar", "pine", "tuft", "sheep", "cottage")
_UNKNOWN_PLACE = "place.village"
_SHADE = (24, 18, 40)


def height_for(size: tuple[int, int]) -> int:
    """Return the valley's height in its own units, when its width fills a picture of *size*."""
    return max(2 * HORIZON, round(WIDTH * size[1] / size[0] / 8) * 8)


@lru_cache(maxsize=3)
def valley_picture(sites: tuple[Site, ...], season: str, size: tuple[int, int]) -> Surface:
    height, colors = height_for(size), read_sheet("valley").colors(season)
    land, zoom = terrain(sites, height), Vector2(size[0] / WIDTH, size[1] / height)
    picture = _ground(colors, size, round(HORIZON * zoom.y))
    picture.blit(rendered(_far_peaks() + _ways(land), colors, (0, 0, WIDTH, height), size))
    for drawing, at, scale in land.stamps:
        image, foot = stamp(drawing, season, round(scale * zoom.x, 1))
        picture.blit(image, at.elementwise() * zoom - foot)
    picture.blit(_vignette(size))
    return picture


@lru_cache(maxsize=96)
def stamp(drawing: str, season: str, zoom: float) -> tuple[Surface, Vector2]:
    """Return a thing that stands on the map, and where its foot is."""
    sheet = read_sheet("valley")
    view = left, top, width, height = _SMALL_VIEW if drawing in _SMALL else _STAMP_VIEW
    svg, size = sheet.drawn([drawing]) or sheet.drawn([_UNKNOWN_PLACE]), (width * zoom, height * zoom)
    image = rendered(svg, sheet.colors(season), view, (max(1, round(size[0])), max(1, round(size[1]))))
    return image, Vector2(-left, -top) * zoom


def stroke(course: Course, color: str, width: float, more: str = "") -> str:
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in course)
    return f'<polyline points="{points}" fill="none" stroke="#{color}" stroke-width="{width:.1f}" {more}/>'


def _ground(colors: dict[str, str], size: tuple[int, int], horizon: int) -> Surface:
    """Mottle the grass by enlarging a few random pixels."""
    low, middle, high, zenith, haze = (
        pygame.Color(f"#{colors[name]}") for name in ("ground0", "ground1", "ground2", "sky0", "sky1")
    )
    dice, specks = Random(0), Surface((22, 22), pygame.SRCALPHA)
    for x in range(specks.width):
        for y in range(specks.height):
            specks.set_at((x, y), middle.lerp(dice.choice((low, high)), dice.random()))
    picture, sky = pygame.transform.smoothscale(specks, size), Surface((1, 2), pygame.SRCALPHA)
    sky.set_at((0, 0), zenith)
    sky.set_at((0, 1), haze)
    picture.blit(pygame.transform.smoothscale(sky, (size[0], horizon)))
    return picture


def _far_peaks() -> str:
    dice = Random(1)
    ridge = " ".join(f"{x},{dice.uniform(14, 28) + x // 22 % 2 * 16:.0f}" for x in range(0, WIDTH + 30, 22))
    return f'<polygon points="0,{HORIZON + 2} {ridge} {WIDTH + 30},{HORIZON + 2}" fill="#${{far}}"/>'


def _ways(land: Terrain) -> str:
    reach = math.ceil(len(land.river) / 10)
    reaches = [land.river[start : start + reach + 1] for start in range(0, len(land.river), reach)]
    svg = [
        stroke(course, color, width + number * 0.9)
        for color, width in (("${ground0}", 11), ("${water0}", 5), ("${water1}", 2.4))
        for number, course in enumerate(reaches)
    ]
    svg.append(stroke(land.river, "fffaf0", 0.9, 'opacity=".6" stroke-dasharray="5 17"'))
    svg += [stroke(road, "5c4630", 5.6, 'opacity=".5"') for road in land.roads]
    svg += [stroke(road, "${road}", 3.8) for road in land.roads]
    for at, angle in land.bridges:
        svg.append(
            read_sheet("valley").drawn(["bridge"], f"translate({at.x:.1f} {at.y:.1f}) rotate({angle:.0f})")
        )
    if land.railway:
        svg.append(stroke(land.railway, "4f3329", 7, 'stroke-dasharray="1.3 3.2" stroke-linecap="butt"'))
        svg += [stroke(land.railway, "33262c", 4), stroke(land.railway, "958c8c", 2)]
    return "".join(svg)


def _vignette(size: tuple[int, int]) -> Surface:
    shade = Surface((17, 13), pygame.SRCALPHA)
    for x in range(shade.width):
        for y in range(shade.height):
            out = Vector2((x - 8) / 8, (y - 5) / 7).length()
            shade.set_at((x, y), (*_SHADE, round(110 * max(0, out - 0.7) ** 1.5)))
    return pygame.transform.smoothscale(shade, size)
