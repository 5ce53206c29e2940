"""What PyInstaller puts in the bundle. Run it through ``python -m tools.bundle``."""

import json
import sys
import tomllib
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from game import __version__

root = Path(SPECPATH).parent.parent
icon = sys.argv[1]
needed = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
fonts = [name.partition("=")[0].replace("-", "_") for name in needed if name.startswith("fontpkg-")]
own = [path.relative_to(root) for path in sorted((root / "game").rglob("*.*")) if path.suffix != ".pyc"]

datas = [(root / name, f"game/_bundled/{name}") for name in ("assets", "maps")]  # As in a wheel.
datas += [(root / path, path.parent) for path in own if path.suffix != ".py"]
datas += collect_data_files("chardet")
for font in fonts:
    datas += collect_data_files(font, excludes=["**/*Italic*"])

found = Analysis(
    [str(root / "tools" / "bundle" / "start.py")],
    pathex=[str(root)],
    datas=[(str(source), str(place)) for source, place in datas],
    # These are imported by name.
    hiddenimports=[*collect_submodules("game.cli"), *collect_submodules("chardet"), *fonts],
    # Libraries would use these if they were there, but the game never asks them to.
    excludes=[
        *("numpy", "PIL", "pygments", "markdown_it", "setuptools", "pkg_resources", "_distutils_hack"),
        *("bz2", "_bz2", "tkinter", "readline", "curses", "sqlite3", "unittest", "pydoc", "pytest"),
    ],
)
# Every Linux desktop has these, and an older copy would stop its graphics drivers from loading.
found.binaries = [entry for entry in found.binaries if not entry[0].startswith(("libstdc++.", "libgcc_s."))]

modules = PYZ(found.pure)


def program(name, console):
    chosen = icon if sys.platform in ("win32", "darwin") else None
    return EXE(modules, found.scripts, name=name, console=console, icon=chosen, exclude_binaries=True)


programs = [program("calledshot", console=sys.platform != "darwin")]
if sys.platform == "win32":  # A program there either always has a console or never does.
    programs.append(program("Called Shot", console=False))
folder = COLLECT(*programs, found.binaries, found.datas, name="calledshot")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Called Shot.app",
        icon=icon,
        version=__version__,
        bundle_identifier="game.calledshot",
        info_plist={
            "LSApplicationCategoryType": "public.app-category.strategy-games",
            "NSHighResolutionCapable": True,
        },
    )

packed = [*found.pure, *found.scripts, *found.binaries, *found.datas]
sources = [source for _, source, kind in packed if kind != "SYMLINK" and source not in (None, "-")]
Path(workpath, "sources.json").write_text(json.dumps(sources), "utf-8")
