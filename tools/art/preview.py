"""Writes contact sheets of all the art, as the game composes it: `python -m tools.art.preview FOLDER`."""

import argparse
from collections.abc import Iterable, Iterator
from itertools import chain, cycle
from pathlib import Path

import pygame

from game.rules.frozen import replace
from game.ui.art import DOLL_SIZE, FEET, STATES, Art, Look, PartLook
from game.ui.art.formats import PartArt
from tools.art.__main__ import CRAB_ART, GAME_ART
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
UNITS = (
    Look("human", "rifleman", 0, weapon="rifle"),
    Look("dog", "dog", 0),
    Look("human", "warden", 0, weapon="rifle"),
    Look("shield_bearer", "shield_bearer", 0, weapon="baton"),
    Look("flamer", "flamer", 0, weapon="flamethrower"),
    Look("officer", "officer", 0, weapon="pistol"),
    Look("boar", "boar", 0),
    Look("human", "engineer", 0, weapon="shotgun"),
    Look("drone", "drone", 0),
    Look("walker", "walker", 0),
    Look("human", "civilian", 0),
    Look("crab", "crab", 0),
)
MARKS = {
    "bleeding": PartLook("", "hurt", bleeding=True),
    "bandaged": PartLook("", "hurt", bandaged=True),
    "stump bandaged": PartLook("", "severed", bandaged=True),
    "prosthesis, scar": PartLook("", prosthesis=True, scarred=True),
}
ZOOM, SMALL_ZOOM = 3, 2
GAP = 4
TITLE_WIDTH = 110

Row = tuple[str, list[pygame.Surface]]


def _on_grass(
    art: Art, look: Look, pose: str = "idle", frame: int = 0, facing_left: bool = False, zoom: int = ZOOM
) -> pygame.Surface:
    doll, wide = art.doll(look, pose, frame, facing_left), art.build(look).wide
    ground = blank(*doll.size)
    ground.fill(GRASS[3])
    for under in () if pose in ("downed", "dead") else (art.shadow(wide), art.base(look.side, wide=wide)):
        ground.blit(under, under.get_rect(center=FEET))
    ground.blit(doll)
    return pygame.transform.scale_by(ground, zoom)


def _headings(names: Iterable[str], width: int) -> Row:
    cells = []
    for name in names:
        cells.append(blank(width, 20))
        cells[-1].blit(pygame.Font(None, 20).render(name, True, TEXT), (0, GAP))
    return "", cells


def _state_rows(art: Art, mild: Art, unit: Look) -> Iterator[Row]:
    """Each part in each state and with each mark. Then armored and bleeding, turned, with reduced gore."""
    marks = MARKS if any(map(_bleeds, _parts(art, unit))) else {}
    names = [*STATES, *marks, *(f"{state}, mild" for state in STATES[1:])]
    yield _headings(names, SMALL_ZOOM * DOLL_SIZE[0])
    for part in _parts(art, unit):
        plain = [PartLook(part.name, state) for state in STATES]
        marked = [replace(mark, name=part.name) for mark in marks.values()]
        armored = [replace(look, armor=[None, *part.armors][-1], bleeding=True) for look in plain[1:]]
        cells = [_on_grass(art, replace(unit, parts=(look,)), zoom=SMALL_ZOOM) for look in plain + marked]
        turned = [replace(unit, side=1, parts=(look,)) for look in armored]
        yield part.name, cells + [_on_grass(mild, look, facing_left=True, zoom=SMALL_ZOOM) for look in turned]


def _bleeds(part: PartArt) -> bool:
    return "bleeding" in part.rows


def _parts(art: Art, unit: Look) -> list[PartArt]:
    return [part for part in art.build(unit).parts if not part.carried_by]


def _role_rows(art: Art) -> Iterator[Row]:
    for side in (0, 1):
        looks = [Look("human", role, side, index, ROLES[role]) for index, role in enumerate(ROLES)]
        looks += [Look("dog", "dog", side, side), Look("crab", "crab", side, side)]
        yield from _dressed_rows(art, [*looks, replace(looks[0], courier=True)])


def _faction_rows(art: Art) -> Iterator[Row]:
    for side in (0, 1):
        yield from _dressed_rows(art, [replace(unit, side=side, variant=side) for unit in UNITS[2:-1]])


def _dressed_rows(art: Art, looks: list[Look]) -> Iterator[Row]:
    for vest in (None, "light_vest", "heavy_vest"):
        worn = (PartLook("torso", armor=vest), PartLook("head", armor=vest and "helmet"))
        yield vest or "bare", [_on_grass(art, replace(look, parts=worn)) for look in looks]
    yield "portraits", [pygame.transform.scale_by(art.portrait(look), 4) for look in looks]


def _pose_rows(art: Art, look: Look) -> Iterator[Row]:
    groups = ("idle walk aim fire", "strike throw flinch hunker kneel", "limp fall downed dead")
    leg = next(part.name for part in _parts(art, look) if part.kind == "leg")
    lame = replace(look, parts=(PartLook(leg, "disabled"),))
    for group in groups:
        shown = [(lame if pose == "limp" else look, pose) for pose in group.split()]
        frames = [(*each, frame) for each in shown for frame in range(min(6, art.frame_count(*each)))]
        yield group.replace(" ", "\n"), [_on_grass(art, *frame, zoom=SMALL_ZOOM) for frame in frames]


def _diagram_rows(art: Art, unit: Look) -> Iterator[Row]:
    parts = _parts(art, unit)
    outfits = [[PartLook(part.name, state) for part in parts] for state in STATES]
    outfits += [
        [PartLook(part.name, state) for part, state in zip(parts, cycle(STATES[::-1]), strict=False)],
        [PartLook(part.name, armor=[None, *part.armors][-1], bleeding=_bleeds(part)) for part in parts],
        [PartLook(part.name, bandaged=_bleeds(part), scarred=_bleeds(part)) for part in parts],
        [PartLook(part.name, prosthesis="prosthesis" in part.rows) for part in parts],
    ]
    looks = [replace(unit, parts=tuple(outfit)) for outfit in outfits]
    figures = [
        art.figure(look, 300, part.name).surface for look, part in zip(looks, cycle(parts), strict=False)
    ]
    yield "target panel", figures + [art.mini(look, 60) for look in (looks[0], *looks[6:8])]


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
    parser.add_argument("only", nargs="*", metavar="SHEET", help="a role, or roles, factions or items")
    options = parser.parse_args()
    pygame.font.init()
    art, mild = Art([CRAB_ART.parent]), Art([CRAB_ART.parent], gore=False)
    pages: dict[str, Iterable[Row]] = {
        unit.role: chain(_state_rows(art, mild, unit), _pose_rows(art, unit), _diagram_rows(art, unit))
        for unit in UNITS
    }
    pages |= {"roles": _role_rows(art), "factions": _faction_rows(art), "items": _item_rows(art)}
    for name, rows in pages.items():
        if name in (options.only or pages):
            save(_page(list(rows)), options.folder / f"{name}.png")


if __name__ == "__main__":
    main()
