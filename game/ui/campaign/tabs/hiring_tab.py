"""The soldiers who would sign on."""

from pygame import Rect

from game.campaign.armory import removable
from game.campaign.company import Soldier
from game.campaign.hiring import hire
from game.campaign.traits import rank
from game.text import noun, tr, tr_count
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import ColoredText, gear_name, role_description
from game.ui.campaign.camp_widgets import LINE, name_plate, panel, priced_button, showcase
from game.ui.campaign.tabs.soldier_figures import draw_figures
from game.ui.kit import Canvas, Stack, centered, columns, grid, inset, rows, theme


class HiringTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        company = self._camp.company
        tuning = company.data.tuning
        hall, notice = rows(rect, None, LINE, gap=8)
        bunks = tr(
            "{taken} of {bunks} bunks are taken. New faces come with each round of contracts.",
            taken=len(company.soldiers),
            bunks=tuning.bunks,
        )
        canvas.text(bunks, notice, theme.BODY, theme.DIM, "center")
        for candidate, place in zip(
            company.candidates, columns(hall, *[None] * tuning.candidates, gap=10), strict=False
        ):
            self._draw_candidate(canvas, panel(canvas, place, gap=8), candidate)
        if not company.candidates:
            canvas.text(
                tr("Everyone who came has signed on."),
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
            ColoredText(tr_count("{count} skill", "{count} skills", perks), theme.GOLD) if perks else None,
        )
        description, place = role_description(company, unit), inside.top(58)
        canvas.paragraph(description, place, theme.BODY, player=True)
        if canvas.paragraph_height(description, place.width) > place.height:
            canvas.tooltip(place, description)
        figures = inside.top(3 * LINE).inflate(16, 0)
        draw_figures(canvas, [inset(cell, 8, 0) for cell in grid(figures, 2, 3, gap=0)], company, candidate)
        tip = tr("The fee covers the soldier and the gear. You choose any perks or abilities in the Roster.")
        priced_button(canvas, inside.bottom(40), self._camp, tr("Hire"), hire(company, candidate), tip)
        things = [*dict.fromkeys(gear_name(company, thing) for thing in removable(company, unit))]
        things += [noun(company.rules.items[item].name) for item in unit.gear.items]
        gear = ", ".join(f"{thing:lower}" for thing in things)
        brings = tr("Brings: {gear}.", gear=gear) if things else tr("Brings: nothing.")
        canvas.paragraph(brings, inside.rest, theme.SMALL, player=True)
