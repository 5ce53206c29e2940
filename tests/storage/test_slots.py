import errno
import os
import shutil
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

import pytest

from game.errors import InputError
from game.rules.frozen import replace
from game.storage import replays, slots
from game.storage.files import backup_of
from game.storage.labels import BattleTag, CampaignTag, Label
from game.storage.listing import delete
from game.storage.saves import read_save, write_save
from tests.storage.battles import AWKWARD_NAMES, FIXTURES, play_on, session_after

CAMPAIGN = CampaignTag("../one", "Geese")
IRONMAN = CampaignTag("two", "Geese", ironman=True)


def save(path, contents=b"game", name="Save"):
    write_save(path, contents, Label(name))
    return path


def contents():
    return [read_save(slot.path) for slot in slots.list_slots() if not slot.error]


def test_any_name_is_just_a_name(home):
    for name in AWKWARD_NAMES:
        assert save(slots.named_path(name, CAMPAIGN), name=name).parent == home / "saves"
    assert sorted(slot.label.name for slot in slots.list_slots()) == sorted(AWKWARD_NAMES)


def test_autosaves_rotate_the_oldest_away():
    for turn in range(5):
        save(slots.autosave_path(None), b"%d" % turn)
    assert contents() == [b"4", b"3", b"2"]


def test_skirmishes_never_displace_a_campaigns_saves():
    places = (slots.autosave_path, slots.quick_path, lambda campaign: slots.named_path("Mine", campaign))
    for place in places:
        save(place(CAMPAIGN), b"campaign")
    for place in places * 5:
        save(place(None))
    assert contents().count(b"campaign") == len(places)


def test_ironman_campaign_has_one_slot():
    path = save(slots.autosave_path(IRONMAN))
    assert path == slots.autosave_path(IRONMAN) == slots.quick_path(IRONMAN) == slots.named_path("x", IRONMAN)


def test_rotation_leaves_a_damaged_autosave_alone():
    damaged = save(slots.autosave_path(None))
    damaged.write_bytes(b"damaged")
    for _ in range(5):
        save(slots.autosave_path(None))
    assert damaged.read_bytes() == b"damaged"
    assert len(contents()) == slots.AUTOSAVES


def test_damaged_save_is_listed_with_its_cause_and_its_backup():
    path = save(slots.quick_path(None), b"older")
    save(path, b"newer").write_bytes(b"")
    [slot] = slots.list_slots()
    assert "empty" in slot.error.cause
    assert read_save(slot.backup.path) == read_save(slots.newest().path) == b"older"


def test_saving_over_a_damaged_file_keeps_it_and_the_good_backup():
    path = save(slots.quick_path(None), b"good")
    save(path).write_bytes(b"damaged")
    save(path, b"new")
    assert (read_save(path), read_save(backup_of(path))) == (b"new", b"good")
    assert [slot.path.read_bytes() for slot in slots.list_slots() if slot.error] == [b"damaged"]


def test_there_is_nothing_to_continue_at_first():
    assert slots.newest() is None


def test_full_disk_leaves_the_last_good_save(monkeypatch):
    path = save(slots.quick_path(None), b"good")

    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        save(path, b"new")
    assert contents() == [b"good"]
    assert list(path.parent.iterdir()) == [path]


def test_read_only_folder_leaves_the_last_good_save(monkeypatch):
    path, open_path = save(slots.quick_path(None), b"good"), Path.open

    # Permissions would not stop an administrator, nor anyone on Windows.
    def read_only(self, mode="r", *arguments, **options):
        if "r" not in mode:
            raise OSError(errno.EROFS, "Read-only file system")
        return open_path(self, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", read_only)
    with pytest.raises(InputError, match="Read-only"):
        save(path, b"new")
    assert contents() == [b"good"]


DIES_WHILE_SAVING = """
import os, sys
from pathlib import Path
from game.storage import files

data, lines_left = Path(sys.argv[2]).read_bytes(), int(sys.argv[3])

def count(frame, event, _argument):
    global lines_left
    lines_left -= event == "line"
    if lines_left < 0:
        os._exit(9)
    return count

sys.settrace(lambda frame, *_: count if frame.f_code.co_filename == files.__file__ else None)
files.write_atomic(Path(sys.argv[1]), data)
"""


def test_process_killed_anywhere_in_a_save_leaves_a_save_that_opens(tmp_path):
    path, survivors, new = slots.quick_path(None), set(), save(tmp_path / "new", b"new" * 9999)
    for lines in range(0, 1000, 2):
        save(path, b"old")
        child = subprocess.run([sys.executable, "-c", DIES_WHILE_SAVING, path, new, str(lines)], check=False)
        if child.returncode == 0:
            break
        assert child.returncode == 9
        [survivor] = contents()
        survivors.add(survivor)
    assert survivors == {b"old", b"new" * 9999}


def test_only_automatic_replays_are_pruned_and_demos_never_displace_played_ones(monkeypatch):
    monkeypatch.setattr(replays, "AUTOMATIC_REPLAYS", 2)
    replays.keep(replays.file_replay(session_after(0, seed=0)))
    played = replays.file_replay(session_after(0, players=("human", "easy")))
    demos = [replays.file_replay(session_after(0, seed=seed)) for seed in range(2, 6)]
    *automatic, kept = [slot.path for slot in replays.list_replays()]
    assert automatic == [demos[3], demos[2], played]
    assert not replays.is_automatic(kept)


def autosave(session):
    return slots.store(session, Label(use="auto", battle=BattleTag.of(session)))


def saved_lengths(session):
    games = [read_save(slot.path) for slot in slots.list_slots()]
    return [len(game.recording) for game in games if game.id == session.id]


def test_the_last_autosave_of_each_unfinished_battle_outlives_the_rotation():
    first, second, finished, latest = (session_after(0) for _ in range(4))
    for session in (first, second, finished, latest):
        for _ in range(slots.AUTOSAVES + 1):
            autosave(play_on(session, 1))
        if session is finished:
            autosave(play_on(session))
    assert [saved_lengths(each) for each in (first, second)] == [[len(first.recording)]] * 2
    assert (saved_lengths(finished), len(saved_lengths(latest))) == ([], slots.AUTOSAVES)


def test_a_battle_that_is_taken_up_again_and_finished_rotates_away():
    path = autosave(session_after(0))
    resumed = read_save(path)
    autosave(play_on(resumed))
    other = session_after(0)
    for _ in range(slots.AUTOSAVES):
        autosave(other)
    assert saved_lengths(resumed) == []


def test_an_autosave_of_version_1_outlives_the_rotation():
    slots.folder().mkdir(parents=True)
    old = shutil.copy(FIXTURES / "version1.save", slots.folder() / "auto-battle-1.save")
    session = session_after(0)
    for _ in range(slots.AUTOSAVES + 1):
        autosave(session)
    assert old.read_bytes() == (FIXTURES / "version1.save").read_bytes()


def test_order_does_not_depend_on_the_clock():
    now = datetime.now(UTC)
    save(slots.named_path("Stored with no order, as in version 1", None), b"old")
    for turn in range(5):
        slots.store(b"%d" % turn, Label(use="auto", time=now - timedelta(hours=2 * turn)))
    assert contents() == [b"4", b"3", b"2", b"old"]
    assert read_save(slots.newest().path) == b"4"


def test_a_damaged_newest_save_stays_first_when_the_clock_has_gone_back():
    ahead = datetime.now(UTC) + timedelta(hours=2)
    slots.store(b"other", Label("Other", time=ahead))
    for _ in range(2):
        path = slots.store(b"quick", Label(use="quick"))
    path.write_bytes(b"")
    assert slots.list_slots()[0].path == path


def test_the_newest_replays_are_kept_when_the_clock_has_gone_back(monkeypatch):
    monkeypatch.setattr(replays, "AUTOMATIC_REPLAYS", 2)
    paths = []
    for seed in range(4):
        monkeypatch.setattr(replays, "Label", partial(Label, time=datetime.now(UTC) - timedelta(hours=seed)))
        paths.append(replays.file_replay(session_after(0, seed=seed)))
    assert [slot.path for slot in replays.list_replays()] == [paths[3], paths[2]]


@pytest.fixture
def scanner(monkeypatch):
    """Lock files as Windows does, each for so many seconds of the game's waiting."""
    held = {}

    def guarded(real):
        def call(*arguments, **options):
            if any(held.get(each, 0) > 0 for each in arguments if isinstance(each, Path)):
                raise PermissionError(errno.EACCES, "The file is being used by another process")
            return real(*arguments, **options)

        return call

    for name in ("open", "replace", "rename", "unlink"):
        monkeypatch.setattr(Path, name, guarded(getattr(Path, name)))
    monkeypatch.setattr(
        time, "sleep", lambda pause: held.update({k: left - pause for k, left in held.items()})
    )
    return held


@pytest.mark.parametrize("locked", [lambda path: path, backup_of])
def test_a_virus_scanner_that_holds_a_save_or_its_backup_is_waited_for(scanner, locked):
    path = save(save(slots.quick_path(None), b"oldest"), b"old")
    for action in (lambda: save(path, b"new"), contents):
        scanner[locked(path)] = 0.2
        action()
    assert (contents(), len(slots.list_slots())) == ([b"new"], 1)
    assert read_save(backup_of(path)) == b"old"
    scanner[locked(path)] = 0.2
    delete(path)
    assert list(path.parent.iterdir()) == []


def test_a_save_that_stays_locked_is_reported_and_kept(scanner):
    path = save(slots.quick_path(None), b"good")
    scanner[path] = 60
    with pytest.raises(InputError, match="another process"):
        save(path, b"new")
    scanner.clear()
    assert read_save(path) == b"good"


def test_a_finished_campaign_is_not_continued_unless_it_is_played_on_from_an_earlier_save():
    slots.store(b"other", Label(use="ironman", campaign=IRONMAN))
    slots.store(b"before", Label(use="camp", campaign=CAMPAIGN))
    slots.store(b"ended", Label(use="auto", campaign=replace(CAMPAIGN, over=True)))
    assert read_save(slots.to_continue(of_a_campaign=True).path) == b"other"
    slots.store(b"again", Label(use="auto", campaign=CAMPAIGN))
    assert read_save(slots.to_continue().path) == b"again"


@pytest.mark.parametrize(("fate", "continued"), [(b"null", True), (b'"routed"', False)])
def test_a_campaign_with_a_label_of_version_1_is_asked_whether_it_has_ended(fate, continued):
    slots.store(
        b'{"fate": %s}' % fate, Label(use="auto", campaign=CampaignTag("old", summary="Geese, day 9"))
    )
    assert bool(slots.to_continue()) == continued
