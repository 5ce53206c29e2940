"""What is promised of grenades, suppression, abilities and first aid is what then happens."""

import pytest

from game import background
from game.protocol import events as saw
from game.protocol.actions import legal
from game.protocol.actions.abilities import ability_shot
from game.protocol.commands import EndTurn, Suppress, Throw, UseAbility
from game.rules.board import tiles_of
from game.rules.frozen import replace
from game.rules.unit import Abilities, Bleeding, Lasting, Statuses
from game.ui.battle.orders.marks import marks_for
from game.ui.battle.orders.triage import helpers
from game.ui.battle.wording.abilities import ability_lines
from game.ui.battle.wording.statuses import turns_left
from tests.arena import arena, only, play, rules, soldier, with_unit
from tests.ui.battle.table import (
    drawn,
    log,
    open_battle,
    pixel_of,
    scroll_to,
    seen,
    staged,
    steer_to,
    wait_for_turn,
)

YARD = "..#d...... .=1..=a=.. .23..=b... ...c......"
OWNERS = {key: name for name, role in rules().roles.items() for key in (*role.abilities, *role.extras)}


@pytest.fixture(autouse=True)
def forecasts_at_once():
    with background.inline():
        yield


def yard(role, *abilities, make=arena):
    """Return a battle in which the second of Blue is hurt and pinned, and the third is down."""
    battle = with_unit(
        make(YARD, [role, "walker" if role == "engineer" else "rifleman"]), 1, abilities=Abilities(abilities)
    )
    _, hurt, down, *_ = battle.units
    battle = with_unit(
        battle,
        2,
        body=hurt.body.with_part(replace(hurt.body.parts[4], hp=0, state="disabled")),
        vitals=replace(hurt.vitals, vitality=2),
        bleeding=Bleeding({"left_leg": 2} if hurt.profile.body == "human" else {}),
        statuses=Statuses((Lasting("suppressed"),)),
    )
    return with_unit(battle, 3, vitals=replace(down.vitals, status="downed", wounds=0))


def foreseen(battle, order):
    view = battle.acting_view
    return marks_for(view, view.unit(order.unit), order, getattr(order, "at", None)).consequences


def touched(consequences, text):
    return {touch.unit.id for touch in consequences.touches if touch.text == text}


@pytest.mark.parametrize("key", OWNERS)
def test_every_bundled_ability_does_what_its_preview_says(key):
    battle = yard(OWNERS[key], key)
    view, ability = battle.acting_view, battle.rules.abilities[key]
    uses = [use for use in legal(view) if isinstance(use, UseAbility) and use.unit == 1]
    assert uses and all(ability_lines(view.rules, view.unit(1), key))

    for use in uses[:: 1 + len(uses) // 8]:
        promised, events = foreseen(battle, use), play(battle, use).events
        attacks, fallen = only(events, saw.Attacked), {fell.unit for fell in only(events, saw.Fell)}
        if not ability.attack or ability.demolition:
            assert set(tiles_of(promised.doomed)) == {each.tile for each in only(events, saw.CoverBroken)}
        for gained in only(events, saw.StatusGained):
            name = battle.rules.statuses[gained.status].name
            told = touched(promised, name) | touched(promised, f"{name}, if it hits")
            assert gained.unit in told or (gained.status == "shaken" and fallen)
        lifted = {each.unit for each in only(events, saw.StatusLifted) if each.status == "suppressed"}
        assert lifted == touched(promised, "No longer suppressed")
        raised = {each.unit for each in only(events, saw.Healed) if each.raised}
        assert raised == touched(promised, "Back on their feet")
        if ability.attack:
            shot, first = ability_shot(view, view.unit(1), ability, view.unit(use.target)), attacks[0]
            assert first.modifiers == shot.modifiers(first.part, called=first.called is not None)
            assert first.advantage == shot.luck[1]
            assert {each.target for each in attacks} - {use.target} <= touched(promised, "Also attacked")


@pytest.mark.parametrize("key", OWNERS)
def test_every_bundled_ability_can_be_aimed_and_used_from_the_bar(driver, key):
    battle = yard(OWNERS[key], key, make=drawn)
    use = next(use for use in legal(battle.acting_view) if isinstance(use, UseAbility) and use.unit == 1)
    screen = open_battle(driver, staged(battle))

    while screen.selection.unit.id != 1:
        driver.press("next")
    driver.press("7")
    if use.at is not None:
        steer_to(driver, screen, use.at)
    assert driver.layout_faults() == [] and driver.cut_texts() == []
    driver.press("confirm")
    if foreseen(battle, use).harmed(0):
        driver.click("Do it anyway")

    assert [used.ability for used in seen(screen, saw.AbilityUsed)] == [key]


@pytest.mark.parametrize("near_a_friend", [True, False])
def test_a_frag_that_would_catch_a_friend_asks_first(driver, near_a_friend):
    battle = drawn("1.....2. ........ ........ ........ ........ ....a...", ["grenadier", "medic"])
    screen = open_battle(driver, staged(battle))
    friend, enemy = battle.units[1:]
    screen.selection.begin(Throw(1, "frag", battle.units[0].tile))
    place = pixel_of(driver, screen, friend.tile - 1 if near_a_friend else enemy.tile)

    driver.click(place)
    if near_a_friend:
        assert driver.sees(f"It would catch {friend.name}.") and driver.layout_faults() == []
        driver.press("confirm")  # A second press in haste cancels.
        assert driver.app.top is screen and not seen(screen, saw.Thrown)
        driver.click(place)
        driver.click("Do it anyway")

    wait_for_turn(driver, screen)
    assert seen(screen, saw.Thrown) and "An explosion" in log(screen)


def test_an_ability_moves_on_to_a_target_with_another_body(driver):
    screen = open_battle(driver, staged(drawn("1..a ....b", ["marksman"], ["dog"])))

    driver.press("7", "next_target")

    assert (screen.selection.target.id, screen.selection.called) == (3, "right_arm")


def test_a_frag_costs_the_vitality_and_the_cover_that_were_promised():
    battle = yard("grenadier")
    throws = [each for each in legal(battle.acting_view) if isinstance(each, Throw) and each.unit == 1]
    broken = 0
    for throw in throws[::3]:
        promised, events = foreseen(battle, throw), play(battle, throw).events
        assert set(tiles_of(promised.doomed)) == {each.tile for each in only(events, saw.CoverBroken)}
        sure = {(touch.unit.id, touch.text) for touch in promised.touches if touch.text.startswith("-")}
        assert sure == {(each.unit, f"-{each.amount}") for each in only(events, saw.Shocked)}
        broken += promised.doomed.bit_count()
    assert broken


def test_suppression_names_whom_it_pins_and_what_they_lose(driver):
    battle = drawn("1....a .....b ...... ...... ...... ...... c.....", ["gunner"])
    pinned = {each.unit for each in only(play(battle, Suppress(1, 2)).events, saw.Pinned)}
    screen = open_battle(driver, staged(battle))

    driver.press("suppress")

    assert touched(screen.selection.marks.consequences, "Suppressed") == pinned == {2, 3}
    assert driver.sees("attacks at a disadvantage") and driver.layout_faults() == []


def test_smoke_names_whom_it_hides(driver):
    battle = drawn(
        "1........a .......... .......... .......... .......... .......... .......... .......2..",
        ["gunner", "medic"],
    )
    screen = open_battle(driver, staged(battle))
    driver.press("slot_5")

    steer_to(driver, screen, battle.field.tile(4, 0))
    assert driver.sees("Gunner: hidden from Rifleman") and not driver.sees("Medic: hidden")
    driver.press("confirm")

    assert [unit.id for unit in screen.match.session.recording.view(1).enemies] == [2]


def test_the_bleeding_clock_runs_out_when_it_says():
    battle = with_unit(arena("1.2#a"), 1, bleeding=Bleeding({"torso": 9}))
    for left in range(turns_left(battle.rules, battle.units[0]), 0, -1):
        assert battle.units[0].active and turns_left(battle.rules, battle.units[0]) == left
        battle = play(battle, EndTurn(), EndTurn()).battle
    assert not battle.units[0].active


def test_only_those_who_can_get_there_with_the_means_are_named_as_help(driver):
    plan = "1.2..3" + "." * 14 + "4 " + "." * 20 + "a"
    battle = drawn(plan, [soldier(items={}), "dog", "medic", "gunner"])
    battle = with_unit(battle, 1, bleeding=Bleeding({"torso": 30}))

    assert [unit.id for unit in helpers(battle.acting_view, battle.units[0])] == [3]
    open_battle(driver, staged(battle))
    assert driver.sees("Rifleman will bleed out and fall in 2 turns. Can stop it now: Medic.")


def test_a_lost_ability_names_the_part_and_first_aid_offers_it_back(driver):
    open_battle(driver, staged(drawn("1#a", [soldier(states={"left_leg": "disabled"})])))

    driver.press("7")
    assert driver.sees("Bound is lost: the left leg is ruined")
    driver.hover("Aid")
    assert driver.sees("Movement and Bound.")

    driver.click("Aid")
    driver.click("Aid")
    assert not any(offer.lost for offer in driver.app.top.selection.offers)


def test_a_fall_that_shakes_the_squad_takes_one_line_and_so_does_the_rescue(driver):
    battle = drawn("1234#a ####..")
    spent = replace(battle.units[0].vitals, vitality=0, wounds=1)
    battle = with_unit(battle, 1, vitals=spent, bleeding=Bleeding({"torso": 1}))
    screen = open_battle(driver, staged(battle))
    driver.press("end_turn", "end_turn")
    wait_for_turn(driver, screen)

    driver.hover("Aid")
    assert driver.sees("The squad is no longer shaken.")
    driver.press("slot_6", "confirm")

    lines = [line for line in log(screen) if "shaken" in line]
    assert lines == ["Blue: the squad is shaken", "Rifleman, Rifleman and Rifleman are no longer shaken"]


@pytest.mark.parametrize("name", rules().roles)
def test_the_bar_holds_every_ability_of_a_role_beside_the_target_panel(driver, name):
    role = rules().roles[name]
    battle = drawn("1a", [name])
    known = (*battle.units[0].abilities.known, *role.extras)
    screen = open_battle(driver, staged(with_unit(battle, 1, abilities=Abilities(known))))

    driver.press("next_target")

    bar = [shown for shown in driver.app.shown if screen.layout.bottom.colliderect(shown.ink)]
    assert not [shown.text for shown in bar if "…" in shown.text]
    assert all(screen.layout.bottom.contains(shown.ink) for shown in bar)
    keys = "789"[: len(role.abilities + role.extras)]
    assert {*keys, "More"} <= {shown.text for shown in bar} and driver.layout_faults() == []


def test_aid_offers_to_drag_a_stable_casualty(driver):
    battle = drawn("12........a")
    friend = battle.units[1]
    battle = with_unit(battle, friend.id, vitals=replace(friend.vitals, status="downed", stable=True))
    screen = open_battle(driver, staged(battle))
    driver.press("right")
    assert driver.sees("and then drags them")
    driver.press("actions")
    scroll_to(driver, "Stabilize")
    assert driver.sees("That friend is already stable")
    driver.press("back", "slot_6")
    assert screen.selection.order.dragging == friend.id


@pytest.mark.parametrize(("role", "said"), [("rifleman", True), ("dog", False)])
def test_a_dog_that_was_stored_as_left_handed_is_not_called_so(driver, role, said):
    battle = arena("1#a", [role])
    battle = with_unit(battle, 1, profile=replace(battle.units[0].profile, left_handed=True))
    open_battle(driver, staged(battle))
    driver.hover((45, 680))
    assert driver.sees("tiles an action") and driver.sees("Left-handed") == said
