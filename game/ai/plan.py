"""One unit's next step: the best thing to do here, against the best place to go."""

from collections.abc import Iterator

from game.ai import attacks, care, defense
from game.ai.abilities import Usable, abilities, is_sprint, usable
from game.ai.goals import front_of, goal_of
from game.ai.grenades import frags
from game.ai.heights import perch_value
from game.ai.map_knowledge import doorways
from game.ai.missions import errands, scenario_goal
from game.ai.night import night_options
from game.ai.options import Decision, Option
from game.ai.places import Places, Sprints
from game.ai.situation import Foe, Situation
from game.ai.smoke import screens
from game.ai.staging import stages
from game.ai.tactics import station_of
from game.ai.wrecking import charges, fuel_shots
from game.protocol import commands as do
from game.protocol.actions import check
from game.rules.battlefield import Tile
from game.rules.board import Mask
from game.rules.frozen import Frozen, cached_property, replace
from game.rules.light import lit
from game.rules.shots import has_high_ground
from game.text import Later, noun, tr_later

_SUPPORT_DISTANCE = 4
_RESTLESSNESS = 0.005
"""A move must be better than staying by this much, so that nobody shuffles between equal tiles."""


class _Destination(Frozen, frozen=True):
    score: float
    places: Places
    tile: Tile
    target: Foe | None
    purpose: Later | None
    """The errand that it goes there for, or None."""


class Plan:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._goal = scenario_goal(situation) or goal_of(situation)
        self._front = front_of(situation)
        self._station = station_of(situation, self._front)
        acts = situation.unit.stance.actions
        self._errands = (
            [
                *care.chores(situation),
                *frags(situation),
                *fuel_shots(situation),
                *screens(situation),
                *attacks.suppression(situation),
            ]
            if acts
            else []
        )
        if acts and situation.duties:
            self._errands += errands(situation)

    def decide(self) -> Decision:
        situation, here = self._situation, self._situation.here
        option = max(self._options(), key=lambda option: option.gain, default=None)
        shoots = here.target and situation.unit.stance.actions
        gain = max(option.gain if option else 0.0, here.attack if shoots else 0.0)
        if self._may_move and not self._has_arrived():
            to_beat = (
                gain + self._standing(situation.tile, here.target is not None) - here.danger + _RESTLESSNESS
            )
            best = None
            for places in self._ways():
                best = self._best_destination(places, best.score if best else to_beat) or best
            if best:
                move = best.places.move(best.tile)
                return Decision(move, self._why_move(move, best))
        if shoots and here.attack >= gain:
            option = attacks.attack(situation)
        return self._carry_out(option)

    @cached_property
    def _stages(self) -> list[tuple[float, Mask]]:
        return stages(self._situation)

    @cached_property
    def _usable(self) -> list[Usable]:
        return list(usable(self._situation))

    @property
    def _may_move(self) -> bool:
        return self._situation.judgment.may("still") or self._situation.here.target is None

    def _ways(self) -> Iterator[Places]:
        situation = self._situation
        yield Places(situation)
        for key, ability, slot, _ in self._usable if situation.foes or self._goal.prize else ():
            if is_sprint(ability) and ability.move and not slot:
                yield Sprints(situation, key, ability, ability.move)

    def _has_arrived(self) -> bool:
        """Tell whether the unit has just made the move that this attack was the point of."""
        situation, stance = self._situation, self._situation.unit.stance
        settled = stance.moved and not stance.leftover and situation.here.target is not None
        return settled and not self._goal.prize and not situation.judgment.teamwork

    def _carry_out(self, option: Option | None) -> Decision:
        unit = self._situation.unit
        if option is None:
            return Decision(do.Wait(unit.id), tr_later("{unit} stays put.", unit=unit.name))
        if option.slot:
            weapon = self._situation.view.rules.weapons[unit.gear.weapons[option.slot].kind]
            return Decision(
                do.Swap(unit.id, option.slot),
                tr_later(
                    "{unit} needs the {weapon:lower} for this.", unit=unit.name, weapon=noun(weapon.name)
                ),
            )
        return Decision(option.command, option.reason)

    def _options(self) -> Iterator[Option]:
        situation, unit = self._situation, self._situation.unit
        if not unit.stance.actions:
            return
        yield from attacks.overwatch(situation)
        yield from attacks.open_door(situation)
        yield from attacks.force_door(situation, self._goal)
        yield from charges(situation)
        yield from attacks.reload(situation)
        yield from night_options(situation)
        yield from care.breather(situation)
        if situation.here.danger > situation.here.attack:
            yield from defense.hunker(situation)
            yield from defense.shut_door(situation)
        yield from abilities(situation, self._usable, self._standing)
        if self._may_move:
            yield from defense.drag(situation, self._standing)
        for errand in self._errands:
            if errand.spots >> situation.tile & 1 and self._is_allowed(errand.option):
                then_attacks = unit.stance.actions > 1 and not errand.ends_turn
                yield replace(errand.option, gain=errand.option.gain + then_attacks * situation.here.attack)

    def _is_allowed(self, option: Option) -> bool:
        """Ask with the weapon already drawn, or a unit could swap back and forth for ever."""
        view, unit = self._situation.view, self._situation.unit
        if option.slot:
            armed = replace(unit, gear=unit.gear.drawing(option.slot))
            view = replace(
                view, friends=tuple(armed if each.id == unit.id else each for each in view.friends)
            )
        return not check(view, option.command)

    def _standing(self, tile: Tile, has_shot: bool) -> float:
        """Return what ending the turn on *tile* is worth, before its danger and what the unit does there."""
        situation, judgment = self._situation, self._situation.judgment
        value = self._goal.value(tile, has_shot) + situation.whim(tile)
        for worth, poised in self._stages:
            if poised >> tile & 1:
                value += worth
                break
        if situation.grid.cover(tile, self._front):
            value += (judgment.shelter if situation.foes else judgment.stealth) / situation.impatience
        if situation.grid.relief:
            value += perch_value(situation, tile, self._front, has_shot)
        if situation.grid.darkness and lit(situation.grid) >> tile & 1:
            value -= judgment.limelight / situation.impatience
        if self._station:
            value += self._station.value(tile)
        if doorways(situation.view.field) >> tile & 1:
            value -= judgment.doorway / situation.impatience
        return value - self._spacing(tile) if judgment.crowding or judgment.cohesion else value

    def _spacing(self, tile: Tile) -> float:
        """Return the cost of standing where one grenade gets two, or too far away to be helped."""
        situation, judgment = self._situation, self._situation.judgment
        gaps = [
            situation.board.distance(tile, friend.tile) for friend in situation.neighbors if friend.active
        ]
        blast = any(foe.fighter.throw for foe in situation.foes) or not situation.foes
        stray = sum(max(0, gap - _SUPPORT_DISTANCE) for gap in gaps) / max(1, len(gaps))
        return judgment.crowding * blast * (gaps.count(1) + gaps.count(2) / 2) + judgment.cohesion * stray

    def _best_destination(self, places: Places, to_beat: float) -> _Destination | None:
        """Gains are added up before costs, so that most tiles drop out before the costly questions."""
        situation, best = self._situation, None
        for tile in places.short_list(self._goal, self._front, self._errands, self._stages):
            attack, target = situation.best_attack(tile, moved=True)
            score, purpose = self._standing(tile, target is not None), None
            if places.with_an_action >> tile & 1:
                gain = max(attack, attacks.watch_value(situation, tile, self._front))
                for errand in self._errands:
                    if errand.option.gain > gain and errand.spots >> tile & 1:
                        gain, purpose = errand.option.gain, errand.purpose
                score += gain
            else:
                target = None
            if score > to_beat and (score := score - situation.danger(tile)) > to_beat:
                score -= places.toll(tile)
            if score > to_beat:
                to_beat, best = score, _Destination(score, places, tile, target, purpose)
        return best

    def _why_move(self, move: do.Move | do.UseAbility, destination: _Destination) -> Later:
        situation, name = self._situation, self._situation.unit.name
        grid, foe, to = situation.grid, destination.target, destination.tile
        if isinstance(move, do.Move) and move.gait != "walk":
            return tr_later("{unit} backs out of reach without giving a free strike.", unit=name)
        if destination.purpose:
            return destination.purpose
        if foe and grid.distance(to, foe.tile) == 1:
            return tr_later("{unit} rushes {enemy}.", unit=name, enemy=foe.unit.name)
        if foe and grid.field.level(to) > grid.field.level(situation.tile):
            if has_high_ground(grid, to, foe.tile):
                return tr_later("{unit} takes the high ground over {enemy}.", unit=name, enemy=foe.unit.name)
            return tr_later("{unit} goes up after {enemy}.", unit=name, enemy=foe.unit.name)
        if foe and grid.cover(foe.tile, situation.tile) and not grid.cover(foe.tile, to):
            return tr_later("{unit} works around to {enemy}'s flank.", unit=name, enemy=foe.unit.name)
        if foe:
            return tr_later("{unit} moves for a shot at {enemy}.", unit=name, enemy=foe.unit.name)
        if self._goal.value(to, False) > self._goal.value(situation.tile, False):
            return tr_later(self._goal.purpose, unit=name, enemy=self._goal.enemy)
        if shelter := grid.cover(to, self._front):
            return tr_later(
                "{unit} takes cover behind the {cover:lower}.", unit=name, cover=noun(shelter.obstacle.name)
            )
        return tr_later("{unit} gets out of the line of fire.", unit=name)
