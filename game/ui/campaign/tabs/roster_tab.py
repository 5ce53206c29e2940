"""Each soldier's record: figures, promotions, traits and history."""

from collections import defaultdict
from functools import partial

from pygame import Rect

from game.campaign.company import Company, Soldier
from game.campaign.hiring import discharge
from game.campaign.traits import (
    has_a_choice,
    next_promotion,
)
from game.protocol.actions.abilities import is_intact
from game.rules.frozen import replace
from game.text import tr
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import ColoredText, refusal_text, role_description, service, title_of
from game.ui.campaign.camp_widgets import LINE, SoldierList, dated, fact, panel, portrait, showcase
from game.ui.campaign.history_text import history_lines
from game.ui.campaign.tabs.promotion import Promotion, draw_ladder
from game.ui.campaign.tabs.soldier_figures import draw_figures
from game.ui.campaign.tabs.soldier_traits import trait_lines
from game.ui.kit import (
    Canvas,
    Paragraph,
    ScrollList,
    ScrollText,
    Stack,
    TextEntry,
    button,
    columns,
    grid,
    heading,
    inset,
    rows,
    theme,
)
from game.ui.kit.scrolling import BAR_WIDTH
from game.ui.shared.ability_card import ability_tip, draw_ability_name
from game.ui.shared.lineup import own_abilities

_ABILITY_ROW = 28
_MOST_ABILITY_ROWS = 3
_LEAST_TRAITS, _MOST_TRAITS = 60, 152
_SMALLEST_FACE, _LARGEST_FACE = 60, 170
_SHORT_RECORD = 6


class RosterTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._soldiers = SoldierList(camp, _promotion_due)
        self._abilities = ScrollList(_ABILITY_ROW, gap=0)
        self._promotion = Promotion(camp)
        self._traits = defaultdict[int, ScrollText](partial(ScrollText, theme.BODY.line_height))
        self._history = defaultdict[int, ScrollText](partial(ScrollText, theme.BODY.line_height))

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        record, history = columns(self._soldiers.draw(canvas, rect), 560, None, gap=12)
        if soldier := self._camp.soldier:
            left, right = panel(canvas, record, gap=8), panel(canvas, history)
            self._draw_record(canvas, left, soldier)
            self._promotion.draw(canvas, left, soldier)
            _draw_face(canvas, right, self._camp.company, soldier)
            self._draw_abilities(canvas, right, soldier)
            # A campaign with no abilities to learn leaves room on the left.
            roomy = left.rest.height > _LEAST_TRAITS
            self._draw_traits(canvas, left if roomy else right, soldier, _MOST_TRAITS)
            self._draw_history(canvas, right, soldier)

    def _draw_record(self, canvas: Canvas, inside: Stack, soldier: Soldier) -> None:
        company = self._camp.company
        picture, summary = columns(inside.top(190), 170, None, gap=16)
        showcase(canvas, picture, company, soldier.unit)
        name, title, figures, experience = rows(summary, 30, 20, None, 50, gap=4)
        canvas.text(soldier.name, name, theme.TITLE, player=True)
        canvas.text(title_of(company, soldier, with_hand=True), title, theme.PROSE, theme.DIM, player=True)
        places = [inset(cell, 8, 0) for cell in grid(figures.inflate(16, 0), 2, 4, gap=0)]
        draw_figures(canvas, places, company, soldier)
        _draw_experience(canvas, experience, company, soldier)

    def _draw_abilities(self, canvas: Canvas, inside: Stack, soldier: Soldier) -> None:
        """Those that promotions bring have cards of their own."""
        rules = self._camp.company.rules
        extras = rules.roles[soldier.unit.profile.role].extras
        if keys := [key for key in own_abilities(rules, soldier.unit) if key not in extras]:
            heading(canvas, inside.top(18), tr("Abilities"))
            place = inside.top(_ABILITY_ROW * min(len(keys), _MOST_ABILITY_ROWS))
            self._abilities.draw(canvas, place, keys, partial(self._draw_known, soldier))

    def _draw_traits(self, canvas: Canvas, inside: Stack, soldier: Soldier, most: int) -> None:
        lines = list(trait_lines(self._camp.company, soldier))
        lines = lines or [Paragraph(tr("None yet."), theme.BODY._replace(color=theme.DIM))]
        width = inside.rest.width - BAR_WIDTH - theme.GAP
        height = sum(canvas.paragraph_height(text, width, style) for text, style in lines)
        heading(canvas, inside.top(18), tr("Traits and scars"))
        self._traits[soldier.id].draw(canvas, inside.top(min(height, most, inside.rest.height)), lines)

    def _draw_known(self, soldier: Soldier, canvas: Canvas, rect: Rect, key: str) -> None:
        rules, row = self._camp.company.rules, Stack(rect)
        intact = is_intact(rules, soldier.unit, rules.abilities[key])
        if not intact:
            words = tr("Too hurt to use it")
            canvas.text(words, row.right(canvas.measure(words, theme.SMALL)), theme.SMALL, theme.BAD)
        draw_ability_name(canvas, row.rest, rules, key, theme.LABEL, theme.TEXT if intact else theme.DIM)
        canvas.tooltip(rect, ability_tip(rules, key))

    def _draw_history(self, canvas: Canvas, inside: Stack, soldier: Soldier) -> None:
        camp = self._camp
        heading(canvas, inside.top(18), service(soldier))
        rename, dismiss = columns(inside.bottom(36), None, None)
        button(canvas, rename, tr("Rename"), partial(self._ask_name, soldier), style=theme.LABEL)
        transaction = discharge(camp.company, soldier)
        message = tr(
            "{unit} leaves for good, and the wage stops. The gear goes to the stores.", unit=soldier.name
        )
        ask = partial(
            camp.app.confirm,
            tr("Let them go?"),
            message,
            tr("Discharge"),
            partial(camp.complete, transaction),
            danger=True,
        )
        button(
            canvas,
            dismiss,
            tr("Discharge"),
            ask,
            kind="danger",
            refusal=refusal_text(transaction),
            style=theme.LABEL,
        )
        self._history[soldier.id].draw(canvas, inside.rest, dated(history_lines(camp.company, soldier)[::-1]))

    def _ask_name(self, soldier: Soldier) -> None:
        app = self._camp.app
        app.push(TextEntry(app, tr("Name"), format(soldier.name), partial(self._rename, soldier)))

    def _rename(self, soldier: Soldier, name: str) -> None:
        if name in ("", format(soldier.name)):
            return
        unit = replace(soldier.unit, profile=soldier.unit.profile.renamed(name))
        self._camp.commit(self._camp.company.with_soldier(replace(soldier, unit=unit)))


def _promotion_due(company: Company, soldier: Soldier) -> ColoredText | None:
    return ColoredText(tr("Promoted"), theme.GOLD) if has_a_choice(company, soldier) else None


def _draw_face(canvas: Canvas, inside: Stack, company: Company, soldier: Soldier) -> None:
    """The portrait shrinks as the record grows."""
    lines = len(soldier.history) + 2 * len(list(trait_lines(company, soldier)))
    size = max(_SMALLEST_FACE, _LARGEST_FACE - theme.BODY.line_height * max(0, lines - _SHORT_RECORD))
    face, words = columns(inside.top(size), size, None, gap=12)
    portrait(canvas, face, company.rules, soldier.unit)
    canvas.paragraph(role_description(company, soldier.unit), words, theme.BODY, theme.DIM, player=True)


def _draw_experience(canvas: Canvas, rect: Rect, company: Company, soldier: Soldier) -> None:
    needed, tuning = next_promotion(company, soldier), company.data.tuning
    line, bar = rows(rect, LINE, None, gap=2)
    tip = tr(
        "{battle} for a battle, {win} for a win, and {deed} for each enemy felled or comrade treated. "
        "Each promotion brings a perk or an ability.",
        battle=tuning.battle_experience,
        win=tuning.victory_experience,
        deed=tuning.deed_experience,
    )
    if needed:
        figure = tr("{points} of {needed} for promotion", points=soldier.experience, needed=needed)
    else:
        figure = tr("{points}, top rank", points=soldier.experience)
    fact(canvas, line, tr("Experience"), figure, tip)
    draw_ladder(canvas, bar, company, soldier)
