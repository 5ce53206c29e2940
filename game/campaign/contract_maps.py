"""The ground that a contract is fought on. The camp asks for it on every frame, so it is kept."""

from contextlib import suppress
from functools import lru_cache

from game.campaign.company import Contract
from game.content.map_recipe import FLAT
from game.content.maps import GameMap, load_map, random_map
from game.errors import InputError

Edition = frozenset[tuple[str, int, int]]

_loaded: dict[str, tuple[Edition, GameMap]] = {}


def map_of(contract: Contract) -> GameMap:
    """Return the job's map as its files are now, or a generated one if it has none that can be played."""
    if contract.job.map:
        with suppress(InputError):
            return _named(contract.job.map)
    return _generated(contract.seed)


def edition(game_map: GameMap) -> Edition:
    """Return a value that changes whenever one of the map's files does."""
    stamps = []
    for path in game_map.files:
        with suppress(OSError):
            status = path.stat()
            stamps.append((str(path), status.st_mtime_ns, status.st_size))
    return frozenset(stamps)


def _named(name: str) -> GameMap:
    if name not in _loaded or _loaded[name][0] != edition(_loaded[name][1]):
        game_map = load_map(name)
        _loaded[name] = edition(game_map), game_map
    return _loaded[name][1]


@lru_cache(maxsize=6)
def _generated(seed: int) -> GameMap:
    return random_map(seed, recipe=FLAT)
