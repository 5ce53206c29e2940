"""Abilities that a mod adds with TOML alone."""

import pytest

from game.content.ruleset import load_rules
from game.errors import InputError
from game.protocol.actions import check, choices, legal
from game.protocol.commands import EndTurn, Move, Overwatch, UseAbility
from game.protocol.events import AbilityUsed, Attacked, Healed, Hit, StatusGained
from game.protocol.refusals import Refusal
from game.rules.condition import movement
from game.rules.frozen import replace
from game.rules.shots import line_up
from game.rules.unit import Bleeding
from tests.ai.table import first, turn
from tests.arena import arena, only, play, soldier, trick_rules, with_unit
from tests.battle.fuzzer import fight, random_battle
from tests.drill import ROUND, after, loaded, named, refusal, unit

DUEL = "1.....a"
KNEECAP = UseAbility(1, "kneecap", target=2)


def staged(plan=DUEL, blue=(), orange=(), **terms):
    return arena(plan, blue, orange, ruleset=trick_rules(), **terms)


def test_attack_step_calls_its_part_with_its_aim_and_keeps_the_better_roll():
    with loaded(d100=[1, 50], d6=1):
        events = play(staged(), KNEECAP).events
    (attack,), (hit,) = only(events, Attacked), only(events, Hit)
    assert events[0] == AbilityUsed(1, "kneecap", target=2)
    assert (attack.called, attack.rolls, attack.advantage, attack.outcome) == (
        "left_leg",
        (1, 50),
        True,
        "minor",
    )
    assert named(attack.modifiers)["Kneecap"] == 9
    assert hit.amount == 2 + trick_rules().weapons["rifle"].bonus + 30


@pytest.mark.parametrize(("roll", "lamed"), [(1, False), (70, True)])
def test_a_step_can_wait_on_a_wound(roll, lamed):
    with loaded(d100=roll, d6=1):
        applied = play(staged(orange=["dog"]), KNEECAP)
    assert unit(applied.battle, 2).has("lamed") == lamed == bool(only(applied.events, StatusGained))


def test_only_parts_of_the_abilitys_kind_can_be_called():
    assert refusal(staged(), replace(KNEECAP, called="right_leg")) is None
    assert refusal(staged(), replace(KNEECAP, called="head")) is Refusal.NO_SUCH_PART


def test_cost_is_paid_and_cooldown_runs_out():
    with loaded(d100=1):
        battle = after(staged(), KNEECAP)
    assert refusal(battle, UseAbility(1, "point_out", at=6)) is Refusal.NO_ACTIONS
    assert refusal(after(battle, *ROUND), KNEECAP) is Refusal.COOLING_DOWN
    assert refusal(after(battle, *ROUND, *ROUND), KNEECAP) is None


def test_status_on_an_area_has_its_strength_and_ends():
    battle = after(staged("1....ab.c"), UseAbility(1, "point_out", at=5))
    assert [each.has("marked") for each in battle.units] == [False, True, True, False]
    assert unit(battle, 1).stance.actions == 1
    shot = line_up(battle.rules, battle.acting_view.grid, unit(battle, 1), unit(battle, 2))
    assert named(shot.aim)["Target: marked"] == 4
    assert unit(after(battle, EndTurn()), 2).has("marked")
    assert not unit(after(battle, *ROUND), 2).has("marked")


def test_status_lasts_its_turns_and_changes_what_a_unit_can_do():
    with loaded(d100=70, d6=1):
        battle = after(staged(orange=["dog"]), KNEECAP)
    assert unit(after(battle, *ROUND), 2).has("lamed")
    recovered = unit(after(battle, *ROUND, *ROUND), 2)
    assert movement(battle.rules, unit(battle, 2)) == movement(battle.rules, recovered) // 2


def test_free_ability_heals_once_a_battle():
    battle = staged()
    hurt = replace(unit(battle, 1).vitals, vitality=3)
    applied = play(
        with_unit(battle, 1, vitals=hurt, bleeding=Bleeding({"torso": 2})), UseAbility(1, "second_wind")
    )
    healed = unit(applied.battle, 1)
    assert (healed.vitals.vitality, healed.bleeding.total, healed.stance.actions) == (13, 0, 2)
    assert only(applied.events, Healed) == [Healed(1, 1, 10, 2)]
    assert refusal(after(applied.battle, *ROUND), UseAbility(1, "second_wind")) is Refusal.USED_UP


def test_losing_a_needed_part_loses_the_ability():
    lame = soldier("raider", {"left_leg": "disabled"}, trick_rules())
    assert refusal(staged(blue=[lame]), UseAbility(1, "lunge", target=2)) is Refusal.PART_RUINED
    assert refusal(staged(blue=[lame]), KNEECAP) is Refusal.NO_SUCH_ABILITY


def test_move_step_closes_on_its_target_and_then_attacks():
    with loaded(d100=1):
        applied = play(staged("1.........a", ["raider"]), UseAbility(1, "lunge", target=2))
    assert (unit(applied.battle, 1).tile, len(only(applied.events, Attacked))) == (9, 1)
    assert refusal(staged("1..........a", ["raider"]), UseAbility(1, "lunge", target=2)) is Refusal.TOO_FAR


def test_lunge_that_overwatch_stops_makes_no_attack():
    battle = after(staged("1.......a", ["raider"], first=1), Overwatch(2, 0), EndTurn())
    with loaded(d100=79, d6=1, d12=1):
        events = play(battle, UseAbility(1, "lunge", target=2)).events
    assert {attack.attacker for attack in only(events, Attacked)} == {2}


def test_move_step_draws_no_free_strike_where_walking_does():
    battle = staged("...1a", ["raider"], ["raider"])
    assert only(play(battle, Move(1, 1)).events, Attacked)
    applied = play(battle, UseAbility(1, "sidestep", at=1))
    assert (unit(applied.battle, 1).tile, unit(applied.battle, 1).stance.actions) == (1, 2)
    assert not only(applied.events, Attacked)


def test_menu_lists_a_units_abilities():
    view = staged().acting_view
    listed = [each.ability for each in choices(view, view.friends[0]) if isinstance(each, UseAbility)]
    assert listed == ["steady_aim", "kneecap", "point_out", "second_wind"]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_ai_uses_an_ability_that_it_has_never_heard_of(level):
    commands, _ = turn(staged("=.....= 1=...=a =.....="), level)
    assert any(isinstance(each, UseAbility) and each.ability == "kneecap" for each in commands), commands
    assert first(commands, UseAbility)


@pytest.mark.parametrize("seed", range(4))
def test_everything_listed_as_legal_is_allowed_and_the_fuzzers_picks_are_listed(seed):
    for battle, command, _ in list(fight(random_battle(seed), seed, 80))[::8]:
        view = battle.acting_view
        listed = set(legal(view))
        assert [each for each in listed if check(view, each)] == []
        assert type(command) in {type(each) for each in listed}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('steps = [{ do = "atack" }]', "nearest valid name is 'attack'"),
        ("steps = [{ aim = 1 }]", "lacks do"),
        ('steps = [{ do = "attack" }]', 'target to be one of "enemy"'),
        ('steps = [{ do = "status", status = "ratled" }]', "nearest valid name is 'rattled'"),
        ('needs = ["wing"]\nsteps = [{ do = "heal" }]', "wing"),
        ('steps = [{ do = "heal", aim = 1 }]', "unknown key"),
    ],
)
def test_mistakes_in_an_ability_are_named(tmp_path, text, cause):
    (tmp_path / "new.toml").write_text(f'[abilities.new]\nname = "New"\n{text}\n')
    with pytest.raises(InputError, match=r"new\.toml: abilities\.new") as error:
        load_rules([tmp_path])
    assert cause in str(error.value)


def test_a_mod_from_version_1_still_sets_the_numbers_of_statuses(tmp_path):
    (tmp_path / "old.toml").write_text("[tuning]\nrattled = -4\nhunkered = -5\n")
    statuses = load_rules([tmp_path]).statuses
    assert (statuses["rattled"].effect.aim, statuses["hunkered"].effect.cover) == (-4, -5)
