"""The choices on the set-up screen, and how they are remembered."""

from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta

from game.ai import LEVELS
from game.play.session import HUMAN, PlayerNames
from game.play.setup import DEFAULT_MAP, DEFAULT_SIZE, Setup
from game.protocol.terms import ObjectiveName
from game.rules.darkness import Daylight
from game.rules.frozen import Frozen
from game.rules.hits import Lethality
from game.rules.ruleset import MAX_SQUAD, Squad
from game.rules.unit import Side
from game.ui.router import Mode

DEFAULT_LEVEL = "normal"
SEED_DIGITS = 9

Squads = tuple[Squad | None, Squad | None]


class Selections(Frozen, frozen=True):
    map: str = DEFAULT_MAP
    objective: ObjectiveName = "elimination"
    escort: Side | None = None
    size: Annotated[int, Meta(ge=1, le=MAX_SQUAD)] = DEFAULT_SIZE
    lethality: Lethality = "standard"
    seed: Annotated[int, Meta(ge=0, lt=10**SEED_DIGITS)] | None = None
    """None is a new seed for every battle."""
    fumbles: bool = False
    steady_dice: bool = False
    blue_level: str = DEFAULT_LEVEL
    orange_level: str = DEFAULT_LEVEL
    """The opponent in a skirmish."""
    demo_orange_level: str = DEFAULT_LEVEL
    blue_squad: str = ""
    orange_squad: str = ""
    light: Daylight | None = None
    """None is the map's own."""

    def players(self, mode: Mode) -> PlayerNames:
        levels = (getattr(self, name) for name in level_fields(mode))
        blue, orange = (level if level in LEVELS else DEFAULT_LEVEL for level in levels)
        return blue if mode == "demo" else HUMAN, HUMAN if mode in ("hotseat", "online") else orange

    def setup(self, seed: int, squads: Squads) -> Setup:
        return Setup(
            seed=seed,
            size=self.size,
            objective=self.objective,
            lethality=self.lethality,
            squads=squads,
            escort=self.escort,
            fumbles=self.fumbles,
            steady_dice=self.steady_dice,
            light=self.light,
        )


def level_fields(mode: Mode) -> tuple[str, str]:
    """Name the choices that hold each side's level. Watching a demo leaves one's own opponent alone."""
    return "blue_level", "demo_orange_level" if mode == "demo" else "orange_level"


def remembered(selections: Selections) -> dict[str, str]:
    return {
        name: str(value) for name, value in msgspec.structs.asdict(selections).items() if value is not None
    }


def recalled(stored: Mapping[str, str]) -> Selections:
    """Return the stored selections. A choice that no longer makes sense goes back to its default."""
    return msgspec.convert(
        {name: text for name, text in stored.items() if _usable(name, text)}, Selections, strict=False
    )


def _usable(name: str, text: str) -> bool:
    try:
        msgspec.convert({name: text}, Selections, strict=False)
    except msgspec.ValidationError:
        return False
    return True
