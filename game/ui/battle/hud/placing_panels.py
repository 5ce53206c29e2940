"""What is shown while a squad is placed: both ends of the map, the cover, and what to do next."""

from pygame import Rect, Vector2

from game.protocol.objectives import objective_of
from game.protocol.sides import side_name
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.frozen import replace
from game.rules.unit import Side, other
from game.text import noun, tr
from game.ui.battle.board import areas
from game.ui.battle.board.display import BoardDisplay, Overlay
from game.ui.battle.board.labels import logical, pill, pill_box
from game.ui.battle.board.markings import middle_of, tiles_mask
from game.ui.battle.board.sprites import stamp
from game.ui.battle.geometry.layout import Layout
from game.ui.battle.hud.minimap import Minimap
from game.ui.battle.hud.roster import draw_roster
from game.ui.battle.hud.signpost import draw_signpost
from game.ui.battle.hud.unit_card import CARD_WIDTH, paint_unit_card
from game.ui.battle.input.placing import PlacingInput
from game.ui.battle.orders.consequences import Consequences
from game.ui.battle.orders.marks import Marks
from game.ui.kit import Canvas, Region, Stack, TextSpan, Tip, button, inset, rows, theme
from game.ui.kit.regions import Callback
from game.ui.likenesses import Likenesses
from game.ui.shared.goal_ground import marked_grounds


class PlacingPanels:
    def __init__(self, board: BoardDisplay, hand: PlacingInput, likenesses: Likenesses) -> None:
        self._board = board
        self._hand = hand
        self._likenesses = likenesses
        self._minimap = Minimap(board.painter)

    def draw(self, canvas: Canvas, layout: Layout, ready: Callback, rules: Callback, menu: Callback) -> None:
        hand, view = self._hand, self._hand.view
        self._draw_board(canvas, layout)
        _draw_top(canvas, layout.top, view, rules, menu)
        draw_roster(canvas, layout.roster, view.rules, hand.squad, hand.shown.id, hand.pick)
        if canvas.app.settings.minimap:
            self._minimap.draw(canvas, layout.minimap, view, self._board.camera)
        self._draw_bottom(canvas, layout.bottom, ready)

    def _draw_board(self, canvas: Canvas, layout: Layout) -> None:
        hand, view, camera = self._hand, self._hand.view, self._board.camera
        cursor = hand.cursor if hand.cursor in hand.ground.tiles else None
        marks = Marks(cursor=cursor, consequences=Consequences(tiles_mask(hand.ground.tiles)))
        self._board.draw(canvas, layout.open, Overlay(hand.shown, marks))
        enemy = other(_side(view))
        theirs, color = view.field.spawns[enemy], theme.SIDES[enemy].main
        with canvas.scenery(layout.open):
            if not view.mission:  # A scenario puts its enemies anywhere.
                areas.tint(canvas.surface, camera, view.grid.board, tiles_mask(theirs), color, striped=True)
                areas.outline(canvas.surface, camera, view.grid.board, tiles_mask(theirs), color)
                self._name(canvas, layout.clear, theirs, tr("Enemy starts here"), color)
            for ground in marked_grounds(view):
                self._name(canvas, layout.clear, ground.tiles, ground.name, ground.color)
            areas.dot(
                canvas.surface, camera, view.grid.board, marks.consequences.zone & ~view.occupied, theme.WHITE
            )
            for tile in hand.ground.tiles:
                for shelter in view.grid.shelters(tile):
                    place = self._board.stage.center(tile) + Vector2(shelter.direction) / 2
                    stamp(
                        canvas.surface, camera, canvas.app.art.icon(f"cover_{shelter.obstacle.cover}"), place
                    )
        draw_signpost(canvas, layout.clear, camera, view)

    def _name(
        self, canvas: Canvas, area: Rect, tiles: tuple[Tile, ...], name: str, color: theme.Color
    ) -> None:
        """Label ground whose middle is in view. The signpost is for what is not."""
        middle, camera = middle_of(self._hand.view.field, tiles), self._board.camera
        if area.collidepoint(logical(canvas, camera, middle)):
            below_its_icon = pill_box(canvas, logical(canvas, camera, middle + Vector2(0, 0.7)), name)
            pill(canvas, Vector2(below_its_icon.clamp(inset(area, theme.GAP)).center), name, color)

    def _draw_bottom(self, canvas: Canvas, rect: Rect, ready: Callback) -> None:
        hand = self._hand
        canvas.fill(rect, theme.WELL)
        canvas.add(Region(rect, solid=True))
        row = Stack(inset(rect, 6))
        paint_unit_card(canvas, row.left(CARD_WIDTH), hand.view.rules, hand.shown, self._likenesses)
        start, reset = rows(row.right(260), None, 34)
        moved = hand.placement != hand.ground.dealt
        label = tr("Start like this") if moved else tr("Start as they stand")
        button(canvas, start, label, ready, kind="primary", action="end_turn")
        unmoved = None if moved else tr("Nobody has been moved.")
        button(
            canvas, reset, tr("Put all back"), hand.reset, action="undo", refusal=unmoved, style=theme.LABEL
        )
        canvas.panel(row.rest)
        lines = Stack(inset(row.rest, 14, 10), gap=2)
        canvas.text([TextSpan(self._prompt(canvas), player=True)], lines.top(26), theme.NAME, theme.GOLD)
        canvas.text([TextSpan(self._cover(), player=True)], lines.top(22), theme.BODY)
        canvas.text(_order_of_play(hand.view), lines.top(22), theme.SMALL)

    def _prompt(self, canvas: Canvas) -> str:
        controls, held = canvas.app.controls, self._hand.held
        key, mouse = controls.label("confirm"), controls.device == "mouse"
        if held and mouse:
            return tr("Click a marked tile for {unit}, or a soldier to swap with.", unit=held.name)
        if held:
            return tr("{key} puts {unit} on a marked tile, or swaps two soldiers.", key=key, unit=held.name)
        if mouse:
            return tr("Click or drag a soldier to choose where they start.")
        return tr("Steer to a soldier, and pick them up with {key}.", key=key)

    def _cover(self) -> str:
        hand, view = self._hand, self._hand.view
        if view.mission or hand.cursor not in hand.ground.tiles:
            return tr("Shields mark cover, which protects only from the side that it faces.")
        theirs = view.field.spawns[other(_side(view))]
        shelter = view.grid.cover(hand.cursor, theirs[len(theirs) // 2])
        if shelter is None:
            return tr("This tile has no cover from the enemy's end.")
        obstacle = noun(shelter.obstacle.name)
        if shelter.obstacle.cover == "high":
            return tr("This tile has high cover from the enemy's end: {obstacle:lower}.", obstacle=obstacle)
        return tr("This tile has low cover from the enemy's end: {obstacle:lower}.", obstacle=obstacle)


def _side(view: View) -> Side:
    return view.friends[0].side


def _order_of_play(view: View) -> str:
    if view.terms.first == view.side:
        return tr("You move first. Neither side sees where the other is placed.")
    return tr("The enemy moves first. Neither side sees where the other is placed.")


def _draw_top(canvas: Canvas, rect: Rect, view: View, rules: Callback, menu: Callback) -> None:
    canvas.fill(rect, theme.PANEL)
    canvas.fill(Rect(rect.x, rect.bottom - 1, rect.width, 1), theme.EDGE)
    canvas.add(Region(rect, solid=True))
    bar, objective = Stack(inset(rect, 10, 4)), objective_of(view)
    title = tr("{side}, take your places", side=side_name(_side(view), view))
    place = bar.left(canvas.measure(title, theme.HEADLINE) + 24)
    canvas.text(title, place, theme.HEADLINE, theme.SIDES[_side(view)].light)
    for icon, action, tip, on_click in (
        ("menu", "back", tr("Menu"), menu),
        ("help", "help", tr("The rules"), rules),
    ):
        button(
            canvas, bar.right(canvas.key_width(action) + 50), "", on_click, icon=icon, action=action, tip=tip
        )
    canvas.icon("flag", bar.left(18), zoom=1)
    begun = replace(view, clock=replace(view.clock, turn=1))  # So that the rounds left are counted rightly.
    goal = Tip(objective.headline(begun), objective.explanation(begun))
    canvas.tooltip(canvas.text(goal.title, bar.rest, theme.LABEL, player=True), goal)
