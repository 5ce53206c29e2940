"""Battlefields from a seed."""

from pathlib import Path
from random import Random

from game.content.mapgen.export import export
from game.content.mapgen.layout import lay_out
from game.content.mapgen.setting import settings
from game.content.mapgen.tmx import finish
from game.errors import InputError

__all__ = ["generate_map"]

LEAST_WIDTH, LEAST_HEIGHT, MOST_TILES = 16, 12, 128


def generate_map(out: Path, seed: int, width: int = 32, height: int = 24) -> None:
    """Write a Tiled map to *out*, with its tilesets in a folder beside it."""
    if not (LEAST_WIDTH <= width <= MOST_TILES and LEAST_HEIGHT <= height <= MOST_TILES):
        limits = f"{LEAST_WIDTH}x{LEAST_HEIGHT} to {MOST_TILES}x{MOST_TILES}"
        raise InputError(out, f"a generated map must be from {limits} tiles, not {width}x{height}")
    # Seeded by text, because a number and its negative would roll alike.
    dice = Random(str(seed))
    plan = lay_out(settings()[seed % len(settings())], width, height, dice)
    try:
        export(plan, finish(plan, dice), out)
    except OSError as error:
        raise InputError(out, f"cannot be written: {error.strerror or error}") from error
