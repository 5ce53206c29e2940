"""Build DIR/calledshot and an archive of it, for the system that this runs on."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bundle import BundleError, freezing, licenses
from tools.bundle.destination import Destination


def build(folder: Path, pygame_licenses: Path | None, *, strict: bool) -> list[Path]:
    destination = Destination(folder, [freezing.FOLDER, freezing.archive_name()])
    destination.check()
    folder.mkdir(parents=True, exist_ok=True)
    # Beside its final place, so that moving it there is a rename.
    with TemporaryDirectory(prefix=".building-", dir=folder) as name:
        work = Path(name)
        sources = freezing.freeze(work)
        texts = pygame_licenses or licenses.fetch_pygames(work / "pip")
        gaps = licenses.write(work / freezing.FOLDER / "licenses", sources, texts)
        if gaps:
            message = f"no license text was found for {', '.join(gaps)}; see docs/bundles.md"
            if strict:
                raise BundleError(message)
            print(f"warning: {message}", file=sys.stderr)
        freezing.pack(work)
        return destination.take_from(work)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bundle", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--strict", action="store_true", help="fail if any license's text is missing")
    parser.add_argument(
        "--pygame-licenses",
        type=Path,
        metavar="DIR",
        help="docs/licenses of pygame-ce's source, which pip otherwise downloads",
    )
    options = parser.parse_args(arguments)
    try:
        print(*build(options.folder.resolve(), options.pygame_licenses, strict=options.strict), sep="\n")
    except (BundleError, OSError) as error:
        print(f"bundle: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
