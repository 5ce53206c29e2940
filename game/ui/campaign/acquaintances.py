"""The faces that a company takes into battle: its soldiers', its clients' and its enemies'."""

from pygame import Rect

from game.campaign.company import Company
from game.campaign.rival_bodies import face_of, unit_of
from game.rules.unit import Unit
from game.ui.campaign.camp_widgets import portrait
from game.ui.campaign.clients import GROUND
from game.ui.campaign.portraits import draw_face
from game.ui.kit import Canvas, theme


def draw_acquaintance(company: Company, canvas: Canvas, rect: Rect, who: Unit | str) -> bool:
    """Draw a unit or a named voice as the camp does, and tell whether the company knows it."""
    rules, unit = company.rules, None if isinstance(who, str) else who
    name = who if isinstance(who, str) else who.name
    for key, rival in company.data.rivals.items():
        if rival.role in rules.roles and (key in unit.profile.tags if unit else name == rival.name):
            shown, ground = unit or unit_of(company, key), theme.SIDES[unit.side if unit else 1].dark
            portrait(canvas, rect, rules, shown, ground, face_of(company, key))
            return True
    if unit and unit.side == 0 and any(name == soldier.name for soldier in company.everyone):
        portrait(canvas, rect, rules, unit)
        return True
    for key, client in company.data.clients.items():
        if name == client.name:
            draw_face(canvas, rect, key, client.face, GROUND)
            return True
    return False
