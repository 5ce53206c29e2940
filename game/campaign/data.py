"""The shape of the campaign data in ``assets/campaign``, which every company carries whole."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from game.campaign.growth_data import Dealer, Growth, Perk, Prosthesis, Work
from game.campaign.people_data import BondKind, Feature, Figure, Mood, Talent
from game.content.textfile import read_toml
from game.errors import InputError
from game.paths import ASSETS
from game.protocol.terms import ObjectiveName
from game.rules.effects import Bonus, Count, Few, Positive, Trait
from game.rules.frozen import Frozen
from game.rules.hits import Lethality

Prize = Literal["weapon", "volunteer", "sabotage"]
Fate = Literal["victory", "routed", "dismissed", "bankrupt", "wiped_out", "snowed_in"]
Roles = Annotated[tuple[str, ...], Meta(min_length=1)]
Quality = Literal[-1, 0, 1]


class CampaignTuning(Frozen, frozen=True):
    """See ``assets/campaign/tuning.toml`` for what each number does."""

    founders: Roles
    bunks: Few
    squad: Few
    candidates: Few
    last_day: Annotated[int, Meta(ge=1, le=365)]
    finale_day: Positive
    reinforcements: tuple[Positive, ...]
    trust: Few
    most_trust: Few
    fade: Annotated[int, Meta(ge=0, le=10)]
    wounds_a_day: Positive
    days_to_mend: Positive
    battle_fatigue: Count
    surgery_fatigue: Count
    ranks: Annotated[tuple[str, ...], Meta(min_length=1)]
    promotions: tuple[Positive, ...]
    perk_choices: Few
    battle_experience: Count
    victory_experience: Count
    deed_experience: Count


class Prices(Frozen, frozen=True):
    """See ``assets/campaign/tuning.toml``."""

    point: Positive
    resale: Count
    repair: Count
    wage: Count
    wage_per_rank: Count
    credit: Count
    experience: Count
    stitches: Count
    operation: Count
    operation_per_hp: Count
    transfusion: Count


class Difficulty(Frozen, frozen=True):
    name: str
    description: str
    opponent: Literal["easy", "normal", "hard"]
    lethality: Lethality
    money: Count
    pay: Positive
    """In percent."""


class Grade(Frozen, frozen=True):
    """How good an enemy is."""

    name: str
    aim: Bonus = 0
    stamina: Annotated[int, Meta(ge=-12, le=99)] = 0
    quality: Quality = 0
    extras: Count = 0
    """How many of its role's extra abilities it has."""


class CampaignStage(Frozen, frozen=True):
    """One round of offers."""

    enemies: Few
    grade: str
    pay: Count
    recruit_experience: Count = 0


class Risk(Frozen, frozen=True):
    """Each stage offers one contract at each risk."""

    name: str
    enemies: Bonus
    pay: Positive
    """In percent of the stage's pay."""
    days: tuple[Count, Count]
    """The shortest and longest time that the client will wait."""
    prize: bool = False


class Job(Frozen, frozen=True):
    id: str
    title: str
    client: str
    briefing: str
    objective: ObjectiveName
    roles: Roles
    """The enemy, from the first to turn up to the last."""
    escorting: bool = True
    """In an extraction, whether the courier is the company's."""
    prize: Prize = "weapon"
    map: str = ""
    """Empty for a generated map."""


class Finale(Frozen, frozen=True):
    job: Job
    stage: CampaignStage
    squad: Few
    commander: str
    commander_grade: Grade


class StoryPage(Frozen, frozen=True):
    title: str
    text: str


class CampaignData(Frozen, frozen=True):
    tuning: CampaignTuning
    prices: Prices
    difficulties: dict[str, Difficulty]
    perks: dict[str, Perk]
    scars: dict[str, Trait]
    prostheses: dict[str, Prosthesis]
    grades: dict[str, Grade]
    stages: Annotated[tuple[CampaignStage, ...], Meta(min_length=1)]
    risks: Annotated[dict[str, Risk], Meta(min_length=1)]
    jobs: Annotated[tuple[Job, ...], Meta(min_length=1)]
    finale: Finale
    prologue: StoryPage
    fates: dict[Fate, StoryPage]
    talents: dict[Figure, Talent] = msgspec.field(default_factory=dict)
    backgrounds: dict[str, Feature] = msgspec.field(default_factory=dict)
    quirks: dict[str, Feature] = msgspec.field(default_factory=dict)
    moods: dict[str, Mood] = msgspec.field(default_factory=dict)
    bonds: dict[str, BondKind] = msgspec.field(default_factory=dict)
    growth: Growth = Growth()
    works: dict[str, Work] = msgspec.field(default_factory=dict)
    dealers: dict[str, Dealer] = msgspec.field(default_factory=dict)

    @property
    def jobs_by_id(self) -> dict[str, Job]:
        return {job.id: job for job in (*self.jobs, self.finale.job)}


def load_campaign() -> CampaignData:
    folder = ASSETS / "campaign"
    tables: dict[str, Any] = {}
    for path in sorted(folder.glob("*.toml")):
        tables |= read_toml(path)
    try:
        return msgspec.convert(tables, CampaignData)
    except msgspec.ValidationError as error:
        raise InputError(folder, str(error)) from None
