"""Where a blast would do the most good."""

from collections.abc import Iterator
from itertools import combinations
from math import inf

from game.ai.firepower import Arm, burst_value
from game.ai.hazards import burn_share
from game.ai.options import Errand, Option
from game.ai.situation import Foe, Situation
from game.ai.support import grenades
from game.protocol import commands as do
from game.rules.battlefield import Tile
from game.rules.board import Mask, has
from game.rules.fire import Chain, chain
from game.rules.perception import lobbing_spots
from game.rules.ruleset import Item
from game.text import Later, noun, tr_later

_FRIENDLY_FIRE = 2.0
_DIVES = 0.75
"""About half of all victims dive, and take half the fragments."""


def frags(situation: Situation) -> Iterator[Errand]:
    unit, judgment = situation.unit, situation.judgment
    for kind, item in grenades(situation.view, unit, judgment, "frag") if situation.foes else ():
        for center, foe in blast_centers(situation, item.range + situation.fighter.movement, item.radius):
            if (gain := blast_gain(situation, item, center, moving=True) - judgment.grenade_reserve) > 0:
                option = Option(gain, do.Throw(unit.id, kind, center), _why(situation, item, center, foe))
                spots = throwing_spots(situation, item, center) & ~situation.grid.blast_area(
                    center, item.radius
                )
                purpose = tr_later(
                    "{unit} moves to get a grenade to {enemy}.", unit=unit.name, enemy=foe.unit.name
                )
                yield Errand(option, spots, purpose, ends_turn=not item.quick)


def throwing_spots(situation: Situation, item: Item, center: Tile) -> Mask:
    direct = situation.grid.sight(center, min(item.range, situation.fighter.sight))
    return direct | lobbing_spots(situation.grid, center, item.range) if item.lobbed else direct


def blast_centers(situation: Situation, reach: int, radius: int) -> list[tuple[Tile, Foe]]:
    """Return each foe's tile, and those between two that stand close together."""
    board = situation.board
    foes = [foe for foe in situation.foes if board.distance(situation.tile, foe.tile) <= reach + radius]
    centers = {foe.tile: foe for foe in foes}
    for one, another in combinations(foes, 2):
        if 1 < board.distance(one.tile, another.tile) <= 2 * radius:
            centers.setdefault(board.between(one.tile, another.tile), one)
    return [(tile, foe) for tile, foe in centers.items() if not has(situation.grid.walls, tile)]


def blast_gain(situation: Situation, item: Item, center: Tile, *, moving: bool = False) -> float:
    """A thrower who is still *moving* can get out of the way."""
    judgment, blast, gain = situation.judgment, situation.grid.blast_area(center, item.radius), 0.0
    if situation.duties and blast & situation.no_blasts:
        return 0.0
    for foe in situation.foes:
        if has(blast, foe.tile):
            hurt = foe.prize * blast_harm(situation, item, center, foe.tile) * judgment.grenade
            follow_up = _loses_cover(situation, item, foe, blast) * (1 + len(situation.waiting)) / 2
            watching = bool(foe.unit.watch and situation.waiting)
            gain += hurt + foe.certainty * (
                judgment.demolition * follow_up + judgment.unwatching * foe.fighter.potency * watching
            )
    for friend in situation.view.friends:
        if has(blast, friend.position.tile) and friend.alive and not (moving and friend is situation.unit):
            gain -= _FRIENDLY_FIRE * blast_harm(situation, item, center, friend.tile)
    if fuel := blast & situation.grid.explosive:
        view = situation.view
        gain += chain_gain(situation, chain(view.rules.tuning.fire, view.field, view.terrain, fuel))
    return gain


def chain_gain(situation: Situation, bursts: Chain, *, moving: bool = False) -> float:
    judgment, gain = situation.judgment, 0.0
    if situation.duties and bursts.area & situation.no_blasts:
        return -inf
    for foe in situation.foes:
        if amount := bursts.damage(foe.tile):
            gain += (
                judgment.fuel * foe.prize * situation.urgency(foe) * burn_share(judgment, foe.unit, amount)
            )
    for friend in situation.view.friends:
        if friend.alive and not (moving and friend is situation.unit):
            gain -= _FRIENDLY_FIRE * burn_share(judgment, friend, bursts.damage(friend.tile))
    return gain


def blast_harm(situation: Situation, item: Item, center: Tile, victim: Tile) -> float:
    harm, fragment = situation.judgment.harm, situation.view.rules.weapons[item.fragment]
    shelter = situation.grid.cover(victim, center)
    edge = fragment.band(situation.board.distance(center, victim)).aim
    edge += situation.edges[shelter.obstacle.cover] if shelter else 0
    arm = Arm(fragment, 1, item.radius, fragment.power, fragment.bonus, disadvantage=False)
    return _DIVES * burst_value(harm, arm, edge) + item.shock * harm.per_damage


def _loses_cover(situation: Situation, item: Item, foe: Foe, blast: Mask) -> bool:
    shelter = situation.grid.cover(foe.tile, situation.tile)
    if shelter is None or not shelter.obstacle.hp or not has(blast, shelter.tile):
        return False
    return shelter.obstacle.hp - situation.view.terrain.chips.get(shelter.tile, 0) <= item.demolition


def _why(situation: Situation, item: Item, center: Tile, foe: Foe) -> Later:
    blast, enemy = situation.grid.blast_area(center, item.radius), foe.unit.name
    if (caught := sum(has(blast, each.tile) for each in situation.foes)) > 1:
        return tr_later("One grenade catches {number} of them around {enemy}.", number=caught, enemy=enemy)
    if not foe.seen:
        return tr_later("A grenade goes over to where {enemy} was last seen.", enemy=enemy)
    if shelter := situation.grid.cover(foe.tile, situation.tile):
        return tr_later(
            "A grenade gets past the {cover:lower} to {enemy}.",
            cover=noun(shelter.obstacle.name),
            enemy=enemy,
        )
    return tr_later("{enemy} is within a grenade's throw.", enemy=enemy)
