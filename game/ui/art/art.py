"""The interface's one way to pictures of units, icons and effects."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path

import pygame

from game.rules.frozen import replace
from game.ui.art import states
from game.ui.art.body import FALLBACK_BODY, FOUR_LEGGED_BODY, SIDES, Body
from game.ui.art.doll import FALLBACK_WEAPON, Doll, DollPainter, HeldWeapons, Landmarks, pose_frames
from game.ui.art.figure import Figure, FigurePainter
from game.ui.art.folders import ArtFolders
from game.ui.art.formats import BodyArt, Looks, PoseFrame
from game.ui.art.look import Look
from game.ui.art.mini import paint_mini
from game.ui.art.paint import Swaps, blank, dyed, swaps

PORTRAIT_SIZE = (24, 24)


class Art:
    """Nothing is read until it is asked for. Surfaces are shared, so copy one before drawing on it.

    Later mods win over earlier ones. An unknown name gets a stand-in, never an error.
    """

    def __init__(self, mod_folders: Iterable[Path] = (), gore: bool = True) -> None:
        self.gore = gore
        self._folders = ArtFolders(mod_folders)
        self._weapons = HeldWeapons(self._folders)
        self._body = lru_cache(64)(self._read_body)
        self._frames = lru_cache(512)(self._pose_frames)
        self._doll = lru_cache(768)(self._dress)
        self._limb = lru_cache(4)(self._cut_off)
        self._figure = lru_cache(16)(self._paint_figure)
        self._mini = lru_cache(128)(self._paint_mini)
        self._swatch = lru_cache(32)(states.swatch)
        self._frames_of = lru_cache(96)(self._cut_strip)

    @property
    def looks(self) -> Looks:
        """How abilities are performed and statuses are worn."""
        return self._folders.looks

    def has_body(self, name: str) -> bool:
        return self._body(name).names[0] == name

    def build(self, look: Look) -> BodyArt:
        """Return how a unit's body is drawn."""
        return self._body_of(look).art

    def frame_count(self, look: Look, pose: str) -> int:
        return len(self._frames(look, pose))

    def doll(
        self, look: Look, pose: str = "idle", frame: int = 0, facing_left: bool = False
    ) -> pygame.Surface:
        """Return the unit on a DOLL_SIZE canvas, standing on FEET. Frame numbers wrap around."""
        return self._posed(look, pose, frame, facing_left).picture

    def landmarks(
        self, look: Look, pose: str = "idle", frame: int = 0, facing_left: bool = False
    ) -> Landmarks:
        """Return where the muzzle and each part are on that same doll."""
        return self._posed(look, pose, frame, facing_left).landmarks

    def limb(self, look: Look, part: str) -> pygame.Surface:
        """Return one part of the doll on its own."""
        return self._limb(look, part)

    def portrait(self, look: Look) -> pygame.Surface:
        """Return head and shoulders as PORTRAIT_SIZE pixel art."""
        portrait = blank(PORTRAIT_SIZE)
        left, top = self._body_of(look).art.portrait
        portrait.blit(
            self._doll(replace(look, weapon=None, turned=""), PoseFrame(), False).picture, (-left, -top)
        )
        return portrait

    def base(self, side: int, selected: bool = False, wide: bool = False) -> pygame.Surface:
        """Return the marker to center on a unit's feet: round for Blue, a diamond for Orange."""
        variant = ".selected" * selected + ".wide" * wide
        return self._folders.bundled(f"marks/base.{SIDES[side % len(SIDES)]}{variant}")

    def shadow(self, wide: bool = False) -> pygame.Surface:
        """Return the shadow to center on a unit's feet."""
        return self._folders.bundled("marks/shadow" + ".wide" * wide)

    def front(self, side: int, degrees: float, guarded: bool, wide: bool) -> pygame.Surface:
        """Return the arc to center on a unit's feet. Degrees run clockwise from east."""
        name = f"marks/front.{SIDES[side % len(SIDES)]}{'.guarded' * guarded}{'.wide' * wide}"
        frames = self._frames_of(name)
        return frames[round(degrees / 360 * len(frames)) % len(frames)]

    def figure(self, look: Look, height: int, focus_part: str | None = None) -> Figure:
        return self._figure(look, max(1, height), focus_part)

    def mini(self, look: Look, height: int) -> pygame.Surface:
        """Return the small diagram. It is sharpest at a multiple of 30 pixels."""
        return self._mini(look, max(1, height))

    def swatch(self, state: str, size: int) -> pygame.Surface:
        return self._swatch(self._folders, state, max(1, size))

    def state_color(self, state: str) -> pygame.Color:
        return states.state_color(self._folders, state)

    def icon(self, name: str) -> pygame.Surface:
        """Return an icon. Of several names joined by ``|``, it is the first that has a picture."""
        pictures = (self._folders.picture(f"icons/{each}") for each in name.split("|"))
        return next(filter(None, pictures), None) or self._folders.bundled("icons/unknown")

    def weapon(self, name: str) -> pygame.Surface:
        return self._folders.picture(f"weapons/{name}") or self._folders.bundled(f"weapons/{FALLBACK_WEAPON}")

    def effect(self, name: str) -> tuple[pygame.Surface, ...]:
        """Return square frames to center on the spot. A decal's frames are variants to choose from."""
        return self._frames_of(f"effects/{name}")

    @cached_property
    def _blood(self) -> Swaps:
        return swaps(self._folders.style.gore, 0 if self.gore else 1)

    def _body_of(self, look: Look) -> Body:
        """A creature with no art is drawn as a soldier, unless it has more legs and no arms.

        A role with no gear may have a whole body of its name instead, which is like the unit's.
        """
        kinds = [part.kind for part in look.parts]
        stand_in = FOUR_LEGGED_BODY if kinds.count("leg") > 2 and "arm" not in kinds else FALLBACK_BODY
        name = next(filter(self.has_body, (look.body, *look.body_bases)), stand_in)
        for role in (look.role, *look.role_bases):
            if self._body(name).gear(role):
                break
            if name in self._body(role).names[1:]:
                return self._body(role)
        return self._body(name)

    def _read_body(self, name: str) -> Body:
        return Body(self._folders, name)

    def _pose_frames(self, look: Look, pose: str) -> tuple[PoseFrame, ...]:
        return pose_frames(self._body_of(look), look, pose)

    def _posed(self, look: Look, pose: str, frame: int, facing_left: bool) -> Doll:
        frames = self._frames(look, pose)
        return self._doll(look, frames[frame % len(frames)], facing_left)

    def _dress(self, look: Look, frame: PoseFrame, facing_left: bool) -> Doll:
        held = self._weapons.held(look.weapon) if look.weapon else None
        return DollPainter(self._body_of(look), look, frame, facing_left, held).dress(self._blood)

    def _cut_off(self, look: Look, part: str) -> pygame.Surface:
        return DollPainter(self._body_of(look), look, PoseFrame(), False, None).alone(part, self._blood)

    def _paint_figure(self, look: Look, height: int, focus_part: str | None) -> Figure:
        return FigurePainter(self._body_of(look), height, self.gore).paint(look, focus_part)

    def _paint_mini(self, look: Look, height: int) -> pygame.Surface:
        small = paint_mini(self._body_of(look), look, height, self._blood)
        return small or self._paint_figure(look, height, None).surface

    def _cut_strip(self, name: str) -> tuple[pygame.Surface, ...]:
        strip = self._folders.picture(name) or self._folders.bundled("effects/puff")
        strip, side = dyed(strip, self._blood), min(strip.size)
        return tuple(strip.subsurface(x, 0, side, side) for x in range(0, strip.width - side + 1, side))
