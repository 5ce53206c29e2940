"""What a fall and a rescue do to the rest of the squad."""

from game.battle.world import World
from game.protocol.events import StatusGained, StatusLifted
from game.protocol.terms import added
from game.rules.condition import can_bear
from game.rules.frozen import replace
from game.rules.unit import Lasting, Unit, other


def change_morale(world: World, unit: Unit, amount: int) -> None:
    """The enemy learns of it when it next sees *unit*."""
    if amount:
        world.score = replace(world.score, morale=added(world.score.morale, unit.side, amount))
        intel = world.intel[other(unit.side)]
        unnoticed = intel.unnoticed | {unit.id: intel.unnoticed.get(unit.id, 0) - amount}
        world.intel[other(unit.side)] = replace(intel, unnoticed=unnoticed)


def shake(world: World, downed: Unit) -> None:
    if turns := world.rules.tuning.shaken_turns:
        for friend in world.squad(downed.side):
            if friend.active and can_bear(world.rules, friend, "shaken"):
                world.add_status(friend.id, Lasting("shaken", turns))
                world.emit(StatusGained(friend.id, "shaken"))


def steady(world: World, saved: Unit) -> None:
    change_morale(world, saved, world.rules.tuning.rescue_morale)
    for friend in world.squad(saved.side):
        if friend.has("shaken"):
            world.remove_status(friend.id, "shaken")
            world.emit(StatusLifted(friend.id, "shaken"))
