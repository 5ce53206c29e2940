"""Entries based on others, kinds of part that a mod makes, and mods from before the factions."""

import pytest

from game.cli import main
from game.content.ruleset import load_rules
from game.errors import InputError
from game.rules.condition import sight_range
from game.rules.squads import dealt_roles
from game.ui.phrases import payoff
from tests.arena import rules, soldier

SEER = """
[bodies.seer]
based_on = "human"
parts.torso.faces = [9, 10]
parts.lens = { name = "Lens", kind = "lens", faces = [11], share = 10, called = -4 }
consequences.lens = { sound = { perception = 3 } }

[roles.elder]
based_on = "seer"
aim = 9

[roles.seer]
based_on = "rifleman"
body = "seer"
dealt = false
"""


def mod(folder, text):
    (folder / "rules.toml").write_text(text, encoding="utf-8")
    return folder


def test_a_mod_makes_a_kind_of_part_on_a_copy_of_the_soldier(tmp_path):
    modded = load_rules([mod(tmp_path, SEER)])
    elder, blinded = (soldier("elder", states, modded) for states in ({}, {"lens": "disabled"}))
    assert (elder.profile.aim, elder.gear.held.kind) == (9, "rifle")
    assert sight_range(modded, elder) == sight_range(modded, blinded) + 3
    assert payoff(modded, elder, "lens") == "loses +3 sight"
    assert dealt_roles(modded) == dealt_roles(rules())


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('roles.a.based_on = "riflman"', "roles.a.based_on: there is no entry 'riflman'.*'rifleman'"),
        ('roles.a.based_on = "b"\nroles.b.based_on = "a"', "roles.a.based_on: goes round in a circle"),
        ('roles.medic.faction = "warden"', "no faction 'warden'.*'wardens'"),
        ('bodies.boar.consequences.tusks.hides = ["haed"]', "hides: there is no part 'haed'.*'head'"),
        ('statuses.calling.summons = ["wardn"]', "summons: there is no role 'wardn'"),
        ("bodies.dog.consequences.haed.plating = 2", "no kind of part 'haed'.*'head'"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, told):
    with pytest.raises(InputError, match=told) as raised:
        load_rules([mod(tmp_path, text)])
    assert raised.value.source == tmp_path / "rules.toml"


def test_an_older_mod_keeps_its_own_drone_and_is_played_without_the_foundry(tmp_path, capsys):
    modded = load_rules([mod(tmp_path, '[roles.drone]\nname = "Drudge"\nweapons = ["rifle"]')])
    assert modded.roles["drone"].body == "human" and "drone" in dealt_roles(modded)
    assert "walker" not in modded.roles and "boar" in modded.roles
    main(["mod", "check", str(tmp_path)])
    assert "The Foundry" in capsys.readouterr().out


def test_a_faction_that_is_left_out_takes_along_only_those_that_build_on_it(tmp_path):
    modded = load_rules([mod(tmp_path, '[roles.warden]\nname = "Park warden"\nweapons = ["rifle"]')])
    assert modded.factions.keys() == rules().factions.keys() - {"wardens", "brigade"}


def test_a_change_that_breaks_a_faction_costs_only_that_one_and_hides_no_mistake(tmp_path):
    text = "weapons.pistol.hands = 2"
    assert load_rules([mod(tmp_path, text)]).factions.keys() == rules().factions.keys() - {
        "wardens",
        "brigade",
    }
    with pytest.raises(InputError, match="rifel"):
        load_rules([mod(tmp_path, f'{text}\nsquads.x = {{ name = "X", members = [{{ role = "rifel" }}] }}')])


def test_a_mistake_in_a_mod_is_not_blamed_on_a_faction_that_it_left_out(tmp_path):
    text = '[roles.warden]\nname = "Park warden"\nweapons = ["rifle"]\n[roles.medic]\nweapons = ["rifel"]'
    with pytest.raises(InputError, match="rifel"):
        load_rules([mod(tmp_path, text)])


def test_changing_the_soldier_or_one_key_of_a_faction_keeps_every_faction(tmp_path):
    faces = "bodies.human.parts.head.faces = [11, 12]\nbodies.human.parts.torso.faces = [9, 10]"
    modded = load_rules([mod(tmp_path, f'{faces}\nroles.drone.aim = 1\nroles.boar.name = "Hog"')])
    assert modded.factions.keys() == rules().factions.keys()
    assert (modded.roles["drone"].aim, modded.roles["boar"].body) == (1, "boar")
