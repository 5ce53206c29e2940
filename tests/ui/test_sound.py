import math
import os
import shutil
import struct
import tomllib
import wave
from functools import cache
from itertools import accumulate
from pathlib import Path

import pygame
import pytest

from game.paths import ASSETS
from game.ui.sound import EFFECT_CHANNELS, MUSIC_CHANNELS, Sound, ear_volumes, find_sound_files

LEVELS = tomllib.loads((Path(__file__).parents[2] / "tools/sound/levels.toml").read_text(encoding="utf-8"))
TIERS = {name: tier for tier in LEVELS["tiers"].values() for name in tier["variants"]}
RECORDINGS = find_sound_files(ASSETS)
LOOPS = [name for name, tier in TIERS.items() if tier["folder"] == "music"]
RATE = 22050


@cache
def read(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        count = file.getnframes()
        return [sample / 32767 for sample in struct.unpack(f"<{count}h", file.readframes(count))]


def variants(name):
    return [read(recording.path) for recording in RECORDINGS[name]]


def loudness(signal):
    window = RATE // 10
    energy = [0, *accumulate(sample * sample for sample in signal + [0] * window)]
    loudest = max(end - start for start, end in zip(energy, energy[window:], strict=False))
    return 10 * math.log10(loudest / window)


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def next_clip(sound, name):
    pygame.mixer.stop()
    sound.play(name)
    (clip,) = playing()
    return clip


@pytest.fixture
def sound():
    """Return a Sound whose mixer is not open yet."""
    pygame.mixer.quit()
    yield Sound()
    pygame.mixer.quit()


@pytest.fixture
def mod_effects(tmp_path, sound):
    folder = tmp_path / "sound" / "effects"
    folder.mkdir(parents=True)
    pygame.mixer.init()
    return folder


def test_the_files_are_the_ones_the_generator_lists():
    listed = {name: [tier["folder"]] * tier["variants"][name] for name, tier in TIERS.items()}
    assert {name: [recording.group for recording in found] for name, found in RECORDINGS.items()} == listed


@pytest.mark.parametrize("name", TIERS)
def test_a_sound_has_headroom_no_offset_and_its_tiers_loudness(name):
    for signal in variants(name):
        assert 20 * math.log10(max(map(abs, signal))) <= LEVELS["ceiling"]
        assert abs(sum(signal) / len(signal)) < 0.0001
        assert loudness(signal) == pytest.approx(TIERS[name]["loudness"], abs=0.5)


@pytest.mark.parametrize("name", [name for name in TIERS if name not in LOOPS])
def test_an_effect_starts_and_ends_at_silence(name):
    for signal in variants(name):
        assert max(map(abs, [signal[0], *signal[-10:]])) < 0.001


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_click_or_gap_at_its_seam(name):
    (signal,) = variants(name)

    def bend(index):
        return abs(signal[index - 1] - 2 * signal[index] + signal[index + 1])

    assert max(bend(-1), bend(0)) <= max(bend(index) for index in range(-200, -1)) * 1.5
    assert loudness(signal[-RATE // 10 :]) > TIERS[name]["loudness"] - 25


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_is_near_zero_at_its_seam_so_resampling_adds_no_click(name):
    (signal,) = variants(name)
    assert max(map(abs, signal[-2:] + signal[:2])) < 0.002


def test_pan_leans_to_one_ear_without_silencing_the_other():
    assert ear_volumes(pan=0, crowd=1) == (1, 1)
    assert ear_volumes(pan=-1, crowd=1) == pytest.approx((1, 0.3))
    assert ear_volumes(pan=5, crowd=1) == pytest.approx((0.3, 1))


def test_effects_that_start_together_get_quieter_after_the_second():
    assert ear_volumes(pan=0, crowd=2) == (1, 1)
    assert ear_volumes(pan=0, crowd=4) == (0.5, 0.5)


def test_without_a_device_everything_is_silent(sound, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sound.play("rifle", pan=1)
    sound.music("title")
    sound.set_volumes(1, 1, 1, 1)
    sound.music(None)
    assert sound.has("rifle")
    assert pygame.mixer.get_init() is None
    assert capfd.readouterr() == ("", "")


def test_a_drivers_complaints_stay_off_the_terminal_and_later_messages_do_not(sound, monkeypatch, capfd):
    def no_device():
        os.write(2, b"ALSA lib confmisc.c: cannot find card '0'")
        raise pygame.error

    monkeypatch.setattr(pygame.mixer, "init", no_device)
    sound.play("rifle")
    os.write(2, b"later")
    assert capfd.readouterr().err == "later"


def test_the_device_opens_only_when_there_is_something_to_play(sound):
    sound.set_volumes(1, 1, 1, 1)
    sound.play("trombone")
    sound.music("polka")
    assert not sound.has("trombone")
    assert pygame.mixer.get_init() is None
    sound.play("blast")
    assert len(playing()) == 1


def test_a_variant_never_plays_twice_running(sound):
    pygame.mixer.init()
    first, second, third, fourth = (next_clip(sound, "shotgun") for _ in range(4))
    assert first is third is not second is fourth


def test_each_volume_scales_its_own_folder(sound):
    sound.music("camp")
    (music,) = playing()
    sound.set_volumes(master=0.5, effects=1, interface=0.5, music=0.25)
    assert music.get_volume() == 0.125
    assert next_clip(sound, "blast").get_volume() == 0.5
    assert next_clip(sound, "coins").get_volume() == 0.25


def test_asking_for_the_same_music_does_not_restart_it(sound):
    sound.music("camp")
    sound.music("camp")
    assert len(playing()) == 1
    sound.music("battle")
    assert len(playing()) == MUSIC_CHANNELS


def test_a_crowd_of_effects_never_cuts_off_the_music(sound):
    sound.music("camp")
    (music,) = playing()
    for _ in range(EFFECT_CHANNELS * 2):
        sound.play("blast")
    assert music in playing()


def test_a_mod_adds_sounds_and_replaces_every_bundled_variant(tmp_path, mod_effects):
    for file_name in ("pincer.WAV", "step.wav"):
        shutil.copy(RECORDINGS["victory"][0].path, mod_effects / file_name)
    sound = Sound([tmp_path, tmp_path / "missing"])
    assert all(next_clip(sound, name).get_length() > 2 for name in ("pincer", "step", "step"))


def test_a_damaged_file_is_silent(tmp_path, mod_effects):
    (mod_effects / "pincer.wav").write_text("not a sound")
    Sound([tmp_path]).play("pincer")
    assert playing() == []
