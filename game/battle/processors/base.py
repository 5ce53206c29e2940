"""When a processor runs."""

from typing import ClassVar

import esper


class Processor(esper.Processor):
    """Runs in a pass that holds an intent which it ``handles``, and none that it ``waits_for``."""

    handles: ClassVar[type[object] | None] = None
    """None runs in every pass."""
    waits_for: ClassVar[tuple[type[object], ...]] = ()
