"""What a unit can do with its weapons from where it stands."""

from collections.abc import Iterator
from functools import partial

from game.ai.firepower import Arm, arsenal_of, burst_value
from game.ai.goals import Goal, front_of
from game.ai.options import Errand, Option
from game.ai.reasons import why_attack
from game.ai.situation import Situation
from game.ai.threats import threat
from game.protocol import commands as do
from game.rules.battlefield import Tile
from game.rules.board import has, tiles_of
from game.rules.dice import scramble
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.unit import Lasting
from game.text import noun, tr_later

_WORTH_A_LOOK = 0.6
"""A target whose first guess is below this share of the best is not weighed part by part."""
_SLIGHT = 0.03
_BEGINNERS_AIMS = ("uncalled", "uncalled", "head", "torso")


def attack(situation: Situation) -> Option:
    """Choose the target, the weapon and the part. There must be a target."""
    tile, moved, judgment = situation.tile, situation.unit.stance.moved, situation.judgment
    if not judgment.picks_parts and not judgment.forced_aim:
        fancy = scramble(situation.view.clock.turn, situation.unit.id, tile) % len(_BEGINNERS_AIMS)
        judgment = replace(judgment, forced_aim=_BEGINNERS_AIMS[fancy])
    guesses = [(situation.attack_on(foe, tile, moved), foe) for foe in situation.targets]
    guesses.sort(key=lambda guess: -guess[0])
    likely = [
        foe for guess, foe in guesses[: judgment.targets] if guess >= _WORTH_A_LOOK * situation.here.attack
    ]
    studies = [(situation.study(foe, tile, moved, judgment), situation.urgency(foe)) for foe in likely]
    best, _ = max(studies, key=lambda pair: pair[0].value * pair[1])
    command = do.Attack(situation.unit.id, best.shot.target.id, best.called)
    return Option(best.value, command, partial(why_attack, situation.unit, best.shot, best.called), best.slot)


def _gun(situation: Situation) -> Arm | None:
    for arm in situation.fighter.slots:
        if not arm.weapon.melee:
            return arm
    return None


def _may_watch(situation: Situation) -> Arm | None:
    able = situation.fighter.condition.can_watch and situation.judgment.may("overwatch")
    if situation.duties and any(enemy.active and not enemy.profile.neutral for enemy in situation.spared):
        return None  # It would fire at whatever part showed.
    return _gun(situation) if able else None


def watch_value(situation: Situation, tile: Tile, front: Tile) -> float:
    """Return what overwatch is worth: most where the enemy's next move is likely to cross it."""
    gun, judgment, board = _may_watch(situation), situation.judgment, situation.board
    if gun is None:
        return 0.0
    if not situation.enemies:
        return judgment.vigilance / situation.impatience * burst_value(judgment.harm, gun, 0)
    if not judgment.foresight:
        near = board.distance(tile, front) <= gun.reach + 2
        return near * judgment.overwatch / situation.impatience * burst_value(judgment.harm, gun, 0)
    watched, best = situation.grid.sight(tile, gun.reach), 0.0
    for foe, ways in situation.approaches:
        if crossed := ways & watched:
            close = (crossed & board.disc(tile, situation.fighter.close_range)).bit_count()
            value = close * burst_value(judgment.harm, gun, 0, better=True)
            value += (crossed.bit_count() - close) * burst_value(judgment.harm, gun, 0)
            best = max(best, foe.prize * value / ways.bit_count())
    return judgment.overwatch / situation.impatience * best


def overwatch(situation: Situation) -> Iterator[Option]:
    unit, gun, front = situation.unit, _may_watch(situation), front_of(situation)
    if gun and front != situation.tile:
        reason = (
            tr_later(
                "{unit} waits for {enemy} to step into the open.",
                unit=unit.name,
                enemy=situation.enemies[0].name,
            )
            if situation.enemies
            else tr_later("{unit} waits for the enemy to step into the open.", unit=unit.name)
        )
        gain, slot = watch_value(situation, situation.tile, front), situation.fighter.slots[gun]
        if gain or not slot:
            yield Option(gain, do.Overwatch(unit.id, front), reason, slot)


def open_door(situation: Situation) -> Iterator[Option]:
    """Open a door on an enemy remembered behind it. That is free, so the attack can follow."""
    view, unit, tile = situation.view, situation.unit, situation.tile
    doors = situation.grid.doors & situation.grid.arms_reach(tile)
    just_shut = unit.stance.acted and not unit.stance.moved
    if not doors or just_shut or not situation.foes or not situation.fighter.has_hand:
        return
    for door in tiles_of(doors):
        opened = Grid.of(view.field, replace(view.terrain, opened=view.terrain.opened | {door}))
        for foe in situation.foes:
            if opened.sight(tile, situation.fighter.sight) >> foe.tile & 1 and not foe.lines >> tile & 1:
                exposed = replace(foe, lines=1 << tile)
                returned = threat(opened, foe.fighter, foe.tile, tile, situation.fighter.exposure, 0, 0)
                risk = situation.judgment.caution * situation.stake * returned * foe.certainty
                gain = situation.attack_on(exposed, tile, unit.stance.moved) - risk / situation.impatience
                reason = tr_later(
                    "{unit} throws the door open on {enemy}.", unit=unit.name, enemy=foe.unit.name
                )
                yield Option(gain, do.UseDoor(unit.id, door), reason)


def force_door(situation: Situation, goal: Goal) -> Iterator[Option]:
    """With no hand to open it, batter the door that is in the way."""
    unit, tile, doors = situation.unit, situation.tile, situation.grid.doors
    for door in () if situation.fighter.has_hand else tiles_of(doors & situation.grid.arms_reach(tile)):
        if (nearer := goal.value(door, False) - goal.value(tile, False)) > 0:
            yield Option(
                nearer, do.UseDoor(unit.id, door), tr_later("{unit} forces the door.", unit=unit.name)
            )


def suppression(situation: Situation) -> Iterator[Errand]:
    gun, unit, judgment = _gun(situation), situation.unit, situation.judgment
    if not (gun and gun.weapon.suppression and gun.rounds == gun.weapon.rounds):
        return
    status = Lasting("suppressed", strength=gun.weapon.suppression)
    reach = situation.board.disc(situation.tile, gun.reach + situation.fighter.movement // 2)
    free = [foe for foe in situation.targets if has(reach, foe.tile) and not foe.unit.has("suppressed")]
    spared = {
        foe.tile: situation.hindering(foe, status)
        for foe in free
        if judgment.suppress and judgment.may("suppress")
    }
    for foe in free if spared else ():
        zone = situation.grid.blast_area(foe.tile, gun.weapon.spread)
        gain = (
            judgment.suppress / situation.impatience * sum(v for tile, v in spared.items() if has(zone, tile))
        )
        reason = (
            tr_later(
                "{unit} pins {enemy} down to break up the overwatch.", unit=unit.name, enemy=foe.unit.name
            )
            if foe.unit.watch
            else tr_later(
                "{unit} pins {enemy} down to let the others move.", unit=unit.name, enemy=foe.unit.name
            )
        )
        option = Option(gain, do.Suppress(unit.id, foe.unit.id), reason, situation.fighter.slots[gun])
        purpose = tr_later("{unit} moves to give covering fire.", unit=unit.name)
        if gain > _SLIGHT:
            yield Errand(
                option, foe.lines & situation.board.disc(foe.tile, gun.reach), purpose, ends_turn=True
            )


def reload(situation: Situation) -> Iterator[Option]:
    """Reload the best weapon when it is short of a burst, or half empty in a lull."""
    unit, fighter = situation.unit, situation.fighter
    if not fighter.usable:
        return
    slot = fighter.usable[0]
    carried = unit.gear.weapons[slot]
    weapon = situation.view.rules.weapons[carried.kind]
    short = carried.ammo < min(weapon.rounds, weapon.magazine)
    if not short and (not weapon.magazine or 2 * carried.ammo > weapon.magazine):
        return
    gain = situation.judgment.readiness * (2 if short else 0.5)
    if unit.stance.actions > 1 and (foe := situation.here.target):
        distance = situation.grid.distance(situation.tile, foe.tile)
        edge, covered = situation.edge_on(foe, situation.tile, distance)
        arms = (fighter.arm(carried, reloaded=True),)
        loaded = arsenal_of(
            situation.judgment.harm, fighter.tuning, arms, fighter.condition.spoiler is not None
        )
        shot = foe.prize * situation.urgency(foe) * loaded.value(distance, edge, False, covered)
        gain += max(situation.here.attack, shot)
    reason = (
        tr_later("{unit}'s {weapon:lower} is running dry.", unit=unit.name, weapon=noun(weapon.name))
        if carried.ammo
        else tr_later("{unit}'s {weapon:lower} is empty.", unit=unit.name, weapon=noun(weapon.name))
    )
    yield Option(gain, do.Reload(unit.id), reason, slot)
