"""Regenerates every picture in the game's and the example mod's art folders."""

from itertools import chain

from game.paths import ASSETS
from game.ui.art.formats import BodyArt, read_record
from tools.art.dolls import DollPainter
from tools.art.effects import effect_pictures
from tools.art.figures import figure_pictures
from tools.art.fire import fire_pictures
from tools.art.items import icon_pictures, weapon_pictures
from tools.art.marks import mark_pictures
from tools.art.pixels import save

GAME_ART = ASSETS / "art"
CRAB_ART = ASSETS / "mods" / "marsh_crab" / "art"
BODIES = {"human": GAME_ART, "dog": GAME_ART, "crab": CRAB_ART}
CRAB_PICTURES = {"weapons/pincer"}


def main() -> None:
    for name, picture in chain(
        icon_pictures(), weapon_pictures(), mark_pictures(), effect_pictures(), fire_pictures()
    ):
        save(picture, (CRAB_ART if name in CRAB_PICTURES else GAME_ART) / f"{name}.png")
    for body, art_folder in BODIES.items():
        folder = art_folder / "bodies" / body
        art = read_record(folder / "body.toml", BodyArt)
        for name, picture in chain(DollPainter(body, art).pictures(), figure_pictures(body, art)):
            save(picture, folder / f"{name}.png")


if __name__ == "__main__":
    main()
