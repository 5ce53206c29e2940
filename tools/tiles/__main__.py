"""Paint the tilesets into maps/tilesets, with the catalog that map plans are built from."""

import msgspec

from game.content.mapgen.catalog import CATALOG_FILE, LEVELS, TILESETS, Catalog
from tools.tiles import (
    cover,
    details,
    farm,
    furniture,
    heights,
    nature,
    outposts,
    quarry,
    quarry_ground,
    rail_yard,
    snow,
    snow_ground,
    terrain,
    town,
    vehicles,
    walls,
    ways_up,
    works,
)
from tools.tiles.design import (
    DETAILS,
    FLAT,
    HANGING,
    LIGHT,
    STANDING,
    THINGS,
    TOWERING,
    TRACKS,
    WAYS_UP,
    Tileset,
)
from tools.tiles.sheet import Sheet

SETS = (
    Tileset("ground", FLAT, terrain.DESIGNS + details.DESIGNS),
    Tileset("walls", STANDING, walls.DESIGNS),
    Tileset("cover", STANDING, cover.DESIGNS + furniture.DESIGNS),
    Tileset("trees", TOWERING, nature.DESIGNS),
    Tileset("farm", STANDING, farm.DESIGNS + vehicles.FARM),
    Tileset("town", STANDING, town.DESIGNS + vehicles.TOWN),
    Tileset("rail_yard", STANDING, rail_yard.DESIGNS),
    Tileset("heights", HANGING, heights.DESIGNS + ways_up.DESIGNS),
    Tileset("works", TOWERING, works.DESIGNS),
    Tileset("snow_ground", FLAT, snow_ground.TERRAINS + snow_ground.MARKS),
    Tileset("snow", TOWERING, snow.DESIGNS),
    Tileset("quarry_ground", FLAT, quarry_ground.TERRAINS + quarry_ground.MARKS),
    Tileset("quarry", TOWERING, quarry.DESIGNS),
    Tileset("outpost_walls", STANDING, outposts.DESIGNS),
)


def main() -> None:
    grounds = terrain.DESIGNS[:1] + snow_ground.TERRAINS + quarry_ground.TERRAINS + terrain.DESIGNS[1:]
    sheets = [Sheet(tileset) for tileset in SETS]
    for sheet in sheets:
        sheet.write(TILESETS)
    catalog = Catalog(
        tile_counts={sheet.name: sheet.tile_count for sheet in sheets},
        layers=(*(design.layer for design in grounds), TRACKS, DETAILS, *LEVELS, WAYS_UP, LIGHT, THINGS),
        pieces={name: piece for sheet in sheets for name, piece in sheet.pieces.items()},
    )
    CATALOG_FILE.write_bytes(msgspec.json.encode(catalog) + b"\n")


if __name__ == "__main__":
    main()
