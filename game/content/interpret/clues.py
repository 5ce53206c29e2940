"""What a guess about an obstacle rests on, each with the sentence in which ``map check`` says so."""

from typing import NamedTuple

from game.text import translatable


class Clue(NamedTuple):
    sentence: str
    name: str = ""

    def called(self, name: str) -> "Clue":
        return self._replace(name=name)


NOTHING_DRAWN = Clue(translatable("{kind}: {tiles}, from cells with nothing drawn."))
SHAPES = Clue(translatable("{kind}: {tiles}, from collision shapes."))
LAYER_NAME = Clue(translatable("{kind}: {tiles}, from the layer name {name}."))
OBJECT_CLASS = Clue(translatable("{kind}: {tiles}, from the object class {name}."))
OBJECT_NAME = Clue(translatable("{kind}: {tiles}, from the object name {name}."))
PROPERTY = Clue(translatable("{kind}: {tiles}, from the property {name}."))
TILE_CLASS = Clue(translatable("{kind}: {tiles}, from the tile class {name}."))
