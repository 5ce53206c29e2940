"""Which tiles are lit."""

from game.rules.battlefield import Battlefield, Tile
from game.rules.board import Mask, board_of, mask_of
from game.rules.darkness import Darkness, Daylight
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.ruleset import Ruleset
from game.rules.unit import Unit


def darkness_at(rules: Ruleset, field: Battlefield, light: Daylight) -> Darkness | None:
    """Return how dark a battle begins, with the map's lamps burning. None is broad daylight."""
    if light == "day":
        return None
    return Darkness(rules.night.dusk_sight if light == "dusk" else rules.night.sight, field.lamps)


def kitted_for(rules: Ruleset, light: Daylight, unit: Unit) -> Unit:
    """Hand a unit its flares, if it is dark and the unit has hands to throw them."""
    if light == "day" or unit.profile.neutral or not rules.bodies[unit.profile.body].dexterous:
        return unit
    issued = {kind: item.issued for kind, item in rules.items.items() if item.issued}
    return replace(unit, gear=replace(unit.gear, items=issued | unit.gear.items))


def glow(field: Battlefield, tile: Tile, radius: int) -> Mask:
    """Return the tiles that a light reaches.

    Shadows are those of the map as it was built, so a pool of light never tells of a door that was
    opened, or a wall that was broken, out of sight.
    """
    return board_of(field.width, field.height).cached(_glow, most=1024)(field, tile, radius)


def _glow(field: Battlefield, tile: Tile, radius: int) -> Mask:
    return Grid.of(field).earshot(tile, radius) | 1 << tile


def lit(grid: Grid) -> Mask:
    """Return the tiles on which someone is seen as well as by day."""
    return grid.board.cached(_lit, most=64)(grid.field, grid.darkness) if grid.darkness else grid.board.all


def _lit(field: Battlefield, darkness: Darkness) -> Mask:
    mask = 0
    for light in darkness.lights:
        mask |= glow(field, light.tile, light.radius)
    return mask


def lamps(grid: Grid) -> Mask:
    """Return the tiles on which a lamp burns."""
    lights = grid.darkness.lights if grid.darkness else ()
    return mask_of(light.tile for light in lights if light.source == "lamp")


def learn_lights(
    field: Battlefield, known: Darkness | None, truth: Darkness | None, sightlines: Mask
) -> Darkness | None:
    """A side learns that a light is lit, or out, once it sees ground that it falls on. All see a fire."""
    if known is None or truth is None:
        return truth
    news = {*known.lights} ^ {*truth.lights}
    noticed = {
        light
        for light in news
        if light.source == "fire" or glow(field, light.tile, light.radius) & sightlines
    }
    return replace(truth, lights=tuple(sorted({*known.lights} ^ noticed)))


def unlearned_lights(field: Battlefield, known: Darkness | None, truth: Darkness | None) -> Mask:
    """Return the tiles on which a side is wrong about a light."""
    if known is None or truth is None:
        return 0
    return _lit(field, replace(truth, lights=tuple({*known.lights} ^ {*truth.lights})))
