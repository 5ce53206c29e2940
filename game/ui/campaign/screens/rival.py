"""How a battle left a rival, and the choice of what to do with a prisoner."""

from functools import partial

from pygame import Rect

from game.campaign import rivals
from game.campaign.rival_bodies import as_left, before
from game.campaign.rival_data import Meeting, Verdict
from game.text import noun, tr
from game.ui.campaign.camp import Camp, CampScene
from game.ui.campaign.camp_page import camp_page
from game.ui.campaign.camp_widgets import panel
from game.ui.campaign.rival_text import called, dossier, last_words, parting, verdict_text
from game.ui.campaign.rival_widgets import Callout, draw_body, rival_portrait
from game.ui.kit import (
    Canvas,
    Paragraph,
    ScrollText,
    Stack,
    button,
    card,
    columns,
    heading,
    inset,
    rows,
    theme,
)
from game.ui.kit.regions import Callback
from game.ui.phrases import state_name


def fresh_wounds(meeting: Meeting) -> dict[str, Callout]:
    return {
        each.part: Callout(each, state_name(each.state if each.ruined else "hurt")) for each in meeting.wounds
    }


class RivalScreen(CampScene):
    def __init__(self, camp: Camp, meeting: Meeting, go_on: Callback) -> None:
        super().__init__(camp)
        self._meeting = meeting
        self._go_on = go_on
        self._dossier = ScrollText(theme.PROSE.line_height)
        self._ransom = ""
        """What came of a verdict that the dossier does not keep."""

    def draw(self, canvas: Canvas) -> None:
        company, meeting = self.camp.company, self._meeting
        frame, waiting = camp_page(self.app, canvas, company), meeting.rival in rivals.prisoners(company)
        person, body, papers = columns(frame.body, 320, 460, None, gap=12)
        self._draw_person(canvas, panel(canvas, person))
        inside = panel(canvas, body)
        heading(canvas, inside.top(16), tr("What you did"))
        draw_body(canvas, inside.rest, company, as_left(company, meeting), fresh_wounds(meeting))
        if waiting:
            self._draw_verdicts(canvas, panel(canvas, papers))
            tip = tr("The prisoner will keep. Decide in the Enemies tab, before the last battle.")
            button(canvas, frame.footer, tr("Decide later"), self._go_on, tip=tip)
        else:
            news = [Paragraph(tr(self._ransom)), Paragraph("")] if self._ransom else []
            self._dossier.draw(canvas, panel(canvas, papers).rest, [*news, *dossier(company, meeting.rival)])
            button(canvas, frame.footer, tr("Go on"), self._go_on, kind="primary", default=True)

    def on_back(self) -> None:
        self._go_on()

    def _draw_person(self, canvas: Canvas, inside: Stack) -> None:
        company, meeting = self.camp.company, self._meeting
        rival, ending = company.data.rivals[meeting.rival], parting(company, meeting)
        width, words = inside.rest.width, last_words(company, meeting)
        quote = inside.bottom(canvas.paragraph_height(words, width, theme.PROSE) + 8)
        headline = inside.bottom(canvas.paragraph_height(ending.text, width, theme.HEADLINE))
        canvas.text(noun(rival.title), inside.bottom(24), theme.PROSE, theme.DIM, "center", player=True)
        rival_portrait(
            canvas, inside.rest, before(company, meeting), meeting.rival, as_left(company, meeting)
        )
        canvas.paragraph(ending.text, headline, theme.HEADLINE, ending.color, "center", player=True)
        canvas.paragraph(words, quote, theme.PROSE, theme.TEXT, "center", player=True)

    def _draw_verdicts(self, canvas: Canvas, inside: Stack) -> None:
        rival = self.camp.company.data.rivals[self._meeting.rival]
        heading(canvas, inside.top(16), tr("Decide {who:his|her} fate", who=called(rival)), theme.GOLD)
        places = rows(inside.rest, *[None] * len(rival.verdicts), gap=10)
        for (name, verdict), place in zip(rival.verdicts.items(), places, strict=True):
            self._draw_verdict(canvas, place, name, verdict)

    def _draw_verdict(self, canvas: Canvas, rect: Rect, name: str, verdict: Verdict) -> None:
        company, key = self.camp.company, self._meeting.rival
        fatal = company.trust + verdict.outcome.trust <= 0
        refusal = tr("The valley would dismiss you for it") if fatal else None
        ink = card(canvas, rect, partial(self._decide, name), refusal=refusal)
        inside = Stack(inset(rect, 14, 10), gap=4)
        canvas.text(tr(verdict.name), inside.top(28), theme.HEADLINE, ink, player=True)
        canvas.paragraph(verdict_text(company, key, name), inside.rest, theme.PROSE, ink, player=True)

    def _decide(self, name: str) -> None:
        verdict = self.camp.company.data.rivals[self._meeting.rival].verdicts[name]
        self._ransom = verdict.outcome.text if verdict.frees else ""
        self.camp.commit(rivals.sentenced(self.camp.company, self._meeting.rival, name))
