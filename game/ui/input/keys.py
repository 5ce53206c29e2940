"""Keys by their place on the keyboard, and what the player's layout prints on them."""

import re
from functools import cache
from itertools import chain

import pygame

from game.text import language, tr_in

_PREFIX = "KSCAN_"
_SCANCODE_COUNT = 512
# Latin, Greek to Arabic, and Thai: the characters that a layout puts on a bare key.
_PRINTED = (range(0x21, 0x7F), range(0xA1, 0x250), range(0x370, 0x700), range(0xE00, 0xE80))
_SPELLINGS = {
    "enter": "return",
    "esc": "escape",
    "spacebar": "space",
    "del": "delete",
    "ins": "insert",
    "pgup": "pageup",
    "pgdn": "pagedown",
    "kp_+": "kp_plus",
    "kp_-": "kp_minus",
    **{key: f"l{key}" for key in ("shift", "alt", "ctrl")},
    **{f"{side}{key}": side[0] + key for side in ("left", "right") for key in ("shift", "alt", "ctrl")},
    "-": "minus",
    "=": "equals",
    "[": "leftbracket",
    "]": "rightbracket",
    ";": "semicolon",
    "`": "grave",
    "'": "apostrophe",
    ",": "comma",
    ".": "period",
    "/": "slash",
    "\\": "backslash",
}
_SYSTEM_KEYS = ("tab", "space", "escape", "f4")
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


def is_for_the_system(scancode: int, modifiers: int) -> bool:
    """Tell whether a press is one of the desktop's shortcuts, such as Alt+Space, Alt+Tab or Cmd+M."""
    if modifiers & pygame.KMOD_GUI:
        return scancode not in (pygame.KSCAN_LGUI, pygame.KSCAN_RGUI)
    return bool(modifiers & (pygame.KMOD_ALT | pygame.KMOD_CTRL)) and NAMES.get(scancode) in _SYSTEM_KEYS


def respelled(typed: str) -> str:
    """Return a key as controls.toml spells it, given as people write it or as the game shows it."""
    plain = "".join(typed.casefold().replace("control", "ctrl").split())
    held = re.match(r"(shift|alt|ctrl)[+-](?=.)", plain)
    modifier, key = (f"{held[1]}+", plain[held.end() :]) if held else ("", plain)
    key = re.sub(r"^(numpad|keypad|num|kp)_?(?=\d|enter|plus|minus|[+-])", "kp_", key)
    return modifier + _SPELLINGS.get(key, key)


def label(binding: str) -> str:
    modifier, _, key = binding.rpartition("+")
    words = _words(language())
    printed = words.get(key) or layout().get(SCANCODES[key]) or key.replace("kp_", "num ").title()
    return f"{words[f'l{modifier}']}+{printed}" if modifier else printed


@cache
def _words(_language: object) -> dict[str, str]:
    """Return the names of the keys that print no character."""
    return {
        "return": tr_in("key", "Enter"),
        "escape": tr_in("key", "Esc"),
        "space": tr_in("key", "Space"),
        "tab": tr_in("key", "Tab"),
        "backspace": tr_in("key", "Backspace"),
        "up": tr_in("key", "Up"),
        "down": tr_in("key", "Down"),
        "left": tr_in("key", "Left"),
        "right": tr_in("key", "Right"),
        "lalt": tr_in("key", "Alt"),
        "ralt": tr_in("key", "Right Alt"),
        "lshift": tr_in("key", "Shift"),
        "rshift": tr_in("key", "Right Shift"),
        "lctrl": tr_in("key", "Ctrl"),
        "rctrl": tr_in("key", "Right Ctrl"),
        "pageup": tr_in("key", "PgUp"),
        "pagedown": tr_in("key", "PgDn"),
        "kp_enter": tr_in("key", "Num Enter"),
        "kp_plus": tr_in("key", "Num +"),
        "kp_minus": tr_in("key", "Num -"),
    }


@cache
def layout() -> dict[int, str]:
    """Return the character on each key. Clear this cache when the player switches layout."""
    # pygame cannot look a character up by scancode, but its table of held keys does the reverse.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
    return {scancode_of[code]: _capital(chr(code)) for code in chain(*_PRINTED)}


def _capital(character: str) -> str:
    return character.upper() if len(character.upper()) == 1 else character
