"""Paint the tilesets into maps/tilesets, with the catalog that map plans are built from."""

import msgspec

from game.content.mapgen.catalog import CATALOG_FILE, TILESETS, Catalog
from tools.tiles import cover, details, farm, furniture, nature, rail_yard, terrain, town, vehicles, walls
from tools.tiles.design import DETAILS, FLAT, LIGHT, STANDING, THINGS, TOWERING, TRACKS, Tileset
from tools.tiles.sheet import Sheet

SETS = (
    Tileset("ground", FLAT, terrain.DESIGNS + details.DESIGNS),
    Tileset("walls", STANDING, walls.DESIGNS),
    Tileset("cover", STANDING, cover.DESIGNS + furniture.DESIGNS),
    Tileset("trees", TOWERING, nature.DESIGNS),
    Tileset("farm", STANDING, farm.DESIGNS + vehicles.FARM),
    Tileset("town", STANDING, town.DESIGNS + vehicles.TOWN),
    Tileset("rail_yard", STANDING, rail_yard.DESIGNS),
)


def main() -> None:
    sheets = [Sheet(tileset) for tileset in SETS]
    for sheet in sheets:
        sheet.write(TILESETS)
    catalog = Catalog(
        tile_counts={sheet.name: sheet.tile_count for sheet in sheets},
        layers=(*(design.layer for design in terrain.DESIGNS), TRACKS, DETAILS, LIGHT, THINGS),
        pieces={name: piece for sheet in sheets for name, piece in sheet.pieces.items()},
    )
    CATALOG_FILE.write_bytes(msgspec.json.encode(catalog) + b"\n")


if __name__ == "__main__":
    main()
