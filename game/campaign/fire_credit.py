"""Whose fire it was. No event says, so it is read from who had just acted when each tile caught."""

from game.protocol.events import (
    AbilityUsed,
    Attacked,
    Burned,
    Event,
    Exploded,
    Fell,
    Hit,
    Ignited,
    ShotAt,
    Stepped,
    Thrown,
    Tumbled,
    TurnStarted,
)
from game.rules.battlefield import Battlefield, Tile


class FireCredit:
    """Is shown a battle's events in order."""

    def __init__(self, field: Battlefield) -> None:
        self._field = field
        self._actor: int | None = None
        self._lit_by: dict[Tile, int | None] = {}
        self._burst_by: int | None = None
        self._last_burn: dict[int, Burned] = {}

    def see(self, event: Event) -> None:
        match event:
            case Attacked():
                self._actor = event.attacker
            case Thrown() | ShotAt() | AbilityUsed():
                self._actor = event.unit
            case TurnStarted() | Stepped():
                self._actor = None
            case Exploded(fuel=True):
                # A drum that was alight bursts for whoever lit it, and so does the fire that follows.
                self._actor = self._burst_by = self._lit_by.get(event.tile) or self._actor
            case Ignited():
                self._lit_by |= {
                    tile: self._nearest(tile) if event.spread else self._actor for tile in event.tiles
                }
            case Burned():
                self._last_burn[event.unit] = event
            case Hit():
                self._last_burn.pop(event.target, None)
            case Tumbled():
                self._last_burn.pop(event.unit, None)

    def culprit(self, fall: Fell) -> int | None:
        """Return whose fire felled a unit, if a fire was the last thing to hurt it."""
        if burn := self._last_burn.get(fall.unit):
            return self._burst_by if burn.burst else self._lit_by.get(fall.tile)
        return None

    def _nearest(self, tile: Tile) -> int | None:
        x, y = self._field.xy(tile)

        def distance(other: Tile) -> int:
            across, down = self._field.xy(other)
            return abs(across - x) + abs(down - y)

        return self._lit_by[min(reversed(self._lit_by), key=distance)] if self._lit_by else None
