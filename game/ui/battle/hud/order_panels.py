"""The panels through which a player gives orders."""

from pygame import Rect

from game.protocol import commands as do
from game.protocol.actions import card_of
from game.protocol.actions.base import COST_NAMES
from game.rules.unit import Unit
from game.text import tr
from game.ui.app import App
from game.ui.battle.board.display import BoardDisplay, Overlay
from game.ui.battle.geometry.layout import MARGIN, SIDE_WIDTH, Layout
from game.ui.battle.hud.action_bar import bar_width, paint_action_bar
from game.ui.battle.hud.faces import FACES_HEIGHT, draw_faces
from game.ui.battle.hud.hints import draw_hints
from game.ui.battle.hud.move_card import draw_move_card
from game.ui.battle.hud.order_card import draw_order_card
from game.ui.battle.hud.panels import BottomBar, Roster
from game.ui.battle.hud.signpost import draw_signpost
from game.ui.battle.hud.target_panel import TargetPanel
from game.ui.battle.input.orders import OrderInput
from game.ui.battle.orders.move_preview import MovePreview
from game.ui.battle.orders.remembered import Remembered
from game.ui.battle.orders.slots import slots
from game.ui.battle.orders.targets import Aid
from game.ui.battle.orders.triage import alarm
from game.ui.battle.orders.warnings import caution
from game.ui.battle.wording.things import thing_offer
from game.ui.kit import Canvas, Region, Stack, theme

_BAR_MARGIN = 6


class OrderPanels:
    def __init__(self, app: App, board: BoardDisplay, orders: OrderInput) -> None:
        self._pacing = app.pacing
        self._board = board
        self._orders = orders
        self._selection = orders.selection
        self.target = TargetPanel(app, orders.selection, orders.confirm, orders.take)
        self.awaited = ""
        """What the bar says while there is nothing to order or to show."""
        self.hinting = True
        """Whether to say what a click would do. A lesson has its own say."""
        self._previewed: MovePreview | None = None
        self._frames_ready = 0
        self._alarm = Remembered(alarm)
        self._caution = Remembered(caution)

    @property
    def overlay(self) -> Overlay:
        if not self._orders.ready:
            self._frames_ready = 0
            return Overlay()
        marks = self._selection.marks
        if marks.preview and marks.preview is not self._previewed:
            self._pacing.skip_turn()  # Working it out and painting its card is enough for one frame.
        self._previewed = marks.preview
        return Overlay(self._selection.unit, marks)

    @property
    def roster(self) -> Roster:
        return Roster(self._board.view.friends, self._selection.unit.id, self._orders.pick)

    @property
    def bottom_bar(self) -> BottomBar:
        selection = self._selection
        if self._pacing.brisk and selection.make_some_offers():
            self._pacing.skip_turn()
        key = selection.unit.id, self._orders.ready and (selection.view, selection.order)
        return BottomBar(
            (key, self._board.playback.busy, self.awaited), self._paint_bottom, self._shown_unit()
        )

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        """Draw what lies over the board while the player is choosing."""
        selection, marks = self._selection, self._selection.marks
        self._frames_ready += 1
        if self._pacing.brisk and self._frames_ready <= 2:
            # The marks on the board take one frame's share of work, and these panels the next one's.
            self._pacing.skip_turn()
            if self._frames_ready == 1 and not layout.side:
                return
        if not layout.side and not self._board.stage.speeches:
            draw_signpost(canvas, layout.clear, self._board.camera, selection.view)
        draw_faces(canvas, layout.clear, selection, self._orders.aim_at)
        if layout.side and (shot := selection.shot):
            self.target.draw(canvas, layout.side, shot)
        hints = 0
        if self.hinting and not self._board.stage.roll:
            alarming = self._alarm(selection.view)
            pressing = self._caution(selection.view, self._board.playback.frames) if selection.idle else None
            hints = draw_hints(canvas, layout.clear, selection, marks, alarming, pressing)
        room = Stack(layout.clear.move_to(width=layout.clear.width - MARGIN), gap=MARGIN)
        room.top(FACES_HEIGHT)
        room.bottom(hints)
        canvas.new_layer()
        if isinstance(selection.order, do.UseAbility | do.Throw | do.Suppress | Aid):
            offer = next(offer for offer in selection.offers if offer.begins(selection.order))
            draw_order_card(canvas, room.rest, offer, marks.consequences)
        elif marks.thing is not None:
            offer = next(offer for offer in selection.offers if isinstance(offer.command, do.Shoot))
            told = thing_offer(selection.view, selection.unit, marks.thing)
            card = card_of(selection.view, selection.unit, do.Shoot(selection.unit.id, marks.thing))
            offer = offer._replace(icon=card.icon, cost=tr(COST_NAMES[card.cost]))
            draw_order_card(
                canvas, room.rest, offer._replace(label=told.title, gist=told.text), marks.consequences
            )
        if marks.preview:
            canvas.new_layer()
            draw_move_card(canvas, room.rest, marks.preview)

    def _shown_unit(self) -> Unit:
        view = self._board.view
        return view.unit(self._selection.unit.id) or view.friends[0]

    def _paint_bottom(self, canvas: Canvas, rect: Rect) -> Rect:
        row, orders = Stack(rect), self._orders
        places = slots(self._selection.offers)
        # It fits beside the target panel even while that is shut, so that no button moves when it opens.
        room = canvas.rect.width - SIDE_WIDTH - rect.x - _BAR_MARGIN
        bar = row.left(bar_width(canvas, places, room))
        if orders.ready:
            paint_action_bar(canvas, bar, places, self._selection.order, orders.use_slot, orders.list_actions)
        else:
            canvas.panel(bar)
            canvas.add(Region(bar, self._board.playback.skip))
            if self._board.playback.busy:
                words = tr("Click or press {key} to skip", key=canvas.app.controls.label("confirm"))
                canvas.text(words, bar, theme.BODY, theme.FAINT, "center")
            else:
                canvas.text(self.awaited, bar, theme.NAME, theme.GOLD, "center", player=True)
        return row.rest
