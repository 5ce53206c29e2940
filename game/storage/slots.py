"""Which file each save goes to.

Every campaign has quick, automatic and named slots of its own, so no other game can displace its saves.
An ironman campaign has one slot for all three.
"""

import os
from datetime import datetime
from itertools import count, islice
from pathlib import Path

from game.paths import home
from game.storage.container import Kind
from game.storage.files import safe_filename
from game.storage.labels import CampaignTag, Label
from game.storage.listing import Slot, list_folder, read_slot
from game.storage.saves import Progress, write_save
from game.text import in_english

AUTOSAVES = 3


def folder() -> Path:
    return home() / "saves"


def store(progress: Progress, label: Label) -> Path:
    """Save a game in the slot that its label calls for."""
    path = _path_for(label)
    write_save(path, progress, label)
    return path


def _path_for(label: Label) -> Path:
    match label.use:
        case "named":
            return named_path(label.name, label.campaign)
        case "quick":
            return quick_path(label.campaign)
        case "rescue":
            return rescue_path()
        case "left":
            with in_english():
                return named_path(label.title, None)
    return autosave_path(label.campaign)


def list_slots() -> list[Slot]:
    """Return every save, the newest first."""
    return list_folder(folder(), Kind.SAVE)


def newest(*, of_a_campaign: bool = False) -> Slot | None:
    """Return the newest save that can be read, if need be a backup."""
    sound = (slot.backup if slot.error else slot for slot in list_slots())
    wanted = (slot for slot in sound if slot and (slot.label.campaign or not of_a_campaign))
    return max(wanted, key=lambda slot: slot.label.time, default=None)


def quick_slot(campaign: CampaignTag | None) -> Slot | None:
    path = quick_path(campaign)
    return read_slot(path, Kind.SAVE) if os.path.lexists(path) else None


def named_path(name: str, campaign: CampaignTag | None) -> Path:
    return _path("named", campaign, f"-{safe_filename(name)}")


def quick_path(campaign: CampaignTag | None) -> Path:
    return _path("quick", campaign)


def autosave_path(campaign: CampaignTag | None) -> Path:
    """Return an unused slot of the rotation, or else its oldest. Refused files drop out of the rotation."""
    if campaign and campaign.ironman:
        return _path("auto", campaign)
    slots = list_folder(folder(), Kind.SAVE, _path("auto", campaign, "-").stem)
    refused, ages = {slot.path for slot in slots if slot.error}, [slot.path for slot in slots]
    paths = (_path("auto", campaign, f"-{number}") for number in count(1))
    rotation = islice((path for path in paths if path not in refused), AUTOSAVES)
    return max(rotation, key=lambda path: ages.index(path) if path in ages else len(ages))


def rescue_path() -> Path:
    """The game may be in a bad state, so a rescue save never replaces another save."""
    return folder() / f"rescue-{datetime.now():%Y%m%d-%H%M%S-%f}.save"


def _path(use: str, campaign: CampaignTag | None, ending: str = "") -> Path:
    owner = safe_filename(campaign.id) if campaign else "battle"
    return folder() / (
        f"ironman-{owner}.save" if campaign and campaign.ironman else f"{use}-{owner}{ending}.save"
    )
