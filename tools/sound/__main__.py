"""Write assets/sound and print each file's measured levels."""

import tomllib
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.table import Column, Table

from game.paths import ASSETS
from tools.sound import abilities, cues, factions, fire, foley, music, night, weapons
from tools.sound.mastering import master, measure, write

RECIPES = (
    weapons.RECIPES
    | foley.RECIPES
    | abilities.RECIPES
    | factions.RECIPES
    | fire.RECIPES
    | cues.RECIPES
    | night.RECIPES
    | music.RECIPES
)


def generate(folder: Path) -> Iterator[Path]:
    """Write every sound. Each is seeded by its file name, so changing one leaves the rest as they were."""
    levels = tomllib.loads(Path(__file__).with_name("levels.toml").read_text(encoding="utf-8"))
    for tier in levels["tiers"].values():
        for name, count in tier["variants"].items():
            for number in range(1, count + 1):
                stem = f"{name}-{number}" if count > 1 else name
                signal = RECIPES[name](np.random.default_rng(zlib.crc32(stem.encode())))
                path = folder / tier["folder"] / f"{stem}.wav"
                loops = name in music.RECIPES
                write(path, master(signal, loops=loops, target=tier["loudness"], ceiling=levels["ceiling"]))
                yield path


def main() -> None:
    figures = {path: measure(path) for path in generate(ASSETS / "sound")}
    headings = next(iter(figures.values()))
    table = Table("sound", *(Column(heading, justify="right") for heading in headings), box=None)
    for path, row in figures.items():
        table.add_row(path.stem, *row.values())
    table.caption = f"{len(figures)} files, {sum(path.stat().st_size for path in figures) / 1e6:.2f} MB"
    Console().print(table)


if __name__ == "__main__":
    main()
