import random
from pathlib import Path

import pytest

from game.rules.frozen import replace
from game.storage.settings import Settings, SettingsFile

KEPT = (Path(__file__).parent / "fixtures" / "settings-1.json").read_bytes()


def stored(home, data):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(data)
    return SettingsFile()


def test_no_file_means_the_defaults_and_no_notice():
    file = SettingsFile()
    assert (file.load(), file.notice) == (Settings(), None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_one_loads_however_an_editor_saved_it(home, encoding):
    settings = stored(home, KEPT.decode().replace("\n", "\r\n").encode(encoding)).load()
    assert (settings.master_volume, settings.enemy_speed, settings.gore) == (55, "fast", False)
    assert (settings.bindings, settings.mods) == ({"undo": ("u",)}, ("marsh_crab",))


def test_saved_settings_come_back():
    settings = Settings(ui_scale=70, last_setup={"map": "Zoë's farm"})
    SettingsFile().save(settings)
    assert SettingsFile().load() == settings


@pytest.mark.parametrize(
    "data",
    [b"", KEPT[:90], b"[]", b'{"ui_scale": 0}', b'{"version": 0}', b"[" * 99_999, b" " * 999_999],
    ids=["empty", "cut", "list", "range", "version", "nested", "oversized"],
)
def test_damaged_settings_fall_back_with_a_notice_and_are_kept(home, data):
    file = stored(home, data)
    assert file.load() == Settings()
    file.save(Settings(gore=False))
    assert "settings.damaged-1.json" in file.notice
    assert (home / "settings.damaged-1.json").read_bytes() == data


def test_settings_from_a_newer_version_are_never_touched(home):
    newer = b'{"version": 2, "holograms": true}'
    file = stored(home, newer)
    file.save(replace(file.load(), gore=False))
    assert "newer version" in file.notice
    assert [path.read_bytes() for path in home.iterdir()] == [newer]


def test_mutated_settings_either_load_or_are_kept(home):
    dice = random.Random(1)
    for _ in range(150):
        data = bytearray(KEPT)
        data[dice.randrange(len(data))] = dice.randrange(256)
        file = stored(home, data)
        assert file.load() != Settings() or file.notice
        assert data in [path.read_bytes() for path in home.iterdir()]


def test_system_error_is_told_in_words(monkeypatch):
    def refuse(_file):
        raise PermissionError(13, "Permission denied", "settings.json")

    monkeypatch.setattr(SettingsFile, "_read", refuse)
    file = SettingsFile()
    assert file.load() == Settings()
    assert "cannot be used (Permission denied)" in file.notice


def test_two_copies_of_the_game_keep_each_others_changes(home):
    first, second = stored(home, KEPT), SettingsFile()
    began = first.load()
    second.load()
    first.save(replace(began, master_volume=10, bindings={"log": ("k",)}))
    second.save(replace(began, window_size=(1400, 800), bindings={**began.bindings, "fog": ("g",)}))
    both = replace(began, master_volume=10, window_size=(1400, 800), bindings={"log": ("k",), "fog": ("g",)})
    assert SettingsFile().load() == both


def test_a_file_that_a_newer_version_writes_meanwhile_is_not_touched(home):
    file = stored(home, KEPT)
    settings = file.load()
    stored(home, b'{"version": 2}')
    file.save(replace(settings, master_volume=10))
    assert (home / "settings.json").read_bytes() == b'{"version": 2}'


def test_a_file_that_is_damaged_meanwhile_is_kept_and_no_setting_is_lost(home):
    file = stored(home, KEPT)
    settings = replace(file.load(), master_volume=10)
    stored(home, b"{oops")
    file.save(settings)
    assert (home / "settings.damaged-1.json").read_bytes() == b"{oops"
    assert SettingsFile().load() == settings


def test_names_of_files_that_are_not_unicode_come_back():
    settings = Settings(mods=("caf\udce9",), last_setup={"map": "/maps/\udcff\\Жук.tmx"})
    SettingsFile().save(settings)
    assert SettingsFile().load() == settings


def test_settings_that_a_scanner_holds_for_a_moment_are_not_taken_for_damaged(home, monkeypatch):
    file, refusals, real_open = stored(home, KEPT), [PermissionError(13, "in use")] * 2, Path.open

    def held(path, *arguments, **options):
        if refusals:
            raise refusals.pop()
        return real_open(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", held)
    assert (file.load().master_volume, file.notice) == (55, None)
