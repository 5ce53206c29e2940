"""A scenario's events in words."""

from contextlib import suppress

from game.protocol.events import GoalChanged, Said
from game.text import name_of, tr
from game.ui.battle.wording.tones import Tone


def words_of(line: Said) -> str:
    """A line that names anything but ``{other}`` is shown as it was written."""
    if other := line.other:
        with suppress(KeyError, ValueError):
            return tr(line.text, other=name_of(other.name, other.gender, other.typed))
    return tr(line.text)


def spoken(line: Said) -> str:
    return (
        tr("{name}: {words}", name=name_of(line.name), words=words_of(line)) if line.name else words_of(line)
    )


def goal_news(change: GoalChanged) -> tuple[str, Tone]:
    goal = tr(change.text)
    if change.state == "met":
        return tr("Done: {goal}", goal=goal), "good"
    if change.state == "failed":
        return tr("Failed: {goal}", goal=goal), "grave"
    return tr("New goal: {goal}", goal=goal), "plain"
