"""One unit's surroundings: whom it could hit from a tile, and who could hit it there."""

from collections.abc import Hashable

from game.ai.aiming import best_aim
from game.ai.fighter import Fighter, health, size_up
from game.ai.firepower import cover_edges
from game.ai.judgment import Judgment
from game.ai.map_knowledge import one_move, shielded_from
from game.protocol.moves import arrived
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import Mask
from game.rules.dice import scramble
from game.rules.effects import MAX_SIGHT
from game.rules.frozen import Frozen, cached_property, replace
from game.rules.shots import Shot, line_up
from game.rules.unit import Unit

_EARSHOT = MAX_SIGHT + 6
_NEIGHBORS = 5
_PATIENT_ROUNDS = 9


class Foe(Frozen, frozen=True):
    unit: Unit
    tile: Tile
    fighter: Fighter
    seen: bool
    certainty: float
    """1 in sight, and less for one that is only remembered."""
    prize: float
    """What a first guess at an attack on it is multiplied by."""
    lines: Mask
    """The tiles that have a line to it."""
    reaches: Mask
    """The tiles on which it is worth worrying about."""


class Prospect(Frozen, frozen=True):
    """The best attack from a tile, and the danger there."""

    attack: float
    target: Foe | None
    danger: float


class AttackChoice(Frozen, frozen=True):
    value: float
    slot: int
    shot: Shot
    called: str | None


class Situation:
    def __init__(self, view: View, unit: Unit, judgment: Judgment) -> None:
        self.view = view
        self.unit = unit
        self.judgment = judgment
        self.tile = unit.position.tile
        self.grid = view.grid
        self.board = self.grid.board
        self.fighter = self.size_up(unit)
        self.edges = cover_edges(view.rules.tuning)
        self.stake = self.stake_in(unit, self.fighter)
        waited = max(0, view.clock.quiet_turns - 1) + max(0, view.clock.round - _PATIENT_ROUNDS)
        self.impatience = 1 + judgment.impatience * waited
        """Grows in a lull and in a long battle. It makes a unit bolder, so that nobody camps to a draw."""
        self._studied: dict[Hashable, float] = {}
        self.enemies = self._enemies()
        """The nearest enemies on their feet, seen or remembered, nearest first."""
        self.foes = [self._foe(enemy) for enemy in self.enemies if self._matters(enemy)]
        self.targets = [foe for foe in self.foes if foe.seen]
        self.here = Prospect(*self.best_attack(self.tile, unit.stance.moved), self.danger(self.tile))

    def size_up(self, unit: Unit) -> Fighter:
        return size_up(self.view.rules, self.judgment.harm, unit)

    def stake_in(self, unit: Unit, fighter: Fighter) -> float:
        return fighter.worth * (1 + self.judgment.harm.frailty * (1 - health(unit)))

    def by_distance(self, units: list[Unit]) -> list[Unit]:
        if len(units) > 1:
            width = self.board.width
            y, x = divmod(self.tile, width)
            units.sort(key=lambda u: (u.position.tile % width - x) ** 2 + (u.position.tile // width - y) ** 2)
        return units

    @cached_property
    def neighbors(self) -> list[Unit]:
        """The nearest friends alive, nearest first."""
        near, me = self.board.disc(self.tile, MAX_SIGHT // 2), self.unit
        friends = [f for f in self.view.friends if near >> f.position.tile & 1 and f is not me and f.alive]
        return self.by_distance(friends)[:_NEIGHBORS]

    def whim(self, *about: int) -> float:
        """Return an error of judgment, which is the same whenever the same question comes up this turn."""
        if not self.judgment.whim:
            return 0.0
        return self.judgment.whim * (scramble(self.view.clock.turn, self.unit.id, *about) % 1000 / 1000)

    def edge(self, target: Tile, shooter: Tile, distance: int, bracing: int = 0) -> int:
        """Return what the cover of *target*, or the lack of it, does to an attack."""
        shelter = self.grid.cover(target, shooter) if distance > 1 else None
        if shelter is None:
            return self.edges["none"]
        return self.edges[shelter.obstacle.cover] + bracing

    def edge_on(self, foe: Foe, tile: Tile, distance: int) -> int:
        return (
            self.edge(foe.tile, tile, distance, foe.fighter.bracing)
            + foe.fighter.exposure
            + self.fighter.handicap
        )

    def attack_on(self, foe: Foe, tile: Tile, moved: bool) -> float:
        if not foe.lines >> tile & 1:
            return 0.0
        distance = self.board.distance(tile, foe.tile)
        edge = self.edge_on(foe, tile, distance)
        value = foe.prize * self.fighter.arsenal.value(distance, edge, moved)
        if value and self.judgment.studies_shots:
            arm = self.fighter.arsenal.best(distance, edge, moved)
            case = (foe.unit.id, arm, arm.weapon.band(distance), edge, moved)
            if case not in self._studied:
                self._studied[case] = self.study(foe, tile, moved, self.judgment).value
            value = self._studied[case]
        return value * self.urgency(foe, tile)

    def urgency(self, foe: Foe, tile: Tile) -> float:
        """An enemy that falls does not shoot back."""
        tempo = self.judgment.tempo
        return 1 + tempo * self.threat(foe, tile, self.fighter) if tempo else 1

    def study(self, foe: Foe, tile: Tile, moved: bool, judgment: Judgment) -> AttackChoice:
        """Line up the real shot from *tile*, and weigh every part."""
        unit, distance = self.unit, self.board.distance(tile, foe.tile)
        slot = self.fighter.slots[
            self.fighter.arsenal.best(distance, self.edge_on(foe, tile, distance), moved)
        ]
        unit = replace(unit if tile == self.tile else arrived(unit, tile), gear=unit.gear.drawing(slot))
        shot = line_up(self.view.rules, self.grid, unit, foe.unit)
        aim = best_aim(shot, foe.fighter, judgment, self.view.terms.lethality)
        value = aim.share * foe.fighter.worth * self.preference(foe.unit) * foe.certainty
        return AttackChoice(value, slot, shot, aim.called)

    def best_attack(self, tile: Tile, moved: bool) -> tuple[float, Foe | None]:
        """A remembered foe may be worth moving to see, but cannot be attacked from here."""
        best, target = 0.0, None
        for foe in self.targets if tile == self.tile else self.foes:
            if foe.lines >> tile & 1 and (attack := self.attack_on(foe, tile, moved)) > best:
                best, target = attack, foe
        return best, target

    def danger(self, tile: Tile, bracing: int = 0) -> float:
        """Return what the unit stands to lose by ending its turn on *tile*."""
        judgment, worst, total = self.judgment, 0.0, 0.0
        for foe in self.foes:
            if not foe.reaches >> tile & 1:
                continue
            threat = self.threat(foe, tile, self.fighter, bracing) * self.stake
            if judgment.decoy:
                threat -= judgment.decoy * min(threat, self._other_targets[foe.tile])
            total += threat
            if threat > worst:
                worst = threat
        return judgment.caution / self.impatience * (worst + judgment.crossfire * (total - worst))

    def threat(self, foe: Foe, tile: Tile, victim: Fighter, bracing: int = 0) -> float:
        """Return the share of *victim* that *foe* could take on its next turn."""
        fighter, distance = foe.fighter, self.board.distance(tile, foe.tile)
        edge = victim.exposure - foe.unit.statuses.strength("suppressed")
        threat = 0.0
        if foe.lines >> tile & 1:
            threat = fighter.arsenal.value(
                distance, edge + self.edge(tile, foe.tile, distance, bracing), False
            )
        if self.judgment.foresight:
            threat = max(threat, self.judgment.foresight * self._after_moving(foe, tile, distance, edge))
        elif fighter.brawls and distance <= fighter.movement:
            threat = max(threat, fighter.potency)
        return threat * foe.certainty

    def _after_moving(self, foe: Foe, tile: Tile, distance: int, edge: int) -> float:
        fighter = foe.fighter
        if foe.unit.staggered or distance > fighter.arsenal.reach + fighter.movement:
            return 0.0
        places = one_move(self.grid, foe.tile, fighter.movement, fighter.vaults, fighter.has_hand)
        if fighter.brawls and places & self.board.disc(tile, 1):
            return fighter.arsenal.value(1, edge + self.edges["none"], True)
        places &= self.grid.sight(tile, MAX_SIGHT) & self.board.disc(tile, fighter.arsenal.reach)
        if not places:
            return 0.0
        flanks = places & ~shielded_from(self.grid, tile)
        closer = min(fighter.arsenal.reach, max(2, distance - fighter.movement // 2))
        return fighter.arsenal.value(closer, edge + self.edges["none" if flanks else "low"], True)

    @cached_property
    def _other_targets(self) -> dict[Tile, float]:
        """For each foe, the best that it can do against anyone else."""
        friends = [(friend, self.size_up(friend)) for friend in self.neighbors if friend.active]
        return {
            foe.tile: max(
                (self.threat(foe, unit.tile, each) * self.stake_in(unit, each) for unit, each in friends),
                default=0.0,
            )
            for foe in self.foes
        }

    def _enemies(self) -> list[Unit]:
        """An old contact is a lead to follow only when there is nothing fresher."""
        view, oldest = self.view, self.view.clock.round - self.judgment.recall
        enemies = [enemy for enemy in view.enemies if enemy.vitals.status == "active"]
        contacts = [contact for contact in view.contacts if contact.unit.vitals.status == "active"]
        enemies += [contact.unit for contact in contacts if contact.round >= oldest]
        enemies = self.by_distance(enemies or [contact.unit for contact in contacts])
        nearest, rest = enemies[: self.judgment.foes], enemies[self.judgment.foes :]
        return nearest + [enemy for enemy in rest if enemy.profile.courier]

    def _matters(self, enemy: Unit) -> bool:
        return self.board.distance(self.tile, enemy.position.tile) <= _EARSHOT

    def _foe(self, enemy: Unit) -> Foe:
        fighter, tile = self.size_up(enemy), enemy.position.tile
        seen = self.view.unit(enemy.id) is not None
        certainty = 1.0 if seen else self.judgment.memory
        prize = self.stake_in(enemy, fighter) * self.preference(enemy) * certainty
        lines = self.grid.sight(tile, MAX_SIGHT)
        if self.grid.walls >> tile & 1:
            # It fired from a door that we think is shut, and sight is only symmetric between open tiles.
            lines &= ~(1 << self.tile) | (self.grid.sight(self.tile, MAX_SIGHT) >> tile & 1) << self.tile
        reaches = (
            self.board.all
            if self.judgment.foresight
            else lines & self.board.disc(tile, fighter.arsenal.reach)
        )
        if fighter.brawls:
            reaches |= self.board.disc(tile, fighter.movement)
        return Foe(enemy, tile, fighter, seen, certainty, prize, lines, reaches)

    def preference(self, enemy: Unit) -> float:
        zeal = self.judgment.courier_zeal if self.unit.profile.courier else 1
        return zeal * (1 + self.judgment.focus * (1 - health(enemy)) + self.whim(enemy.id))
