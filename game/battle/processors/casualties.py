"""Draws the consequences of a changed body: who falls, what is dropped, and what it does to morale."""

from game.battle.intents import Hurt, Ruined
from game.battle.processors.base import Processor
from game.battle.squad_morale import change_morale, shake
from game.battle.weapons import draw_spare, drop_weapon
from game.battle.world import World
from game.protocol.events import Fell
from game.rules.condition import grip, wielded
from game.rules.frozen import replace
from game.rules.unit import Armor, Stance, Statuses, Unit


class CasualtiesProcessor(Processor):
    handles = Hurt

    def process(self, world: World) -> None:
        for entity, hurt in world.take(Hurt):
            was, unit = hurt.was, world.unit(entity)
            if unit.vitals.status == "downed" and not world.rules.bodies[unit.profile.body].lies_downed:
                world.put(entity, replace(unit.vitals, status="dead"))
                unit = world.unit(entity)
            if unit.vitals.status != was.vitals.status:
                world.put(entity, Stance(), Statuses())
                world.emit(Fell(entity, unit.vitals.status, unit.tile, bled_out=hurt.by_bleeding))
            elif unit.staggered and not was.staggered and unit.stance.actions:
                world.set_stance(entity, actions=unit.stance.actions - 1)
            if was.active:
                pairs = zip(was.body.parts, unit.body.parts, strict=True)
                ruined = [now.name for then, now in pairs if then.state == "sound" and now.state != "sound"]
                _lose_gear(world, was, unit)
                _lose_heart(world, unit, len(ruined))
                # An outright kill leaves the part's state alone, but it has been hit as hard as can be.
                fatal = unit.vitals.fatal_part
                if fatal and unit.body.part(fatal).state == "sound" and _bursts(world, unit, fatal):
                    ruined.append(fatal)
                if ruined:
                    world.attach(entity, Ruined(ruined))


def _bursts(world: World, unit: Unit, part: str) -> bool:
    return world.rules.bodies[unit.profile.body].kind(part).bursts


def _lose_gear(world: World, was: Unit, unit: Unit) -> None:
    severed = {part.name for part in unit.body.parts if part.state == "severed"}
    if not severed.isdisjoint(unit.armor.pieces):
        world.put(unit.id, Armor({part: p for part, p in unit.armor.pieces.items() if part not in severed}))
    weapon = wielded(world.rules, was)
    if weapon is None:
        return
    if not unit.active:
        drop_weapon(world, unit.id)
    elif not grip(world.rules, unit, weapon) or not severed.isdisjoint(grip(world.rules, was, weapon)):
        drop_weapon(world, unit.id)
        draw_spare(world, unit.id)


def _lose_heart(world: World, unit: Unit, maimed: int) -> None:
    tuning = world.rules.tuning
    change_morale(world, unit, -(maimed * tuning.maiming_morale if unit.active else tuning.casualty_morale))
    if unit.vitals.status == "downed":
        shake(world, unit)
