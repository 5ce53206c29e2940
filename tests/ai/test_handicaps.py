"""A handicap takes one tool away, and an unhandicapped player uses them all."""

from functools import cache

import pytest

from game.ai import HANDICAPS, decide
from game.battle.apply import apply
from game.content.maps import load_map
from game.play.setup import DEFAULT_MAP, Setup, start
from game.protocol import commands as do
from game.protocol.actions import aims
from game.protocol.actions.base import NOBODY
from game.protocol.events import AbilityUsed, Healed, Stabilized, Stepped, Treated
from game.rules.ruleset import Recruit, Squad
from game.rules.squads import dealt_roles
from tests.arena import only, rules
from tools.balance.bouts import Bout, fight
from tools.balance.scripts import SCRIPTS


@cache
def field():
    return load_map(DEFAULT_MAP).field


def tools_used(player, setup):
    battle, used = start(rules(), field(), setup).battle, set()
    while not battle.score.result:
        view = battle.acting_view
        command = decide(view, player).command
        battle, events, _ = apply(battle, command)
        unit = view.unit(getattr(command, "unit", 0))
        shots = aims(view, unit, do.Attack(unit.id, NOBODY)) if unit else ()
        signs = {
            "still": only(events, Stepped) and any(view.unit(shot.target).active for shot in shots),
            "no-frag": isinstance(command, do.Throw) and command.item == "frag",
            "no-smoke": isinstance(command, do.Throw) and command.item == "smoke",
            "no-suppress": isinstance(command, do.Suppress),
            "no-overwatch": any(each.watch for each in battle.units),
            "no-aid": only(events, Treated | Stabilized | Healed),
            "no-abilities": only(events, AbilityUsed),
        }
        used |= {name for name, sign in signs.items() if sign} | {getattr(command, "ability", None)}
    return used


def test_hard_uses_every_tool():
    assert set().union(*(tools_used("hard", Setup(seed, 8)) for seed in range(2))) >= set(HANDICAPS)


@pytest.mark.parametrize("handicap", HANDICAPS)
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_handicapped_player_never_uses_that_tool(level, handicap):
    used = tools_used(f"{level}:{handicap}", Setup(1, 8))
    assert handicap not in used
    assert used & set(HANDICAPS)


@pytest.mark.parametrize("role", sorted(dealt_roles(rules())))
def test_hard_uses_every_ability_of_a_role(role):
    plan = rules().roles[role]
    veteran, line = Recruit(role, abilities=plan.extras), rules().squads["line"]
    squad = Squad("Veterans", (veteran, veteran, veteran, Recruit("rifleman"), Recruit("rifleman")))
    unused = {*plan.abilities, *plan.extras}
    for seed in range(12):
        unused -= tools_used("hard", Setup(seed, squads=(squad, line))) if unused else set()
    assert not unused


@pytest.mark.parametrize("script", SCRIPTS)
def test_scripted_opponents_play_a_battle_to_its_end(script):
    assert fight(Bout(Setup(2), ("hard", script))).result.winner is not None
