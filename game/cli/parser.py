"""Every command and flag. This imports next to nothing, so that ``--help`` is quick."""

from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError, HelpFormatter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Protocol, get_args

from game import __version__
from game.content.map_recipe import SettingName
from game.protocol.terms import ObjectiveName
from game.rules.darkness import Daylight
from game.rules.hits import Lethality
from game.rules.ruleset import MAX_SQUAD
from game.text import tr

SPEEDS = ("slow", "normal", "fast", "instant")


class _Commands(Protocol):
    def add_parser(self, name: str, **settings: Any) -> ArgumentParser: ...


class _PlainHelp(HelpFormatter):
    """Prints help as it is written. argparse would take a translation's % for a place."""

    def _get_help_string(self, action: Action) -> str:
        return (action.help or "").replace("%", "%%")


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="calledshot",
        formatter_class=_PlainHelp,
        description=tr(
            "A turn-based squad tactics game where soldiers have bodies, not health bars."
            " With no command, it opens the title menu."
        ),
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"calledshot {__version__}",
        help=tr("show program's version number and exit"),
    )
    parser.add_argument(
        "--language", metavar="CODE", help=tr("of the window and the terminal: en, es, ru or a mod's")
    )
    parser.set_defaults(run="play:title")
    _add_mods(parser, "title_mods")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    _add_window_battles(commands)
    _add_odds(
        _command(commands, "odds", "odds:odds", tr("print the d100 strip of a shot and its percentages"))
    )
    _add_simulate(
        _command(
            commands, "simulate", "simulate:simulate", tr("play AI against AI with no window, and sum it up")
        )
    )
    _add_serve(_command(commands, "serve", "online:serve", tr("host one battle online, with no window")))
    _add_join(_command(commands, "join", "online:join", tr("take a seat at a battle online")))
    _add_replay(_command(commands, "replay", "replay:replay", tr("watch or verify a recorded battle")))
    _add_file(_command(commands, "load", "saves:load", tr("open a save in the window")))
    _add_save(_group(commands, "save", tr("check a save")))
    _add_map(_group(commands, "map", tr("list, check, render or generate Tiled maps")))
    _add_scenario(_group(commands, "scenario", tr("list or check scenarios")))
    _add_mod(_group(commands, "mod", tr("check a mod")))
    return parser


def _command(commands: _Commands, name: str, run: str | None, purpose: str) -> ArgumentParser:
    """Add a command. *run* is the ``module:function`` in this package that is called with the options."""
    sentence = f"{purpose[0].upper()}{purpose[1:]}."
    parser = commands.add_parser(name, help=purpose, description=sentence, formatter_class=_PlainHelp)
    parser.add_argument("--language", default=SUPPRESS, help=SUPPRESS)  # People type it last, too.
    parser.set_defaults(run=run)
    return parser


def _group(commands: _Commands, name: str, purpose: str) -> _Commands:
    return _command(commands, name, None, purpose).add_subparsers(
        dest="action", metavar="ACTION", required=True
    )


def _add_window_battles(commands: _Commands) -> None:
    skirmish = _command(commands, "skirmish", "play:battle", tr("lead Blue against the AI"))
    hotseat = _command(commands, "hotseat", "play:battle", tr("play two players at one screen"))
    demo = _command(commands, "demo", "play:battle", tr("watch AI against AI"))
    demo.add_argument(
        "--once", action="store_true", help=tr("play one battle, print its JSON summary and exit")
    )
    demo.add_argument(
        "--speed", type=str.lower, choices=SPEEDS, help=tr("of the animations (default: normal)")
    )
    for parser in (skirmish, hotseat, demo):
        parser.set_defaults(once=False, speed=None)
        _add_battle(parser)
    _add_bots(skirmish)
    _add_bots(demo)


def _add_bots(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--bot",
        dest="bots",
        action="append",
        type=_given,
        default=[],
        metavar="SIDE=COMMAND",
        help=tr("a program plays blue or orange, over JSON lines; repeat it for both"),
    )


def _add_battle(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(tr("the battle")).add_argument
    add(
        "--scenario",
        type=_given,
        metavar="NAME_OR_FILE",
        help=tr("a name from 'scenario list', or a file; it sets the map, the sides and the objectives"),
    )
    add(
        "--map",
        type=_given,
        metavar="NAME_OR_FILE",
        help=tr("a name from 'map list', a Tiled file or 'random'"),
    )
    add(
        "--seed",
        type=_whole(),
        metavar="N",
        help=tr("default: 1 for simulate and demo --once, else a new one"),
    )
    add(
        "--size", type=_whole(1, MAX_SQUAD), metavar="N", help=tr("units a side (default: the squad's, or 5)")
    )
    add(
        "--ai",
        type=_given,
        default="normal",
        metavar="LEVEL[,LEVEL]",
        help=tr(
            "easy, normal (default) or hard, for both sides or for Blue and Orange;"
            " a suffix of :uncalled, :head, :torso, :arm or :leg forces its aim"
        ),
    )
    add(
        "--lethality",
        type=str.lower,
        choices=get_args(Lethality),
        default="standard",
        help=_default("standard"),
    )
    add("--light", type=str.lower, choices=get_args(Daylight), help=tr("default: the map's own"))
    add(
        "--objective",
        type=str.lower,
        choices=get_args(ObjectiveName),
        default="elimination",
        help=_default("elimination"),
    )
    add(
        "--squad",
        type=_given,
        metavar="NAME_OR_FILE[,NAME_OR_FILE]",
        help=tr(
            "a preset or saved squad, for both sides or for Blue and Orange (default: drawn from the seed)"
        ),
    )
    add("--fumbles", action="store_true", help=tr("the lowest rolls hurt the attacker"))
    add("--steady-dice", action="store_true", help=tr("deal each side's d100 from a shuffled deck"))
    _add_mods(parser, "mods")


def _add_mods(parser: ArgumentParser, destination: str) -> None:
    parser.add_argument(
        "--mod",
        dest=destination,
        action="append",
        type=_given,
        default=[],
        metavar="DIR",
        help=tr("a mod's folder or name; repeat it for several"),
    )


def _add_odds(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--aim", type=_whole(), default=0, metavar="N", help=tr("the sum of the aim modifiers (default: 0)"))
    add("--cover", type=_whole(most=0), default=0, metavar="N", help=tr("0 or less; a wall is -9"))
    add("--armor", type=_whole(most=0), default=0, metavar="N", help=tr("0 or less; a light vest is -7"))
    add("--disadvantage", action="store_true", help=tr("roll twice and keep the worse outcome"))
    add("--advantage", action="store_true", help=tr("roll twice and keep the better outcome"))
    add("--json", action="store_true", help=tr("print only JSON"))


def _add_simulate(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--battles", type=_whole(1), default=1, metavar="N", help=tr("battle i uses seed + i (default: 1)"))
    add("--jobs", type=_whole(1), metavar="N", help=tr("worker processes (default: one a core)"))
    add("--json", action="store_true", help=tr("print only a JSON summary"))
    add("--log", type=_path, metavar="FILE", help=tr("write every event as JSON Lines"))
    add("--record", type=_path, metavar="FILE", help=tr("save the first battle as a replay"))
    add("--report", type=_path, metavar="FILE.html", help=tr("write a page of charts"))
    _add_bots(parser)
    _add_battle(parser)


def _add_serve(parser: ArgumentParser) -> None:
    add = partial(parser.add_argument, type=_given, metavar="HOST:PORT")
    add("--listen", required=True, help=tr("an address of this machine; port 0 takes any free one"))
    add("--advertise", help=tr("the address that the invitations name (default: --listen)"))
    add("--state", type=_path, metavar="DIR", help=tr("keep the game here, and go on with one that is here"))
    parser.add_argument("--json", action="store_true", help=tr("print only JSON"))
    parser.set_defaults(once=False)
    _add_battle(parser)


def _add_join(parser: ArgumentParser) -> None:
    parser.add_argument("invitation", type=_given, metavar="INVITATION")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--ai", type=_given, metavar="LEVEL", help=tr("the AI plays the seat, with no window"))
    add("--bot", type=_given, metavar="COMMAND", help=tr("a program plays the seat, with no window"))
    parser.add_argument("--json", action="store_true", help=tr("print only the result, as JSON"))


def _add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=_path, metavar="FILE")


def _add_save(actions: _Commands) -> None:
    check = _command(actions, "check", "saves:check", tr("say what a save holds, with no window"))
    _add_file(check)
    check.add_argument("--json", action="store_true", help=tr("print only JSON"))
    check.add_argument(
        "--finish", action="store_true", help=tr("let the AI play its battle, or its next, to the end")
    )


def _add_replay(parser: ArgumentParser) -> None:
    _add_file(parser)
    parser.add_argument(
        "--verify", action="store_true", help=tr("check it with no window, and print its digest")
    )


def _add_map(actions: _Commands) -> None:
    names = _command(
        actions, "list", "maps:list_maps", tr("print the names of the maps offered for skirmishes")
    )
    _add_mods(names, "mods")
    check = _command(
        actions, "check", "maps:check", tr("say what a map holds, what was inferred and what is wrong")
    )
    check.add_argument("file", type=_path, metavar="FILE")
    check.add_argument("--picture", type=_path, metavar="OUT.png", help=tr("also draw what was read"))
    render = _command(actions, "render", "maps:render", tr("write a map's art as Tiled's image export does"))
    render.add_argument("file", type=_path, metavar="FILE")
    render.add_argument("out", type=_path, metavar="OUT.png")
    add = _command(
        actions, "generate", "maps:generate", tr("write a new battlefield that Tiled opens")
    ).add_argument
    add("out", type=_path, metavar="OUT.tmx")
    add("--seed", type=_whole(), default=1, metavar="N", help=_default(1))
    add("--width", type=_whole(1), default=32, metavar="N", help=tr("in tiles (default: 32)"))
    add("--height", type=_whole(1), default=24, metavar="N", help=tr("in tiles (default: 24)"))
    add("--setting", type=str.lower, choices=get_args(SettingName), help=tr("default: picked by the seed"))
    add("--light", type=str.lower, choices=get_args(Daylight), help=tr("default: picked by the seed"))
    add("--flat", action="store_true", help=tr("level ground, by default a farm, rail yard or town by day"))


def _add_scenario(actions: _Commands) -> None:
    names = _command(actions, "list", "scenarios:list_scenarios", tr("print the names of the scenarios"))
    check = _command(actions, "check", "scenarios:check", tr("say what a scenario holds, or what is wrong"))
    _add_file(check)
    for parser in (names, check):
        _add_mods(parser, "mods")


def _add_mod(actions: _Commands) -> None:
    check = _command(actions, "check", "mods:check", tr("check a mod's data"))
    check.add_argument("folder", type=_path, metavar="DIR")


def _default(value: object) -> str:
    return tr("default: {value}", value=value)


def _given(text: str) -> str:
    """Refuse what an unset shell variable leaves, which as a path would mean the current folder."""
    if not text.strip():
        raise ArgumentTypeError(tr("it is empty"))
    return text


def _path(text: str) -> Path:
    return Path(_given(text))


def _whole(least: int | None = None, most: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            number = int(text.replace("\N{MINUS SIGN}", "-"))
        except ValueError:
            raise ArgumentTypeError(tr("'{text}' is not a whole number", text=text)) from None
        if least is not None and number < least:
            raise ArgumentTypeError(
                tr("{number} is too small; the least is {least}", number=number, least=least)
            )
        if most is not None and number > most:
            raise ArgumentTypeError(tr("{number} is too large; the most is {most}", number=number, most=most))
        return number

    return parse
