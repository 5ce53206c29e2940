"""The lines that pass between the game and a bot.

They are made from one side's view by encoding its own values, so a new field or command needs nothing here.
"""

import json
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from functools import cache, partial
from textwrap import shorten
from typing import Any, get_args

import msgspec

from game.protocol import commands as do
from game.protocol.actions import check, legal
from game.protocol.actions.abilities import ability_shot
from game.protocol.events import Event
from game.protocol.moves import Route, budgets, reach
from game.protocol.objectives import Goals, objective_of
from game.protocol.terms import Result
from game.protocol.view import View
from game.rules.board import tiles_of
from game.rules.forecast import burst_wound_chance
from game.rules.light import lit
from game.rules.shots import Shot, line_up
from game.rules.unit import Unit, other

PROTOCOL = 1

_Object = dict[str, Any]
_KINDS = {kind.__struct_config__.tag: kind for kind in get_args(do.Command) if kind is not do.Forfeit}
_NOT_RULES = ("names", "squads")
_LONGEST_WHY = 200


def start(view: View) -> bytes:
    assert view.side is not None
    field, terms = view.field, view.terms
    return _line(
        "start",
        protocol=PROTOCOL,
        side=view.side,
        width=field.width,
        height=field.height,
        objective="scenario" if isinstance(objective_of(view), Goals) else terms.objective,
        goal=objective_of(view).ground(field, terms) or field.spawns[other(view.side)],
        terms={key: value for key, value in _plain(terms).items() if key != "names"},
        mission=view.mission and _plain(view.mission),
        map=_without(field, "name"),  # A generated map is named after the seed.
        rules=_without(view.rules, *_NOT_RULES),
    )


def decide(view: View, events: Sequence[Event]) -> bytes:
    return _line(
        "decide",
        round=view.clock.round,
        events=msgspec.to_builtins(events),
        friends=[_unit(unit) for unit in view.friends],
        enemies=[_unit(unit) for unit in view.enemies],
        contacts=[_unit(contact.unit) | _without(contact, "unit") for contact in view.contacts],
        last_round=view.clock.last_round,
        score=_without(view.score, "result"),
        terrain=_plain(view.terrain),
        **({"mission": _without(view.mission, "briefing")} if view.mission else {}),
        visible=list(tiles_of(view.visible)),
        lit=list(tiles_of(lit(view.grid))) if view.terrain.darkness else None,
        noises=msgspec.to_builtins(view.noises),
        legal=list(_legal(view)),
    )


def refused(why: str) -> bytes:
    return _line("refused", why=why)


def end(result: Result, events: Sequence[Event]) -> bytes:
    return _line("end", **_plain(result), events=msgspec.to_builtins(events))


def read_answer(view: View, line: bytes | None) -> do.Command | str:
    """Return the command in a bot's line if it is allowed, or else why not, in English."""
    if line is None:
        return "the line is too long"
    try:
        command = _command(msgspec.json.decode(line.removeprefix(BOM_UTF8), type=_Object))
    except (ValueError, RecursionError) as error:
        return shorten(f"unreadable: {error}", _LONGEST_WHY)
    refusal = check(view, command)
    return refusal.value if refusal else command


def spelled(command: do.Command) -> str:
    """Return a command as a bot would write it, for a spectator."""
    return json.dumps(
        {key: value for key, value in msgspec.to_builtins(command).items() if value is not None}
    )


def _command(answer: _Object) -> do.Command:
    tag = answer.get("command")
    if not isinstance(tag, str) or tag not in _KINDS:
        raise ValueError("`command` names no command")
    kind = _KINDS[tag]
    command: do.Command = msgspec.convert(
        {k: v for k, v in answer.items() if k in kind.__struct_fields__}, kind
    )
    return command


def _line(kind: str, **fields: object) -> bytes:
    """Plain ASCII, so that a bot reads it rightly whatever its encoding."""
    message = {"type": kind, **fields}
    line = msgspec.json.format(msgspec.json.encode(message), indent=0)  # Thrice as quick, but escapes less.
    return (line if line.isascii() else json.dumps(message).encode()) + b"\n"


def _plain(value: msgspec.Struct) -> _Object:
    plain: _Object = msgspec.to_builtins(value, order="deterministic")
    return plain


def _without(value: msgspec.Struct, *names: str) -> _Object:
    return {name: field for name, field in _plain(value).items() if name not in names}


def _unit(unit: Unit) -> _Object:
    brief = {"id": unit.id, "role": unit.profile.role, "tile": unit.tile, "status": unit.vitals.status}
    return brief | _plain(unit)


def _legal(view: View) -> Iterator[_Object]:
    """Yield each allowed command, a move with its cost and an attack with its odds."""
    costs, shot_of = cache(partial(_move_costs, view)), cache(partial(_shot, view))
    commands = list(legal(view))
    for command, entry in zip(commands, msgspec.to_builtins(commands), strict=True):
        if isinstance(command, do.Move):
            entry["actions"] = costs(command.unit, command.gait, command.dragging is not None)[command.to]
        elif isinstance(command, do.Attack | do.UseAbility) and (
            shot := shot_of(command.unit, command.target, entry.get("ability"))
        ):
            entry["odds"] = {band: round(share, 2) for band, share in shot.round_odds(command.called).items()}
            entry["wound_chance"] = round(100 * burst_wound_chance(shot, command.called), 2)
        yield entry


def _move_costs(view: View, unit_id: int, gait: do.Gait, dragging: bool) -> dict[int, int]:
    unit = view.unit(unit_id)
    assert unit is not None
    route = Route((), budgets(view, unit, gait, dragging=dragging))
    rings = reach(view, unit, gait, dragging=dragging).rings
    return {tile: route.actions_for(spent) for spent, ring in enumerate(rings) for tile in tiles_of(ring)}


def _shot(view: View, unit_id: int, target_id: int | None, ability_id: str | None) -> Shot | None:
    unit, target = view.unit(unit_id), view.unit(target_id or 0)
    if unit is None or target is None:
        return None
    if ability_id is None:
        return line_up(view.rules, view.grid, unit, target)
    ability = view.rules.abilities[ability_id]
    return ability_shot(view, unit, ability, target) if ability.attack else None
