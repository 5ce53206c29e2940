"""The forecast against a slow reference, which wounds real units and aims afresh for every round."""

from collections import Counter
from itertools import product

import pytest

from game.rules import forecast as forecasting
from game.rules.forecast import burst_wound_chance, forecast
from game.rules.frozen import replace
from game.rules.hits import Blow, reading, take_hit
from game.rules.shots import line_up
from game.rules.unit import LADDER
from game.rules.wounds import struck
from tests.drill import downed, drill, soldier
from tests.rules.retune import with_entry


def duel(target, **rifle):
    return with_entry(drill("1..a", orange=[target]), "weapons", "rifle", **rifle)


def aimed(battle, target=None):
    return line_up(battle.rules, battle.acting_view.grid, battle.units[0], target or battle.units[1])


def after_round(battle, target, called, fired, lethality):
    """Yield the target after each way that one round can go, and the chance of that."""
    shot = aimed(battle, target)
    named = called is not None and target.body.part(called).state != "severed"
    for part, share in ({called: 1} if named else shot.locations()).items():
        for outcome, percent in shot.odds(part, called=named, fired=fired).items():
            if outcome in ("miss", "cover", "armor"):
                yield target, share * percent / 100
                continue
            dice = shot.weapon.dice * (2 if outcome == "major" else 1)
            throws = list(product(range(1, shot.weapon.sides + 1), repeat=dice))
            for throw in throws:
                amount = max(1, sum(throw) + shot.damage_bonus)
                blow = Blow(outcome, amount, shot.plan.parts[part].vital, named, shot.weapon.severs)
                hit, _ = take_hit(reading(target, part), blow, lethality)
                vitals, body = struck(target.vitals, target.body, part, hit)
                yield replace(target, vitals=vitals, body=body), share * percent / 100 / len(throws)


def reference(battle, called, lethality):
    was, weapon = battle.units[1], aimed(battle).weapon
    cases = {(was.vitals, was.body): 1.0}
    for fired, _ in product(range(weapon.rounds), range(weapon.pellets)):
        before, cases = cases, Counter()
        for (vitals, body), chance in before.items():
            now = replace(was, vitals=vitals, body=body)
            for each, share in (
                after_round(battle, now, called, fired, lethality) if now.active else [(now, 1)]
            ):
                cases[each.vitals, each.body] += chance * share

    falls = dies = worsens = 0
    for (vitals, body), chance in cases.items():
        pairs = [(old, body.part(old.name)) for old in was.body.parts if called in (None, old.name)]
        worse = any(LADDER.index(new.state) > LADDER.index(old.state) for old, new in pairs)
        falls += chance * (vitals.status != "active")
        dies += chance * (vitals.status == "dead")
        worsens += chance * (worse or vitals.status != "active")
    return falls, dies, worsens


@pytest.mark.parametrize(
    ("target", "rifle", "called", "lethality"),
    [
        (soldier(vitals={"vitality": 6}), {"rounds": 2, "bonus": 8}, None, "standard"),
        (soldier(), {"rounds": 4, "bonus": 13}, "torso", "heroic"),
        (soldier(), {"rounds": 3, "bonus": 8}, "left_arm", "standard"),
        (soldier(), {"rounds": 2, "bonus": 8, "severs": True}, "left_leg", "heroic"),
        (
            soldier(vitals={"vitality": 0, "wounds": 3}),
            {"rounds": 1, "pellets": 3, "bonus": -2},
            "head",
            "deadly",
        ),
    ],
)
def test_forecast_equals_every_way_that_the_burst_can_go(target, rifle, called, lethality):
    battle = duel(target, dice=1, sides=2, **rifle)
    found = forecast(aimed(battle), called, lethality)
    assert found.exact
    assert (found.falls, found.dies, found.worsens) == pytest.approx(reference(battle, called, lethality))


def test_forecast_that_samples_says_so_and_stays_close(monkeypatch):
    shot = aimed(duel(soldier(vitals={"vitality": 6}), rounds=3))
    exact = forecast(shot, "torso", "heroic")
    monkeypatch.setattr(forecasting, "_MOST_CALLED_CASES", 40)
    sampled = forecast(shot, "torso", "heroic")
    assert (exact.exact, sampled.exact) == (True, False)
    assert (sampled.falls, sampled.worsens) == pytest.approx((exact.falls, exact.worsens), abs=0.005)


def test_burst_wounds_unless_every_pellet_of_every_round_fails():
    shot = aimed(duel(soldier(), rounds=2, pellets=3))
    # Recoil takes a space from each of the second round's three bands.
    assert burst_wound_chance(shot, None) == pytest.approx(1 - 0.6**3 * 0.63**3)


@pytest.mark.parametrize("called", [None, "head"])
def test_downed_target_dies_of_any_wound(called):
    shot = aimed(duel(downed()))
    assert forecast(shot, called, "heroic").dies == burst_wound_chance(shot, called)
