"""The commands that open the window: the title menu, ``skirmish``, ``hotseat`` and ``demo``."""

from argparse import Namespace

from game.cli.flags import battle_choices, chosen_mods
from game.simulation.results import BattleResult, summary_json


def title(options: Namespace) -> None:
    mods = chosen_mods(options)
    from game.ui import launch

    launch.title(mods)


def battle(options: Namespace) -> None:
    choices = battle_choices(options)
    from game.ui import launch

    session = launch.battle(choices, options.once, options.speed)
    if options.once:
        print(summary_json([BattleResult.of(session.recording.battle)] if session else []))
