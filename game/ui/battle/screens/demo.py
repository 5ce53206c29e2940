"""AI against AI, battle after battle."""

from pygame import Rect

from game.content.maps import GameMap
from game.play.session import NO_BOTS, Bots, PlayerNames, Session
from game.play.setup import Setup
from game.protocol.sides import side_name
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.rules.unit import Side
from game.storage.labels import player_name
from game.text import Later, tr
from game.ui import saving
from game.ui.app import App
from game.ui.battle.board.display import BoardDisplay
from game.ui.battle.hud.plan_card import draw_plan
from game.ui.battle.hud.playback_bar import PlaybackBar
from game.ui.battle.screens.board_screen import BoardScreen
from game.ui.battle.screens.opponent import decisions
from game.ui.kit import Canvas, TextSpan, columns, theme

_REST_SECONDS = 1.5


class DemoScreen(BoardScreen):
    """With *once*, it closes when its first battle ends."""

    def __init__(
        self,
        app: App,
        rules: Ruleset,
        game_map: GameMap,
        setup: Setup,
        players: PlayerNames,
        *,
        bots: Bots = NO_BOTS,
        speed: str = "normal",
        once: bool = False,
    ) -> None:
        self._rules, self._map, self._setup, self._once = rules, game_map, setup, once
        self.session = Session.start(rules, game_map.field, game_map.scenery, setup, players, bots)
        self._reason: tuple[Side, str] | None = None
        self._plan: Later | None = None
        """What the side that gave the last order means to do with its turn."""
        self._stepping = False
        self._rested = 0.0
        self._wins = [0, 0]
        board = BoardDisplay(app, game_map.scenery, self.session.recording.feed(None))
        self.bar = PlaybackBar(board, self, speed)
        super().__init__(app, board, self.bar)
        board.look_at_squad()

    def draw(self, canvas: Canvas) -> None:
        self.bar.draw(canvas, self.panels, (self._reason, self._setup.seed))
        if self._plan and self._reason and self.board.view.side in (None, self._reason[0]):
            side, area = self._reason[0], self.layout.clear.move(0, self.panels.goals_height)
            draw_plan(canvas, area, side, side_name(side, self.board.view), self._plan())

    def update(self, seconds: float) -> None:
        if not self.board.playback.busy and (self._stepping or not self.bar.paused):
            if self.session.over:
                self._rest(seconds)
            else:
                self._advance()
        self.run_board(seconds, self.bar.speed)

    def next_frame(self) -> float | None:
        return super().next_frame() if self.bar.paused and not self._stepping else 0

    def on_leave(self) -> None:
        self.session.dismiss_players()

    def step(self) -> None:
        self.board.playback.skip()
        self.bar.paused = self._stepping = True

    def toggle_pause(self) -> None:
        self.bar.paused = not self.bar.paused

    def watch_as(self, viewer: Side | None) -> None:
        recording = self.session.recording
        beats, feed = (
            recording.feed(self.board.view.side).beats_in(self.board.playback.cursor),
            recording.feed(viewer),
        )
        self.board.show(feed, feed.frames_in(beats))

    def paint_caption(self, canvas: Canvas, rect: Rect) -> None:
        words, tally = columns(rect, None, 190)
        if self._reason and self.board.view.side in (None, self._reason[0]):
            side, reason = self._reason
            player = (
                tr("bot") if self.session.bots[side] else f"{player_name(self.session.players[side]):lower}"
            )
            who = TextSpan(
                f"{side_name(side, self.board.view)} ({player}): ", theme.SIDES[side].light, bold=True
            )
            canvas.paragraph([who, reason], words.move_to(height=38), theme.BODY, player=True)
        score = "\n".join(
            (
                tr("Seed {seed}", seed=self._setup.seed),
                tr("Wins: {blue} to {orange}", blue=self._wins[0], orange=self._wins[1]),
            )
        )
        canvas.paragraph(score, tally, theme.SMALL, align="right", player=True)

    def _advance(self) -> None:
        side = self.session.side_to_act
        for decision in decisions(self.session):
            same_turn = self._reason and self._reason[0] == side
            self._plan = decision.plan or (self._plan if same_turn else None)
            self._reason, side = (side, decision.reason), self.session.side_to_act
            self._stepping = False
            if self.bar.paused or self.bar.speed_name != "instant":
                break

    def _rest(self, seconds: float) -> None:
        self._rested += seconds
        if self._rested < _REST_SECONDS and self.bar.speed_name != "instant":
            return
        saving.keep_replay(self.app, self.session)
        if self._once:
            self.close()
            return
        if (result := self.board.view.score.result) and result.winner is not None:
            self._wins[result.winner] += 1
        self._setup = replace(self._setup, seed=self._setup.seed + 1)
        self.session = Session.start(
            self._rules,
            self._map.field,
            self._map.scenery,
            self._setup,
            self.session.players,
            self.session.bots,
        )
        self._reason, self._rested, self._stepping = None, 0, False
        self.board.show(self.session.recording.feed(self.board.view.side))
        self.board.look_at_squad()
