"""Portraits of clients, soldiers and enemies, layered from the drawings of assets/art/sheets/faces.toml."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

import pygame
from pygame import Rect, Surface

from game.campaign.faces import Face, Hair, Hat, Mark
from game.rules.ruleset import Ruleset
from game.rules.unit import Unit
from game.ui.art.paint import clipped
from game.ui.art.vectors import Sheet, ViewBox, read_sheet, rendered
from game.ui.kit import Canvas, Color, theme

_CLOSE_UP_BELOW = 80
"""A portrait of fewer units than this leaves out the shoulders."""
_FITS_UNDER_A_HAT: tuple[Hair, ...] = ("bald", "bob", "long", "braid")
_HIDES_THE_HAIR: tuple[Hat, ...] = ("scarf", "hood")
_SOLDIERS_HATS: tuple[Hat, ...] = ("beret", "wool", "cap", "goggles", *("none",) * 8)
_DRAB = ("green", "brown", "gray", "black", "red")
_SEALS = ("red", "green", "blue", "purple", "orange")
_HABITS: tuple[Mark, ...] = ("glasses", "earring", "freckles", "soot", "war_paint")
_DOWNCAST = ("worried", "tired")
_STRETCH = {"oval": (1, 1), "round": (1.05, 0.98), "square": (1.02, 1), "long": (0.95, 1.03)}


def draw_face(canvas: Canvas, rect: Rect, name: str, face: Face, ground: Color = theme.RAISED) -> None:
    """Fill *rect* with the portrait of whoever is called *name* in the data, in any language."""
    area = canvas.pixels(rect)
    if area.width > 0 and area.height > 0:
        close = min(rect.size) < _CLOSE_UP_BELOW
        picture = painted(name, face, area.size, ground, close=close)
        canvas.surface.blit(picture, area)


def draw_letter(canvas: Canvas, rect: Rect, name: str, ground: Color) -> None:
    """Fill *rect* with a letter under the seal of somebody whom the company never meets."""
    area = canvas.pixels(rect)
    canvas.surface.blit(_letter(name, area.size, ground), area)


def face_of(rules: Ruleset, unit: Unit) -> Face | None:
    """Return what a unit's body and side say of its face, or None unless it is a person or a dog."""
    # Formatting the name would translate it, and give each language its own faces.
    plan, pick = rules.bodies[unit.profile.body], Random(unit.name + " in camp").choice
    lineage = rules.lineage(unit.profile.body)
    marks = tuple(dict.fromkeys(_marks(rules, unit)))
    if "dog" in lineage:
        return Face(
            kind="dog",
            mood="tired" if "bandage" in marks else "kind",
            color="orange" if unit.profile.side else "blue",
            marks=marks,
        )
    if "human" not in lineage and not (plan.dexterous and plan.bleeds):
        return None
    return Face(
        kind="woman" if unit.name.gender == "she" else "man",
        mood="tired" if {"bandage", "sling"} & set(marks) else None,
        hat=pick(_SOLDIERS_HATS),
        clothes="fatigues",
        color="orange" if unit.profile.side else "blue",
        marks=(*pick([(), (), *((habit,) for habit in _HABITS)]), *marks),
    )


def _marks(rules: Ruleset, unit: Unit) -> Iterator[Mark]:
    plans = rules.bodies[unit.profile.body].parts
    for part in unit.body.parts:
        kind, mending = plans[part.name].kind, part.state not in ("sound", "severed")
        if kind == "head" and part.scarred:
            yield "scar"
        if kind == "arm" and part.prosthesis:
            yield "steel_arm"
        elif mending and kind in ("head", "arm"):
            yield "bandage" if kind == "head" else "sling"
    if not unit.alive:
        yield "dead"


@lru_cache(maxsize=96)
def painted(name: str, face: Face, size: tuple[int, int], ground: Color, *, close: bool) -> Surface:
    sheet, face, view = read_sheet("faces"), face.filled(name), _view(size, close)
    colors = sheet.colors(f"skin.{face.skin}", f"hair.{face.hair_color}", f"cloth.{face.color}")
    hat = Random(name).choice(_DRAB) if face.clothes == "fatigues" else face.color
    colors |= {key.replace("cloth", "hat"): color for key, color in sheet.colors(f"cloth.{hat}").items()}
    if face.kind == "dog":
        colors |= sheet.colors(f"coat.{face.hair_color}")
    layers = (_dog if face.kind == "dog" else _person)(sheet, face, Random(name))
    behind, head, skin, front = (rendered(layer, colors, view, size) for layer in layers)
    picture = _backdrop(size, ground)
    picture.fblits([(layer, (0, 0)) for layer in (behind, head, clipped(skin, head), front)])
    if "dead" in face.marks:
        picture = pygame.transform.grayscale(picture)
    over = [drawing for mark, drawing in (("bars", "bars"), ("dead", "ribbon")) if mark in face.marks]
    if over:
        picture.blit(rendered(sheet.drawn(over), colors, (0, 0, 100, 100), size))
    return picture


@lru_cache(maxsize=16)
def _letter(name: str, size: tuple[int, int], ground: Color) -> Surface:
    sheet, picture = read_sheet("faces"), _backdrop(size, ground)
    seal = sheet.colors(f"cloth.{Random(name).choice(_SEALS)}")
    width, height = (96 * length / min(size) for length in size)
    picture.blit(
        rendered(sheet.drawn(["letter"]), seal, (52 - width / 2, 53 - height / 2, width, height), size)
    )
    return picture


def _view(size: tuple[int, int], close: bool) -> ViewBox:
    """Frame the bust. A wide frame shows more to the sides, and a tall one more above."""
    side, bottom = (78, 86) if close else (100, 100)
    width, height = (side * length / min(size) for length in size)
    if height > width:  # Come closer, as far as the ears allow.
        width, height = (length * max(width / height, 0.76) for length in (width, height))
    return 50 - width / 2, bottom - height, width, height


def _backdrop(size: tuple[int, int], ground: Color) -> Surface:
    dark, light = theme.mix(ground, theme.SHADOW, 0.35), theme.mix(ground, theme.TEXT, 0.24)
    glow = Surface((9, 9), pygame.SRCALPHA)
    for x in range(9):
        for y in range(9):
            glow.set_at((x, y), theme.mix(light, dark, min(1, pygame.Vector2(x - 3.2, y - 3).length() / 6.5)))
    return pygame.transform.smoothscale(glow, size)


def _person(sheet: Sheet, face: Face, dice: Random) -> tuple[str, str, str, str]:
    """Return what is behind the head, the head, what lies on its skin, and what is in front."""
    child = face.age == "child"
    build, hat = "woman" if child else face.kind, "helmet" if "helmet" in face.marks else face.hat
    hatted = hat not in ("none", "goggles")
    hair = "bald" if hat in _HIDES_THE_HAIR else face.hair
    hair_drawing = "hair.tucked" if hatted and hair not in _FITS_UNDER_A_HAT else f"hair.{hair}"
    marks = [f"mark.{mark}" for mark in face.marks]
    beard = "beard.none" if "steel_jaw" in face.marks else f"beard.{face.beard}"
    features = [f"age.{face.age}", beard, hair_drawing, *marks, f"hat.{hat}"]
    wide, tall = _STRETCH[face.shape or "oval"]
    tilt = f"translate(50 {66 + 5 * child}) rotate({dice.uniform(-4, 4):.1f}) "
    pose = f"{tilt} scale({wide} {tall * (0.94 if child else 1)}) translate(-50 -66)"
    turn = f"{pose} translate({dice.uniform(-1.4, 1.4):.1f} 0)"
    eyes = f"{dice.uniform(0.94, 1.05):.2f} {1.2 if child else 1}"
    gaze = f"{turn} translate(50 45) scale({eyes}) translate(-50 -45)"
    shoulders = 0.74 if child else 0.88 if face.kind == "woman" else 1
    body = [f"neck.{build}", f"clothes.{face.clothes}.body", *(f"{mark}.body" for mark in marks)]
    womanly = face.kind == "woman" and not child
    return (
        sheet.drawn((f"{feature}.back" for feature in features), pose)
        + sheet.drawn(body, f"translate(50 0) scale({shoulders} 1) translate(-50 0)")
        + sheet.drawn(["ears"], pose),
        sheet.drawn([f"head.{build}.{face.shape}"], pose),
        sheet.drawn((f"{each}.skin" for each in ("light", *features, *["brim"] * hatted)), pose),
        sheet.drawn([f"eyes.{face.eyes}", *["lashes"] * womanly, f"brows.{face.mood}"], gaze)
        + sheet.drawn([f"{beard}.jaw"], pose)
        + sheet.drawn([*["lips"] * womanly, f"mouth.{face.mood}"], turn)
        + sheet.drawn([beard], pose)
        + sheet.drawn([f"nose.{'small' if child else face.nose}"], turn)
        + sheet.drawn(features[2:], pose),
    )


def _dog(sheet: Sheet, face: Face, dice: Random) -> tuple[str, str, str, str]:
    ears, markings = dice.choice(("pricked", "folded")), dice.choice(("blaze", "mask", "patch", "plain"))
    pose = f"rotate({dice.uniform(-9, 9):.1f} 50 60)"
    marks = [f"mark.{mark}" for mark in face.marks if mark in ("scar", "bandage", "eye_patch")]
    return (
        sheet.drawn(["dog.body"]) + sheet.drawn(["dog.ears.pricked"] * (ears == "pricked"), pose),
        sheet.drawn(["dog.head"], pose),
        sheet.drawn([f"dog.{markings}.skin", "dog.skin"], pose),
        sheet.drawn(
            [
                *["dog.tongue"] * (face.mood not in _DOWNCAST),
                "dog.face",
                *["dog.ears.folded"] * (ears == "folded"),
                *marks,
            ],
            pose,
        ),
    )
