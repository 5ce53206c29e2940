"""The ways out of a battle other than falling: running for an exit, and being taken."""

from game.battle.squad_morale import change_morale
from game.battle.weapons import drop_weapon
from game.battle.world import World
from game.protocol.conditions import FLEEING, is_lamed
from game.protocol.events import Escaped, StatusGained, Taken
from game.protocol.mission import Post
from game.rules.battlefield import Tile
from game.rules.frozen import replace
from game.rules.unit import Bleeding, Lasting, Stance, Statuses, Unit


def take_flight(world: World, unit: Unit, exits: tuple[Tile, ...]) -> None:
    """The exit becomes the unit's post. A ruined leg ends the status, and with it the flight."""
    if unit.active and not (unit.profile.neutral or unit.has(FLEEING) or is_lamed(world.rules, unit)):
        world.add_status(unit.id, Lasting(FLEEING))
        world.emit(StatusGained(unit.id, FLEEING))
        posts = [tuple(post for post in side if post.unit != unit.id) for side in world.progress.posts]
        posts[unit.side] += (Post(unit.id, exits),)
        world.progress = replace(world.progress, posts=(posts[0], posts[1]))


def let_one_go(world: World) -> bool:
    """Take off a unit that begins its turn on its exit: so its enemies always get a turn to stop it."""
    for post in world.progress.posts[world.clock.side]:
        unit = world.unit(post.unit)
        if unit.has(FLEEING) and unit.tile in post.tiles:
            leave(world, unit)
            return True
    return False


def leave(world: World, unit: Unit) -> None:
    if unit.alive:
        carry_off(world, unit)


def carry_off(world: World, unit: Unit) -> None:
    """Even one who was taken for dead counts as having got away."""
    if not unit.gone:
        world.put(unit.id, replace(unit.vitals, status="gone"), Stance(), Statuses(), Bleeding())
        _count_out(world, unit)
        world.emit(Escaped(unit.id))


def take_prisoner(world: World, unit: Unit) -> None:
    """A prisoner stays where it is, as a neutral, with its wounds bound."""
    if unit.alive and not unit.profile.neutral:
        _count_out(world, unit)
        for _ in unit.gear.weapons:
            drop_weapon(world, unit.id)
        if not unit.active:
            world.put(unit.id, replace(unit.vitals, stable=True))
        bound = Bleeding({}, unit.bleeding.bandaged.union(unit.bleeding.rates))
        world.put(unit.id, replace(unit.profile, neutral=True), Stance(), Statuses(), bound)
        world.emit(Taken(unit.id))


def _count_out(world: World, unit: Unit) -> None:
    if unit.active:
        change_morale(world, unit, -world.rules.tuning.casualty_morale)
