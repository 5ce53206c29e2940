"""The host's referee: two seats, from the lobby through a battle to the rematch. It knows no socket."""

import secrets
from collections.abc import Sequence
from functools import cached_property

from game.online import limits
from game.online import messages as said
from game.online.dealing import dealt_squad, new_session, squad_fault
from game.online.messages import ChatLine, Denial, Phase, Presence, Request, Setting, Status
from game.online.parcels import Outgoing
from game.online.veil import Veil
from game.play.session import Session
from game.play.setup import Setup
from game.protocol.commands import Command, UnitCommand
from game.protocol.view import Frame
from game.rules.dice import seal
from game.rules.frozen import Frozen, replace
from game.rules.ruleset import Squad
from game.rules.unit import SIDES, Side


class SeatState(Frozen, frozen=True):
    name: str = ""
    handled: int = 0
    denial: Denial | None = None
    squad: Squad | None = None
    ready: bool = False
    """To leave the lobby, or for a rematch."""
    has_result: bool = False


class RoomState(Frozen, frozen=True):
    """All that changes in a room, besides its battle."""

    game: int = 0
    seats: tuple[SeatState, SeatState] = (SeatState(), SeatState())
    cuts: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
    """For each side, how many of its frames were left each time that some were taken back."""
    chat: tuple[ChatLine, ...] = ()
    said: int = 0
    orders: int = 0
    """In this turn."""


class Room:
    def __init__(
        self, setting: Setting, setup: Setup, state: RoomState | None = None, session: Session | None = None
    ) -> None:
        self.setting = setting
        self.setup = setup
        self.state = state or RoomState()
        self.session = session
        self.present: set[Side] = set()
        self._veils = [Veil(setting, self._feed(side)) for side in SIDES]
        self.frames = [veil.frames for veil in self._veils]
        self._replay: Outgoing | None = None

    @property
    def phase(self) -> Phase:
        if self.session is None:
            return "lobby"
        return "placing" if self.session.placing else "over" if self.session.over else "battle"

    @property
    def finished(self) -> bool:
        return not self.setting.rematches and all(seat.has_result for seat in self.state.seats)

    @cached_property
    def setting_parcel(self) -> Outgoing:
        return Outgoing.of_setting(self.setting)

    @property
    def replay_parcel(self) -> Outgoing | None:
        """It holds all that was hidden, the dice's secret included."""
        if self._replay is None and self.session and self.session.over:
            self._replay = Outgoing.of_replay(self.session)
        return self._replay

    def status(self, side: Side) -> Status:
        seat, session = self.state.seats[side], self.session
        players = self._presence(0), self._presence(1)
        status = Status(side, self.state.game, self.phase, players, seat.handled, seat.denial)
        if session is None:
            return replace(status, dealt=dealt_squad(self.setting.rules, self._setup, side), taken=seat.squad)
        return replace(
            status,
            ground=session.placer(side).ground if side in session.placing else None,
            seal=seal(str(session.recording.battle.dice.secret)),
            can_undo=session.seat(side).can_undo,
        )

    def handle(self, side: Side, request: Request) -> None:
        """Deal with a request, unless that has been done before."""
        if request.number > self.state.seats[side].handled:
            denial = self._grant(side, request.wish)
            self._change(side, handled=request.number, denial=denial)
            for each in SIDES:
                self._follow(each)

    @property
    def _setup(self) -> Setup:
        return replace(self.setup, seed=self.setup.seed + self.state.game)

    def _presence(self, side: Side) -> Presence:
        seat, placing = self.state.seats[side], self.session.placing if self.session else []
        return Presence(seat.name, side in self.present, side not in placing if placing else seat.ready)

    def _grant(self, side: Side, wish: said.Wish) -> Denial | None:
        match wish, self.phase, self.session:
            case said.Rename(name), _, _:
                self._change(side, name=name.strip())
            case said.Say(text), _, _:
                chat = (*self.state.chat, ChatLine(side, text))[-limits.CHAT_KEPT :]
                self.state = replace(self.state, chat=chat, said=self.state.said + 1)
            case said.Ready(squad), "lobby", _:
                return self._take(side, squad)
            case said.Unready(), "lobby" | "over", _:
                self._change(side, ready=False)
            case said.Place(placement), "placing", Session() as session:
                if session.place(side, placement):
                    return "placement"
                session.ready(side)
            case said.Give(command), "battle", Session() as session:
                return self._give(session, side, command)
            case said.Undo(), "battle", Session() as session if session.seat(side).can_undo:
                session.undo()
            case said.GotResult(), "over", _:
                self._change(side, has_result=True)
            case said.Rematch(), "over", _ if self.setting.rematches:
                self._ask_for_rematch(side)
            case _:
                return "untimely"
        return None

    def _take(self, side: Side, squad: Squad | None) -> Denial | None:
        if squad and squad_fault(self.setting, squad):
            return "squad"
        self._change(side, squad=squad, ready=True)
        if all(seat.ready for seat in self.state.seats):
            taken = [seat.squad for seat in self.state.seats]
            names = [seat.name for seat in self.state.seats]
            self.session = new_session(self.setting, self._setup, taken, secrets.token_hex(32), names)
            for each in SIDES:
                self._change(each, ready=False)
        return None

    def _give(self, session: Session, side: Side, command: Command) -> Denial | None:
        ends_turn = not isinstance(command, UnitCommand)
        if side == session.side_to_act and self.state.orders >= limits.ORDERS_A_TURN and not ends_turn:
            return "endless"
        if session.submit(side, self._veils[side].unveiled(command)):
            return "order"
        self.state = replace(self.state, orders=0 if ends_turn else self.state.orders + 1)
        return None

    def _ask_for_rematch(self, side: Side) -> None:
        self._change(side, ready=True)
        if all(seat.ready for seat in self.state.seats):
            self.session = self._replay = None
            self.state = replace(self.state, game=self.state.game + 1, orders=0)
            for each in SIDES:
                self._change(each, ready=False, has_result=False)

    def _change(self, side: Side, **fields: object) -> None:
        seats = list(self.state.seats)
        seats[side] = replace(seats[side], **fields)
        self.state = replace(self.state, seats=tuple(seats))

    def _feed(self, side: Side) -> Sequence[Frame]:
        return self.session.recording.feed(side) if self.session else ()

    def _follow(self, side: Side) -> None:
        told = len(self.frames[side])
        kept = self._veils[side].follow(self._feed(side))
        if kept < told:
            cuts = list(self.state.cuts)
            cuts[side] += (kept,)
            self.state = replace(self.state, cuts=tuple(cuts))
