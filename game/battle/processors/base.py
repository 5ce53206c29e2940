"""When a processor runs."""

from typing import ClassVar

import esper

from game.battle.world import World


class IntentProcessor(esper.Processor):
    """Runs in a pass that holds an intent which it ``handles``, and none that it ``waits_for``."""

    handles: ClassVar[type[object]]
    waits_for: ClassVar[tuple[type[object], ...]] = ()

    def process(self, world: World) -> None:
        if self.handles in world.intents and world.intents.keys().isdisjoint(self.waits_for):
            self.run(world)

    def run(self, world: World) -> None:
        raise NotImplementedError
