"""Battles in the dark and among guards, drawn as text."""

from game.battle.apply import begin
from game.battle.deploy import deploy
from game.battle.state import Beat
from game.play.recording import Recording
from game.protocol.terms import Terms
from game.rules.board import Direction
from game.rules.darkness import Light
from game.rules.frozen import replace
from game.rules.guards import unaware
from game.rules.ruleset import Recruit
from game.rules.squads import muster
from game.rules.unit import Position
from tests.arena import field_of, play, rules

EAST, WEST = Direction(1, 0), Direction(-1, 0)
LAMP_RADIUS = 2


def night(plan, blue=(), orange=(), seed=1, light="night", **terms):
    """As ``arena``, with a lamp on each * and on each unit named in *lit*."""
    marks, lit = "".join(plan.split()), terms.pop("lit", "")
    lamps = tuple(Light(tile, LAMP_RADIUS) for tile, mark in enumerate(marks) if mark in f"*{lit}")
    field = replace(field_of(plan), lamps=lamps)
    squads = [
        [mustered(each) for each in (*members, *["rifleman"] * (len(places) - len(members)))]
        for members, places in zip((blue, orange), field.spawns, strict=True)
    ]
    battle = deploy(rules(), field, Terms(light=light, **terms), squads, seed)
    placed = zip(battle.units, (*field.spawns[0], *field.spawns[1]), strict=True)
    return begin(replace(battle, units=tuple(replace(u, position=Position(at)) for u, at in placed))).battle


def mustered(member):
    member = Recruit(member) if isinstance(member, str) else member
    return muster(rules(), member) if isinstance(member, Recruit) else member


def guard(facing=EAST, route=()):
    return unaware(mustered("rifleman"), route, facing)


def armed(weapon):
    return Recruit("rifleman", weapons=(weapon,))


def frames(battle, side, *commands):
    """Return all that a side is shown of some commands."""
    return Recording([Beat((), battle), *play(battle, *commands).beats]).feed(side)[1:]
