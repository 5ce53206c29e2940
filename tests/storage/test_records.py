from pathlib import Path

import pytest

from game.storage.records import Records, Victory

FIXTURE = Path(__file__).with_name("fixtures") / "records-1.json"
PLAIN = Victory("normal", side_goals=0, dead=1, rounds=8)


def stored(home, data):
    home.mkdir(exist_ok=True)
    (home / "records.json").write_bytes(data)
    return home / "records.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_file_of_version_1_opens(home, encoding):
    stored(home, FIXTURE.read_text("utf-8").encode(encoding))
    assert Records().best == {"the_causeway": Victory("hard", 1, 0, 7)}


def test_only_a_better_victory_is_kept():
    ladder = [
        PLAIN,
        Victory("normal", 0, 1, 7),
        Victory("normal", 0, 0, 9),
        Victory("hard", 0, 3, 9),
        Victory("easy", 1, 4, 12),
    ]
    assert all(Records().enter("raid", victory) for victory in ladder)
    assert not any(Records().enter("raid", victory) for victory in ladder)
    assert Records().best == {"raid": ladder[-1]}


@pytest.mark.parametrize(
    "data", [b"", b"[]", b"\xff\x00", b"[" * 9999, FIXTURE.read_bytes().replace(b"hard", b"hardest")], ids=len
)
def test_damaged_file_is_named_and_kept_and_its_backup_restored(home, data):
    Records().enter("first", PLAIN)
    Records().enter("second", PLAIN)
    stored(home, data)
    records = Records()
    assert "records.json" in records.notice and "records.damaged-1.json" in records.notice
    assert (home / "records.damaged-1.json").read_bytes() == data
    assert records.best == Records().best == {"first": PLAIN}


def test_newer_file_is_left_alone(home):
    path = stored(home, b'{"version": 2, "medals": []}')
    records = Records()
    records.enter("raid", PLAIN)
    assert "newer version" in records.notice and path.read_bytes() == b'{"version": 2, "medals": []}'
