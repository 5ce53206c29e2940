"""The tutorial's battle. It is played by the real rules; only its opening is arranged."""

import tomllib

import msgspec

from game.battle.apply import begin
from game.battle.deploy import deploy
from game.paths import ASSETS, MAPS
from game.play.recording import Recording
from game.protocol.terms import Terms
from game.rules.battlefield import Battlefield
from game.rules.frozen import Frozen, replace
from game.rules.ruleset import Recruit, Ruleset
from game.rules.squads import muster
from game.rules.unit import Bleeding, Position, Unit

MAP = MAPS / "tutorial" / "tutorial.tmx"
Place = tuple[int, int]


class Extra(Frozen, frozen=True):
    recruit: Recruit
    at: Place
    bleeding: str | None = None


class Lesson(Frozen, frozen=True):
    title: str
    text: str


class Script(Frozen, frozen=True):
    seed: int
    farewell: str
    cover: tuple[Place, ...]
    charge_to: Place
    blue: tuple[Extra, ...]
    orange: tuple[Extra, ...]
    lessons: dict[str, Lesson]


def read_script() -> Script:
    return msgspec.convert(tomllib.loads((ASSETS / "tutorial.toml").read_text(encoding="utf-8")), Script)


def stage(rules: Ruleset, field: Battlefield, script: Script) -> Recording:
    blue, orange = ([_unit(rules, extra) for extra in side] for side in (script.blue, script.orange))
    # Heroic, so that no single roll ends a lesson.
    battle = deploy(rules, field, Terms(lethality="heroic"), (blue, orange), script.seed)
    placed = zip(battle.units, (*script.blue, *script.orange), strict=True)
    units = tuple(replace(unit, position=Position(field.tile(*extra.at))) for unit, extra in placed)
    return Recording(begin(replace(battle, units=units)).beats)


def _unit(rules: Ruleset, extra: Extra) -> Unit:
    unit = muster(rules, extra.recruit)
    if extra.bleeding is None:
        return unit
    part = unit.body.part(extra.bleeding)
    body = unit.body.with_part(replace(part, hp=part.hp // 2))
    return replace(unit, body=body, bleeding=Bleeding({part.name: rules.tuning.wound_bleeding}))
