"""Components that last only while a command runs. Processors work until none is left."""

from dataclasses import dataclass, field

from game.protocol.commands import Command, Move
from game.protocol.events import AlertCause, HaltCause
from game.protocol.moves import Route
from game.rules.abilities import Ability, AbilityStep, Cost
from game.rules.bands import Band
from game.rules.battlefield import Tile
from game.rules.board import Mask
from game.rules.ruleset import Item
from game.rules.shots import Shot
from game.rules.unit import Side, Status, Unit


@dataclass(slots=True)
class Ordered:
    command: Command
    cost: Cost = "free"


@dataclass(slots=True)
class Moving:
    move: Move
    route: Route
    trail: list[Tile]
    """Where it began, and each tile since."""
    paid: int = 0
    spotted: bool = False
    wounded: bool = False
    stumbled: bool = False
    dash: bool = False
    """Part of an ability: it is paid for, draws no free strike, and does not stop for news."""
    evades: bool = False

    @property
    def taken(self) -> int:
        return len(self.trail) - 1

    @property
    def halting(self) -> HaltCause | None:
        if self.wounded or self.stumbled:
            return "wounded" if self.wounded else "stumbled"
        return "spotted" if self.spotted and not self.dash else None


@dataclass(slots=True)
class Arrived:
    """Has just stepped, and watchers have not all reacted."""

    last_watcher: int = 0


@dataclass(slots=True)
class Shooting:
    target: int
    target_was: Status
    rounds: int
    pellets: int
    called: str | None = None
    reaction: bool = False
    fired: int = 0
    pellet: int = 0
    blast: "Blasting | None" = None
    ability: Ability | None = None
    ignites: bool = False
    # Cover and armor wear once the attack is over, so the odds shown for a burst hold to its end.
    stopped_by_cover: dict[Tile, int] = field(default_factory=dict)
    stopped_by_armor: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Blasting:
    item: Item
    center: Tile
    walls: bool = False
    victims: list[int] | None = None
    """Those that fragments have yet to reach; None until it goes off."""


@dataclass(slots=True)
class Bursting:
    centers: list[Tile]
    """Where fuel is about to go up, first to last."""


@dataclass(slots=True)
class Smoldering:
    """A turn is ending: fires spread, burn and die down before the next begins."""


@dataclass(slots=True)
class Using:
    ability: Ability
    steps: list[AbilityStep]
    """Those still to come."""
    center: Tile
    target: int | None
    called: str | None
    targets_weapon: str | None
    """What the target held when the ability began."""
    wounded: bool = False
    goal: Mask = 0
    """Where its move must end for the other steps to follow."""
    sweeping: int | None = None
    """The next enemy that its attack goes on to."""
    unswept: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Struck:
    attacker: int
    shot: Shot
    part: str
    band: Band
    called: bool


@dataclass(slots=True)
class Fumbling:
    sides: int


@dataclass(slots=True)
class Hurt:
    """The body has changed since it was *was*, and the consequences are still to be drawn."""

    was: Unit
    by_bleeding: bool = False


@dataclass(slots=True)
class Ruined:
    parts: list[str]
    """Those that have just stopped being sound."""


@dataclass(slots=True)
class EndingTurn:
    pass


@dataclass(slots=True)
class Ticking:
    """One side's turn has ended, unless this is the first, and the other's has begun."""

    ended: Side | None
    begun: Side


@dataclass(slots=True)
class Bleeds:
    """A turn is starting: open wounds drain and the downed slip."""


@dataclass(slots=True)
class Scoring:
    """A turn is starting, or with *time_up* would have been."""

    time_up: bool = False


@dataclass(slots=True)
class Stirred:
    """A guard has noticed something."""

    cause: AlertCause


@dataclass(slots=True)
class Patrolling:
    """A turn is starting, and the alarm has not been raised."""

    waiting: list[int]
    """Those who have yet to walk."""
    begun: bool = False


@dataclass(slots=True)
class Settling:
    """A scenario has yet to draw the consequences of a command."""


Intent = (
    Ordered
    | Moving
    | Arrived
    | Shooting
    | Blasting
    | Bursting
    | Smoldering
    | Using
    | Struck
    | Fumbling
    | Hurt
    | Ruined
    | EndingTurn
    | Ticking
    | Bleeds
    | Scoring
    | Stirred
    | Patrolling
    | Settling
)
