"""Which part of the board is on screen. Places are in tiles, and the screen is in device pixels."""

from collections.abc import Sequence

from pygame import FRect, Rect, Vector2

from game.rules.battlefield import Battlefield, Tile

ART_TILE = 32
# SDL copies rows that start on a multiple of 4 pixels past the processor's cache. That is the fastest way
# when they start on a multiple of 16, where the camera comes to rest, and the slowest when they do not.
_STREAMED_GRID = 4
_RESTING_GRID = 16
_TILE_SIZES = (16, 32, 48, 64, 96, 128, 192, 256, 384)
"""Whole multiples of the art, but for the two that small and 1080p windows cannot do without."""
_GLIDE = 9.0
_HEAD = 0.5
"""How far a standing unit reaches above its tile."""
_MARGIN = Vector2(1.2, 1.6)
_HEART = FRect(0.3, 0.36, 0.38, 0.24)
"""The part of the clear area, in shares of it, that no passing panel comes near."""


def center_of(field: Battlefield, tile: Tile) -> Vector2:
    return Vector2(tile % field.width + 0.5, tile // field.width + 0.5)


class Camera:
    def __init__(self, field: Battlefield) -> None:
        self._field = field
        self.center = Vector2(field.width, field.height) / 2
        self._goal = self.center.copy()
        self.viewport = Rect(0, 0, 1, 1)
        self.clear = Rect(0, 0, 1, 1)
        """The part of the viewport that no panel covers."""
        self._headroom = 0.0
        self.shake = Vector2()
        self._scale = 0.0
        self._ladder = [ART_TILE]
        self._default = 0
        self._chosen = 0
        """The player's zoom, in steps from the default."""
        self._pulled_back = 0
        self.tile_px = ART_TILE
        self.subject: Vector2 | None = None
        """A place that is kept in the heart of the view, even if that shows the board's edge."""
        self.may_cut = True
        self._cut_from: int | None = None
        """How far it was pulled back before a close shot."""

    def fit(self, viewport: Rect, clear: Rect, scale: float, headroom: float = 0) -> None:
        """Follow the window. The default zoom shows 18 rows or more, which holds both ends of a rifle shot.

        The camera can go *headroom* pixels past the heads of the top row, and as far below the bottom row.
        """
        self.viewport, self.clear, self._headroom = viewport, clear, headroom
        if scale == self._scale:
            return
        self._scale = scale
        default = max(size for size in _TILE_SIZES if size <= ART_TILE * max(1, scale + 0.05))
        self._ladder = [size for size in _TILE_SIZES if default <= 3 * size <= 12 * default]
        self._default = self._ladder.index(default)
        self._pull_back(self._pulled_back)

    @property
    def zoom(self) -> float:
        return self.tile_px / ART_TILE

    @property
    def chosen_zoom(self) -> int:
        return self._chosen

    def choose_zoom(self, steps: int) -> None:
        self._chosen = steps
        self._pull_back(0)

    @property
    def moving(self) -> bool:
        return self.center != self._goal

    @property
    def origin(self) -> Vector2:
        """Where the board's top left corner is on screen."""
        x = self.viewport.centerx + (self.shake.x / ART_TILE - self.center.x) * self.tile_px
        y = self.viewport.centery + (self.shake.y / ART_TILE - self.center.y) * self.tile_px
        left = round(x)
        slowest = left % _RESTING_GRID and not left % _STREAMED_GRID
        return Vector2(left + 1 if slowest else left, round(y))

    @property
    def area(self) -> FRect:
        return FRect(self.to_board(self.viewport.topleft), Vector2(self.viewport.size) / self.tile_px)

    def to_screen(self, place: Vector2) -> Vector2:
        return self.origin + place * self.tile_px

    def to_board(self, pixel: Sequence[float]) -> Vector2:
        return (Vector2(pixel) - self.origin) / self.tile_px

    def tile_at(self, pixel: Sequence[float]) -> Tile | None:
        x, y = self.to_board(pixel)
        inside = 0 <= x < self._field.width and 0 <= y < self._field.height
        return self._field.tile(int(x), int(y)) if inside else None

    def update(self, dt: float) -> None:
        self._goal = self._bounded(self._goal)
        near = self.center.distance_to(self._goal) * self.tile_px < 1
        self.center = self._goal.copy() if near else self.center.lerp(self._goal, min(1.0, dt * _GLIDE))

    def settle(self) -> None:
        self._goal = self._bounded(self._goal)
        self.center = self._goal.copy()

    def travel(self, start: Vector2, share: float) -> None:
        """Be some share of the way from *start* to where it is heading."""
        self.center = start.lerp(self._bounded(self._goal), share * share * (3 - 2 * share))

    def pan(self, pixels: Vector2) -> None:
        self.subject = None
        self._goal = self.center + pixels / self.tile_px
        self.settle()

    def zoom_by(self, steps: int, anchor: Sequence[float] | None = None) -> None:
        """Zoom, keeping the place under *anchor* where it is."""
        self.cut_out()
        anchor = anchor or self.viewport.center
        place = self.to_board(anchor)
        self._chosen = self._level(self._chosen - self._pulled_back + steps) - self._default
        self._pull_back(0)
        self.pan(self.to_screen(place) - anchor)

    def dwell_on(self, place: Vector2) -> None:
        self.look_at(place)
        self.subject = place

    def cut_in(self, rows: float) -> None:
        """Cut to a shot of the subject that is about so many tiles high, if that is closer."""
        while self.may_cut and self.tile_px < min(self._ladder[-1], 0.85 * self.viewport.height / rows):
            self._cut_from = self._pulled_back if self._cut_from is None else self._cut_from
            self._pull_back(self._pulled_back - 1)
        if self.subject is not None:
            self.dwell_on(self.subject)
        self.settle()

    def cut_out(self) -> None:
        """Let go of the subject, and end a close shot."""
        subject, self.subject = self.subject, None
        if self._cut_from is not None:
            self._pull_back(self._cut_from)
            self._cut_from = None
            if subject is not None:
                self.look_at(subject)
            self.settle()

    def look_at(self, place: Vector2) -> None:
        self.subject = None
        self._head_for(place + (Vector2(self.viewport.center) - self.clear.center) / self.tile_px)

    def come_back(self) -> None:
        """Return to the player's own zoom."""
        self.cut_out()
        self._pull_back(0)

    def follow(self, place: Vector2) -> None:
        """Move only as far as it takes to keep *place* comfortably in view."""
        self.cut_out()
        clear = self._clear_area(_MARGIN)
        inside = FRect(place, (0, 0)).clamp(clear)
        if shortfall := place - inside.topleft:
            self._head_for(self._goal + shortfall)

    def frame(self, *places: Vector2, least_px: int = ART_TILE) -> bool:
        """Bring all of *places* into view, pulling back as far as *least_px* a tile. Say whether they fit."""
        self.cut_out()
        box = FRect(places[0], (0, 0)).unionall([FRect(place, (0, 0)) for place in places])
        before = self._pulled_back
        while self.tile_px > least_px and not self._fits(box):
            self._pull_back(self._pulled_back + 1)
        if not self._fits(box):
            self._pull_back(before)
            return False
        if not all(self._clear_area(_MARGIN).collidepoint(place) for place in places):
            self.look_at(Vector2(box.center))
        return True

    def _head_for(self, center: Vector2) -> None:
        left = self.viewport.centerx - center.x * self.tile_px
        self._goal = center + Vector2(left - _RESTING_GRID * round(left / _RESTING_GRID), 0) / self.tile_px

    def _pull_back(self, steps: int) -> None:
        self._pulled_back = steps
        self.tile_px = self._ladder[self._level(self._chosen - steps)]

    def _fits(self, box: FRect) -> bool:
        room = Vector2(self.clear.size) / self.tile_px - _MARGIN
        return box.width <= room.x and box.height <= room.y

    def _level(self, steps: int) -> int:
        return max(0, min(len(self._ladder) - 1, self._default + steps))

    def _clear_area(self, margin: Vector2) -> FRect:
        """Return the uncovered part of the board, as it will be once the camera arrives."""
        corner = self._goal + (Vector2(self.clear.topleft) - self.viewport.center) / self.tile_px
        area = FRect(corner, Vector2(self.clear.size) / self.tile_px)
        return area.inflate(-min(2 * margin.x, area.width / 2), -min(2 * margin.y, area.height / 2))

    def _bounded(self, center: Vector2) -> Vector2:
        """Stop where the board's edge meets the panels, and center a board that fits between them."""
        before = (Vector2(self.viewport.center) - self.clear.topleft) / self.tile_px
        after = (Vector2(self.clear.bottomright) - self.viewport.center) / self.tile_px
        if self._headroom:
            before.y -= _HEAD + self._headroom / self.tile_px
            after.y -= self._headroom / self.tile_px
        bounded = Vector2()
        for axis, size in enumerate((self._field.width, self._field.height)):
            low, high = before[axis], size - after[axis]
            bounded[axis] = (low + high) / 2 if low > high else max(low, min(high, center[axis]))
            if self.subject is not None:
                corner, reach = self.clear.topleft[axis] - self.viewport.center[axis], self.clear.size[axis]
                high, low = (
                    self.subject[axis] - (corner + share * reach) / self.tile_px
                    for share in (_HEART.topleft[axis], _HEART.bottomright[axis])
                )
                bounded[axis] = max(low, min(high, bounded[axis]))
        return bounded
