"""What a list shows of a save or a replay, without opening the battle in it."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game.play.session import HUMAN, PlayerNames, Session
from game.protocol.scenario import BLUE
from game.protocol.terms import Result
from game.rules.frozen import Frozen
from game.rules.unit import SIDE_NAMES
from game.storage.container import Kind, read_sections, reading
from game.text import Noun, noun, tr, translatable

Use = Literal["named", "quick", "auto", "ironman", "rescue", "left", "camp", "replay"]

_TITLES: dict[Use, str] = {
    "quick": translatable("Quick save"),
    "auto": translatable("Autosave"),
    "ironman": translatable("Ironman"),
    "camp": translatable("Before the last contract"),
    "rescue": translatable("Rescued game"),
}
_MODES = (translatable("Demo, {map}"), translatable("Skirmish, {map}"), translatable("Hot seat, {map}"))
"""By the number of human players."""
_PLAYERS = {
    HUMAN: translatable("Human"),
    "easy": translatable("Easy"),
    "normal": translatable("Normal"),
    "hard": translatable("Hard"),
}


class CampaignTag(Frozen, frozen=True, omit_defaults=True):
    id: str
    name: str = ""
    day: int = 0
    ironman: bool = False
    summary: str = ""
    """Version 1 stored English in place of the name and the day."""
    over: bool = False

    @property
    def described(self) -> str:
        return self.summary or tr("{company}, day {day}", company=self.name, day=self.day)


class BattleTag(Frozen, frozen=True):
    """How far a battle has got, and nothing that the fog hides."""

    map: str
    seed: int
    seats: PlayerNames
    round: int
    result: Result | None
    in_campaign: bool
    id: str = ""
    online: bool = False
    scenario: str = ""
    """Its name."""

    @classmethod
    def of(cls, session: Session) -> "BattleTag":
        battle = session.recording.battle
        return cls(
            map=battle.field.name,
            seed=battle.dice.seed,
            seats=session.players,
            round=battle.clock.round,
            result=battle.score.result,
            in_campaign=session.company is not None,
            id=session.id,
            online=isinstance(battle.dice.secret, str),
            scenario=session.setup.scenario.name if session.setup and session.setup.scenario else "",
        )

    @property
    def name(self) -> str:
        if self.in_campaign:
            return tr("Campaign, {map}", map=noun(self.map))
        if self.online:
            return tr("Online, {map}", map=noun(self.map))
        if self.scenario:
            return tr("Scenario, {name}", name=noun(self.scenario))
        return tr(_MODES[self.seats.count(HUMAN)], map=noun(self.map))

    @property
    def headline(self) -> str:
        return f"{self.name}: {self.progress}."

    @property
    def players(self) -> str:
        blue, orange = map(player_name, self.seats)
        return tr("{blue} against {orange:lower}", blue=blue, orange=orange)

    @property
    def progress(self) -> str:
        if not self.round:
            return tr("before the first turn")
        if self.result is None:
            return tr("round {round}", round=self.round)
        if self.result.winner is None:
            return tr("drawn in round {round}", round=self.round)
        if self.in_campaign:
            if self.result.winner == BLUE:
                return tr("won in round {round}", round=self.round)
            return tr("lost in round {round}", round=self.round)
        return tr("{side} won in round {round}", side=noun(SIDE_NAMES[self.result.winner]), round=self.round)


def player_name(seat: str) -> Noun:
    return noun(_PLAYERS[seat]) if seat in _PLAYERS else Noun(seat.capitalize())


class Label(Frozen, frozen=True, omit_defaults=True):
    name: str = ""
    """As the player typed it."""
    use: Use = "named"
    battle: BattleTag | None = None
    campaign: CampaignTag | None = None
    time: Annotated[datetime, msgspec.Meta(tz=True)] = msgspec.field(
        default_factory=lambda: datetime.now(UTC)
    )
    thumbnail: bytes = b""
    """A PNG file."""
    order: int = 0
    """Greater than that of every file before it in its folder, whatever the clock said."""
    summary: str = ""
    """Version 1 stored English here and in the name, in place of the use and the battle."""

    @property
    def title(self) -> str:
        if self.use == "left" and self.battle:
            return ", ".join([self.battle.name, tr("seed {seed}", seed=self.battle.seed)])
        if self.use == "replay" and self.battle:
            return self.battle.name
        return tr(_TITLES[self.use]) if self.use in _TITLES else self.name

    @property
    def described(self) -> str:
        phrases = [self.campaign.described] if self.campaign else []
        if battle := self.battle:
            phrases.append(
                ", ".join([battle.players if self.use == "replay" else battle.name, battle.progress])
            )
        return self.summary or " · ".join(phrases)


def read_label(path: Path, kind: Kind) -> Label:
    sections = read_sections(path, kind)
    with reading(path, kind):
        return msgspec.json.decode(sections["label"].unpacked(), type=Label)
