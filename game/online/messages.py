"""Everything that crosses the line, as one JSON object a message.

A guest opens with `Hello`, which says what it already holds, and the host sends whatever it lacks. So a first
visit, a dropped line and a restarted host are all the same case.
"""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from game.content.scenery import Scenery
from game.online import limits
from game.protocol.commands import Command
from game.protocol.events import Event
from game.protocol.placement import Placement, StartingGround
from game.protocol.terms import Terms
from game.rules.battlefield import Battlefield
from game.rules.frozen import Frozen, snake_case
from game.rules.ruleset import MAX_SQUAD, Ruleset, Squad
from game.rules.unit import Side
from game.storage.container import MAX_BYTES

PROTOCOL = 1

_ONE_LINE = r"\A[^\x00-\x1f\x7f-\x9f]*\Z"
Count = Annotated[int, Meta(ge=0, lt=1 << 53)]
Size = Annotated[int, Meta(ge=0, le=MAX_BYTES)]
Word = Annotated[str, Meta(max_length=64, pattern=_ONE_LINE)]
Name = Annotated[str, Meta(max_length=limits.NAME_LETTERS, pattern=_ONE_LINE)]
Speech = Annotated[str, Meta(min_length=1, max_length=limits.CHAT_LETTERS, pattern=_ONE_LINE)]

Phase = Literal["lobby", "placing", "battle", "over"]
Parcel = Literal["setting", "replay"]
Denial = Literal["untimely", "squad", "placement", "order", "endless"]
"""Why a request was not granted. The guest stays."""
Dismissal = Literal["version", "secret", "replaced", "unreadable", "flooding"]
"""Why a guest is turned away."""


class Setting(Frozen, frozen=True):
    """What is known before any squad is picked. It is sent once, as a parcel."""

    rules: Ruleset
    field: Battlefield
    scenery: Scenery
    terms: Terms
    size: Annotated[int, Meta(ge=1, le=MAX_SQUAD)]
    rematches: bool = False
    scenario: str = ""
    """Its name, and no more of it. A scenario fixes the squads."""


class _Wish(Frozen, frozen=True, tag_field="wish", tag=snake_case):
    pass


class Rename(_Wish, frozen=True):
    name: Name


class Ready(_Wish, frozen=True):
    squad: Squad | None = None
    """None is the squad that the host deals."""


class Unready(_Wish, frozen=True):
    pass


class Place(_Wish, frozen=True):
    placement: Placement


class Give(_Wish, frozen=True):
    command: Command


class Undo(_Wish, frozen=True):
    pass


class Say(_Wish, frozen=True):
    text: Speech


class GotResult(_Wish, frozen=True):
    pass


class Rematch(_Wish, frozen=True):
    pass


Wish = Rename | Ready | Unready | Place | Give | Undo | Say | GotResult | Rematch


class Holding(Frozen, frozen=True):
    """What a guest has received so far."""

    parcels: dict[Parcel, tuple[Word, Size]] = msgspec.field(default_factory=dict)
    """The hash of each, and how many of its bytes."""
    edition: Count = 0
    frames: Count = 0
    said: Count = 0


class _Message(Frozen, frozen=True, tag_field="type", tag=snake_case):
    pass


class Hello(_Message, frozen=True):
    protocol: Count
    version: Word
    secret: Word
    client: Word
    """Tells a client that has dialed again from another that wants its seat."""
    holding: Holding = Holding()


class Request(_Message, frozen=True):
    """A guest repeats it until it is handled, and the host handles each number once."""

    number: Count
    wish: Wish


class Refused(_Message, frozen=True):
    """This, and the first two fields of `Hello`, are the same in every version."""

    why: Dismissal
    version: Word


class Piece(_Message, frozen=True):
    """Part of a parcel, so that a line which keeps dropping still gets all of it across."""

    parcel: Parcel
    hash: Word
    size: Size
    offset: Size
    data: bytes


class Presence(Frozen, frozen=True):
    name: Name = ""
    present: bool = False
    ready: bool = False
    """For the next phase: it has picked its squad, placed it, or asked for a rematch."""


class Status(Frozen, frozen=True):
    side: Side
    game: Count
    """How many battles came before this one."""
    phase: Phase
    players: tuple[Presence, Presence]
    handled: Count
    """The number of the guest's last request that has been dealt with."""
    denial: Denial | None = None
    """Of that request."""
    dealt: Squad | None = None
    """In the lobby."""
    taken: Squad | None = None
    ground: StartingGround | None = None
    """While squads are placed."""
    seal: Word = ""
    """The hash of the dice's secret."""
    can_undo: bool = False


class ChatLine(Frozen, frozen=True, array_like=True):
    side: Side
    text: Speech


class FrameChange(Frozen, frozen=True, array_like=True):
    events: tuple[Event, ...]
    view: dict[str, Any]
    """The fields that differ from the frame before."""


class Update(_Message, frozen=True):
    edition: Count
    """How often the side's frames have been cut back, as they are by an undo."""
    kept: Count
    """How many of the guest's frames stand. The new ones follow those."""
    frames: tuple[FrameChange, ...]
    said: Count
    chat: Annotated[tuple[ChatLine, ...], Meta(max_length=limits.CHAT_KEPT)]
    status: Status | None
    """None while more frames are to come."""


HostMessage = Refused | Piece | Update


class Greeting(msgspec.Struct):
    """As much of a `Hello` as every version can read."""

    protocol: Count
    version: Word


encode = msgspec.json.encode
UNREADABLE = (ValueError, RecursionError, msgspec.MsgspecError)
"""What decoding and checking raise for a message that makes no sense."""


def decode(data: bytes | str, kind: Any) -> Any:
    return msgspec.json.decode(data, type=kind)
