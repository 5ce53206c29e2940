"""From the battle flags to the choices that they stand for."""

import os
import secrets
from argparse import Namespace
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from game.ai import LEVELS, SUFFIXES
from game.cli.bots import chosen_bots
from game.cli.mod_flags import chosen_mods
from game.content.maps import GameMap
from game.content.modfiles import mod_files
from game.content.ruleset import load_rules
from game.content.scenarios import find_scenario, load_scenario
from game.errors import InputError, notify
from game.paths import ASSETS, MAPS, home
from game.play.choices import Choices
from game.play.session import HUMAN, Bots, PlayerNames
from game.play.setup import DEFAULT_MAP, DEFAULT_SIZE, Setup
from game.rules.ruleset import Squad
from game.text import tr

_FRESH_SEEDS = 1_000_000


def battle_choices(options: Namespace) -> Choices:
    bots = chosen_bots(getattr(options, "bots", ()))
    players, mods = _players(options.command, options.ai, bots), chosen_mods(options)
    squads = _squads(options.squad, mods)
    setup = Setup(
        seed=_seed(options),
        size=options.size or max((len(squad.members) for squad in squads if squad), default=DEFAULT_SIZE),
        objective=options.objective,
        lethality=options.lethality,
        squads=squads,
        fumbles=options.fumbles,
        steady_dice=options.steady_dice,
        light=options.light,
    )
    if options.scenario is not None:
        _note_overruled(options)
        return Choices.of_scenario(load_scenario(options.scenario, mods, setup.seed), setup, players, bots)
    return Choices(DEFAULT_MAP if options.map is None else options.map, setup, players, mods, bots)


def files_read(options: Namespace, choices: Choices, game_map: GameMap) -> Iterator[Path]:
    """Yield every file that the battle flags may have led to."""
    yield from game_map.files
    for folder in (ASSETS, *choices.mods):
        yield from mod_files(folder)
    for word in chain(*filter(None, choices.bots)):
        yield Path(word.rpartition("=")[2] if word.startswith("-") else word)
    if game_map.path is None:
        yield from MAPS.glob("tilesets/*")
    if options.scenario is not None:
        yield find_scenario(options.scenario, choices.mods).path
    if options.squad is not None:
        yield from (Path(name.strip()) for name in (options.squad, *options.squad.split(",")))
        yield from home().glob("squads/*")


def _note_overruled(options: Namespace) -> None:
    given = {
        "--map": options.map,
        "--size": options.size,
        "--squad": options.squad,
        "--objective": options.objective != "elimination",
    }
    for flag, value in given.items():
        if value:
            notify(flag, tr("is ignored, since the scenario decides it"))


def _seed(options: Namespace) -> int:
    if options.seed is not None:
        return int(options.seed)
    return 1 if options.command == "simulate" or options.once else secrets.randbelow(_FRESH_SEEDS)


def _pair(flag: str, text: str) -> tuple[str, str]:
    """Split a value that is for both sides, or for Blue and then Orange."""
    values = [value.strip() for value in text.split(",")]
    if len(values) > 2 or not all(values):
        raise InputError(f"{flag} {text}", tr("give one value for both sides, or two with a comma between"))
    return values[0], values[-1]


def _players(command: str, levels: str, bots: Bots) -> PlayerNames:
    blue, orange = map(ai_player, _pair("--ai", levels))
    return {"skirmish": (blue if bots[0] else HUMAN, orange), "hotseat": (HUMAN, HUMAN)}.get(
        command, (blue, orange)
    )


def ai_player(text: str) -> str:
    level, colon, aim = text.lower().partition(":")
    if level not in LEVELS:
        raise InputError(
            f"--ai {text}", tr("there is no such level; choose from {choices}", choices=", ".join(LEVELS))
        )
    if colon and aim not in SUFFIXES:
        raise InputError(
            f"--ai {text}",
            tr("there is no such aim or handicap; choose from {choices}", choices=", ".join(SUFFIXES)),
        )
    return text.lower()


def _squads(text: str | None, mods: tuple[Path, ...]) -> tuple[Squad | None, Squad | None]:
    if text is None:
        return None, None
    from game.storage.squads import find_squad

    rules = load_rules(mods)
    blue, orange = (text, text) if os.path.isfile(text) else _pair("--squad", text)  # noqa: PTH113
    return find_squad(blue, rules), find_squad(orange, rules)
