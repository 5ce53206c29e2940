"""The shape of the campaign data in ``assets/campaign``, which every company carries whole."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field

from game.campaign.event_data import CampEvent, EpilogueLine
from game.campaign.files import CampaignFiles, campaign_files
from game.campaign.growth_data import Dealer, Growth, Perk, Prosthesis, Work
from game.campaign.people_data import BondKind, Feature, Figure, Mood, Talent
from game.campaign.rival_data import Mending, Rival
from game.campaign.story import Fate, Needs, Outcome, Prize
from game.campaign.valley import Client, Place
from game.content.map_recipe import SettingName
from game.content.maps import RANDOM_MAP
from game.content.modfiles import MAPS, is_folder
from game.protocol.scenario import Actors, Goal, Scenario, Trigger
from game.protocol.terms import ObjectiveName
from game.rules.effects import Bonus, Count, Few, Positive, Trait
from game.rules.frozen import Frozen, replace
from game.rules.hits import Lethality

CAPTIVE = "captive"
"""The tag of the part that the company's captives play in a rescue."""

Roles = Annotated[tuple[str, ...], Meta(min_length=1)]
Days = Annotated[int, Meta(ge=1, le=365)]
Quality = Literal[-1, 0, 1]


class CampaignTuning(Frozen, frozen=True):
    """See ``assets/campaign/tuning.toml`` for what each number does."""

    founders: Roles
    bunks: Few
    squad: Few
    candidates: Few
    last_day: Days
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
    side_goal_pay: Count = 20
    front_pay: Count = 0
    places_a_guard: Positive = 3
    captive_days: Days = 6
    days_to_return: Count = 6
    urgent_every: Few = 1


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
    tourniquets: Count = 0
    """Turns that the downed of both sides last, on top of the rules' own."""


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
    reserves: Count = 0
    """How many of its reserves a job with a battle has. ``enemies`` is for the others."""


class Risk(Frozen, frozen=True):
    """Each stage offers one contract at each risk."""

    name: str
    enemies: Bonus
    pay: Positive
    """In percent of the stage's pay."""
    days: tuple[Count, Count]
    """The shortest and longest time that the client will wait."""
    prize: bool = False
    reserves: Bonus = 0
    grade: Bonus = 0
    """Steps from the stage's grade, in the order of the table."""


class JobBattle(Scenario, frozen=True, omit_defaults=True):
    """A scenario that takes its name and briefing from its job, and leaves Blue's spawn to the company."""

    name: str = ""
    map: str = ""
    setting: SettingName | None = None


class Twist(Frozen, frozen=True, omit_defaults=True):
    """What the story so far adds to a battle."""

    needs: Needs
    text: str = ""
    """A line for the briefing."""
    blue: Actors = ()
    orange: Actors = ()
    goals: tuple[Goal, ...] = ()
    triggers: tuple[Trigger, ...] = ()


class Job(Frozen, frozen=True, omit_defaults=True):
    """See ``docs/campaign-making.md``. One with no ``battle`` is a skirmish against its ``roles``."""

    id: str
    title: str
    client: str
    """One of the valley's by id, or else a name."""
    briefing: str
    objective: ObjectiveName = "elimination"
    roles: tuple[str, ...] = ()
    """The enemy, from the first to turn up to the last."""
    escorting: bool = True
    """In an extraction, whether the courier is the company's."""
    prize: Prize | None = None
    """Of a job with no risk of its own, given only when it is posted at a risk that has prizes."""
    map: str = ""
    """Empty for a generated map."""
    setting: SettingName | None = None
    folders: tuple[str, ...] = ()
    """Of the mods that may hold its map. Loading fills it in."""
    place: str = ""
    risk: str = ""
    """Empty for any."""
    grade: str = ""
    """Empty for the stage's."""
    needs: Needs = Needs()
    opened_only: bool = False
    priority: Count = 0
    again: bool = False
    """It comes back until it is won."""
    rescue: bool = False
    battle: JobBattle | None = None
    reserves: tuple[str, ...] = ()
    twists: tuple[Twist, ...] = ()
    won: Outcome = Outcome()
    failed: Outcome = Outcome()
    ignored: Outcome = Outcome()

    @property
    def listed(self) -> int:
        """How many enemies its battle starts with, before reserves and twists."""
        return sum(each.count for each in self.battle.orange.units if not each.neutral) if self.battle else 0

    @property
    def mods(self) -> list[Path]:
        return [Path(folder) for folder in self.folders]


class Finale(Frozen, frozen=True):
    job: Job
    stage: CampaignStage
    squad: Few
    commander: str = ""
    commander_grade: Grade = Grade("")
    """These two make the first enemy the leader, in a finale that has no ``battle``."""


class StoryPage(Frozen, frozen=True):
    title: str
    text: str


class CampaignData(Frozen, frozen=True):
    tuning: CampaignTuning
    prices: Prices
    difficulties: Annotated[dict[str, Difficulty], Meta(min_length=1)]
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
    places: dict[str, Place] = field(default_factory=dict)
    rivals: dict[str, Rival] = field(default_factory=dict)
    mendings: dict[str, Mending] = field(default_factory=dict)
    clients: dict[str, Client] = field(default_factory=dict)
    talents: dict[Figure, Talent] = field(default_factory=dict)
    backgrounds: dict[str, Feature] = field(default_factory=dict)
    quirks: dict[str, Feature] = field(default_factory=dict)
    moods: dict[str, Mood] = field(default_factory=dict)
    bonds: dict[str, BondKind] = field(default_factory=dict)
    events: tuple[CampEvent, ...] = ()
    epilogues: tuple[EpilogueLine, ...] = ()
    growth: Growth = Growth()
    works: dict[str, Work] = field(default_factory=dict)
    dealers: dict[str, Dealer] = field(default_factory=dict)

    @property
    def jobs_by_id(self) -> dict[str, Job]:
        return {job.id: job for job in (*self.jobs, self.finale.job)}

    @property
    def events_by_id(self) -> dict[str, CampEvent]:
        return {event.id: event for event in self.events}

    @property
    def usual_level(self) -> str:
        """The difficulty that a new company starts on."""
        return "normal" if "normal" in self.difficulties else next(iter(self.difficulties))


def load_campaign(mods: Sequence[Path] = ()) -> CampaignData:
    """Return the bundled campaign with each mod's files laid over it, or raise ``InputError``."""
    return _loaded(own) if (own := [mod for mod in mods if any(campaign_files(mod))]) else _bundled()


@cache
def _bundled() -> CampaignData:
    return _loaded(())


def _loaded(mods: Sequence[Path]) -> CampaignData:
    data = CampaignFiles(CampaignData, mods).built(CampaignData)

    def mapped(job: Job) -> Job:
        place, battle = data.places.get(job.place), job.battle or JobBattle()
        name = battle.map or job.map or (place.map if place else "")
        job = replace(job, map="" if name == RANDOM_MAP else name, setting=battle.setting or job.setting)
        return replace(job, folders=tuple(str(mod) for mod in mods if is_folder(mod / MAPS)))

    return replace(
        data, jobs=tuple(map(mapped, data.jobs)), finale=replace(data.finale, job=mapped(data.finale.job))
    )
