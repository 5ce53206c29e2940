"""Where a grenade would do the most good."""

from collections.abc import Iterator

from game.ai.firepower import Arm, burst_value
from game.ai.options import Errand, Option
from game.ai.situation import Foe, Situation
from game.protocol import commands as do
from game.rules.battlefield import Tile
from game.rules.board import Mask
from game.rules.ruleset import Item
from game.rules.unit import Unit
from game.text import Later, noun, tr_later

_FRIENDLY_FIRE = 2.0


def throws(situation: Situation) -> Iterator[Errand]:
    if not situation.foes or not situation.fighter.has_hand:
        return
    for kind in sorted(situation.unit.gear.items):
        item = situation.view.rules.items[kind]
        if item.use == "frag":
            yield from _frags(situation, kind, item)
        elif item.use == "smoke" and situation.judgment.smoke:
            yield from _screens(situation, kind, item)


def _throwing_spots(situation: Situation, item: Item, center: Tile) -> Mask:
    return situation.grid.sight(center, min(item.range, situation.fighter.sight)) & situation.board.disc(
        center, item.range
    )


def _frags(situation: Situation, kind: str, item: Item) -> Iterator[Errand]:
    unit, judgment = situation.unit, situation.judgment
    for foe in situation.targets:
        if situation.board.distance(situation.tile, foe.tile) > item.range + situation.fighter.movement:
            continue
        blast = situation.grid.blast_area(foe.tile, item.radius)
        caught = [other for other in situation.targets if blast >> other.tile & 1]
        gain = -judgment.grenade_reserve
        for other in caught:
            gain += other.prize * _blast_value(situation, item, foe.tile, other.tile) * judgment.grenade
            gain += judgment.demolition * _loses_cover(situation, item, other, blast)
        for friend in situation.view.friends:
            if blast >> friend.position.tile & 1 and friend.alive and friend is not unit:
                gain -= _FRIENDLY_FIRE * _blast_value(situation, item, foe.tile, friend.tile)
        if gain > 0:
            option = Option(gain, do.Throw(unit.id, kind, foe.tile), _why_frag(situation, foe, len(caught)))
            spots = _throwing_spots(situation, item, foe.tile) & ~blast
            yield Errand(
                option,
                spots,
                tr_later("{unit} moves to get a grenade to {enemy}.", unit=unit.name, enemy=foe.unit.name),
                ends_turn=True,
            )


def _blast_value(situation: Situation, item: Item, center: Tile, victim: Tile) -> float:
    harm, fragment = situation.judgment.harm, situation.view.rules.weapons[item.fragment]
    distance = situation.board.distance(center, victim)
    edge = fragment.band(distance).aim + min(0, situation.edge(victim, center, distance))
    arm = Arm(fragment, 1, item.radius, fragment.power, fragment.bonus, disadvantage=False)
    dives = 0.75  # About half of all victims dive, and take half the fragments.
    return dives * burst_value(harm, arm, edge) + item.shock * harm.per_damage


def _loses_cover(situation: Situation, item: Item, foe: Foe, blast: Mask) -> bool:
    shelter = situation.grid.cover(foe.tile, situation.tile)
    if shelter is None or not shelter.obstacle.hp or not blast >> shelter.tile & 1:
        return False
    return shelter.obstacle.hp - situation.view.terrain.chips.get(shelter.tile, 0) <= item.demolition


def _why_frag(situation: Situation, foe: Foe, caught: int) -> Later:
    if caught > 1:
        return tr_later(
            "One grenade catches {number} of them around {enemy}.", number=caught, enemy=foe.unit.name
        )
    if shelter := situation.grid.cover(foe.tile, situation.tile):
        return tr_later(
            "A grenade gets past the {cover:lower} to {enemy}.",
            cover=noun(shelter.obstacle.name),
            enemy=foe.unit.name,
        )
    return tr_later("{enemy} is within a grenade's throw.", enemy=foe.unit.name)


def _screens(situation: Situation, kind: str, item: Item) -> Iterator[Errand]:
    """Hide a friend whose move has ended in the open."""
    unit = situation.unit
    for friend in situation.neighbors:
        if friend.stance.actions or not friend.active or not friend.stance.moved or friend.watch:
            continue
        if (gain := situation.judgment.smoke * _exposure(situation, friend, item)) > 0:
            reason = tr_later("Smoke covers {friend} across the open ground.", friend=friend.name)
            option = Option(gain, do.Throw(unit.id, kind, friend.tile), reason)
            spots = _throwing_spots(situation, item, friend.tile)
            yield Errand(
                option,
                spots,
                tr_later("{unit} moves to get smoke to {friend}.", unit=unit.name, friend=friend.name),
                ends_turn=True,
            )


def _exposure(situation: Situation, friend: Unit, item: Item) -> float:
    """Return what a friend stands to lose to foes that smoke would blind."""
    fighter, tile, threats = situation.size_up(friend), friend.tile, 0.0
    for foe in situation.targets:
        if foe.lines >> tile & 1 and not situation.grid.cover(tile, foe.tile):
            if situation.board.distance(tile, foe.tile) <= item.radius + 1:
                return 0.0
            threats += situation.threat(foe, tile, fighter)
    return min(1.0, threats) * situation.stake_in(friend, fighter)
