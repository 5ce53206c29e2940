"""Regenerates every picture in the game's and the example mod's art folders, or only some bodies'."""

import argparse
from itertools import chain

from game.paths import ASSETS
from game.ui.art.body import Body
from game.ui.art.folders import ArtFolders
from tools.art.dolls import DollPainter
from tools.art.effects import effect_pictures
from tools.art.figures import figure_pictures
from tools.art.fire import fire_pictures
from tools.art.items import icon_pictures, weapon_pictures
from tools.art.marks import mark_pictures
from tools.art.pixels import save
from tools.art.vectors import SHEETS, sheet_text

GAME_ART = ASSETS / "art"
CRAB_ART = ASSETS / "mods" / "marsh_crab" / "art"
BODIES = {
    path.parent.name: art for art in (GAME_ART, CRAB_ART) for path in sorted(art.glob("bodies/*/body.toml"))
}
CRAB_PICTURES = {"weapons/pincer"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="BODY", help='a body, "faces", "valley" or "items"')
    wanted = parser.parse_args().only or [*BODIES, *SHEETS, "items"]
    items = chain(icon_pictures(), weapon_pictures(), mark_pictures(), effect_pictures(), fire_pictures())
    for name, picture in items if "items" in wanted else ():
        save(picture, (CRAB_ART if name in CRAB_PICTURES else GAME_ART) / f"{name}.png")
    for sheet in (sheet for sheet in SHEETS if sheet in wanted):
        (GAME_ART / "sheets" / f"{sheet}.toml").write_text(sheet_text(sheet), encoding="utf-8", newline="\n")
    for body in (body for body in BODIES if body in wanted):
        folder, art = BODIES[body] / "bodies" / body, Body(ArtFolders([CRAB_ART.parent]), body).art
        for name, picture in chain(DollPainter(body, art).pictures(), figure_pictures(body, art)):
            save(picture, folder / f"{name}.png")


if __name__ == "__main__":
    main()
