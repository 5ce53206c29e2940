"""The company between battles, as one value."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from game.campaign.data import CampaignData, Difficulty, Job
from game.campaign.event_data import Occasion
from game.campaign.history import Bond, HistoryEntry, Person
from game.campaign.people_data import Figure
from game.campaign.rival_data import Meeting
from game.campaign.story import SEASONS, Fate, Needs, Prize, Season
from game.campaign.valley import Holder
from game.protocol.terms import Result
from game.rules.effects import Count, Positive
from game.rules.frozen import Frozen, replace
from game.rules.ruleset import MAX_SQUAD, Ruleset
from game.rules.unit import Carried, Piece, Unit
from game.text import Name

Money = Annotated[int, Meta(ge=-(10**9), le=10**9)]
Equipment = Carried | Piece
Refusal = Literal["too_dear", "no_bunk", "last_soldier", "carries_none", "carries_most", "sold", "cut_off"]


class Soldier(Frozen, frozen=True):
    id: int
    unit: Unit
    kit: dict[str, Count] = field(default_factory=dict)
    """The items that a refit tops up."""
    experience: Count = 0
    perks: tuple[str, ...] = ()
    stitched: tuple[str, ...] = ()
    """Parts whose present ``harmed`` injuries will leave no scar."""
    battles: Count = 0
    felled: Count = 0
    history: tuple[HistoryEntry, ...] = ()
    background: str = ""
    quirks: tuple[str, ...] = ()
    talents: dict[Figure, int] = field(default_factory=dict)
    """How far their own numbers are from their role's."""
    moods: dict[str, int] = field(default_factory=dict)
    """With the battles that each still lasts."""
    practice: dict[str, Positive] = field(default_factory=dict)
    """By part, the days until its prosthesis has been learned."""
    hardened: Count = 0
    """How much of the unit's base Vitality comes from ranks, perks and the camp's works."""

    @property
    def name(self) -> Name:
        return self.unit.name

    @property
    def person(self) -> Person:
        return Person.of(self.unit, self.id)

    def noting(self, *entries: HistoryEntry) -> "Soldier":
        return replace(self, history=(*self.history, *entries))


class Captive(Frozen, frozen=True):
    soldier: Soldier
    until: Positive
    """The last day on which a rescue can set out."""


class Stores(Frozen, frozen=True):
    weapons: tuple[Carried, ...] = ()
    armor: tuple[Piece, ...] = ()

    @property
    def all(self) -> tuple[Equipment, ...]:
        return (*self.weapons, *self.armor)

    def adding(self, *things: Equipment) -> "Stores":
        return Stores(
            (*self.weapons, *(thing for thing in things if isinstance(thing, Carried))),
            (*self.armor, *(thing for thing in things if isinstance(thing, Piece))),
        )

    def without(self, thing: Equipment) -> "Stores":
        left = list(self.all)
        left.remove(thing)
        return Stores().adding(*left)


class Contract(Frozen, frozen=True):
    job: Job
    seed: int
    risk: str | None
    """None for the finale."""
    enemies: Annotated[int, Meta(ge=1, le=MAX_SQUAD)]
    grade: str
    pay: Money
    """On the day that it is posted."""
    posted: Positive
    deadline: Positive
    """The last day to set out."""
    prize: Prize | None = None
    finale: bool = False


class Mission(Frozen, frozen=True):
    contract: Contract
    squad: tuple[int, ...]
    """Soldiers' ids, in the order of their units in the battle."""


class SoldierOutcome(Frozen, frozen=True):
    """How one soldier came out of a battle."""

    soldier: int
    status: Literal["standing", "carried_home", "killed", "left_behind", "captured"]
    felled: Count = 0
    experience: Count = 0


class MissionReport(Frozen, frozen=True):
    day: Positive
    job: str
    result: Result
    pay: Money
    outcomes: tuple[SoldierOutcome, ...]
    salvage: Stores
    prize: HistoryEntry | None = None
    bonus: Money = 0
    """What side goals and the job's aftermath added to the pay, or took."""
    side_goals: tuple[str, ...] = ()
    """The texts of those that were met."""
    trust: int = 0
    """The change."""
    ignored: tuple[str, ...] = ()
    """The jobs that were passed over for this one."""
    opened: tuple[str, ...] = ()
    turned: tuple[str, ...] = ()
    """The places that changed hands."""
    rescued: tuple[int, ...] = ()

    @property
    def won(self) -> bool:
        return self.result.winner == 0


class Company(Frozen, frozen=True):
    version: int
    id: str
    """Tells this campaign's saves from another's. Letters and digits only."""
    name: str
    ironman: bool
    seed: int
    level: str
    rules: Ruleset
    data: CampaignData
    day: Positive
    money: Money
    trust: Count
    stage: Count = 0
    """Rounds of offers taken or let go."""
    sabotage: Count = 0
    """Enemies that contracts have kept out of the finale."""
    soldiers: tuple[Soldier, ...] = ()
    candidates: tuple[Soldier, ...] = ()
    fallen: tuple[Soldier, ...] = ()
    next_id: Positive = 1
    stores: Stores = field(default_factory=Stores)
    offers: tuple[Contract, ...] = ()
    mission: Mission | None = None
    reports: tuple[MissionReport, ...] = ()
    journal: tuple[HistoryEntry, ...] = ()
    fate: Fate | None = None
    facts: dict[str, Positive] = field(default_factory=dict)
    """What the story has settled, each with the day on which it first came true."""
    front: dict[str, Holder] = field(default_factory=dict)
    captives: tuple[Captive, ...] = ()
    meetings: tuple[Meeting, ...] = ()
    dodged: Count = 0
    """Rounds let go, or run from without a fight. Each adds an enemy to the finale."""
    departed: tuple[Soldier, ...] = ()
    """Those who left alive."""
    bonds: tuple[Bond, ...] = ()
    events: tuple[Occasion, ...] = ()
    works: dict[str, Count] = field(default_factory=dict)
    """How many levels of each have been built."""
    bought: tuple[str, ...] = ()
    """The dealers' wares that are gone from their shelves."""

    @property
    def difficulty(self) -> Difficulty:
        return self.data.difficulties[self.level]

    @property
    def everyone(self) -> tuple[Soldier, ...]:
        """All who have ever served."""
        return (*self.soldiers, *(each.soldier for each in self.captives), *self.fallen, *self.departed)

    @property
    def season(self) -> Season:
        """Each has a third of the stages, and the finale is in the last."""
        stages = len(self.data.stages)
        late = self.stage >= stages or any(offer.finale for offer in self.offers)
        return SEASONS[-1 if late else self.stage * len(SEASONS) // stages]

    @property
    def known(self) -> set[str]:
        """The facts, with those that hold only for now."""
        front = (f"{'free' if who == 'valley' else 'held'}:{place}" for place, who in self.front.items())
        return {*self.facts, *front, *["captives"] * bool(self.captives)}

    def allows(self, needs: Needs) -> bool:
        return needs.met_by(self.known, self.season)

    def learning(self, *facts: str) -> "Company":
        return replace(self, facts=self.facts | {fact: self.day for fact in facts if fact not in self.facts})

    def soldier(self, soldier_id: int) -> Soldier:
        """Return a soldier of the company, living, captive or fallen."""
        for soldier in self.everyone:
            if soldier.id == soldier_id:
                return soldier
        raise KeyError(soldier_id)

    def with_soldier(self, changed: Soldier) -> "Company":
        soldiers = tuple(changed if soldier.id == changed.id else soldier for soldier in self.soldiers)
        return replace(self, soldiers=soldiers)

    def without_soldier(self, gone: Soldier) -> "Company":
        return replace(self, soldiers=tuple(soldier for soldier in self.soldiers if soldier.id != gone.id))

    def noting(self, *entries: HistoryEntry) -> "Company":
        return replace(self, journal=(*self.journal, *entries))


class Transaction(NamedTuple):
    """Something that money can buy. A negative price is a sale."""

    price: int
    unpaid: Company
    """The company once it has what it bought, before it pays."""
    obstacle: Refusal | None = None

    @property
    def shortfall(self) -> int:
        return max(0, self.price - self.unpaid.money) if self.price > 0 else 0

    @property
    def refusal(self) -> Refusal | None:
        return self.obstacle or ("too_dear" if self.shortfall else None)

    def complete(self) -> Company:
        if self.refusal:
            raise ValueError(f"the transaction is refused: {self.refusal}")
        return replace(self.unpaid, money=self.unpaid.money - self.price)
