"""The bars and signs beside each unit, placed where they hide nobody. Lengths are in art pixels."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.protocol.view import View
from game.rules.frozen import replace
from game.rules.unit import Unit
from game.ui.art import Art, Look, PartLook
from game.ui.art.formats import BodyArt
from game.ui.battle.board.labels import outlined_text
from game.ui.battle.board.overwatch import DANGER, threatens
from game.ui.battle.board.sprites import resized
from game.ui.battle.geometry.camera import ART_TILE
from game.ui.battle.wording.statuses import statuses, turns_to_live
from game.ui.kit import Color, theme
from game.ui.kit.painter import Painter

_BAR = Rect(0, 0, 28, 7)
_BADGE = 20
_DIAGRAM = 22
_RED_STATE = "crippled"
_MOST_SIGNS = 3
_COMMONPLACE = ("injury", "shaken")
"""Signs that a whole squad soon wears, and which are left to the roster and the tooltip."""
_FEET = 10
_LYING = Rect(-15, -17, 30, 29)
_SHINS = (0, 8)
"""Bars that end here are clear of every neighbor, even in the middle of a crowd."""


class Plate(NamedTuple):
    """What is shown of one unit. Both pictures are in device pixels."""

    bars: Surface | None
    signs: list[Surface]
    urgent: bool
    """Its first sign must show even if there is no room."""


class Pinned(NamedTuple):
    picture: Surface
    box: Rect
    """In device pixels from the center of its unit's tile."""


def body_box(unit: Unit, build: BodyArt) -> Rect:
    """Return where a unit is drawn, around its tile's center."""
    half = 16 if build.wide else 11
    return Rect(-half, _FEET - build.height, 2 * half, build.height + 2) if unit.active else _LYING


def paint_plate(art: Art, view: View, unit: Unit, look: Look, scale: float) -> Plate:
    if not unit.active:
        dying = unit.alive and not unit.vitals.stable
        clock = [_sign(art.icon("bleeding"), turns_to_live(view.rules, unit), scale)] if dying else []
        return Plate(None, clock, urgent=dying)
    vitals, watching = unit.vitals, threatens(view, unit)
    signs = [_badge(art.icon("eye"), scale)] if watching else []
    if not all(part.works for part in look.parts):
        signs.append(_diagram(art, look, scale))
    told = {
        *_COMMONPLACE,
        *(view.rules.statuses[each.kind].icon for each in unit.statuses.lasting if watching and each.watch),
    }
    shown = (each for each in statuses(view.rules, unit) if each.icon not in told)
    signs += [_sign(art.icon(each.icon), each.clock, scale) for each in shown]
    color = theme.DIM if unit.profile.neutral else theme.SIDES[unit.side].main
    bars = _bars(vitals.vitality / vitals.base_vitality, vitals.wounds / vitals.max_wounds, color, scale)
    return Plate(bars, signs[:_MOST_SIGNS], urgent=watching)


def arrange(bodies: Sequence[tuple[Vector2, Rect, Plate]], zoom: float) -> list[list[Pinned]]:
    """Pin each plate by its body, given with its place on the board. Bars choose first, then signs."""
    centers = [place * ART_TILE * zoom for place, _, _ in bodies]
    boxes = [Rect([round(side * zoom) for side in box]) for _, box, _ in bodies]
    taken = [box.move(center) for box, center in zip(boxes, centers, strict=True)]
    pinned: list[list[Pinned]] = [[] for _ in bodies]

    def pin(index: int, picture: Surface, places: Iterator[Rect], otherwise: Rect | None) -> bool:
        free = (place for place in places if place.move(centers[index]).collidelist(taken) < 0)
        if box := next(free, otherwise):
            pinned[index].append(Pinned(picture, box))
            taken.append(box.move(centers[index]))
        return bool(box)

    for index, (_, _, plate) in enumerate(bodies):
        if plate.bars:
            shins = plate.bars.get_rect(midbottom=Vector2(_SHINS) * zoom)
            pin(index, plate.bars, _around(plate.bars, boxes[index], round(2 * zoom)), shins)
    for index, (_, _, plate) in sorted(enumerate(bodies), key=lambda each: not each[1][2].urgent):
        body = boxes[index].unionall([each.box for each in pinned[index]])
        for count in range(len(plate.signs), 0, -1):
            row = _row(tuple(plate.signs[:count]))
            chest = row.get_rect(center=boxes[index].center) if plate.urgent and count == 1 else None
            if pin(index, row, _beside(row, body, boxes[index]), chest):
                break
    return pinned


def _around(picture: Surface, body: Rect, gap: int) -> Iterator[Rect]:
    yield picture.get_rect(midbottom=(body.centerx, body.top - gap))
    yield picture.get_rect(midtop=(body.centerx, body.bottom + 2 * gap))
    yield picture.get_rect(bottomleft=(body.right + gap // 2, body.centery))
    yield picture.get_rect(bottomright=(body.left - gap // 2, body.centery))


def _beside(picture: Surface, with_bars: Rect, body: Rect) -> Iterator[Rect]:
    yield picture.get_rect(midbottom=(body.centerx, with_bars.top))
    yield picture.get_rect(topleft=body.topright)
    yield picture.get_rect(topright=body.topleft)
    yield picture.get_rect(bottomleft=body.bottomright)
    yield picture.get_rect(bottomright=body.bottomleft)
    yield picture.get_rect(midtop=(body.centerx, with_bars.bottom))


@lru_cache(maxsize=128)
def _bars(vitality: float, wounds: float, color: Color, scale: float) -> Surface:
    width, edge = round(_BAR.width * scale), max(1, int(scale))
    upper, lower = max(2, round(3 * scale)), max(1, int(2 * scale))
    picture = Surface((width, min(round(_BAR.height * scale) + 1, upper + lower + 3 * edge)), 0, 32)
    picture.fill(theme.SHADOW)
    painter, inner = Painter(picture, 1), width - 2 * edge
    painter.bar(Rect(edge, edge, inner, upper), vitality, color)
    track = Rect(edge, picture.height - edge - lower, inner, lower)
    picture.fill(theme.TRACK, track)
    picture.fill(theme.BLOOD, track.move_to(width=round(inner * max(0, wounds))))
    return picture


@lru_cache(maxsize=64)
def _sign(icon: Surface, clock: int | None, scale: float) -> Surface:
    picture = resized(icon, scale)
    if not clock:
        return picture
    count = outlined_text(str(clock), theme.KEY._replace(color=theme.BAD), max(1, scale))
    sign = Surface((picture.width * 3 // 4 + count.width, picture.height), pygame.SRCALPHA)
    sign.blit(picture)
    sign.blit(count, count.get_rect(midright=sign.get_rect().midright))
    return sign


@lru_cache(maxsize=4)
def _badge(icon: Surface, scale: float) -> Surface:
    radius, eye = round(_BADGE * scale / 2), resized(icon, scale)
    badge = Surface((2 * radius + 2, 2 * radius + 2), pygame.SRCALPHA)
    middle = badge.get_rect().center
    pygame.draw.aacircle(badge, theme.SHADOW, middle, radius)
    pygame.draw.aacircle(badge, DANGER, middle, radius - max(1, scale))
    badge.blit(eye, eye.get_rect(center=middle))
    return badge


@lru_cache(maxsize=32)
def _diagram(art: Art, look: Look, scale: float) -> Surface:
    """At this size only one distinction reads, so whatever does not work is red."""
    parts = (
        PartLook(part.name, "sound" if part.works else _RED_STATE, kind=part.kind) for part in look.parts
    )
    diagram = art.mini(replace(look, parts=tuple(parts)), round(_DIAGRAM * scale))
    card = Surface(diagram.get_rect().inflate(4 * scale, 2 * scale).size, pygame.SRCALPHA)
    pygame.draw.rect(card, (*theme.WELL, 235), card.get_rect(), border_radius=round(3 * scale))
    card.blit(diagram, diagram.get_rect(center=card.get_rect().center))
    return card


@lru_cache(maxsize=128)
def _row(signs: tuple[Surface, ...]) -> Surface:
    row = Surface((sum(sign.width for sign in signs), max(sign.height for sign in signs)), pygame.SRCALPHA)
    left = 0
    for sign in signs:
        left = row.blit(sign, sign.get_rect(bottomleft=(left, row.height))).right
    return row
