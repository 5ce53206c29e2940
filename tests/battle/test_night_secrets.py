"""In the dark, a side's frames hold only what it perceived."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from game.battle.apply import apply
from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.actions import legal
from game.rules.board import DIAGONAL, STRAIGHT, has, mask_of, tiles_of
from game.rules.darkness import Light
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.light import glow
from game.rules.perception import perceived_by, sightlines
from game.rules.unit import SIDES, Position, other
from tests.arena import play, random_plan, with_unit
from tests.night import armed, frames, guard, night

SEEDS = range(9)
LIVELY = (do.Move, do.Shoot, do.Throw)
WIDTH, HEIGHT = 44, 10


@cache
def story(seed):
    """Return the battles of a random night, each with the legal command that came next."""
    random = Random(seed)
    plan = random_plan(random, WIDTH, HEIGHT, '...............######=++"', "123abc************")
    routes = [random.sample(range(WIDTH * HEIGHT), 2) for _ in range(3 * (seed % 2))]
    guards = [guard(random.choice((*STRAIGHT, *DIAGONAL)), route) for route in routes]
    battle, steps = night(plan, [armed("silenced_pistol")], guards, seed), []
    lamps = {lamp.tile for lamp in battle.field.lamps}
    while len(steps) < 40 and not battle.score.result:
        commands = [each for each in legal(battle.acting_view) if not isinstance(each, do.Retreat)]
        commands = [each for each in commands if not isinstance(each, do.Shoot) or each.at in lamps]
        kinds = sorted({type(each) for each in commands}, key=str)
        kind = random.choice(kinds + [each for each in kinds if each in LIVELY] * 2)
        steps.append((battle, random.choice([each for each in commands if type(each) is kind])))
        battle = apply(*steps[-1]).battle
    return steps


def eyes(battle, side):
    """Return, from the truth alone, where a side would notice someone, and all the ground that it sees."""
    grid, ground = Grid.of(battle.field, battle.terrain), 0
    for unit in battle.squad(side):
        ground |= sightlines(battle.rules, grid, unit)
    return perceived_by(battle.rules, grid, battle.squad(side)), ground


@pytest.mark.parametrize("seed", SEEDS)
def test_what_a_side_knows_of_the_lights_is_enough_to_tell_what_it_sees(seed):
    for battle, _ in story(seed):
        for side in SIDES:
            assert battle.view(side).visible == eyes(battle, side)[0]


def with_secrets(random, battle, side):
    """Move an unseen enemy, break an unseen lamp and light a flare. Also return where each would show."""
    (visible, ground), field, darkness = eyes(battle, side), battle.field, battle.terrain.darkness
    free = Grid.of(field, battle.terrain).floor & ~mask_of(unit.tile for unit in battle.units)
    flares = (Light(tile, 1, "flare", battle.clock.turn + 2) for tile in random.sample([*tiles_of(free)], 9))
    changed, glows = set(), 0
    for lights in (darkness.lights, flares):
        for light in islice((each for each in lights if not glow(field, each.tile, each.radius) & ground), 1):
            changed.add(light)
            glows |= glow(field, light.tile, light.radius)
    lights = tuple(sorted({*darkness.lights} ^ changed))
    twin = replace(battle, terrain=replace(battle.terrain, darkness=replace(darkness, lights=lights)))
    hidden = [unit for unit in battle.squad(other(side)) if unit.id not in battle.intel[side].seen]
    moved = random.choice(hidden) if hidden else None
    # By choice it stands in plain sight but for the dark.
    tile = random.choice([*tiles_of(free & ~visible & ground or free & ~visible)])
    if moved:
        twin = with_unit(twin, moved.id, position=Position(tile))
    return twin, mask_of([moved.tile, tile]) if moved else 0, glows


def test_changing_what_is_hidden_changes_none_of_a_sides_frames():
    compared = 0
    for seed in SEEDS:
        random = Random(seed)
        for battle, command in story(seed):
            side = battle.clock.side
            if isinstance(command, do.EndTurn):
                continue
            twin, people, glows = with_secrets(random, battle, side)
            beats = [*play(battle, command).beats, *play(twin, command).beats]
            sights = [eyes(beat.battle, side) for beat in beats]
            events = [event for beat in beats for event in beat.witnessed(None)]
            found = any(visible & people or ground & glows for visible, ground in sights)
            felt = any(isinstance(each, saw.FireEvent | saw.Exploded | saw.Halted) for each in events)
            if not (found or felt):
                assert frames(twin, side, command) == frames(battle, side, command)
                compared += 1
    assert compared > 100


def test_what_is_done_unseen_and_unheard_makes_no_frame():
    secret = set()
    for battle, command in (step for seed in SEEDS for step in story(seed)):
        side, (after, events, _) = other(battle.clock.side), play(battle, command)
        if any(isinstance(event, saw.PublicEvent | saw.FireEvent | saw.Alerted) for event in events):
            continue
        (visible, ground), board, actor = eyes(battle, side), battle.view(side).grid.board, command.unit
        trail = [battle.units[actor - 1].tile, *(e.to for e in events if isinstance(e, saw.Stepped))]
        lights = {*battle.terrain.darkness.lights} ^ {*after.terrain.darkness.lights}
        sounds = [(e.tile, 4) for e in events if isinstance(e, saw.DoorMoved)]
        sounds += [(trail[0], 14) for e in events if isinstance(e, saw.ShotAt)]
        altered = [e.tile for e in events if isinstance(e, saw.TileEvent)]
        altered += [e.at for e in events if isinstance(e, saw.ShotAt)]
        perceived = (
            actor in battle.intel[side].seen
            or visible & mask_of([*trail, *([command.tile] if isinstance(command, do.PickUp) else ())])
            or board.grow(ground) & mask_of(altered)
            or any(ground & glow(battle.field, light.tile, light.radius) for light in lights)
            or any(has(board.disc(*sound), unit.tile) for sound in sounds for unit in battle.squad(side))
        )
        if not perceived:
            assert frames(battle, side, command) == []
            secret.update(type(event) for event in events)
    assert secret >= {saw.Stepped, saw.DoorMoved, saw.FlareLit, saw.LampBroken}
