"""Lay out a random battlefield.

It is fair because everything has a twin, half a turn around the middle. It is connected because every lot
keeps a ring of open, level ground around it.
"""

import math
from itertools import cycle, islice
from random import Random

from game.content.mapgen.legend import legend
from game.content.mapgen.plan import BLANK, Area, Cell, MapPlan, read_drawing
from game.content.mapgen.setting import Lot, Setting

SPAWN_SIZE = 3, 4
BROADEST_SPAWN = 16
FARTHEST_SPAWN = 19
"""Tiles from the middle, so that a large map does not open with a long walk."""
ROOMY = 24
"""Along a side this long, the spawns can be too far apart to see each other."""
ROAD_SPACING = 26
TILES_PER_FEATURE = 100
TRIES, LAST_TRIES = 60, 3
RAILS = "="
ROOTED = frozenset("TMOPHbdfghquIK")
"""Letters that would look wrong in a road."""
HOLD_COVER = Lot("s s")
LANTERN = Lot("{")
LANTERN_SPACING, MOST_LANTERNS = 6, 40
CROWDING = 0.2
"""The chance that cover is added where there is already some two tiles away."""


def lay_out(setting: Setting, width: int, height: int, dice: Random, *, light: str, flat: bool) -> MapPlan:
    name = f"{dice.choice(setting.first_names)} {dice.choice(setting.last_names)}"
    weather = "clear" if flat else setting.weather
    site = _Site(
        MapPlan(name, setting.description, width, height, base=setting.base, light=light, weather=weather),
        setting,
        dice,
    )
    site.mark_areas(broad=not flat)
    site.lay_roads()
    site.park_traffic()
    site.build(setting.buildings, 1 + width * height // setting.tiles_per_building)
    if not flat:
        site.raise_ground()
    site.build(setting.features, width * height // TILES_PER_FEATURE)
    site.raise_backdrop()
    site.scatter_cover()
    site.line_verge()
    if not flat or light != "day":
        site.hang_lanterns()
    return site.finish()


class _Site:
    def __init__(self, plan: MapPlan, setting: Setting, dice: Random) -> None:
        self._plan, self._setting, self._dice = plan, setting, dice
        self._letters, self._rises = legend() | setting.letters, legend("rises") | setting.rises
        self._legends = [self._letters | dressing for dressing in setting.dressings]
        self._ground = dict.fromkeys(plan.area.cells(), self._letters[setting.ground])
        self._inland = set(plan.area.grown(-1).cells())
        self._roads: dict[Cell, str] = {}
        self._taken: set[Cell] = set()
        """Lots and areas, with the ring that stays open around each."""
        self._sheltered: set[Cell] = set()
        """Cells with cover close by already."""

    def mark_areas(self, *, broad: bool) -> None:
        plan = self._plan
        width, height = 4 + plan.width % 2, 4 + plan.height % 2
        plan.hold = Area((plan.width - width) // 2, (plan.height - height) // 2, width, height)
        spawn = self._spawn(broad=broad)
        goal = plan.with_opposite(spawn)[1]
        plan.spawns = plan.with_opposite(spawn)
        plan.exits = plan.with_opposite(Area(goal.x, max(goal.y - 4, 0), 3, 3))
        for area in (spawn, plan.exits[0], plan.hold):
            self._taken |= self._with_twins(area)
        if max(plan.width, plan.height) < ROOMY:
            screen = Lot(self._setting.screen)
            self._stamp(screen, Area(spawn.x + spawn.width + 1, spawn.y - 1, *screen.size))
        self._stamp(HOLD_COVER, Area(plan.hold.x, plan.hold.y + height - 2, *HOLD_COVER.size))

    def _spawn(self, *, broad: bool) -> Area:
        plan, (width, height) = self._plan, SPAWN_SIZE
        if broad and plan.width >= ROOMY:
            height = min(max(height, plan.height - 10), BROADEST_SPAWN)
        x, y = max(0, plan.width // 2 - FARTHEST_SPAWN), (plan.height - height) // 2
        if plan.width >= ROOMY:
            y += self._dice.randint(-2, 2)
        elif plan.height >= ROOMY:
            y = max(0, plan.height // 2 - FARTHEST_SPAWN)
        return Area(x, y, width, height)

    def lay_roads(self) -> None:
        plan, setting = self._plan, self._setting
        for x in range((plan.width - setting.lane_spacing) // 2, 4, -setting.lane_spacing):
            for cell in Area(x, 0, 3, plan.height).cells():
                self._pave(cell, setting.lane)
        middle = (plan.height + 1) // 2
        self._lay_road(middle, setting.road)
        for row in range(middle - ROAD_SPACING, 8, -ROAD_SPACING):
            self._lay_road(row, setting.road + setting.road[::-1])

    def _lay_road(self, south_edge: int, letters: str) -> None:
        stretch = self._dice.uniform(4, 7) * self._dice.choice((-1, 1))
        for x in range(self._plan.width):
            swing = round(self._setting.bend * math.sin((x - (self._plan.width - 1) / 2) / stretch))
            for y, letter in enumerate(letters, south_edge - len(letters) + swing):
                self._pave((x, y), letter)

    def _pave(self, cell: Cell, letter: str) -> None:
        for twin in (cell, self._plan.opposite(cell)):
            self._roads[twin], self._ground[twin] = letter, self._letters[letter]

    def build(self, lots: tuple[Lot, ...], count: int) -> None:
        """Place up to *count* pairs of lots off the roads, each the nearest to the middle of a few spots."""
        for lot in islice(cycle(self._dice.sample(lots, len(lots))), count):
            spots = (self._random_area(lot) for _ in range(TRIES))
            free = (
                area for area in spots if self._fits(area) and self._roads.keys().isdisjoint(area.cells())
            )
            if choices := list(islice(free, 3)):
                self._stamp(lot, min(choices, key=self._remoteness))

    def raise_ground(self) -> None:
        plan, lots = self._plan, self._setting.high_ground
        self.build(lots, 1 + plan.width * plan.height // self._setting.tiles_per_rise)
        if not plan.levels:
            # Crowded streets still have room for the last lot, which is the smallest.
            self.build(lots[-1:], LAST_TRIES)

    def _random_area(self, lot: Lot) -> Area:
        return Area(
            self._dice.randrange(self._plan.width), self._dice.randrange(self._plan.height // 2), *lot.size
        )

    def _remoteness(self, area: Area) -> int:
        return abs(2 * area.x + area.width - self._plan.width) + abs(
            2 * area.y + area.height - self._plan.height
        )

    def raise_backdrop(self) -> None:
        for x in range(1, self._plan.width):
            lot = Lot(self._dice.choice(self._setting.backdrop))
            area = Area(x, 0, *lot.size)
            is_free = self._taken.isdisjoint(area.cells()) and self._roads.keys().isdisjoint(area.cells())
            if is_free and x + area.width < self._plan.width:
                self._stamp(lot, area)

    def park_traffic(self) -> None:
        middle = RAILS if RAILS in self._setting.road else self._setting.road[-1]
        road = [cell for cell, letter in self._roads.items() if letter == middle]
        for cell in self._dice.sample(road, len(road) // self._setting.tiles_per_vehicle):
            lot = Lot(self._dice.choice(self._setting.traffic))
            area = Area(*cell, *lot.size)
            if self._fits(area) and self._sheltered.isdisjoint(area.cells()):
                self._stamp(lot, area)

    def scatter_cover(self) -> None:
        cells = sorted(self._inland - self._taken)
        for cell in self._dice.sample(cells, len(cells)):
            if cell not in self._sheltered or self._dice.random() < CROWDING:
                lot = Lot(self._dice.choice(self._setting.cover))
                area = Area(*cell, *lot.size)
                if self._fits(area) and self._suits_road(lot, area):
                    self._stamp(lot, area)

    def _suits_road(self, lot: Lot, area: Area) -> bool:
        road = {self._roads[cell] for cell in area.cells() if cell in self._roads}
        return not road or (RAILS not in road and ROOTED.isdisjoint(lot.things))

    def line_verge(self) -> None:
        plan = self._plan
        edge = [(x, 0) for x in range(plan.width)] + [(0, y) for y in range(1, plan.height - 1)]
        for cell in edge:
            # A corner left open could be shut in by its two neighbors.
            is_corner = cell in ((0, 0), (plan.width - 1, 0))
            letter = self._setting.verge[0] if is_corner else self._dice.choice(self._setting.verge)
            if letter != BLANK and cell not in self._taken and (is_corner or cell not in self._roads):
                self._draw(Lot(letter), Area(*cell, 1, 1))

    def hang_lanterns(self) -> None:
        """Light the ground beside cover, where people will want to stand, but not where they start."""
        plan = self._plan
        filled = set[Cell]().union(*plan.pieces.values())
        dark = self._inland - filled - self._with_twins(plan.spawns[0].grown(2))
        cells = sorted(cell for cell in dark & self._taken if self._roads.get(cell) != RAILS)
        for cell in self._dice.sample(cells, len(cells)):
            pool = Area(*cell, 1, 1).grown(LANTERN_SPACING)
            if cell in dark and plan.opposite(cell) not in pool.cells():
                self._draw(LANTERN, Area(*cell, 1, 1))
                dark -= self._with_twins(pool)
                if len(plan.pieces["lantern"]) >= MOST_LANTERNS:
                    return

    def finish(self) -> MapPlan:
        for cell, pieces in self._ground.items():
            self._plan.put(pieces, cell)
        return self._plan

    def _with_twins(self, area: Area) -> set[Cell]:
        return {cell for twin in self._plan.with_opposite(area) for cell in twin.cells()}

    def _fits(self, area: Area) -> bool:
        cells = area.cells()
        if not self._inland.issuperset(cells) or not self._taken.isdisjoint(cells):
            return False
        return set(cells).isdisjoint(self._plan.with_opposite(area)[1].grown(1).cells())

    def _stamp(self, lot: Lot, area: Area) -> None:
        self._taken |= self._with_twins(area.grown(1))
        self._sheltered |= self._with_twins(area.grown(2))
        self._draw(lot, area)

    def _draw(self, lot: Lot, area: Area) -> None:
        mirrored = self._dice.random() < 0.5
        near, far = self._dice.sample(self._legends, 2)
        for cell, letter in _placed(lot.ground, area, mirrored).items():
            self._ground[cell], self._ground[self._plan.opposite(cell)] = near[letter], far[letter]
        things = _placed(lot.things, area, mirrored)
        self._plan.draw(things, near)
        self._plan.draw_opposite(things, far)
        heights = _placed(lot.heights, area, mirrored)
        self._plan.draw(heights, self._rises)
        self._plan.draw_opposite(heights, self._rises)


def _placed(drawing: str, area: Area, mirrored: bool) -> dict[Cell, str]:
    return {
        (area.x + (area.width - 1 - x if mirrored else x), area.y + y): letter
        for (x, y), letter in read_drawing(drawing).items()
    }
