"""The map under everything else, cached in pre-scaled chunks with stains and fog baked in."""

from collections import OrderedDict, defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import Mask, has
from game.rules.darkness import Light
from game.ui.art import Art
from game.ui.battle.board.fog import BORDERED, CHUNK, fogged
from game.ui.battle.board.night import darken, lights_on
from game.ui.battle.geometry.camera import ART_TILE, Camera
from game.ui.battle.playback.stage import Decal
from game.ui.scenery import Alteration, SceneryPainter

VOID = (12, 13, 22)
ANIMATION_STEP_MS = 125
_SPARE_CHUNKS = 8
_MOST_PAINTINGS = 16
_MOST_PATCHES = 8
_DECAL_REACH = 1

_Place = tuple[int, int]
_Moment = tuple[tuple[int, ...], ...]
"""Which frame each animation in a chunk is at."""


class _State(NamedTuple):
    """What the battle has done to a chunk."""

    altered: tuple[tuple[Tile, Alteration], ...]
    decals: tuple[Decal, ...]
    seen: tuple[int, ...]
    lights: tuple[Light, ...] | None


@dataclass
class _Chunk:
    paintings: dict[tuple[object, ...], Surface] = field(default_factory=dict)
    """The map's own art, kept because painting it is the slow step and animations come round again."""
    patches: dict[_Moment, Surface] = field(default_factory=dict)
    """The animated part of the picture at each moment so far, for as long as nothing else changes."""
    shows: tuple[_State, _Moment] | None = None
    picture: Surface = field(default_factory=lambda: Surface((0, 0)))
    tile_px: int = 0
    refreshed: int = 0


class _Bits:
    def __init__(self, mask: Mask) -> None:
        self._mask = mask

    def __contains__(self, tile: object) -> bool:
        return isinstance(tile, int) and has(self._mask, tile)


class MapLayer:
    def __init__(self, painter: SceneryPainter, art: Art) -> None:
        self.stale = False
        """Some chunk on screen is waiting to be brought up to date."""
        self._painter = painter
        self._overhang = cache(painter.overhang)
        self._art = art
        scenery = painter.scenery
        self._board = Rect(0, 0, scenery.width, scenery.height)
        self._detail = ART_TILE * (2 if scenery.tile_width > ART_TILE else 1)
        self._roofed = any(layer.roof for layer in scenery.layers)
        self._chunks: OrderedDict[_Place, _Chunk] = OrderedDict()
        self._animated: dict[_Place, list[Tile]] = defaultdict(list)
        for tile in sorted(painter.animated_tiles):
            self._animated[tile % scenery.width // CHUNK, tile // scenery.width // CHUNK].append(tile)
        self._view: View | None = None
        self._decals: list[Decal] = []
        self._time_ms = 0
        self._states: dict[_Place, _State] = {}
        self._moments: dict[_Place, _Moment] = {}
        self._refreshes = 0

    def draw(self, surface: Surface, camera: Camera, view: View, decals: list[Decal], time_ms: int) -> None:
        self._note(view, decals, time_ms - time_ms % ANIMATION_STEP_MS)
        origin, tile_px, places = camera.origin, camera.tile_px, self._places(camera)
        _fill_around(surface, Rect(origin, Vector2(self._board.size) * tile_px), camera.viewport)
        outdated = []
        for place in places:
            chunk = self._chunks.get(place) or self._chunks.setdefault(place, _Chunk())
            self._chunks.move_to_end(place)
            if chunk.tile_px != tile_px:
                self._refresh(place, view, tile_px)
            elif chunk.shows != (wanted := self._wanted(place, view)) and not self._patch(place, *wanted):
                outdated.append(place)
        # A chunk that is only out of date can wait its turn, which keeps the slowest frames short.
        if outdated:
            self._refresh(min(outdated, key=lambda place: self._chunks[place].refreshed), view, tile_px)
        self.stale = len(outdated) > 1
        surface.fblits([(self._chunks[p].picture, origin + Vector2(p) * CHUNK * tile_px) for p in places])
        while len(self._chunks) > len(places) + _SPARE_CHUNKS:
            self._chunks.popitem(last=False)

    def forget(self) -> None:
        """Drop every picture, so that nothing of one viewer's shows even briefly to the next."""
        for chunk in self._chunks.values():
            chunk.tile_px = 0

    def _note(self, view: View, decals: list[Decal], time_ms: int) -> None:
        if view is not self._view or len(decals) != len(self._decals):
            self._view, self._decals, self._states = view, list(decals), {}
        if time_ms != self._time_ms:
            self._time_ms, self._moments = time_ms, {}

    def _places(self, camera: Camera) -> list[_Place]:
        area = camera.area.clip(self._board)
        columns = range(int(area.left // CHUNK), int(-(-area.right // CHUNK)))
        return [(x, y) for y in range(int(area.top // CHUNK), int(-(-area.bottom // CHUNK))) for x in columns]

    def _wanted(self, place: _Place, view: View) -> tuple[_State, _Moment]:
        if place not in self._states:
            self._states[place] = self._state(place, view)
        if place not in self._moments:
            frames = (self._painter.frame_key(tile, self._time_ms) for tile in self._animated.get(place, ()))
            self._moments[place] = tuple(frames)
        return self._states[place], self._moments[place]

    def _state(self, place: _Place, view: View) -> _State:
        cells = _cells(place)
        near = cells.inflate(2 * _DECAL_REACH, 2 * _DECAL_REACH)
        changes: dict[Tile, Alteration] = dict.fromkeys(view.terrain.opened, "open")
        changes.update(dict.fromkeys(view.terrain.broken, "broken"))
        return _State(
            altered=tuple(sorted(c for c in changes.items() if self._overhang(c[0]).colliderect(cells))),
            decals=tuple(decal for decal in self._decals if near.collidepoint(decal.x, decal.y)),
            seen=self._seen_rows(place, view.visible),
            lights=lights_on(view, cells),
        )

    def _seen_rows(self, place: _Place, visible: Mask) -> tuple[int, ...]:
        """Return the sight of a chunk and its border. Past the board's edge, the edge's sight carries on."""
        width, height = self._board.size
        left, top = place[0] * CHUNK, place[1] * CHUNK
        rows = []
        for y in range(top - 1, top + CHUNK + 1):
            row = visible >> max(0, min(height - 1, y)) * width & (1 << width) - 1
            row = (row << 1 | row & 1) | -(row >> width - 1) << width + 1
            rows.append(row >> left & (1 << BORDERED) - 1)
        return tuple(rows)

    def _refresh(self, place: _Place, view: View, tile_px: int) -> None:
        chunk, (state, moment) = self._chunks[place], self._wanted(place, view)
        lit = self._stained(self._painting(place, state, moment, view), place, state.decals)
        size = Vector2(_cells(place).clip(self._board).size)
        ground = fogged(lit, state.seen)
        if state.lights is not None:
            darken(ground, view, _cells(place), state.lights)
        picture = ground.subsurface((0, 0), size * self._detail)
        if Vector2(chunk.picture.size) != size * tile_px:
            chunk.picture = Surface(size * tile_px, 0, picture)
        scale = pygame.transform.scale if tile_px % self._detail == 0 else pygame.transform.smoothscale
        scale(picture, chunk.picture.size, chunk.picture)
        if not chunk.shows or chunk.shows[0] != state or chunk.tile_px != tile_px:
            chunk.patches.clear()
        if moment and len(chunk.patches) < _MOST_PATCHES:
            chunk.patches[moment] = chunk.picture.subsurface(self._animated_area(place, tile_px)).copy()
        self._refreshes += 1
        chunk.shows, chunk.tile_px, chunk.refreshed = (state, moment), tile_px, self._refreshes

    def _patch(self, place: _Place, state: _State, moment: _Moment) -> bool:
        """Bring a chunk up to date from its patches, if that is all it takes."""
        chunk = self._chunks[place]
        if not (chunk.shows and chunk.shows[0] == state and moment in chunk.patches):
            return False
        chunk.picture.blit(chunk.patches[moment], self._animated_area(place, chunk.tile_px))
        chunk.shows = state, moment
        return True

    def _animated_area(self, place: _Place, tile_px: int) -> Rect:
        corners = (divmod(tile, self._board.width) for tile in self._animated[place])
        first, *rest = (Rect(x % CHUNK * tile_px, y % CHUNK * tile_px, tile_px, tile_px) for y, x in corners)
        return first.unionall(rest)

    def _painting(self, place: _Place, state: _State, moment: _Moment, view: View) -> Surface:
        paintings, key = self._chunks[place].paintings, (state.altered, moment, self._roofed and state.seen)
        if key not in paintings:
            if len(paintings) == _MOST_PAINTINGS:
                del paintings[next(iter(paintings))]
            paintings[key] = self._painter.paint(
                _cells(place),
                self._detail,
                time_ms=self._time_ms,
                altered=dict(state.altered),
                unroofed=_Bits(view.visible) if self._roofed else (),
            )
        return paintings[key]

    def _stained(self, painting: Surface, place: _Place, decals: tuple[Decal, ...]) -> Surface:
        stained, corner = painting.copy(), Vector2(place) * CHUNK * self._detail
        for decal in decals:
            variants = self._art.effect(decal.kind)
            stain = pygame.transform.scale_by(
                variants[decal.variant % len(variants)], self._detail // ART_TILE
            )
            center = Vector2(round(decal.x * self._detail), round(decal.y * self._detail))
            stained.blit(stain, stain.get_rect(center=center - corner))
        return stained


def _cells(place: _Place) -> Rect:
    return Rect(place[0] * CHUNK, place[1] * CHUNK, CHUNK, CHUNK)


def _fill_around(surface: Surface, inner: Rect, outer: Rect) -> None:
    if not inner.contains(outer):
        inner = inner.clip(outer)
        surface.fill(VOID, (outer.left, outer.top, outer.width, inner.top - outer.top))
        surface.fill(VOID, (outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom))
        surface.fill(VOID, (outer.left, inner.top, inner.left - outer.left, inner.height))
        surface.fill(VOID, (inner.right, inner.top, outer.right - inner.right, inner.height))
