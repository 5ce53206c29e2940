"""What somebody looks like. Data gives as much of a face as it cares to, and the name decides the rest."""

from random import Random
from typing import Literal, get_args
from zlib import crc32

from msgspec.structs import asdict

from game.grammar import gender_of
from game.rules.frozen import Frozen, replace

Kind = Literal["man", "woman", "dog"]
Age = Literal["child", "young", "grown", "old"]
Shape = Literal["oval", "round", "square", "long"]
Skin = Literal["fair", "brown", "dark", "olive"]
HairColor = Literal["brown", "black", "blond", "gray", "red", "white"]
Hair = Literal[
    "bald", "receding", "cropped", "short", "parted", "curly", "wild", "bob", "long", "bun", "braid"
]
Beard = Literal["none", "stubble", "mustache", "goatee", "sideburns", "full", "long"]
Eyes = Literal["round", "narrow", "heavy"]
Nose = Literal["straight", "broad", "hooked", "small"]
Mood = Literal["calm", "kind", "stern", "worried", "sly", "tired"]
Hat = Literal[
    "none", "cap", "straw", "brimmed", "scarf", "hood", "wool", "fur", "beret", "peaked", "hardhat", "goggles"
]
Clothes = Literal[
    "shirt", "apron", "overalls", "shawl", "suit", "robe", "coat", "fatigues", "uniform", "armor"
]
Cloth = Literal["blue", "orange", "red", "green", "brown", "gray", "black", "white", "purple"]
Mark = Literal[
    "glasses", "monocle", "pipe", "earring", "freckles", "soot", "war_paint", "medals",
    "scar", "burn", "eye_patch", "bandage", "sling", "steel_jaw", "steel_arm", "helmet", "bars", "dead",
]  # fmt: skip

# In the order of the dyes of the battle's dolls, which the same number picks from.
_SKINS: tuple[Skin, ...] = get_args(Skin)
_HAIR_COLORS: tuple[HairColor, ...] = ("brown", "black", "blond", "black", "gray")
_COATS: tuple[HairColor, ...] = ("brown", "gray", "blond")
_MENS_HAIR: tuple[Hair, ...] = ("bald", "cropped", "short", "short", "parted", "parted", "curly", "wild")
_OLD_MENS_HAIR: tuple[Hair, ...] = ("bald", "receding", "receding", "parted", "wild")
_WOMENS_HAIR: tuple[Hair, ...] = ("short", "curly", "bob", "bob", "long", "bun", "bun", "braid", "braid")
_BEARDS: tuple[Beard, ...] = ("none", "none", "stubble", "stubble", "mustache", "goatee", "sideburns", "full")


class Face(Frozen, frozen=True, omit_defaults=True):
    kind: Kind | None = None
    age: Age | None = None
    shape: Shape | None = None
    skin: Skin | None = None
    hair: Hair | None = None
    hair_color: HairColor | None = None
    """Also a dog's coat."""
    beard: Beard | None = None
    eyes: Eyes | None = None
    nose: Nose | None = None
    mood: Mood | None = None
    hat: Hat | None = None
    clothes: Clothes | None = None
    color: Cloth | None = None
    """Of the clothes."""
    marks: tuple[Mark, ...] = ()

    def over(self, other: "Face") -> "Face":
        """Return this face, with *other*'s features wherever it has none, and the marks of both."""
        given = {key: value for key, value in asdict(self).items() if value is not None}
        return replace(other, **given | {"marks": tuple(dict.fromkeys((*other.marks, *self.marks)))})

    def variant(self, name: str) -> int:
        """Return the number that gives a doll this face's skin, and the nearest hair that dolls have."""
        face = self.filled(name)
        hair = {"red": "brown", "white": "gray"}.get(face.hair_color or "", face.hair_color)
        return next(
            number
            for number in range(len(_SKINS) * len(_HAIR_COLORS))
            if (_SKINS[number % len(_SKINS)], _HAIR_COLORS[number % len(_HAIR_COLORS)]) == (face.skin, hair)
        )

    def filled(self, name: str) -> "Face":
        """Return the whole face of whoever is called *name*."""
        number = crc32(name.encode(errors="replace"))
        pick = Random(number).choice
        kind = self.kind or ("woman" if gender_of(name) == "she" else "man")
        colors = _COATS if kind == "dog" else _HAIR_COLORS
        color = colors[number % len(colors)]
        age = self.age or pick(("grown", "old") if color == "gray" else ("young", "grown"))
        hair = _WOMENS_HAIR if kind == "woman" else _OLD_MENS_HAIR if age == "old" else _MENS_HAIR
        drawn = Face(
            kind=kind,
            age=age,
            shape=pick(get_args(Shape)),
            skin=_SKINS[number % len(_SKINS)],
            hair=pick(hair),
            hair_color="gray" if age == "old" and kind != "dog" else color,
            beard=pick(_BEARDS) if kind == "man" and age != "child" else "none",
            eyes=pick(get_args(Eyes)),
            nose=pick(get_args(Nose)),
            mood=pick(get_args(Mood)),
            hat="none",
            clothes=pick(("shirt", "coat", "apron", "overalls")),
            color=pick(("red", "green", "brown", "gray", "purple")),
        )
        return self.over(drawn)
