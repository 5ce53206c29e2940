"""Battlefields from a seed."""

from pathlib import Path
from random import Random

from game.content.mapgen.export import files_for
from game.content.mapgen.layout import lay_out
from game.content.mapgen.setting import settings
from game.content.mapgen.tmx import finish
from game.errors import InputError
from game.text import tr

__all__ = ["generated_files"]

LEAST_WIDTH, LEAST_HEIGHT, MOST_TILES = 16, 12, 128


def generated_files(out: Path, seed: int, width: int = 32, height: int = 24) -> dict[Path, bytes]:
    """Return what to write, in order: the tilesets that are not yet beside *out*, then the map itself."""
    if not (LEAST_WIDTH <= width <= MOST_TILES and LEAST_HEIGHT <= height <= MOST_TILES):
        raise InputError(
            out,
            tr(
                "a generated map must be from {least} to {most} tiles, not {size}",
                least=f"{LEAST_WIDTH}x{LEAST_HEIGHT}",
                most=f"{MOST_TILES}x{MOST_TILES}",
                size=f"{width}x{height}",
            ),
        )
    # Seeded by text, because a number and its negative would roll alike.
    dice = Random(str(seed))
    plan = lay_out(settings()[seed % len(settings())], width, height, dice)
    return files_for(plan, finish(plan, dice), out)
