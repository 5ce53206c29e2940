"""What a plan leaves unsaid: grass, stains, litter, pools of light, and which way a wall faces."""

from random import Random
from typing import NamedTuple

from game.content.mapgen.catalog import catalog
from game.content.mapgen.plan import Cell, MapPlan


class Patch(NamedTuple):
    """A terrain that shows on another where the ground is about this dry."""

    terrain: str
    on: str
    least: float = -1
    most: float = 2


FITTINGS = ("window", "door", "crack")
"""These take the material of the wall that they are set in."""

PATCHES = (
    Patch("lush grass", "grass", most=0.42),
    Patch("meadow", "grass", least=0.46),
    Patch("dry grass", "grass", least=0.68),
    Patch("mud", "dirt", most=0.64),
    Patch("dusk", "grass", most=0.3),
    Patch("grime", "gravel", most=0.46),
    Patch("weeds", "gravel", most=0.26),
    Patch("dust", "gravel", least=0.55),
    Patch("grime", "cobbles", most=0.44),
    Patch("dust", "cobbles", least=0.55),
    Patch("powder", "snow", least=0.5),
    Patch("blue shade", "snow", most=0.36),
    Patch("slush", "packed snow", most=0.5),
    Patch("chippings", "bedrock", least=0.56),
    Patch("damp", "bedrock", most=0.36),
    Patch("iron stain", "bedrock", least=0.66),
    Patch("wet clay", "haul road", most=0.46),
    Patch("heather", "moor", least=0.5),
)
PATCH_CELLS = 3
SHADE_TREES = ("tree", "pine", "maple", "snowy pine")
LEAN = 0.14
"""How much drier the ground is beside a path, and damper under a tree or at the edge of the map."""
UNDERLAYS = {"dirt": ("gravel", "cobbles", "bridge"), "gravel": ("cobbles",)}
"""Terrain that runs on under its neighbor, where a strip of grass would otherwise show between them."""


def dress(plan: MapPlan, dice: Random) -> None:
    plan.pieces[plan.base] = set(plan.area.cells())
    _weather(plan, dice)
    for lower, uppers in UNDERLAYS.items():
        plan.pieces[lower] |= _around(plan.cells_of(lower)) & plan.cells_of(*uppers)
    _fit_walls(plan)
    _drop_litter(plan, dice)
    plan.pieces["glow"] = plan.cells_of(*(name for name, piece in catalog().pieces.items() if piece.glows))


def _weather(plan: MapPlan, dice: Random) -> None:
    knots = {cell: dice.random() for cell in plan.area.grown(1).cells()}
    trodden, shaded = _around(plan.cells_of("dirt")), _around(plan.cells_of(*SHADE_TREES))
    shaded |= set(plan.area.cells()) - set(plan.area.grown(-2).cells())
    dryness = {
        cell: _smooth(knots, cell) + LEAN * ((cell in trodden) - (cell in shaded) + dice.random() - 0.5)
        for cell in plan.area.cells()
    }
    for terrain, on, least, most in PATCHES:
        plan.pieces[terrain] |= {cell for cell in plan.cells_of(on) if least <= dryness[cell] <= most}


def _around(cells: set[Cell]) -> set[Cell]:
    return {(x + right, y + down) for x, y in cells for right in (-1, 0, 1) for down in (-1, 0, 1)}


def _smooth(knots: dict[Cell, float], cell: Cell) -> float:
    column, across = divmod(cell[0], PATCH_CELLS)
    row, down = divmod(cell[1], PATCH_CELLS)
    upper, lower = (
        knots[column, y] * (PATCH_CELLS - across) + knots[column + 1, y] * across for y in (row, row + 1)
    )
    return (upper * (PATCH_CELLS - down) + lower * down) / PATCH_CELLS**2


def _fit_walls(plan: MapPlan) -> None:
    """Give each fitting its wall's material, and show the inner face of a wall that has a room below it."""
    fittings = {cell: name for name in FITTINGS for cell in plan.pieces.pop(name, ())}
    materials = [name for name in plan.pieces if catalog().pieces[name].joins == "wall"]
    walls = {cell: name for name in materials for cell in plan.pieces.pop(name)}
    built = walls.keys() | fittings.keys()
    floor = _floor_under_walls(plan, built)
    for x, y in sorted(built):
        words = [walls.get((x, y)) or _nearest_material(walls, x, y)]
        if {(x, y), (x, y + 1)} <= floor:
            words.append("inside")
        if (x, y) in fittings:
            words.append(fittings[x, y])
        plan.put(" ".join(words), (x, y))


def _floor_under_walls(plan: MapPlan, walls: set[Cell]) -> set[Cell]:
    """Run each floor to the middle of the walls around it, and return every cell that has one."""
    floors = [name for name in plan.pieces if catalog().pieces[name].indoors]
    for name in floors:
        plan.pieces[name] |= _around(plan.pieces[name] - walls) & walls
    return plan.cells_of(*floors)


def _nearest_material(walls: dict[Cell, str], x: int, y: int) -> str:
    nearby = (cell for step in (-1, 1, -2, 2) for cell in ((x + step, y), (x, y + step)))
    return next(walls[cell] for cell in nearby if cell in walls)


def _drop_litter(plan: MapPlan, dice: Random) -> None:
    """Scatter details that suit the topmost ground of each cell that nothing else is on."""
    topmost: dict[Cell, str] = {}
    for name in sorted(plan.pieces, key=lambda name: catalog().layers.index(catalog().pieces[name].layer)):
        topmost.update(dict.fromkeys(plan.pieces[name], name))
    for cell in plan.area.cells():
        for detail, share in catalog().pieces[topmost[cell]].litter.items():
            if dice.random() < share:
                plan.put(detail, cell)
                break
