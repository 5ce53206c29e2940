"""A battle and a command in, the next battle and its events out."""

from threading import Lock
from typing import NamedTuple

import esper

from game.battle.intents import EndingTurn, Intent, Moving, Ordered
from game.battle.processors.abilities import AbilitiesProcessor
from game.battle.processors.base import Processor
from game.battle.processors.blasts import BlastProcessor
from game.battle.processors.bleeding import BleedingProcessor
from game.battle.processors.casualties import CasualtiesProcessor
from game.battle.processors.durations import DurationsProcessor
from game.battle.processors.fires import BurstProcessor, FiresProcessor
from game.battle.processors.guards import PatrolProcessor, WakingProcessor
from game.battle.processors.movement import MovementProcessor
from game.battle.processors.night import NightProcessor
from game.battle.processors.objectives import ObjectivesProcessor
from game.battle.processors.orders import OrdersProcessor
from game.battle.processors.overwatch import OverwatchProcessor
from game.battle.processors.parts import PartsProcessor
from game.battle.processors.sight import SightProcessor
from game.battle.processors.targeting import TargetingProcessor
from game.battle.processors.turn import TurnProcessor
from game.battle.processors.wounds import FumblesProcessor, WoundsProcessor
from game.battle.state import Battle, Beat
from game.battle.world import World
from game.protocol.actions import card_of, check
from game.protocol.commands import Command, Move, UnitCommand
from game.protocol.events import Event
from game.protocol.moves import route
from game.protocol.refusals import Refusal
from game.rules.frozen import replace

_PROCESSORS: tuple[type[Processor], ...] = (
    OrdersProcessor,
    TurnProcessor,
    FiresProcessor,
    DurationsProcessor,
    WakingProcessor,
    PatrolProcessor,
    PartsProcessor,
    AbilitiesProcessor,
    OverwatchProcessor,
    MovementProcessor,
    BlastProcessor,
    BurstProcessor,
    TargetingProcessor,
    WoundsProcessor,
    FumblesProcessor,
    BleedingProcessor,
    CasualtiesProcessor,
    ObjectivesProcessor,
    NightProcessor,
)
"""In the order that they run in each pass. Sight comes last."""


class Applied(NamedTuple):
    battle: Battle
    events: list[Event]
    beats: list[Beat]
    """Empty unless asked for."""


class _Engine:
    """The one esper world. It stays loaded, since the next command is nearly always for the last result.

    esper's state is global, so a lock lets in one thread at a time.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._loaded: tuple[Battle, World] | None = None
        self._sight = SightProcessor()
        self._processors = [*(kind() for kind in _PROCESSORS), self._sight]

    def run(self, battle: Battle, entity: int | None, intent: Intent, *, record: bool) -> Applied:
        with self._lock:
            return self._run(battle, entity, intent, record)

    def _run(self, battle: Battle, entity: int | None, intent: Intent, record: bool) -> Applied:
        if esper.current_world != __name__:
            esper.switch_world(__name__)
        loaded, self._loaded = self._loaded, None  # An error halfway leaves nothing loaded.
        world = loaded[1] if loaded and loaded[0] is battle else self._load(battle)
        world.beats = [] if record else None
        world.attach(entity or world.table, intent)
        events: list[Event] = []
        intents = world.intents
        while intents:
            for each in self._processors:
                if not each.handles or (
                    each.handles in intents and intents.keys().isdisjoint(each.waits_for)
                ):
                    each.process(world)
            events += world.events
            world.events.clear()
        after = world.snapshot()
        self._loaded = after, world
        beats = world.beats or []
        if record and (not beats or beats[-1].battle != after):
            beats.append(Beat((), after))
        return Applied(after, events, beats)

    def _load(self, battle: Battle) -> World:
        world = World(battle)
        if battle.clock.turn:
            self._sight.process(world)
            world.events.clear()
        return world


_engine = _Engine()


def apply(battle: Battle, command: Command, *, record: bool = False) -> Applied | Refusal:
    """Carry out a command for the side to act. With *record*, also keep each beat for playing back."""
    view = battle.acting_view
    if refusal := check(view, command):
        return refusal
    entity: int | None = None
    intent: Intent = Ordered(command)
    if isinstance(command, UnitCommand):
        entity, unit = command.unit, battle.units[command.unit - 1]
        if isinstance(command, Move) and (way := route(view, unit, command)):
            intent = Moving(command, way, [unit.tile])
        else:
            intent = Ordered(command, card_of(view, unit, command).cost)
    applied = _engine.run(battle, entity, intent, record=record)
    if record:
        applied.beats[0] = replace(applied.beats[0], command=command)
    return applied


def begin(deployed: Battle) -> Applied:
    """Start the first turn of a battle that has just been deployed."""
    return _engine.run(deployed, None, EndingTurn(), record=True)
