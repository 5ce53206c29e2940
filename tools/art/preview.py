"""Writes contact sheets of all the art, as the game composes it: `python -m tools.art.preview FOLDER`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.rules.frozen import replace
from game.ui.art import FEET, STATES, Art, Look, PartLook
from game.ui.art.formats import BodyArt, read_record
from tools.art.__main__ import BODIES, CRAB_ART, GAME_ART
from tools.art.drawing import sheet
from tools.art.palette import GRASS, PANEL, TEXT
from tools.art.pixels import blank, save

ROLES = {
    "rifleman": "rifle",
    "breacher": "shotgun",
    "marksman": "marksman_rifle",
    "gunner": "machine_gun",
    "medic": "pistol",
    "raider": "machete",
    "grenadier": "rifle",
}
VIEW = pygame.Rect(8, 12, 52, 48)
ZOOM = 3
GAP = 4
TITLE_WIDTH = 110

Row = tuple[str, list[pygame.Surface]]


def _rig(body: str) -> BodyArt:
    return read_record(BODIES[body] / "bodies" / body / "body.toml", BodyArt)


def _on_grass(art: Art, look: Look, pose: str = "idle", frame: int = 0) -> pygame.Surface:
    doll = art.doll(look, pose, frame)
    ground = blank(*doll.size)
    ground.fill(GRASS[3])
    for under in (art.shadow(), art.base(look.side)):
        ground.blit(under, under.get_rect(center=FEET))
    ground.blit(doll)
    return pygame.transform.scale_by(ground.subsurface(VIEW), ZOOM)


def _state_rows(art: Art, body: str) -> Iterator[Row]:
    """Each part in each state: bare, then armored on the other side, then with each mark."""
    for part in _rig(body).parts:
        bare = [PartLook(part.name, state) for state in STATES]
        marked = [
            PartLook(part.name, "hurt", bleeding=True),
            PartLook(part.name, "hurt", bandaged=True),
            PartLook(part.name, "severed", bandaged=True),
            PartLook(part.name, scarred=True),
            PartLook(part.name, prosthesis=True),
        ]
        armored = [replace(look, armor=part.armors[-1]) for look in bare]
        for side, looks in enumerate([bare + marked, armored + marked]):
            yield part.name, [_on_grass(art, Look(body, "", side, parts=(look,))) for look in looks]


def _role_rows(art: Art) -> Iterator[Row]:
    for side in (0, 1):
        looks = [Look("human", role, side, index, ROLES[role]) for index, role in enumerate(ROLES)]
        looks += [Look("dog", "dog", side, side), Look("crab", "crab", side, side)]
        for vest in (None, "light_vest", "heavy_vest"):
            worn = (PartLook("torso", armor=vest), PartLook("head", armor=vest and "helmet"))
            dressed = [replace(look, parts=worn) for look in looks]
            yield (
                vest or "bare",
                [_on_grass(art, look) for look in [*dressed, replace(dressed[0], courier=True)]],
            )
        yield "portraits", [pygame.transform.scale_by(art.portrait(look), 4) for look in looks]


def _pose_rows(art: Art, look: Look) -> Iterator[Row]:
    groups = ("idle walk aim", "fire strike throw", "flinch hunker kneel downed", "fall dead limp")
    leg = next(part.name for part in _rig(look.body).parts if part.kind == "leg")
    lame = replace(look, parts=(PartLook(leg, "disabled"),))
    for group in groups:
        shown = [(lame if pose == "limp" else look, pose) for pose in group.split()]
        frames = [(*each, frame) for each in shown for frame in range(art.frame_count(*each))]
        yield group.replace(" ", "\n"), [_on_grass(art, *frame) for frame in frames]


def _diagram_rows(art: Art) -> Iterator[Row]:
    for body in BODIES:
        parts = _rig(body).parts
        outfits = [
            [PartLook(part.name) for part in parts],
            [PartLook(part.name, state) for part, state in zip(parts, STATES[::-1], strict=True)],
            [PartLook(part.name, "hurt", part.armors[0]) for part in parts],
            [PartLook(part.name, "disabled", part.armors[-1], bleeding=True) for part in parts],
            [PartLook(part.name, bandaged=True, scarred=True) for part in parts],
            [PartLook(part.name, prosthesis=part.kind != "torso") for part in parts],
        ]
        looks = [Look(body, "", 0, parts=tuple(outfit)) for outfit in outfits]
        figures = [art.figure(look, 300, parts[index].name).surface for index, look in enumerate(looks)]
        yield body, figures + [art.mini(look, height) for height in (30, 60) for look in looks[:4]]
    yield "legend", [art.swatch(state, size) for size in (12, 16, 32) for state in STATES]


def _item_rows(art: Art) -> Iterator[Row]:
    def names(folder: str) -> list[str]:
        return sorted(path.stem for path in (GAME_ART / folder).glob("*.png") if "." not in path.stem)

    icons = [pygame.transform.scale_by(art.icon(name), ZOOM) for name in names("icons")]
    for start in range(0, len(icons), 24):
        yield "icons", icons[start : start + 24]
    yield "weapons", [pygame.transform.scale_by(art.weapon(name), ZOOM) for name in names("weapons")]
    for name in names("effects"):
        strip = sheet([art.effect(name)])
        ground = blank(*strip.size)
        ground.fill(GRASS[3])
        ground.blit(strip)
        yield name, [pygame.transform.scale_by(ground, 2)]


def _page(rows: list[Row]) -> pygame.Surface:
    font = pygame.Font(None, 20)
    heights = [max(cell.height for cell in cells) + GAP for _, cells in rows]
    page = blank(
        TITLE_WIDTH + max(sum(cell.width + GAP for cell in cells) for _, cells in rows), sum(heights)
    )
    page.fill(PANEL)
    for index, (title, cells) in enumerate(rows):
        left, top = TITLE_WIDTH, sum(heights[:index])
        page.blit(font.render(title, True, TEXT), (GAP, top + GAP))
        for cell in cells:
            left = page.blit(cell, (left, top)).right + GAP
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--reduced-gore", action="store_true")
    options = parser.parse_args()
    pygame.font.init()
    art = Art([CRAB_ART.parent], gore=not options.reduced_gore)
    soldiers = (Look("human", "rifleman", 0, 0, "rifle"), Look("human", "raider", 1, 1, "machete"))
    animals = (Look("dog", "dog", 0), Look("crab", "crab", 1))
    pages = {f"states_{body}": list(_state_rows(art, body)) for body in BODIES} | {
        "roles": list(_role_rows(art)),
        "poses_soldiers": [row for look in soldiers for row in _pose_rows(art, look)],
        "poses_animals": [row for look in animals for row in _pose_rows(art, look)],
        "diagrams": list(_diagram_rows(art)),
        "items": list(_item_rows(art)),
    }
    for name, rows in pages.items():
        save(_page(rows), options.folder / f"{name}.png")


if __name__ == "__main__":
    main()
