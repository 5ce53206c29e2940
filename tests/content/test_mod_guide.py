"""docs/mods.md against the game."""

import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import fields

from game.content.ruleset import load_rules
from game.rules.abilities import Ability, AbilityStep
from game.rules.effects import Effect, StatusKind
from game.rules.ruleset import Item, Role, Weapon

GUIDE = (Path(__file__).parents[2] / "docs" / "mods.md").read_text(encoding="utf-8")


def test_its_examples_load(tmp_path):
    for number, example in enumerate(re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)):
        (tmp_path / f"{number}.toml").write_text(example, encoding="utf-8")
    rules = load_rules([tmp_path])
    assert "carbine" in rules.roles["medic"].weapons and "kneecap" in rules.roles["rifleman"].extras


@pytest.mark.parametrize("table", [Weapon, Item, Role, Ability, StatusKind, Effect, *get_args(AbilityStep)])
def test_it_names_every_key(table):
    assert [each.name for each in fields(table) if not re.search(f"`{each.name}[` ]", GUIDE)] == []
