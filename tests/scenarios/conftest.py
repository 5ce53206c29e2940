from functools import cache

import pytest

from game.content import scenarios
from game.paths import MAPS

_load_map, _load_rules = scenarios.load_map, scenarios.load_rules
_bundled_map, _bundled_rules = cache(_load_map), cache(_load_rules)


@pytest.fixture(autouse=True)
def bundled_data_is_read_once(monkeypatch):
    """Reading it again for every scenario would be most of these tests' time."""
    monkeypatch.setattr(scenarios, "load_rules", lambda mods: _load_rules(mods) if mods else _bundled_rules())
    monkeypatch.setattr(
        scenarios, "load_map", lambda path: (_bundled_map if path.is_relative_to(MAPS) else _load_map)(path)
    )
