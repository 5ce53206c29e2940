"""The tutorial's battles. They are played by the real rules; only their openings are arranged."""

import tomllib
from typing import Literal

import msgspec

from game.battle.apply import begin
from game.battle.deploy import deploy
from game.paths import ASSETS, MAPS
from game.play.recording import Recording
from game.protocol.terms import Terms
from game.rules.battlefield import Battlefield
from game.rules.frozen import Frozen, replace
from game.rules.ruleset import Recruit, Ruleset
from game.rules.shots import burst_rounds
from game.rules.squads import muster
from game.rules.unit import Bleeding, Lasting, Position, Statuses, Unit, Watch

MAP = MAPS / "tutorial" / "tutorial.tmx"
Place = tuple[int, int]
Task = Literal["move", "aim", "steady", "call", "bandage", "pin", "screen", "flank", "fire", "fight"]
_TURNS_TO_BLEED = 4


class Extra(Frozen, frozen=True):
    recruit: Recruit
    at: Place
    bleeding: str | None = None
    """The part that does."""
    watching: Place | None = None
    spent: bool = False
    """Any wound brings it down."""


class Lesson(Frozen, frozen=True):
    task: Task
    title: str
    text: str
    unit: str = ""
    target: str = ""
    tiles: tuple[Place, ...] = ()
    control: str = ""


class Drill(Frozen, frozen=True):
    closing_title: str
    closing: str
    blue: tuple[Extra, ...]
    orange: tuple[Extra, ...]
    lessons: tuple[Lesson, ...]
    wavering: bool = False
    """Orange gives up at its first casualty."""


class Script(Frozen, frozen=True):
    seed: int
    drills: tuple[Drill, ...]


def read_script() -> Script:
    return msgspec.convert(tomllib.loads((ASSETS / "tutorial.toml").read_text(encoding="utf-8")), Script)


def stage(rules: Ruleset, field: Battlefield, drill: Drill, seed: int) -> Recording:
    blue, orange = ([muster(rules, extra.recruit) for extra in side] for side in (drill.blue, drill.orange))
    # Heroic, so that no single roll ends a lesson.
    battle = deploy(rules, field, Terms(lethality="heroic"), (blue, orange), seed)
    cast = zip(battle.units, (*drill.blue, *drill.orange), strict=True)
    units, score = tuple(_arranged(rules, field, unit, extra) for unit, extra in cast), battle.score
    if drill.wavering:
        score = replace(score, morale=(score.morale[0], min(score.morale[1], rules.tuning.casualty_morale)))
    return Recording(begin(replace(battle, units=units, score=score)).beats)


def _arranged(rules: Ruleset, field: Battlefield, unit: Unit, extra: Extra) -> Unit:
    unit = replace(unit, position=Position(field.tile(*extra.at)))
    if extra.watching:
        watch = Watch(field.tile(*extra.watching), burst_rounds(rules, unit))
        unit = replace(unit, statuses=Statuses((Lasting("overwatch", watch=watch),)))
    if extra.spent:
        unit = replace(unit, vitals=replace(unit.vitals, vitality=1, wounds=1))
    if extra.bleeding:
        part, rate = unit.body.part(extra.bleeding), max(1, rules.tuning.wound_bleeding)
        # The first turn's bleeding must leave some Vitality, or it would cost an action.
        vitals = replace(
            unit.vitals, vitality=(_TURNS_TO_BLEED - 1) * rate, wounds=min(unit.vitals.wounds, 2 * rate)
        )
        body = unit.body.with_part(replace(part, hp=part.hp // 2))
        unit = replace(unit, vitals=vitals, body=body, bleeding=Bleeding({part.name: rate}))
    return unit
