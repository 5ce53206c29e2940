"""Paint the pictures that the set-up shows for the bundled maps while it reads them.

Run it as ``python -m tools.thumbnails`` after changing a map's looks.
"""

import pygame

from game.paths import MAPS
from game.ui.screens.setup.map_list import THUMBNAILS, LoadedMap


def main() -> None:
    THUMBNAILS.mkdir(exist_ok=True)
    for path in sorted(MAPS.glob("*.tmx")):
        pygame.image.save(LoadedMap(path, seed=0).thumbnail, THUMBNAILS / f"{path.stem}.png")


if __name__ == "__main__":
    main()
