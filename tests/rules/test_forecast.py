from concurrent.futures import CancelledError
from math import sqrt

import pytest

from game.battle.apply import apply
from game.protocol.commands import Attack
from game.protocol.events import Hit
from game.rules import forecast as forecasting
from game.rules.dice import DiceState
from game.rules.forecast import burst_wound_chance, forecast
from game.rules.frozen import replace
from game.rules.hits import take_hit
from game.rules.shots import line_up
from game.rules.unit import LADDER
from tests.arena import only
from tests.drill import downed, drill, soldier

BURSTS = 800
WORN = {"vitality": 6, "wounds": 12}


def test_single_round_forecast_equals_a_count_of_the_dice():
    battle = drill("1..a", ["marksman"])
    shot = line_up(battle.rules, battle.acting_view.grid, *battle.units)
    odds = shot.odds("left_leg", called=True)
    # 2d6+1 reaches the leg's 9 HP on 15 of 36 throws, and 4d6+1 on all but 35 of 1296.
    disabling = (odds["minor"] + odds["death"]) * 15 / 36 + odds["major"] * (1 - 35 / 1296)
    found = forecast(shot, "left_leg", "standard")
    assert (found.worsens, found.falls, found.exact) == (pytest.approx(disabling / 100), 0, True)


@pytest.mark.parametrize(
    ("plan", "role", "target", "called", "lethality"),
    [
        ("1..a", "rifleman", soldier(vitals=WORN), None, "standard"),
        ("1..=a", "rifleman", soldier(vitals=WORN, armor={"torso": "light_vest"}), "torso", "heroic"),
        ("1..a", "breacher", soldier(states={"left_leg": "broken"}, vitals=WORN), "left_leg", "standard"),
        ("1a", "raider", soldier(), "left_arm", "deadly"),
        ("1..a", "rifleman", downed(), None, "standard"),
    ],
)
def test_forecast_agrees_with_real_bursts(plan, role, target, called, lethality):
    battle = drill(f"{plan}b", [role], [target], lethality=lethality)
    before = battle.units[1]
    shot = line_up(battle.rules, battle.acting_view.grid, battle.units[0], before)
    bursts = [apply(replace(battle, dice=DiceState(seed)), Attack(1, 2, called)) for seed in range(BURSTS)]
    after = [burst.battle.units[1] for burst in bursts]

    def fell(unit):
        return unit.vitals.status != before.vitals.status

    def worse(unit):
        pairs = zip(before.body.parts, unit.body.parts, strict=True)
        return any(
            LADDER.index(b.state) > LADDER.index(a.state) for a, b in pairs if called in (None, a.name)
        )

    expected = forecast(shot, called, lethality)
    for chance, count in (
        (burst_wound_chance(shot, called), sum(bool(only(burst.events, Hit)) for burst in bursts)),
        (expected.falls, sum(map(fell, after))),
        (expected.dies, sum(not unit.alive for unit in after)),
        (expected.worsens, sum(fell(unit) or worse(unit) for unit in after)),
    ):
        assert count / BURSTS == pytest.approx(chance, abs=3.5 * sqrt(chance * (1 - chance) / BURSTS))


def heavy_shot(dice, rounds, pellets, vitality):
    battle = drill("1..a", ["rifleman"], [soldier(vitals={"vitality": vitality, "base_vitality": vitality})])
    shot = line_up(battle.rules, battle.acting_view.grid, *battle.units)
    return replace(
        shot, rounds=rounds, weapon=replace(shot.weapon, dice=dice, sides=20, pellets=pellets, recoil=0)
    )


@pytest.fixture
def blows(monkeypatch):
    """Every blow that a forecast works out."""
    struck = []
    monkeypatch.setattr(forecasting, "take_hit", lambda *blow: struck.append(None) or take_hit(*blow))
    return struck


@pytest.mark.parametrize(
    ("dice", "rounds", "pellets", "vitality", "called"), [(5, 15, 2, 30, None), (20, 2, 15, 9999, "left_leg")]
)
def test_the_largest_legal_attacks_take_bounded_work(blows, dice, rounds, pellets, vitality, called):
    found = forecast(heavy_shot(dice, rounds, pellets, vitality), called, "heroic")
    assert found.rolled and not found.exact
    assert len(blows) <= 210_000


@pytest.mark.parametrize("called", [None, "left_leg"])
def test_trials_agree_with_following_every_case(monkeypatch, called):
    shot = heavy_shot(1, 3, 1, 10)
    followed = forecast(shot, called, "standard")
    monkeypatch.setattr(forecasting, "_MOST_BLOWS", 0)
    rolled = forecast(shot, called, "standard")
    assert rolled.rolled and not followed.rolled
    for chance in ("falls", "dies", "worsens"):
        assert getattr(rolled, chance) == pytest.approx(getattr(followed, chance), abs=0.035)


@pytest.mark.parametrize("budget", [0, 150_000])
def test_an_abandoned_forecast_stops_at_once(monkeypatch, blows, budget):
    monkeypatch.setattr(forecasting, "_MOST_BLOWS", budget)
    with pytest.raises(CancelledError):
        forecast(heavy_shot(5, 15, 2, 30), None, "standard", lambda: len(blows) > 100)
    assert len(blows) < 500
