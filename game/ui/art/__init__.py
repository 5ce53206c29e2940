"""Unit art, body diagrams, icons and effects, composed from the pictures in art folders."""

from game.ui.art.art import Art
from game.ui.art.doll import Landmarks
from game.ui.art.figure import Figure, PartLabel
from game.ui.art.formats import DOLL_SIZE, FEET
from game.ui.art.look import STATES, Look, PartLook
from game.ui.art.mod_check import check_art

__all__ = [
    "DOLL_SIZE",
    "FEET",
    "STATES",
    "Art",
    "Figure",
    "Landmarks",
    "Look",
    "PartLabel",
    "PartLook",
    "check_art",
]
