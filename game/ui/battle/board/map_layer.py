"""The map under everything else, cached in pre-scaled chunks with stains and fog baked in."""

from collections import OrderedDict, defaultdict
from dataclasses import dataclass, field
from functools import cache, partial
from math import ceil, floor
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import Mask, has
from game.rules.darkness import Light
from game.ui.art import Art
from game.ui.battle.board.fog import BORDERED, CHUNK, fogged
from game.ui.battle.board.foreground import alterations
from game.ui.battle.board.night import darken, lights_on
from game.ui.battle.board.overwatch import (
    Watched,
    WatchedRows,
    mark_ground,
    outline_danger,
    rows_within,
    watched_ground,
)
from game.ui.battle.geometry.camera import ART_TILE, Camera
from game.ui.battle.playback.stage import Decal
from game.ui.kit.painter import Painter
from game.ui.scenery import Alteration, SceneryPainter

VOID = (12, 13, 22)
ANIMATION_STEP_MS = 125
_SPARE_CHUNKS = 8
_PATIENCE = 6
_KEPT_CHUNKS = 24
_AHEAD = 8
"""Chunks are painted ahead of time for a view this many tiles wider and taller."""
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
    watched: tuple[WatchedRows, ...]


@dataclass
class _Chunk:
    """A piece of the map at the size of its art."""

    paintings: dict[tuple[object, ...], Surface] = field(default_factory=dict)
    """The map's own art, kept because painting it is the slow step and animations come round again."""
    shows: tuple[_State, _Moment] | None = None
    ground: Surface = field(default_factory=lambda: Surface((0, 0)))


@dataclass
class _Print:
    """A chunk at the camera's zoom."""

    picture: Surface
    shows: tuple[_State, _Moment]
    patches: dict[_Moment, Surface] = field(default_factory=dict)
    """The animated part of the picture at each moment so far, for as long as nothing else changes."""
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
        self._chunks: dict[_Place, _Chunk] = {}
        self._tile_px = 0
        self._prints: OrderedDict[_Place, _Print] = OrderedDict()
        self._wider: tuple[int, OrderedDict[_Place, _Print]] | None = None
        self._watched: tuple[Watched, ...] = ()
        self._waited = 0
        self._animated: dict[_Place, list[Tile]] = defaultdict(list)
        for tile in sorted(painter.animated_tiles):
            self._animated[tile % scenery.width // CHUNK, tile // scenery.width // CHUNK].append(tile)
        self._view: View | None = None
        self._decals: list[Decal] = []
        self._time_ms = 0
        self._states: dict[_Place, _State] = {}
        self._moments: dict[_Place, _Moment] = {}
        self._refreshes = 0

    def draw(
        self,
        surface: Surface,
        camera: Camera,
        view: View,
        decals: list[Decal],
        time_ms: int,
        *,
        busy: bool,
    ) -> None:
        """A *busy* frame has a panel to paint."""
        # A frame with other work is left to it, within reason.
        self._waited = self._waited + 1 if view is not self._view or busy else 0
        self._note(view, decals, time_ms - time_ms % ANIMATION_STEP_MS)
        self._zoom_to(camera.tile_px, view)
        origin, tile_px, places = camera.origin, camera.tile_px, self._places(camera.area)
        _fill_around(surface, Rect(origin, Vector2(self._board.size) * tile_px), surface.get_clip())
        self._catch_up(places, camera, view)
        (left, top), side = origin, CHUNK * tile_px
        surface.fblits([(self._prints[x, y].picture, (left + x * side, top + y * side)) for x, y in places])
        outline_danger(surface, camera, view, self._watched)

    def work_ahead(self, camera: Camera) -> bool:
        """Paint one chunk that may soon be in view, or lay its fog. Say whether there was one."""
        if (view := self._view) is None:
            return False
        for place in self._nearby(camera):
            if place not in self._chunks:
                self._chunks[place] = _Chunk()
                self._painting(place, *self._wanted(place, view), view)
                return True
            if self._chunks[place].shows is None:
                self._ground(place, view)
                return True
        return False

    def forget(self) -> None:
        """Drop every picture, so that nothing of one viewer's shows even briefly to the next."""
        self._prints, self._wider = OrderedDict(), None

    def _catch_up(self, places: list[_Place], camera: Camera, view: View) -> None:
        """Make what is missing. Beyond that, one chunk a frame keeps the slowest frames short."""
        missing = [place for place in places if place not in self._prints]
        for place in missing:
            self._refresh(place, view)
        if not missing and self._waited % _PATIENCE:
            self.stale = True
            return
        outdated = []
        for place in places:
            self._prints.move_to_end(place)
            wanted = self._wanted(place, view)
            if self._prints[place].shows != wanted and not self._patch(place, *wanted):
                outdated.append(place)
        if outdated and not missing:
            outdated.sort(key=lambda place: self._prints[place].refreshed, reverse=True)
            self._refresh(outdated.pop(), view)
        self.stale = bool(outdated)
        while len(self._prints) > len(places) + _SPARE_CHUNKS:
            self._prints.popitem(last=False)
        if missing:
            nearby = self._nearby(camera)
            for place in [place for place in self._chunks if place not in nearby][:-_KEPT_CHUNKS]:
                del self._chunks[place]

    def _zoom_to(self, tile_px: int, view: View) -> None:
        """The camera often closes in for a moment, so the prints that it will come back to are kept."""
        if tile_px == self._tile_px:
            return
        prints: OrderedDict[_Place, _Print] = OrderedDict()
        if self._wider and self._wider[0] == tile_px:
            kept = self._wider[1].items()
            prints.update((p, each) for p, each in kept if each.shows[0] == self._wanted(p, view)[0])
        self._wider = (self._tile_px, self._prints) if tile_px > self._tile_px else None
        self._tile_px, self._prints = tile_px, prints

    def _note(self, view: View, decals: list[Decal], time_ms: int) -> None:
        if view is not self._view or len(decals) != len(self._decals):
            self._view, self._decals, self._states = view, list(decals), {}
            self._watched = watched_ground(view)
        if time_ms != self._time_ms:
            self._time_ms, self._moments = time_ms, {}

    def _nearby(self, camera: Camera) -> list[_Place]:
        return self._places(camera.area.inflate(_AHEAD, _AHEAD))

    def _places(self, area: FRect) -> list[_Place]:
        """Count whole tiles: a clipped FRect can end a hair past the board, in a chunk of nothing."""
        left, top = floor(area.left), floor(area.top)
        cells = Rect(left, top, ceil(area.right) - left, ceil(area.bottom) - top).clip(self._board)
        columns = range(cells.left // CHUNK, ceil(cells.right / CHUNK)) if cells else ()
        return [(x, y) for y in range(cells.top // CHUNK, ceil(cells.bottom / CHUNK)) for x in columns]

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
        changes = alterations(view)
        return _State(
            altered=tuple(sorted(c for c in changes.items() if self._overhang(c[0]).colliderect(cells))),
            decals=tuple(decal for decal in self._decals if near.collidepoint(decal.x, decal.y)),
            seen=self._seen_rows(place, view.visible),
            lights=lights_on(view, cells),
            watched=rows_within(view, self._watched, cells.clip(self._board)),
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

    def _ground(self, place: _Place, view: View) -> Surface:
        chunk = self._chunks.get(place) or self._chunks.setdefault(place, _Chunk())
        state, moment = wanted = self._wanted(place, view)
        if chunk.shows != wanted:
            lit = self._stained(self._painting(place, state, moment, view), place, state.decals)
            ground = fogged(lit, state.seen)
            if state.lights is not None:
                darken(ground, view, _cells(place), state.lights)
            mark_ground(ground, state.watched, self._detail)
            size = Vector2(_cells(place).clip(self._board).size) * self._detail
            chunk.shows, chunk.ground = wanted, ground.subsurface((0, 0), size)
        return chunk.ground

    def _refresh(self, place: _Place, view: View) -> None:
        ground, (state, moment) = self._ground(place, view), self._wanted(place, view)
        printed = self._prints.get(place)
        if printed and moment and printed.shows[0] == state:
            _scale_into(
                printed.picture.subsurface(self._animated_area(place, self._tile_px)),
                ground.subsurface(self._animated_area(place, self._detail)),
            )
        else:
            size = Vector2(_cells(place).clip(self._board).size) * self._tile_px
            picture = printed.picture if printed else Surface(size, 0, ground)
            printed = self._prints[place] = _Print(picture, (state, moment))
            _scale_into(picture, ground)
        if moment and len(printed.patches) < _MOST_PATCHES:
            printed.patches[moment] = printed.picture.subsurface(
                self._animated_area(place, self._tile_px)
            ).copy()
        self._refreshes += 1
        printed.shows, printed.refreshed = (state, moment), self._refreshes

    def _patch(self, place: _Place, state: _State, moment: _Moment) -> bool:
        """Bring a print up to date from its patches, if that is all it takes."""
        printed = self._prints[place]
        if printed.shows[0] != state or moment not in printed.patches:
            return False
        printed.picture.blit(printed.patches[moment], self._animated_area(place, self._tile_px))
        printed.shows = state, moment
        return True

    def _animated_area(self, place: _Place, tile_px: int) -> Rect:
        corners = (divmod(tile, self._board.width) for tile in self._animated[place])
        first, *rest = (Rect(x % CHUNK * tile_px, y % CHUNK * tile_px, tile_px, tile_px) for y, x in corners)
        return first.unionall(rest)

    def _painting(self, place: _Place, state: _State, moment: _Moment, view: View) -> Surface:
        paintings, still = self._chunks[place].paintings, (state.altered, self._roofed and state.seen)
        if (still, moment) not in paintings:
            paint = partial(
                self._painter.paint,
                tile_px=self._detail,
                time_ms=self._time_ms,
                altered=dict(state.altered),
                unroofed=_Bits(view.visible) if self._roofed else (),
            )
            if earlier := next((each for key, each in paintings.items() if key[0] == still), None):
                painting, moving = earlier.copy(), self._animated_area(place, 1).move(_cells(place).topleft)
                painting.blit(paint(moving), self._animated_area(place, self._detail))
            else:
                painting = paint(_cells(place))
            if len(paintings) == _MOST_PAINTINGS:
                del paintings[next(iter(paintings))]
            paintings[still, moment] = painting
        return paintings[still, moment]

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


def _scale_into(picture: Surface, ground: Surface) -> None:
    if picture.width < ground.width:
        pygame.transform.smoothscale(ground, picture.size, picture)
        return
    pygame.transform.scale(ground, picture.size, picture)
    if picture.width % ground.width:
        # At one and a half, every other pixel is doubled. Mixing in the picture that doubles the rest
        # evens them out, at a fraction of the cost of scaling up and down again.
        inner = ground.subsurface(ground.get_rect().inflate(-2, -2))
        other = pygame.transform.scale_by(inner, picture.width / ground.width)
        other.set_alpha(128)
        picture.blit(other, (1, 1))


def _fill_around(surface: Surface, inner: Rect, outer: Rect) -> None:
    if not inner.contains(outer):
        inner, fill = inner.clip(outer), Painter(surface, 1).fill
        margins = (
            Rect(outer.left, outer.top, outer.width, inner.top - outer.top),
            Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
            Rect(outer.left, inner.top, inner.left - outer.left, inner.height),
            Rect(inner.right, inner.top, outer.right - inner.right, inner.height),
        )
        for margin in filter(None, margins):
            fill(margin, VOID)
