"""What the viewer is being shown right now: a view, and the make-believe on top of it."""

from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from pygame import Vector2

from game.protocol.events import AbilityUsed, Attacked, Said
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.dice import scramble
from game.rules.facing import facing
from game.rules.frozen import replace
from game.rules.terrain import Drop
from game.rules.unit import Unit
from game.ui.battle.geometry.camera import center_of
from game.ui.battle.wording.moments import Moment
from game.ui.battle.wording.narration import LogLine
from game.ui.battle.wording.tones import Tone

FLOAT_SECONDS = 1.5
BANNER_SECONDS = 1.3


@dataclass
class Actor:
    facing_left: bool
    place: Vector2 | None = None
    """Where it is between tiles."""
    lift: float = 0
    pose: str | None = None
    progress: float = 0
    """How far through the pose it is, from 0 to 1."""
    struck: bool = False
    """A blow is landing on it, in a held frame."""


class Decal(NamedTuple):
    kind: str
    x: float
    y: float
    variant: int


@dataclass
class VisualEffect:
    """Something that shows for a moment."""

    seconds: float
    age: float = field(default=0, init=False)

    @property
    def progress(self) -> float:
        return min(1.0, self.age / self.seconds)


@dataclass
class Burst(VisualEffect):
    kind: str
    place: Vector2
    flipped: bool = False


@dataclass
class Tracer(VisualEffect):
    start: Vector2
    end: Vector2


@dataclass
class Lob(VisualEffect):
    start: Vector2
    end: Vector2


@dataclass
class Ripple(VisualEffect):
    """A ring that spreads from an icon."""

    place: Vector2
    radius: float
    icon: str
    tone: Tone


@dataclass
class Floater(VisualEffect):
    text: str
    tone: Tone
    place: Vector2
    times: int = 1


@dataclass
class Gesture(VisualEffect):
    """A pose that a unit takes while play goes on."""

    unit: int
    pose: str


@dataclass
class CloseUp(VisualEffect):
    moment: Moment
    on_left: bool
    at: Vector2 | None = None
    """Where the victim was on screen when it was first drawn, so that it holds still."""


@dataclass
class Remark(VisualEffect):
    """A soldier's line, which nothing waits for."""

    unit: int
    line: str
    name: str
    slot: int = 0
    """Which of its possible places it was last drawn in."""


@dataclass
class Banner(VisualEffect):
    text: str
    tone: Tone


@dataclass
class Speech(VisualEffect):
    line: Said


@dataclass
class Quake(VisualEffect):
    strength: float
    flash: bool = False


@dataclass
class Roll:
    """The d100 on its way to the strip."""

    attack: Attacked
    earlier: tuple[int, ...]
    progress: float = 0


class Performance(NamedTuple):
    """The ability that is being shown."""

    use: AbilityUsed
    actions: int
    """What its user had left after paying."""
    drops: tuple[Drop, ...]
    """The weapons that lay about before it."""


class Bookmark(NamedTuple):
    """What lasts of a stage. A log and stains only grow, so a list and a length stand for each."""

    view: View
    cast: dict[int, Unit]
    facing_left: dict[int, bool]
    spotlight: int | None
    log: tuple[list[LogLine], int]
    decals: tuple[list[Decal], int]


class Stage:
    def __init__(self, view: View) -> None:
        self.view = view
        self.cast: dict[int, Unit] = {}
        """Every unit ever seen, as last seen."""
        self.entering: tuple[Unit, ...] = ()
        """Units that the next view holds and this one does not, but that are already acting."""
        self.effects: list[VisualEffect] = []
        self.speeches: list[Speech] = []
        """Lines of dialogue yet to be read. The first is showing."""
        self.remarks: list[Remark] = []
        self.quiet = inf
        """The seconds since a soldier last spoke up."""
        self.coming: list[Moment] = []
        """The wounds of this frame that have yet to land. Until then their victims are shown unharmed."""
        self._flying: list[tuple[Drop, VisualEffect]] = []
        self.decals: list[Decal] = []
        self.log: list[LogLine] = []
        self.roll: Roll | None = None
        self.performance: Performance | None = None
        self.spotlight: int | None = None
        """The unit whose doing is being shown."""
        self.spotted: int | None = None
        """An enemy just found, which the camera has yet to show."""
        self._actors: dict[int, Actor] = {}
        self.adopt(view)

    @classmethod
    def at(cls, mark: Bookmark) -> "Stage":
        stage, (log, lines), (decals, stains) = cls(mark.view), mark.log, mark.decals
        stage.cast, stage.spotlight = dict(mark.cast), mark.spotlight
        stage.log, stage.decals = log[:lines], decals[:stains]
        stage._actors = {unit: Actor(left) for unit, left in mark.facing_left.items()}
        return stage

    def bookmark(self) -> Bookmark:
        facing = {unit: actor.facing_left for unit, actor in self._actors.items()}
        log, decals = (self.log, len(self.log)), (self.decals, len(self.decals))
        return Bookmark(self.view, dict(self.cast), facing, self.spotlight, log, decals)

    @property
    def units(self) -> tuple[Unit, ...]:
        return self.view.units + self.entering

    @property
    def arrivals(self) -> tuple[int, int]:
        """How many units each side is known to have gained since the battle began."""
        starters = sum(self.view.score.strength)
        sides = [unit.side for number, unit in self.cast.items() if number > starters]
        return sides.count(0), sides.count(1)

    def unit(self, unit_id: int) -> Unit | None:
        return next((unit for unit in self.units if unit.id == unit_id), None)

    def adopt(self, view: View) -> None:
        self._truth, self.entering = view, ()
        self._withhold()
        self.cast.update((unit.id, unit) for unit in view.units)
        for unit in view.units if view.clock.hushed else ():
            if (patrol := unit.statuses.patrol) and patrol.facing.dx:
                self.actor(unit).facing_left = patrol.facing.dx < 0

    def land(self, moment: Moment) -> None:
        self.coming.remove(moment)
        self._withhold()
        if self.view.unit(moment.after.id) is None:
            self.entering = (moment.after,)

    def send_flying(self, drop: Drop | None, flight: VisualEffect) -> None:
        """Show a weapon in the air, and keep it off the ground meanwhile."""
        self.effects.append(flight)
        if drop:
            self._flying.append((drop, flight))
            self._withhold()

    def _withhold(self) -> None:
        view = self.view = self._truth
        if self.coming or self._flying:
            unharmed = {moment.before.id: moment.before for moment in self.coming}
            aloft = [moment.drop for moment in self.coming] + [drop for drop, _ in self._flying]
            friends, enemies = (
                tuple(unharmed.pop(unit.id, unit) for unit in units) for units in (view.friends, view.enemies)
            )
            terrain = replace(view.terrain, drops=tuple(d for d in view.terrain.drops if d not in aloft))
            self.view = replace(
                view, friends=friends, enemies=(*enemies, *unharmed.values()), terrain=terrain
            )

    def actor(self, unit: Unit) -> Actor:
        if unit.id not in self._actors:
            field = self.view.field
            self._actors[unit.id] = Actor(facing_left=2 * field.xy(unit.tile)[0] > field.width)
        return self._actors[unit.id]

    def place(self, unit: Unit) -> Vector2:
        return self.actor(unit).place or self.center(unit.tile)

    def center(self, tile: Tile) -> Vector2:
        return center_of(self.view.field, tile)

    def face(self, unit: Unit, toward: Vector2) -> None:
        if offset := toward.x - self.place(unit).x:
            self.actor(unit).facing_left = offset < 0

    def faces_left(self, unit: Unit) -> bool:
        """A body with a front and a back shows the way that the rules have it face, unless it is acting."""
        actor, view = self.actor(unit), self.view
        if not view.rules.bodies[unit.profile.body].has_facing or (actor.pose and unit.id == self.spotlight):
            return actor.facing_left
        across = (facing(view.rules, view.grid, unit) or unit.heading.toward or (0, 0))[0]
        return across < 0 if across else actor.facing_left

    def light(self, unit: Unit) -> bool:
        """Make it *unit*'s moment, and say whether it was another's until now."""
        changed = self.spotlight != unit.id
        if changed:
            self.rest()
        self.spotlight = unit.id
        return changed

    def rest(self) -> None:
        """Put every actor back on its tile, at ease."""
        for actor in self._actors.values():
            actor.place, actor.lift, actor.pose = None, 0, None

    def stain(self, kind: str, place: Vector2, scatter: float = 0) -> None:
        luck = scramble(len(self.decals))
        dx, dy = (scatter * ((luck >> shift & 255) / 128 - 1) for shift in (8, 16))
        self.decals.append(Decal(kind, place.x + dx, place.y + dy, luck & 255))

    def clear(self, *kinds: type[VisualEffect]) -> None:
        self.effects = [each for each in self.effects if not isinstance(each, kinds)]
        self._ground()

    def _ground(self) -> None:
        flying = [each for each in self._flying if any(effect is each[1] for effect in self.effects)]
        if len(flying) < len(self._flying):
            self._flying = flying
            self._withhold()

    def hush(self) -> None:
        del self.speeches[:1]

    def listen(self, seconds: float) -> None:
        """Reading takes as long whatever the speed of play."""
        self.quiet += seconds
        for remark in self.remarks:
            remark.age += seconds
        self.remarks = [remark for remark in self.remarks if remark.progress < 1]
        if self.speeches:
            self.speeches[0].age += seconds
            if self.speeches[0].progress == 1:
                self.hush()

    def age(self, dt: float) -> None:
        for each in self.effects:
            each.age += dt
        self.effects = [each for each in self.effects if each.age < each.seconds]
        self._ground()
