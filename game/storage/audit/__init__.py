"""Checks that a recording's commands, dice, events and states all tell the same story.

Only the fixed rules are applied, and only the recording's own data is read, so rebalancing fails no replay.
"""

from game.play.recording import Recording
from game.storage.audit import commands, rolls, states
from game.text import tr


def audit(recording: Recording) -> None:
    """Raise ValueError at the first contradiction."""
    for check in (states.contradictions, rolls.contradictions, commands.contradictions):
        for index, cause in check(recording.beats):
            raise ValueError(tr("in beat {number}, {cause}", number=index + 1, cause=cause))
