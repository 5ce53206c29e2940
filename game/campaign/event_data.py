"""The shape of camp events and epilogues: stories that are told about whoever fits them."""

from typing import Annotated, Literal

from msgspec import Meta

from game.campaign.history import EntryKind
from game.campaign.people_data import Deed
from game.campaign.story import Fate, Needs, Outcome
from game.rules.effects import Bonus, Count, Positive
from game.rules.frozen import Frozen

Whereabouts = Literal["here", "captive", "departed", "fallen", "missing"]
BodyMark = Literal["wounded", "scarred", "stump", "prosthesis"]


class Someone(Frozen, frozen=True, omit_defaults=True):
    """Who can play a part. Every key that is given must hold, and a list means any one of them."""

    status: Literal[Whereabouts, "living", "any"] = "here"
    """``living`` is here or departed."""
    bodies: tuple[str, ...] = ("human",)
    roles: tuple[str, ...] = ()
    backgrounds: tuple[str, ...] = ()
    quirks: tuple[str, ...] = ()
    moods: tuple[str, ...] = ()
    marks: tuple[BodyMark, ...] = ()
    parts: tuple[str, ...] = ()
    """The kinds of part that bear the mark."""
    count: Positive = 1
    """How many parts bear it."""
    rank: Count = 0
    battles: Count = 0
    felled: Count = 0
    history: tuple[EntryKind, ...] = ()
    within: Count | None = None
    """Days since that entry of the history, or else since its last."""
    was: str = ""
    """An earlier event that was about them."""
    maimed: tuple[str, ...] = ()
    """Rivals of whom they ruined a part."""
    bonds: tuple[str, ...] = ()
    """With the story's ``who``, as are the next two."""
    close: bool = False
    """Any bond that is not bitter."""
    deeds: tuple[Deed, ...] = ()


class Change(Frozen, frozen=True, omit_defaults=True):
    """What a choice does to a soldier."""

    experience: Count = 0
    fatigue: Bonus = 0
    wounds: Bonus = 0
    heals: bool = False
    calms: bool = False
    """Ends every bad mood."""
    mood: str = ""
    cures: str = ""
    """A quirk that is lost."""
    quirk: str = ""
    leaves: bool = False


class Option(Outcome, frozen=True, kw_only=True):
    label: str
    by: Someone | None = None
    """It is open only with such a soldier, who is its ``helper``."""
    who: Change = Change()
    other: Change = Change()
    helper: Change = Change()
    all: Change = Change()
    bond: str = ""
    """Between ``who`` and ``other``."""


class CampEvent(Frozen, frozen=True, omit_defaults=True):
    id: str
    title: str
    text: str
    options: Annotated[tuple[Option, ...], Meta(min_length=2, max_length=4)]
    who: Someone = Someone()
    other: Someone | None = None
    needs: Needs = Needs()
    after: Count = 0
    """Days since the facts in ``needs.all`` came true."""
    before_finale: bool = False
    weight: Positive = 1


class EpilogueLine(Frozen, frozen=True, omit_defaults=True):
    id: str
    about: Literal["past", "after", "valley"]
    text: str
    priority: Count = 0
    who: Someone = Someone()
    other: Someone | None = None
    needs: Needs = Needs()
    fates: tuple[Fate, ...] = ()


class Cast(Frozen, frozen=True, omit_defaults=True):
    """Who plays whom, by soldier's id."""

    who: int
    other: int | None = None
    helper: int | None = None
    part: str = ""
    """The part of ``who`` that the story is about."""

    @property
    def players(self) -> dict[str, int]:
        parts = {"who": self.who, "other": self.other, "helper": self.helper}
        return {name: soldier for name, soldier in parts.items() if soldier is not None}


class Occasion(Frozen, frozen=True):
    """An event as it came to one company."""

    event: str
    day: Positive
    cast: Cast
    choice: Count | None = None
    """None while it waits for an answer."""
