"""Traces every file of a bundle to whoever made it, and gathers their licenses."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from tools.bundle import HERE, ROOT

_NOTICE = re.compile(
    r"(licen[cs]e|copying|notice|authors|lgpl)(?!.*\.pyc?$)|.*\.(cyclonedx|cdx)\.json", re.IGNORECASE
)
_SHARED = re.compile(r"\.(so(\.\d+)*|dll|dylib)$", re.IGNORECASE)
_OF_PYTHON = re.compile(r"(lib)?python3|.*\.(cpython-|abi3)", re.IGNORECASE)
# A package that carries each standard text, its file, and the words with which the terms begin.
_TERMS = {
    "MIT": ("rich", "LICENSE", "Permission is hereby granted"),
    "BSD-3-Clause": ("websockets", "LICENSE", "Redistribution and use"),
    "Apache-2.0": ("cryptography", "LICENSE.APACHE", "Apache License"),
    "LGPL-2.1": ("pygame-ce", "LGPL.txt", "GNU LESSER GENERAL PUBLIC LICENSE"),
    "GPL-2.0": ("pyinstaller", "COPYING.txt", "GNU GENERAL PUBLIC LICENSE"),
}
_PREFACE = """\
Called Shot is bundled with the work of others, all of it unchanged. Each has a folder here.
Portions of this software are copyright The FreeType Project, and are based in part on the work of
the Independent JPEG Group. Shared libraries are separate files, which you may replace.

"""


class Component(NamedTuple):
    name: str
    license: str
    texts: dict[str, bytes]
    """By file name. With none, the bundle lacks a license that it owes."""


def write(folder: Path, sources: Iterable[Path], pygames: Path | None) -> list[str]:
    """Fill *folder*, and return the names of whatever has no text."""
    found = sorted(components(sources, pygames), key=lambda component: component.name.lower())
    folder.mkdir()
    for name, _, texts in found:
        for file, text in texts.items():
            (folder / name).mkdir(exist_ok=True)
            (folder / name / file).write_bytes(text)
    lines = (f"{name:40}{terms}{'' if texts else ' (text not found)'}\n" for name, terms, texts in found)
    (folder / "README.txt").write_text(_PREFACE + "".join(lines), "utf-8")
    return [component.name for component in found if not component.texts]


def components(sources: Iterable[Path], pygames: Path | None) -> Iterator[Component]:
    ours = [ROOT / name for name in ("game", "assets", "maps")]
    files = {path for path in sources if not any(map(path.is_relative_to, ours))}
    yield _python()
    places = set(map(_place, files))
    for package in {package.name: package for package in metadata.distributions()}.values():
        owned = (_place(Path(str(file.locate()))) for file in package.files or ())
        if package.name != "called-shot" and not places.isdisjoint(owned):
            yield _package(package)
    unknown = {path for path in files if _is_library(path)}
    for name, entry in tomllib.loads((HERE / "libraries.toml").read_text("utf-8")).items():
        if its := {path for path in files if _matches(entry["files"], path)}:
            unknown -= its
            yield _library(name, entry, pygames)
    yield from map(_system_library, sorted(unknown))


def fetch_pygames(scratch: Path) -> Path | None:
    """pygame-ce keeps the licenses of SDL and the rest in its source, and leaves them out of its wheels.

    pip unpacks the source and then stops for want of the tools to build it, which is all that is needed.
    """
    scratch.mkdir()
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--no-binary", "pygame-ce", "--no-clean"]
    unbuilt = ["--no-build-isolation", "--check-build-dependencies", "--retries", "1", "--timeout", "20"]
    subprocess.run(
        [*pip, *unbuilt, f"pygame-ce=={metadata.version('pygame-ce')}"],
        cwd=scratch,
        env=os.environ | {"TMPDIR": str(scratch)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
    return next(scratch.glob("*/*/docs/licenses"), None)


def _place(path: Path) -> str:
    return os.path.normcase(os.path.normpath(path))


def _matches(pattern: str, path: Path) -> bool:
    return path.suffix != ".py" and bool(re.match(pattern, path.name.lower().removeprefix("lib")))


def _is_library(path: Path) -> bool:
    """An extension module is not one: it belongs to its package, or to Python."""
    return bool(_SHARED.search(path.name)) and not _OF_PYTHON.match(path.name)


def _python() -> Component:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts = {path.name: path.read_bytes() for folder in folders for path in folder.glob("LICENSE*.txt")}
    return Component(f"Python-{sys.version.split()[0]}", "PSF-2.0", texts)


def _package(package: metadata.Distribution) -> Component:
    about = package.metadata.json
    classified = [line.rpartition(":: ")[2] for line in about.get("classifier", ()) if "License ::" in line]
    said = about.get("license_expression") or ", ".join(classified) or about.get("license") or "see its text"
    files = [file for file in package.files or () if _NOTICE.match(file.name)]
    texts = {file.name: file.read_binary() for file in files}
    return Component(f"{package.name}-{package.version}", str(said).splitlines()[0], texts)


def _library(name: str, entry: dict[str, str], pygames: Path | None) -> Component:
    heading = f"Copyright (c) {entry['holder']}\n\n" if "holder" in entry else ""
    text = (
        read_text(entry["text"], pygames) if "text" in entry else f"Distributed under {entry['license']}.\n"
    )
    return Component(name, entry["license"], {"LICENSE.txt": (heading + text).encode()} if text else {})


def read_text(source: str, pygames: Path | None) -> str:
    """Return what a ``text`` of libraries.toml points at, or nothing if that is not there."""
    kind, _, name = source.partition(":")
    with suppress(OSError, metadata.PackageNotFoundError):
        if kind == "terms":
            package, file, opening = _TERMS[name]
            return "".join(_carried(package, file).partition(opening)[1:])
        if kind == "pillow":
            return _section(_carried("pillow", "LICENSE"), name)
        if pygames:
            return (pygames / f"LICENSE.{name}.txt").read_text("utf-8", "replace")
    return ""


def _section(text: str, heading: str) -> str:
    """Pillow's wheels head each part with a name between dashes or, on Windows, between equals signs."""
    _, *parts = re.split(r"^(?:----\n\n(\w+)\n\n|===== (\S+) =====\n)", text, flags=re.MULTILINE)
    wanted = re.sub(r"^lib|\d$", "", heading.lower()).replace("lzma", "lzma|xz")
    for dashed, equalled, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if re.match(f"(lib)?({wanted})", (dashed or equalled).lower()):
            return str(body)
    return ""


def _carried(package: str, name: str) -> str:
    file = next((file for file in metadata.files(package) or () if file.name == name), None)
    return file.read_binary().decode(errors="replace").replace("\r\n", "\n") if file else ""


def _system_library(path: Path) -> Component:
    texts = {file.name: file.read_bytes() for file in _system_notices(path) if file.is_file()}
    return Component(path.name, "see its text", texts)


def _system_notices(library: Path) -> Iterator[Path]:
    """Ask whichever package manager installed it."""
    if shutil.which("dpkg"):
        for line in _lines("dpkg", "--search", f"*/{library.name}"):
            yield Path("/usr/share/doc", line.partition(":")[0], "copyright")
    if shutil.which("rpm"):
        yield from map(Path, _lines("rpm", "--query", "--licensefiles", "--file", str(library)))


def _lines(*command: str) -> list[str]:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines()
