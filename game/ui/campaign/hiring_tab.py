"""The soldiers who would sign on."""

from pygame import Rect

from game.campaign.armory import name_of, removable
from game.campaign.company import Soldier
from game.campaign.hiring import hire
from game.campaign.traits import rank
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_widgets import LINE, name_plate, panel, priced_button, showcase
from game.ui.campaign.roster_tab import draw_figures
from game.ui.campaign.wording import ColoredText
from game.ui.kit import Canvas, Stack, centered, columns, grid, inset, rows, theme
from game.ui.phrases import counted


class HiringTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        company = self._camp.company
        tuning = company.data.tuning
        hall, notice = rows(rect, None, LINE, gap=8)
        bunks = f"{len(company.soldiers)} of {tuning.bunks} bunks are taken."
        canvas.text(
            f"{bunks} New faces come with each round of contracts.", notice, theme.BODY, theme.DIM, "center"
        )
        for candidate, place in zip(
            company.candidates, columns(hall, *[None] * tuning.candidates, gap=10), strict=False
        ):
            self._draw_candidate(canvas, panel(canvas, place, gap=8), candidate)
        if not company.candidates:
            canvas.text(
                "Everyone who came has signed on.",
                centered(hall, 400, LINE),
                theme.PROSE,
                theme.DIM,
                "center",
            )

    def _draw_candidate(self, canvas: Canvas, inside: Stack, candidate: Soldier) -> None:
        company, unit = self._camp.company, candidate.unit
        showcase(canvas, inside.top(inside.rest.height - 312), company, unit)
        perks = rank(company, candidate)
        name_plate(
            canvas,
            inside.top(38),
            company,
            candidate,
            ColoredText(counted(perks, "perk"), theme.GOLD) if perks else None,
        )
        canvas.paragraph(company.rules.roles[unit.profile.role].description, inside.top(58), theme.BODY)
        figures = inside.top(3 * LINE).inflate(16, 0)
        draw_figures(canvas, [inset(cell, 8, 0) for cell in grid(figures, 2, 3, gap=0)], company, candidate)
        tip = "The fee covers the soldier and the gear. You choose any perks in the Roster."
        priced_button(canvas, inside.bottom(40), self._camp, "Hire", hire(company, candidate), tip)
        gear = dict.fromkeys(name_of(company, thing).lower() for thing in removable(company, unit))
        items = [company.rules.items[item].name.lower() for item in unit.gear.items]
        canvas.paragraph(
            f"Brings: {', '.join([*gear, *items]) or 'nothing'}.", inside.rest, theme.SMALL, player=True
        )
