"""``calledshot map``: list, check, render and generate."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from game.cli.outputs import check_outputs, set_aside, write_output, writing
from game.content import maps
from game.content.map_recipe import Recipe
from game.content.tiled.reader import read_tiled
from game.errors import InputError
from game.text import noun, tr, tr_count


def list_maps(options: Namespace) -> None:
    from game.cli.mod_flags import chosen_mods

    for entry in maps.list_maps(chosen_mods(options)):
        print(entry.name)


def check(options: Namespace) -> None:
    game_map = maps.load_map(options.file)
    print(f"{noun(game_map.field.name)} ({game_map.path})")
    sections = {
        tr("Read:"): game_map.read,
        tr("Guessed:"): game_map.guessed,
        tr("Warnings:"): game_map.warnings,
    }
    for heading, lines in sections.items():
        if lines:
            print(f"\n{heading}", *lines, sep="\n  ")
    print()
    if count := len(game_map.warnings):
        print(tr_count("Playable, with {count} warning.", "Playable, with {count} warnings.", count))
    else:
        print(tr("Playable."))
    if options.picture is not None:
        from game.ui.png import png_of
        from game.ui.scenery.diagram import diagram

        _write_picture(options.picture, [png_of(diagram(game_map))], game_map.files)


def render(options: Namespace) -> None:
    from game.ui.scenery import SceneryPainter
    from game.ui.scenery.png_export import MAX_EXPORT_PIXELS, MAX_EXPORT_SIDE, png_chunks

    tiled = read_tiled(maps.find_map(options.file))
    scenery = maps.art_of(tiled)
    _, _, width, height = scenery.extent
    if max(width, height) > MAX_EXPORT_SIDE or width * height > MAX_EXPORT_PIXELS:
        raise InputError(
            tiled.path,
            tr(
                "a picture of {size} pixels is too large; the limit is {area:,} pixels and {side:,} a side",
                size=f"{width}x{height}",
                area=MAX_EXPORT_PIXELS,
                side=MAX_EXPORT_SIDE,
            ),
        )
    painter = SceneryPainter(scenery, relief=maps.relief_in(tiled))
    _write_picture(options.out, png_chunks(width, height, painter.export_strips()), tiled.files)


def generate(options: Namespace) -> None:
    from game.content.mapgen import generated_files

    out, seed, width, height = options.out, options.seed, options.width, options.height
    _check_suffix(out, ".tmx")
    with writing(out):
        files = generated_files(
            out, seed, width, height, Recipe(options.setting, options.light, options.flat)
        )
        out.parent.mkdir(parents=True, exist_ok=True)
        check_outputs([out])
        # People paint over generated maps, and then recall the command from their shell's history.
        backup = set_aside(out) if out.exists() and out.read_bytes() not in (b"", files[out]) else None
    for path, content in files.items():
        write_output(path, [content])
    print(tr("Wrote {file}: {size} tiles from seed {seed}.", file=out, size=f"{width}x{height}", seed=seed))
    if backup:
        print(tr("The map that was there is now {file}.", file=backup))


def _write_picture(out: Path, chunks: Iterable[bytes], map_files: Iterable[Path]) -> None:
    _check_suffix(out, ".png")
    with writing(out):
        out.parent.mkdir(parents=True, exist_ok=True)
    check_outputs([out], inputs=map_files)
    write_output(out, chunks)
    print(tr("Wrote {file}.", file=out))


def _check_suffix(out: Path, suffix: str) -> None:
    """Other programs go by a file's suffix, and a wrong one may mean that the arguments are swapped."""
    if out.suffix.lower() not in (suffix, ""):
        raise InputError(
            out,
            tr(
                "this writes a {format} file; give a name that ends in {suffix}",
                format=suffix[1:].upper(),
                suffix=suffix,
            ),
        )
