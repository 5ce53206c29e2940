"""The ground that a contract is fought on. The camp asks for it on every frame, so it is kept."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from game.campaign.company import Contract
from game.campaign.data import Job
from game.content.map_recipe import FLAT, Recipe, SettingName
from game.content.maps import GameMap, load_map, random_map
from game.content.scenery import Scenery
from game.errors import InputError

Edition = frozenset[tuple[str, int, int]]

_loaded: dict[tuple[str, tuple[Path, ...]], tuple[Edition, GameMap]] = {}


def map_of(contract: Contract) -> GameMap:
    """Return the job's map as its files are now, or a generated one if it has none that can be played."""
    with suppress(InputError):
        return ground_of(contract.job, contract.seed)
    return _generated(contract.seed, None)


def scenery_of(contract: Contract) -> Scenery:
    battle = contract.job.battle
    return map_of(contract).scenery.under(battle.weather if battle else None)


def ground_of(job: Job, seed: int) -> GameMap:
    return _named(job.map, *job.mods) if job.map else _generated(seed, job.setting)


def edition(game_map: GameMap) -> Edition:
    """Return a value that changes whenever one of the map's files does."""
    stamps = []
    for path in game_map.files:
        with suppress(OSError):
            status = path.stat()
            stamps.append((str(path), status.st_mtime_ns, status.st_size))
    return frozenset(stamps)


def _named(name: str, *mods: Path) -> GameMap:
    key = name, mods
    if key not in _loaded or _loaded[key][0] != edition(_loaded[key][1]):
        game_map = load_map(name, mods)
        _loaded[key] = edition(game_map), game_map
    return _loaded[key][1]


@lru_cache(maxsize=6)
def _generated(seed: int, setting: SettingName | None) -> GameMap:
    return random_map(seed, recipe=Recipe(setting, "day") if setting else FLAT)
