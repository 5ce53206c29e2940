"""What differs between systems. `.ci/windows` runs these on Windows' Python too."""

import multiprocessing
import os
import subprocess
import sys
import venv

import pygame
import pytest

from game.content.textfile import read_bytes
from game.errors import InputError
from game.ui.saving.thumbnails import picture_of, thumbnail
from tests.memory import traced
from tests.terminal import run
from tests.ui.driver import Driver
from tests.ui.kit.sketch import show
from tools import run as launcher

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")

CTRL_C_AS_A_WORKER_STARTS = """
import multiprocessing, os, signal, sys

if __name__ == "__main__":
    from game.cli import main

    multiprocessing.set_start_method(sys.argv[1])
    sys.exit(main(["simulate", "--size", "2", "--jobs", "2", "--battles", "999999", "--json"]))
try:
    os.mkdir(f"{__file__}.pressed")
except FileExistsError:
    pass
else:
    signal.raise_signal(signal.SIGINT)  # First, or the parent may end this process before it can complain.
    os.killpg(0, signal.SIGINT)
"""


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.app.close()


def test_reading_a_small_file_sets_aside_little_memory_whatever_the_limit(tmp_path):
    (tmp_path / "small").write_bytes(b"x" * 1000)
    setup = "from pathlib import Path; from game.content.textfile import read_bytes"
    work = f"assert read_bytes(Path({str(tmp_path / 'small')!a}), 256 << 20) == b'x' * 1000"
    assert traced(setup, work).peak < 1 << 20


def test_the_limit_on_a_file_is_exact(tmp_path):
    (tmp_path / "small").write_bytes(b"12345")
    assert read_bytes(tmp_path / "small", 5) == b"12345"
    with pytest.raises(InputError, match="larger than"):
        read_bytes(tmp_path / "small", 4)


def test_the_launchers_environment_starts_in_a_folder_that_is_not_ascii(tmp_path, monkeypatch):
    root = tmp_path / "Łukasz"
    python = root / launcher.PYTHON.relative_to(launcher.ROOT)
    venv.create(root / ".venv", symlinks=os.name != "nt")
    (root / "checkout.py").write_text("print('found')")
    packages = next((root / ".venv").rglob("site-packages"))
    (packages / "_editable_impl_called_shot.pth").write_text(str(root), encoding="utf-8")
    monkeypatch.setattr(launcher, "ROOT", root)
    monkeypatch.setattr(launcher, "ENVIRONMENT", root / ".venv")
    launcher.point_at_checkout()
    plain_locale = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0"}
    assert subprocess.check_output([python, "-m", "checkout"], env=plain_locale, text=True) == "found\n"


@not_on_windows
@pytest.mark.parametrize("command", [[], ["map", "list"], ["simulate", "--squad", "mine"]])
def test_the_home_of_an_unknown_user_gets_a_message(monkeypatch, command):
    monkeypatch.setenv("CALLEDSHOT_HOME", "~nosuch/x")
    code, _, error = run(*command)
    assert code == 2 and "CALLEDSHOT_HOME: '~nosuch/x'" in error


@not_on_windows
@pytest.mark.parametrize("method", sorted({*multiprocessing.get_all_start_methods()} - {"fork"}))
def test_ctrl_c_as_the_workers_start_is_quiet(tmp_path, method):
    (tmp_path / "program.py").write_text(CTRL_C_AS_A_WORKER_STARTS)
    done = subprocess.run(
        [sys.executable, tmp_path / "program.py", method],
        env=os.environ | {"PYTHONPATH": str(launcher.ROOT)},
        capture_output=True,
        text=True,
        start_new_session=True,
        timeout=60,
    )
    assert (done.returncode, "Traceback" in done.stderr) == (130, False), done.stderr


def test_pictures_of_a_window_with_alpha_are_opaque(driver, monkeypatch):
    display = driver.app.display
    masks = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
    display.surface = pygame.Surface(display.surface.size, pygame.SRCALPHA, 32, masks)
    display.surface.set_alpha(None)
    monkeypatch.setattr(display, "measure", lambda _: False)
    bar = pygame.Rect(0, 0, 300, 40)

    def paint(panel):
        panel.fill(bar, (0, 0, 90))
        panel.text("End turn", bar, color=(255, 255, 255))

    show(driver, lambda canvas: canvas.cached("bar", bar, None, paint, opaque=True))
    screenshot = pygame.image.load(display.save_screenshot())
    assert max(screenshot.get_at((x, 20)).r for x in range(100)) > 200
    for picture in (screenshot, picture_of(thumbnail(driver.app, b""))):
        assert set(pygame.image.tobytes(picture, "RGBA")[3::4]) == {255}


def test_the_window_asks_for_sharp_pixels_and_the_input_methods_candidates(monkeypatch):
    hints = {"SDL_WINDOWS_DPI_AWARENESS": "permonitorv2", "SDL_IME_SHOW_UI": "1"}
    for name in hints:
        monkeypatch.delenv(name, raising=False)
    at_start, start = {}, pygame.display.init
    monkeypatch.setattr(pygame.display, "init", lambda: at_start.update(os.environ) or start())
    Driver().app.close()
    assert hints.items() <= at_start.items()
