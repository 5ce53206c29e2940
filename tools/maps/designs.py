"""Designed maps, each drawn as text in a plan file."""

import os
from pathlib import Path
from random import Random

import msgspec

from game.content.mapgen.catalog import TILESETS, catalog
from game.content.mapgen.legend import legend
from game.content.mapgen.plan import Area, MapPlan, read_drawing
from game.content.mapgen.setting import settings
from game.content.mapgen.tmx import finish, tilesets_used, to_tmx
from game.rules.frozen import Frozen

PLANS = Path(__file__).parent / "plans"


class PlanFile(Frozen, frozen=True):
    """Letters mean what game/content/mapgen/legend.toml says, unless the setting, `near` or `far` differ."""

    name: str
    description: str
    ground: str
    things: str
    spawn: Area
    exit: Area
    """Blue's areas. Orange has them turned half around."""
    hold: Area
    near: dict[str, str] = msgspec.field(default_factory=dict)
    far: dict[str, str] | None = None
    """If given, the drawings are the north half, and the south half is them turned half around."""
    setting: str = "farm"
    """It gives the ground under everything, and its own meanings for some letters."""
    weather: str = "clear"
    heights: str = ""
    """A drawing of what is raised, in the letters of the setting's `rises`."""
    places: dict[str, Area] = msgspec.field(default_factory=dict)
    is_template: bool = False
    """A template has every tileset and layer, used or not."""


def to_plan(source: PlanFile) -> MapPlan:
    rows = source.things.split()
    plan = MapPlan(
        source.name, source.description, len(rows[0]), len(rows) * (1 if source.far is None else 2)
    )
    plan.spawns, plan.exits = plan.with_opposite(source.spawn), plan.with_opposite(source.exit)
    plan.hold, plan.weather = source.hold, source.weather
    setting = settings()[source.setting]
    plan.base, plan.places = setting.base, source.places
    letters = legend() | setting.letters | source.near
    drawings = [(source.ground, letters, source.far), (source.things, letters, source.far)]
    if source.heights:
        drawings.append((source.heights, legend("rises") | setting.rises, {}))
    for drawing, near, far in drawings:
        if [len(row) for row in drawing.split()] != [plan.width] * len(rows):
            raise ValueError(f"{source.name}: the rows are not all {plan.width} long")
        plan.draw(read_drawing(drawing), near)
        if source.far is not None:
            plan.draw_opposite(read_drawing(drawing), near | (far or {}))
    return plan


def build(path: Path, folder: Path) -> bytes:
    """Return the Tiled map for the plan at *path*, to be saved in *folder*."""
    source = msgspec.toml.decode(path.read_bytes(), type=PlanFile)
    plan = to_plan(source)
    layers = finish(plan, Random(source.name))
    tilesets = tilesets_used(layers)
    if source.is_template:
        tilesets = list(catalog().tile_counts)
        layers = {name: layers.get(name, {}) for name in catalog().layers}
    return to_tmx(plan, layers, tilesets, Path(os.path.relpath(TILESETS, folder)).as_posix())
