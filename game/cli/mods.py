"""``calledshot mod check``."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.campaign.checks import checked_campaign
from game.campaign.data import CampaignData
from game.campaign.files import CampaignFiles, campaign_files
from game.cli.scenarios import playable
from game.content.languages import check_languages
from game.content.maps import list_maps, load_map
from game.content.modfiles import MAPS, SCENARIOS, read_manifest
from game.content.mods import resolve_mod
from game.content.ruleset import load_rules
from game.content.scenarios import list_scenarios, load_scenario
from game.content.schema import Keys, Table, dotted
from game.rules.ruleset import Ruleset
from game.text import noun, tr


class _Change(NamedTuple):
    key: str
    old: object
    """None for something new."""
    new: object


def check(options: Namespace) -> None:
    """Print what a mod adds and overrides, or raise ``InputError`` for its first mistake."""
    folder = resolve_mod(options.folder)
    base, modded = load_rules(), load_rules([folder])
    changes = list(_changes(msgspec.to_builtins(base), msgspec.to_builtins(modded), ()))
    lost = [noun(faction.name) for key, faction in base.factions.items() if key not in modded.factions]
    pictures = _checked_pictures(folder)
    sounds, unplayed = _sounds(folder)
    maps, scenarios = _checked_maps(folder), _checked_scenarios(folder)
    campaign = _checked_campaign(folder, modded)
    languages = [f"{code}: {count}" for code, count in check_languages(folder).items()]
    manifest = read_manifest(folder)
    print(f"{noun(manifest.name)} ({folder})")
    if manifest.description:
        print(tr(manifest.description))
    adds = [change.key for change in changes if change.old is None]
    overrides = [f"{key}: {_spelled(old)} -> {_spelled(new)}" for key, old, new in changes if old is not None]
    for heading, lines in (
        (tr("Adds:"), adds),
        (tr("Overrides:"), overrides),
        (tr("Leaves out these factions, since it uses their ids or changes what they rely on:"), lost),
        (tr("Campaign:"), campaign),
        (tr("Maps:"), maps),
        (tr("Scenarios:"), scenarios),
        (tr("Translated messages:"), languages),
        (tr("Never played; sounds are WAV or Ogg files in sound/effects, interface or music:"), unplayed),
    ):
        if lines:
            print("\n  ".join([f"\n{heading}", *lines]))
    if pictures:
        print("\n" + tr("Pictures: {count}", count=pictures))
    if sounds:
        print("\n" + tr("Sounds: {count}", count=sounds))
    matters = changes or pictures or sounds or maps or scenarios or campaign or languages
    print("\n" + (tr("Playable.") if matters else tr("Playable, but it changes nothing.")))


def _changes(base: Table, modded: Table, keys: Keys) -> Iterator[_Change]:
    for key in base | modded:
        old, new = base.get(key), modded.get(key, "")
        if len(keys) == 1 and key not in modded:
            continue  # It went with its faction.
        if isinstance(old, dict) and isinstance(new or {}, dict):
            yield from _changes(old, new or {}, (*keys, key))
        elif old != new:
            yield _Change(dotted((*keys, key)), old, new)


def _spelled(value: object) -> str:
    if isinstance(value, list | tuple) and any(isinstance(entry, dict) for entry in value):
        return tr("a list of {count}", count=len(value))
    return json.dumps(value, ensure_ascii=False)


def _checked_maps(folder: Path) -> list[str]:
    own = [entry for entry in list_maps([folder]) if entry.path.is_relative_to(folder / MAPS)]
    for entry in own:
        load_map(entry.path)
    return [entry.name for entry in own]


def _checked_scenarios(folder: Path) -> list[str]:
    own = [entry for entry in list_scenarios([folder]) if entry.path.is_relative_to(folder / SCENARIOS)]
    return [playable(load_scenario(entry.path, [folder])).key for entry in own]


def _checked_campaign(folder: Path, rules: Ruleset) -> list[str]:
    """Check the campaign as the mod makes it, and list the entries that the mod writes."""
    if not any(campaign_files(folder)):
        return []
    checked_campaign(rules, [folder])
    return [dotted(keys) for keys in CampaignFiles(CampaignData, [folder]).written_by([folder])]


def _sounds(folder: Path) -> tuple[int, list[str]]:
    """Count the mod's sounds, and list the files beside them that the game would pass over."""
    present = {path for path in (folder / "sound").rglob("[!.]*") if path.is_file()}
    if not present:
        return 0, []
    from game.ui.sound import find_sound_files

    played = {file.path for variants in find_sound_files(folder).values() for file in variants} & present
    return len(played), sorted(path.relative_to(folder).as_posix() for path in present - played)


def _checked_pictures(folder: Path) -> int:
    """Check the mod's art, and count its pictures."""
    if not (folder / "art").is_dir():
        return 0
    from game.ui.art import check_art

    check_art(folder)
    return sum(path.suffix.lower() == ".png" for path in (folder / "art").rglob("*"))
