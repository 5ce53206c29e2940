"""A seat at a battle that another machine referees."""

from collections.abc import Callable

from game.online.client import Client
from game.online.messages import Give, Place, Status, Undo, Wish
from game.protocol.actions import check
from game.protocol.commands import Command
from game.protocol.placement import Placement, StartingGround
from game.protocol.refusals import Refusal
from game.protocol.view import Frame, View
from game.rules.battlefield import Tile
from game.rules.frozen import replace
from game.rules.unit import Unit


class RemoteSeat:
    """It changes only in `refresh`, so whoever sits in it never sees the line's thread at work."""

    def __init__(self, client: Client) -> None:
        known = client.known
        assert known.status is not None and known.frames
        self._client = client
        self._shown = known.frames
        self._awaited = 0
        self.status: Status = known.status
        self.side = known.status.side
        self.frames = list(known.frames)
        self.watched = _recap_start(self.frames)

    @property
    def view(self) -> View:
        return self.frames[-1].view

    @property
    def pending(self) -> bool:
        return self.status.handled < self._awaited

    @property
    def can_undo(self) -> bool:
        return self.status.can_undo and not self.pending

    def refresh(self, on_cut: Callable[[int], object] | None = None) -> None:
        """Take in what has come. If frames were taken back, *on_cut* is first told how many stand."""
        known = self._client.known
        if known.status is None or known.status.game != self.status.game or not known.frames:
            return
        self.status, shown, self._shown = known.status, self._shown, known.frames
        kept = min(len(shown), len(known.frames))
        while kept and shown[kept - 1] is not known.frames[kept - 1]:
            kept -= 1
        del self.frames[kept:]
        if on_cut and kept < len(shown):
            on_cut(kept)
        self.frames += known.frames[kept:]

    def submit(self, command: Command) -> Refusal | None:
        """The host checks a command on this same view, so a refusal need not wait for it."""
        refusal = Refusal.NOT_YOUR_TURN if self.pending else check(self.view, command)
        if not refusal:
            self._ask(Give(command))
        return refusal

    def undo(self) -> None:
        if self.can_undo:
            self._ask(Undo())

    def _ask(self, wish: Wish) -> None:
        self._awaited = self._client.ask(wish)


class RemotePlacer:
    """The squad is moved about here, and the host hears only where it ends up."""

    def __init__(self, client: Client, view: View, ground: StartingGround) -> None:
        self._client = client
        self.view = view
        self.ground = ground

    def place(self, placement: Placement) -> str | None:
        fault = self.ground.fault(placement)
        if not fault:
            moves = zip(self.view.friends, placement, strict=True)
            self.view = replace(self.view, friends=tuple(_moved(unit, tile) for unit, tile in moves))
        return fault

    def ready(self) -> None:
        self._client.ask(Place(tuple(unit.tile for unit in self.view.friends)))


def _moved(unit: Unit, tile: Tile) -> Unit:
    return replace(unit, position=replace(unit.position, tile=tile))


def _recap_start(frames: list[Frame]) -> int:
    """Whoever comes back to a battle is shown the enemy's last turn, unless they have acted on it."""
    view = frames[-1].view
    own_turn = view.clock.side == view.side
    if own_turn and any(unit.stance.acted for unit in view.friends):
        return len(frames)
    return next(at for at, frame in enumerate(frames) if frame.view.clock.turn >= view.clock.turn - own_turn)
