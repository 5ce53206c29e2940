"""Counts down everything that lasts: statuses, cooldowns, passing injuries and smoke."""

import esper

from game.battle.arrivals import call_in
from game.battle.intents import Ticking
from game.battle.processors.base import Processor
from game.battle.world import World
from game.rules.frozen import replace
from game.rules.ruleset import Recruit
from game.rules.terrain import Cloud
from game.rules.unit import Abilities, BodyParts, Side, Statuses, Vitals
from game.rules.wounds import after_turn


class DurationsProcessor(Processor):
    handles = Ticking

    def process(self, world: World) -> None:
        for _, tick in world.take(Ticking):
            if tick.ended is not None:
                _end_turn(world, tick.ended)
            for entity in world.members[tick.begun]:
                _count_statuses(world, entity, "turn_start")


def _end_turn(world: World, side: Side) -> None:
    for entity in world.members[side]:
        _count_statuses(world, entity, "turn_end")
        body, abilities = world.get(entity, BodyParts), world.get(entity, Abilities)
        if body.injuries and world.get(entity, Vitals).status != "dead":
            world.put(entity, after_turn(body))
        if abilities.cooldowns:
            cooldowns = {key: turns - 1 for key, turns in abilities.cooldowns.items() if turns > 1}
            world.put(entity, replace(abilities, cooldowns=cooldowns))
    if clouds := world.having(Cloud):
        for entity, cloud in clouds:
            if cloud.turns > 1:
                esper.add_component(entity, replace(cloud, turns=cloud.turns - 1))
            else:
                esper.delete_entity(entity, immediate=True)
        world.gather_smoke()


def _count_statuses(world: World, entity: int, moment: str) -> None:
    lasting, kinds = world.get(entity, Statuses).lasting, world.rules.statuses
    if lasting and any(kinds[each.kind].ends == moment for each in lasting):
        counted = [replace(each, turns=each.turns - (kinds[each.kind].ends == moment)) for each in lasting]
        world.put(entity, Statuses(tuple(each for each in counted if each.turns)))
        for role in [role for each in counted if not each.turns for role in kinds[each.kind].summons]:
            side = world.unit(entity).side
            call_in(world, Recruit(role), side, world.field.spawns[side])
