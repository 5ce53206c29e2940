"""Tells a modder what is wrong with a mod's art."""

from collections.abc import Collection, Iterable
from pathlib import Path

from game.errors import InputError, did_you_mean
from game.text import tr, translatable
from game.ui.art.body import SIDES
from game.ui.art.folders import BUNDLED, LOOKS, ArtFolders, art_files, read_picture
from game.ui.art.formats import DOLL_SIZE, GEAR_ROWS, HOLDS, BodyArt, Looks, PartArt, WeaponArt, read_record
from game.ui.art.lineage import lineage
from game.ui.art.look import STATES

FOLDERS = ("bodies", "effects", "icons", "marks", "patterns", "weapons")
BODY_ENTRIES = ("body.toml", "doll", "figure", "mini.png", "roles")
GRIPS = ("one", "two", "free")
PART_KEYS = ("mirror", "on", "carried_by", "before")
POSE_KEYS = ("pose", "target_pose")
EFFECT_KEYS = ("burst", "debris", "projectile", "trail", "effect", "jet", "muzzle")


def check_art(mod_folder: Path) -> None:
    """Raise InputError for the first mistake under a mod's art folder. A mod without art is fine."""
    files = art_files(mod_folder / "art")
    available = art_files(BUNDLED) | files
    soldier = read_record(BUNDLED / "bodies" / "human" / "body.toml", BodyArt)
    poses = [*ArtFolders(()).style.poses, *soldier.poses]
    for name, path in files.items():
        if name == LOOKS:
            _check_looks(path, available, poses)
        else:
            _check_file(name.split("/"), path, available)
    folders = ArtFolders([mod_folder])
    for body in sorted({name.split("/")[1] for name in files if name.startswith("bodies/")}):
        _check_body(body, folders, available, poses)


def _check_file(steps: list[str], path: Path, available: dict[str, Path]) -> None:
    _require(path, translatable("unknown folder '{name}'"), steps[:1], (*FOLDERS, LOOKS))
    if steps[0] == "bodies":
        if len(steps) < 3 or f"bodies/{steps[1]}/body.toml" not in available:
            raise InputError(path, tr("a body's files go in bodies/NAME/, which needs a body.toml"))
        _require(path, translatable("unknown file or folder '{name}'"), steps[2:3], BODY_ENTRIES)
    if steps[-1].endswith(".toml"):
        if steps[0] == "weapons":
            read_record(path, WeaponArt)
    elif steps[-1].endswith(".held.png"):
        _check_cells(path, len(HOLDS), 1)
    elif steps[2:3] == ["roles"]:
        _check_cells(path, len(SIDES), len(GEAR_ROWS))
    else:
        width, height = read_picture(path).size
        if steps[0] == "effects" and width % height:
            raise InputError(
                path,
                tr(
                    "an effect is a row of square frames, but this is {width}x{height}",
                    width=width,
                    height=height,
                ),
            )


def _check_looks(path: Path, available: dict[str, Path], poses: Collection[str]) -> None:
    looks = read_record(path, Looks)
    effects = _effects(available)
    entries: dict[str, list[object]] = {
        f"abilities.{key}": [*look.cues, look.gait, look.cling] for key, look in looks.abilities.items()
    }
    entries |= {f"statuses.{key}": [*look.gained, look] for key, look in looks.statuses.items()}
    entries |= {f"weapons.{key}": [look] for key, look in looks.weapons.items()}
    for key, parts in entries.items():
        posed = (getattr(part, field, "") for part in parts for field in POSE_KEYS)
        shown = (getattr(part, field, "").lower() for part in parts for field in EFFECT_KEYS)
        _require(path, translatable("unknown pose '{name}'"), filter(None, posed), poses, f"{key}: ")
        _require(path, translatable("unknown effect '{name}'"), filter(None, shown), effects, f"{key}: ")


def _effects(available: dict[str, Path]) -> list[str]:
    return [Path(name).stem for name in available if name.startswith("effects/")]


def _check_body(name: str, folders: ArtFolders, available: dict[str, Path], poses: Collection[str]) -> None:
    path = available[f"bodies/{name}/body.toml"]
    own, family = read_record(path, BodyArt), lineage(folders, name)
    if len({part.name for part in own.parts}) < len(own.parts):
        raise InputError(path, tr("parts: two parts have the same name"))
    others = {each.split("/")[1] for each in available if each.startswith("bodies/")} - {name}
    _require(path, translatable("unknown body '{name}'"), filter(None, [own.like.lower()]), others, "like: ")
    if not family:
        raise InputError(path, tr("parts: a body needs a part, or another body that it is like"))
    if family[-1].art.like:
        raise InputError(path, tr("like: this leads in a circle, or to a body with a mistake in it"))
    body, homes = family[0].art, [f"bodies/{each.name}" for each in family]
    names = [part.name for part in body.parts]
    _require(path, translatable("unknown pose '{name}'"), body.poses, poses, "poses: ")
    _require(path, translatable("unknown part '{name}'"), body.labels, names, "labels: ")
    if any(len({len(choice) for choice in dye}) > 1 for dye in body.dyes):
        raise InputError(path, tr("dyes: every choice of a dye needs the same number of colors"))
    canvases = set()
    for part in body.parts:
        _check_part(path, part, names)
        loops, key = filter(None, [part.ruined.lower()]), f"parts.{part.name}.ruined: "
        _require(path, translatable("unknown effect '{name}'"), loops, _effects(available), key)
        sheet, plate = (
            _picture_for(path, [f"{home}/{use}/{part.name}.png" for home in homes], available)
            for use in ("doll", "figure")
        )
        _check_cells(sheet, len(part.columns), len(part.rows))
        canvases.add(read_picture(plate).size)
        if len(canvases) > 1:
            raise InputError(plate, tr("all of a body's figure pictures must be the same size"))
    if (mini := available.get(f"{homes[0]}/mini.png")) and read_picture(mini).width % len(names):
        raise InputError(
            mini, tr("the width must divide into {cells} cells, one for each part", cells=len(names))
        )


def _check_part(path: Path, part: PartArt, names: list[str]) -> None:
    key = f"parts.{part.name}"
    for field in PART_KEYS:
        named = filter(None, [getattr(part, field)])
        _require(path, translatable("unknown part '{name}'"), named, names, f"{key}.{field}: ")
    _require(path, translatable("unknown state '{name}'"), part.sag, STATES, f"{key}.sag: ")
    endings = [column.partition(".")[2] for column in part.columns if "." in column]
    _require(
        path, translatable("unknown state or grip '{name}'"), endings, STATES + GRIPS, f"{key}.columns: "
    )
    if "body" not in part.rows:
        raise InputError(path, tr("{key}.rows: one row must be 'body'", key=key))


def _picture_for(path: Path, names: list[str], available: dict[str, Path]) -> Path:
    if found := next((available[name.lower()] for name in names if name.lower() in available), None):
        return found
    raise InputError(path, tr("parts: the picture {name} is missing", name=names[0]))


def _check_cells(path: Path, columns: int, rows: int) -> None:
    width, height = read_picture(path).size
    wanted = (columns * DOLL_SIZE[0], rows * DOLL_SIZE[1])
    if (width, height) != wanted:
        cause = tr(
            "{columns} columns and {rows} rows need {wanted} pixels, not {found}",
            columns=columns,
            rows=rows,
            wanted=f"{wanted[0]}x{wanted[1]}",
            found=f"{width}x{height}",
        )
        raise InputError(path, cause)


def _require(path: Path, fault: str, names: Iterable[str], known: Collection[str], key: str = "") -> None:
    for name in names:
        if name not in known:
            raise InputError(path, key + tr(fault, name=name) + did_you_mean(name, known))
