"""The rules data: the bundled TOML files, and mods on top of them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from game.content.textfile import read_toml
from game.paths import ASSETS
from game.rules.ruleset import Ruleset


def load_rules(mods: Sequence[Path] = ()) -> Ruleset:
    tables: dict[str, Any] = {}
    for path in sorted((ASSETS / "rules").glob("*.toml")):
        tables |= read_toml(path)
    return msgspec.convert(tables, Ruleset)
