"""Each recorded command against the events that followed it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.battle.state import Battle, Beat
from game.protocol import commands as do
from game.protocol import events as told
from game.text import tr


class _Sign(NamedTuple):
    """The event that a command always leads to, and what the first of them says."""

    event: type[told.Event]
    copied: dict[str, str]
    """For a field of the event, the field of the command that it repeats."""
    fixed: dict[str, object]


_OWN = {"unit": "unit"}
_SIGNS: dict[type[do.Command], _Sign] = {
    do.Attack: _Sign(told.Attacked, {"attacker": "unit", "target": "target", "called": "called"}, {}),
    do.Suppress: _Sign(told.Suppressing, {"attacker": "unit", "target": "target"}, {}),
    do.Shoot: _Sign(told.ShotAt, {**_OWN, "at": "at"}, {}),
    do.Throw: _Sign(told.Thrown, {**_OWN, "item": "item", "at": "at"}, {}),
    do.Treat: _Sign(told.Treated, {"by": "unit", "unit": "patient", "item": "item", "part": "part"}, {}),
    do.Stabilize: _Sign(told.Stabilized, {"by": "unit", "unit": "patient"}, {}),
    do.UseDoor: _Sign(told.DoorMoved, {"tile": "tile"}, {}),
    do.Swap: _Sign(told.WeaponChanged, _OWN, {"change": "drawn"}),
    do.Reload: _Sign(told.WeaponChanged, _OWN, {"change": "reloaded"}),
    do.PickUp: _Sign(told.WeaponChanged, _OWN, {}),
    do.UseAbility: _Sign(told.AbilityUsed, {**_OWN, "ability": "ability"}, {}),
    do.Rest: _Sign(told.Rested, _OWN, {}),
    do.Overwatch: _Sign(told.StanceTaken, _OWN, {"stance": "overwatch"}),
    do.Hunker: _Sign(told.StanceTaken, _OWN, {"stance": "hunkered"}),
    do.Wait: _Sign(told.StanceTaken, _OWN, {"stance": "waits"}),
    do.TakeTheHit: _Sign(told.StanceTaken, _OWN, {}),
}


def contradictions(beats: Sequence[Beat]) -> Iterator[tuple[int, str]]:
    """The beats before the first command are the opening, or were played in version 1."""
    commands = {index: beat.command for index, beat in enumerate(beats) if index and beat.command}
    for start, end in pairwise([*commands, len(beats)]):
        events = [event for beat in beats[start:end] for event in beat.witnessed(None)]
        command, before, after = commands[start], beats[start - 1].battle, beats[end - 1].battle
        if not _could_be_given(command, before):
            yield start, tr("a command comes from someone who could not give it")
        elif not (_was_used_quietly(command, before, after) or _was_carried_out(command, events)):
            yield start, tr("the events are not those of the command")


def _could_be_given(command: do.Command, battle: Battle) -> bool:
    unit = battle.units[command.unit - 1] if isinstance(command, do.UnitCommand) else None
    return battle.score.result is None and (unit is None or (unit.active and unit.side == battle.clock.side))


def _was_used_quietly(command: do.Command, before: Battle, after: Battle) -> bool:
    """No event announces an ability that everybody has, but its use is counted."""
    if not isinstance(command, do.UseAbility) or command.ability not in before.rules.abilities:
        return False
    was, now = (
        each.units[command.unit - 1].abilities.used.get(command.ability, 0) for each in (before, after)
    )
    common = before.rules.abilities[command.ability].common
    return common and now == was + 1 and after.clock.turn == before.clock.turn


def _was_carried_out(command: do.Command, events: list[told.Event]) -> bool:
    turns = sum(isinstance(event, told.TurnStarted) for event in events)
    endings = [event.result.ending for event in events if isinstance(event, told.BattleEnded)]
    if isinstance(command, do.EndTurn):
        return turns == 1 or bool(endings)
    if turns:
        return False
    if isinstance(command, do.Retreat):
        return endings == ["retreated"]
    if isinstance(command, do.Forfeit):
        lapses = [event.lapse for event in events if isinstance(event, told.Forfeited)]
        return endings == ["forfeit"] and lapses == [command.lapse]
    if isinstance(command, do.Move):
        return _was_walked(command, events)
    if not (sign := _SIGNS.get(type(command))):
        return True
    first = next((event for event in events if isinstance(event, sign.event)), None)
    said = {name: getattr(command, source) for name, source in sign.copied.items()} | sign.fixed
    return first is not None and all(getattr(first, name) == value for name, value in said.items())


def _was_walked(move: do.Move, events: list[told.Event]) -> bool:
    steps = [event for event in events if isinstance(event, told.Stepped)]
    if any(step.unit != (move.dragging if step.dragged else move.unit) for step in steps):
        return False
    arrived = [step.to for step in steps if not step.dragged][-1:] == [move.to]
    return arrived or any(isinstance(event, told.Halted | told.Fell | told.BattleEnded) for event in events)
