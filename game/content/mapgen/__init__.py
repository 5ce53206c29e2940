"""Battlefields from a seed."""

from pathlib import Path
from random import Random

from game.content.map_recipe import ANY, Recipe
from game.content.mapgen.export import files_for
from game.content.mapgen.layout import lay_out
from game.content.mapgen.setting import settings
from game.content.mapgen.tmx import finish
from game.errors import InputError
from game.text import tr

__all__ = ["generated_files"]

LEAST_WIDTH, LEAST_HEIGHT, MOST_TILES = 16, 12, 128


def generated_files(
    out: Path, seed: int, width: int = 32, height: int = 24, recipe: Recipe = ANY
) -> dict[Path, bytes]:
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
    setting = settings()[recipe.setting_for(seed)]
    plan = lay_out(setting, width, height, dice, light=recipe.light_for(seed), flat=recipe.flat)
    return files_for(plan, finish(plan, dice), out)
