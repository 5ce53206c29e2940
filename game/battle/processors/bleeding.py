"""Drains the bleeding at the start of their turn, and counts the downed toward death."""

import esper

from game.battle.intents import Bleeds, Hurt
from game.battle.world import World
from game.protocol.events import Bled
from game.rules.frozen import replace
from game.rules.hits import drain
from game.rules.unit import Bleeding, Vitals


class BleedingProcessor(esper.Processor):
    def process(self, world: World) -> None:
        for entity, _ in world.take(Bleeds):
            vitals = esper.component_for_entity(entity, Vitals)
            world.attach(entity, Hurt(world.unit(entity), by_bleeding=True))
            if vitals.status == "active":
                loss = esper.component_for_entity(entity, Bleeding).total
                vitality, wounds = drain(vitals.vitality, vitals.wounds, loss)
                status = "active" if wounds else "downed"
                world.put(entity, replace(vitals, vitality=vitality, wounds=wounds, status=status))
                world.emit(Bled(entity, loss))
            elif not vitals.stable:
                turns = vitals.turns_down + 1
                status = "dead" if turns >= world.rules.tuning.turns_to_die else "downed"
                world.put(entity, replace(vitals, turns_down=turns, status=status))
