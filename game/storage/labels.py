"""What a list shows of a save or a replay, without opening the battle in it."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import msgspec

from game.play.session import Session
from game.rules.frozen import Frozen
from game.rules.unit import SIDE_NAMES
from game.storage.container import Kind, read_sections, reading

_MODES = ("Demo", "Skirmish", "Hot seat")
"""By the number of human players."""


class CampaignTag(Frozen, frozen=True):
    id: str
    summary: str
    ironman: bool = False


class Label(Frozen, frozen=True):
    name: str
    summary: str
    time: Annotated[datetime, msgspec.Meta(tz=True)] = msgspec.field(
        default_factory=lambda: datetime.now(UTC)
    )
    thumbnail: bytes = b""
    """A PNG file."""
    campaign: CampaignTag | None = None


def read_label(path: Path, kind: Kind) -> Label:
    sections = read_sections(path, kind)
    with reading(path, kind):
        return msgspec.json.decode(sections["label"].unpacked(), type=Label)


def battle_name(session: Session) -> str:
    mode = _MODES[len(session.humans)] if session.company is None else "Campaign"
    return f"{mode}, {session.recording.battle.field.name}"


def battle_progress(session: Session) -> str:
    """Say how far the battle has got, and nothing that the fog hides."""
    battle = session.recording.battle
    result, round_number = battle.score.result, battle.clock.round
    if result is None:
        return f"round {round_number}"
    outcome = "drawn" if result.winner is None else f"{SIDE_NAMES[result.winner]} won"
    return f"{outcome} in round {round_number}"
