"""The replay viewer."""

from bisect import bisect_left

from pygame import Rect

from game.play.session import HUMAN, Session
from game.protocol.sides import side_name
from game.rules.unit import Side, other
from game.text import tr
from game.ui.app import App
from game.ui.battle.board.display import BoardDisplay
from game.ui.battle.hud.playback_bar import PlaybackBar
from game.ui.battle.screens.board_screen import BoardScreen
from game.ui.kit import Canvas, TextSpan, button, columns, slider, theme

_SCRUB_STOPS = 100
_LEAD_IN_SECONDS = 1.0
_LONGEST_FRAME = 0.1


class ReplayScreen(BoardScreen):
    """Opened at a *beat*, it shows the scene before it, plays that one beat and pauses."""

    def __init__(self, app: App, session: Session, beat: int = 0) -> None:
        self._session = session
        self._feed = session.recording.feed(None)
        board = BoardDisplay(app, session.scenery, self._feed)
        self.bar = PlaybackBar(board, self, "normal", self._step_back)
        super().__init__(app, board, self.bar)
        self.board.playback.jump(max(1, self._feed.frames_in(beat)))
        self.board.look_at_squad()
        self._lead_in = 0.0
        if beat:
            self._lead_in, self.board.playback.stop = _LEAD_IN_SECONDS, self.board.playback.cursor
            self.board.playback.preview()

    def draw(self, canvas: Canvas) -> None:
        self.bar.draw(canvas, self.panels, (self._scrub_position(), self.board.view.clock.turn))

    def update(self, seconds: float) -> None:
        playback = self.board.playback
        self.run_board(seconds, self.bar.speed)
        if self._lead_in > 0:
            # The first frame paints the whole map, which must not count as time spent looking.
            self._lead_in = 0 if self.bar.paused else self._lead_in - min(seconds, _LONGEST_FRAME)
            if self._lead_in <= 0 and not self.bar.paused:
                playback.stop = playback.cursor + 1
        elif not playback.busy and not self.bar.paused:
            self.toggle_pause()

    def next_frame(self) -> float | None:
        return 0 if self._lead_in > 0 else super().next_frame()

    def toggle_pause(self) -> None:
        playback = self.board.playback
        if self.bar.paused and playback.cursor == len(self._feed):
            playback.jump(1)
        self.bar.paused = not self.bar.paused
        playback.stop = playback.cursor if self.bar.paused else None

    def step(self) -> None:
        playback = self.board.playback
        self._pause_at(playback.cursor)
        later = range(playback.cursor, len(self._feed))
        playback.stop = next(
            (index + 1 for index in later if self._feed[index].events),
            len(self._feed),
        )

    def watch_as(self, viewer: Side | None) -> None:
        playback, before, self._feed = self.board.playback, self._feed, self._session.recording.feed(viewer)
        self.board.show(self._feed, self._feed.frames_in(before.beats_in(playback.cursor)))
        if playback.stop is not None:
            self.board.playback.stop = self._feed.frames_in(before.beats_in(playback.stop))

    def paint_caption(self, canvas: Canvas, rect: Rect) -> None:
        scrubber, take_over = columns(rect, None, 210)
        view = self.board.view
        stops, shown = range(_SCRUB_STOPS + 1), tr("Round {round}", round=view.clock.round)
        slider(canvas, scrubber, tr("Time"), stops, self._scrub_position(), self._scrub, shown=shown)
        side = side_name(view.clock.side if view.side is None else view.side, view)
        tip = tr("Play on from the start of this turn against the AI, as a skirmish of its own.")
        button(
            canvas,
            take_over,
            [TextSpan(tr("Take over as {side}", side=side), player=True)],
            self._take_over,
            tip=tip,
            style=theme.LABEL,
        )

    def _scrub_position(self) -> int:
        return round(_SCRUB_STOPS * (self.board.playback.cursor - 1) / max(1, len(self._feed) - 1))

    def _scrub(self, position: int) -> None:
        cursor, nudge = self.board.playback.cursor, position - self._scrub_position()
        wanted = 1 + round(position * (len(self._feed) - 1) / _SCRUB_STOPS)
        # A short battle has fewer frames than the slider has stops.
        if wanted == cursor and nudge and abs(nudge) == 1:
            wanted += nudge
        self._pause_at(wanted)

    def _step_back(self) -> None:
        playback = self.board.playback
        earlier = reversed(range(playback.cursor))
        self._pause_at(next((index for index in earlier if self._feed[index].events), 0))

    def _pause_at(self, cursor: int) -> None:
        playback = self.board.playback
        self.bar.paused, playback.stop = True, max(1, min(len(self._feed), cursor))
        playback.jump(playback.stop)

    def _take_over(self) -> None:
        recording, view = self._session.recording, self.board.view
        starts = [beat for beat in recording.turn_starts() if not recording.view(None, beat).score.result]
        start = starts[max(0, bisect_left(starts, self._feed.beats_in(self.board.playback.cursor)) - 1)]
        side = view.clock.side if view.side is None else view.side
        opponent = self._session.players[other(side)]
        opponent = "normal" if opponent == HUMAN else opponent
        players = (opponent, HUMAN) if side else (HUMAN, opponent)
        session = Session(
            recording.up_to(start),
            players,
            self._session.scenery,
            # With its set-up, a scenario would count toward the best results.
            None if view.mission else self._session.setup,
            watched=[start + 1] * 2,
        )
        self.app.go.battle(session, instead_of=self)
        self.app.toast(tr("A new skirmish, from the start of this turn. The recorded battle stands."))
