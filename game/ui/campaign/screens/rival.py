"""How a battle left a rival, and the choice of what to do with a prisoner."""

from game.campaign import rivals
from game.campaign.rival_bodies import as_left, before
from game.campaign.rival_data import Meeting
from game.text import tr
from game.ui.campaign.camp import Camp, CampScene
from game.ui.campaign.camp_page import camp_page
from game.ui.campaign.camp_widgets import panel
from game.ui.campaign.rival_text import last_words, parting, rival_title
from game.ui.campaign.rival_widgets import (
    draw_body,
    draw_dossier,
    draw_verdicts,
    fresh_wounds,
    old_wounds,
    rival_portrait,
)
from game.ui.kit import (
    Canvas,
    ScrollText,
    Stack,
    button,
    columns,
    heading,
    theme,
)
from game.ui.kit.regions import Callback


class RivalScreen(CampScene):
    def __init__(self, camp: Camp, meeting: Meeting, go_on: Callback) -> None:
        super().__init__(camp)
        self._meeting = meeting
        self._go_on = go_on
        self._dossier = ScrollText(theme.PROSE.line_height)

    def draw(self, canvas: Canvas) -> None:
        company, meeting = self.camp.company, self._meeting
        frame, waiting = camp_page(self.app, canvas, company), meeting.rival in rivals.prisoners(company)
        person, body, papers = columns(frame.body, 320, 460, None, gap=12)
        self._draw_person(canvas, panel(canvas, person))
        inside = panel(canvas, body)
        heading(canvas, inside.top(16), tr("What you did"))
        wounds = old_wounds(before(company, meeting), meeting.rival) | fresh_wounds(meeting)
        draw_body(canvas, inside.rest, company, as_left(company, meeting), wounds)
        if waiting:
            draw_verdicts(canvas, panel(canvas, papers), self.camp, meeting.rival)
            tip = tr("The prisoner will keep. Decide in the Enemies tab, before the last battle.")
            button(canvas, frame.footer, tr("Decide later"), self._go_on, tip=tip)
        else:
            draw_dossier(canvas, panel(canvas, papers).rest, self._dossier, company, meeting.rival)
            button(canvas, frame.footer, tr("Go on"), self._go_on, kind="primary", default=True)

    def on_back(self) -> None:
        self._go_on()

    def _draw_person(self, canvas: Canvas, inside: Stack) -> None:
        company, meeting = self.camp.company, self._meeting
        rival, ending = company.data.rivals[meeting.rival], parting(company, meeting)
        width, words = inside.rest.width, last_words(company, meeting)
        quote = inside.bottom(canvas.paragraph_height(words, width, theme.PROSE) + 8)
        headline = inside.bottom(canvas.paragraph_height(ending.text, width, theme.HEADLINE))
        canvas.text(rival_title(rival), inside.bottom(24), theme.PROSE, theme.DIM, "center", player=True)
        rival_portrait(
            canvas, inside.rest, before(company, meeting), meeting.rival, as_left(company, meeting)
        )
        canvas.paragraph(ending.text, headline, theme.HEADLINE, ending.color, "center", player=True)
        canvas.paragraph(words, quote, theme.PROSE, theme.TEXT, "center", player=True)
