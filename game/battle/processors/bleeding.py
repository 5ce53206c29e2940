"""Drains the bleeding at the start of their turn, and counts the downed toward death."""

from game.battle.intents import Bleeds, Hurt
from game.battle.processors.base import Processor
from game.battle.world import World
from game.protocol.events import Bled
from game.rules.frozen import replace
from game.rules.hits import drain
from game.rules.unit import Bleeding, Vitals


class BleedingProcessor(Processor):
    handles = Bleeds

    def process(self, world: World) -> None:
        for entity, (_, bleeding, vitals) in world.query(Bleeds, Bleeding, Vitals):
            world.detach(entity, Bleeds)
            world.attach(entity, Hurt(world.unit(entity), by_bleeding=True))
            if vitals.status == "active":
                vitality, wounds = drain(vitals.vitality, vitals.wounds, bleeding.total)
                status = "active" if wounds else "downed"
                world.put(entity, replace(vitals, vitality=vitality, wounds=wounds, status=status))
                world.emit(Bled(entity, bleeding.total))
            elif not vitals.stable:
                turns = vitals.turns_down + 1
                status = "dead" if turns >= world.rules.tuning.turns_to_die else "downed"
                world.put(entity, replace(vitals, turns_down=turns, status=status))
