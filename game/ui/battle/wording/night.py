"""Words for noises, and for what alerts a guard."""

from typing import NamedTuple

from game.protocol.events import AlertCause
from game.rules.noise import Sound
from game.text import translatable


class Wording(NamedTuple):
    label: str
    """For the board."""
    line: str
    """For the log."""


NOISES: dict[Sound, Wording] = {
    "shot": Wording(translatable("A shot, about here"), translatable("A shot is heard")),
    "scuffle": Wording(translatable("A scuffle, about here"), translatable("A scuffle is heard")),
    "blast": Wording(translatable("A blast, about here"), translatable("A blast is heard")),
    "door": Wording(translatable("A door, about here"), translatable("A door is heard")),
    "alarm": Wording(translatable("A shout, about here"), translatable("A shout is heard")),
}
ALERTS: dict[AlertCause, Wording] = {
    "enemy": Wording(translatable("Sees an enemy!"), translatable("{unit} sees an enemy, and is alerted")),
    "body": Wording(translatable("Finds a body!"), translatable("{unit} finds a body, and is alerted")),
    "noise": Wording(translatable("Heard that!"), translatable("{unit} hears a noise, and is alerted")),
    "flare": Wording(translatable("Sees the flare!"), translatable("{unit} sees the flare, and is alerted")),
    "attacked": Wording(translatable("Alerted!"), translatable("{unit} is still standing, and is alerted")),
}
