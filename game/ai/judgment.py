"""The weights in ``assets/ai.toml``, which says what each one means."""

import tomllib
from functools import cache
from typing import Any

import msgspec

from game.paths import ASSETS
from game.rules.effects import Data

LEVELS = ("easy", "normal", "hard")
FORCED_AIMS = ("uncalled", "head", "torso", "arm", "leg")
HANDICAPS = ("still", "no-frag", "no-smoke", "no-suppress", "no-overwatch", "no-aid", "no-abilities")
SUFFIXES = (*FORCED_AIMS, *HANDICAPS)


class Harm(Data, frozen=True):
    """What units and wounds are worth. Every level agrees on it."""

    per_damage: float
    per_death_band: float
    frailty: float
    body: float
    firepower: float
    melee: float
    courier: float
    wear: float
    bleeding: float
    injury: float
    trauma: float
    aim_point: float
    grip: float
    legs: float
    runner_legs: float
    courier_legs: float
    softening: float
    action: float
    downing: float
    ability: float
    guard: float
    burst: float
    summoned: float
    open_side: int


class Judgment(Data, frozen=True):
    """All that sets one player apart from another."""

    harm: Harm
    forced_aim: str
    forbidden: str
    foes: int
    places: int
    targets: int
    whim: float
    picks_parts: bool
    studies_shots: bool
    teamwork: bool
    caution: float
    crossfire: float
    foresight: float
    memory: float
    recall: int
    decoy: float
    wariness: float
    shelter: float
    stealth: float
    perch: float
    doorway: float
    crowding: float
    cohesion: float
    formation: float
    lookout: float
    vanguard: float
    pull: float
    stride: int
    charge: float
    impatience: float
    mission: float
    trail: int
    courier_zeal: float
    ground: float
    focus: float
    tempo: float
    overwatch: float
    vigilance: float
    suppress: float
    grenade: float
    grenade_reserve: float
    demolition: float
    smoke: float
    first_aid: float
    rescue: float
    rest: float
    readiness: float
    ability_reserve: float
    company: int
    patience: int
    alarm: float
    medic: float
    trust_in_pins: float
    trust_in_smoke: float
    freeing: float
    finishing: float
    unwatching: float
    smoke_reserve: float
    raising: float
    disarming: float
    salvage: float
    grenade_fear: float
    darkness: float
    limelight: float
    flare: float
    flare_reserve: float
    hearsay: float
    fire_fear: float
    fuel_fear: float
    fuel: float
    staging: float
    opening_stride: int

    def may(self, tool: str) -> bool:
        """Tell whether no handicap rules out *tool*. ``still`` stands for moving while having a target."""
        return tool != self.forbidden


@cache
def _tables() -> tuple[dict[str, Any], Harm]:
    """Every player shares one ``Harm``, and so the caches that it is a key of."""
    tables = tomllib.loads((ASSETS / "ai.toml").read_text(encoding="utf-8"))
    return tables, msgspec.convert(tables["harm"], Harm)


@cache
def judgment_of(player: str) -> Judgment:
    level, _, suffix = player.partition(":")
    if level not in LEVELS or suffix not in ("", *SUFFIXES):
        raise ValueError(f"there is no computer player called {player!r}")
    tables, harm = _tables()
    weights = tables["levels"]["normal"] | tables["levels"][level]
    aim, forbidden = (suffix, "") if suffix in FORCED_AIMS else ("", suffix.removeprefix("no-"))
    return msgspec.convert(weights | {"harm": harm, "forced_aim": aim, "forbidden": forbidden}, Judgment)
