"""Small Tiled maps written from text, for the tests of reading, guessing and painting."""

import io
from pathlib import Path
from xml.sax.saxutils import quoteattr

import pygame

from game.content.maps import art_of
from game.content.tiled.reader import read_tiled
from game.ui.scenery import SceneryPainter
from game.ui.scenery.png_export import png_chunks

CASES = Path(__file__).parent / "content" / "tiled" / "cases"
SIDE = 8
COLORS = {".": "#208020", "#": "#c02020", "o": "#2020c0", "+": "#c0c020", "~": "#20c0c0", "x": "#c020c0"}
IDS = {mark: number for number, mark in enumerate(COLORS)}


def props(named=None, **more):
    kinds = {bool: "bool", int: "int", str: "string"}
    entries = [
        f'<property name={quoteattr(name)} type="{kinds[type(value)]}" value={quoteattr(str(value))}/>'
        for name, value in ((named or {}) | more).items()
    ]
    return f"<properties>{''.join(entries)}</properties>"


def attributes(values):
    return " ".join(f"{name.rstrip('_')}={quoteattr(str(value))}" for name, value in values.items())


def layer(name, rows, inside="", **more):
    """A tile layer from rows of marks, where a space is an empty cell."""
    gids = ",".join(str(IDS.get(mark, -1) + 1) for row in rows for mark in row)
    return f'<layer {attributes({"name": name} | more)}>{inside}<data encoding="csv">{gids}</data></layer>'


def floor(width, height):
    return layer("ground", ["." * width] * height)


def shape(x, y, width=1, height=1, inside="", **more):
    """An object, measured in tiles."""
    box = {"x": x * SIDE, "y": y * SIDE, "width": width * SIDE, "height": height * SIDE}
    return f"<object {attributes(box | more)}>{inside}</object>"


def objects(name, *things, **more):
    return f"<objectgroup {attributes({'name': name} | more)}>{''.join(things)}</objectgroup>"


def spawn(side, x, y, width=1, height=1):
    return shape(x, y, width, height, props(side=side), type="spawn")


def write_map(folder, size, *layers, tiles=None, tile_height=SIDE, name="map.tmx", **more):
    """Write a map whose tileset has one plain color for each mark. *tiles* gives marks their XML."""
    folder.mkdir(parents=True, exist_ok=True)
    sheet = pygame.Surface((SIDE * len(COLORS), tile_height))
    for number, color in enumerate(COLORS.values()):
        sheet.fill(color, (number * SIDE, 0, SIDE, tile_height))
    pygame.image.save(sheet, folder / "tiles.png")
    described = "".join(f'<tile id="{IDS[mark]}">{inside}</tile>' for mark, inside in (tiles or {}).items())
    header = {"orientation": "orthogonal", "width": size[0], "height": size[1]}
    path = folder / name
    path.write_text(
        f"<map {attributes(header | {'tilewidth': SIDE, 'tileheight': SIDE} | more)}>"
        f'<tileset firstgid="1" name="tiles" tilewidth="{SIDE}" tileheight="{tile_height}">'
        f'<image source="tiles.png"/>{described}</tileset>{"".join(layers)}</map>',
        encoding="utf-8",
    )
    return path


def exported(path):
    scenery = art_of(read_tiled(path))
    data = b"".join(png_chunks(*scenery.extent[2:], SceneryPainter(scenery).export_strips()))
    return pygame.image.load(io.BytesIO(data))


def sketch(field):
    """A battlefield's obstacles as rows: door, high cover, low cover, impassable or clear."""

    def mark(obstacle):
        if obstacle.door:
            return "+"
        return {"high": "#", "low": "o"}.get(obstacle.cover, "~" if obstacle.blocks_move else ".")

    marks = "".join(mark(field.obstacle(tile)) for tile in range(len(field.cells)))
    return [marks[start : start + field.width] for start in range(0, len(marks), field.width)]


def assert_playable(field):
    """Check with a flood fill of its own that every area can be reached, by doors and vaults."""
    areas = [*field.spawns, field.hold, *field.exits]
    assert all(areas)
    assert set(field.spawns[0]).isdisjoint(field.spawns[1])
    reached, frontier = set(), [field.spawns[0][0]]
    while frontier:
        tile = frontier.pop()
        obstacle = field.obstacle(tile)
        if tile in reached or (obstacle.blocks_move and not obstacle.door and not obstacle.vault):
            continue
        reached.add(tile)
        x, y = field.xy(tile)
        beside = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        frontier += [field.tile(x, y) for x, y in beside if 0 <= x < field.width and 0 <= y < field.height]
    for tile in (tile for area in areas for tile in area):
        assert tile in reached
        assert not field.obstacle(tile).blocks_move
