import random

import pytest

from game.errors import InputError
from game.rules.ruleset import Recruit, Squad
from game.storage.squads import delete_squad, list_squads, read_squad, save_squad
from tests.arena import rules
from tests.storage.battles import AWKWARD_NAMES


def squad(name="Mine", role="medic"):
    return Squad(name, (Recruit(role, name=name[:20], weapons=("pistol",)),))


def test_squads_of_any_name_come_back_as_they_were_saved(home):
    squads = {squad(name) for name in AWKWARD_NAMES}
    assert {save_squad(each).parent for each in squads} == {home / "squads"}
    assert {saved.squad for saved in list_squads(rules())} == squads


def test_deleted_squad_is_gone():
    delete_squad(save_squad(squad()))
    assert list_squads(rules()) == []


def test_squad_that_the_rules_cannot_field_is_listed_with_the_reason():
    save_squad(squad(role="wizard"))
    [saved] = list_squads(rules())
    assert saved.squad is None
    assert "member 1: there is no role 'wizard'" in saved.error.cause


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "empty"), ("[]", "not a squad"), ('{"version": 2}', "newer"), ('{"name": "x"}', "members")],
)
def test_bad_squad_file_is_refused_with_the_cause(tmp_path, text, cause):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(InputError, match=f"bad.json.*{cause}"):
        read_squad(tmp_path / "bad.json", rules())


def test_mutated_squad_file_is_read_or_refused():
    path, dice, refused = save_squad(squad()), random.Random(3), 0
    sound = path.read_bytes()
    for _ in range(300):
        place = dice.randrange(len(sound))
        path.write_bytes(sound[:place] + dice.randbytes(dice.randrange(3)) + sound[place + 1 :])
        refused += list_squads(rules())[0].error is not None
    assert 100 < refused < 300


def test_a_squad_is_saved_over_the_file_that_has_its_name(home):
    night = save_squad(squad("Night watch"), home / "squads" / "night.json")
    assert save_squad(squad("Night watch", role="gunner")) == night
    assert [file.squad.members[0].role for file in list_squads(rules())] == ["gunner"]


def test_a_new_squad_takes_no_file_that_holds_something_else():
    renamed = save_squad(squad("Other"), save_squad(squad("Mine")))
    broken = save_squad(squad("Mine"))
    broken.write_text("{slip")
    assert len({renamed, broken, save_squad(squad("Mine"))}) == 3
    assert read_squad(renamed, rules()).name == "Other" and broken.read_text() == "{slip"


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ('[{"role": "medic"}\n{"role": "dog"}]}', "line 3, column 1"),
        ('[{"role": "medic"}]\n\n', "line 2.*left open"),
        ('[{"role": "medic"},\n]}', "line 2.*no comma"),
        ('[{"role": "medic", "armor": null}, {"rol": "dog"}]}', r"members\[2\].rol: .*'role'"),
        (r'[{"role": "medic", "name": "\ud800"}]}', "impossible"),
    ],
)
def test_a_slip_is_placed_by_its_line_or_its_key(tmp_path, members, cause):
    (tmp_path / "slip.json").write_text('{"name": "x",\n"members": ' + members)
    with pytest.raises(InputError, match=cause):
        read_squad(tmp_path / "slip.json", rules())


def test_a_squad_pasted_from_a_page_reads_like_a_clean_file(tmp_path):
    text = "```json\n{“name”:\u00a0“Zoë”, “members”: [{“role”: “dog”}]}\n```\n"
    (tmp_path / "pasted.json").write_text(text, encoding="utf-8")
    assert read_squad(tmp_path / "pasted.json", rules()) == Squad("Zoë", (Recruit("dog"),))
