"""A damaged map loads cleanly or raises our own error, and nothing else."""

import json
import os
import random
import re
import shutil

import pygame
import pytest

from game.content.maps import load_map
from game.errors import InputError
from game.ui.scenery import SceneryPainter
from tests.mapfiles import CASES, assert_playable

ROUNDS = int(os.environ.get("MUTATION_ROUNDS", "12"))
ODD_TEXT = [
    "",
    "0",
    "1",
    "-1",
    "0.5",
    "3",
    "45",
    "1e9",
    "nan",
    "inf",
    "4294967295",
    "9" * 30,
    "x",
    "..",
    "é",
    "true",
]
ODD_JSON = [None, True, -1, 0, 2.5, 1e300, 10**30, "", "x\0\ud800", [], [[]], [None], {}, {"1": 1}, [{}]]
ODD_ATTRIBUTES = [
    "x",
    "y",
    "width",
    "height",
    "gid",
    "rotation",
    "offsetx",
    "opacity",
    "visible",
    "infinite",
    "margin",
    "source",
    "template",
    "type",
]


def scrambled(data, dice):
    at = dice.randrange(len(data))
    return dice.choice(
        [data[:at], data[:at] + dice.randbytes(1) + data[at + 1 :], data[:at] + data[at + 9 :]]
    )


def odd_xml(text, dice):
    lines = text.splitlines()
    line = dice.randrange(len(lines))
    value = dice.choice(list(re.finditer(r'(?<==")[^"]*', text)))
    tag = dice.choice(list(re.finditer(r"<\w+", text)))
    added = f' {dice.choice(ODD_ATTRIBUTES)}="{dice.choice(ODD_TEXT)}"'
    changed = text[: value.start()] + dice.choice(ODD_TEXT) + text[value.end() :]
    return dice.choice(
        [
            changed,
            changed,
            text[: tag.end()] + added + text[tag.end() :],
            "\n".join(lines[:line] + lines[line + 1 :]),
            "\n".join([*lines[:line], dice.choice(lines), *lines[line:]]),
        ]
    )


def odd_json(value, dice):
    if not isinstance(value, dict | list) or not value or dice.random() < 0.1:
        return dice.choice(ODD_JSON)
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = odd_json(value[key], dice)
    return value


def mutated(path, dice):
    data = path.read_bytes()
    if path.suffix == ".png" or dice.random() < 0.15:
        return scrambled(data, dice)
    text = data.decode("utf-8-sig")
    return (json.dumps(odd_json(json.loads(text), dice)) if text[0] == "{" else odd_xml(text, dice)).encode()


@pytest.mark.parametrize("case", sorted(folder.name for folder in CASES.iterdir()))
def test_mutated_map_loads_or_is_refused(tmp_path, case):
    folder = shutil.copytree(CASES / case, tmp_path / case)
    (path,) = folder.glob("map.*")
    files = sorted(file for file in folder.rglob("*.*") if file.name not in ("case.json", "expected.png"))
    dice = random.Random(case)
    for _ in range(ROUNDS * (8 if "json" in case else 1)):
        victim = dice.choices(files, [1 if file.suffix == ".png" else 8 for file in files])[0]
        original = victim.read_bytes()
        victim.write_bytes(mutated(victim, dice))
        try:
            game_map = load_map(path)
        except InputError as error:
            assert error.source == path
        else:
            assert_playable(game_map.field)
            assert SceneryPainter(game_map.scenery).paint(pygame.Rect(0, 0, 8, 6), 12).size == (96, 72)
        victim.write_bytes(original)
