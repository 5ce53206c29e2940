"""Ends one side's turn and begins the other's."""

from game.battle.fog import glimpse
from game.battle.intents import Bleeds, Bursting, EndingTurn, Scoring, Smoldering, Ticking
from game.battle.processors.base import Processor
from game.battle.turning import face_threat
from game.battle.world import World
from game.protocol.events import Scouted, TurnStarted
from game.protocol.view import Contact
from game.rules.condition import condition, head_save
from game.rules.frozen import replace
from game.rules.unit import ACTIONS_PER_TURN, SIDES, Stance, Unit, other


class TurnProcessor(Processor):
    handles = EndingTurn
    waits_for = (Smoldering, Bursting)

    def process(self, world: World) -> None:
        world.take(EndingTurn)
        clock = world.clock
        time_up = clock.turn == len(SIDES) * clock.last_round
        world.attach(world.table, Scoring(time_up))
        if time_up:
            return
        if clock.turn:
            _end_turn(world)
        side = other(clock.side) if clock.turn else clock.side
        world.clock = replace(clock, side=side, turn=clock.turn + 1, quiet_turns=clock.quiet_turns + 1)
        if any(unit.statuses.patrol and unit.active for unit in world.units):
            world.clock = replace(world.clock, hushed=True)
        world.attach(world.table, Ticking(clock.side if clock.turn else None, side))
        world.emit(TurnStarted(side, world.clock.round))
        for unit in world.squad(side):
            if unit.alive:
                _begin(world, unit)
        if world.clock.quiet_turns > len(SIDES) * world.rules.tuning.quiet_rounds and not world.clock.hushed:
            _scout(world)


def _end_turn(world: World) -> None:
    for unit in world.squad(world.clock.side):
        if unit.stance.actions or unit.stance.leftover:
            world.set_stance(unit.id, actions=0, leftover=0)
    for side, intel in enumerate(world.intel):
        if intel.revealed:
            world.changed.update(intel.revealed)
            world.intel[side] = replace(intel, revealed=())


def _begin(world: World, unit: Unit) -> None:
    if unit.bleeding.rates or not unit.active:
        world.attach(unit.id, Bleeds())
    if not unit.active or unit.profile.neutral:
        return
    actions = max(0, ACTIONS_PER_TURN - unit.staggered - condition(world.rules, unit).lost_actions)
    if not world.passes(unit.id, head_save(world.rules, unit)):
        actions = 0
    world.put(unit.id, Stance(actions))
    face_threat(world, unit)


def _scout(world: World) -> None:
    """Tell each side where the other is, so that no battle dies in a search."""
    for side in SIDES:
        intel = world.intel[side]
        found = {u.id: u for u in world.squad(other(side)) if u.active and u.id not in intel.seen}
        older = (contact for contact in intel.contacts if contact.unit.id not in found)
        glimpsed = (Contact(glimpse(world, side, unit), world.clock.round) for unit in found.values())
        contacts = (*older, *glimpsed)
        world.intel[side] = replace(intel, contacts=contacts)
    world.break_lull()
    world.emit(Scouted())
