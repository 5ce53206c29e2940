"""The ways in which a bot loses a battle by breaking the protocol."""

from typing import Literal

from game.rules.unit import SIDE_NAMES, Side
from game.text import noun, tr, translatable

Lapse = Literal["unstarted", "exited", "silent", "deaf", "refused", "endless"]

_TEXTS: dict[Lapse, str] = {
    "unstarted": translatable("{side}'s bot could not be started"),
    "exited": translatable("{side}'s bot exited or closed a pipe"),
    "silent": translatable("{side}'s bot was silent for ten seconds"),
    "deaf": translatable("{side}'s bot did not read its input for ten seconds"),
    "refused": translatable("{side}'s bot was refused three times in a row"),
    "endless": translatable("{side}'s bot gave 2,000 commands in one turn"),
}


def lapse_text(side: Side, lapse: Lapse) -> str:
    return tr(_TEXTS[lapse], side=noun(SIDE_NAMES[side]))
