"""The portrait of anyone who has served, which shows what has become of them."""

from pygame import Rect

from game.campaign.company import Company, Soldier
from game.campaign.faces import Face
from game.campaign.story_casting import whereabouts
from game.ui.campaign.camp_widgets import photograph, portrait
from game.ui.kit import Canvas, theme


def likeness(canvas: Canvas, rect: Rect, company: Company, soldier: Soldier, *, somber: bool = False) -> None:
    low = somber or any(company.data.moods[key].bad for key in soldier.moods)
    match whereabouts(company, soldier):
        case "here":
            portrait(canvas, rect, company.rules, soldier.unit, face=Face(mood="worried") if low else None)
        case "departed":
            portrait(canvas, rect, company.rules, soldier.unit, theme.RAISED, Face(clothes="coat"))
        case "captive":
            portrait(
                canvas,
                rect,
                company.rules,
                soldier.unit,
                theme.ORANGE.dark,
                Face(mood="tired", marks=("bars",)),
            )
        case _:
            photograph(canvas, rect, company.rules, soldier)
