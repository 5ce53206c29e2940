"""Resolves one round, swing, pellet or fragment a pass: the part first, then the d100."""

from game.battle.intents import Fumbling, Shooting, Struck, Using
from game.battle.map_changes import chip, ignite
from game.battle.processors.base import Processor
from game.battle.turning import face
from game.battle.world import World
from game.protocol.events import ArmorWorn, Attacked
from game.rules.bands import kept_roll, read, strip, sum_by_kind
from game.rules.condition import protection
from game.rules.facing import landings, states_of
from game.rules.fire import damage_to_things
from game.rules.frozen import replace
from game.rules.ruleset import LOCATION_DIE, Aspect, Weapon
from game.rules.shots import Shot, line_up, line_up_blast
from game.rules.unit import Armor, BodyParts, Lasting, Unit, Vitals


class TargetingProcessor(Processor):
    handles = Shooting

    def process(self, world: World) -> None:
        for entity, shooting in world.having(Shooting)[:1]:
            target = shooting.target
            if shooting.fired < shooting.rounds and world.get(target, Vitals).status == shooting.target_was:
                _fire(world, world.unit(entity), world.unit(target), shooting)
            else:
                world.detach(entity, Shooting)
                _wear_armor(world, target, shooting.stopped_by_armor)
                _chip_cover(world, target, shooting)
                if shooting.ignites:
                    ignite(world, 1 << world.unit(target).tile)


def roll_location(world: World, unit: Unit, side: Aspect | None = None) -> str:
    """Roll the d12, again for as long as it names a part that is severed or on the far side."""
    struck = landings(world.rules.bodies[unit.profile.body], states_of(unit), side)
    while True:
        if part := struck.get(world.dice.roll(LOCATION_DIE)):
            return part


def _fire(world: World, attacker: Unit, target: Unit, shooting: Shooting) -> None:
    weapon_kind, shot = _aim(world, attacker, target, shooting)
    if shooting.called and world.get(target.id, BodyParts).part(shooting.called).state == "severed":
        shooting.called = None
    part = shooting.called or roll_location(world, target, shot.aspect)
    modifiers = shot.modifiers(part, called=shooting.called is not None, fired=shooting.fired)
    spans = strip(*sum_by_kind(modifiers))
    worse, better = shot.luck
    rolls = tuple(world.dice.d100(attacker.side) for _ in range(1 + (worse or better)))
    outcome = read(spans, kept_roll(spans, rolls, better))
    attack = Attacked(
        attacker=attacker.id,
        target=target.id,
        weapon=weapon_kind,
        body=target.profile.body,
        called=shooting.called,
        part=part,
        modifiers=modifiers,
        rolls=rolls,
        outcome=outcome,
        cover=shot.shelter.tile if shot.shelter else None,
        blast=shooting.blast.center if shooting.blast else None,
        reaction=shooting.reaction,
        fired=shooting.fired,
        pellet=shooting.pellet,
        advantage=better,
    )
    world.emit(attack)
    world.break_lull()
    _land(world, attack, shot, shooting)
    _count_off(world, attacker, shot.weapon, shooting)
    if _fumbles(world, attack):
        shooting.fired = shooting.rounds
        world.attach(attacker.id, Fumbling(shot.weapon.sides))


def _aim(world: World, attacker: Unit, target: Unit, shooting: Shooting) -> tuple[str, Shot]:
    if blast := shooting.blast:
        fragment = blast.item.fragment
        return fragment, line_up_blast(world.rules, world.grid, target, blast.center, fragment)
    face(world, attacker, target.tile)
    shot = line_up(
        world.rules, world.grid, attacker, target, reaction=shooting.reaction, ability=shooting.ability
    )
    return attacker.gear.weapons[0].kind, shot


def _land(world: World, attack: Attacked, shot: Shot, shooting: Shooting) -> None:
    match attack.outcome:
        case "minor" | "major" | "death" as band:
            world.attach(attack.target, Struck(attack.attacker, shot, attack.part, band, bool(attack.called)))
            if shooting.ability:
                world.get(attack.attacker, Using).wounded = True
        case "armor":
            shooting.stopped_by_armor.append(attack.part)
        case "cover" if shot.shelter:
            chips = shooting.stopped_by_cover
            chips[shot.shelter.tile] = chips.get(shot.shelter.tile, 0) + damage_to_things(shot.weapon)


def _count_off(world: World, attacker: Unit, weapon: Weapon, shooting: Shooting) -> None:
    if shooting.pellet == 0 and weapon.magazine and not shooting.blast:
        held = attacker.gear.weapons[0]
        world.put(attacker.id, attacker.gear.with_held(replace(held, ammo=held.ammo - 1)))
    shooting.ignites = weapon.ignites
    shooting.pellet = (shooting.pellet + 1) % shooting.pellets
    shooting.fired += shooting.pellet == 0


def _fumbles(world: World, attack: Attacked) -> bool:
    first_roll = attack.fired == attack.pellet == 0 and attack.blast is None
    return world.terms.fumbles and first_roll and attack.rolls[0] <= world.rules.tuning.fumble


def _wear_armor(world: World, target: int, parts: list[str]) -> None:
    for part in parts:
        pieces = world.get(target, Armor).pieces
        if piece := pieces.get(part):
            worn = replace(piece, wear=piece.wear + 1)
            world.put(target, Armor({**pieces, part: worn}))
            world.emit(ArmorWorn(target, part, piece.kind, protection(world.rules, worn)))


def _chip_cover(world: World, target: int, shooting: Shooting) -> None:
    for tile, amount in shooting.stopped_by_cover.items():
        if world.get(target, Vitals).status == "active":
            world.add_status(target, Lasting("rattled"))
        chip(world, tile, amount)
