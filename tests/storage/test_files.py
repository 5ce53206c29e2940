import errno
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.errors import InputError
from game.storage.files import backup_of, safe_filename, write_atomic


def test_write_keeps_the_previous_file_as_a_backup(home):
    path = home / "saves" / "one"
    for data in (b"first", b"second", b"third"):
        write_atomic(path, data)
    assert (path.read_bytes(), backup_of(path).read_bytes()) == (b"third", b"second")
    assert sorted(path.parent.iterdir()) == [path, backup_of(path)]


def test_a_damaged_file_need_not_displace_the_good_backup(home):
    path = home / "one"
    write_atomic(path, b"good")
    write_atomic(path, b"damaged")
    write_atomic(path, b"new", keep_backup=False)
    assert backup_of(path).read_bytes() == b"good"


@pytest.mark.parametrize("failing_call", range(4))
@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failure_at_any_step_says_why_and_leaves_the_last_good_file(home, monkeypatch, failing_call, code):
    path = home / "one"
    write_atomic(path, b"good")
    calls = iter(range(99))

    def unreliable(real):
        def call(*arguments):
            assert path.read_bytes() == b"good"
            if next(calls) == failing_call:
                raise OSError(code, os.strerror(code))
            return real(*arguments)

        return call

    monkeypatch.setattr(os, "fsync", unreliable(os.fsync))
    monkeypatch.setattr(Path, "replace", unreliable(Path.replace))
    with pytest.raises(InputError, match=os.strerror(code)):
        write_atomic(path, b"new")
    assert path.read_bytes() == b"good"
    assert not list(home.glob("*.tmp"))


def test_any_name_gets_a_portable_file_of_its_own():
    names = [
        "../x",
        "x",
        "X",
        "CON",
        "con",
        "<b>Zoë</b>",
        "",
        ".",
        "a\0b",
        "\ud800",
        "李",
        "王",
        "y" * 999,
        "x ",
    ]
    files = [safe_filename(name) for name in names]
    assert len(set(files)) == len(names)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9-]{12,60}", file) for file in files)


def test_a_name_typed_with_either_form_of_accent_is_one_file():
    assert safe_filename("Zo\u00eb") == safe_filename("Zoe\u0308")


def leftovers(folder, name):
    """Return what a killed game, a running one and one of long ago left while writing a file."""
    with subprocess.Popen([sys.executable, "-c", ""]) as killed:
        pass
    running = os.getppid() or 1  # Under Wine there may be no parent.
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f".{name}.{writer}.tmp" for writer in (killed.pid, running, f"bak.{running}")]
    for path in paths:
        path.write_bytes(b"half")
    os.utime(paths[2], (10**9,) * 2)
    return paths


def test_a_write_sweeps_away_what_killed_games_left_but_not_what_another_is_writing(home):
    killed, running, ancient = leftovers(home / "saves", "other.save")
    write_atomic(home / "saves" / "one.save", b"new")
    assert running.exists() and not ancient.exists()
    assert killed.exists() == (sys.platform == "win32")


def test_in_someone_elses_folder_only_the_files_own_leftovers_are_swept(tmp_path):
    folder = tmp_path / "documents" / "work"
    *_, ours = leftovers(folder, "a.replay")
    theirs = leftovers(folder, "notes.txt")
    write_atomic(folder / "a.replay", iter([b"ne", b"w"]))
    assert (folder / "a.replay").read_bytes() == b"new"
    assert not ours.exists() and all(path.exists() for path in theirs)
