"""What a side can ask for. Commands are stored in replays and sent by bots, each under its tag."""

from typing import Literal

from game.protocol.forfeits import Lapse
from game.rules.battlefield import Tile
from game.rules.frozen import Frozen, snake_case

Gait = Literal["walk", "shuffle", "retreat"]


class UnitCommand(Frozen, frozen=True, tag_field="command", tag=snake_case):
    unit: int


class Move(UnitCommand, frozen=True):
    to: Tile
    gait: Gait = "walk"
    dragging: int | None = None


class Attack(UnitCommand, frozen=True):
    target: int
    called: str | None = None


class Shoot(UnitCommand, frozen=True):
    """Attack a thing that can break, such as a fuel drum or a door."""

    at: Tile


class Overwatch(UnitCommand, frozen=True):
    toward: Tile


class Suppress(UnitCommand, frozen=True):
    target: int


class Throw(UnitCommand, frozen=True):
    item: str
    at: Tile


class Treat(UnitCommand, frozen=True):
    """Use a bandage or a medkit on one part of the unit itself or of a neighbor."""

    item: str
    patient: int
    part: str


class Stabilize(UnitCommand, frozen=True):
    patient: int


class UseDoor(UnitCommand, frozen=True):
    tile: Tile


class Swap(UnitCommand, frozen=True):
    slot: int = 1


class PickUp(UnitCommand, frozen=True):
    tile: Tile
    weapon: str
    index: int = 0
    """Which one, where several of that kind lie on the tile."""


class UseAbility(UnitCommand, frozen=True):
    ability: str
    target: int | None = None
    at: Tile | None = None
    called: str | None = None


class Reload(UnitCommand, frozen=True):
    pass


class Hunker(UnitCommand, frozen=True):
    pass


class Rest(UnitCommand, frozen=True):
    pass


class TakeTheHit(UnitCommand, frozen=True):
    """Take up the stance, or drop it."""


class Wait(UnitCommand, frozen=True):
    """Give up what is left of the unit's turn."""


class EndTurn(Frozen, frozen=True, tag_field="command", tag=snake_case):
    pass


class Retreat(Frozen, frozen=True, tag_field="command", tag=snake_case):
    """Leave the field to the other side."""


class Forfeit(Frozen, frozen=True, tag_field="command", tag=snake_case):
    """Given on behalf of a bot that has broken the protocol. It is never offered."""

    lapse: Lapse


Order = (
    Move | Attack | Shoot | Overwatch | Suppress | Throw | Treat | Stabilize | UseDoor
    | Swap | PickUp | Reload | Hunker | Rest | TakeTheHit | Wait | UseAbility
)  # fmt: skip
Command = Order | EndTurn | Retreat | Forfeit
