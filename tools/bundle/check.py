"""Unpack a bundle's archive somewhere awkward, and see that with no Python it does what the source does."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bundle import ROOT

_KEPT = ("SYSTEMROOT", "TEMP", "TMP", "TMPDIR", "USERPROFILE", "HOME")
_SECONDS = 600
# The example bot, but it forfeits if anything of the bundle's has reached it.
_BOT = """\
import os, runpy
assert not any(name.startswith("_PYI_") or "_internal" in value for name, value in os.environ.items())
runpy.run_path({example!a}, run_name="__main__")
"""


class Game:
    def __init__(self, command: Sequence[str | Path], folder: Path, environment: dict[str, str]) -> None:
        self._command = command
        self._folder = folder
        unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        self._environment = environment | unseen | {"CALLEDSHOT_HOME": str(folder / "home")}

    def start(self, *arguments: str | Path) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [*self._command, *arguments],
            cwd=self._folder,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
        )

    def output(self, *arguments: str | Path) -> bytes | None:
        """Return None if it fails."""
        with self.start(*arguments) as process:
            return _finished(process)


def _finished(process: subprocess.Popen[bytes]) -> bytes | None:
    try:
        said, _ = process.communicate(timeout=_SECONDS)
    finally:
        process.kill()
    return None if process.returncode else said


def _cases(folder: Path) -> dict[str, list[str | Path]]:
    bot, mod = folder / "bot.py", folder / "mod"
    bot.write_text(_BOT.format(example=str(ROOT / "tools" / "example_bot.py")), "utf-8")
    mod.mkdir()
    (mod / "mod.toml").write_text('name = "Новые правила для старых солдат"\n[tuning]\nrest = 7\n', "cp1251")
    small: list[str | Path] = ["--size", "2", "--json"]
    return {
        "workers": ["simulate", "--battles", "4", "--jobs", "2", "--json"],
        "a generated map, a mod and a report": [
            *("simulate", "--map", "random", "--mod", "marsh_crab", "--report", "report.html", *small)
        ],
        "a scenario": ["simulate", "--scenario", "puzzle_short_fuse", "--json"],
        "a bot": ["simulate", "--bot", f'blue="{sys.executable}" "{bot}"', *small],
        "the maps": ["map", "list"],
        "tables in Russian": ["--language", "ru", "simulate", "--size", "1"],
        "a file in an old encoding": ["mod", "check", mod],
        "a saved campaign": ["save", "check", ROOT / "tests/storage/fixtures/camp-2.save", "--json"],
        "the window": ["--language", "ru", "demo", "--once", "--speed", "instant", "--size", "1"],
    }


def _plays_online(game: Game) -> bool:
    with ExitStack() as stack:

        def started(*arguments: str) -> subprocess.Popen[bytes]:
            process = stack.enter_context(game.start(*arguments, "--json"))
            stack.callback(process.kill)
            return process

        host = started("serve", "--size", "1", "--listen", "127.0.0.1:0")
        assert host.stdout
        invitations = json.loads(host.stdout.readline() or "{}").values()
        guests = [started("join", invitation, "--ai", "normal") for invitation in invitations]
        results = set(map(_finished, guests))
        return len(results) == 1 and None not in results and _finished(host) is not None


def checks(archive: Path, folder: Path) -> Iterator[tuple[str, bool]]:
    shutil.unpack_archive(archive, folder)
    bare = {name: os.environ[name] for name in _KEPT if name in os.environ} | {"PATH": str(folder)}
    bundle = Game([folder / "calledshot" / "calledshot"], folder, bare)
    source = Game([sys.executable, "-m", "game"], folder, bare | {"PYTHONPATH": str(ROOT)})
    for name, arguments in _cases(folder).items():
        said = bundle.output(*arguments)
        yield name, bool(said) and said == source.output(*arguments)
    yield "online", _plays_online(bundle)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bundle.check", description=__doc__)
    parser.add_argument("archive", type=Path)
    archive = parser.parse_args().archive
    if not archive.is_file():
        parser.error(f"{archive}: no such file")
    failed = False
    with TemporaryDirectory(prefix="Мои игры, Zoë ", ignore_cleanup_errors=True) as folder:
        for name, passed in checks(archive, Path(folder)):
            print("ok    " if passed else "FAILED", name, flush=True)
            failed |= not passed
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
