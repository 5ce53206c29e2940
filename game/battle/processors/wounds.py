"""Rolls damage for whatever struck, and writes it onto the body."""

import esper

from game.battle.intents import Fumbling, Hurt, Moving, Struck
from game.battle.processors.base import Processor
from game.battle.processors.targeting import roll_location
from game.battle.world import World
from game.protocol.events import Fumbled, Hit, WeaponChanged
from game.rules.condition import body_check, condition, grip, is_flesh, wielded
from game.rules.frozen import replace
from game.rules.hits import Blow, Reading, build_of, fumble, kills_outright, reading_of, take_hit
from game.rules.unit import Bleeding, BodyParts, Lasting, Profile, Severity, Unit, Vitals
from game.rules.wounds import bleeding_after, injured, struck


class WoundsProcessor(Processor):
    handles = Struck

    def process(self, world: World) -> None:
        for entity, (strike, vitals, body, bleeding) in world.query(Struck, Vitals, BodyParts, Bleeding):
            world.detach(entity, Struck)
            _wound(world, entity, strike, vitals, body, bleeding)


class FumblesProcessor(Processor):
    handles = Fumbling

    def process(self, world: World) -> None:
        for entity, (fumbling, vitals, body) in world.query(Fumbling, Vitals, BodyParts):
            world.detach(entity, Fumbling)
            unit = world.unit(entity)
            part, amount = roll_location(world, unit), world.dice.roll(fumbling.sides)
            after, injury = fumble(
                reading_of(vitals, body, part), amount, build_of(world.rules.bodies[unit.profile.body])
            )
            world.emit(Fumbled(entity, part, amount, injury))
            record(world, entity, part, after, injury, amount)


def _wound(
    world: World, entity: int, strike: Struck, vitals: Vitals, body: BodyParts, bleeding: Bleeding
) -> None:
    shot, part, band, target = strike.shot, strike.part, strike.band, world.unit(entity)
    weapon, takes_hit = shot.weapon, condition(world.rules, target).takes_hit
    dice = world.dice.roll_many(weapon.dice * (2 if band == "major" else 1), weapon.sides)
    amount = max(1, sum(dice) + shot.damage_bonus)
    blow = Blow(band, amount, shot.plan.parts[part].vital, strike.called, weapon.severs, takes_hit)
    before = reading_of(vitals, body, part)
    after, injury = take_hit(before, blow, world.terms.lethality, build_of(shot.plan))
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
    record(world, entity, part, after, injury, max(dice))
    if (
        target.active
        and is_flesh(world.rules, target, part)
        and not kills_outright(band, blow.vital, world.terms.lethality)
    ):
        world.put(target.id, bleeding_after(world.rules.tuning, bleeding, part, band, after))
    if after.status == "active":
        _damage_weapon(world, target, part, amount)
        if band == "major" and not world.passes(target.id, body_check(world.rules, world.unit(target.id))):
            world.add_status(entity, Lasting("knocked_down"))
    if moving := esper.try_component(target.id, Moving):
        moving.wounded = True


def record(
    world: World, entity: int, part: str, after: Reading, injury: Severity | None, highest_die: int
) -> None:
    if not esper.has_component(entity, Hurt):
        world.attach(entity, Hurt(world.unit(entity)))
    vitals, body = struck(world.get(entity, Vitals), world.get(entity, BodyParts), part, after)
    if injury:
        own_turn = world.get(entity, Profile).side == world.clock.side
        body = injured(body, part, injury, highest_die, own_turn=own_turn)
    world.put(entity, vitals, body)
    world.remove_status(entity, "overwatch")


def _damage_weapon(world: World, target: Unit, part: str, amount: int) -> None:
    tuning, weapon = world.rules.tuning, wielded(world.rules, target)
    if not weapon or weapon.natural or amount < tuning.weapon_damaged_at:
        return
    held = target.gear.weapons[0]
    if part in grip(world.rules, target, weapon) and held.damage < tuning.most_weapon_damage:
        world.put(target.id, target.gear.with_held(replace(held, damage=held.damage + 1)))
        world.emit(WeaponChanged(target.id, held.kind, "damaged"))
