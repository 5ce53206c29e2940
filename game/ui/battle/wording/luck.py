"""Advantage, disadvantage and steady aim in words."""

from typing import NamedTuple

from game.protocol.refusals import Refusal
from game.rules.battlefield import Obstacle
from game.rules.condition import can_bear, condition
from game.rules.forecast import burst_wound_chance
from game.rules.frozen import replace
from game.rules.grid import LEDGE
from game.rules.shots import BEHIND_COVER, Shot, close_range
from game.text import noun, tr, tr_count, translatable
from game.ui.battle.wording.tones import Tone
from game.ui.kit import Color, Tip, theme
from game.ui.phrases import percent

# By whether the cover can be destroyed, and from where pinning the target would help.
_PAST_COVER = {
    (True, "here"): translatable("Flank, blast the cover, or pin with Suppress"),
    (True, "closer"): translatable("Flank, blast the cover, or pin and close in"),
    (True, "never"): translatable("Flank, or blast the cover"),
    (False, "here"): translatable("Flank, or pin with Suppress"),
    (False, "closer"): translatable("Flank, or pin with Suppress and close in"),
    (False, "never"): translatable("Flank: get around the cover"),
}


class Verdict(NamedTuple):
    title: str
    reason: str
    tone: Tone


def luck_color(luck: int) -> Color:
    return theme.GOOD if luck > 0 else theme.BAD if luck else theme.GOLD


def chance_text(shot: Shot, called: str | None) -> str:
    """Return the chance that the whole attack hits at least once."""
    return percent(burst_wound_chance(shot, called))


def verdict(shot: Shot, called: str | None = None) -> Verdict:
    """Say how many dice a shot gets and why, and what that is worth or what would change it."""
    if not shot.rounds:
        return Verdict(Refusal.NO_AMMO.text, "", "grave")
    odds = {
        "chance": chance_text(shot, called),
        "plain": chance_text(replace(shot, advantage=None, disadvantage=None), called),
    }
    if shot.advantage and shot.disadvantage:
        causes = {"good": noun(shot.advantage), "bad": noun(shot.disadvantage)}
        return Verdict(tr("Advantage canceled"), tr("{good}, but {bad:lower}: one roll", **causes), "plain")
    if shot.advantage:
        title = tr("Advantage: {cause:lower}", cause=noun(shot.advantage))
        return Verdict(title, tr("Better of two rolls: {chance} hits, up from {plain}", **odds), "good")
    if shot.disadvantage:
        title = tr("Disadvantage: {cause:lower}", cause=noun(shot.disadvantage))
        return Verdict(title, tr("Worse of two rolls: {chance} hits, down from {plain}", **odds), "grave")
    return Verdict(tr("One roll"), _way_to_advantage(shot), "dim")


def cure(shot: Shot) -> str | None:
    """Say how to be rid of the shot's disadvantage, if it has one and there is a way."""
    cause, close = shot.disadvantage, close_range(shot.rules.tuning, shot.weapon)
    if cause is None or shot.advantage or not shot.rounds:
        return None
    if cause == BEHIND_COVER and shot.shelter:
        return _past_cover(shot, shot.shelter.obstacle, close)
    if cause == shot.weapon.band(shot.distance).name:
        sure = max([close, *(band.to for band in shot.weapon.ranges if not band.wild)])
        return tr_count("Close in to {count} tile", "Close in to {count} tiles", sure)
    if _position_counts(shot):
        return tr_count(
            "A flank within {count} tile cancels it", "A flank within {count} tiles cancels it", close
        )
    return None


def _past_cover(shot: Shot, obstacle: Obstacle, close: int) -> str:
    """Name only the ways that would work on this target and this cover."""
    if obstacle is LEDGE:
        return tr("Get up to its level, and the ledge is no cover")
    pins = can_bear(shot.rules, shot.target, "suppressed")
    if condition(shot.rules, shot.target).cowers:
        return tr_count("Pinned: close in to {count} tile", "Pinned: close in to {count} tiles", close)
    pinning = "never" if not pins else "here" if shot.distance <= close else "closer"
    return tr(_PAST_COVER[bool(obstacle.hp), pinning])


def luck_tip(shot: Shot) -> Tip:
    lines = [
        tr(
            "With advantage every shot is rolled twice and the better counts; "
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
    return Tip(tr("Advantage and disadvantage"), "\n".join(lines))


def steady_gain(plain: Shot, steadied: Shot) -> str:
    """Say what steady aim is worth on the part where it is worth the most."""
    parts = [part.name for part in plain.target.body.parts if part.state != "severed"]
    parts = [part for part in parts if part not in plain.hidden]
    best = max(parts, key=lambda part: burst_wound_chance(steadied, part) - burst_wound_chance(plain, part))
    return tr(
        "At {unit}'s {part:lower}: {chance} hits, up from {plain}.",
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
