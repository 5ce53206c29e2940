"""Sets off what a part does once it is ruined: it bursts, it ends a status, or its body is wrecked."""

from game.battle.intents import Hurt, Ruined
from game.battle.map_changes import burst
from game.battle.processors.base import Processor
from game.battle.world import World
from game.protocol.events import PartFailed, StatusLifted
from game.rules.frozen import replace


class PartsProcessor(Processor):
    """It runs a pass after the hit, which so keeps to the fixed steps, and before the next round is fired."""

    handles = Ruined

    def process(self, world: World) -> None:
        for entity, ruined in world.take(Ruined):
            for part in ruined.parts:
                _fail(world, entity, part)


def _fail(world: World, entity: int, part: str) -> None:
    unit = world.unit(entity)
    plan = world.rules.bodies[unit.profile.body]
    kind = plan.kind(part)
    for lasting in unit.statuses.lasting:
        if plan.parts[part].kind in world.rules.statuses[lasting.kind].needs:
            world.remove_status(entity, lasting.kind)
            world.emit(StatusLifted(entity, lasting.kind))
    wrecked = kind.wrecks and unit.alive
    if wrecked or kind.bursts or (kind.hides and unit.active):
        world.emit(PartFailed(entity, part, "wrecks" if wrecked else "bursts" if kind.bursts else "uncovers"))
    if wrecked:
        world.attach(entity, Hurt(unit))
        world.put(entity, replace(unit.vitals, status="dead", fatal_part=part))
    if kind.bursts:
        burst(world, unit.tile)
