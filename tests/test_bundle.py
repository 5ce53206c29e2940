"""All of a bundle's making but PyInstaller itself, which is slow. `tools.bundle.check` tries a real one."""

import re
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

import msgspec
import pygame
import pytest

from game.players.process_tree import ProcessTree
from tools.bundle import HERE, ROOT, BundleError, freezing, licenses, manual, start
from tools.bundle.__main__ import main
from tools.bundle.destination import RECORD, Destination

NAMES = ["calledshot", "calledshot.zip"]


def build(folder, content="first"):
    work = folder.parent / f"work on the {content}"
    (work / "calledshot" / "inner").mkdir(parents=True)
    for name in ("calledshot/inner/file", "calledshot.zip"):
        (work / name).write_text(content)
    folder.mkdir(exist_ok=True)
    Destination(folder, NAMES).take_from(work)


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_build_replaces_the_last_and_leaves_its_neighbors(tmp_path):
    folder = tmp_path / "dist"
    build(folder)
    (folder / "notes.txt").write_text("mine")
    build(folder, "second")
    assert (
        (folder / "calledshot/inner/file").read_text() == (folder / "calledshot.zip").read_text() == "second"
    )
    assert (folder / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("name", ["calledshot/my.save", "calledshot/inner/file", "calledshot.zip", RECORD])
def test_what_somebody_added_or_changed_stops_a_build(tmp_path, name):
    folder = tmp_path / "dist"
    build(folder)
    (folder / name).write_text("mine")
    before = files_in(folder)
    with pytest.raises(BundleError, match=Path(name).name):
        build(folder, "second")
    assert files_in(folder) == before


@pytest.mark.parametrize("mine", ["dist", "dist/calledshot", f"dist/{freezing.archive_name()}"])
def test_the_command_refuses_before_it_builds(tmp_path, capsys, mine):
    (tmp_path / mine).parent.mkdir(exist_ok=True)
    (tmp_path / mine).write_text("mine")
    before = files_in(tmp_path)
    assert main([str(tmp_path / "dist")]) == 2
    assert Path(mine).name in capsys.readouterr().err and files_in(tmp_path) == before


def test_each_file_is_traced_to_a_license_or_reported(tmp_path):
    (tmp_path / "LICENSE.sdl2.txt").write_text("SDL's terms")
    libraries = ["libSDL2-2-50d1.0.so.0", "libxmp.dll", "libFLAC.14.dylib", "libnobodys.so.1"]
    sources = [Path(msgspec.__file__), Path(pygame.__file__), ROOT / "assets" / "sound" / "png.ogg"]
    out = tmp_path / "licenses"
    gaps = licenses.write(out, [*sources, *map(tmp_path.joinpath, libraries)], tmp_path)
    assert gaps == ["FLAC", "libnobodys.so.1"]
    folders = {path.name.partition("-")[0] for path in out.iterdir() if path.is_dir()}
    assert folders == {"Python", "msgspec", "pygame", "SDL", "libxmp"}
    assert (out / "SDL" / "LICENSE.txt").read_text() == "SDL's terms"
    borrowed = (out / "libxmp" / "LICENSE.txt").read_text()
    assert "Matsuoka" in borrowed and "Permission is hereby" in borrowed and borrowed.count("Copyright") == 1


def test_every_standard_text_is_still_where_it_is_read_from(tmp_path):
    table = tomllib.loads((HERE / "libraries.toml").read_text("utf-8"))
    kinds = ("terms", "pillow") if find_spec("PIL") else ("terms",)
    wanted = {name for name, entry in table.items() if entry.get("text", "").startswith(kinds)}
    if not find_spec("PyInstaller"):
        wanted.remove("FreeSansBold")
    assert wanted and not [
        name for name in wanted if len(licenses.read_text(table[name]["text"], None)) < 500
    ]


def test_the_manual_has_every_page_and_no_dead_link(tmp_path):
    manual.write(tmp_path)
    pages = {path: path.read_text("utf-8") for path in tmp_path.rglob("*.html")}
    assert {path.stem for path in pages} == {"index", *(path.stem for path in (ROOT / "docs").glob("*.md"))}
    reached = set()
    for page, html in pages.items():
        for name, anchor in re.findall(r'<\w+ (?:href|src)="(?!https:)([^"#]*)#?([^"]*)"', html):
            target = (page.parent / name).resolve() if name else page
            assert target.exists() and target.is_relative_to(tmp_path), (page.name, name)
            assert not anchor or f'id="{anchor}"' in pages[target], (page.name, name, anchor)
            reached.add(target)
    assert reached >= {*pages, tmp_path / "assets/rules/tuning.toml", tmp_path / "docs/pictures/battle.png"}


def test_each_language_has_a_readme_that_old_notepad_can_show(tmp_path):
    freezing.write_readmes(tmp_path)
    readmes = {path.name: path.read_bytes().decode() for path in tmp_path.iterdir()}
    for name, text in readmes.items():
        assert name.isascii() and name in readmes["README.txt"]
        assert text.startswith("\ufeffCalled Shot") and text.count("\n") == text.count("\r\n")
    named = set(re.findall(r"--language (\w+) --help", "".join(readmes.values())))
    assert named == {path.parent.name for path in ROOT.glob("assets/languages/*/battle.po")}


def test_a_bot_gets_nothing_of_the_bundles_environment(tmp_path, monkeypatch):
    inside = str(tmp_path / "_internal")
    monkeypatch.setattr(sys, "_MEIPASS", inside, raising=False)
    monkeypatch.setenv("_PYI_APPLICATION_HOME_DIR", inside)
    monkeypatch.setenv("LD_LIBRARY_PATH", "own")
    monkeypatch.setenv("LD_LIBRARY_PATH", inside, prepend=";" if sys.platform == "win32" else ":")
    monkeypatch.setattr("game.players.environment._look_for_libraries_in", lambda _: None)
    script = "import json, os; print(json.dumps(dict(os.environ)))"
    bot = ProcessTree([sys.executable, "-c", script])
    seen = msgspec.json.decode(bot.output.readline())
    bot.kill()
    assert seen["LD_LIBRARY_PATH"] == "own" and not any(inside in value for value in seen.values())


def test_with_no_console_a_refusal_is_shown_in_a_box(monkeypatch):
    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: boxes.append(text))
    monkeypatch.setattr(sys, "argv", ["Called Shot.exe", "load", "nowhere.save"])
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert start.main() == 2
    assert len(boxes) == 1 and "nowhere.save" in boxes[0]
