"""Version 1's battles in the shape of version 2: statuses as data, and modifiers with ids."""

import re

from game.storage.plain import Plain

_FLAGS = ("hunkered", "knocked_down", "rattled", "struck", "suppressed", "takes_hit")
_PLAIN_MODIFIERS = {
    "Skill": "skill",
    "Fine weapon": "fine_weapon",
    "Poor weapon": "poor_weapon",
    "Damaged weapon": "damaged_weapon",
    "Snap shot": "reaction",
    "Moved": "moved",
    "Off hand": "off_hand",
    "Flanked": "flanked",
    "In the open": "in_the_open",
    "Recoil": "recoil",
}
_STATUS_MODIFIERS = ("Suppressed", "Rattled", "Hunkered down")
_WOUND = re.compile(r"(Target: )?(.+) (trauma|disabled|crippled|broken|severed)")
_PREFIXES = {"Called shot: ": "called_shot", "Target: ": "target_trait"}
_SUFFIXES = {", pierced": "pierced_armor", ", worn": "worn_armor"}


def rules_to_2(rules: Plain) -> Plain:
    """Write out the statuses as they then were, so that no later rebalancing reaches an old battle."""
    aim, cover = rules["tuning"].pop("rattled"), rules["tuning"].pop("hunkered")
    rows: tuple[tuple[str, str, str, str, Plain], ...] = (
        ("overwatch", "Overwatch", "overwatch", "turn_start", {}),
        ("suppressed", "Suppressed", "suppressed", "turn_end", {"aim": -1, "no_overwatch": True}),
        ("hunkered", "Hunkered down", "hunker", "turn_start", {"cover": cover}),
        ("knocked_down", "Knocked down", "warning", "turn_start", {"actions": -1}),
        ("rattled", "Rattled", "rattled", "turn_end", {"aim": aim}),
        ("takes_hit", "Takes the hit", "take_hit", "never", {"takes_hit": True}),
        ("struck", "Has struck", "", "turn_end", {"no_free_strike": True}),
    )
    statuses = {key: dict(zip(("name", "icon", "ends", "effect"), row, strict=True)) for key, *row in rows}
    return rules | {"statuses": statuses, "abilities": {}}


def unit_to_2(unit: Plain) -> Plain:
    stance = unit["stance"]
    flags = {flag: stance.pop(flag, 0) for flag in _FLAGS}
    lasting: list[Plain] = [{"kind": flag, "strength": int(value)} for flag, value in flags.items() if value]
    if watch := stance.pop("watch", None):
        lasting.append({"kind": "overwatch", "watch": watch})
    return unit | {"statuses": {"lasting": sorted(lasting, key=lambda each: each["kind"])}}


def event_to_2(event: Plain) -> Plain:
    for modifier in event.get("modifiers", ()):
        reason, about = _identified(modifier["name"], modifier["kind"])
        modifier.update(id=reason, about=about[:1].upper() + about[1:])
    return event


def _identified(name: str, kind: str) -> tuple[str, str]:
    if name in _STATUS_MODIFIERS:
        return "status", name
    if kind == "cover":
        return "cover", name
    if kind == "armor":
        suffix = next((suffix for suffix in _SUFFIXES if name.endswith(suffix)), "")
        return _SUFFIXES.get(suffix, "armor"), name.removesuffix(suffix)
    if wound := _WOUND.fullmatch(name):
        return ("target_" if wound[1] else "") + wound[3], wound[2]
    if prefix := next((prefix for prefix in _PREFIXES if name.startswith(prefix)), None):
        return _PREFIXES[prefix], name.removeprefix(prefix)
    # A weapon, a range and a trait cannot be told apart, and all three are shown by name alone.
    return (_PLAIN_MODIFIERS[name], "") if name in _PLAIN_MODIFIERS else ("trait", name)
