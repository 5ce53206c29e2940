"""Plays effects and music. Without an audio device everything here works and is silent."""

import os
import random
import re
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import pygame

from game.paths import ASSETS

_STDERR = 2
GROUPS = ("effects", "interface", "music")
FORMATS = (".wav", ".ogg")
MUSIC_CHANNELS = 2  # One fades out while the other fades in.
EFFECT_CHANNELS = 12
FADE_MS = 900
PAN_WIDTH = 0.7  # A sound in one ear only is tiring on headphones.
CROWD_SECONDS = 0.06  # Effects that start this close together add their peaks.
CROWD_AT_FULL_VOLUME = 2


class SoundFile(NamedTuple):
    """One sound file, and the volume group its folder puts it in."""

    path: Path
    group: str


def find_sound_files(folder: Path) -> dict[str, list[SoundFile]]:
    """Return the variants of each sound under a folder: `step-1.wav` and `step-2.wav` are both `step`."""
    found: dict[str, list[SoundFile]] = {}
    for group in GROUPS:
        for path in sorted(folder.glob(f"sound/{group}/*")):
            if path.suffix.lower() in FORMATS:
                name = re.sub(r"-\d+$", "", path.stem)
                found.setdefault(name, []).append(SoundFile(path, group))
    return found


def read_clip(path: Path) -> "pygame.mixer.Sound":
    return pygame.mixer.Sound(path)


def ear_volumes(pan: float, crowd: int) -> tuple[float, float]:
    """Return the left and right volume of the latest of `crowd` effects that start together."""
    lean = _clamp(pan, -1.0, 1.0) * PAN_WIDTH
    volume = min(1.0, CROWD_AT_FULL_VOLUME / crowd)
    return volume * min(1.0, 1.0 - lean), volume * min(1.0, 1.0 + lean)


class Sound:
    """The game's one mixer. It opens the device and reads each file on first use."""

    def __init__(self, mod_folders: Iterable[Path] = ()) -> None:
        self._folders = [ASSETS, *mod_folders]
        self._random = random.Random()
        self._volumes = dict.fromkeys(GROUPS, 1.0)
        self._clips: dict[SoundFile, pygame.mixer.Sound | None] = {}
        self._last_played: dict[str, SoundFile] = {}
        self._effect_channels: deque[pygame.mixer.Channel] = deque()
        self._music_channels: deque[pygame.mixer.Channel] = deque()
        self._crowd: list[float] = []
        self._music: str | None = None

    def has(self, name: str) -> bool:
        """Say whether the game or a mod has a file for this sound."""
        return name in self._files

    def play(self, name: str, pan: float = 0.0) -> None:
        """Play a sound once, from -1 (left) to 1 (right). An unknown name is silent."""
        if clip := self._pick(name):
            channel = self._effect_channels[0]
            self._effect_channels.rotate()  # With every channel busy, the oldest sound gives way.
            channel.play(clip)
            now = time.monotonic()
            self._crowd = [start for start in self._crowd if now - start < CROWD_SECONDS] + [now]
            channel.set_volume(*ear_volumes(pan, len(self._crowd)))

    def music(self, name: str | None) -> None:
        """Fade over to a loop, or to silence. The loop that is already playing carries on."""
        if name == self._music:
            return
        self._music = name
        for channel in self._music_channels:
            channel.fadeout(FADE_MS)
        if name and (clip := self._pick(name)):
            self._music_channels.rotate()
            channel = self._music_channels[0]
            # A fade-in rises only to the channel's volume, which an unfinished fade leaves low.
            channel.stop()
            channel.set_volume(1.0)
            channel.play(clip, loops=-1, fade_ms=FADE_MS)

    def read_ahead(self) -> None:
        """Read one more effect, so that its first use does not hold up a frame."""
        if self._effect_channels and (file := next(self._unread, None)) and file not in self._clips:
            self._clips[file] = self._load(file)

    def set_volumes(self, master: float, effects: float, interface: float, music: float) -> None:
        """Set the volumes, each from 0 to 1. What is playing follows at once."""
        for group, volume in zip(GROUPS, (effects, interface, music), strict=True):
            self._volumes[group] = _clamp(master, 0.0, 1.0) * _clamp(volume, 0.0, 1.0)
        for file, clip in self._clips.items():
            if clip:
                clip.set_volume(self._volumes[file.group])

    @cached_property
    def _files(self) -> dict[str, list[SoundFile]]:
        """Every sound by name. A mod's files replace all earlier variants of that name."""
        return {name: found for folder in self._folders for name, found in find_sound_files(folder).items()}

    @cached_property
    def _unread(self) -> Iterator[SoundFile]:
        return (file for files in self._files.values() for file in files if file.group == "effects")

    @cached_property
    def _device_opens(self) -> bool:
        try:
            with _no_driver_chatter():
                pygame.mixer.init()
        except (pygame.error, NotImplementedError):
            return False
        pygame.mixer.set_num_channels(MUSIC_CHANNELS + EFFECT_CHANNELS)
        channels = [pygame.mixer.Channel(number) for number in range(MUSIC_CHANNELS + EFFECT_CHANNELS)]
        self._music_channels.extend(channels[:MUSIC_CHANNELS])
        self._effect_channels.extend(channels[MUSIC_CHANNELS:])
        return True

    def _pick(self, name: str) -> pygame.mixer.Sound | None:
        """Return a variant of the sound, never the same twice running if there is another."""
        if not (self.has(name) and self._device_opens):
            return None
        variants = self._files[name]
        fresh = [variant for variant in variants if variant != self._last_played.get(name)]
        file = self._last_played[name] = self._random.choice(fresh or variants)
        if file not in self._clips:
            self._clips[file] = self._load(file)
        return self._clips[file]

    def _load(self, file: SoundFile) -> pygame.mixer.Sound | None:
        try:
            clip = read_clip(file.path)
        except (pygame.error, OSError):
            return None  # A mod's damaged sound is not worth stopping a battle for.
        clip.set_volume(self._volumes[file.group])
        return clip


@contextmanager
def _no_driver_chatter() -> Iterator[None]:
    """With no device, ALSA writes a page of errors straight to the process's error stream."""
    with ExitStack() as undo:
        with suppress(OSError):  # A windowed Python has no such stream.
            kept = os.dup(_STDERR)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, _STDERR)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), _STDERR)
        yield


def _clamp(value: float, lowest: float, highest: float) -> float:
    return max(lowest, min(highest, value))
