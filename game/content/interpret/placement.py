"""Spawns and objectives on connected ground: as the map marks them where that works, or else far apart."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.content.interpret.areas import Marked
from game.content.interpret.connectivity import ON_FOOT, Connectivity
from game.content.interpret.notes import Notes, so_many_tiles
from game.rules.battlefield import Tile
from game.text import noun, tr, tr_count, translatable

Area = tuple[Tile, ...]

_SPAWN_NAMES = (translatable("Blue's spawn"), translatable("Orange's spawn"))
_EXIT_NAMES = (translatable("Blue's exit"), translatable("Orange's exit"))
_GUESSED_EXITS = (
    translatable("Blue's exit: {place}, at Orange's spawn."),
    translatable("Orange's exit: {place}, at Blue's spawn."),
)
_USUAL_SQUAD = 5
_SPAWN_TILES = 12
_OBJECTIVE_TILES = 9
_AREAS_IN_A_REGION = 6
"""On a small map, no guessed area takes more than this part of the ground."""
_ROOMY_SHARE = 4
"""A hinted region is used unless the largest is this many times its size."""
_NEARLY_FARTHEST = 0.9
_DETOUR = 8
"""To be roomy and central, the ground to hold may lie this part of the walk out of the way."""
_LONGEST_WALK = 150
"""On a vast map, guessed spawns are this many steps apart, so that the squads do meet."""


class Areas(NamedTuple):
    spawns: tuple[Area, Area]
    hold: Area
    exits: tuple[Area, Area]


class Placer:
    def __init__(self, ground: Connectivity, regions: list[list[Tile]], marked: Marked, notes: Notes) -> None:
        self._ground = ground
        self._marked = marked
        self._notes = notes
        self._region = _battleground(regions, marked)
        self._inside = set(self._region)
        if ground.relief:
            self._keep_off_cliffs()

    def _keep_off_cliffs(self) -> None:
        """Guess only on ground that needs no climbing, if the marked spawns are there and it has the room."""
        on_foot = self._ground.taking(ON_FOOT)
        spawns = [kept for area in self._marked.spawns if (kept := self._inside.intersection(area or ()))]
        for region in on_foot.regions():
            roomy = len(region) * _ROOMY_SHARE >= len(self._region) and len(region) >= 2 * _USUAL_SQUAD
            if roomy and region[0] in self._inside and all(_meet(spawn, region) for spawn in spawns):
                self._ground, self._region = on_foot, region
                return

    def place(self) -> Areas:
        marked = self._marked
        blue, orange = (
            self._keep(noun(name), area) for name, area in zip(_SPAWN_NAMES, marked.spawns, strict=True)
        )
        if (room := len(self._region) // 2) < _USUAL_SQUAD:
            self._notes.warnings.append(
                tr_count(
                    "There is room for only {count} unit a side.",
                    "There is room for only {count} units a side.",
                    room,
                )
            )
        blue, orange = self._spawns(blue, self._apart(orange, blue))
        hold = self._keep(tr("The ground to hold"), marked.hold) or self._hold(blue, orange)
        return Areas((blue, orange), hold, (self._exit(0, orange), self._exit(1, blue)))

    def _keep(self, name: str, area: list[Tile] | None) -> Area:
        """Return the usable part of a marked area, and say what became of the rest."""
        if area is None:
            return ()
        kept = tuple(tile for tile in area if tile in self._inside)
        cut_off = sum(self._ground.free[tile] for tile in area) - len(kept)
        if kept:
            self._notes.read.append(tr("{area}: {place}.", area=name, place=self._where(kept)))
        if kept and cut_off:
            self._notes.warnings.append(
                tr_count(
                    "{area} has {count:,} unreachable tile, left unused.",
                    "{area} has {count:,} unreachable tiles, left unused.",
                    cut_off,
                    area=name,
                )
            )
        if not kept:
            self._notes.warnings.append(_unreachable(name, area, cut_off))
        return kept

    def _apart(self, orange: Area, blue: Area) -> Area:
        shared = set(blue).intersection(orange)
        if shared:
            self._notes.warnings.append(
                tr_count(
                    "The spawns overlap on {count:,} tile, which Blue keeps.",
                    "The spawns overlap on {count:,} tiles, which Blue keeps.",
                    len(shared),
                )
            )
        return tuple(tile for tile in orange if tile not in shared)

    def _spawns(self, blue: Area, orange: Area) -> tuple[Area, Area]:
        if set(blue).issuperset(self._region):
            blue = ()
        if set(orange).issuperset(self._region):
            orange = ()
        if not blue:
            blue = self._far_from(orange or [self._middle()], avoid=orange)
            self._guessed(translatable("Blue's spawn: {place}, far from Orange's."), blue)
        if not orange:
            orange = self._far_from(blue, avoid=blue)
            self._guessed(translatable("Orange's spawn: {place}, far from Blue's."), orange)
        return blue, orange

    def _middle(self) -> Tile:
        in_order = sorted(self._region)
        row = in_order[len(in_order) // 2] // self._ground.width
        across = [tile for tile in in_order if tile // self._ground.width == row]
        return across[len(across) // 2]

    def _far_from(self, start: Sequence[Tile], avoid: Area) -> Area:
        """Of the tiles nearly farthest on foot, take a roomy one that is also far as a bullet flies."""
        ground, distances = self._ground, self._ground.distances(start, _LONGEST_WALK)
        enough = _NEARLY_FARTHEST * max(distances.values())
        far = [tile for tile, steps in distances.items() if steps >= enough]
        center = max(far, key=lambda tile: (ground.elbow_room(tile), ground.gap(tile, start[0])))
        return ground.patch(center, self._fitting(_SPAWN_TILES), avoid)

    def _hold(self, blue: Area, orange: Area) -> Area:
        """Take the roomiest and most central of the places that both sides reach soon and together."""
        walk = self._ground.steps_between(blue, orange)
        from_blue, from_orange = (self._ground.distances(spawn, walk) for spawn in (blue, orange))
        slack = 1 + walk // _DETOUR
        lateness = {
            tile: max(steps, from_orange[tile]) + slack * (abs(steps - from_orange[tile]) // 2)
            for tile, steps in from_blue.items()
            if tile in from_orange
        }
        latest = min(lateness.values()) + slack - 1
        center = min(
            (tile for tile in lateness if lateness[tile] <= latest),
            key=lambda tile: (
                -self._ground.elbow_room(tile),
                self._ground.gap(tile, blue[0]) + self._ground.gap(tile, orange[-1]),
            ),
        )
        hold = self._ground.patch(center, self._fitting(_OBJECTIVE_TILES), blue + orange)
        self._guessed(translatable("The ground to hold: {place}, midway between the spawns."), hold)
        return hold

    def _exit(self, side: int, enemy_spawn: Area) -> Area:
        if kept := self._keep(noun(_EXIT_NAMES[side]), self._marked.exits[side]):
            return kept
        self._guessed(_GUESSED_EXITS[side], enemy_spawn)
        return enemy_spawn

    def _fitting(self, tiles: int) -> int:
        return max(1, min(tiles, len(self._region) // _AREAS_IN_A_REGION))

    def _guessed(self, sentence: str, area: Area) -> None:
        self._notes.guessed.append(tr(sentence, place=self._where(area)))

    def _where(self, area: Area) -> str:
        rows, columns = zip(*(divmod(tile, self._ground.width) for tile in area), strict=True)
        first, last = f"{min(columns)},{min(rows)}", f"{max(columns)},{max(rows)}"
        return tr("{tiles} from {first} to {last}", tiles=so_many_tiles(len(area)), first=first, last=last)


def _unreachable(name: str, area: list[Tile], cut_off: int) -> str:
    if cut_off:
        return tr("{area} is unreachable: it is walled off, so another place is used.", area=name)
    if area:
        return tr("{area} is unreachable: it is on obstacles, so another place is used.", area=name)
    return tr("{area} is unreachable: it is off the map, so another place is used.", area=name)


def _battleground(regions: list[list[Tile]], marked: Marked) -> list[Tile]:
    """Return the region that holds both spawns, or else a large one with a spawn, or else the largest."""
    blue, orange = (set(area or ()) for area in marked.spawns)
    for region in regions if blue and orange else ():
        if len(region) > 1 and _meet(blue, region) and _meet(orange, region):
            return region
    hints = blue | orange or set(marked.starts)
    roomy = [
        region for region in regions if len(region) > 1 and len(region) * _ROOMY_SHARE >= len(regions[0])
    ]
    return next((region for region in roomy if _meet(hints, region)), regions[0])


def _meet(area: set[Tile], region: Collection[Tile]) -> bool:
    return not area.isdisjoint(region)
