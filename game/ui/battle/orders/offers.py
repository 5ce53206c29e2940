"""Everything that a unit might do, each with its price, and its reason when it cannot."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.protocol import commands as do
from game.protocol.actions import check
from game.protocol.moves import budgets, reach
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.board import tiles_of
from game.rules.condition import wielded
from game.rules.ruleset import Item
from game.rules.unit import Unit
from game.rules.wounds import healed
from game.ui.phrases import counted, part_name, sentence, signed

Aimed = do.Move | do.Attack | do.Overwatch | do.Suppress | do.Throw
NOBODY = 0
NOWHERE = -1
FREE, ONE, BOTH, REST_OF_TURN = "Free", "1 action", "2 actions", "Ends turn"

# Refusals that only say that no target has been picked yet.
_UNAIMED = (Refusal.IMPASSABLE, Refusal.NO_DIRECTION)


class Offer(NamedTuple):
    group: str
    icon: str
    label: str
    cost: str
    detail: str
    command: do.Order
    refusal: Refusal | None


def offers(view: View, unit: Unit) -> list[Offer]:
    maker = _Maker(view, unit)
    return [
        *maker.fighting(),
        *maker.throwing(),
        *maker.aid(),
        *maker.moving(),
        *maker.gear(),
        *maker.stances(),
    ]


def best_of(offers: Sequence[Offer], group: str) -> Offer:
    """Return the group's first possible offer, or else the refusal that says the most."""
    grouped = [offer for offer in offers if offer.group == group]
    return next((offer for offer in grouped if offer.refusal is None), grouped[min(1, len(grouped) - 1)])


def refusal_text(offer: Offer) -> str | None:
    return f"{offer.label}: {offer.refusal.value}" if offer.refusal else None


def targets(view: View, unit: Unit) -> list[Unit]:
    """Return the enemies that the unit can attack, those on their feet and nearest first."""
    able = [enemy for enemy in view.enemies if not check(view, do.Attack(unit.id, enemy.id))]
    return sorted(able, key=lambda enemy: (not enemy.active, view.grid.board.distance(unit.tile, enemy.tile)))


def closing_in(view: View, unit: Unit, target: Unit) -> do.Move | None:
    weapon, board = wielded(view.rules, unit), view.grid.board
    if not (weapon and weapon.melee and unit.stance.actions) or board.distance(unit.tile, target.tile) <= 1:
        return None
    spread, beside = reach(view, unit), board.disc(target.tile, 1)
    cost = spread.cost(beside)
    if cost is None or cost > budgets(view, unit)[-2]:
        return None
    return do.Move(unit.id, next(tiles_of(spread.rings[cost] & beside)))


class _Maker:
    def __init__(self, view: View, unit: Unit) -> None:
        self._view = view
        self._unit = unit
        self._rules = view.rules
        self._near = view.grid.board.disc(unit.tile, 1)
        self._friends = [friend for friend in view.friends if friend.alive and self._near >> friend.tile & 1]

    def _offer(self, group: str, icon: str, label: str, cost: str, detail: str, command: do.Order) -> Offer:
        refusal = check(self._view, command)
        unaimed = refusal in _UNAIMED or (isinstance(command, do.Throw) and refusal is Refusal.OUT_OF_RANGE)
        return Offer(group, icon, label, cost, detail, command, None if unaimed else refusal)

    def _items(self, *uses: str) -> list[tuple[str, Item]]:
        """Return the unit's items of some uses, or else the game's first, so that its lack is explained."""
        known = [(kind, item) for kind, item in self._rules.items.items() if item.use in uses]
        return [(kind, item) for kind, item in known if kind in self._unit.gear.items] or known[:1]

    def fighting(self) -> Iterator[Offer]:
        unit, held = self._unit, self._unit.gear.held
        weapon = self._rules.weapons[held.kind] if held else None
        standing = [e for e in (*targets(self._view, unit), *self._view.enemies) if e.active]
        near = [enemy for enemy in standing if closing_in(self._view, unit, enemy)]
        if near and check(self._view, do.Attack(unit.id, standing[0].id)):
            standing = near
        target = standing[0].id if standing else NOBODY
        label = "Strike" if weapon and weapon.melee else "Fire"
        detail = "Pick a target, then a part of it, or leave the part to chance."
        attack = self._offer("fire", "fire", label, REST_OF_TURN, detail, do.Attack(unit.id, target))
        yield attack._replace(refusal=None) if near else attack
        detail = "Watch a quarter circle. Fires a round at each enemy step in it."
        yield self._offer(
            "watch", "overwatch", "Overwatch", REST_OF_TURN, detail, do.Overwatch(unit.id, NOWHERE)
        )
        penalty = f"{signed(-weapon.suppression)} aim" if weapon and weapon.suppression else "Worse aim"
        around = " and others near" if weapon and weapon.spread else ""
        detail = f"{penalty} and no overwatch for one enemy{around}. Fires if it moves."
        yield self._offer(
            "suppress", "suppress", "Suppress", REST_OF_TURN, detail, do.Suppress(unit.id, target)
        )
        yield self._offer("reload", "reload", "Reload", ONE, "Fill the magazine.", do.Reload(unit.id))

    def throwing(self) -> Iterator[Offer]:
        for kind, item in self._items("frag", "smoke"):
            label = f"{item.name} ({self._unit.gear.items.get(kind, 0)})"
            yield self._offer(
                "throw",
                item.use,
                label,
                REST_OF_TURN,
                item.description,
                do.Throw(self._unit.id, kind, NOWHERE),
            )

    def aid(self) -> Iterator[Offer]:
        unit = self._unit
        dying = [friend for friend in self._friends if not friend.active and not friend.vitals.stable]
        for patient in dying or [unit]:
            label = f"Stabilize {patient.name}" if dying else "Stabilize"
            detail = "Keep a downed friend from dying."
            yield self._offer("aid", "stabilize", label, ONE, detail, do.Stabilize(unit.id, patient.id))
        for kind, item in self._items("bandage", "medkit"):
            treatments = [offer for offer in self._treatments(kind, item) if offer.refusal is None]
            label = f"{item.name} ({unit.gear.items.get(kind, 0)})"
            yield from treatments or [
                self._offer(
                    "aid", item.use, label, ONE, item.description, do.Treat(unit.id, kind, unit.id, "")
                )
            ]

    def _treatments(self, kind: str, item: Item) -> Iterator[Offer]:
        needs = [(friend, part) for friend in self._friends if friend.active for part in friend.body.parts]
        needs.sort(key=lambda need: (-need[0].bleeding.rates.get(need[1].name, 0), need[1].hp))
        for patient, part in needs:
            whose = "own" if patient.id == self._unit.id else f"{patient.name}'s"
            label = f"{item.name}: {whose} {part_name(self._rules, patient, part.name).lower()}"
            results = (
                [f"stops {rate} bleeding a turn"] if (rate := patient.bleeding.rates.get(part.name)) else []
            )
            if item.heals:
                after = healed(patient.body, part.name, item.heals).part(part.name)
                results.append(
                    f"HP {part.hp} to {after.hp}" + (", sound again" if after.state != part.state else "")
                )
            detail = f"{sentence('; '.join(results))}. {self._unit.gear.items.get(kind, 0)} left."
            yield self._offer(
                "aid", item.use, label, ONE, detail, do.Treat(self._unit.id, kind, patient.id, part.name)
            )

    def moving(self) -> Iterator[Offer]:
        unit = self._unit
        detail = "Step one tile without drawing a free strike."
        yield self._offer("move", "shuffle", "Shuffle", ONE, detail, do.Move(unit.id, NOWHERE, "shuffle"))
        detail = "Make one move without drawing a free strike."
        yield self._offer(
            "move", "retreat", "Full Retreat", BOTH, detail, do.Move(unit.id, NOWHERE, "retreat")
        )
        downed = [friend for friend in self._friends if not friend.active]
        for body in downed or [unit]:
            detail = "Pull a downed friend along at half speed. In your spawn area they survive a defeat."
            label = f"Drag {body.name}" if downed else "Drag"
            yield self._offer("move", "drag", label, ONE, detail, do.Move(unit.id, NOWHERE, dragging=body.id))
        doors = [tile for tile in tiles_of(self._near) if self._view.field.obstacle(tile).door]
        for door in doors or [NOWHERE]:
            closing = door in self._view.terrain.opened
            label, cost = ("Close door", ONE) if closing else ("Open door", FREE)
            yield self._offer(
                "move",
                "door",
                label,
                cost,
                "Walking through a door also opens it.",
                do.UseDoor(unit.id, door),
            )

    def gear(self) -> Iterator[Offer]:
        unit, weapons = self._unit, self._rules.weapons
        for slot, carried in list(enumerate(unit.gear.weapons))[1:]:
            weapon = weapons[carried.kind]
            yield self._offer(
                "gear",
                "swap",
                f"Draw {weapon.name.lower()}",
                FREE,
                weapon.description,
                do.Swap(unit.id, slot),
            )
        if len(unit.gear.weapons) < 2:
            yield self._offer("gear", "swap", "Swap weapon", FREE, "Draw another weapon.", do.Swap(unit.id))
        drops = {
            (drop.tile, drop.weapon.kind): None
            for drop in self._view.terrain.drops
            if self._near >> drop.tile & 1
        }
        for tile, kind in drops or [(NOWHERE, "")]:
            label = f"Pick up {weapons[kind].name.lower()}" if kind else "Pick up"
            most = counted(self._rules.tuning.weapons_carried, "weapon")
            detail = f"Take a weapon from the ground. A unit carries {most}."
            yield self._offer("gear", "pick_up", label, ONE, detail, do.PickUp(unit.id, tile, kind))

    def stances(self) -> Iterator[Offer]:
        unit, tuning = self._unit, self._rules.tuning
        cover = self._rules.statuses["hunkered"].effect.cover
        detail = f"Cover gives another {signed(cover)} on every part until next turn."
        yield self._offer("hunker", "hunker", "Hunker down", REST_OF_TURN, detail, do.Hunker(unit.id))
        detail = f"Regain {tuning.rest} Vitality, and stop being staggered."
        yield self._offer("stance", "rest", "Rest", "Whole turn", detail, do.Rest(unit.id))
        label = "Stop taking hits" if unit.has("takes_hit") else "Take the hit"
        detail = "Hits skip Vitality and cost Wounds, so they cannot stagger this unit."
        yield self._offer("stance", "take_hit", label, FREE, detail, do.TakeTheHit(unit.id))
        yield self._offer(
            "stance", "end_turn", "Wait", REST_OF_TURN, "Do nothing more this turn.", do.Wait(unit.id)
        )
