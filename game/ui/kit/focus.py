"""Where the player's attention is in one scene, and what their input does to its regions."""

from collections.abc import Callable, Iterable, Iterator

import pygame
from pygame import Rect

from game.ui.input.mouse import Mouse
from game.ui.kit.painter import DIRECTIONS
from game.ui.kit.regions import Region

SIDEWAYS_COST = 4  # Moving the focus prefers a far control in line to a near one off to the side.


class Focus:
    """Tracks the hovered, focused, pressed and inspected regions of the last frame drawn."""

    def __init__(self, play: Callable[[str], object], refuse: Callable[[str], object]) -> None:
        self._play = play
        self._refuse = refuse
        self.regions: list[Region] = []
        self.focused: Rect | None = None
        self.inspected: Rect | None = None
        self.pressed: Region | None = None
        self._pointer: tuple[int, int] | None = None
        self._hovered: list[Region] = []
        self._shows_focus = False
        self._buttons_taken: set[int] = set()

    def refresh(self, regions: list[Region], pointer: tuple[int, int] | None, *, shows_focus: bool) -> bool:
        """Adopt a frame's regions, and say whether that changes what should be lit."""
        before = self.lit
        self.regions, self._shows_focus = regions, shows_focus
        self._point_at(pointer)
        self._keep_focus()
        if self.inspected and not self._at(self.inspected, self._explained()):
            self.inspected = None
        return self.lit != before

    @property
    def lit(self) -> list[Rect]:
        """The rectangles that the player is pointing at, by whatever means, and that should show it."""
        return self._pointed_at(region for region in self._hovered if region.lights_up)

    @property
    def under_pointer(self) -> bool:
        """Whether the interface, rather than the scene behind it, is under the mouse."""
        return any(region.solid or region.pressable for region in self._hovered)

    def explaining(self) -> Region | None:
        """Return the region whose tooltip is wanted."""
        places = self._pointed_at(self._hovered)
        explained = self._explained() if places else []
        return next(filter(None, (self._at(rect, explained) for rect in places)), None)

    def mouse(self, mouse: Mouse) -> bool:
        """Handle the mouse, and say whether the interface used it up."""
        before = self._target()
        self._point_at(mouse.position)
        self.inspected = None
        if mouse.kind == "move":
            return self._move(mouse.position, before)
        if mouse.kind == "wheel":
            if on_wheel := next((region.on_wheel for region in self._hovered if region.on_wheel), None):
                on_wheel(-mouse.wheel)
            return bool(on_wheel) or self.under_pointer
        if mouse.kind == "up":
            # A release goes wherever its press went, so a drag that began on the board ends there.
            ours = mouse.button in self._buttons_taken
            self._buttons_taken.discard(mouse.button)
            if mouse.button == pygame.BUTTON_LEFT:
                self._release()
            return ours
        if not self.under_pointer:
            self._buttons_taken.discard(mouse.button)
            return False
        self._buttons_taken.add(mouse.button)
        if mouse.button == pygame.BUTTON_LEFT:
            self._press(mouse.position)
        return True

    def inspect(self, action: str) -> bool:
        """Step through the tooltips. While one is shown this way, the arrows move between them."""
        explained = self._explained()
        if action == "inspect":
            places = _places(explained)
            index = places.index(self.inspected) + 1 if self.inspected in places else 0
            self.inspected = places[index] if index < len(places) else None
            return True
        if self.inspected and action in DIRECTIONS:
            self.inspected = _neighbor(self.inspected, action, explained) or self.inspected
            return True
        was_inspecting, self.inspected = self.inspected is not None, None
        return was_inspecting and action == "back"

    def act(self, action: str, *, navigable: bool) -> bool:
        """Offer an action to the focused control, then to the buttons that show its key."""
        self._keep_focus()  # A scene may have let go of it since the last frame.
        if navigable and self._offer(action):
            return True
        if shortcut := next((region for region in reversed(self.regions) if region.action == action), None):
            self._click(shortcut)
            return True
        return navigable and self._navigate(action)

    def _offer(self, action: str) -> bool:
        focused = self._at(self.focused, self._focusable())
        if not focused:
            return False
        for region in reversed(self.regions):
            if region.on_action and region.rect.contains(focused.rect) and region.on_action(action):
                self._play("hover")
                return True
        if action == "confirm" and focused.pressable:
            self._click(focused)
            return True
        if action in ("pan_up", "pan_down"):
            return self._scroll(focused.rect, 1 if action == "pan_down" else -1)
        return False

    def _scroll(self, near: Rect, steps: int) -> bool:
        scrolling = [region for region in self.regions if region.on_wheel]
        nearest = min(scrolling, key=lambda region: _gaps(region.rect, near), default=None)
        if nearest and nearest.on_wheel:
            nearest.on_wheel(steps)
        return nearest is not None

    def _navigate(self, action: str) -> bool:
        places = _places(self._focusable())
        if self.focused is None or self.focused not in places:
            return False
        if action in DIRECTIONS:
            target = _neighbor(self.focused, action, self._focusable())
        elif action in ("next", "previous"):
            target = places[(places.index(self.focused) + (1 if action == "next" else -1)) % len(places)]
        else:
            return False
        if target:
            self.focused = target
            self._play("hover")
        return True

    def _move(self, position: tuple[int, int], before: Region | None) -> bool:
        if self.pressed and self.pressed.on_drag:
            self.pressed.on_drag(position)
            return True
        target = self._target()
        if target and target.on_click and not (before and before.rect == target.rect):
            self._play("hover")
        return False

    def _press(self, position: tuple[int, int]) -> None:
        self.pressed = self._target()
        owner = next((region for region in self._hovered if region.focusable), None)
        self.focused = owner.rect if owner else self.focused
        if self.pressed and self.pressed.on_drag:
            self.pressed.on_drag(position)

    def _release(self) -> None:
        pressed, self.pressed, target = self.pressed, None, self._target()
        if pressed and target and target.rect == pressed.rect:
            self._click(target)

    def _click(self, region: Region) -> None:
        if region.refusal:
            self._refuse(region.refusal)
        elif region.on_click:
            self._play("back" if region.action == "back" else "confirm" if region.default else "click")
            region.on_click()

    def _pointed_at(self, hovered: Iterable[Region]) -> list[Rect]:
        if self.inspected:
            return [self.inspected]
        if self._pointer is not None:
            return [region.rect for region in hovered if region.pressable or region.explained]
        return [self.focused] if self.focused and self._shows_focus else []

    def _point_at(self, pointer: tuple[int, int] | None) -> None:
        self._pointer = pointer
        self._hovered = list(self._beneath(pointer)) if pointer else []

    def _beneath(self, point: tuple[int, int]) -> Iterator[Region]:
        for region in reversed(self.regions):
            if region.rect.collidepoint(point):
                yield region
                if region.solid:
                    return

    def _keep_focus(self) -> None:
        """Start on the default control, and move to the nearest one when the focused one goes away."""
        focusable = self._focusable()
        if not focusable or self._at(self.focused, focusable):
            return
        if self.focused is None:
            self.focused = min(
                focusable, key=lambda region: (not region.default, region.action == "back")
            ).rect
        else:
            center = pygame.Vector2(self.focused.center)
            self.focused = min(_places(focusable), key=lambda rect: center.distance_to(rect.center))

    def _target(self) -> Region | None:
        return next((region for region in self._hovered if region.pressable), None)

    def _focusable(self) -> list[Region]:
        return [region for region in self.regions if region.focusable]

    def _explained(self) -> list[Region]:
        return [region for region in self.regions if region.explained]

    @staticmethod
    def _at(rect: Rect | None, regions: list[Region]) -> Region | None:
        return next((region for region in reversed(regions) if rect and region.rect == rect), None)


def _places(regions: Iterable[Region]) -> list[Rect]:
    return list({tuple(region.rect): region.rect for region in regions}.values())


def _gaps(one: Rect, other: Rect) -> tuple[int, int]:
    """Return the clear space between two rectangles, across and down."""
    return (
        max(0, one.left - other.right + 1, other.left - one.right + 1),
        max(0, one.top - other.bottom + 1, other.top - one.bottom + 1),
    )


def _neighbor(start: Rect, direction: str, regions: list[Region]) -> Rect | None:
    axis = 0 if direction in ("left", "right") else 1
    sign = DIRECTIONS[direction][axis]

    def lies_ahead(rect: Rect) -> bool:
        near_edge = rect.topleft[axis] if sign > 0 else rect.bottomright[axis]
        far_edge = start.bottomright[axis] if sign > 0 else start.topleft[axis]
        past_middle = sign * (near_edge - start.center[axis]) > 0
        return past_middle and sign * (rect.center[axis] - far_edge) > 0

    def cost(rect: Rect) -> tuple[int, int]:
        gaps = _gaps(start, rect)
        return gaps[axis] + SIDEWAYS_COST * gaps[1 - axis], abs(
            rect.topleft[1 - axis] - start.topleft[1 - axis]
        )

    return min(filter(lies_ahead, _places(regions)), key=cost, default=None)
