"""Build each plan in tools/maps/plans into the map of the same name under maps/."""

import os
from pathlib import Path
from random import Random

import msgspec

from game.content.mapgen.catalog import TILESETS, catalog
from game.content.mapgen.legend import legend
from game.content.mapgen.plan import Area, Plan, read_drawing
from game.content.mapgen.tmx import finish, tilesets_used, to_tmx
from game.paths import MAPS
from game.rules.frozen import Frozen

PLANS = Path(__file__).parent / "plans"


class PlanFile(Frozen, frozen=True):
    """A designed map. Letters mean what game/content/mapgen/legend.toml says, unless `near` or `far` differ."""

    name: str
    description: str
    ground: str
    things: str
    spawn: Area
    exit: Area
    """Blue's areas. Orange has them turned half around."""
    hold: Area
    near: dict[str, str] = {}
    far: dict[str, str] | None = None
    """If given, the drawings are the north half, and the south half is them turned half around."""
    touches: dict[str, list[tuple[int, int]]] = {}
    """Single pieces that have no twin."""
    every_tileset: bool = False


def to_plan(source: PlanFile) -> Plan:
    rows = source.things.split()
    plan = Plan(source.name, source.description, len(rows[0]), len(rows) * (1 if source.far is None else 2))
    plan.spawns, plan.exits = plan.with_opposite(source.spawn), plan.with_opposite(source.exit)
    plan.hold = source.hold
    for drawing in (source.ground, source.things):
        if [len(row) for row in drawing.split()] != [plan.width] * len(rows):
            raise ValueError(f"{source.name}: the rows are not all {plan.width} long")
        plan.draw(read_drawing(drawing), legend() | source.near)
        if source.far is not None:
            plan.draw_opposite(read_drawing(drawing), legend() | source.near | source.far)
    for piece, cells in source.touches.items():
        for cell in cells:
            plan.put(piece, cell)
    return plan


def build(path: Path) -> None:
    source = msgspec.toml.decode(path.read_bytes(), type=PlanFile)
    out = MAPS / path.relative_to(PLANS).with_suffix(".tmx")
    plan = to_plan(source)
    layers = finish(plan, Random(source.name))
    tilesets = list(catalog().tile_counts) if source.every_tileset else tilesets_used(layers)
    out.parent.mkdir(exist_ok=True)
    out.write_bytes(to_tmx(plan, layers, tilesets, Path(os.path.relpath(TILESETS, out.parent)).as_posix()))


if __name__ == "__main__":
    for plan_path in sorted(PLANS.rglob("*.toml")):
        build(plan_path)
