"""The letters that drawings of maps share."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def legend(name: str = "legend") -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8"))
