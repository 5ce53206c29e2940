"""Small battles drawn as text, for tests."""

from functools import cache
from pathlib import Path

from game.battle.apply import Applied, apply, begin
from game.battle.deploy import deploy
from game.content.ruleset import load_rules
from game.protocol.terms import Terms
from game.rules.battlefield import GROUND, Battlefield, Obstacle
from game.rules.frozen import replace
from game.rules.ruleset import Recruit
from game.rules.squads import muster
from game.rules.terrain import Fire
from game.rules.unit import Position

OBSTACLES = {
    ".": GROUND,
    "#": Obstacle("Wall", "high", blocks_move=True, blocks_sight=True),
    "=": Obstacle("Sandbags", "low", blocks_move=True, vault=True, hp=45),
    "+": Obstacle("Door", "high", blocks_move=True, blocks_sight=True, door=True, hp=30),
    "~": Obstacle("Water", blocks_move=True),
    '"': Obstacle("Crops", blocks_sight=True),
    "!": Obstacle("Fuel drums", "low", blocks_move=True, vault=True, hp=10, explosive=True),
    "&": Obstacle("Hay bales", "low", blocks_move=True, vault=True, hp=25, flammable=True),
    ",": Obstacle("Wheat", flammable=True),
}


@cache
def rules():
    return load_rules()


@cache
def trick_rules():
    return load_rules([Path(__file__).with_name("tricks")])


def field_of(plan, levels=""):
    """Digits are Blue's places and small letters Orange's, in order. H is ground to hold, X the exits.

    / is a ramp and L a ladder. *levels* is a second plan, with a digit for each tile that is raised.
    """
    rows = plan.split()
    marks = "".join(rows)

    def places(matches):
        return tuple(
            sorted((tile for tile, mark in enumerate(marks) if matches(mark)), key=lambda t: marks[t])
        )

    blue, orange = places(str.isdigit), places(str.islower)
    exits = places("X".__eq__)
    return Battlefield(
        name="Arena",
        width=len(rows[0]),
        height=len(rows),
        obstacles=tuple(OBSTACLES.values()),
        cells=tuple(list(OBSTACLES).index(mark) if mark in OBSTACLES else 0 for mark in marks),
        spawns=(blue, orange),
        hold=places("H".__eq__),
        exits=(exits or orange, exits or blue),
        levels=tuple(int(mark.replace(".", "0")) for mark in "".join(levels.split())),
        ramps=places("/".__eq__),
        ladders=places("L".__eq__),
    )


def arena(plan, blue=(), orange=(), seed=1, ruleset=None, levels="", **terms):
    """Return a battle at its first turn. Squads are roles, Recruits or Units, padded with riflemen."""
    ruleset, field = ruleset or rules(), field_of(plan, levels)

    def squad(members, places):
        members = [*members, *["rifleman"] * (len(places) - len(members))]
        recruits = [Recruit(member) if isinstance(member, str) else member for member in members]
        return [muster(ruleset, each) if isinstance(each, Recruit) else each for each in recruits]

    squads = (squad(blue, field.spawns[0]), squad(orange, field.spawns[1]))
    battle = deploy(ruleset, field, Terms(**terms), squads, seed)
    tiles = (*field.spawns[0], *field.spawns[1])
    units = tuple(
        replace(unit, position=Position(tile)) for unit, tile in zip(battle.units, tiles, strict=True)
    )
    return begin(replace(battle, units=units)).battle


def soldier(role="rifleman", states=None, ruleset=None, **recruit):
    """Return a unit whose parts are in the given states, such as ``{"left_arm": "disabled"}``."""
    unit = muster(ruleset or rules(), Recruit(role, **recruit))
    body = unit.body
    for name, state in (states or {}).items():
        part = body.part(name)
        body = body.with_part(replace(part, state=state, hp=part.hp if state == "sound" else 0))
    return replace(unit, body=body)


def with_unit(battle, unit_id, **components):
    units = tuple(replace(unit, **components) if unit.id == unit_id else unit for unit in battle.units)
    return replace(battle, units=units)


def with_fires(battle, *tiles, turns=4):
    fires = tuple(Fire(tile, turns) for tile in sorted(tiles))
    intel = tuple(replace(each, terrain=replace(each.terrain, fires=fires)) for each in battle.intel)
    return replace(battle, terrain=replace(battle.terrain, fires=fires), intel=intel)


def play(battle, *commands):
    """Apply commands that must all be allowed, and gather their events and beats."""
    events, beats = [], []
    for command in commands:
        applied = apply(battle, command, record=True)
        assert isinstance(applied, Applied), f"{command}: {applied}"
        battle, events, beats = applied.battle, events + applied.events, beats + applied.beats
    return Applied(battle, events, beats)


def only(events, kind):
    return [event for event in events if isinstance(event, kind)]


def random_plan(random, width, height, marks="......#=", people=""):
    """Scatter *marks* over a board, then put each of *people* on a tile of its own."""
    cells = [random.choice(marks) for _ in range(width * height)]
    for tile, person in zip(random.sample(range(len(cells)), len(people)), people, strict=True):
        cells[tile] = person
    return " ".join("".join(cells[row * width : (row + 1) * width]) for row in range(height))


def random_levels(random, width, height, blocks=5):
    """Raise a few rectangles, which may overlap."""
    rows = [["."] * width for _ in range(height)]
    for _ in range(blocks):
        x, y, level = random.randrange(width), random.randrange(height), random.choice("11123")
        across = min(random.randint(1, 7), width - x)
        for row in rows[y : y + random.randint(1, 7)]:
            row[x : x + across] = level * across
    return " ".join(map("".join, rows))
