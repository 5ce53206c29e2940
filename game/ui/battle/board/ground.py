"""The map under everything else, cached in pre-scaled chunks with stains and fog baked in."""

from collections import OrderedDict, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import Mask
from game.ui.art import Art
from game.ui.battle.board.fog import BORDERED, CHUNK, drained, fogged
from game.ui.battle.camera import ART_TILE, Camera
from game.ui.battle.playback.stage import Decal
from game.ui.scenery import Alteration, SceneryPainter

VOID = (12, 13, 22)
# A chunk that is only out of date can wait a frame, which keeps the slowest frames short.
_REFRESHES_PER_FRAME = 2
_SPARE_CHUNKS = 12
_DECAL_REACH = 1.0


class _Scene(NamedTuple):
    """What a chunk's lit picture depends on."""

    altered: tuple[tuple[Tile, Alteration], ...]
    decals: tuple[Decal, ...]
    animation: tuple[tuple[int, ...], ...]
    unroofed: tuple[int, ...]


@dataclass
class _Chunk:
    scene: _Scene
    lit: Surface
    dark: Surface
    seen: tuple[int, ...] = ()
    picture: Surface | None = None
    tile_px: int = 0


class _Bits:
    def __init__(self, mask: Mask) -> None:
        self._mask = mask

    def __contains__(self, tile: object) -> bool:
        return isinstance(tile, int) and bool(self._mask >> tile & 1)


class Ground:
    def __init__(self, painter: SceneryPainter, art: Art) -> None:
        self.painter = painter
        self.stale = False
        """Some chunk on screen is waiting to be brought up to date."""
        self._art = art
        scenery = painter.scenery
        self._board = Rect(0, 0, scenery.width, scenery.height)
        self._detail = ART_TILE * (2 if scenery.tile_width > ART_TILE else 1)
        self._roofed = any(layer.roof for layer in scenery.layers)
        self._chunks: OrderedDict[tuple[int, int], _Chunk] = OrderedDict()
        self._animated: dict[tuple[int, int], list[Tile]] = defaultdict(list)
        for tile in sorted(painter.animated_tiles):
            self._animated[tile % scenery.width // CHUNK, tile // scenery.width // CHUNK].append(tile)
        self._settled: tuple[View, int] | None = None
        self._wanted: dict[tuple[int, int], tuple[_Scene, tuple[int, ...]]] = {}

    def draw(self, surface: Surface, camera: Camera, view: View, decals: list[Decal], time_ms: int) -> None:
        if self._settled is None or self._settled[0] is not view or self._settled[1] != len(decals):
            self._settled, self._wanted = (view, len(decals)), {}
        origin, tile_px = camera.origin, camera.tile_px
        on_screen = Rect(origin, Vector2(self._board.size) * tile_px)
        _fill_around(surface, on_screen, camera.viewport)
        refreshes, self.stale = _REFRESHES_PER_FRAME, False
        places = self._places(camera)
        for place in places:
            scene, seen = self._wanted_at(place, view, decals, time_ms)
            chunk = self._chunks.get(place)
            usable = chunk is not None and chunk.tile_px == tile_px
            if not (chunk and usable and (chunk.scene, chunk.seen) == (scene, seen)):
                if usable and refreshes <= 0:
                    self.stale = True
                else:
                    refreshes -= 1
                    self._refresh(place, scene, seen, view, time_ms, tile_px)
            self._chunks.move_to_end(place)
            if picture := self._chunks[place].picture:
                surface.blit(picture, origin + Vector2(place) * CHUNK * tile_px)
        while len(self._chunks) > len(places) + _SPARE_CHUNKS:
            self._chunks.popitem(last=False)

    def forget(self) -> None:
        """Drop every picture, so that nothing of one viewer's shows even briefly to the next."""
        self._chunks.clear()

    def _places(self, camera: Camera) -> list[tuple[int, int]]:
        area = camera.area.clip(self._board)
        columns = range(int(area.left // CHUNK), int(-(-area.right // CHUNK)))
        return [(x, y) for y in range(int(area.top // CHUNK), int(-(-area.bottom // CHUNK))) for x in columns]

    def _wanted_at(
        self, place: tuple[int, int], view: View, decals: list[Decal], time_ms: int
    ) -> tuple[_Scene, tuple[int, ...]]:
        if place not in self._wanted:
            cells, seen = _cells(place), self._seen_rows(place, view.visible)
            near = cells.inflate(2 * _DECAL_REACH, 2 * _DECAL_REACH)
            changes: dict[Tile, Alteration] = dict.fromkeys(view.terrain.opened, "open")
            changes.update(dict.fromkeys(view.terrain.broken, "broken"))
            altered = tuple(
                sorted(item for item in changes.items() if self.painter.overhang(item[0]).colliderect(cells))
            )
            stains = tuple(decal for decal in decals if near.collidepoint(decal.x, decal.y))
            self._wanted[place] = _Scene(altered, stains, (), seen if self._roofed else ()), seen
        scene, seen = self._wanted[place]
        if animated := self._animated.get(place):
            scene = scene._replace(
                animation=tuple(self.painter.frame_key(tile, time_ms) for tile in animated)
            )
        return scene, seen

    def _seen_rows(self, place: tuple[int, int], visible: Mask) -> tuple[int, ...]:
        """Return the sight of a chunk and its border. Past the board's edge, the edge's sight carries on."""
        width, height = self._board.size
        left, top = place[0] * CHUNK, place[1] * CHUNK
        rows = []
        for y in range(top - 1, top + CHUNK + 1):
            row = visible >> max(0, min(height - 1, y)) * width & (1 << width) - 1
            row = (row << 1 | row & 1) | -(row >> width - 1) << width + 1
            rows.append(row >> left & (1 << BORDERED) - 1)
        return tuple(rows)

    def _refresh(
        self,
        place: tuple[int, int],
        scene: _Scene,
        seen: tuple[int, ...],
        view: View,
        time_ms: int,
        tile_px: int,
    ) -> None:
        chunk = self._chunks.get(place)
        if chunk is None or chunk.scene != scene:
            lit = self._paint(place, scene, view, time_ms)
            chunk = self._chunks[place] = _Chunk(scene, lit, drained(lit))
        size = Vector2(_cells(place).clip(self._board).size)
        picture = fogged(chunk.lit, chunk.dark, seen).subsurface((0, 0), size * self._detail)
        scale = pygame.transform.scale if tile_px % self._detail == 0 else pygame.transform.smoothscale
        chunk.picture, chunk.seen, chunk.tile_px = scale(picture, size * tile_px), seen, tile_px

    def _paint(self, place: tuple[int, int], scene: _Scene, view: View, time_ms: int) -> Surface:
        cells = _cells(place)
        unroofed = _Bits(view.visible) if self._roofed else ()
        lit = self.painter.paint(
            cells, self._detail, time_ms=time_ms, altered=dict(scene.altered), unroofed=unroofed
        )
        for decal in scene.decals:
            variants = self._art.effect(decal.kind)
            stain = pygame.transform.scale_by(
                variants[decal.variant % len(variants)], self._detail // ART_TILE
            )
            center = Vector2(round(decal.x * self._detail), round(decal.y * self._detail))
            lit.blit(stain, stain.get_rect(center=center - Vector2(cells.topleft) * self._detail))
        return lit


def _cells(place: tuple[int, int]) -> Rect:
    return Rect(place[0] * CHUNK, place[1] * CHUNK, CHUNK, CHUNK)


def _fill_around(surface: Surface, inner: Rect, outer: Rect) -> None:
    if not inner.contains(outer):
        inner = inner.clip(outer)
        surface.fill(VOID, (outer.left, outer.top, outer.width, inner.top - outer.top))
        surface.fill(VOID, (outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom))
        surface.fill(VOID, (outer.left, inner.top, inner.left - outer.left, inner.height))
        surface.fill(VOID, (inner.right, inner.top, outer.right - inner.right, inner.height))
