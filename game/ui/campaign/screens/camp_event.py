"""Something has come up in camp: who it is about, the choice, and what came of it."""

from functools import partial

from pygame import Rect

from game.campaign.camp_events import answered, event_of, with_helper
from game.campaign.codec import encode
from game.campaign.company import Soldier
from game.campaign.event_data import Option
from game.campaign.story_casting import whereabouts
from game.text import tr
from game.ui.campaign.camp import Camp, CampScene
from game.ui.campaign.camp_page import camp_page
from game.ui.campaign.camp_phrases import title_of
from game.ui.campaign.camp_widgets import PADDING, portrait
from game.ui.campaign.character_text import character_lines
from game.ui.campaign.handicaps import fitness, fitness_tip
from game.ui.campaign.likeness import likeness
from game.ui.campaign.option_text import closed_text, effect_lines
from game.ui.campaign.prose import draw_prose, prose_height
from game.ui.campaign.story_text import told
from game.ui.campaign.valley.view import draw_vista
from game.ui.kit import (
    Canvas,
    Paragraph,
    Stack,
    TextSpan,
    button,
    card,
    centered,
    columns,
    inset,
    rows,
    theme,
)
from game.ui.saving import quick_load, quick_save

_WIDEST, _TALLEST = 1400, 760
_LEAST_CARD = 130
_HELPER = 44


class CampEventScreen(CampScene):
    def __init__(self, camp: Camp) -> None:
        super().__init__(camp)
        # The options stay worded as they were offered, after one has been taken.
        self._before = camp.company
        self._cast = camp.company.events[-1].cast
        self._event = event_of(camp.company, camp.company.events[-1])

    @property
    def _choice(self) -> int | None:
        return self.camp.company.events[-1].choice

    def draw(self, canvas: Canvas) -> None:
        frame = camp_page(self.app, canvas, self.camp.company, self._open_menu)
        body = centered(frame.body, min(_WIDEST, frame.body.width), min(_TALLEST, frame.body.height + 12))
        options = self._event.options
        width = columns(body, *[None] * len(options), gap=10)[0].width - 2 * PADDING
        tallest = max(prose_height(canvas, self._wording(option), width - _HELPER) for option in options)
        story, choices = rows(
            body, None, min(body.height // 2, max(_LEAST_CARD, tallest + 2 * PADDING)), gap=10
        )
        self._draw_story(canvas, story)
        for number, place in enumerate(columns(choices, *[None] * len(options), gap=10)):
            self._draw_option(canvas, place, number)
        # The focus starts here, so that one press too many in the debrief answers nothing.
        button(
            canvas,
            frame.footer,
            tr("Continue"),
            self.camp.carry_on,
            kind="primary",
            refusal=tr("Choose an answer first.") if self._choice is None else None,
            default=True,
        )

    def on_action(self, action: str) -> bool:
        if action == "menu":
            self._open_menu()
        elif action in ("quick_save", "quick_load"):
            (quick_save if action == "quick_save" else quick_load)(self.app, encode(self.camp.company))
        else:
            return False
        return True

    def _draw_story(self, canvas: Canvas, rect: Rect) -> None:
        company, inside = self.camp.company, Stack(inset(rect, 24), gap=PADDING)
        canvas.panel(rect)
        draw_vista(canvas, inset(rect, 3), company)
        page, players = (
            inside.left(rect.width // 2 - 30),
            list(map(company.soldier, self._cast.players.values())),
        )
        somber = any(each not in company.soldiers for each in players)
        width = min(inside.rest.height * 3 // 4, (inside.rest.width - PADDING) // 2)
        for soldier in reversed(players):
            self._draw_player(canvas, inside.right(width), soldier, somber=somber)
        words = [
            Paragraph(tr(self._event.title), theme.TITLE._replace(color=theme.GOLD)),
            Paragraph(told(company, self._event.text, self._cast), theme.Style(20)),
        ]
        if self._choice is not None:
            result = told(company, self._event.options[self._choice].text, company.events[-1].cast)
            words[1] = Paragraph(words[1].text, theme.Style(17, color=theme.DIM))
            words.append(Paragraph(result, theme.Style(20)))
        draw_prose(canvas, page, words, gap=14, middle=True)

    def _draw_player(self, canvas: Canvas, rect: Rect, soldier: Soldier, *, somber: bool) -> None:
        canvas.panel(rect)
        company, column = self.camp.company, Stack(inset(rect, 8), gap=2)
        here = whereabouts(company, soldier) == "here"
        role, name = column.bottom(20), Stack(column.bottom(26))
        likeness(canvas, column.rest, company, soldier, somber=somber)
        if here and (state := fitness(company, soldier)):
            canvas.text(
                state.text, name.right(canvas.measure(state.text, theme.LABEL)), theme.LABEL, state.color
            )
            canvas.tooltip(role, fitness_tip(company, soldier))
        canvas.text(soldier.name, name.rest, theme.Style(18, bold=True), player=True)
        canvas.text(title_of(company, soldier), role, theme.BODY, theme.DIM, player=True)
        if here and (lines := character_lines(company, soldier)):
            canvas.tooltip(column.rest, [span for line in lines for span in ("\n", *line.text)][1:])

    def _draw_option(self, canvas: Canvas, rect: Rect, number: int) -> None:
        company, option = self._before, self._event.options[number]
        closed = closed_text(company, self._cast, option)
        if self._choice is None:
            card(canvas, rect, partial(self._choose, number), action=f"slot_{number + 1}", refusal=closed)
        else:
            taken = number == self._choice
            canvas.chamfer(
                rect, theme.SELECTED if taken else theme.PANEL, theme.BLUE.light if taken else theme.TRACK
            )
        inside = Stack(inset(rect, PADDING), gap=0)
        face, helper = inside.right(_HELPER), with_helper(company, self._cast, option).helper
        if self._choice is None and not closed:
            canvas.key_cap(f"slot_{number + 1}", Stack(face).bottom(20), "right")
        if helper is not None:
            portrait(canvas, Rect(face.x + 4, face.y, 40, 40), company.rules, company.soldier(helper).unit)
        draw_prose(canvas, inside.rest, self._wording(option), gap=4)
        if self._choice not in (None, number) or (closed and self._choice is None):
            canvas.fill(inset(rect, 3), theme.PANEL, alpha=90 if self._choice is None else 170)

    def _wording(self, option: Option) -> list[Paragraph]:
        company, cast = self._before, self._cast
        words = [Paragraph(told(company, option.label, cast), theme.Style(17, bold=True))]
        if closed := closed_text(company, cast, option):
            words.append(Paragraph([TextSpan(closed, theme.ORANGE.light)], theme.BODY))
        if option.by is None or with_helper(company, cast, option).helper is not None:
            words += [Paragraph(line, theme.Style(15)) for line in effect_lines(company, cast, option)]
        return words

    def _choose(self, number: int) -> None:
        self.camp.commit(answered(self.camp.company, number))
        self.focus.focused = None
        if self.camp.company.money != self._before.money:
            self.app.sound.play("coins")

    def _open_menu(self) -> None:
        self.app.go.camp_menu(self.camp.company)
