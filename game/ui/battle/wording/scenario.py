"""A scenario's events in words."""

from game.protocol.events import GoalChanged, Said
from game.text import noun, tr
from game.ui.battle.wording.tones import Tone


def spoken(line: Said) -> str:
    return tr("{name}: {words}", name=noun(line.name), words=tr(line.text)) if line.name else tr(line.text)


def goal_news(change: GoalChanged) -> tuple[str, Tone]:
    goal = tr(change.text)
    if change.state == "met":
        return tr("Done: {goal}", goal=goal), "good"
    if change.state == "failed":
        return tr("Failed: {goal}", goal=goal), "grave"
    return tr("New goal: {goal}", goal=goal), "plain"
