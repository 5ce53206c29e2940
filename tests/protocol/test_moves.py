from random import Random

from game.protocol.commands import Attack, Move
from game.protocol.events import Attacked, Halted
from game.protocol.moves import arrived, reach, route
from game.rules.board import tiles_of
from game.rules.shots import in_range, line_up
from tests.arena import arena, only, play, random_plan


def test_odds_from_a_hovered_destination_equal_those_after_the_move():
    compared = 0
    for seed in range(60):
        random = Random(seed)
        role = random.choice(["rifleman", "marksman", "gunner", "breacher"])
        battle = arena(random_plan(random, 12, 8, ".......#=", "1ab"), [role], seed=seed)
        view, mover = battle.acting_view, battle.units[0]
        tiles = list(tiles_of(reach(view, mover).within(6) & ~view.occupied))
        if not tiles or not view.enemies:
            continue
        move, target = Move(1, random.choice(tiles)), random.choice(view.enemies)
        ghost = arrived(mover, move.to, route(view, mover, move).actions)
        moved = play(battle, move)
        if only(moved.events, Halted):
            continue
        can_shoot = in_range(view.rules, view.grid, ghost)
        assert ghost == moved.battle.units[0]
        assert can_shoot == in_range(view.rules, moved.battle.acting_view.grid, moved.battle.units[0])
        if can_shoot >> target.tile & 1:
            fired = only(play(moved.battle, Attack(1, target.id, "torso")).events, Attacked)[0]
            assert fired.modifiers == line_up(view.rules, view.grid, ghost, target).modifiers(
                "torso", called=True
            )
            compared += 1
    assert compared >= 20
