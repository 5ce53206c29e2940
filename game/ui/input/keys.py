"""Keys by their place on the keyboard, and what the player's layout prints on them."""

from functools import cache
from itertools import chain

import pygame

_PREFIX = "KSCAN_"
_SCANCODE_COUNT = 512
# Latin, Greek to Arabic, and Thai: the characters that a layout puts on a bare key.
_PRINTED = (range(0x21, 0x7F), range(0xA1, 0x250), range(0x370, 0x700), range(0xE00, 0xE80))
_WORDS = {
    "return": "Enter",
    "escape": "Esc",
    "lalt": "Alt",
    "ralt": "Right Alt",
    "lshift": "Shift",
    "rshift": "Right Shift",
    "lctrl": "Ctrl",
    "rctrl": "Right Ctrl",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "kp_plus": "Num +",
    "kp_minus": "Num -",
}
MODIFIERS = {"shift": pygame.KMOD_SHIFT, "alt": pygame.KMOD_LALT, "ctrl": pygame.KMOD_CTRL}
SCANCODES: dict[str, int] = {
    name.removeprefix(_PREFIX).lower(): getattr(pygame, name)
    for name in dir(pygame)
    if name.startswith(_PREFIX)
}
# Where pygame has two names for a key (kp0 and kp_0), the later one wins.
NAMES = {scancode: name for name, scancode in SCANCODES.items() if scancode}


def is_key(binding: str) -> bool:
    modifier, _, key = binding.rpartition("+")
    return key in NAMES.values() and (not modifier or modifier in MODIFIERS)


def bindings_for(scancode: int, modifiers: int) -> list[str]:
    """Return the bindings that a key press could mean, the most exact first."""
    if scancode not in NAMES:
        return []
    key = NAMES[scancode]
    return [*(f"{name}+{key}" for name, mask in MODIFIERS.items() if modifiers & mask), key]


def label(binding: str) -> str:
    modifier, _, key = binding.rpartition("+")
    printed = _WORDS.get(key) or layout().get(SCANCODES[key]) or key.replace("kp_", "num ").title()
    return f"{modifier.title()}+{printed}" if modifier else printed


@cache
def layout() -> dict[int, str]:
    """Return the character on each key. Clear this cache when the player switches layout."""
    # pygame cannot look a character up by scancode, but its table of held keys does the reverse.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
    return {scancode_of[code]: _capital(chr(code)) for code in chain(*_PRINTED)}


def _capital(character: str) -> str:
    return character.upper() if len(character.upper()) == 1 else character
