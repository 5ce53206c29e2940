"""The contracts on offer, and how the campaign stands."""

from functools import partial

from pygame import Rect

from game.campaign.company import Contract
from game.campaign.contracts import garrison
from game.campaign.healing import days_to_fit, is_wounded
from game.text import tr
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import out_of
from game.ui.campaign.camp_widgets import LINE, PADDING, dated, fact, panel
from game.ui.campaign.contract_card import draw_place, draw_terms, draw_title
from game.ui.campaign.history_text import journal_lines
from game.ui.campaign.tabs.squad_picker import SquadPicker
from game.ui.kit import Canvas, ScrollText, Stack, button, columns, heading, inset, theme

_SIDEBAR = 256
_BELOW_PICTURE = 388
_WIDE = 600


class ContractsTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._journal = ScrollText(theme.BODY.line_height)
        self.squad_picker: SquadPicker | None = None

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        if self.squad_picker:
            self.squad_picker.draw(canvas, rect)
            return
        offers = self._camp.company.offers
        *places, sidebar = columns(rect, *[None] * len(offers), _SIDEBAR, gap=10)
        for offer, place in zip(offers, places, strict=True):
            self._draw_offer(canvas, place, offer)
        self._draw_sidebar(canvas, panel(canvas, sidebar, gap=2))

    def keep_up(self) -> None:
        """Come back to the board if the chosen contract has lapsed."""
        if self.squad_picker and self.squad_picker.contract not in self._camp.company.offers:
            self.put_back()

    def put_back(self) -> None:
        self.squad_picker = None

    def _draw_offer(self, canvas: Canvas, rect: Rect, offer: Contract) -> None:
        canvas.panel(rect)
        whole, wide = Stack(inset(rect, 5), gap=0), rect.width > _WIDE
        place = whole.left(rect.width - 380) if wide else whole.top(rect.height - _BELOW_PICTURE)
        draw_place(canvas, place, self._camp.company, offer)
        inside = Stack(inset(whole.rest, PADDING - 5, 8), gap=0)
        draw_title(canvas, inside, offer)
        button(canvas, inside.bottom(38), tr("Pick a squad"), partial(self._choose, offer), kind="primary")
        inside.bottom(8)
        draw_terms(canvas, inside, self._camp.company, offer)
        inside.top(8)
        canvas.paragraph(tr(offer.job.briefing), inside.rest, theme.Style(18) if wide else theme.BODY)

    def _draw_sidebar(self, canvas: Canvas, inside: Stack) -> None:
        company = self._camp.company
        stages, tuning = len(company.data.stages), company.data.tuning
        heading(canvas, inside.top(20), tr("The campaign"))
        progress = tr("The finale") if company.offers[0].finale else out_of(company.stage + 1, stages)
        tip = tr(
            "Take one of the offers; the others go elsewhere, and harder ones follow. "
            "After {rounds} rounds, or from day {day}, the Colonel is next.",
            rounds=stages,
            day=tuning.finale_day,
        )
        fact(canvas, inside.top(LINE), tr("Contract"), progress, tip)
        arrivals = ", ".join(map(str, tuning.reinforcements))
        tip = tr(
            "The enemies in the finale. One more comes on days {days}. Some prizes take one away.",
            days=arrivals,
        )
        fact(
            canvas,
            inside.top(LINE),
            tr("The Colonel's guard"),
            str(garrison(company)),
            tip,
            theme.ORANGE.light,
        )
        fit = sum(not days_to_fit(company, each) and not is_wounded(each.unit) for each in company.soldiers)
        tip = tr(
            "Whole and rested. Up to {most} go on a contract, and the wounded may go too, at a cost.",
            most=tuning.squad,
        )
        color = theme.GOOD if fit >= tuning.squad else theme.BAD
        fact(canvas, inside.top(LINE), tr("Fit to fight"), out_of(fit, len(company.soldiers)), tip, color)
        inside.top(8)
        heading(canvas, inside.top(20), tr("Journal"))
        self._journal.draw(canvas, inside.rest, dated(journal_lines(company, company.journal[::-1])))

    def _choose(self, offer: Contract) -> None:
        self.squad_picker = SquadPicker(self._camp, offer)
