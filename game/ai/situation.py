"""One unit's surroundings: whom it could hit from a tile, and who could hit it there."""

from collections.abc import Hashable

from game.ai.aiming import best_aim
from game.ai.duties import duties_of
from game.ai.fighter import Fighter, health, size_up
from game.ai.firepower import cover_edges
from game.ai.hazards import hazards_near
from game.ai.judgment import Judgment
from game.ai.map_knowledge import one_move
from game.ai.support import Support, support_for
from game.ai.threats import threat
from game.protocol.moves import arrived
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import Mask, mask_of
from game.rules.condition import can_bear
from game.rules.dice import scramble
from game.rules.effects import MAX_SIGHT
from game.rules.facing import hidden_parts
from game.rules.frozen import Frozen, cached_property, replace
from game.rules.perception import made_out_from
from game.rules.shots import Shot, has_high_ground, line_up
from game.rules.unit import Lasting, Unit, other

_EARSHOT = MAX_SIGHT + 6
_NEIGHBORS = 5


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
        self.duties = duties_of(view.mission, unit.side) if view.mission else None
        self.fighter = self.size_up(unit)
        self.edges = cover_edges(view.rules.tuning)
        self.stake = self.stake_in(unit, self.fighter)
        waited = max(0, view.clock.quiet_turns - 1) + max(0, view.clock.round - judgment.patience)
        self.impatience = (
            1 + judgment.impatience * waited + judgment.alarm * view.score.points[other(unit.side)]
        )
        """Grows in a lull, in a long battle and as the enemy scores. It makes a unit bolder."""
        self._studied: dict[Hashable, float] = {}
        self._dangers: dict[Tile, float] = {}
        self._risks: dict[tuple[int, Fighter], list[float]] = {}
        self.enemies = self._enemies()
        """The nearest enemies on their feet, seen or remembered, nearest first."""
        self.foes = [self._foe(enemy) for enemy in self.enemies if self._matters(enemy)]
        self.hazards = hazards_near(view, unit, judgment, self.fighter.movement)
        self.targets = [foe for foe in self.foes if foe.seen and foe.prize]
        self.here = Prospect(*self.best_attack(self.tile, unit.stance.moved), self.danger(self.tile))

    def size_up(self, unit: Unit) -> Fighter:
        return size_up(self.view.rules, self.judgment.harm, unit)

    def stake_in(self, unit: Unit, fighter: Fighter) -> float:
        stake = fighter.worth * (1 + self.judgment.harm.frailty * (1 - health(unit)))
        if self.duties and unit.side == self.view.side and self.duties.shields(unit):
            stake *= self.judgment.harm.courier
        if fighter.tactic == "lead" and unit.side == self.view.side:
            stake *= self.judgment.vanguard
        return stake * self.judgment.medic if fighter.raises and unit.side == self.view.side else stake

    def by_distance(self, units: list[Unit]) -> list[Unit]:
        if len(units) > 1:
            width = self.board.width
            y, x = divmod(self.tile, width)
            units.sort(key=lambda u: (u.position.tile % width - x) ** 2 + (u.position.tile // width - y) ** 2)
        return units

    @cached_property
    def neighbors(self) -> list[Unit]:
        """The nearest friends alive, nearest first."""
        near, me = self.board.disc(self.tile, self.judgment.company), self.unit
        friends = [f for f in self.view.friends if near >> f.position.tile & 1 and f is not me and f.alive]
        return self.by_distance(friends)[:_NEIGHBORS]

    @cached_property
    def waiting(self) -> list[Unit]:
        """The neighbors who have yet to act."""
        return [friend for friend in self.neighbors if friend.active and friend.stance.actions]

    def whim(self, *about: int) -> float:
        """Return an error of judgment, which is the same whenever the same question comes up this turn."""
        if not self.judgment.whim:
            return 0.0
        return self.judgment.whim * (scramble(self.view.clock.turn, self.unit.id, *about) % 1000 / 1000)

    # Attacking

    def edge_on(self, foe: Foe, tile: Tile, distance: int) -> tuple[int, bool]:
        """Return what is added to the aim of an attack on *foe* from *tile*, and whether it has cover."""
        shelter, theirs = self.grid.cover(foe.tile, tile) if distance > 1 else None, foe.fighter
        cover = self.edges[shelter.obstacle.cover] + theirs.bracing if shelter else self.edges["none"]
        if self.grid.relief and has_high_ground(self.grid, tile, foe.tile):
            cover += self.view.rules.tuning.high_ground
        if theirs.has_facing:
            hides = hidden_parts(self.view.rules, self.grid, foe.unit, tile)
            cover += self.judgment.harm.open_side * (-1 if hides else 1)
        helpless = theirs.condition.cowers and distance <= self.fighter.close_range
        return cover + theirs.exposure + self.fighter.handicap, shelter is not None and not helpless

    def attack_on(self, foe: Foe, tile: Tile, moved: bool) -> float:
        if not foe.lines >> tile & 1 or self._shows_nothing_to_aim_at(foe, tile):
            return 0.0
        distance, arsenal = self.grid.distance(tile, foe.tile), self.fighter.arsenal
        edge, covered = self.edge_on(foe, tile, distance)
        value = foe.prize * arsenal.value(distance, edge, moved, covered)
        if value and self.judgment.studies_shots:
            arm = arsenal.best(distance, edge, moved, covered)
            case = (
                foe.unit.id,
                arm,
                arm.weapon.band(distance),
                distance > self.fighter.close_range,
                edge,
                moved,
            )
            if case not in self._studied:
                self._studied[case] = self.study(foe, tile, moved, self.judgment).value
            value = self._studied[case]
        return value * self.urgency(foe)

    def _shows_nothing_to_aim_at(self, foe: Foe, tile: Tile) -> bool:
        """One who must live is not shot at from where every part that is asked for is hidden."""
        if not (foe.fighter.has_facing and self.duties and self.duties.spares(foe.unit)):
            return False
        hidden = hidden_parts(self.view.rules, self.grid, foe.unit, tile)
        return all(part in hidden for part in self.duties.parts(self.view.rules, foe.unit))

    def urgency(self, foe: Foe) -> float:
        """An enemy that falls does not shoot back."""
        return 1 + self.judgment.tempo * self._menace[foe.tile] if self.judgment.tempo else 1

    def study(
        self, foe: Foe, tile: Tile, moved: bool, judgment: Judgment, boost: Lasting | None = None
    ) -> AttackChoice:
        """Line up the real shot from *tile*, perhaps with a further status, and weigh every part."""
        unit, distance = self.unit, self.grid.distance(tile, foe.tile)
        edge, covered = self.edge_on(foe, tile, distance)
        slot = self.fighter.slots[self.fighter.arsenal.best(distance, edge, moved, covered)]
        if tile != self.tile:
            unit = arrived(unit, tile)
        if slot or boost:
            unit = replace(
                unit,
                gear=unit.gear.drawing(slot),
                statuses=unit.statuses.adding(boost) if boost else unit.statuses,
            )
        shot = line_up(self.view.rules, self.grid, unit, foe.unit)
        asked = self.duties.parts(self.view.rules, foe.unit) if self.duties else ()
        among = [part for part in asked if part not in shot.hidden]
        aim = best_aim(shot, foe.fighter, judgment, self.view.terms.lethality, among)
        value = aim.share * foe.fighter.worth * self.preference(foe.unit) * foe.certainty
        return AttackChoice(value, slot, shot, aim.called)

    def best_attack(self, tile: Tile, moved: bool) -> tuple[float, Foe | None]:
        """A remembered foe may be worth moving to see, but cannot be attacked from here."""
        best, target = 0.0, None
        for foe in self.targets if tile == self.tile else self.foes:
            if foe.lines >> tile & 1 and (attack := self.attack_on(foe, tile, moved)) > best:
                best, target = attack, foe
        return best, target

    def preference(self, enemy: Unit) -> float:
        zeal = self.judgment.courier_zeal if self.unit.profile.courier else 1
        if self.duties and self.duties.holds_fire(self.view.rules, enemy):
            return 0.0
        if self.duties and self.duties.hunts(enemy):
            zeal *= self.judgment.harm.courier
        return zeal * (1 + self.judgment.focus * (1 - health(enemy)) + self.whim(enemy.id))

    @cached_property
    def spared(self) -> list[Unit]:
        """The known enemies whom a scenario wants alive."""
        known = (*self.view.enemies, *(contact.unit for contact in self.view.contacts))
        return [enemy for enemy in known if enemy.alive and self.duties and self.duties.spares(enemy)]

    @cached_property
    def no_blasts(self) -> Mask:
        """Where those stand, of either side, whose death would cost a scenario."""
        wards = (f for f in self.view.friends if f.alive and self.duties and self.duties.shields(f))
        return mask_of(each.tile for each in (*self.spared, *wards))

    # Being attacked

    def danger(self, tile: Tile, bracing: int = 0) -> float:
        """Return what the unit stands to lose by ending its turn on *tile*."""
        if not bracing and tile in self._dangers:
            return self._dangers[tile]
        judgment, worst, total = self.judgment, 0.0, 0.0
        for foe in self.foes:
            if not foe.reaches >> tile & 1:
                continue
            risk = self.threat(foe, tile, self.fighter, bracing) * self.stake
            if judgment.decoy:
                risk -= judgment.decoy * min(risk, self._others_at_risk[foe.tile])
            if judgment.teamwork and self._support.pins >> foe.tile & 1:
                risk *= 1 - judgment.trust_in_pins
            total += risk
            if risk > worst:
                worst = risk
        danger = judgment.caution / self.impatience * (worst + judgment.crossfire * (total - worst))
        if judgment.teamwork and danger and self._support.screens >> tile & 1:
            danger *= 1 - judgment.trust_in_smoke
        if self.hazards and self.hazards.tiles >> tile & 1:
            danger += self.stake * self.hazards.risk(tile, self._under_fire)
        if not bracing:
            self._dangers[tile] = danger
        return danger

    @cached_property
    def _under_fire(self) -> Mask:
        """What the foes could shoot at from where they stand."""
        tiles = 0
        for foe in self.foes:
            tiles |= foe.lines & self.board.disc(foe.tile, foe.fighter.arsenal.reach)
        return tiles

    def threat(self, foe: Foe, tile: Tile, victim: Fighter, bracing: int = 0) -> float:
        """Return the share of *victim* that *foe* could take on its next turn."""
        judgment, fighter = self.judgment, foe.fighter
        share = threat(self.grid, fighter, foe.tile, tile, victim.exposure, bracing, judgment.foresight)
        if (
            share < judgment.grenade_fear
            and fighter.throw
            and self.board.distance(tile, foe.tile) <= fighter.throw
        ):
            share = judgment.grenade_fear
        if self.grid.darkness and self._is_hidden(tile, foe):
            share *= judgment.darkness
        return foe.certainty * share

    def _is_hidden(self, tile: Tile, foe: Foe) -> bool:
        """The dark is no help on a tile with a shot, which the muzzle flash would light."""
        near = made_out_from(self.view.rules, self.grid, foe.unit, tile) >> foe.tile & 1
        return not near and not any(target.lines >> tile & 1 for target in self.targets)

    @cached_property
    def exposed(self) -> list[tuple[Unit, Fighter, float]]:
        """The unit and its neighbors on their feet, each sized up, with what is at stake in it."""
        sized = [(each, self.size_up(each)) for each in (self.unit, *self.neighbors) if each.active]
        return [(each, fighter, self.stake_in(each, fighter)) for each, fighter in sized]

    def risks(self, foe: Foe) -> list[float]:
        """Return what *foe* could cost each of the ``exposed``."""
        if (case := (foe.unit.id, foe.fighter)) not in self._risks:
            self._risks[case] = [
                self.threat(foe, unit.position.tile, each, each.bracing) * stake
                for unit, each, stake in self.exposed
            ]
        return self._risks[case]

    def hindering(self, foe: Foe, status: Lasting) -> float:
        """Return the harm that *foe* would not do, if it had *status*."""
        rules, judgment = self.view.rules, self.judgment
        if not can_bear(rules, foe.unit, status.kind):
            return 0.0
        hindered = foe.fighter.given(status)
        spared = max(self.risks(foe)) - max(self.risks(replace(foe, fighter=hindered)))
        if self.waiting:
            # Those who have yet to move can now go where it would have shot them.
            spared += judgment.freeing * foe.fighter.potency * (hindered.actions < foe.fighter.actions)
            if hindered.condition.cowers:
                spared += judgment.finishing * foe.prize * self._follow_up(foe)
            if foe.unit.watch and rules.statuses[status.kind].effect.no_overwatch:
                spared += judgment.unwatching * foe.fighter.potency
        return spared

    def _follow_up(self, foe: Foe) -> float:
        """Return the firepower of the two best friends who could still get a close shot at *foe*'s cover."""
        able = []
        for friend in self.waiting:
            fighter = self.size_up(friend)
            steps = fighter.movement * (friend.stance.actions > 1)
            places = one_move(self.grid, friend.tile, steps, fighter.mobility) & foe.lines
            close = places & self.board.disc(foe.tile, fighter.close_range)
            if close and not fighter.brawls and self.grid.cover(foe.tile, friend.tile):
                able.append(fighter.potency)
        return sum(sorted(able)[-2:])

    @cached_property
    def approaches(self) -> list[tuple[Foe, Mask]]:
        """The open ground that each foe who is free to move would cross on its way toward the unit."""
        found = []
        for foe in self.foes:
            fighter, distance = foe.fighter, self.board.distance(self.tile, foe.tile)
            if fighter.actions > 1:
                ways = one_move(self.grid, foe.tile, fighter.movement, fighter.mobility)
                if ways := ways & self.board.disc(self.tile, min(distance, _EARSHOT)) & ~(1 << foe.tile):
                    found.append((foe, ways))
        return found

    @cached_property
    def _menace(self) -> dict[Tile, float]:
        """For each foe, the best that it can do against anyone."""
        return {foe.tile: max(self.risks(foe)) for foe in self.foes}

    @cached_property
    def _others_at_risk(self) -> dict[Tile, float]:
        """For each foe, the best that it can do against anyone else."""
        return {foe.tile: max(self.risks(foe)[1:], default=0.0) for foe in self.foes}

    @cached_property
    def _support(self) -> Support:
        return support_for(self.view, self.waiting, self.judgment)

    def _enemies(self) -> list[Unit]:
        """An old contact is a lead to follow only when there is nothing fresher."""
        view, oldest = self.view, self.view.clock.round - self.judgment.recall
        enemies = [enemy for enemy in view.enemies if enemy.vitals.status == "active"]
        contacts = [contact for contact in view.contacts if contact.unit.vitals.status == "active"]
        if self.duties:
            enemies = [enemy for enemy in enemies if not enemy.profile.neutral]
            contacts = [contact for contact in contacts if not contact.unit.profile.neutral]
        enemies += [contact.unit for contact in contacts if contact.round >= oldest]
        enemies = self.by_distance(enemies or [contact.unit for contact in contacts])
        nearest, rest = enemies[: self.judgment.foes], enemies[self.judgment.foes :]
        return nearest + [e for e in rest if e.profile.courier or (self.duties and self.duties.hunts(e))]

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
        if self.judgment.foresight:
            reaches = self.board.disc(tile, fighter.arsenal.reach + fighter.charge)
        else:
            reaches = lines & self.board.disc(tile, fighter.arsenal.reach)
            reaches |= self.board.disc(tile, fighter.charge) if fighter.brawls else 0
        if self.grid.darkness:
            lines &= made_out_from(self.view.rules, self.grid, self.unit, tile)
        return Foe(enemy, tile, fighter, seen, certainty, prize, lines, reaches)
