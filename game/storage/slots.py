"""Which file each save goes to.

Every campaign has quick, automatic and named slots of its own, so no other game can displace its saves.
An ironman campaign has one slot for them all.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

import msgspec

from game.errors import InputError
from game.paths import home
from game.storage.container import Kind
from game.storage.files import safe_filename
from game.storage.labels import BattleTag, CampaignTag, Label
from game.storage.listing import Slot, as_newest, list_folder, read_slot
from game.storage.saves import Progress, company_of, read_save, write_save

AUTOSAVES = 3


def folder() -> Path:
    return home() / "saves"


def store(progress: Progress, label: Label) -> Path:
    """Save a game in the slot that its label calls for."""
    path = _path_for(label)
    write_save(path, progress, as_newest(label, folder(), Kind.SAVE))
    return path


def _path_for(label: Label) -> Path:
    match label.use:
        case "named":
            return named_path(label.name, label.campaign)
        case "quick":
            return quick_path(label.campaign)
        case "rescue":
            return rescue_path()
        case "left" if label.battle:
            return _path("left", None, f"-{safe_filename(label.battle.id)}")
        case "camp":
            return _path("camp", label.campaign)
    return autosave_path(label.campaign, label.battle)


def list_slots() -> list[Slot]:
    """Return every save, the newest first."""
    return list_folder(folder(), Kind.SAVE)


def newest() -> Slot | None:
    """Return the newest save that can be read, if need be a backup."""
    return next(iter(_readable()), None)


def unfinished(slots: Iterable[Slot]) -> Iterator[Slot]:
    """Leave out the games that are over, and their earlier saves. *slots* are newest first."""
    ended = set()
    for slot in slots:
        game = slot.label.campaign or slot.label.battle
        if game and _is_over(slot, game):
            ended.add(game.id)
        elif not (game and game.id and game.id in ended):
            yield slot


class _Ending(msgspec.Struct):
    fate: str | None = None


def _is_over(slot: Slot, game: CampaignTag | BattleTag) -> bool:
    if isinstance(game, BattleTag):
        return game.result is not None
    if game.summary and not slot.label.battle:  # A label of version 1 does not say.
        with suppress(InputError, msgspec.MsgspecError):
            return bool(msgspec.json.decode(company_of(read_save(slot.path)) or b"", type=_Ending).fate)
    return game.over


def to_continue(*, of_a_campaign: bool = False) -> Slot | None:
    """Return the newest save that can be read and has something left to play."""
    return next((slot for slot in unfinished(_readable()) if slot.label.campaign or not of_a_campaign), None)


def _readable() -> list[Slot]:
    sound = (slot.backup if slot.error else slot for slot in list_slots())
    return sorted(filter(None, sound), key=lambda slot: slot.order, reverse=True)


def is_newest(company: bytes) -> bool:
    """Tell whether the newest save holds just this company."""
    with suppress(InputError):
        return (slot := newest()) is not None and read_save(slot.path) == company
    return False


def quick_slot(campaign: CampaignTag | None) -> Slot | None:
    path = quick_path(campaign)
    return read_slot(path, Kind.SAVE) if os.path.lexists(path) else None


def named_path(name: str, campaign: CampaignTag | None) -> Path:
    return _path("named", campaign, f"-{safe_filename(name)}")


def quick_path(campaign: CampaignTag | None) -> Path:
    return _path("quick", campaign)


def autosave_path(campaign: CampaignTag | None, battle: BattleTag | None = None) -> Path:
    """Return an unused slot of the rotation, or else its oldest."""
    if campaign and campaign.ironman:
        return _path("auto", campaign)
    slots = list_folder(folder(), Kind.SAVE, _path("auto", campaign, "-").stem)
    rotation = list(_in_rotation(slots, battle.id if battle else None))
    if len(rotation) >= AUTOSAVES:
        return rotation[-1].path
    paths = (_path("auto", campaign, f"-{number}") for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _in_rotation(newest_first: list[Slot], playing: str | None) -> Iterator[Slot]:
    """Leave out refused files, and the last autosave of every other battle that is unfinished."""
    met = {playing}
    for slot in newest_first:
        if slot.error:
            continue
        # Version 1 did not say which battle a save was of, so its single battles count as one.
        battle = slot.label.battle
        owner, over = (battle.id, battle.result is not None) if battle else (None, bool(slot.label.campaign))
        if over or owner in met:
            yield slot
        met.add(owner)


def rescue_path() -> Path:
    """The game may be in a bad state, so a rescue save never replaces another save."""
    return folder() / f"rescue-{datetime.now():%Y%m%d-%H%M%S-%f}.save"


def _path(use: str, campaign: CampaignTag | None, ending: str = "") -> Path:
    owner = safe_filename(campaign.id) if campaign else "battle"
    return folder() / (
        f"ironman-{owner}.save" if campaign and campaign.ironman else f"{use}-{owner}{ending}.save"
    )
