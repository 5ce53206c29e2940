"""The player's preferences, kept in settings.json."""

import json
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from game import paths
from game.content.textfile import decode
from game.errors import InputError
from game.rules.frozen import Frozen
from game.storage.files import patiently, read_patiently, write_atomic
from game.text import tr

VERSION = 1
MAX_BYTES = 1 << 18
UI_SCALES = (60, 70, 80, 90, 100)

Speed = Literal["slow", "normal", "fast", "instant"]
Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]
Pixels = Annotated[int, msgspec.Meta(ge=1, le=16384)]


class Settings(Frozen, frozen=True, omit_defaults=False):
    """Everything the player can choose once and expect to find again."""

    version: Literal[1] = 1
    master_volume: Percent = 80
    effects_volume: Percent = 100
    interface_volume: Percent = 70
    music_volume: Percent = 60
    player_speed: Speed = "normal"
    enemy_speed: Speed = "normal"
    ui_scale: Annotated[int, msgspec.Meta(ge=UI_SCALES[0], le=UI_SCALES[-1])] = 100
    fullscreen: bool = False
    window_size: tuple[Pixels, Pixels] = (1280, 720)
    gore: bool = True
    shake: bool = True
    flashes: bool = True
    weather: bool = True
    zoom: Annotated[int, msgspec.Meta(ge=-8, le=8)] = 0  # Steps in from the board's default.
    minimap: bool = True
    edge_scroll: bool = False
    warn_end_turn: bool = True
    bindings: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)  # Only the changed actions.
    mods: tuple[str, ...] = ()
    tutorial_done: bool = False
    online_name: str = ""
    language: str = ""  # Empty follows the system.
    last_setup: dict[str, str] = msgspec.field(default_factory=dict)


class _Stamp(msgspec.Struct):
    version: int = VERSION


class SettingsFile:
    """Reads settings.json without ever failing, and never writes over a file it could not use."""

    def __init__(self) -> None:
        self.path = paths.home() / "settings.json"
        self.notice: str | None = None
        self._writable = True
        self._known = Settings()

    def load(self) -> Settings:
        """Return the stored settings, or the defaults with the reason in `notice`."""
        self._known = self._stored() or Settings()
        return self._known

    def save(self, settings: Settings) -> None:
        """Write what has changed since the last load or save. Another copy of the game may own the rest."""
        before, self._known = self._known, settings
        if settings == before or not self._writable:
            return
        stored = self._stored() or before
        if self._writable:
            merged = _merged(*(msgspec.to_builtins(each) for each in (before, settings, stored)))
            # A file's name need not be Unicode, and JSON keeps such a byte as an escape.
            text = json.dumps(merged, indent=2, ensure_ascii=False)
            write_atomic(self.path, f"{text}\n".encode(errors="backslashreplace"))

    def _stored(self) -> Settings | None:
        try:
            return self._read()
        except FileNotFoundError:
            pass
        except InputError as error:
            self._set_aside(error.cause)
        except OSError as error:
            self._set_aside(error.strerror or str(error))
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            self._set_aside(str(error))
        return None

    def _read(self) -> Settings | None:
        self.path.stat()
        typed = json.loads(decode(read_patiently(self.path, MAX_BYTES), self.path))
        if msgspec.convert(typed, _Stamp).version > VERSION:
            self._leave_alone(tr("{file} comes from a newer version of the game.", file=self.path))
            return None
        if isinstance(bindings := typed.get("bindings"), dict):
            bindings |= {action: [key] for action, key in bindings.items() if isinstance(key, str)}
        return msgspec.convert(typed, Settings)

    def _set_aside(self, cause: str) -> None:
        fault = tr("{file} cannot be used ({reason}).", file=self.path, reason=cause)
        try:
            kept = patiently(lambda: self.path.rename(self._unused_name()))
        except OSError:
            self._leave_alone(fault)
        else:
            outcome = tr("The default settings are in use, and the file is kept as {file}.", file=kept.name)
            self.notice = f"{fault} {outcome}"

    def _leave_alone(self, fault: str) -> None:
        self._writable = False
        outcome = tr("It is left as it is: the default settings are in use, and changes last until you quit.")
        self.notice = f"{fault} {outcome}"

    def _unused_name(self) -> Path:
        names = (self.path.with_name(f"settings.damaged-{number}.json") for number in count(1))
        return next(name for name in names if not name.exists())


def _merged(before: dict[str, Any], now: dict[str, Any], stored: dict[str, Any]) -> dict[str, Any]:
    """Return *stored*, with the changes that lead from *before* to *now*."""
    merged = {key: value for key, value in stored.items() if key in now or key not in before}
    for key, value in now.items():
        if isinstance(value, dict):
            merged[key] = _merged(before[key], value, stored[key])
        elif value != before.get(key):
            merged[key] = value
    return merged
