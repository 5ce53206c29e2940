import json
import unicodedata

import pytest

from game.cli.streams import harmless
from tests.mapfiles import floor, props, write_map
from tests.terminal import run


@pytest.fixture
def write_squad(home):
    def write(file, name, role="medic", encoding="utf-8"):
        path = home / "squads" / file
        path.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps({"name": name, "members": [{"role": role}]}, ensure_ascii=False, indent=1)
        path.write_text(text, encoding=encoding)
        return path

    return write


@pytest.fixture
def simulate(tmp_path):
    yard = write_map(tmp_path / "yard", (6, 4), floor(6, 4))
    return lambda squad, *more: run(
        "simulate", "--map", yard, "--battles", 1, "--size", 1, "--squad", squad, *more
    )


def control_codes(text):
    return {letter for letter in text if unicodedata.category(letter) == "Cc" or letter == "\u202e"} - {"\n"}


def test_a_saved_squad_named_like_a_preset_is_reachable_and_the_clash_is_named(write_squad, simulate):
    path = write_squad("mine.json", "Assault", role="wizard")
    own, preset = simulate("Assault"), simulate("assault")
    assert own.code == 2 and "a preset has this name too" in own.error and "wizard" in own.error
    assert preset.code == 0 and "taking the preset" in preset.error and str(path) in preset.error


def test_of_two_files_with_one_name_both_are_named(write_squad, simulate):
    paths = [write_squad(file, "Night watch") for file in ("a.json", "b.json")]
    code, _, error = simulate("night watch")
    assert code == 0 and all(str(path) in error for path in paths)


def test_a_squad_whose_mod_is_off_is_refused_with_the_reason(write_squad, simulate):
    write_squad("claws.json", "Sea claws", role="crab")
    code, _, error = simulate("Sea claws")
    assert code == 2 and "there is no role 'crab'" in error and "no such squad" not in error


@pytest.mark.parametrize("wanted", ["night", "night.json", "Night watch"])
def test_a_slip_in_a_saved_squad_is_given_with_its_line(write_squad, simulate, wanted):
    path = write_squad("night.json", "Night watch")
    path.write_text(path.read_text().replace('"role":', '"role"'))
    code, _, error = simulate(wanted)
    assert code == 2 and "night.json: not valid JSON at line 5" in error and '"role" "medic"' in error


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Ночной дозор", "Windows-1251"), ("“Été…” de Zoë", "Windows-1252"), ("山田たろう", "CP932")],
)
def test_a_code_page_is_read_and_named_once(write_squad, simulate, name, encoding):
    code, out, error = simulate(write_squad("old.json", name, encoding=encoding))
    assert code == 0 and name in out
    assert error.count(f"old.json: read as {encoding}") == 1


@pytest.mark.parametrize("hostile", ["\x1b[31m", "\x1b]0;title\x07", "\x9b2J", "\r", "\x08\x7f", "\u202e"])
def test_no_control_code_of_a_file_reaches_the_terminal(write_squad, simulate, tmp_path, hostile):
    mod = tmp_path / "mod"
    mod.mkdir()
    (mod / "rules.toml").write_text(f"[roles.medic]\nbody = {json.dumps(f'Red{hostile}x')}")
    named = write_map(tmp_path, (6, 4), props(name=f"Red{hostile}" if hostile > " " else "Red"), floor(6, 4))
    for _, out, error in (
        simulate(write_squad("name.json", f"Red{hostile}x")),
        simulate(write_squad("role.json", "Blue", role=f"Red{hostile}x")),
        run("mod", "check", mod),
        run("map", "check", named),
    ):
        assert "Red" in out + error or "control character" in error
        assert control_codes(out + error) == set()


def test_a_line_of_json_keeps_its_meaning_in_the_terminal():
    name = "a\x1b\x7f\x9b\u202e\\"
    assert json.loads(harmless(json.dumps(name, ensure_ascii=False))) == name
