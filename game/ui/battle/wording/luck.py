"""Advantage, disadvantage and steady aim in words."""

from typing import NamedTuple

from game.rules.bands import wound_chance
from game.rules.frozen import replace
from game.rules.grid import LEDGE
from game.rules.shots import Shot, close_range
from game.text import noun, tr, tr_count
from game.ui.battle.wording.tones import Tone
from game.ui.kit import Color, Tip, theme
from game.ui.phrases import percent


class Verdict(NamedTuple):
    title: str
    reason: str
    tone: Tone


def luck_color(luck: int) -> Color:
    return theme.GOOD if luck > 0 else theme.BAD if luck else theme.GOLD


def chance_text(shot: Shot, called: str | None) -> str:
    return percent(wound_chance(shot.round_odds(called)) / 100)


def verdict(shot: Shot, called: str | None = None) -> Verdict:
    """Say how many dice a shot gets and why, and what that is worth or what would change it."""
    odds = {
        "chance": chance_text(shot, called),
        "plain": chance_text(replace(shot, advantage=None, disadvantage=None), called),
    }
    if shot.advantage and shot.disadvantage:
        causes = {"good": noun(shot.advantage), "bad": noun(shot.disadvantage)}
        return Verdict(tr("Advantage canceled"), tr("{good}, but {bad:lower}: one roll", **causes), "plain")
    if shot.advantage:
        title = tr("Advantage: {cause:lower}", cause=noun(shot.advantage))
        return Verdict(title, tr("Better of two rolls: {chance}, up from {plain}", **odds), "good")
    if shot.disadvantage:
        title = tr("Disadvantage: {cause:lower}", cause=noun(shot.disadvantage))
        return Verdict(title, tr("Worse of two rolls: {chance}, down from {plain}", **odds), "grave")
    return Verdict(tr("One roll"), _way_to_advantage(shot), "dim")


def luck_tip(shot: Shot) -> Tip:
    lines = [
        tr(
            "With advantage every bullet is rolled twice and the better counts; "
            "with disadvantage, the worse. The two cancel."
        )
    ]
    if _position_counts(shot):
        rule = tr_count(
            "Within {count} tile, this gun has advantage on a target with no cover against it. "
            "Cover gives it disadvantage, and so does long range.",
            "Within {count} tiles, this gun has advantage on a target with no cover against it. "
            "Cover gives it disadvantage, and so does long range.",
            close_range(shot.rules.tuning, shot.weapon),
        )
        lines.append(rule)
        if shot.shelter and shot.shelter.obstacle is LEDGE:
            lines.append(tr("Get up to its level, and the ledge is no cover."))
    return Tip(tr("Advantage and disadvantage"), "\n".join(lines))


def steady_gain(plain: Shot, steadied: Shot) -> str:
    """Say what steady aim is worth on the part where it is worth the most."""
    parts = [part.name for part in plain.target.body.parts if part.state != "severed"]
    parts = [part for part in parts if part not in plain.hidden]
    best = max(
        parts, key=lambda part: wound_chance(steadied.round_odds(part)) - wound_chance(plain.round_odds(part))
    )
    return tr(
        "At {unit}'s {part:lower}: {chance}, up from {plain}.",
        unit=plain.target.name,
        part=noun(plain.plan.parts[best].name),
        chance=chance_text(steadied, best),
        plain=chance_text(plain, best),
    )


def _position_counts(shot: Shot) -> bool:
    return bool(shot.rules.tuning.close_range) and not shot.weapon.melee


def _way_to_advantage(shot: Shot) -> str:
    if not _position_counts(shot):
        return tr("Neither advantage nor disadvantage")
    return tr_count(
        "Get within {count} tile for advantage",
        "Get within {count} tiles for advantage",
        close_range(shot.rules.tuning, shot.weapon),
    )
