"""Checks that everything a stored battle names exists, which a checksum cannot show.

These raise ValueError with the cause. They judge no outcome, so a later rule cannot refuse an old battle.
"""

from collections.abc import Container, Iterable, Mapping

import msgspec

from game.ai import FORCED_AIMS, LEVELS
from game.battle.state import Battle, Beat, Intel
from game.content.playable import playing_fault
from game.content.scenery import Scenery
from game.content.tiled.limits import MapError
from game.play.session import HUMAN, Session
from game.play.setup import Setup
from game.protocol.events import Attacked, Event, Hit
from game.rules.battlefield import Battlefield
from game.rules.ruleset import MAX_SIGHT, MAX_SQUAD, Ruleset
from game.rules.squads import recruit_fault
from game.rules.terrain import Terrain
from game.rules.unit import ACTIONS_PER_TURN, SIDES, Side, Unit, other

_PLAYERS = {HUMAN, *LEVELS, *(f"{level}:{aim}" for level in LEVELS for aim in FORCED_AIMS)}
_FASTEST = 100


def check_session(session: Session) -> None:
    beats = session.recording.beats
    _require(beats, "it has no beats")
    _known("player", session.seats, _PLAYERS)
    _known("beat", session.watched, range(len(beats) + 1))
    opening = beats[0].battle
    _check_rules(opening.rules)
    _check_field(opening.field)
    _check_scenery(session.scenery, opening.field)
    if session.setup:
        _check_setup(session.setup, opening.rules)
    checker = _Checker(opening)
    for beat in beats:
        checker.check(beat)


def _require(condition: object, cause: str) -> None:
    if not condition:
        raise ValueError(cause)


def _known(what: str, names: Iterable[object], known: Container[object]) -> None:
    for name in names:
        _require(name in known, f"there is no {what} {name!r}")


def _check_rules(rules: Ruleset) -> None:
    if fault := playing_fault(rules):
        raise ValueError(f"in its rules, {'.'.join(map(str, fault.keys))}: {fault.cause}")


def _check_field(field: Battlefield) -> None:
    tiles = range(len(field.cells))
    _require(field.width > 0 and 0 < len(tiles) == field.width * field.height, "the map has the wrong size")
    _known("obstacle", set(field.cells), range(len(field.obstacles)))
    _require(all(field.spawns), "a side has nowhere to start")
    for area in (*field.spawns, field.hold, *field.exits):
        _known("tile", area, tiles)


def _check_scenery(scenery: Scenery, field: Battlefield) -> None:
    _require((scenery.width, scenery.height) == (field.width, field.height), "the art does not fit the map")
    try:
        scenery.verify()
    except MapError as error:
        raise ValueError(str(error)) from None


def _check_setup(setup: Setup, rules: Ruleset) -> None:
    _known("squad size", [setup.size], range(1, MAX_SQUAD + 1))
    for recruit in (member for squad in setup.squads if squad for member in squad.members):
        fault = recruit_fault(rules, recruit)
        _require(not fault, str(fault))


class _Checker:
    """Beats share whatever they did not change, so each value is checked once."""

    def __init__(self, opening: Battle) -> None:
        self._opening = opening
        self._rules = opening.rules
        self._tiles = range(len(opening.field.cells))
        self._ids = range(1, len(opening.units) + 1)
        self._checked: set[int] = set()
        self._event_fields: Mapping[str, Container[object]] = {
            **dict.fromkeys(("unit", "attacker", "target", "enemy", "by"), self._ids),
            **dict.fromkeys(("tile", "origin", "to", "at", "cover", "blast"), self._tiles),
            "weapon": self._rules.weapons,
            "item": self._rules.items,
            "armor": self._rules.armor,
            "body": self._rules.bodies,
        }
        self._check_roster()

    def _check_roster(self) -> None:
        units, terms = self._opening.units, self._opening.terms
        blue, orange = self._opening.score.strength
        _require(blue > 0 and orange > 0 and blue + orange == len(units), "the squads have the wrong size")
        _require([unit.id for unit in units] == list(self._ids), "the units are misnumbered")
        couriers = [unit for unit in self._opening.squad(terms.escort) if unit.profile.courier]
        _require(couriers or terms.objective != "extraction", "the extraction has no courier")

    def check(self, beat: Beat) -> None:
        battle = beat.battle
        _require(battle.score.strength == self._opening.score.strength, "the squads change size")
        _require(0 <= battle.clock.turn <= len(SIDES) * battle.clock.last_round, "the clock is out of range")
        for unit in battle.units:
            self._check_unit(unit)
        self._check_terrain(battle.terrain)
        for side in SIDES:
            self._check_intel(battle.intel[side], side)
        for witnessed in beat.events:
            self._check_event(witnessed.event)

    def _is_new(self, value: object) -> bool:
        new = id(value) not in self._checked
        self._checked.add(id(value))
        return new

    def _check_unit(self, unit: Unit) -> None:
        if not self._is_new(unit):
            return
        _known("unit", [unit.id], self._ids)
        profile, first = unit.profile, self._opening.units[unit.id - 1].profile
        _require(
            unit.side == (unit.id > self._opening.score.strength[0]), f"{unit.name} is on the wrong side"
        )
        _require((profile.body, profile.courier) == (first.body, first.courier), f"{unit.name} is swapped")
        _known("role", [profile.role], self._rules.roles)
        _known("body", [profile.body], self._rules.bodies)
        _known("tile", [unit.tile, *([unit.stance.watch.toward] if unit.stance.watch else [])], self._tiles)
        _known("weapon", (weapon.kind for weapon in unit.gear.weapons), self._rules.weapons)
        _known("item", unit.gear.items, self._rules.items)
        _known("armor", (piece.kind for piece in unit.armor.pieces.values()), self._rules.armor)
        self._check_body(unit)
        _require(_within_limits(unit), f"{unit.name}'s numbers are out of range")

    def _check_body(self, unit: Unit) -> None:
        plan = self._rules.bodies[unit.profile.body]
        _require(
            [part.name for part in unit.body.parts] == list(plan.parts), f"{unit.name} has the wrong parts"
        )
        injured = (injury.part for injury in unit.body.injuries)
        _known(
            "part", (*injured, *unit.armor.pieces, *unit.bleeding.rates, *unit.bleeding.bandaged), plan.parts
        )
        _known("part", [unit.vitals.fatal_part], (None, *plan.parts))

    def _check_terrain(self, terrain: Terrain) -> None:
        if not self._is_new(terrain):
            return
        smoke = (tile for cloud in terrain.smoke for tile in cloud.tiles)
        drops = (drop.tile for drop in terrain.drops)
        _known("tile", (*terrain.opened, *terrain.broken, *terrain.chips, *smoke, *drops), self._tiles)
        _known("weapon", (drop.weapon.kind for drop in terrain.drops), self._rules.weapons)

    def _check_intel(self, intel: Intel, side: Side) -> None:
        if not self._is_new(intel):
            return
        enemies = {unit.id for unit in self._opening.squad(other(side))}
        _known("enemy", (*intel.seen, *intel.revealed, *(each.unit.id for each in intel.contacts)), enemies)
        self._check_terrain(intel.terrain)
        for contact in intel.contacts:
            self._check_unit(contact.unit)

    def _check_event(self, event: Event) -> None:
        fields = msgspec.structs.asdict(event)
        for name, value in fields.items():
            if value is not None and name in self._event_fields:
                _require(
                    value in self._event_fields[name], f"an event's {name} is {value!r}, which is unknown"
                )
        if "part" in fields:
            owner = self._opening.units[fields["target" if "target" in fields else "unit"] - 1]
            called = [event.called] if isinstance(event, Attacked) and event.called else []
            _known("part", [fields["part"], *called], self._rules.bodies[owner.profile.body].parts)
        if isinstance(event, Attacked):
            _require(event.rolls, "an attack has no roll")
            _known("roll of", event.rolls, range(1, 101))
        elif isinstance(event, Hit):
            _require(event.dice, "a hit has no dice")


def _within_limits(unit: Unit) -> bool:
    vitals, profile = unit.vitals, unit.profile
    return (
        min(vitals.base_vitality, vitals.max_wounds, *(part.max_hp for part in unit.body.parts)) > 0
        and min(vitals.vitality, vitals.wounds, vitals.fatigue, *(part.traumas for part in unit.body.parts))
        >= 0
        and 0 <= profile.sight <= MAX_SIGHT
        and 0 <= profile.movement <= _FASTEST
        and 0 <= unit.stance.leftover <= _FASTEST
        and 0 <= unit.stance.actions <= ACTIONS_PER_TURN
    )
