"""What ``map check`` says about height: what it read, and where a unit could be stranded."""

from collections import Counter
from collections.abc import Collection, Iterator

from game.content.interpret.connectivity import ON_FOOT, Connectivity
from game.content.interpret.notes import Notes, so_many_tiles
from game.rules.battlefield import TOP_LEVEL, Battlefield, Tile
from game.rules.board import mask_of, tiles_of
from game.rules.relief import Relief, union
from game.text import tr, translatable


def note_heights(field: Battlefield, ground: Connectivity, notes: Notes) -> None:
    if not (relief := ground.relief):
        return
    for level, count in sorted(Counter(field.levels).items()):
        notes.read.append(tr("Elevation {level}: {tiles}.", level=level, tiles=so_many_tiles(count)))
    for sentence, tiles in (
        (translatable("Ramps: {tiles}."), field.ramps),
        (translatable("Ladders: {tiles}."), field.ladders),
    ):
        if tiles:
            notes.read.append(tr(sentence, tiles=so_many_tiles(len(tiles))))
    for sentence, found in (*_dead_ends(field, relief, ground), *_traps(field, ground)):
        if found:
            x, y = field.xy(min(found))
            notes.warnings.append(tr(sentence, tiles=so_many_tiles(len(found)), x=x, y=y))


def _dead_ends(
    field: Battlefield, relief: Relief, ground: Connectivity
) -> Iterator[tuple[str, Collection[Tile]]]:
    # A long ramp is drawn over several tiles, of which only the last meets the edge.
    ramps, working, grown = mask_of(field.ramps), 0, relief.slopes
    while grown != working:
        working, grown = grown, relief.board.grow(grown) & ramps
    yield (
        translatable(
            "A ramp leads nowhere at {x},{y} ({tiles} in all). Put it on the lower tile, beside one that is "
            "one level higher."
        ),
        list(tiles_of(ramps & ~working)),
    )
    ladders = set(tiles_of(union(relief.ladders.values())))
    yield (
        translatable(
            "A ladder leads nowhere at {x},{y} ({tiles} in all). Put it on the lower tile, beside a "
            "higher one."
        ),
        [tile for tile in field.ladders if tile not in ladders],
    )
    yield (
        translatable("An obstacle stands on the ramp or ladder at {x},{y} ({tiles} in all)."),
        [
            tile
            for tile in (*field.ramps, *field.ladders)
            if not (ground.free[tile] or field.obstacle(tile).door)
        ],
    )


def _traps(field: Battlefield, ground: Connectivity) -> Iterator[tuple[str, Collection[Tile]]]:
    blue, orange = field.spawns
    dropping = ON_FOOT._replace(drops=TOP_LEVEL)
    out = ground.taking(dropping)
    from_blue, from_orange = out.reached(blue), out.reached(orange)
    if from_blue.isdisjoint(orange) or from_orange.isdisjoint(blue):
        yield (
            translatable(
                "A dog or a wounded soldier cannot walk from the spawn at {x},{y} to the other. Add a ramp."
            ),
            blue if from_blue.isdisjoint(orange) else orange,
        )
        return
    back = ground.taking(dropping, inward=True).reached(blue + orange)
    yield (
        translatable(
            "A dog or a wounded soldier that drops to {x},{y} ({tiles} in all) cannot get out. Add a ramp."
        ),
        (from_blue | from_orange) - back,
    )
