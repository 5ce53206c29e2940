"""Unit art, body diagrams, icons and effects, composed from the pictures in art folders."""

from game.ui.art.art import Art
from game.ui.art.check import check_art
from game.ui.art.doll import Landmarks
from game.ui.art.figure import Figure, Label
from game.ui.art.formats import DOLL_SIZE, FEET
from game.ui.art.look import STATES, Look, PartLook

__all__ = [
    "DOLL_SIZE",
    "FEET",
    "STATES",
    "Art",
    "Figure",
    "Label",
    "Landmarks",
    "Look",
    "PartLook",
    "check_art",
]
