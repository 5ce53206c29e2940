"""What each kind of ability can be aimed at, and where its move ends."""

import pytest

from game.protocol.actions import aims
from game.protocol.actions.abilities import ability_center, ability_shot
from game.protocol.commands import UseAbility
from game.protocol.refusals import Refusal
from game.rules.unit import Carried, Gear
from tests.arena import with_unit
from tests.drill import MISS, after, downed, drill, loaded, named, refusal, unit
from tests.rules.retune import with_trick

MARK = {"do": "status", "status": "rattled"}


def use(**aim):
    return UseAbility(1, "trick", **aim)


@pytest.mark.parametrize(
    ("step", "beyond"), [(MARK, Refusal.OUT_OF_RANGE), ({"do": "move", "bonus": -3}, Refusal.TOO_FAR)]
)
def test_tile_must_be_within_the_abilitys_range_or_its_move(step, beyond):
    battle = with_trick(drill("..1...#a"), step, target="tile", range=2)
    assert [refusal(battle, use(at=at)) for at in (0, 4, 5, None)] == [None, None, beyond, beyond]
    assert refusal(battle, use(at=99))


def test_even_the_slowest_dash_takes_one_step_in_any_direction():
    battle = with_trick(drill("1..#a ...## ...##"), {"do": "move", "bonus": -9}, target="tile")
    assert [each.at for each in aims(battle.acting_view, unit(battle, 1), use())] == [1, 5, 6]


@pytest.mark.parametrize(
    ("kind", "allowed", "reasons"),
    [
        ("friend", [1, 2], {Refusal.NO_FRIEND}),
        ("enemy", [5], {Refusal.NO_TARGET, Refusal.OUT_OF_RANGE}),
    ],
)
def test_target_must_be_of_the_right_side_standing_and_in_range(kind, allowed, reasons):
    battle = with_trick(drill("4.321.a.b", ["rifleman", "rifleman", downed()]), MARK, target=kind, range=2)
    refusals = {target: refusal(battle, use(target=target)) for target in (None, *range(1, 8))}
    assert [target for target, why in refusals.items() if why is None] == allowed
    assert [each.target for each in aims(battle.acting_view, unit(battle, 1), use())] == allowed
    assert set(refusals.values()) == {None, *reasons}


@pytest.mark.parametrize(
    ("step", "needs", "held", "reason"),
    [
        (MARK, "gun", Carried("rifle", 0), None),
        (MARK, "gun", Carried("machete"), Refusal.NEEDS_A_GUN),
        (MARK, "melee", Carried("rifle", 5), Refusal.NEEDS_A_BLADE),
        (MARK, "melee", Carried("machete"), None),
        (MARK, "melee", None, Refusal.NEEDS_A_BLADE),
        (MARK, "any", None, None),
        ({"do": "attack"}, "any", Carried("rifle", 0), Refusal.NO_AMMO),
    ],
)
def test_ability_needs_its_kind_of_weapon_and_an_attack_needs_ammunition(step, needs, held, reason):
    battle = with_trick(drill("1a"), step, target="enemy", weapon=needs)
    assert refusal(with_unit(battle, 1, gear=Gear((held,) if held else ())), use(target=2)) == reason


@pytest.mark.parametrize(("kind", "center"), [("self", 0), ("tile", 1), ("enemy", 3)])
def test_ability_centers_on_its_own_kind_of_aim_and_ignores_the_rest(kind, center):
    battle = with_trick(drill("1..a"), MARK, target=kind, range=5)
    assert ability_center(battle.acting_view, unit(battle, 1), use(target=2, at=1)) == center


def test_charge_stops_at_the_nearest_tile_by_its_target_and_shows_the_odds_from_there():
    battle = with_trick(drill("..... .a..1 ....."), {"do": "move"}, {"do": "attack"}, target="enemy")
    shot = ability_shot(battle.acting_view, unit(battle, 1), battle.rules.abilities["trick"], unit(battle, 2))
    assert (shot.distance, named(shot.aim)["Moved"]) == (1, -2)
    with loaded(d100=MISS):
        assert unit(after(battle, use(target=2)), 1).tile == 7


@pytest.mark.parametrize("breaks_first", [True, False])
def test_the_odds_of_an_ability_count_only_the_cover_that_is_left_when_it_fires(breaks_first):
    steps = [{"do": "demolish"}, {"do": "attack"}][:: 1 if breaks_first else -1]
    battle = with_trick(drill("1..=a"), *steps, target="enemy")
    shot = ability_shot(battle.acting_view, unit(battle, 1), battle.rules.abilities["trick"], unit(battle, 2))
    assert (shot.shelter is None) == breaks_first
