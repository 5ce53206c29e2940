"""The computer player: a view in, a command out."""

from game.ai.judgment import FORCED_AIMS, HANDICAPS, LEVELS, SUFFIXES, judgment_of
from game.ai.options import Decision
from game.ai.turn import next_decision
from game.protocol.view import View

__all__ = ["FORCED_AIMS", "HANDICAPS", "LEVELS", "SUFFIXES", "Decision", "decide"]


def decide(view: View, player: str) -> Decision:
    """Return the next command of *player*, such as ``hard`` or ``normal:leg``. Only the view decides it."""
    return next_decision(view, judgment_of(player))
