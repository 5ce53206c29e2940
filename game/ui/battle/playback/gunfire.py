"""How a weapon goes off, as looks.toml describes it."""

from pygame import Vector2

from game.rules.unit import Unit
from game.ui.art.formats import WeaponLook
from game.ui.battle.playback.cues import burst, spray
from game.ui.battle.playback.director import Director
from game.ui.battle.playback.stage import Quake, Tracer

_PLAIN = WeaponLook()
_FLASH_SECONDS = 0.1
_JET_SECONDS = 0.25


def discharge(director: Director, unit: Unit, weapon: str, muzzle: Vector2) -> None:
    look, flipped = director.art.looks.weapons.get(weapon, _PLAIN), director.stage.faces_left(unit)
    director.play(weapon, muzzle, fallback="rifle")
    if look.shake:
        director.show(Quake(2 * _FLASH_SECONDS, look.shake))
    if look.muzzle:
        burst(director, look.muzzle, muzzle, flipped=flipped)
    elif not (look.jet or director.stage.view.rules.weapons[weapon].silenced):
        director.burst("muzzle", muzzle, _FLASH_SECONDS, flipped=flipped)


def send_round(director: Director, weapon: str, start: Vector2, end: Vector2, seconds: float) -> float:
    """Return how much longer than a bullet it takes to arrive."""
    look = director.art.looks.weapons.get(weapon, _PLAIN)
    if look.jet:
        spray(director, look.jet, start, end, seconds)
    else:
        director.show(Tracer(seconds, start, end))
    if look.burst:
        burst(director, look.burst, end).age = -seconds / 3
    return _JET_SECONDS if look.jet else 0
