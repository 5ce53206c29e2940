"""Lets the AI or a bot play without holding up the window."""

import sys
import time
from collections.abc import Iterator

from game.ai import Decision
from game.play.session import Session
from game.protocol.commands import Forfeit
from game.text import for_the_terminal

_FRAME_SHARE = 0.005
_WATCHED_SHARE = 0.001
_NAP = 0.0005


def decisions(session: Session, *, watched: bool = False) -> Iterator[Decision]:
    """Carry out the AI's decisions for as long as they come within a part of one frame.

    Decisions that are *watched* take far longer to show than to make, so they get less of it.
    """
    deadline = time.perf_counter() + (_WATCHED_SHARE if watched else _FRAME_SHARE)
    while session.ai_to_act and time.perf_counter() < deadline:
        if decision := session.advance_ai():
            if isinstance(decision.command, Forfeit) and sys.stderr:
                with for_the_terminal():
                    print(decision.reason, file=sys.stderr)
            yield decision
        else:
            time.sleep(_NAP)
