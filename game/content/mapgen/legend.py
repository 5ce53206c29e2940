"""The letters that drawings of maps share."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def legend() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
