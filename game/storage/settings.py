"""The player's preferences, kept in settings.json."""

from itertools import count
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game import paths
from game.content.textfile import decode, read_bytes
from game.errors import InputError
from game.rules.frozen import Frozen
from game.storage.files import write_atomic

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
    minimap: bool = True
    edge_scroll: bool = False
    warn_end_turn: bool = True
    bindings: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)  # Only the changed actions.
    mods: tuple[str, ...] = ()
    tutorial_done: bool = False
    last_setup: dict[str, str] = msgspec.field(default_factory=dict)


class _Stamp(msgspec.Struct):
    version: int = VERSION


class SettingsFile:
    """Reads settings.json without ever failing, and never writes over a file it could not use."""

    def __init__(self) -> None:
        self.path = paths.home() / "settings.json"
        self.notice: str | None = None
        self._writable = True

    def load(self) -> Settings:
        """Return the stored settings, or the defaults with the reason in `notice`."""
        try:
            return self._read()
        except FileNotFoundError:
            pass
        except InputError as error:
            self._set_aside(error.cause)
        except OSError as error:
            self._set_aside(error.strerror or str(error))
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            self._set_aside(str(error))
        return Settings()

    def save(self, settings: Settings) -> None:
        if self._writable:
            write_atomic(self.path, msgspec.json.format(msgspec.json.encode(settings)) + b"\n")

    def _read(self) -> Settings:
        self.path.stat()
        text = decode(read_bytes(self.path, MAX_BYTES), self.path)
        if msgspec.json.decode(text, type=_Stamp).version > VERSION:
            self._leave_alone("comes from a newer version of the game")
            return Settings()
        return msgspec.json.decode(text, type=Settings)

    def _set_aside(self, cause: str) -> None:
        try:
            kept = self.path.rename(self._unused_name())
        except OSError:
            self._leave_alone(f"cannot be used ({cause})")
        else:
            self.notice = (
                f"{self.path} cannot be used ({cause}). The default settings are in use, "
                f"and the file is kept as {kept.name}."
            )

    def _leave_alone(self, reason: str) -> None:
        self._writable = False
        self.notice = (
            f"{self.path} {reason}. It is left as it is: the default settings are in use, "
            "and changes last until you quit."
        )

    def _unused_name(self) -> Path:
        names = (self.path.with_name(f"settings.damaged-{number}.json") for number in count(1))
        return next(name for name in names if not name.exists())
