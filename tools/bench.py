"""The benchmark: ``python -m tools.bench [PART ...]``. Run it on an idle machine.

Each part runs in a process of its own, so that one's caches and memory do not count toward another's.
"""

import argparse
import os
import subprocess
import sys
from tempfile import TemporaryDirectory

PARTS = ("frames", "window", "screens", "ai", "online")
SLOW_PARTS = ("soak",)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS + SLOW_PARTS)}")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - {*PARTS, *SLOW_PARTS}:
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    with TemporaryDirectory() as home:
        environment = os.environ | {"CALLEDSHOT_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        return max(
            subprocess.call([sys.executable, "-m", f"tools.benchmarks.{p}"], env=environment) for p in parts
        )


if __name__ == "__main__":
    sys.exit(main())
