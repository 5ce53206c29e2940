"""``calledshot scenario``: list and check."""

from argparse import Namespace

from game.cli.mod_flags import chosen_mods
from game.content import scenarios
from game.errors import InputError
from game.play.setup import Setup, start
from game.protocol.scenario import Scenario
from game.rules.unit import SIDE_NAMES, SIDES, Side
from game.text import noun, tr, tr_count


def list_scenarios(options: Namespace) -> None:
    for entry in scenarios.list_scenarios(chosen_mods(options)):
        print(entry.name)


def check(options: Namespace) -> None:
    """Print what a scenario holds, or raise ``InputError`` for its first mistake."""
    loaded = playable(scenarios.load_scenario(options.file, chosen_mods(options)))
    scenario = loaded.scenario
    print(f"{noun(scenario.name)} ({loaded.path})")
    if scenario.description:
        print(tr(scenario.description))
    print("\n" + tr("Map: {map}", map=noun(loaded.game_map.field.name)))
    print(*(_force(scenario, side) for side in SIDES), sep="\n")
    print(tr("Triggers: {count}", count=len(scenario.triggers)))
    for heading, optional in ((tr("Goals:"), False), (tr("Side goals:"), True)):
        if lines := [tr(goal.text) for goal in scenario.goals if goal.optional == optional]:
            print(f"\n{heading}", *lines, sep="\n  ")
    print("\n" + tr("Playable."))


def playable(loaded: scenarios.LoadedScenario) -> scenarios.LoadedScenario:
    """Begin the battle, to find what only that shows."""
    try:
        battle = start(
            loaded.rules, loaded.game_map.field, Setup().playing(loaded.scenario, loaded.key)
        ).battle
    except InputError as error:
        raise InputError(loaded.path, error.cause) from None
    if battle.score.result:
        raise InputError(loaded.path, tr("goals: the battle is decided before anyone has moved"))
    return loaded


def _force(scenario: Scenario, side: Side) -> str:
    starting = sum(actor.count for actor in scenario.forces[side].units)
    return tr_count(
        "{side}: {count} unit, and {more} that may arrive",
        "{side}: {count} units, and {more} that may arrive",
        starting,
        side=noun(SIDE_NAMES[side]),
        more=sum(actor.count for actor in scenario.actors(side)) - starting,
    )
