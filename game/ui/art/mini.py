"""The small body diagram for roster cards and above units' heads."""

import pygame

from game.ui.art.body import Body
from game.ui.art.figure import PROSTHESIS_COLOR
from game.ui.art.look import Look, PartLook
from game.ui.art.paint import Swaps, blank, dyed, outlined, silhouette
from game.ui.art.states import WELL, add_pattern, dashed, state_color


def paint_mini(body: Body, look: Look, height: int, gore: Swaps) -> pygame.Surface | None:
    """Return the diagram, or nothing if this body has no small picture."""
    strip = body.mini
    cast = list(body.cast(look).values())
    if strip is None or strip.width < len(cast):
        return None
    size = (strip.width // len(cast), strip.height)
    shapes = [strip.subsurface((index * size[0], 0), size) for index in range(len(cast))]
    diagram = blank(size)
    for part, shape in zip(cast, shapes, strict=True):
        diagram.blit(outlined(shape), (-1, -1))
        diagram.blit(_filled(body, shape, part), (0, 0))
    drop = dyed(body.folders.bundled("marks/bleeding.small"), gore)
    for part, shape in zip(cast, shapes, strict=True):
        if part.bleeding:
            place = drop.get_rect(midbottom=shape.get_bounding_rect().move(0, 3).midbottom)
            diagram.blit(drop, place.clamp(diagram.get_rect()))
    return _resized(diagram, height)


def _filled(body: Body, shape: pygame.Surface, part: PartLook) -> pygame.Surface:
    color = state_color(body.folders, part.state)
    if part.lost:
        ghost = silhouette(shape, WELL)
        ghost.blit(dashed(shape, color, 1, 1), (0, 0))
        return ghost
    if part.state == "sound":
        # Dimmed, so that the eye goes to the wounds.
        color = pygame.Color(PROSTHESIS_COLOR) if part.prosthesis else color.lerp(WELL, 0.18)
    filled = silhouette(shape, color)
    add_pattern(body.folders, filled, part.state, period=1)
    return filled


def _resized(diagram: pygame.Surface, height: int) -> pygame.Surface:
    """Enlarge by a whole number and shrink from there, which keeps pixels even and sharp."""
    enlarged = pygame.transform.scale_by(diagram, -(-height // diagram.height))
    width = max(1, round(diagram.width * height / diagram.height))
    return pygame.transform.smoothscale(enlarged, (width, height))
