import random
import re
import shutil

import pytest

from game.errors import InputError
from game.storage import container, sessions
from game.storage.container import Kind, Section
from game.storage.labels import Label
from game.storage.replays import verify_replay, write_replay
from game.storage.saves import read_save, write_save
from tests.arena import trick_rules
from tests.storage.battles import FIXTURES, first, play_on, refusal, rewrite, session_after


@pytest.fixture(scope="module")
def finished():
    return play_on(session_after(0, size=4))


@pytest.fixture
def replay(tmp_path, finished):
    write_replay(tmp_path / "fight.replay", finished)
    return tmp_path / "fight.replay"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[:5], "cut short"),
        (lambda data: data[:30], "cut short"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: data + b"\0", "altered"),
        (lambda data: b"<?xml version='1.0'?>", "not a Called Shot replay"),
    ],
)
def test_spoiled_file_is_refused_by_name_and_left_untouched(replay, spoil, cause):
    replay.write_bytes(spoil(replay.read_bytes()))
    assert cause in refusal(replay)


def test_any_changed_byte_is_refused(replay):
    sound, dice = replay.read_bytes(), random.Random(1)
    for place in [*range(60), *dice.sample(range(len(sound)), 100)]:
        data = bytearray(sound)
        data[place] ^= 1 << dice.randrange(8)
        replay.write_bytes(data)
        assert refusal(replay)


def test_file_from_a_newer_version_is_refused(replay, finished, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(container, "VERSION", container.VERSION + 1)
        write_replay(replay, finished)
    assert "newer version" in refusal(replay)


def test_file_of_the_other_kind_is_refused(replay):
    assert refusal(replay, read_save) == "this is a replay, not a save"


def test_oversized_file_is_refused(replay, monkeypatch):
    monkeypatch.setattr(container, "MAX_BYTES", replay.stat().st_size - 1)
    assert "larger than the limit" in refusal(replay)


def test_file_that_unpacks_beyond_the_limit_is_refused(replay, monkeypatch):
    monkeypatch.setattr(container, "MAX_BYTES", replay.stat().st_size + 1)
    assert "unpacks to more" in refusal(replay)


def test_section_that_understates_its_size_is_refused(tmp_path):
    path = tmp_path / "a.save"
    path.write_bytes(
        container.pack(path, Kind.SAVE, {"company": Section(10, Section.of(bytes(10**6)).packed)})
    )
    assert "beyond its declared" in refusal(path, read_save)


def test_save_too_large_to_open_again_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr(container, "MAX_BYTES", 1000)
    with pytest.raises(InputError, match="larger than the limit"):
        write_save(tmp_path / "a.save", bytes(2000), Label())
    assert not (tmp_path / "a.save").exists()


def test_beats_that_do_not_lead_to_the_digest_are_refused(replay):
    rewrite(replay, Kind.REPLAY, "beats", lambda data: b"".join(data.splitlines(True)[:-9]), reseal=False)
    assert "digest" in refusal(replay)


@pytest.mark.parametrize(
    ("section", "change", "cause"),
    [
        ("opening", first(rb'"position":{"tile":\d+', b'"position":{"tile":70'), "no tile 70"),
        ("opening", first(rb'"id":2', b'"id":9'), "misnumbered"),
        ("opening", first(rb'"width":14', b'"width":15'), "wrong size"),
        ("opening", first(rb'"cells":\[0', b'"cells":[99'), "no obstacle 99"),
        ("opening", first(rb'"kind":"\w+","ammo"', b'"kind":"laser","ammo"'), "no weapon 'laser'"),
        ("opening", first(rb'"name":"head","hp"', b'"name":"tail","hp"'), "wrong parts"),
        ("opening", first(rb'"faces":\[\d+', b'"faces":[1,1'), "in its rules"),
        ("beats", first(rb'"units":{"\d+"', b'"units":{"0"'), "no unit 0"),
        ("beats", first(rb'"attacker":\d+', b'"attacker":99'), "no attacker 99"),
        ("beats", lambda data: b"", "no beats"),
        ("scenery", first(rb'"width":14', b'"width":13'), "art does not fit"),
        ("table", first(rb'"normal"', b'"cheat"'), "no player 'cheat'"),
        ("table", lambda data: b"[" * 100_000, "damaged"),
    ],
)
def test_incoherent_file_with_a_good_checksum_is_refused(replay, section, change, cause):
    rewrite(replay, Kind.REPLAY, section, change)
    assert cause in refusal(replay)


def mutated(data, dice):
    """Swap one number, word or value for another, so that the JSON mostly stays well formed."""
    tokens = list(re.finditer(rb'(?<=[:\[,])(-?\d+|"\w+"|null|true|false)(?=[,\]}])', data))
    token = dice.choice(tokens)
    others = {b"-1", b"0", b"1", b"99999", b'"x"', b"null", dice.choice(tokens)[0]} - {token[0]}
    return data[: token.start()] + dice.choice(sorted(others)) + data[token.end() :]


def test_mutated_contents_are_refused_or_can_be_played_on(tmp_path):
    path, session, dice, refused = (
        tmp_path / "a.replay",
        session_after(15, ruleset=trick_rules()),
        random.Random(7),
        0,
    )
    for _ in range(120):
        write_replay(path, session)
        section = dice.choice(["table", "opening", "opening", "beats", "beats"])
        rewrite(path, Kind.REPLAY, section, lambda data: mutated(data, dice))
        try:
            play_on(verify_replay(path).session, 3)
        except InputError:
            refused += 1
    assert 40 < refused < 120


@pytest.mark.parametrize(
    ("section", "change", "cause"),
    [
        ("beats", first(rb'("lasting":\[{"kind":)"\w+"', rb'\1"cursed"'), "no status 'cursed'"),
        ("beats", first(rb'("lasting":\[{"kind":"\w+","turns":)\d+', rb"\g<1>0"), "out of range"),
        ("beats", first(rb'"watch":{"toward":\d+', b'"watch":{"toward":999'), "no tile 999"),
        ("beats", first(rb'"cooldowns":{"\w+"', b'"cooldowns":{"fly"'), "no ability 'fly'"),
        ("beats", first(rb'("cooldowns":{"\w+":)', rb"\1-"), "out of range"),
        ("beats", first(rb'("ability_used","unit":\d+,"ability":)"\w+"', rb'\1"fly"'), "no ability 'fly'"),
        ("beats", first(rb'("status_gained","unit":\d+,"status":)"\w+"', rb'\1"cursed"'), "no status"),
        ("opening", first(rb'"known":\["\w+"', b'"known":["fly"'), "no ability 'fly'"),
        ("opening", first(rb'"unnoticed":{}', b'"unnoticed":{"1":5}'), "no enemy 1"),
    ],
)
def test_statuses_and_abilities_that_the_rules_lack_are_refused(tmp_path, section, change, cause):
    path = shutil.copy(FIXTURES / "abilities-2.replay", tmp_path / "a.replay")
    rewrite(path, Kind.REPLAY, section, change)
    assert cause in refusal(path)


def test_battle_too_long_to_open_again_is_not_written(replay, finished, monkeypatch):
    monkeypatch.setattr(sessions, "MAX_BEATS", 3)
    assert "limit of 3 beats" in refusal(replay, lambda path: write_replay(path, finished))
