"""What happened. Events are stored in replays and logs, so their names and fields only ever grow.

An event's base class says who learns of it.
"""

from typing import Literal

from game.protocol.forfeits import Lapse
from game.protocol.mission import GoalState
from game.protocol.scenario import Somebody
from game.protocol.terms import Result
from game.rules.bands import Band, Modifier, Outcome
from game.rules.battlefield import Tile
from game.rules.frozen import Frozen, snake_case
from game.rules.hits import Reading
from game.rules.noise import Sound
from game.rules.relief import Way
from game.rules.unit import Severity, Side, Status

HaltCause = Literal["spotted", "blocked", "wounded", "stumbled"]
AlertCause = Literal["enemy", "body", "noise", "flare", "attacked"]


class PublicEvent(Frozen, frozen=True, tag_field="event", tag=snake_case):
    """Both sides learn of it."""


class UnitEvent(Frozen, frozen=True, tag_field="event", tag=snake_case):
    """Whoever sees the unit, and any helper named in ``by``, learns of it."""

    unit: int


class TileEvent(Frozen, frozen=True, tag_field="event", tag=snake_case):
    """Whoever sees the tile learns of it."""

    tile: Tile


class GlowEvent(Frozen, frozen=True, tag_field="event", tag=snake_case):
    """Whoever sees any of the ground that the light falls on learns of it."""

    tile: Tile
    radius: int


class FireEvent(Frozen, frozen=True, tag_field="event", tag=snake_case):
    """Whoever sees the target learns of it, and sees the attacker for the rest of the turn."""

    attacker: int
    target: int


class SideEvent(Frozen, frozen=True, tag_field="event", tag=snake_case):
    """Only one side learns of it."""

    side: Side


class TurnStarted(PublicEvent, frozen=True):
    side: Side
    round: int


class Scored(PublicEvent, frozen=True):
    side: Side
    points: int


class Scouted(PublicEvent, frozen=True):
    """After a long lull, each side learns where the other stands."""


class Exploded(PublicEvent, frozen=True):
    tile: Tile
    radius: int
    fuel: bool = False


class Ignited(PublicEvent, frozen=True):
    """A fire shows from afar, as smoke does. Who is in it does not."""

    tiles: tuple[Tile, ...]
    spread: bool = False


class BurnedOut(PublicEvent, frozen=True):
    tiles: tuple[Tile, ...]
    consumed: tuple[Tile, ...]
    """Those whose obstacle or crop is gone."""


class SmokeSpread(PublicEvent, frozen=True):
    tile: Tile


class Forfeited(PublicEvent, frozen=True):
    side: Side
    lapse: Lapse


class BattleEnded(PublicEvent, frozen=True):
    result: Result


class Spotted(SideEvent, frozen=True):
    enemy: int


class Halted(SideEvent, frozen=True):
    unit: int
    cause: HaltCause


class Attacked(FireEvent, frozen=True, tag="attack"):
    """One round, swing, pellet or fragment."""

    weapon: str
    body: str
    called: str | None
    part: str
    modifiers: tuple[Modifier, ...]
    rolls: tuple[int, ...]
    outcome: Outcome
    cover: Tile | None = None
    """The obstacle that shelters the target."""
    blast: Tile | None = None
    """Where a fragment came from."""
    reaction: bool = False
    fired: int = 0
    """Earlier rounds of this attack."""
    pellet: int = 0
    advantage: bool = False
    """The better of the two rolls was kept."""


class Hit(FireEvent, frozen=True):
    part: str
    band: Band
    dice: tuple[int, ...]
    amount: int
    called: bool
    severs: bool
    takes_hit: bool
    injury: Severity | None
    before: Reading
    after: Reading


class Suppressing(FireEvent, frozen=True):
    weapon: str


class Stepped(UnitEvent, frozen=True):
    origin: Tile
    to: Tile
    vault: bool = False
    dragged: bool = False
    way: Way = "walk"


class Checked(UnitEvent, frozen=True):
    name: str
    rolls: tuple[int, ...]
    penalty: int
    against: int
    passed: bool


class Fumbled(UnitEvent, frozen=True):
    part: str
    amount: int
    injury: Severity | None


class Tumbled(UnitEvent, frozen=True):
    """Fell from a height, and landed on a part."""

    levels: int
    part: str
    dice: tuple[int, ...]
    injury: Severity | None


class Bled(UnitEvent, frozen=True):
    amount: int


class Shocked(UnitEvent, frozen=True):
    """Lost Vitality to a blast."""

    amount: int


class Burned(UnitEvent, frozen=True):
    amount: int
    burst: bool = False


class ShotAt(UnitEvent, frozen=True):
    """A whole attack on a thing. Every round of it lands."""

    at: Tile
    weapon: str
    rounds: int
    damage: int


class Fell(UnitEvent, frozen=True):
    status: Status
    tile: Tile
    bled_out: bool = False


class PartFailed(UnitEvent, frozen=True):
    """A part that has just been ruined does what its kind does then."""

    part: str
    result: Literal["bursts", "wrecks", "uncovers"]


class Pinned(UnitEvent, frozen=True):
    aim: int


class ArmorWorn(UnitEvent, frozen=True):
    part: str
    armor: str
    protection: int


class WeaponChanged(UnitEvent, frozen=True):
    weapon: str
    change: Literal["dropped", "damaged", "drawn", "picked_up", "reloaded"]


class StanceTaken(UnitEvent, frozen=True):
    stance: Literal["overwatch", "hunkered", "takes_hit", "dodges", "waits"]


class Rested(UnitEvent, frozen=True):
    regained: int


class Treated(UnitEvent, frozen=True):
    by: int
    item: str
    part: str
    restored: int
    regained: int = 0
    """Vitality."""


class Stabilized(UnitEvent, frozen=True):
    by: int


class Thrown(UnitEvent, frozen=True):
    item: str
    at: Tile


class AbilityUsed(UnitEvent, frozen=True):
    ability: str
    target: int | None = None
    at: Tile | None = None


class StatusGained(UnitEvent, frozen=True):
    """Overwatch, suppression and the like have events of their own."""

    status: str


class StatusLifted(UnitEvent, frozen=True):
    status: str


class Healed(UnitEvent, frozen=True):
    by: int
    regained: int
    stanched: int
    """Bleeding a turn that was stopped."""
    raised: bool = False
    """It was downed, and is back on its feet."""


class Entered(UnitEvent, frozen=True):
    """Has arrived on the field."""


class Freed(UnitEvent, frozen=True):
    """A neutral has joined its side."""


class Escaped(UnitEvent, frozen=True):
    """Has fled the field."""


class Taken(UnitEvent, frozen=True):
    """Has been taken prisoner."""


class Said(SideEvent, frozen=True):
    """A scenario's line of dialogue."""

    text: str
    name: str
    unit: int | None = None
    """The speaker, if the side sees them."""
    other: Somebody | None = None
    """Who is ``{other}`` in the text."""


class GoalChanged(PublicEvent, frozen=True):
    """Only Blue learns of an optional one."""

    text: str
    state: GoalState
    optional: bool = False


class DoorMoved(TileEvent, frozen=True):
    open: bool


class CoverBroken(TileEvent, frozen=True):
    name: str


class FlareLit(GlowEvent, frozen=True):
    pass


class LampBroken(GlowEvent, frozen=True):
    pass


class Heard(SideEvent, frozen=True):
    sound: Sound
    near: Tile


class Alerted(UnitEvent, frozen=True):
    """A guard has noticed something, and will raise the alarm when its side's turn begins."""

    cause: AlertCause


class AlarmRaised(PublicEvent, frozen=True):
    side: Side


Event = (
    TurnStarted | Scored | Scouted | Exploded | SmokeSpread | BattleEnded | Spotted | Halted
    | Attacked | Hit | Suppressing | Stepped | Checked | Fumbled | Bled | Shocked | Fell | Pinned
    | ArmorWorn | WeaponChanged | StanceTaken | Rested | Treated | Stabilized | Thrown
    | DoorMoved | CoverBroken | AbilityUsed | StatusGained | StatusLifted | Healed | Forfeited
    | Tumbled
    | Entered | Freed | Escaped | Taken | Said | GoalChanged
    | Ignited | BurnedOut | Burned | ShotAt
    | FlareLit | LampBroken | Heard | Alerted | AlarmRaised
    | PartFailed
)  # fmt: skip
