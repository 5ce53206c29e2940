"""Lets the computer player act on arena battles."""

from game.ai import decide
from game.battle.apply import Applied, apply
from game.protocol.commands import EndTurn
from game.rules.frozen import replace
from tests.arena import soldier, with_unit

MOST_COMMANDS_A_UNIT = 25


def turn(battle, player="hard"):
    """Play one side-turn up to its end. Return the commands, and the battle just before the turn passes."""
    commands = []
    while not battle.score.result:
        decision = decide(battle.acting_view, player)
        assert decision.reason.endswith(".")
        if isinstance(decision.command, EndTurn):
            break
        applied = apply(battle, decision.command)
        assert isinstance(applied, Applied), f"{decision.command}: {applied}"
        commands.append(decision.command)
        battle = applied.battle
        assert len(commands) <= MOST_COMMANDS_A_UNIT * len(battle.squad(battle.clock.side)), commands[-4:]
    return commands, battle


def fought(battle, players=("normal", "normal"), turns=200):
    for _ in range(turns):
        _, battle = turn(battle, players[battle.clock.side])
        if battle.score.result:
            break
        battle = apply(battle, EndTurn()).battle
    return battle


def first(commands, kind):
    return next((command for command in commands if isinstance(command, kind)), None)


def changed(battle, unit_id, component, **fields):
    unit = battle.units[unit_id - 1]
    return with_unit(battle, unit_id, **{component: replace(getattr(unit, component), **fields)})


def hurt(role="rifleman", states=None, recruit=None, **vitals):
    unit = soldier(role, states, **recruit or {})
    return replace(unit, vitals=replace(unit.vitals, **vitals))


def tile_of(battle, unit_id):
    return battle.field.xy(battle.units[unit_id - 1].tile)
