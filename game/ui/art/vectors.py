"""Drawings that are kept as SVG, so that they can be dyed and are sharp at any size."""

import io
from collections.abc import Iterable, Mapping
from functools import cache
from string import Template
from typing import Literal

import pygame

from game.rules.frozen import Frozen
from game.ui.art.folders import BUNDLED
from game.ui.art.formats import Point, read_record
from game.ui.art.paint import converted

ViewBox = tuple[float, float, float, float]
"""The left, top, width and height of a part of a drawing."""


class Sheet(Frozen, frozen=True):
    version: Literal[1]
    dyes: dict[str, dict[str, str]]
    drawings: dict[str, str]

    def drawn(self, names: Iterable[str], transform: str = "") -> str:
        """Join those of the drawings that the sheet has, first at the bottom."""
        drawings = "".join(self.drawings.get(name, "") for name in names)
        return f'<g transform="{transform}">{drawings}</g>' if transform else drawings

    def colors(self, *dyes: str) -> dict[str, str]:
        return {key: color for dye in dyes for key, color in self.dyes.get(dye, {}).items()}


@cache
def read_sheet(name: str) -> Sheet:
    return read_record(BUNDLED / "sheets" / f"{name}.toml", Sheet)


def rendered(svg: str, colors: Mapping[str, str], view: ViewBox, size: Point) -> pygame.Surface:
    left, top, width, height = view
    document = (
        f'<svg width="{size[0]}" height="{size[1]}"><g stroke-linejoin="round" stroke-linecap="round" '
        f'transform="scale({size[0] / width:.5f} {size[1] / height:.5f}) translate({-left:.2f} {-top:.2f})">'
        f"{Template(svg).substitute(colors)}</g></svg>"
    )
    return converted(pygame.image.load(io.BytesIO(document.encode()), "svg"))
