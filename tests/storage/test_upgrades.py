"""Files of every version open whole, however the game has grown since."""

import ast
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

import game
from game.campaign import codec
from game.content.ruleset import core_rules
from game.paths import ASSETS, MAPS
from game.protocol.events import Stepped
from game.rules.frozen import Frozen
from game.storage import upgrades
from game.storage.container import Kind, read_sections
from game.storage.defaults import Defaults
from game.storage.labels import Label
from game.storage.replays import read_replay, verify_replay, write_replay
from game.storage.saves import company_of, read_save, write_save
from game.storage.upgrades import VERSION, Upgrade
from tests.arena import rules
from tests.storage.battles import FIXTURES, first, play_on, refusal, rewrite, story

REPLAYS = sorted(FIXTURES.glob("*.replay"))
SAVES = sorted(FIXTURES.glob("*.save"))
BATTLES = [path for path in SAVES if "table" in read_sections(path, Kind.SAVE)]


def named(path):
    return path.name


@pytest.mark.parametrize("path", REPLAYS, ids=named)
def test_a_kept_replay_verifies_to_the_digest_that_it_printed_when_new(path):
    assert verify_replay(path).digest == path.with_suffix(".digest").read_text().strip()


@pytest.mark.parametrize("path", BATTLES, ids=named)
def test_a_kept_battle_plays_on_and_is_stored_again_in_todays_version(tmp_path, path):
    session = read_save(path)
    for side in session.humans:
        session.ready(side)
    session.players = "easy", "easy"
    length = len(session.recording)
    write_save(tmp_path / "a.save", play_on(session, 12), Label())
    write_replay(tmp_path / "a.replay", session)
    assert len(session.recording) > length
    assert story(read_save(tmp_path / "a.save")) == story(session)
    assert verify_replay(tmp_path / "a.replay").digest == session.recording.battle.digest


def test_an_old_file_that_was_altered_is_caught_by_its_own_digest(tmp_path):
    path = shutil.copy(FIXTURES / "version1.replay", tmp_path / "a.replay")
    rewrite(path, Kind.REPLAY, "opening", first(rb'"courier":false', b'"courier":true'), reseal=False)
    assert "digest" in refusal(path)


@pytest.fixture
def later_version(monkeypatch):
    """Add two versions whose steps mark whatever they are given."""

    def marking(mark):
        def unit(unit):
            unit["profile"]["name"] += mark
            return unit

        def ruleset(rules):
            rules["weapons"]["rifle"]["name"] += mark
            return rules

        def event(event):
            return event | {"vault": True} if event["event"] == "stepped" else event

        return Upgrade(ruleset, unit, event, lambda company: company | {"name": company["name"] + mark})

    monkeypatch.setattr(upgrades, "VERSION", VERSION + 2)
    monkeypatch.setattr(
        upgrades, "STEPS", upgrades.STEPS | {VERSION: marking("+"), VERSION + 1: marking("*")}
    )


@pytest.mark.usefixtures("later_version")
@pytest.mark.parametrize("path", REPLAYS, ids=named)
def test_each_step_meets_every_part_of_a_battle_once(path):
    beats = read_replay(path).recording.beats
    contacts = [contact.unit for beat in beats for intel in beat.battle.intel for contact in intel.contacts]
    names = {unit.name for unit in (*contacts, *(unit for beat in beats for unit in beat.battle.units))}
    steps = [event for beat in beats for event in beat.witnessed(None) if isinstance(event, Stepped)]
    assert contacts and {name[len(name.rstrip("+*")) :] for name in names} == {"+*"}
    assert beats[0].battle.rules.weapons["rifle"].name == "Rifle+*"
    assert steps and all(step.vault for step in steps)


@pytest.mark.usefixtures("later_version")
def test_each_step_meets_every_part_of_a_company_once():
    company = codec.decode(company_of(read_save(FIXTURES / "camp-1.save")))
    everyone = (*company.soldiers, *company.candidates, *company.fallen)
    names = [company.name, company.rules.weapons["rifle"].name, *(soldier.name for soldier in everyone)]
    assert {name[len(name.rstrip("+*")) :] for name in names} == {"+*"}
    assert company.version == VERSION + 2


class Gun(Frozen, frozen=True):
    power: int
    noise: int
    scope: int = 0


class Book(Frozen, frozen=True):
    guns: dict[str, Gun]
    lamps: dict[str, int] = msgspec.field(default_factory=dict)


def test_stored_data_gains_new_tables_and_required_keys_and_nothing_else():
    today = Book({"old": Gun(power=5, noise=2, scope=3), "new": Gun(1, 1)}, {"flare": 4})
    stored = {"guns": {"old": {"power": 9}, "modded": {"power": 7}}}
    assert Defaults(today).fill(stored) == {
        "guns": {"old": {"power": 9, "noise": 2}, "modded": {"power": 7}},
        "lamps": {"flare": 4},
    }


@pytest.mark.parametrize("name", ["version1.save", "abilities-2.save"])
def test_an_old_battle_keeps_its_own_numbers_and_gains_those_that_it_lacks(tmp_path, name):
    def older(data):
        opening = json.loads(data)
        opening["rules"]["tuning"]["rest"] = 77
        del opening["rules"]["tuning"]["hold_points"], opening["rules"]["squads"]
        if statuses := opening["rules"].get("statuses"):
            del statuses["hunkered"]
        return json.dumps(opening).encode()

    path = shutil.copy(FIXTURES / name, tmp_path / "a.save")
    rewrite(path, Kind.SAVE, "opening", older, reseal=False)
    loaded = read_save(path).recording.battle.rules
    assert (loaded.tuning.rest, loaded.tuning.hold_points) == (77, rules().tuning.hold_points)
    assert loaded.squads == core_rules().squads
    assert loaded.statuses.keys() >= core_rules().statuses.keys()


def test_an_old_company_gains_the_prices_that_it_lacks():
    stored = json.loads(company_of(read_save(FIXTURES / "camp-1.save")))
    stored["data"]["prices"]["wage"] = 77
    del stored["data"]["prices"]["repair"]
    prices = codec.decode(json.dumps(stored).encode()).data.prices
    assert (prices.wage, prices.repair) == (77, codec.load_campaign().prices.repair)


GROWING = {"Stance", "Tuning", "Role", "Intel", "Battle", "Terrain", "Attacked", "Move", "Company", "Soldier"}

OPENS_EVERYTHING = """
import sys
from pathlib import Path
from game.battle.state import Beat
from game.campaign.codec import decode
from game.rules.frozen import replace
from game.storage.replays import read_replay, verify_replay, write_replay
from game.storage.saves import company_of, read_save

for path in Path(sys.argv[1]).glob("*.save"):
    company = company_of(read_save(path))
    assert company is None or decode(company).novelty == 7
for path in sorted(Path(sys.argv[1]).glob("*.replay")):
    session, digest = verify_replay(path)
    print(digest)

old = session.recording.battle
assert old.rules.tuning.novelty == old.units[0].stance.novelty == 7
unit = replace(old.units[0], stance=replace(old.units[0].stance, novelty=1), newcomer=None)
intel = replace(old.intel[0], novelty=2), old.intel[1]
new = replace(old, novelty=None, units=(unit, *old.units[1:]), intel=intel)
session.recording.beats.append(Beat((), new))
write_replay(Path("a.replay"), session)
assert read_replay(Path("a.replay")).recording.battle.digest == new.digest != old.digest
"""


def grow(path):
    """Give each growing class a field with a default, and a unit one more component."""
    source = path.read_text("utf-8")
    tree = ast.parse(source)
    for node in [*tree.body]:
        if isinstance(node, ast.ClassDef) and node.name in GROWING:
            node.body += ast.parse("novelty: int | None = 7").body
        elif isinstance(node, ast.ClassDef) and node.name == "Unit":
            node.body += ast.parse("newcomer: Newcomer | None = Newcomer()").body
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "Component":
            tree.body.insert(tree.body.index(node), ast.parse("class Newcomer(Frozen): lit: int = 0").body[0])
            node.value = ast.parse(f"{ast.unparse(node.value)} | Newcomer", mode="eval").body
    path.write_text(ast.unparse(tree), "utf-8")


def test_new_fields_with_defaults_break_no_kept_file(tmp_path):
    copy = tmp_path / "game"
    shutil.copytree(Path(game.__file__).parent, copy, ignore=shutil.ignore_patterns("__pycache__", "ui"))
    for package in ("rules", "protocol", "battle", "campaign"):
        for path in (copy / package).glob("*.py"):
            grow(path)
    with (copy / "paths.py").open("a", encoding="utf-8") as paths:
        paths.write(f"\nASSETS, MAPS = Path({str(ASSETS)!r}), Path({str(MAPS)!r})\n")
    ran = subprocess.run(
        [sys.executable, "-c", OPENS_EVERYTHING, FIXTURES],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert ran.stderr == ""
    assert ran.stdout.split() == [path.with_suffix(".digest").read_text().strip() for path in REPLAYS]
