"""Every reason that a shot's odds can have, by id, with the words for it."""

from functools import lru_cache

from game.rules.bands import Modifier, ModifierKind
from game.text import in_english, noun, tr, translatable

_NAMED = "{thing}"
WORDS = {
    "skill": translatable("Skill"),
    "weapon": _NAMED,
    "range": _NAMED,
    "fine_weapon": translatable("Fine weapon"),
    "masterwork_weapon": translatable("Masterwork weapon"),
    "poor_weapon": translatable("Poor weapon"),
    "damaged_weapon": translatable("Damaged weapon"),
    "reaction": translatable("Snap shot"),
    "moved": translatable("Moved"),
    "off_hand": translatable("Off hand"),
    "flanked": translatable("Flanked"),
    "in_the_open": translatable("In the open"),
    "high_ground": translatable("High ground"),
    "over_cover": translatable("High ground, over the {thing:lower}"),
    "silent_strike": translatable("Silent strike"),
    "recoil": translatable("Recoil"),
    "called_shot": translatable("Called shot: {thing:lower}"),
    "ability": _NAMED,
    "status": _NAMED,
    "trait": _NAMED,
    "sound": _NAMED,
    "trauma": translatable("{thing} trauma"),
    "disabled": translatable("{thing} disabled"),
    "crippled": translatable("{thing} crippled"),
    "broken": translatable("{thing} broken"),
    "severed": translatable("{thing} severed"),
    "target_status": translatable("Target: {thing:lower}"),
    "target_trait": translatable("Target: {thing:lower}"),
    "target_sound": translatable("Target: {thing:lower}"),
    "target_trauma": translatable("Target: {thing:lower} trauma"),
    "target_disabled": translatable("Target: {thing:lower} disabled"),
    "target_crippled": translatable("Target: {thing:lower} crippled"),
    "target_broken": translatable("Target: {thing:lower} broken"),
    "target_severed": translatable("Target: {thing:lower} severed"),
    "cover": _NAMED,
    "armor": _NAMED,
    "plating": translatable("Plating"),
    "pierced_armor": translatable("{thing}, pierced"),
    "worn_armor": translatable("{thing}, worn"),
}
_ON_SCREEN = WORDS | {
    "disabled": translatable("{thing} ruined"),
    "target_disabled": translatable("Target: {thing:lower} ruined"),
}
"""Logs keep the rules' own name for a state."""


@lru_cache(maxsize=4096)
def modifier(reason: str, kind: ModifierKind, value: int, about: str = "") -> Modifier:
    """Return the modifier with the id *reason*. *about* is the name in the data of whatever causes it.

    >>> modifier("called_shot", "aim", -3, "Left arm").name
    'Called shot: left arm'
    """
    with in_english():
        return Modifier(tr(WORDS[reason], thing=noun(about)), kind, value, reason, about)


def modifier_text(shown: Modifier) -> str:
    """Return a modifier's name in the player's language."""
    return tr(_ON_SCREEN[shown.id], thing=noun(shown.about)) if shown.id in WORDS else tr(shown.name)
