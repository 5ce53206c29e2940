"""The company's valley on a canvas: the season, the front, the places' names, and pins."""

from collections.abc import Iterable
from functools import cache
from zlib import crc32

from pygame import SRCALPHA, Rect, Surface, Vector2, transform

from game.campaign.company import Company
from game.campaign.data import Job, load_campaign
from game.campaign.valley import Place
from game.text import noun, tr
from game.ui.campaign.valley.front import front_picture
from game.ui.campaign.valley.picture import height_for, stamp, valley_picture
from game.ui.campaign.valley.terrain import WIDTH, Site, spot
from game.ui.kit import Canvas, Color, TextSpan, Tip, inset, rows, theme

SKY = 44
"""The top of the map is left to its caption."""
_NAME = theme.Style(12, bold=True)
_VEIL = (232, 228, 224, 220, 214, 206, 170, 50, 0, 0, 0)
_PAUSE, _MARCH, _STRIDES = 0.5, 1.2, 10
# Where a pin's foot may go from its place, the best first.
_PIN_SPOTS = (
    (0, -34),
    (-30, -28),
    (30, -28),
    (-50, -10),
    (50, -10),
    (-64, 8),
    (64, 8),
    (-30, -74),
    (30, -74),
    (0, 80),
)
_BADGE_SPOTS = ((52, 6), (-54, 2), (50, -22), (-50, -22), (0, 62))


def places_of(company: Company) -> dict[str, Place]:
    """A campaign with no places of its own is set in the game's valley, where it has no front."""
    return company.data.places or _usual_places()


def place_of(company: Company, job: Job) -> str:
    places = places_of(company)
    if known := next((key for key in (job.place, job.map) if key in places), None):
        return known
    wilds = [key for key, place in places.items() if not place.map and place.kind != "camp"] or list(places)
    return wilds[crc32(job.id.encode()) % len(wilds)]


def sites_of(company: Company) -> tuple[Site, ...]:
    return tuple(Site(key, place.kind, place.at) for key, place in places_of(company).items())


def held_by_the_brigade(company: Company) -> frozenset[str]:
    return frozenset(key for key, holder in company.front.items() if holder == "brigade")


@cache
def _usual_places() -> dict[str, Place]:
    return load_campaign().places


def draw_vista(canvas: Canvas, rect: Rect, company: Company) -> None:
    """Fill *rect* with the top of the valley, darkened to the left for text."""
    area = canvas.pixels(rect)
    whole = valley_picture(
        sites_of(company), company.season, (area.width, max(area.height, area.width * 3 // 5))
    )
    canvas.surface.blit(whole, area, ((0, 0), area.size))
    veil = Surface((len(_VEIL), 1), SRCALPHA)
    for x, alpha in enumerate(_VEIL):
        veil.set_at((x, 0), (*theme.WELL, alpha))
    canvas.surface.blit(transform.smoothscale(veil, area.size), area)


class March:
    """Moves the front from where it was before the places *turned* changed hands."""

    def __init__(self, turned: Iterable[str] = ()) -> None:
        self.turned = frozenset(turned)
        self._seconds = 0.0

    @property
    def share(self) -> float:
        gone = (self._seconds - _PAUSE) / _MARCH if self.turned else 1
        return int(max(0, min(1, gone)) * _STRIDES) / _STRIDES

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def next_frame(self) -> float | None:
        return _MARCH / _STRIDES if self.share < 1 else None


class ValleyView:
    """One frame of the map. Making it draws the ground, and pins are added to that."""

    def __init__(self, canvas: Canvas, rect: Rect, company: Company, march: March | None = None) -> None:
        self._canvas, self._company, self._places = canvas, company, places_of(company)
        self.rect = inset(rect, 3)
        self._area = canvas.pixels(self.rect)
        self._taken: list[Rect] = []
        canvas.panel(rect, theme.WELL, cut=3)
        self._draw_ground(march or March())

    def pin(self, place: str, size: int, color: Color) -> Rect:
        """Draw an empty pin by a place, clear of the others, and return the square to fill."""
        foot, head = self._foot(place), self._room_by(place, size, _PIN_SPOTS)
        point = (foot - (0, 10)).move_towards(head.center, 6)
        across = (point - head.center or Vector2(0, 1)).normalize().rotate(90) * size / 3
        tail = [(x, y) for x, y in (head.center + across, head.center - across, point)]
        self._canvas.rounded(head.inflate(8, 8), theme.SHADOW, 5)
        self._canvas.polygon(tail, color)
        self._canvas.rounded(head.inflate(6, 6), color, 4)
        return head

    def badge(self, place: str, size: int, color: Color) -> Rect:
        """The same, for somebody who stands at a place's side."""
        head = self._room_by(place, size, (*_BADGE_SPOTS, *_PIN_SPOTS))
        self._canvas.chamfer(head.inflate(6, 6), color, theme.SHADOW, 3)
        return head

    def _room_by(self, place: str, size: int, offsets: Iterable[tuple[int, int]]) -> Rect:
        foot, room = self._foot(place), inset(rows(self.rect, SKY, None)[1], 8, 4)
        spots = [Rect(0, 0, size, size).move_to(midbottom=foot + each).clamp(room) for each in offsets]
        head = min(spots, key=lambda each: self._crowding(each.inflate(12, 12)) + 60 * spots.index(each))
        self._taken += [head.inflate(8, 8)] * 8
        return head

    def _crowding(self, head: Rect) -> int:
        overlaps = map(head.clip, head.collideobjectsall(self._taken))
        return sum(overlap.width * overlap.height for overlap in overlaps)

    def _foot(self, place: str) -> Vector2:
        height = height_for(self._area.size)
        x, y = spot(self._places[place].at, height)
        return Vector2(x * self.rect.width / WIDTH, y * self.rect.height / height) + self.rect.topleft

    def _draw_ground(self, march: March) -> None:
        canvas, company, area = self._canvas, self._company, self._area
        sites, held = sites_of(company), held_by_the_brigade(company)
        before = held ^ march.turned if march.share < 1 else held
        canvas.surface.blit(valley_picture(sites, company.season, area.size), area)
        if held or before:
            canvas.surface.blit(front_picture(sites, before, held, march.share, area.size), area)
        with canvas.scenery(self.rect):
            for key in self._places:
                self._draw_name(key, key in (held if march.share > 0.5 else before), key in march.turned)

    def _draw_name(self, key: str, held: bool, turned: bool) -> None:
        canvas, place, foot = self._canvas, self._places[key], self._foot(key)
        name, side = noun(place.name), theme.ORANGE if held else theme.BLUE
        plate = Rect(0, 0, min(160, canvas.measure(name, _NAME) + 12), 17).move_to(
            midtop=foot + Vector2(0, 11)
        )
        plate.clamp_ip(self.rect)
        picture = Rect(0, 0, 72, 44).move_to(midbottom=foot + Vector2(0, 10))
        self._taken += [*[plate] * 6, picture]
        words = [TextSpan(tr(place.description), player=True)]
        if key in self._company.front:
            holder = tr("Held by the Brigade.") if held else tr("Free of the Brigade.")
            words.append(TextSpan("\n" * bool(place.description) + holder, side.light))
            flag, offset = stamp(
                f"flag.{'brigade' if held else 'valley'}", "summer", round(canvas.scale * 0.8, 1)
            )
            canvas.surface.blit(flag, canvas.pixel((plate.x + 2, plate.y + 1)) - offset)
        lit = canvas.tooltip(plate.union(picture), Tip(name, words))
        edge = theme.GOLD if lit or turned else side.deep
        canvas.chamfer(plate, theme.mix(side.dark, theme.WELL, 0.45), edge, 3, 1 + turned)
        canvas.text(name, inset(plate, 4, 0), _NAME, align="center", player=True)
