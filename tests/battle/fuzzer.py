"""Whole battles of random legal commands."""

from random import Random

from game.battle.apply import apply
from game.protocol import commands as do
from game.protocol.actions import check
from game.protocol.moves import reach
from game.rules.board import tiles_of
from game.rules.squads import dealt_roles
from tests.arena import arena, random_levels, random_plan, trick_rules

OBJECTIVES = ("elimination", "hold", "extraction")


def random_battle(seed, ruleset=None, roles=None, hills=False):
    random, ruleset = Random(seed), ruleset or trick_rules()
    blue, orange = (random.choices(roles or sorted(dealt_roles(ruleset)), k=4) for _ in range(2))
    return arena(
        random_plan(random, 14, 10, '................####==+~"!&,' + "/L" * hills, "1234abcdHHHX"),
        blue,
        orange,
        seed=seed,
        ruleset=ruleset,
        levels=random_levels(random, 14, 10) if hills else "",
        objective=OBJECTIVES[seed % 3],
        lethality=random.choice(["standard", "heroic", "heroic", "deadly"]),
        first=random.randrange(2),
        escort=random.randrange(2),
        fumbles=random.random() < 0.5,
        steady_dice=random.random() < 0.5,
    )


def ideas(random, view, unit):
    """Return commands of every kind for a unit, allowed or not."""
    pick, board = random.choice, view.grid.board
    near = [*tiles_of(board.disc(unit.tile, 1))]
    around = [*tiles_of(board.disc(unit.tile, 5))]
    walkable = [*tiles_of(reach(view, unit).everywhere)]
    friend = pick([each for each in view.friends if each.tile in near])
    enemy = pick([each for each in view.enemies if each.alive] or view.friends)
    item = pick(sorted(unit.gear.items) or ["bandage"])
    called = pick([None, *(part.name for part in enemy.body.parts)])
    return [
        *(do.Move(unit.id, pick(walkable)) for _ in range(3)),
        do.Move(unit.id, pick(near), "shuffle", pick([None, friend.id])),
        do.Move(unit.id, pick(around), pick(["walk", "retreat"]), pick([None, friend.id])),
        *[do.Attack(unit.id, enemy.id, called)] * 3,
        *(do.UseAbility(unit.id, key, enemy.id, pick(around), called) for key in unit.abilities.known),
        do.Overwatch(unit.id, pick(around)),
        do.Suppress(unit.id, enemy.id),
        do.Shoot(unit.id, pick(around)),
        do.Throw(unit.id, item, pick(around)),
        *(do.Treat(unit.id, item, friend.id, part.name) for part in friend.body.parts),
        *[do.Stabilize(unit.id, friend.id)] * 5,
        *(do.UseDoor(unit.id, tile) for tile in near),
        *(do.PickUp(unit.id, drop.tile, drop.weapon.kind) for drop in view.terrain.drops),
        *(kind(unit.id) for kind in (do.Swap, do.Reload, do.Hunker, do.Rest, do.TakeTheHit)),
        pick([do.Wait(unit.id), do.Attack(unit.id, enemy.id)]),
    ]


def random_command(random, view):
    ready = [unit for unit in view.friends if unit.can_act]
    if not ready:
        return do.EndTurn()
    commands = ideas(random, view, random.choice(ready))
    random.shuffle(commands)
    return next(command for command in commands if not check(view, command))


def fight(battle, seed, most_commands=5000):
    """Yield each battle, the command picked for it and what came of that."""
    random = Random(seed)
    for _ in range(most_commands):
        if battle.score.result:
            return
        command = random_command(random, battle.acting_view)
        applied = apply(battle, command)
        yield battle, command, applied
        battle = applied.battle
