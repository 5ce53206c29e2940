"""The figures that say what a soldier is worth, for the roster and for hiring."""

from pygame import Rect

from game.campaign.company import Company, Soldier
from game.campaign.hiring import wage
from game.rules.condition import condition, movement, sight_range
from game.text import tr
from game.ui.campaign.camp_phrases import dollars
from game.ui.campaign.camp_widgets import fact
from game.ui.kit import Canvas
from game.ui.phrases import signed


def draw_figures(canvas: Canvas, places: list[Rect], company: Company, soldier: Soldier) -> None:
    rules, unit = company.rules, soldier.unit
    aim = unit.profile.aim + sum(modifier.value for modifier in condition(rules, unit).aim)
    figures = (
        (tr("Aim"), signed(aim), tr("Each point widens every wound band by one space on the d100.")),
        (
            tr("Movement"),
            str(movement(rules, unit)),
            tr("Tiles for one action, with today's load, wounds and fatigue."),
        ),
        (tr("Vitality"), str(unit.vitals.base_vitality), tr("Stamina and luck. It takes damage first.")),
        (
            tr("Wounds"),
            str(unit.vitals.max_wounds),
            tr("What is left when Vitality is gone. At 0 the soldier is down."),
        ),
        (tr("Sight"), str(sight_range(rules, unit)), tr("How many tiles away the soldier sees.")),
        (tr("Wage"), dollars(wage(company, soldier)), tr("Paid every day. It rises with rank.")),
    )
    for place, (label, value, tip) in zip(places, figures, strict=True):
        fact(canvas, place, label, value, tip)
