"""Where a unit might go: a short list picked with masks, and what the walk to each would cost."""

from collections.abc import Iterator

from game.ai.firepower import burst_value
from game.ai.goals import Goal
from game.ai.heights import is_marooned, perches, without_dead_ends
from game.ai.map_knowledge import behind_cover, doorways, shielded_from
from game.ai.options import Errand
from game.ai.situation import Foe, Situation
from game.ai.tactics import posts
from game.protocol import commands as do
from game.protocol.actions import check
from game.protocol.moves import budgets, dash, reach_within
from game.rules.abilities import Ability, MoveStep, actions_paid
from game.rules.battlefield import Tile
from game.rules.board import Mask, tiles_of
from game.rules.frozen import cached_property, replace
from game.rules.melee import engaging
from game.rules.paths import Reach
from game.rules.shots import watched_tiles
from game.rules.unit import Unit


class Places:
    """Where a unit gets on foot."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        view, unit = situation.view, situation.unit
        limits, here = budgets(view, unit), 1 << situation.tile
        careful = bool(situation.grid.relief) and not is_marooned(situation)
        self._reach = reach_within(view, unit, limits[-1], careful=careful)
        self.anywhere: Mask = self._reach.within(limits[-1]) ^ here
        self.with_an_action: Mask = self._reach.within(limits[-2]) ^ here if unit.stance.actions else 0
        """The tiles that it can reach and still act."""
        self._engaged = engaging(view.rules, view.grid, view.enemies, situation.tile)

    def short_list(
        self, goal: Goal, front: Tile, errands: list[Errand], stages: list[tuple[float, Mask]]
    ) -> Iterator[Tile]:
        situation, nearest = self._situation, goal.distances.nearest
        count = situation.judgment.places
        clear = ~doorways(situation.view.field)
        near, far = self.with_an_action & clear, self.anywhere & clear
        covered = behind_cover(situation.grid, situation.tile, front)
        firing = exposed = chosen = 0
        for foe in situation.foes:
            exposed |= foe.lines
            shots = near & foe.lines & situation.board.disc(foe.tile, situation.fighter.arsenal.reach)
            firing |= shots
            chosen |= self._openings(foe, shots, covered, goal)
        chosen |= nearest(firing & covered, count) | nearest(firing)
        chosen |= nearest(far & covered, count // 2) | nearest(far) | nearest(near & covered, count // 4)
        if situation.foes:
            chosen |= nearest(far & ~exposed, count // 3)
        for _, poised in stages:
            chosen |= self._first_reached(poised & far & ~exposed) | self._first_reached(
                poised & far & covered
            )
        if prize := goal.prize & self.anywhere:
            chosen |= nearest(prize & covered, count // 2) | nearest(prize & near, 2) | nearest(prize)
        for post in posts(situation, near):
            chosen |= nearest(post & covered) | nearest(post)
        for errand in errands:
            chosen |= nearest(errand.spots & near & covered, 2) or nearest(errand.spots & near)
        if situation.judgment.wariness and self._watches:
            unwatched = self._unwatched() & far
            chosen |= nearest(unwatched) | nearest(unwatched & covered, count // 4)
        if situation.hazards and (chosen | 1 << situation.tile) & situation.hazards.tiles:
            safe = ~situation.hazards.tiles
            chosen |= nearest(near & safe & covered) | nearest(near & safe) | nearest(self.anywhere & safe)
        if self._engaged:
            chosen |= near & situation.board.disc(situation.tile, 1)
        if relief := situation.grid.relief:
            chosen |= perches(situation, relief, goal.distances, near, front)
            chosen = without_dead_ends(situation, goal.distances, chosen)
        if not chosen & ~situation.board.disc(situation.tile, 1):
            chosen |= nearest(self.anywhere)  # The lame cannot clear a doorway in one turn.
        return tiles_of(chosen & self.anywhere)

    def _openings(self, foe: Foe, shots: Mask, covered: Mask, goal: Goal) -> Mask:
        """Return the best few tiles from which *foe* has no cover."""
        situation, nearest = self._situation, goal.distances.nearest
        if not shots:
            return 0
        count = max(1, situation.judgment.places // 5)
        if situation.fighter.closes_in and (
            close := shots & situation.board.disc(foe.tile, situation.fighter.standoff)
        ):
            return nearest(close & covered, count) | nearest(close, count)
        close = shots & situation.board.disc(foe.tile, situation.fighter.close_range)
        flanks = close & ~shielded_from(situation.grid, foe.tile)
        covered = behind_cover(situation.grid, situation.tile, foe.tile)
        if not flanks:
            return self._first_reached(close & covered)
        sheltered = flanks & covered or flanks & situation.grid.near_cover
        return nearest(sheltered, count) | self._first_reached(sheltered) | self._first_reached(flanks)

    def _unwatched(self) -> Mask:
        """Return the tiles that it can get to without crossing known overwatch."""
        situation, blocked = self._situation, self._situation.view.opposed
        for _, watched in self._watches:
            blocked |= watched
        budget = budgets(situation.view, situation.unit)[-1]
        return Reach(situation.grid, 1 << situation.tile, budget=budget, blocked=blocked).everywhere

    def _first_reached(self, tiles: Mask) -> Mask:
        found = next((ring & tiles for ring in self._reach.rings if ring & tiles), 0)
        return found & -found

    def move(self, tile: Tile) -> do.Move | do.UseAbility:
        """Return the order that gets there, backing out of a melee if the rules allow it."""
        situation, unit = self._situation, self._situation.unit
        if self._strikers(tile):
            gaits: list[do.Gait] = (
                ["shuffle"] if situation.best_attack(tile, True)[1] else ["shuffle", "retreat"]
            )
            for gait in gaits:
                if not check(situation.view, move := do.Move(unit.id, tile, gait)):
                    return move
        return do.Move(unit.id, tile)

    def toll(self, tile: Tile) -> float:
        """Return what free strikes and known overwatch would cost on the way to *tile*."""
        situation, harm, toll = self._situation, self._situation.judgment.harm, 0.0
        if self._engaged and self.move(tile) == do.Move(situation.unit.id, tile):
            for enemy in self._strikers(tile):
                toll += situation.size_up(enemy).potency / 2
        if situation.judgment.wariness and self._watches:
            path = self._reach.path(tile)
            for foe, watched in self._watches:
                arm = next(iter(foe.fighter.slots))
                if steps := sum(watched >> step.tile & 1 for step in path):
                    tuning, ends = situation.view.rules.tuning, situation.board.distance(tile, foe.tile)
                    close = bool(tuning.close_range) and ends <= foe.fighter.close_range
                    burst = replace(arm, rounds=min(steps + tuning.finishes_burst, arm.rounds))
                    risk = burst_value(harm, burst, tuning.reaction, better=close) * foe.certainty
                    toll += situation.judgment.wariness / situation.impatience * risk
        return toll * situation.stake

    def _strikers(self, tile: Tile) -> list[Unit]:
        return [enemy for enemy in self._engaged if not self._situation.grid.touches(enemy.tile, tile)]

    @cached_property
    def _watches(self) -> list[tuple[Foe, Mask]]:
        situation = self._situation
        return [
            (foe, watched_tiles(situation.view.rules, situation.grid, foe.unit, watch.toward))
            for foe in situation.foes
            if (watch := foe.unit.watch) and foe.fighter.slots
        ]


class Sprints(Places):
    """Where an ability takes a unit that its legs would not, or not as safely."""

    def __init__(self, situation: Situation, key: str, ability: Ability, step: MoveStep) -> None:
        super().__init__(situation)
        self._key, self._evades, unit = key, step.evades, situation.unit
        self._reach = dash(situation.view, unit, step)
        safer = self._engaged or (step.evades and self._watches)
        still_acts = unit.stance.actions > actions_paid(unit.stance.actions, ability.cost)
        on_foot = 0 if safer else self.with_an_action if still_acts else self.anywhere
        self.anywhere = self._reach.everywhere & ~(on_foot | 1 << situation.tile)
        self.with_an_action = self.anywhere if still_acts else 0
        self._engaged = []

    def move(self, tile: Tile) -> do.UseAbility:
        return do.UseAbility(self._situation.unit.id, self._key, at=tile)

    def toll(self, tile: Tile) -> float:
        return self._situation.judgment.ability_reserve + (0 if self._evades else super().toll(tile))
