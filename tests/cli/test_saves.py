import json

import pytest

from game.campaign.codec import decode, encode
from game.play.session import Session
from game.rules.frozen import replace
from game.storage.labels import Label
from game.storage.saves import read_save, write_save
from game.storage.upgrades import VERSION
from game.ui import launch
from tests.storage.battles import FIXTURES, session_after
from tests.terminal import run

SAVES = sorted(FIXTURES.glob("*.save"))


def checked(path, *flags):
    code, out, error = run("save", "check", path, "--json", *flags)
    assert (code, error) == (0, "")
    return json.loads(out)


def camp_with(folder, **changes):
    company = replace(decode(read_save(FIXTURES / "camp-1.save")), **changes)
    write_save(folder / "a.save", encode(company), Label())
    return folder / "a.save"


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_every_kept_save_is_played_to_the_end_and_nothing_is_written(path, home):
    before = path.read_bytes()
    assert checked(path, "--finish") == checked(path) | {"finished": True}
    assert path.read_bytes() == before
    assert not list(home.rglob("*"))


def test_a_single_battle_has_no_company(tmp_path):
    session = session_after(0)
    write_save(tmp_path / "a.save", session, Label())
    names = [unit.name for unit in session.recording.battle.units]
    expected = {"version": VERSION, "round": 1, "units": names, "finished": False, "company": None}
    assert checked(tmp_path / "a.save") == expected


def test_a_camp_has_its_soldiers_marks_and_no_battle():
    held = checked(FIXTURES / "camp-1.save")
    stored = json.loads(read_save(FIXTURES / "camp-1.save"))
    assert (held["version"], held["round"], held["units"]) == (1, None, [])
    assert all(held["company"][key] == stored[key] for key in ("name", "day", "money"))
    for soldier, was in zip(held["company"]["soldiers"], stored["soldiers"], strict=True):
        parts = was["unit"]["body"]["parts"]
        assert soldier == {
            "name": was["unit"]["profile"]["name"],
            "prostheses": [part["name"] for part in parts if part["prosthesis"]],
            "scars": [part["name"] for part in parts if part["scarred"]],
        }


def test_it_says_in_words_what_a_save_holds():
    assert "artificial" in run("save", "check", FIXTURES / "camp-1.save").out
    *_, played, result = run("save", "check", FIXTURES / "version1.save", "--finish").out.splitlines()
    assert "played on" in played and " in round " in result


@pytest.mark.parametrize(("changes", "finished"), [({"fate": "bankrupt"}, False), ({"soldiers": ()}, True)])
def test_a_company_fights_on_if_it_can_hire_but_not_once_it_has_ended(tmp_path, changes, finished):
    assert checked(camp_with(tmp_path, **changes), "--finish")["finished"] is finished


@pytest.mark.parametrize("command", [["load"], ["save", "check"]])
def test_what_is_no_sound_save_is_refused_by_name_before_any_window_opens(tmp_path, command):
    for path, cause in [
        (tmp_path / "none.save", "no such file"),
        (FIXTURES / "version1.replay", "a replay, not a save"),
        (camp_with(tmp_path, level="nightmare"), "company is damaged"),
    ]:
        code, out, error = run(*command, path)
        assert (code, out) == (2, "")
        assert path.name in error and cause in error


def test_load_hands_the_save_to_the_window(monkeypatch):
    opened = []
    monkeypatch.setattr(launch, "load", opened.append)
    assert run("load", FIXTURES / "hot-seat-1.save").code == 0
    assert [type(each) for each in opened] == [Session]
