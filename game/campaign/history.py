"""What happened, to whom and where, as ids and values. The screens put it into words."""

from typing import Literal

from msgspec import field

from game.campaign.people_data import Deed
from game.grammar import Gender
from game.rules.effects import Count, Positive
from game.rules.frozen import Frozen
from game.rules.unit import Carried, PartState, Unit
from game.text import Name, name_of

EntryKind = Literal[
    # Coming and going
    "made_camp",
    "founder",
    "signed_on",
    "volunteered",
    "discharged",
    # A battle
    "won",
    "failed",
    "wounded",
    "carried_home",
    "killed",
    "bled_out",
    "died",
    "left_behind",
    "lost",
    "bonded",
    "mourned",
    "weapon_won",
    "sabotaged",
    "captured",
    "rescued",
    # In the valley
    "ignored",
    "place_freed",
    "place_taken",
    # In camp
    "event",
    "promoted",
    "earned_perk",
    "learned",
    "scarred",
    "fitted",
    "recovered",
    "lapsed",
    "reinforced",
    # A sentence that a company of format 1 stored
    "old_line",
]


class Person(Frozen, frozen=True, omit_defaults=True):
    """Someone as they were known that day. An enemy is remembered nowhere else."""

    called: str = field(name="name")
    role: str
    soldier: int | None = None
    """Their id in the company; None for an enemy."""
    gender: Gender | None = None
    typed: bool = False

    @classmethod
    def of(cls, unit: Unit, soldier: int | None = None) -> "Person":
        name = unit.name
        gender = None if name.gender == name_of(name).gender else name.gender
        return cls(str(name), unit.profile.role, soldier, gender, name.typed)

    @property
    def name(self) -> Name:
        return name_of(self.called, self.gender, self.typed)


class Bond(Frozen, frozen=True):
    kind: str
    pair: tuple[int, int]
    """Who did the deed, and for whom."""
    day: Positive
    deed: Deed | None = None
    """None for a bond that was made in camp."""


class HistoryEntry(Frozen, frozen=True, omit_defaults=True):
    """One thing in a soldier's history or the company's journal. Each kind fills the fields that it needs."""

    day: Positive
    kind: EntryKind
    who: Person | None = None
    """Whom it happened to. Left out of their own history."""
    by: Person | None = None
    """Whose hit it was, which may be a comrade's."""
    job: str = ""
    place: str = ""
    """Of a battle, its map, which is empty for generated ground. Otherwise a place of the valley."""
    part: str = ""
    state: PartState = "sound"
    felled: Count = 0
    rank: Count = 0
    perk: str = ""
    ability: str = ""
    weapon: Carried | None = None
    event: str = ""
    bond: str = ""
    deed: Deed | None = None
    text: str = ""
    """Only for an ``old_line``."""
