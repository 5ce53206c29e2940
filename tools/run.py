"""Set up a private environment beside the checkout, then start the game or, given ``test``, the tests.

It needs nothing but Python, and does the same on every platform.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(extra: str) -> None:
    """Install the project, unless this very list of dependencies has been installed before."""
    stamp = ENVIRONMENT / f"installed{extra}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    point_at_checkout()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {ENVIRONMENT} (first run only)...", file=sys.stderr)
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", f".{extra}"], cwd=ROOT, stdout=sys.stderr, check=True)
    point_at_checkout()
    stamp.write_text(wanted)


def point_at_checkout() -> None:
    """Make the install's path to the checkout relative if it is not plain ASCII.

    It is written as UTF-8, but Python 3.11 reads it in the system's encoding and dies on a name like Łukasz.
    """
    for packages in ("Lib/site-packages", "lib/*/site-packages"):
        for file in ENVIRONMENT.glob(f"{packages}/*called_shot*.pth"):
            if not file.read_bytes().isascii():
                file.write_text(os.path.relpath(ROOT, file.parent), encoding="ascii")


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Called Shot needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    try:
        install("[test]" if testing else "")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not set up {ENVIRONMENT}: {error}")
    if testing:
        on_every_core = ["-n", "auto", "--dist", "worksteal"]
        return subprocess.call([str(PYTHON), "-m", "pytest", *on_every_core, *arguments[1:]], cwd=ROOT)
    return subprocess.call([str(PYTHON), "-m", "game", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
