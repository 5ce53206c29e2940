"""Rolls damage for whatever struck, and writes it onto the body."""

import esper

from game.battle.intents import Fumbling, Hurt, Moving, Struck
from game.battle.processors.targeting import roll_location
from game.battle.world import World
from game.protocol.events import Fumbled, Hit, WeaponChanged
from game.rules.condition import body_check, grip, wielded
from game.rules.frozen import replace
from game.rules.hits import Blow, Reading, fumble, kills_outright, reading, take_hit
from game.rules.unit import Severity, Unit
from game.rules.wounds import bleeding_after, injured, struck


class WoundsProcessor(esper.Processor):
    def process(self, world: World) -> None:
        for entity, strike in world.take(Struck):
            _wound(world, world.unit(entity), strike)
        for entity, fumbling in world.take(Fumbling):
            _fumble(world, world.unit(entity), fumbling)


def _wound(world: World, target: Unit, strike: Struck) -> None:
    shot, part, band = strike.shot, strike.part, strike.band
    weapon, takes_hit = shot.weapon, target.stance.takes_hit
    dice = world.dice.roll_many(weapon.dice * (2 if band == "major" else 1), weapon.sides)
    amount = max(1, sum(dice) + shot.damage_bonus)
    blow = Blow(band, amount, shot.plan.parts[part].vital, strike.called, weapon.severs, takes_hit)
    before = reading(target, part)
    after, injury = take_hit(before, blow, world.terms.lethality)
    hit = Hit(
        attacker=strike.attacker,
        target=target.id,
        part=part,
        band=band,
        dice=dice,
        amount=amount,
        called=blow.called,
        severs=blow.severs,
        takes_hit=takes_hit,
        injury=injury,
        before=before,
        after=after,
    )
    world.emit(hit)
    _record(world, target, part, after, injury, max(dice))
    if target.active and not kills_outright(band, blow.vital, world.terms.lethality):
        world.put(target.id, bleeding_after(world.rules.tuning, target.bleeding, part, band, after))
    if after.status == "active":
        _damage_weapon(world, target, part, amount)
        if band == "major" and not world.passes(target.id, body_check(world.rules, world.unit(target.id))):
            world.set_stance(target.id, knocked_down=True)
    if moving := esper.try_component(target.id, Moving):
        moving.wounded = True


def _fumble(world: World, unit: Unit, fumbling: Fumbling) -> None:
    part, amount = roll_location(world, unit), world.dice.roll(fumbling.sides)
    after, injury = fumble(reading(unit, part), amount)
    world.emit(Fumbled(unit.id, part, amount, injury))
    _record(world, unit, part, after, injury, amount)


def _record(
    world: World, unit: Unit, part: str, after: Reading, injury: Severity | None, highest_die: int
) -> None:
    vitals, body = struck(unit, part, after)
    if injury:
        body = injured(body, part, injury, highest_die, own_turn=unit.side == world.clock.side)
    world.put(unit.id, vitals, body)
    world.set_stance(unit.id, watch=None)
    if not esper.has_component(unit.id, Hurt):
        world.attach(unit.id, Hurt(unit))


def _damage_weapon(world: World, target: Unit, part: str, amount: int) -> None:
    tuning, weapon = world.rules.tuning, wielded(world.rules, target)
    if not weapon or weapon.natural or amount < tuning.weapon_damaged_at:
        return
    held = target.gear.weapons[0]
    if part in grip(world.rules, target, weapon) and held.damage < tuning.most_weapon_damage:
        world.put(target.id, target.gear.with_held(replace(held, damage=held.damage + 1)))
        world.emit(WeaponChanged(target.id, held.kind, "damaged"))
