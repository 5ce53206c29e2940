"""Named enemies: what ``assets/campaign/rivals.toml`` says of them, and what the company remembers."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.campaign.faces import Face, Mark
from game.campaign.history import Person
from game.campaign.story import Outcome
from game.grammar import Gender
from game.protocol.scenario import Sentence
from game.rules.effects import Count, Effect, Percent, Positive
from game.rules.frozen import Frozen
from game.rules.unit import PartState

Parting = Literal["escaped", "held_the_field", "captured", "killed"]


class Voice(Frozen, frozen=True):
    """A line that is left out goes unsaid."""

    greeting: Sentence = ""
    again: Sentence = ""
    """On coming back with nobody to blame."""
    grudges: dict[str, Sentence] = field(default_factory=dict)
    """By kind of part, for the soldier who did it, who is ``{other}``."""
    cheated: Sentence = ""
    """In place of a grudge, when that soldier is dead."""
    hurt: Sentence = ""
    fleeing: Sentence = ""
    lamed: Sentence = ""
    taken: Sentence = ""
    dying: Sentence = ""
    gloating: Sentence = ""


class Verdict(Frozen, frozen=True):
    """One thing to do with a prisoner."""

    name: str
    outcome: Outcome
    frees: bool = False
    """The prisoner is at large again."""


class Rival(Frozen, frozen=True):
    name: str
    title: str
    description: str
    role: str
    retinue: Annotated[tuple[str, ...], Meta(min_length=1)]
    """It may turn up in any job that has one of these roles, in that unit's place."""
    gender: Gender = "he"
    tactics: str = ""
    """How it fights, and what answers that."""
    face: Face = Face()
    place: str = ""
    nerve: Percent = 50
    """It runs with so much of its Vitality left, or with any part but a leg ruined."""
    cameo: Percent = 0
    """The chance of turning up in another's job, once it has wounds to show."""
    days_to_mend: Count = 3
    commander: bool = False
    """Until the finale it is carried off, and never killed or taken."""
    stop_goal: Sentence = ""
    take_goal: Sentence = ""
    voice: Voice = Voice()
    killed: Outcome = Outcome()
    verdicts: dict[str, Verdict] = field(default_factory=dict)


class Mending(Frozen, frozen=True):
    """What a rival comes back with, for a part that was hurt or for one that was ruined."""

    name: str
    description: str
    kinds: tuple[str, ...]
    ruined: bool = False
    armor: str = ""
    prosthesis: bool = False
    """Otherwise the part is scarred."""
    sturdiness: Positive = 100
    """In percent of the part's hit points."""
    effect: Effect = Effect()
    marks: tuple[Mark, ...] = ()
    """For the portrait."""


class Wound(Frozen, frozen=True, omit_defaults=True):
    part: str
    state: PartState = "sound"
    """A sound part was only hurt."""
    by: Person | None = None
    """One of the company, if it was their hit."""

    @property
    def ruined(self) -> bool:
        return self.state != "sound"


class Meeting(Frozen, frozen=True):
    """One battle against one rival."""

    rival: str
    day: Positive
    job: str
    parting: Parting
    wounds: tuple[Wound, ...] = ()
    """The worst first."""
    returned: bool = False
    """It came with a wound from an earlier battle."""
    wrecked: tuple[Wound, ...] = ()
    """Ruined parts that leave no scar, such as a radio."""

    @property
    def damage(self) -> tuple[Wound, ...]:
        return *self.wounds, *self.wrecked
