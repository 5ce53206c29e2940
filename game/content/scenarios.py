"""Scenarios by name or by file, checked and ready to play."""

import os
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

import msgspec

from game import paths
from game.content.interpret.vocabulary import plain
from game.content.maps import MAP_SUFFIXES, RANDOM_MAP, GameMap, list_maps, load_map, random_map
from game.content.modfiles import MANIFEST, SCENARIOS, fault_error, toml_files_in, without_suffixes
from game.content.ruleset import load_rules
from game.content.scenario_faults import scenario_faults
from game.content.schema import shape_faults
from game.content.textfile import read_toml
from game.errors import InputError, did_you_mean
from game.protocol.places import places_of, spelled, tiles_at
from game.protocol.scenario import FORMAT_VERSION, Scenario
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.text import tr


class ScenarioEntry(NamedTuple):
    name: str
    """What ``--scenario`` takes."""
    path: Path


class LoadedScenario(NamedTuple):
    key: str
    """Its listed name, or its file's."""
    path: Path
    scenario: Scenario
    """With the map's named places among its own."""
    mods: tuple[Path, ...]
    """Those asked for, and the one that the file lies in."""
    rules: Ruleset
    game_map: GameMap


def list_scenarios(mods: Sequence[Path] = ()) -> list[ScenarioEntry]:
    """Return the bundled scenarios, the mods' and the player's. None is read, so a broken one is listed."""
    entries: dict[str, ScenarioEntry] = {}
    for parent in (paths.ASSETS, *mods, paths.home()):
        for path in toml_files_in(parent / SCENARIOS):
            name = stem = _key(path)
            copies = 1
            while plain(name) in entries:
                copies += 1
                name = f"{stem}_{copies}"
            entries[plain(name)] = ScenarioEntry(name, path)
    return list(entries.values())


def find_scenario(name_or_file: str | Path, mods: Sequence[Path] = ()) -> ScenarioEntry:
    """Return the file itself, or the listed scenario. Case, spaces and hyphens make no difference."""
    text, path, entries = str(name_or_file), Path(name_or_file), list_scenarios(mods)
    if os.path.isfile(path) or len(path.parts) > 1 or path.suffix.lower() == ".toml":  # noqa: PTH113
        listed = (entry for entry in entries if os.path.abspath(entry.path) == os.path.abspath(path))  # noqa: PTH100
        return next(listed, ScenarioEntry(_key(path), path))
    for entry in entries:
        if plain(entry.name) == plain(text):
            return entry
    known = (entry.name for entry in entries)
    raise InputError(text, tr("there is no such scenario or file") + did_you_mean(text, known))


def read_scenario(path: Path) -> Scenario:
    """Return what a file says, which is enough for a menu. Its map is not read, nor its names checked."""
    table = read_toml(path)
    version = table.get("version", FORMAT_VERSION)
    if type(version) is int and version > FORMAT_VERSION:
        cause = tr("the scenario needs a newer game; this one reads format {version}", version=FORMAT_VERSION)
        raise InputError(path, f"version: {cause}")
    if fault := next(shape_faults(table, Scenario, complete=True), None):
        raise fault_error(path, fault) if fault.keys else InputError(path, fault.cause)
    return msgspec.convert(table, Scenario)


def load_scenario(name_or_file: str | Path, mods: Sequence[Path] = (), seed: int = 1) -> LoadedScenario:
    """Raise ``InputError`` for the first mistake. The *seed* is for one whose map is ``random``."""
    key, path = find_scenario(name_or_file, mods)
    scenario = read_scenario(path)
    mods = _with_own_mod(path, mods)
    rules = load_rules(mods)
    game_map = (
        random_map(seed) if scenario.map == RANDOM_MAP else load_map(_map_file(path, scenario.map, mods))
    )
    game_map = in_its_weather(scenario, game_map)
    scenario = located(scenario, game_map)
    if fault := next(scenario_faults(rules, game_map.field, scenario), None):
        raise fault_error(path, fault)
    return LoadedScenario(key, path, _with_spawns_spelled(scenario, game_map), mods, rules, game_map)


def in_its_weather(scenario: Scenario | None, game_map: GameMap) -> GameMap:
    if scenario is None or scenario.weather is None:
        return game_map
    return replace(game_map, scenery=game_map.scenery.under(scenario.weather))


def located(scenario: Scenario, game_map: GameMap) -> Scenario:
    """Add the places that the map names. The scenario's own come first."""
    named = {name: spelled(game_map.field, tiles) for name, tiles in game_map.places.items() if tiles}
    return replace(scenario, places=named | scenario.places)


def _with_spawns_spelled(scenario: Scenario, game_map: GameMap) -> Scenario:
    """A rematch is fought on the battle's map, whose spawns are already the scenario's."""
    field = game_map.field
    places = places_of(field) | scenario.places
    blue, orange = (
        replace(f, spawn=spelled(field, tiles_at(field, f.spawn, places))) for f in scenario.forces
    )
    return replace(scenario, blue=blue, orange=orange)


def _key(path: Path) -> str:
    return "_".join(without_suffixes(path).split())


def _with_own_mod(path: Path, mods: Sequence[Path]) -> tuple[Path, ...]:
    folder = path.resolve().parent
    own = folder.name == SCENARIOS and os.path.isfile(folder.parent / MANIFEST)  # noqa: PTH113
    return (*mods, folder.parent) if own and folder.parent not in [m.resolve() for m in mods] else (*mods,)


def _map_file(path: Path, name: str, mods: Sequence[Path]) -> Path:
    """A map is a listed name, or a file in the scenario's folder or below it."""
    if not name.lower().endswith(MAP_SUFFIXES):
        entries = list_maps(mods)
        for entry in entries:
            if plain(entry.name) == plain(name):
                return entry.path
        cause = tr("map: there is no map '{name}'", name=name)
        raise InputError(path, cause + did_you_mean(name, (entry.name for entry in entries)))
    written, folder = PureWindowsPath(name), os.path.realpath(path.parent)
    file = path.parent.joinpath(*written.parts)
    if written.anchor or ".." in written.parts or not Path(os.path.realpath(file)).is_relative_to(folder):
        raise InputError(path, tr("map: a file must lie in the scenario's folder, or below it"))
    if not os.path.isfile(file):  # noqa: PTH113
        raise InputError(path, tr("map: there is no file '{name}' beside the scenario", name=name))
    return file
