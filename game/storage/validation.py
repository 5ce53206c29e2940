"""Checks that everything a stored battle names exists, which a checksum cannot show.

They judge no outcome, so a later rule cannot refuse an old battle.
"""

from collections.abc import Container, Iterable, Iterator, Mapping

import msgspec

from game.ai import LEVELS, SUFFIXES
from game.battle.deploy import placeable, starting_ground
from game.battle.state import Battle, Beat, Intel
from game.content.playable import playing_fault
from game.content.scenario_faults import scenario_faults
from game.content.scenery import Scenery
from game.content.tiled.limits import MapError
from game.play.session import HUMAN, Session
from game.play.setup import Setup
from game.protocol.commands import UnitCommand
from game.protocol.events import Attacked, Checked, Event, Hit, StatusGained, StatusLifted
from game.protocol.view import View
from game.rules.bands import SPACES
from game.rules.battlefield import TOP_LEVEL, Battlefield
from game.rules.board import DIAGONAL, STRAIGHT
from game.rules.darkness import Light
from game.rules.effects import MAX_SIGHT
from game.rules.ruleset import MAX_SQUAD, Ruleset
from game.rules.squads import recruit_fault
from game.rules.terrain import Terrain
from game.rules.unit import ACTIONS_PER_TURN, SIDES, Side, Unit
from game.storage.script_validation import entrants, script_faults
from game.text import tr

Faults = Iterator[str]

_PLAYERS = {HUMAN, *LEVELS, *(f"{level}:{aim}" for level in LEVELS for aim in SUFFIXES)}
UNIT_FIELDS = frozenset({"unit", "attacker", "target", "by", "enemy", "patient", "dragging"})
"""Those of an event or a command that hold a unit's id."""
_TILE_FIELDS = ("tile", "origin", "to", "at", "cover", "blast", "near")


def validate(session: Session) -> None:
    """Raise ValueError at the first fault, so that each check can rely on those before it."""
    for fault in _session_faults(session):
        raise ValueError(fault)


def unknown(kind: str, names: Iterable[object], known: Container[object]) -> Faults:
    """*kind* is the file's own word for the thing, which stays as it is in every language."""
    return (tr("there is no {kind} {name}", kind=kind, name=repr(n)) for n in names if n not in known)


def rules_faults(rules: Ruleset) -> Faults:
    if fault := playing_fault(rules):
        yield tr("in its rules, {keys}: {cause}", keys=".".join(map(str, fault.keys)), cause=fault.cause)


def unit_faults(rules: Ruleset, unit: Unit) -> Faults:
    """Yield what is wrong with a unit wherever it is, in a battle or in camp."""
    yield from unknown("role", [unit.profile.role], rules.roles)
    yield from unknown("body", [unit.profile.body], rules.bodies)
    yield from unknown("weapon", (weapon.kind for weapon in unit.gear.weapons), rules.weapons)
    yield from unknown("item", unit.gear.items, rules.items)
    yield from unknown("armor", (piece.kind for piece in unit.armor.pieces.values()), rules.armor)
    yield from unknown("status", (each.kind for each in unit.statuses.lasting), rules.statuses)
    yield from unknown("ability", unit.abilities.known, rules.abilities)
    yield from unknown("ability", (*unit.abilities.cooldowns, *unit.abilities.used), unit.abilities.known)
    parts = rules.bodies[unit.profile.body].parts
    if [part.name for part in unit.body.parts] != list(parts):
        yield tr("{unit} has the wrong parts", unit=unit.name)
    injured = (injury.part for injury in unit.body.injuries)
    named = (*injured, *unit.armor.pieces, *unit.bleeding.rates, *unit.bleeding.bandaged)
    yield from unknown("part", named, parts)
    yield from unknown("part", [unit.vitals.fatal_part], (None, *parts))


def setting_faults(rules: Ruleset, field: Battlefield, scenery: Scenery) -> Faults:
    yield from rules_faults(rules)
    yield from _field_faults(field)
    yield from _scenery_faults(scenery, field)


def _session_faults(session: Session) -> Faults:
    beats = session.recording.beats
    if not beats:
        yield tr("it has no beats")
    yield from unknown("player", session.players, _PLAYERS)
    yield from unknown("beat", session.watched, range(len(beats) + 1))
    opening = beats[0].battle
    yield from setting_faults(opening.rules, opening.field, session.scenery)
    if session.setup:
        yield from _setup_faults(session.setup, opening)
    yield from _roster_faults(opening)
    validator = BeatValidator(opening)
    yield from script_faults(beats)
    for entrant in entrants(opening):
        yield from validator.on_its_own(entrant.unit)
    for beat in beats:
        yield from validator.faults(beat)
    yield from _placing_faults(session)


def _placing_faults(session: Session) -> Faults:
    battle = session.recording.battle
    yield from unknown("player", session.placing, session.humans)
    if bool(session.placing) != (battle.clock.turn == 0) or (session.placing and len(session.recording) > 1):
        yield tr("the clock is out of range")
    placers = battle.script.placing if battle.script else SIDES  # A scenario puts the others anywhere.
    for side in placers if session.placing else ():
        if fault := starting_ground(battle, side).fault(tuple(unit.tile for unit in placeable(battle, side))):
            yield tr(fault)


def _field_faults(field: Battlefield) -> Faults:
    tiles = range(len(field.cells))
    if not (field.width > 0 and 0 < len(tiles) == field.width * field.height):
        yield tr("the map has the wrong size")
    yield from unknown("obstacle", set(field.cells), range(len(field.obstacles)))
    yield from unknown("level", set(field.levels), range(TOP_LEVEL + 1))
    if len(field.levels) not in (0, len(tiles)):
        yield tr("the map has the wrong size")
    if not all(field.spawns):
        yield tr("a side has nowhere to start")
    for area in (*field.spawns, field.hold, *field.exits, field.ramps, field.ladders):
        yield from unknown("tile", area, tiles)
    yield from _light_faults(field.lamps, tiles)


def _light_faults(lights: tuple[Light, ...], tiles: range) -> Faults:
    yield from unknown("tile", (light.tile for light in lights), tiles)
    yield from unknown("radius", (light.radius for light in lights), range(MAX_SIGHT + 1))


def _scenery_faults(scenery: Scenery, field: Battlefield) -> Faults:
    if (scenery.width, scenery.height) != (field.width, field.height):
        yield tr("the art does not fit the map")
    try:
        scenery.verify()
    except MapError as error:
        yield str(error)


def _setup_faults(setup: Setup, opening: Battle) -> Faults:
    rules = opening.rules
    if setup.scenario:
        yield from (fault.cause for fault in scenario_faults(rules, opening.field, setup.scenario))
    yield from unknown("size", [setup.size], range(1, MAX_SQUAD + 1))
    for recruit in (member for squad in setup.squads if squad for member in squad.members):
        if fault := recruit_fault(rules, recruit):
            yield str(fault)


def _roster_faults(opening: Battle) -> Faults:
    (blue, orange), terms = opening.score.strength, opening.terms
    if not (blue > 0 and orange > 0 and blue + orange == len(opening.units)):
        yield tr("the squads have the wrong size")
    for number, unit in enumerate(opening.units, 1):
        if unit.side != (number > blue):
            yield tr("{unit} is on the wrong side", unit=unit.name)
    if terms.objective == "extraction" and not any(u.profile.courier for u in opening.squad(terms.escort)):
        yield tr("the extraction has no courier")


class BeatValidator:
    """Beats share whatever they did not change, so each value is checked once."""

    def __init__(self, opening: Battle | View) -> None:
        self._rules = opening.rules
        self._tiles = range(len(opening.field.cells))
        self._strength = opening.score.strength
        self._roster = {number: unit.profile for number, unit in enumerate(opening.units, 1)}
        """Each unit as it first appeared."""
        self._checked: set[int] = set()
        self._fields: Mapping[str, Container[object]] = {
            **dict.fromkeys(UNIT_FIELDS, self._roster),
            **dict.fromkeys(_TILE_FIELDS, self._tiles),
            "weapon": self._rules.weapons,
            "item": self._rules.items,
            "armor": self._rules.armor,
            "ability": self._rules.abilities,
            "body": self._rules.bodies,
        }

    def faults(self, beat: Beat) -> Faults:
        battle = beat.battle
        if not 0 <= battle.clock.turn <= len(SIDES) * battle.clock.last_round:
            yield tr("the clock is out of range")
        yield from self._in_roster(battle)
        yield from self._in_terrain(battle.terrain)
        for side in SIDES:
            yield from self._in_intel(battle.intel[side], side)
        for event in beat.witnessed(None):
            yield from self._in_event(event)
        if isinstance(beat.command, UnitCommand):  # Its other fields may be ones that the rules ignored.
            yield from unknown("unit", [beat.command.unit], self._roster)

    def _is_new(self, value: object) -> bool:
        new = id(value) not in self._checked
        self._checked.add(id(value))
        return new

    def _in_roster(self, battle: Battle) -> Faults:
        """A unit that arrives takes the next number, and may add to its side's strength."""
        arrivals = battle.units[len(self._roster) :]
        for side, was in zip(SIDES, self._strength, strict=True):
            if not was <= battle.score.strength[side] <= was + sum(unit.side == side for unit in arrivals):
                yield tr("the squads change size")
        self._strength = battle.score.strength
        for number, unit in enumerate(battle.units, 1):
            if unit.id != number:
                yield tr("the units are misnumbered")
            if self._is_new(unit):
                self._roster.setdefault(number, unit.profile)
                yield from self._in_unit(unit)

    def _in_unit(self, unit: Unit) -> Faults:
        profile, first = unit.profile, self._roster[unit.id]
        if (profile.side, profile.body, profile.courier) != (first.side, first.body, first.courier):
            yield tr("{unit} is swapped", unit=unit.name)
        yield from self.on_its_own(unit)

    def on_its_own(self, unit: Unit) -> Faults:
        """Check a unit that may not be on the field yet."""
        watched = (each.watch.toward for each in unit.statuses.lasting if each.watch)
        yield from unknown("tile", [unit.tile, *watched], self._tiles)
        if patrol := unit.statuses.patrol:
            yield from unknown("tile", patrol.route, self._tiles)
            yield from unknown("leg", [patrol.leg], range(max(1, len(patrol.route))))
        yield from unit_faults(self._rules, unit)
        if not _within_limits(unit):
            yield tr("{unit}'s numbers are out of range", unit=unit.name)

    def _in_terrain(self, terrain: Terrain) -> Faults:
        if self._is_new(terrain):
            smoke = (tile for cloud in terrain.smoke for tile in cloud.tiles)
            drops = (drop.tile for drop in terrain.drops)
            tiles = (*terrain.opened, *terrain.broken, *terrain.chips, *smoke, *drops)
            yield from unknown("tile", (*terrain.scorched, *(f.tile for f in terrain.fires)), self._tiles)
            yield from unknown("tile", tiles, self._tiles)
            yield from _light_faults(terrain.darkness.lights if terrain.darkness else (), self._tiles)
            yield from unknown("weapon", (drop.weapon.kind for drop in terrain.drops), self._rules.weapons)

    def _in_intel(self, intel: Intel, side: Side) -> Faults:
        if self._is_new(intel):
            enemies = {number for number, profile in self._roster.items() if profile.side != side}
            remembered = (contact.unit.id for contact in intel.contacts)
            yield from unknown(
                "enemy", (*intel.seen, *intel.revealed, *intel.unnoticed, *remembered), enemies
            )
            yield from unknown("tile", (noise.near for noise in intel.noises), self._tiles)
            yield from self._in_terrain(intel.terrain)
            for contact in filter(self._is_new, intel.contacts):
                yield from self._in_unit(contact.unit)

    def _in_event(self, event: Event) -> Faults:
        fields = msgspec.structs.asdict(event)
        for name, named in fields.items():
            if named is not None and name in self._fields:
                yield from unknown(name, [named], self._fields[name])
        yield from unknown("tile", (*fields.get("tiles", ()), *fields.get("consumed", ())), self._tiles)
        if isinstance(event, StatusGained | StatusLifted):
            yield from unknown("status", [event.status], self._rules.statuses)
        if parts := [part for name in ("part", "called") if isinstance(part := fields.get(name), str)]:
            owner = self._roster[fields.get("target") or fields["unit"]]
            yield from unknown("part", parts, self._rules.bodies[owner.body].parts)
        if isinstance(event, Attacked | Checked | Hit):
            rolls = event.dice if isinstance(event, Hit) else event.rolls
            yield from unknown("roll", rolls or [None], range(1, SPACES + 1))


def _within_limits(unit: Unit) -> bool:
    vitals, profile = unit.vitals, unit.profile
    return (
        min(vitals.base_vitality, vitals.max_wounds, *(part.max_hp for part in unit.body.parts)) > 0
        and min(vitals.vitality, vitals.wounds, vitals.fatigue, *(part.traumas for part in unit.body.parts))
        >= 0
        and all(each.turns > 0 and each.strength >= 0 for each in unit.statuses.lasting)
        and all(count >= 0 for count in (*unit.abilities.cooldowns.values(), *unit.abilities.used.values()))
        and 0 <= profile.sight <= MAX_SIGHT
        and profile.movement >= 0
        and unit.heading.toward in (None, *STRAIGHT, *DIAGONAL)
        and unit.stance.leftover >= 0
        and 0 <= unit.stance.actions <= ACTIONS_PER_TURN
    )
