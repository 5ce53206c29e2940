"""Machines spark where flesh bleeds, and a body with a front shows it."""

import pytest

from game.protocol import commands as do
from game.protocol import events as saw
from game.rules.frozen import replace
from game.rules.unit import Heading
from game.ui.art import Art
from game.ui.battle.board.machinery import ruins
from game.ui.battle.board.postures import posture
from game.ui.battle.playback.stage import Stage, Tracer
from game.ui.looks import look_of
from tests.arena import arena, only, play, rules, soldier, with_unit
from tests.ui.battle.table import drawn
from tests.ui.battle.test_looks import begin, effects_of


def shot(attacker, target, part, wanted):
    for seed in range(1, 100):
        battle = with_unit(drawn("1..a", [attacker], [target], seed=seed), 2, heading=Heading((1, 0)))
        if only(play(battle, command := do.Attack(1, 2, called=part)).events, wanted):
            return battle, command
    raise AssertionError("the shot never worked")


@pytest.mark.parametrize(
    ("role", "part", "wanted", "shown", "stains"),
    [
        ("drone", "left_rotor", saw.Fell, {"metal_hit", "wreck_blast"}, {"oil_drop", "oil_pool"}),
        ("boar", "tusks", saw.Hit, {"metal_hit"}, set()),
        ("boar", "hind_left_leg", saw.Hit, {"blood_hit"}, {"blood_drop"}),
    ],
)
def test_a_hit_shows_what_the_part_is_made_of(driver, role, part, wanted, shown, stains):
    screen = begin(driver, *shot("marksman", role, part, wanted))
    kinds = {getattr(each, "kind", "") for each in effects_of(driver, screen)}
    assert kinds & {"metal_hit", "blood_hit", "wreck_blast"} == shown
    assert {decal.kind for decal in screen.board.stage.decals} == stains


def test_a_flamethrower_pours_a_jet_and_no_tracer(driver):
    effects = effects_of(driver, begin(driver, *shot("flamer", "rifleman", None, saw.Attacked)))
    assert any(getattr(each, "kind", "") == "jet" for each in effects)
    assert not any(isinstance(each, Tracer) for each in effects)


def test_ruined_parts_smoke_or_spark_and_a_wreck_only_smokes():
    art, blind = Art(), look_of(rules(), soldier("walker", {"sensor": "disabled"}))
    assert ruins(art, look_of(rules(), soldier("walker")), wrecked=False) == []
    assert ruins(art, blind, wrecked=False) == [("sensor", "arcing")]
    assert ruins(art, blind, wrecked=True) == [("hull", "smolder")]


def test_a_shield_bearer_is_drawn_facing_as_the_rules_say_whatever_startles_him():
    stage = Stage(arena("1..a", ["shield_bearer"]).acting_view)
    bearer = replace(stage.view.unit(1), heading=Heading((-1, 1)))
    stage.face(bearer, stage.center(3))
    assert stage.faces_left(bearer)
    stage.light(bearer)
    stage.actor(bearer).pose = "aim"
    assert not stage.faces_left(bearer)


def test_a_captive_cowers_until_freed():
    stage = Stage(arena("1..a", ["civilian"]).acting_view)
    free = stage.view.unit(1)
    held = replace(free, profile=replace(free.profile, neutral=True))
    assert [posture(Art(), stage, unit).pose for unit in (held, free)] == ["hunker", "idle"]
