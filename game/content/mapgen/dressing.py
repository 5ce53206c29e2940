"""What a plan leaves unsaid: grass, litter, pools of light, and which way a wall faces."""

from random import Random

from game.content.mapgen.catalog import catalog
from game.content.mapgen.plan import Cell, Plan

FITTINGS = ("window", "door", "crack")
"""These take the material of the wall that they are set in."""

_PATCH_CELLS = 3
_SHADE_TREES = ("tree", "pine", "maple")
_MUDDY = 0.42
_LEAN = 0.14
_GRASS_TONES = {"lush grass": (-1, 0.42), "meadow": (0.46, 2), "dry grass": (0.68, 2)}


def dress(plan: Plan, dice: Random) -> None:
    _grow_grass(plan, dice)
    _fit_walls(plan)
    _drop_litter(plan, dice)
    for name in [name for name in plan.pieces if catalog().pieces[name].glows]:
        plan.pieces["glow"] |= plan.pieces[name]


def _grow_grass(plan: Plan, dice: Random) -> None:
    """Grass is dry beside paths, lush under trees, and patchy in between. The wettest dirt is mud."""
    knots = {cell: dice.random() for cell in plan.area.grown(1).cells()}
    dirt = plan.pieces.get("dirt", set())
    trodden, shaded = (
        _around(dirt),
        _around(set().union(*(plan.pieces.get(tree, ()) for tree in _SHADE_TREES))),
    )
    for cell in plan.area.cells():
        plan.put("grass", cell)
        dryness = _smooth(knots, cell) + (dice.random() - 0.5) * 0.12
        if cell in dirt and dryness < _MUDDY:
            plan.put("mud", cell)
        dryness += _LEAN * ((cell in trodden) - (cell in shaded))
        for tone, (least, most) in _GRASS_TONES.items():
            if least <= dryness <= most:
                plan.put(tone, cell)


def _around(cells: set[Cell]) -> set[Cell]:
    return {(x + right, y + down) for x, y in cells for right in (-1, 0, 1) for down in (-1, 0, 1)}


def _smooth(knots: dict[Cell, float], cell: Cell) -> float:
    column, across = divmod(cell[0], _PATCH_CELLS)
    row, down = divmod(cell[1], _PATCH_CELLS)
    upper, lower = (
        knots[column, y] * (_PATCH_CELLS - across) + knots[column + 1, y] * across for y in (row, row + 1)
    )
    return (upper * (_PATCH_CELLS - down) + lower * down) / _PATCH_CELLS**2


def _fit_walls(plan: Plan) -> None:
    """Give each fitting its wall's material, and show the inner face of a wall that has a room below it."""
    pieces = catalog().pieces
    fittings = {cell: name for name in FITTINGS for cell in plan.pieces.pop(name, ())}
    materials = [name for name in plan.pieces if pieces[name].joins == "wall"]
    walls = {cell: name for name in materials for cell in plan.pieces.pop(name)}
    floor = {cell for name, cells in plan.pieces.items() if pieces[name].indoors for cell in cells}
    for x, y in sorted(walls.keys() | fittings.keys()):
        words = [walls.get((x, y)) or _nearest_material(walls, x, y)]
        if {(x, y), (x, y + 1)} <= floor:
            words.append("inside")
        if (x, y) in fittings:
            words.append(fittings[x, y])
        plan.put(" ".join(words), (x, y))


def _nearest_material(walls: dict[Cell, str], x: int, y: int) -> str:
    nearby = (cell for step in (-1, 1, -2, 2) for cell in ((x + step, y), (x, y + step)))
    return next(walls[cell] for cell in nearby if cell in walls)


def _drop_litter(plan: Plan, dice: Random) -> None:
    """Scatter details that suit the topmost ground of each cell that nothing else is on."""
    topmost: dict[Cell, str] = {}
    for name in sorted(plan.pieces, key=lambda name: catalog().layers.index(catalog().pieces[name].layer)):
        topmost.update(dict.fromkeys(plan.pieces[name], name))
    for cell in plan.area.cells():
        for detail, share in catalog().pieces[topmost[cell]].litter.items():
            if dice.random() < share:
                plan.put(detail, cell)
                break
