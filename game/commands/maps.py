"""``calledshot map``: list, check, render and generate."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.content import maps
from game.content.survey.notes import counted
from game.errors import InputError


def list_maps() -> None:
    for entry in maps.list_maps():
        _say(entry.name)


def check(file: Path, picture: Path | None) -> None:
    game_map = maps.load_map(file)
    _say(f"{game_map.field.name} ({game_map.path})")
    for heading, lines in (
        ("Read", game_map.read),
        ("Guessed", game_map.guessed),
        ("Warnings", game_map.warnings),
    ):
        if lines:
            _say(f"\n{heading}:")
        for line in lines:
            _say(f"  {line}")
    _say(
        f"\nPlayable, with {counted(len(game_map.warnings), 'warning')}."
        if game_map.warnings
        else "\nPlayable."
    )
    if picture is not None:
        from game.ui.scenery.diagram import diagram
        from game.ui.scenery.export import opaque_png

        _write(picture, [opaque_png(diagram(game_map))], source=game_map.path)


def render(file: Path, out: Path) -> None:
    from game.ui.scenery import SceneryPainter
    from game.ui.scenery.export import MAX_EXPORT_PIXELS, MAX_EXPORT_SIDE, png_chunks

    path = maps.find_map(file)
    scenery = maps.load_art(path)
    _, _, width, height = scenery.extent
    if max(width, height) > MAX_EXPORT_SIDE or width * height > MAX_EXPORT_PIXELS:
        raise InputError(
            path,
            f"a picture of {width}x{height} pixels is too large; the limit is"
            f" {MAX_EXPORT_PIXELS:,} pixels and {MAX_EXPORT_SIDE:,} a side",
        )
    _write(out, png_chunks(width, height, SceneryPainter(scenery).export_strips()), source=path)


def generate(out: Path, seed: int, width: int, height: int) -> None:
    from game.content.mapgen import generate_map

    try:
        generate_map(out, seed, width, height)
    except OSError as error:
        raise _unwritable(out, error) from None
    _say(f"Wrote {out}: {width}x{height} tiles from seed {seed}.")


def _write(out: Path, chunks: Iterable[bytes], source: Path | None) -> None:
    with suppress(OSError, ValueError):
        if out.suffix.lower() in (*maps.MAP_SUFFIXES, ".tsx", ".tsj") or (source and out.samefile(source)):
            raise InputError(out, "the picture would replace a map or tileset; give a name that ends in .png")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("wb") as file:
            file.writelines(chunks)
    except OSError as error:
        raise _unwritable(out, error) from None
    _say(f"Wrote {out}.")


def _unwritable(out: Path, error: OSError) -> InputError:
    return InputError(out, f"cannot be written ({error.strerror or error})")


def _say(text: str) -> None:
    """Print a map's own words even where the terminal's encoding lacks their letters."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))
