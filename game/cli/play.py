"""The commands that open the window: the title menu, ``skirmish``, ``hotseat`` and ``demo``."""

from argparse import Namespace

from game.cli.mod_flags import chosen_mods


def title(options: Namespace) -> None:
    mods = chosen_mods(options)
    from game.ui import launch

    launch.title(mods)


def battle(options: Namespace) -> None:
    from game.cli.flags import battle_choices
    from game.simulation.results import BattleResult, summary_json

    choices = battle_choices(options)
    from game.ui import launch

    session = launch.battle(choices, options.once, options.speed)
    if options.once:
        print(summary_json([BattleResult.of(session.recording.battle)] if session else []))
