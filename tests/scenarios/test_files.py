"""Scenario files: the guide, the format, mistakes, mods and the command line."""

import json
import re
from pathlib import Path

import pytest
from msgspec.structs import fields

from game.content.maps import load_map
from game.content.scenario_faults import scenario_faults
from game.content.scenarios import load_scenario, read_scenario
from game.content.schema import dotted
from game.errors import InputError
from game.play.setup import Setup, start
from game.protocol import scenario as shapes
from game.storage.container import Kind
from game.storage.replays import read_replay
from tests.arena import field_of, rules
from tests.mapfiles import SIDE, floor, objects, shape, write_map
from tests.scenarios.theater import SIDES, YARD, written
from tests.storage.battles import first, refusal, rewrite
from tests.terminal import run

GUIDE = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
FIXTURE = Path(__file__).with_name("format_1.toml")


def scenario_file(folder, text, name="trial.toml"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def test_the_guide_leads_from_an_empty_file_to_a_rescue(tmp_path):
    text = ""
    for step in re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL):
        text += step
        path = scenario_file(tmp_path, text, "the_well.toml")
        assert run("scenario", "check", path).out.endswith("Playable.\n")
    log = tmp_path / "log"
    assert run("simulate", "--scenario", path, "--battles", 2, "--jobs", 1, "--log", log).code == 0
    happened = {json.loads(line)["event"] for line in log.read_text("utf-8").splitlines()}
    assert {"freed", "said", "goal_changed"} <= happened


@pytest.mark.parametrize("table", ["Scenario", "Force", "Actor", "Goal", "Condition", "Trigger", "Line"])
def test_the_guide_names_every_key(table):
    keys = [each.name for each in fields(getattr(shapes, table))]
    assert [key for key in keys if not re.search(f"`{key}[` ]", GUIDE)] == []


def test_format_1_is_played_and_its_replay_stands_alone(tmp_path):
    path = scenario_file(tmp_path, FIXTURE.read_text("utf-8"))
    replay = tmp_path / "a.replay"
    ran = run("simulate", "--scenario", path, "--record", replay, "--json", "--size", 2)
    assert "--size: is ignored" in ran.error
    path.unlink()
    assert json.loads(ran.out)["results"][0]["digest"] in run("replay", replay, "--verify").out
    battle = read_replay(replay).recording.battle
    assert (battle.terms.light, battle.terms.first, battle.clock.last_round) == ("dusk", 1, 9)
    assert [unit.profile.role for unit in battle.units[8:10]] == ["dog", "drone"]
    rewrite(replay, Kind.REPLAY, "opening", first(rb'"goals":\["open",', b'"goals":['))
    assert "does not fit" in refusal(replay)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("goals = [{ text = 'A' }]", "goals[1]: needs when or fails"),
        ("goals = [{ text = 'A', when = { units = 'anna', are = 'dead' } }]", "nearest valid name is 'ana'"),
        ("goals = [{ text = 'A', when = { units = 'ana' } }]", "says nothing of its units"),
        ("goals = [{ text = 'A', when = { are = 'dead' } }]", "when.are: needs units"),
        ("goals = [{ text = 'A', when = { units = 'bo', ruined = 'tank' } }]", "has no part 'tank'"),
        ("goals = [{ text = 'A', when = { units = 'bo', count = 2, are = 'dead' } }]", "more than there are"),
        ("goals = [{ text = 'A', when = { units = 'ana', at = 'hodl' } }]", "nearest valid name is 'hold'"),
        ("goals = [{ text = 'A', when = { units = 'ana', at = [6, 0] } }]", "nobody can stand there"),
        ("goals = [{ text = 'A', when = { destroyed = [6, 0] } }]", "nothing there can be destroyed"),
        ("goals = [{ text = 'A', id = 'a', when = { after = 'a' } }]", "can never come first"),
        ("places.pit = [11, 3, 2, 1]", "places.pit: [11, 3, 2, 1] is off the map, which ends at [11, 3]"),
        ("places.pit = [1, 2, 3]", "must be [x, y]"),
        ("triggers = [{ when = { round = 31 } }]", "never comes"),
        ("triggers = [{ when = { after = 'dawn' } }]", "no goal or trigger has the id 'dawn'"),
        ("triggers = [{ when = { round = 1 }, free = 'bo' }]", "no neutral has the tag"),
        ("triggers = [{ when = { round = 1 }, explode = [0, 0, 5, 4] }]", "the most is 12"),
        (
            "triggers = [{ when = { round = 1 }, blue = [{ role = 'dgo' }] }]",
            "blue[1].role: there is no role",
        ),
        ("triggers = [{ when = { round = 1 }, blue = [{ role = 'dog', count = 60 }] }]", "the most is 60"),
        (
            "triggers = [{ when = { round = 1 }, blue = [{ role = 'dog', wounds.head = 'severed' }] }]",
            "lives",
        ),
    ],
)
def test_a_name_or_place_that_cannot_be_played_is_named(text, message):
    fault = next(scenario_faults(rules(), field_of(YARD), written(SIDES + text)))
    assert message in f"{dotted(fault.keys)}: {fault.cause}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lacks name, map"),
        ("name = 'A'\nmap = 'a'\nround = 3", "round: unknown key; the nearest valid name is 'rounds'"),
        ("version = 2\nweather = 'rain'", "needs a newer game"),
        ("name = 'A'\nmap = 'a'\nplaces.pit = [1.5, 2]", "places.pit[1]: must be a whole number"),
        ("name = 'A'\nmap = 'a'\nplaces.pit = [[[1, 2]]]", "must be a whole number"),
        (f"name = 'A'\nmap = 'a'\nbriefing = '{'x' * 1501}'", "the most is 1500"),
    ],
)
def test_a_misshapen_file_is_refused_by_key(tmp_path, text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_scenario(scenario_file(tmp_path, text))


@pytest.mark.parametrize(
    "written_as", ["../map.tmx", "..\\map.tmx", "{outside}", "C:/map.tmx", "link/map.tmx"]
)
def test_a_maps_path_cannot_leave_the_scenarios_folder(tmp_path, written_as):
    outside = write_map(tmp_path, (6, 6), floor(6, 6))
    text = f"name = 'A'\nmap = '{written_as.format(outside=outside)}'\n{SIDES}"
    path = scenario_file(tmp_path / "inside", text)
    try:
        (path.parent / "link").symlink_to(tmp_path, target_is_directory=True)
    except OSError:
        pytest.skip("this system makes no links")
    ran = run("scenario", "check", path)
    assert ran.code == 2
    assert "trial.toml: map: a file must lie in the scenario's folder" in ran.error


def test_a_battle_that_is_over_at_once_is_a_mistake(tmp_path):
    write_map(tmp_path, (6, 6), floor(6, 6))
    goal = "goals = [{ text = 'A', when = { units = 'ana', are = 'standing' } }]"
    ran = run("scenario", "check", scenario_file(tmp_path, f"name = 'A'\nmap = 'map.tmx'\n{SIDES}{goal}"))
    assert (ran.code, "decided before anyone has moved" in ran.error) == (2, True)


def test_a_mod_ships_a_map_with_named_places_and_a_scenario_with_its_own_role(tmp_path):
    mod = tmp_path / "mod"
    beat = f'<polyline points="0,0 0,{-3 * SIDE} {-SIDE},{-3 * SIDE}"/>'
    named = (
        shape(1, 1, 2, 1, type="place", name="den"),
        shape(6.5, 6.5, 0, 0, beat, type="place", name="beat"),
    )
    file = write_map(mod / "maps", (8, 8), floor(8, 8), objects("places", *named), name="moor.tmx")
    assert load_map(file).places == {"den": (9, 10), "beat": (54, 30, 29)}
    scenario_file(mod, "[roles.ghillie]\nname = 'Ghillie'\n", "mod.toml")
    sides = (
        "blue.units = [{ role = 'dog', at = 'den' }]\norange.units = [{ role = 'ghillie', patrol = 'beat' }]"
    )
    path = scenario_file(mod / "scenarios", f"name = 'A'\nmap = 'moor'\n{sides}", "On the moor.toml")
    assert "On_the_moor" in run("scenario", "list", "--mod", mod).out.split("\n")
    assert "moor" in run("map", "list", "--mod", mod).out.split("\n")
    assert "Maps:\n  moor\n\nScenarios:\n  On_the_moor" in run("mod", "check", mod).out
    loaded = load_scenario(path)  # It finds its mod by itself.
    dog, ghillie = start(loaded.rules, loaded.game_map.field, Setup().playing(loaded.scenario)).battle.units
    assert (dog.tile in (9, 10), ghillie.statuses.patrol.route) == (True, (54, 30, 29))
    path.write_text(path.read_text("utf-8").replace("'den'", "'dne'"), encoding="utf-8")
    assert "On the moor.toml: blue.units[1].at: there is no place 'dne'" in run("mod", "check", mod).error


def test_an_unknown_name_gets_the_nearest():
    assert "nearest valid name is 'the_causeway'" in run("simulate", "--scenario", "causeway").error
