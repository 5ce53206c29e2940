"""Arena battles with known numbers and loaded dice, for tests that follow one rule step by step."""

import tomllib
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

import msgspec

from game.battle.apply import apply
from game.protocol.commands import Attack, EndTurn
from game.rules.dice import Dice
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from tests import arena

MISS, MINOR, MAJOR, DEATH = 50, 80, 90, 100
FACES = {"left_arm": 1, "right_arm": 3, "left_leg": 5, "right_leg": 7, "torso": 9, "head": 12}
ROUND = (EndTurn(), EndTurn())


@cache
def rules():
    tables = msgspec.to_builtins(arena.rules())
    for section, entries in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items():
        tables[section] |= entries
    return msgspec.convert(tables, Ruleset)


def drill(plan, blue=(), orange=(), **terms):
    return arena.arena(plan, blue, orange, ruleset=rules(), **terms)


def soldier(role="rifleman", states=None, vitals=None, **recruit):
    unit = arena.soldier(role, states, ruleset=rules(), **recruit)
    return replace(unit, vitals=replace(unit.vitals, **vitals or {}))


def downed(**recruit):
    return soldier(vitals={"status": "downed", "wounds": 0}, **recruit)


@contextmanager
def loaded(**faces):
    """Make dice show the given faces, as in ``d100=[80, 50], d6=3``. A die's last face repeats."""
    queues = {
        int(die[1:]): list(shown) if isinstance(shown, list) else [shown] for die, shown in faces.items()
    }
    fair_roll = Dice.roll

    def roll(dice, sides):
        fair, queue = fair_roll(dice, sides), queues.get(sides)
        return fair if queue is None else queue.pop(0) if len(queue) > 1 else queue[0]

    with patch.object(Dice, "roll", roll):
        yield


def shoot(battle, part, roll=MINOR, *, attacker=1, target=2, called=False, d6=3, d20=20):
    """Land an attack's first round on *part*, and miss with the rest."""
    with loaded(d100=[roll, MISS], d12=FACES[part], d6=d6, d20=d20):
        return arena.play(battle, Attack(attacker, target, part if called else None))


def after(battle, *commands):
    return arena.play(battle, *commands).battle


def refusal(battle, command):
    applied = apply(battle, command)
    return None if isinstance(applied, tuple) else applied


def unit(battle, unit_id):
    return battle.units[unit_id - 1]


def named(modifiers):
    return {modifier.name: modifier.value for modifier in modifiers}
