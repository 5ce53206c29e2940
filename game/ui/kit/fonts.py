"""Finds a font that has the letters: ours first, then the system's."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files

import pygame
import pygame.freetype

# Each package's regular and bold file. PT Sans has the Cyrillic that Atkinson lacks.
_FACES = {
    "fontpkg_atkinson_hyperlegible": "AtkinsonHyperlegible-{weight}.ttf",
    "fontpkg_pt_sans": "PT_Sans-Web-{weight}.ttf",
}
_FALLBACKS = {
    "fontpkg_noto_sans": "NotoSans[wdth,wght].ttf",
    "fontpkg_noto_sans_arabic": "NotoSansArabic[wdth,wght].ttf",
    "fontpkg_noto_sans_devanagari": "NotoSansDevanagari[wdth,wght].ttf",
    "fontpkg_noto_sans_thai": "NotoSansThai[wdth,wght].ttf",
}
# How the names of the wide-ranging fonts of Windows, macOS and Linux begin.
_SYSTEM_FAMILIES = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui", "ebrima"),
    *("pingfang", "hiraginosans", "applesdgothicneo", "arialunicode", "arialhebrew", "applesymbols"),
    *("dejavusans", "notosans", "sourcehansans", "droidsans", "wenquanyi", "nanumgothic", "freesans"),
    *("symbola", "unifont"),
)


@cache
def primary(*, bold: bool) -> str:
    return next(_candidates(bold=bold))


@lru_cache(maxsize=4096)
def covering(letters: str, *, bold: bool) -> str | None:
    """Return the path of the first font that has all of *letters*."""
    if letters.isascii():
        return primary(bold=bold)
    return next((path for path in _candidates(bold=bold) if _covers(path, letters)), None)


@lru_cache(maxsize=96)
def load(path: str, pixels: int, *, bold: bool, script: str = "", right_to_left: bool = False) -> pygame.Font:
    font = pygame.Font(path, pixels)
    if script:
        font.set_script(script)
    elif bold and not path.endswith("Bold.ttf"):
        font.bold = True  # Thickening would break the joins of a shaped script.
    if right_to_left:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _bundled(package: str, name: str) -> str | None:
    try:
        path = files(package) / "files" / name
    except ImportError:
        return None
    return str(path) if path.is_file() else None


def _candidates(*, bold: bool) -> Iterator[str]:
    """A package that is missing is passed over. pygame's own font comes last, so there is always one."""
    for package, name in (_FACES | _FALLBACKS).items():
        if path := _bundled(package, name.format(weight="Bold" if bold else "Regular")):
            yield path
    yield from _system_fonts()
    yield str(files(pygame) / pygame.font.get_default_font())


@cache
def _system_fonts() -> list[str]:
    installed = sorted(pygame.font.get_fonts())
    names = [name for family in _SYSTEM_FAMILIES for name in installed if name.startswith(family)]
    return [path for name in names if (path := pygame.font.match_font(name))]


def _covers(path: str, letters: str) -> bool:
    face = _face(path)
    return face is not None and None not in face.get_metrics(letters)


@lru_cache(maxsize=32)
def _face(path: str) -> pygame.freetype.Font | None:
    """Open a font with FreeType, which unlike the renderer admits to a missing letter."""
    pygame.freetype.init()
    try:
        face = pygame.freetype.Font(path, 12)
    except OSError:
        return None
    return face if face.scalable else None
