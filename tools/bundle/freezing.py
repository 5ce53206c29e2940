"""Runs PyInstaller on calledshot.spec, and packs what it makes."""

import json
import os
import platform
import shutil
import subprocess
import sys
import tarfile
from importlib.util import find_spec
from pathlib import Path

from game import __version__
from game.paths import ASSETS
from tools.bundle import HERE, ROOT, BundleError, manual

FOLDER = "calledshot"
_APP = "Called Shot.app"
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_ICON_SIDE = 1024
_READMES = ("README.txt", "LEEME.txt", "PROCHTI.txt")


def archive_name() -> str:
    ending = "zip" if _SYSTEM == "windows" else "tar.gz"  # A zip would lose the links and permissions.
    return f"{FOLDER}-{__version__}-{_SYSTEM}-{platform.machine().lower()}.{ending}"


def freeze(work: Path) -> list[Path]:
    """Build *work*/calledshot, and return where each file in it came from."""
    if not (find_spec("PyInstaller") and find_spec("PIL")):
        raise BundleError("PyInstaller and Pillow are needed: pip install '.[bundle]'")
    icon = _write_icon(work)
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", str(HERE / "calledshot.spec")]
    places = ["--distpath", str(work / "dist"), "--workpath", str(work / "build")]
    # This clone's code, even if another is installed.
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYINSTALLER_CONFIG_DIR": str(work / "cache")}
    print("Running PyInstaller, which takes a minute or two...", file=sys.stderr)
    if subprocess.call([*command, *places, "--", str(icon)], env=environment, stdout=sys.stderr):
        raise BundleError("PyInstaller failed")
    folder = work / FOLDER
    if _SYSTEM == "macos":
        folder.mkdir()
        (work / "dist" / _APP).rename(folder / _APP)
        (folder / "calledshot").symlink_to(f"{_APP}/Contents/MacOS/calledshot")
    else:
        (work / "dist" / FOLDER).rename(folder)
    if _SYSTEM == "linux":
        shutil.copyfile(icon, folder / "calledshot.png")  # A program there cannot hold its own.
    write_readmes(folder)
    manual.write(folder / "manual")
    return list(map(Path, json.loads((work / "build" / "calledshot" / "sources.json").read_bytes())))


def write_readmes(folder: Path) -> None:
    """Old Notepad needs the byte order mark to know UTF-8, and CRLF to break lines."""
    for name in _READMES:
        (folder / name).write_text((HERE / name).read_text("utf-8"), "utf-8-sig", newline="\r\n")


def pack(work: Path) -> None:
    archive = work / archive_name()
    if archive.suffix == ".zip":
        shutil.make_archive(str(archive.with_suffix("")), "zip", work, FOLDER)
    else:
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(work / FOLDER, FOLDER, filter=_ownerless)


def _ownerless(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def _write_icon(work: Path) -> Path:
    """Enlarge the pixels first, since PyInstaller would blur them to fit each system's sizes."""
    from PIL import Image

    with Image.open(ASSETS / "icon.png") as icon:
        large = icon.convert("RGBA").resize((_ICON_SIDE, _ICON_SIDE), Image.Resampling.NEAREST)
    large.save(work / "icon.png")
    return work / "icon.png"
