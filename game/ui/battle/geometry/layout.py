"""Where the battle's panels go, in logical units."""

from typing import NamedTuple

from pygame import Rect

TOP_HEIGHT = 36
BOTTOM_HEIGHT = 108
SIDE_WIDTH = 362
ROSTER_WIDTH = 176
MINIMAP_HEIGHT = 132
MARGIN = 8


class Layout(NamedTuple):
    top: Rect
    bottom: Rect
    board: Rect
    """All that lies between the bars, the side panel's place included."""
    open: Rect
    """The board, less the side panel."""
    roster: Rect
    minimap: Rect
    clear: Rect
    """The board, less every panel that is always there."""
    side: Rect | None


def lay_out(window: Rect, *, side_panel: bool) -> Layout:
    width = window.width - SIDE_WIDTH * side_panel
    board = Rect(0, TOP_HEIGHT, window.width, window.height - TOP_HEIGHT - BOTTOM_HEIGHT)
    roster = Rect(MARGIN, board.top + MARGIN, ROSTER_WIDTH, board.height - 3 * MARGIN - MINIMAP_HEIGHT)
    return Layout(
        top=Rect(0, 0, window.width, TOP_HEIGHT),
        bottom=Rect(0, board.bottom, width, BOTTOM_HEIGHT),
        board=board,
        open=Rect(0, board.top, width, board.height),
        roster=roster,
        minimap=Rect(MARGIN, roster.bottom + MARGIN, ROSTER_WIDTH, MINIMAP_HEIGHT),
        clear=Rect(roster.right + MARGIN, board.top, width - roster.right - MARGIN, board.height),
        side=Rect(width, board.top, SIDE_WIDTH, window.height - board.top) if side_panel else None,
    )
