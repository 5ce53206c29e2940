"""Updates the catalogs from the game's text, and reports what is missing or wrong in them."""

import argparse
import sys
from pathlib import Path

from game.errors import InputError
from game.paths import ASSETS
from tools.messages.areas import AREAS
from tools.messages.catalogs import Translation
from tools.messages.source import catalog


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="a language, old or new (default: all)")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if any is missing")
    parser.add_argument("--folder", type=Path, default=ASSETS / "languages", help="such as a mod's languages")
    options = parser.parse_args()
    source, failed = catalog(), False
    for code in options.codes or sorted(path.name for path in options.folder.glob("*/")):
        try:
            translation = Translation(options.folder / code, source)
        except InputError as error:
            print(error, file=sys.stderr)
            return 2
        if not options.check:
            translation.write()
        missing = {area: count for area in AREAS if (count := len(translation.missing(area)))}
        total, faults = len(translation.source), list(translation.faults())
        print(f"{code}: {total - sum(missing.values())} of {total} translated")
        for line in (*(f"{area}.po: {count} missing" for area, count in missing.items()), *faults):
            print(f"  {line}")
        failed |= bool(faults or (options.check and missing))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
