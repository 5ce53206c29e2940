"""The TOML files of an art folder. docs/art.md describes them."""

import re
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec

from game.content.textfile import read_toml
from game.errors import InputError, did_you_mean
from game.rules.frozen import Frozen
from game.text import tr

DOLL_SIZE = (64, 64)
FEET = (32, 52)
SOLDIER_HEIGHT = 34
# A role's sheet has a column for each side and these rows.
GEAR_ROWS = ("back", "chest", "face", "hat")
# A held weapon's sheet has these columns, each with the grip at its center.
HOLDS = ("carry", "level", "raised")
# Any other row of a part's sheet is a piece of armor.
PLAIN_ROWS = ("body", "prosthesis", "scar", "wound", "bandage", "bleeding", "grip")

Point = tuple[int, int]
_Pixels = Annotated[int, msgspec.Meta(ge=-64, le=64)]
_Offset = tuple[_Pixels, _Pixels]
_Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
_Height = Annotated[float, msgspec.Meta(ge=0, le=4)]
_Few = Annotated[int, msgspec.Meta(ge=0, le=12)]
_Color = Annotated[str, msgspec.Meta(pattern=r"^([0-9a-fA-F]{6})?\Z")]
_Names = Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
# Colors such as "f6cba0 d99c76". Sheets are painted in a dye's first choice.
_Ramp = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-fA-F]{6}( [0-9a-fA-F]{6})*\Z")]
Dye = Annotated[tuple[_Ramp, ...], msgspec.Meta(min_length=1)]


class PoseFrame(Frozen, frozen=True):
    shapes: tuple[str, ...] = ()
    lean: _Offset = (0, 0)
    shift: _Offset = (0, 0)
    turn: Annotated[int, msgspec.Meta(ge=-180, le=180)] = 0
    weapon: Literal["carry", "level", "raised", "none"] = "carry"
    lying: bool = False
    drained: bool = False


Poses = dict[str, Annotated[tuple[PoseFrame, ...], msgspec.Meta(min_length=1)]]


class PartArt(Frozen, frozen=True):
    name: str
    kind: Literal["head", "torso", "arm", "leg", "other"]
    columns: _Names
    rows: _Names
    label: tuple[_Share, _Share]
    mirror: str | None = None
    sag: dict[str, _Offset] = msgspec.field(default_factory=dict)
    on: str | None = None
    carried_by: str | None = None
    before: str | None = None
    ruined: str = ""

    @property
    def armors(self) -> list[str]:
        return [row for row in self.rows if row not in PLAIN_ROWS and "." not in row]


class BodyArt(Frozen, frozen=True):
    version: Literal[1]
    parts: tuple[PartArt, ...] = ()
    like: str = ""
    default_role: str = ""
    portrait: _Offset = (20, 16)
    mouth: _Offset = (42, 38)
    seated: _Offset = (0, 0)
    height: Annotated[int, msgspec.Meta(ge=8, le=64)] = SOLDIER_HEIGHT
    tempo: Annotated[float, msgspec.Meta(ge=0.05, le=2)] = 0.5
    rigid: bool = False
    wide: bool = False
    labels: dict[str, tuple[_Share, _Share]] = msgspec.field(default_factory=dict)
    dyes: tuple[Dye, ...] = ()
    poses: Poses = msgspec.field(default_factory=dict)


class WeaponArt(Frozen, frozen=True):
    version: Literal[1] = 1
    hands: Literal[1, 2] = 2


class ArtStyle(Frozen, frozen=True):
    """What all bodies share."""

    version: Literal[1]
    sides: Dye
    gore: Dye
    states: dict[str, str]
    poses: Poses


class Cue(Frozen, frozen=True):
    """Things that begin together. The next cue follows after *seconds*."""

    seconds: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0
    pose: str = ""
    target_pose: str = ""
    reach: Annotated[float, msgspec.Meta(ge=-1, le=1)] = 0
    lift: _Height = 0
    hop: _Height = 0
    spins: _Few = 0
    at: Literal["target", "self", "feet", "muzzle"] = "target"
    color: _Color = ""
    sound: str = ""
    burst: str = ""
    debris: str = ""
    ring: bool = False
    beam: bool = False
    volley: _Few = 0
    jet: str = ""
    projectile: str = ""
    arc: _Height = 0
    trail: str = ""
    shake: Annotated[float, msgspec.Meta(ge=0, le=8)] = 0
    flash: bool = False


Cues = Annotated[tuple[Cue, ...], msgspec.Meta(max_length=8)]


class Gait(Frozen, frozen=True):
    pose: str = "sprint"
    pace: Annotated[float, msgspec.Meta(ge=0.5, le=4)] = 1
    trail: str = ""
    afterimage: _Color = ""


class Cling(Frozen, frozen=True):
    status: str
    pose: str = "hang"
    lift: _Height = 0


class AbilityLook(Frozen, frozen=True):
    start: Cues = ()
    gait: Gait | None = None
    strike: Cues = ()
    again: Cues = ()
    wound: Cues = ()
    affect: Cues = ()
    heal: Cues = ()
    broken: Cues = ()
    cling: Cling | None = None

    @property
    def cues(self) -> tuple[Cue, ...]:
        return self.start + self.strike + self.again + self.wound + self.affect + self.heal + self.broken


class StatusLook(Frozen, frozen=True):
    pose: str = ""
    low: bool = False
    effect: str = ""
    gained: Cues = ()


class WeaponLook(Frozen, frozen=True):
    muzzle: str = ""
    jet: str = ""
    burst: str = ""
    shake: Annotated[float, msgspec.Meta(ge=0, le=8)] = 0


class Looks(Frozen, frozen=True):
    version: Literal[1]
    abilities: dict[str, AbilityLook] = msgspec.field(default_factory=dict)
    statuses: dict[str, StatusLook] = msgspec.field(default_factory=dict)
    weapons: dict[str, WeaponLook] = msgspec.field(default_factory=dict)


Record = TypeVar("Record", bound=Frozen)
_RECORDS = (
    PoseFrame,
    PartArt,
    BodyArt,
    WeaponArt,
    Cue,
    Gait,
    Cling,
    AbilityLook,
    StatusLook,
    WeaponLook,
    Looks,
)
_KEYS = {key for kind in _RECORDS for key in kind.__struct_fields__}
_CHOICES = {
    "kind": ("head", "torso", "arm", "leg", "other"),
    "weapon": (*HOLDS, "none"),
    "at": ("target", "self", "feet", "muzzle"),
}


def read_record(path: Path, kind: type[Record]) -> Record:
    try:
        return msgspec.convert(read_toml(path), kind)
    except msgspec.ValidationError as error:
        raise InputError(path, _explain(str(error))) from None


def _explain(message: str) -> str:
    problem, _, place = message.partition(" - at `$.")
    key = place.rstrip("`")
    if unknown := re.search(r"unknown field `(.*)`", problem):
        problem = tr("unknown key '{name}'", name=unknown[1]) + did_you_mean(unknown[1], _KEYS)
    elif wrong := re.search(r"Invalid enum value '(.*)'", problem):
        known = _CHOICES.get(key.split(".")[-1], ())
        problem = tr("unknown name '{name}'", name=wrong[1]) + did_you_mean(wrong[1], known)
    return f"{key}: {problem}" if key else problem
