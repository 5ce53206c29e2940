"""The figures that say what a soldier is worth, for the roster."""

from collections.abc import Callable

from pygame import Rect

from game.campaign.company import Company, Soldier
from game.campaign.hiring import wage
from game.rules.condition import aim_bonus, condition, movement, sight_range
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.rules.unit import BodyParts, Unit
from game.text import tr, tr_in
from game.ui.campaign.camp_phrases import dollars
from game.ui.campaign.camp_widgets import fact
from game.ui.kit import Canvas, Text, TextSpan, theme
from game.ui.phrases import signed


def draw_figures(canvas: Canvas, places: list[Rect], company: Company, soldier: Soldier) -> None:
    """Draw today's figures. One that wounds or fatigue have lowered is red, beside what it would be."""
    unit = soldier.unit
    vitals = unit.vitals
    rested = replace(vitals, fatigue=0, vitality=vitals.base_vitality, wounds=vitals.max_wounds)
    parts = tuple(replace(part, state="sound", traumas=0) for part in unit.body.parts)
    whole = replace(unit, vitals=rested, body=BodyParts(parts))
    labels: tuple[tuple[str, Callable[[int], str], str], ...] = (
        (
            tr("Aim"),
            signed,
            tr("Each point widens every wound band. Past +5 it mostly offsets cover and armor."),
        ),
        (tr("Movement"), str, tr("Tiles for one action, with today's load, wounds and fatigue.")),
        (tr("Vitality"), str, tr("Stamina and luck. It takes damage first.")),
        (tr("Wounds"), str, tr("What is left when Vitality is gone. At 0 the soldier is down.")),
        (tr("Sight"), str, tr("How many tiles away the soldier sees.")),
        (
            tr_in("check", "Body"),
            signed,
            tr("Added to the roll to stay on one's feet after a major hit or a blast."),
        ),
        (tr("Acrobatics"), signed, tr("Added to the rolls to vault, to drop and to dive clear of a blast.")),
    )
    numbers = zip(_numbers(company.rules, unit), _numbers(company.rules, whole), strict=True)
    for place, (label, written, tip), (today, best) in zip(places, labels, numbers, strict=False):
        if today < best:
            value: Text = [TextSpan(written(today), theme.BAD), TextSpan(f" ({written(best)})", theme.DIM)]
            fact(
                canvas,
                place,
                label,
                value,
                f"{tip} " + tr("Whole and rested: {figure}.", figure=written(best)),
            )
        else:
            fact(canvas, place, label, written(today), tip)
    fact(
        canvas,
        places[-1],
        tr("Wage"),
        dollars(wage(company, soldier)),
        tr("Paid every day. It rises with rank."),
    )


def _numbers(rules: Ruleset, unit: Unit) -> tuple[int, ...]:
    state, vitals = condition(rules, unit), unit.vitals
    aim, speed, sight = aim_bonus(rules, unit), movement(rules, unit), sight_range(rules, unit)
    return aim, speed, vitals.vitality, vitals.wounds, sight, state.body, state.acrobatics
