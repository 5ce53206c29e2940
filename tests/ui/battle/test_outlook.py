"""What the part cards promise of the whole attack, and the words for a wound."""

from math import sqrt

import pytest

from game import background
from game.battle.apply import apply
from game.protocol.commands import Attack
from game.rules.condition import condition, sight_range, wielded
from game.rules.dice import DiceState
from game.rules.forecast import forecast, worsening
from game.rules.frozen import replace
from game.rules.shots import line_up
from game.rules.unit import BodyParts, Injury, Lasting, Statuses
from game.ui.battle.orders.outlook import headline, outlooks
from game.ui.battle.wording.luck import cure
from game.ui.battle.wording.tips import body_tip
from game.ui.kit.popups import SECOND_LOOK
from tests.arena import arena, rules, soldier, with_unit
from tests.ui.battle.table import drawn, open_battle, staged

ATTACKS = 200
HAPPENED = {
    "kills": lambda before, after: not after.alive,
    "wrecks it": lambda before, after: not after.alive,
    "drops the rifle": lambda before, after: wielded(rules(), after) != wielded(rules(), before),
    "halves speed": lambda before, after: condition(rules(), after).halvings == 1,
    "blinds": lambda before, after: (
        not after.alive or sight_range(rules(), after) <= before.profile.sight / 2
    ),
}


def aimed(battle):
    return line_up(battle.rules, battle.acting_view.grid, *battle.units[:2])


@pytest.mark.parametrize(
    ("plan", "role", "part", "words"),
    [
        ("1..a", "rifleman", "torso", "kills"),
        ("1..=a", "rifleman", "right_arm", "drops the rifle"),
        ("1.........a", "warden", "left_leg", "halves speed"),
        ("1..a", "walker", "sensor", "blinds"),
        ("1.........a", "drone", "left_rotor", "wrecks it"),
    ],
)
def test_a_card_promises_what_seeded_attacks_then_do(plan, role, part, words):
    battle = arena(plan, orange=[soldier(role)])
    shot = aimed(battle)
    lead = headline(shot, part, "standard", outlooks(shot, "standard")[part])
    fired = (apply(replace(battle, dice=DiceState(seed)), Attack(1, 2, part)) for seed in range(ATTACKS))
    share = sum(HAPPENED[words](shot.target, each.battle.units[1]) for each in fired) / ATTACKS

    assert lead.wordings[0] == words and 0.02 < lead.chance < 0.98
    assert share == pytest.approx(lead.chance, abs=3.5 * sqrt(lead.chance * (1 - lead.chance) / ATTACKS))


@pytest.mark.parametrize(("state", "lethality"), [("sound", "deadly"), ("broken", "heroic")])
def test_the_quick_chance_is_the_whole_forecasts(state, lethality):
    shot = replace(aimed(arena("1..a", orange=[soldier(states={"left_leg": state})])), rounds=2)
    whole = forecast(shot, "left_leg", lethality)
    assert worsening(shot, "left_leg", lethality) == pytest.approx(whole.worsens)


def test_where_no_hit_kills_outright_the_head_leads_with_its_effect():
    shot = aimed(arena("1.........a"))
    assert headline(shot, "head", "heroic", outlooks(shot, "heroic")["head"]).wordings[0] == "spoils aim"


def test_an_enemys_face_has_the_panels_chance(driver):
    with background.inline():
        open_battle(driver, staged(drawn("1...=a")))
        driver.press("next_target")
    texts = driver.texts()
    face = texts[texts.index("Anywhere") + 1].removesuffix(" hits")
    assert face in texts[: texts.index("Head")] and driver.sees(
        "Flank, blast the cover, or pin with Suppress"
    )


@pytest.mark.parametrize(
    ("plan", "role", "pinned", "advice"),
    [
        ("1.........=a", "rifleman", False, "Flank, blast the cover, or pin and close in"),
        ("1.........=a", "rifleman", True, "Pinned: close in to"),
        ("1...=a", "walker", False, "Flank, or blast the cover"),
        ("1...........a", "rifleman", False, "Close in to"),
    ],
)
def test_a_disadvantage_comes_with_its_cure(plan, role, pinned, advice):
    battle = arena(plan, orange=[soldier(role)])
    battle = with_unit(battle, 2, statuses=Statuses((Lasting("suppressed"),) * pinned))
    assert cure(aimed(battle)).startswith(advice)


def test_a_ruined_part_is_told_by_its_effect_and_the_figures_wait():
    unit = soldier(states={"left_leg": "broken"})
    body = unit.body.with_part(replace(unit.body.part("left_leg"), hp=-14))
    injuries = (Injury("left_leg", "harmed", days=5), Injury("left_leg", "destroyed"))
    tip = body_tip(rules(), replace(unit, body=BodyParts(body.parts, injuries)))

    assert tip.body == "Left leg broken: halves speed"
    assert "Needs 15 HP to work again" in tip.more and tip.more.endswith("Injured until it is mended")


def test_a_tooltip_adds_its_figures_on_a_second_look(driver):
    with background.inline():
        open_battle(driver, staged(drawn("1...a")))
        driver.press("next_target")
        driver.hover("Head")
        assert driver.sees("If ruined") and not driver.sees(" HP")
        driver.wait(SECOND_LOOK + 0.5, frame=0.25)
    assert driver.sees(" HP") and driver.layout_faults() == []
