"""What the host has yet to tell one guest."""

from game.online.frames import change_of
from game.online.messages import Holding, Piece, Status, Update
from game.online.parcels import Outgoing
from game.online.room import Room
from game.rules.unit import Side

_FRAMES_A_MESSAGE = 24


class Briefing:
    """Nothing is queued: each message is made when the line has room for it, and only if there is news."""

    def __init__(self, room: Room, side: Side, holding: Holding) -> None:
        self._room = room
        self._side = side
        self._parcels = dict(holding.parcels)
        self._edition, self._frames, self._said = holding.edition, holding.frames, holding.said
        self._status: Status | None = None
        if self._edition > len(room.state.cuts[side]):  # The host's state has been put back from a copy.
            self._frames = 0

    def next_message(self) -> Piece | Update | None:
        room = self._room
        return self._piece(room.setting_parcel) or self._update() or self._piece(room.replay_parcel)

    def _piece(self, parcel: Outgoing | None) -> Piece | None:
        if parcel is None:
            return None
        held, offset = self._parcels.get(parcel.parcel, ("", 0))
        piece = parcel.piece(offset if held == parcel.hash else 0)
        self._parcels[parcel.parcel] = parcel.hash, piece.offset + len(piece.data)
        return piece if piece.data else None

    def _update(self) -> Update | None:
        room, state = self._room, self._room.state
        frames, cuts, status = room.frames[self._side], state.cuts[self._side], room.status(self._side)
        if (len(cuts), len(frames), state.said, status) == (
            self._edition,
            self._frames,
            self._said,
            self._status,
        ):
            return None
        kept = min(self._frames, len(frames), *cuts[self._edition :])
        end = min(len(frames), kept + _FRAMES_A_MESSAGE)
        changes = (
            change_of(room.setting, frames[at - 1] if at else None, frames[at]) for at in range(kept, end)
        )
        chat = state.chat[self._said - state.said :] if self._said < state.said else ()
        self._edition, self._frames, self._said = len(cuts), end, state.said
        self._status = status if end == len(frames) else None
        return Update(len(cuts), kept, tuple(changes), state.said, chat, self._status)
