"""Each soldier's record: figures, abilities, perks, scars and history."""

from collections import defaultdict
from functools import partial

from pygame import Rect

from game.campaign.company import Company, Soldier
from game.campaign.hiring import discharge
from game.campaign.traits import (
    abilities_on_offer,
    has_a_choice,
    mark_on,
    next_promotion,
    perks_on_offer,
    promote,
    teach,
)
from game.protocol.actions.abilities import is_intact
from game.rules.frozen import replace
from game.text import noun, tr
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import ColoredText, effect_text, mark_name, refusal_text, title_of
from game.ui.campaign.camp_widgets import LINE, SoldierList, dated, fact, panel, showcase
from game.ui.campaign.history_text import history_lines
from game.ui.campaign.tabs.soldier_figures import draw_figures
from game.ui.kit import (
    Canvas,
    Paragraph,
    ScrollList,
    ScrollText,
    Stack,
    TextEntry,
    TextSpan,
    button,
    card,
    columns,
    grid,
    heading,
    inset,
    rows,
    theme,
)
from game.ui.shared.ability_card import ability_tip, draw_ability, draw_ability_name
from game.ui.shared.lineup import own_abilities

_ABILITY_ROW = 28
_MOST_ABILITY_ROWS = 4
_OFFER_HEIGHT = 116


class RosterTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._soldiers = SoldierList(camp, _promotion_due)
        self._abilities = ScrollList(_ABILITY_ROW, gap=0)
        self._offers = ScrollList(_OFFER_HEIGHT)
        self._traits = defaultdict[int, ScrollText](partial(ScrollText, theme.BODY.line_height))
        self._history = defaultdict[int, ScrollText](partial(ScrollText, theme.BODY.line_height))

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        record, history = columns(self._soldiers.draw(canvas, rect), 560, None, gap=12)
        if soldier := self._camp.soldier:
            self._draw_record(canvas, panel(canvas, record, gap=8), soldier)
            inside = panel(canvas, history)
            self._draw_abilities(canvas, inside, soldier)
            self._draw_history(canvas, inside, soldier)

    def _draw_record(self, canvas: Canvas, inside: Stack, soldier: Soldier) -> None:
        company = self._camp.company
        picture, summary = columns(inside.top(190), 170, None, gap=16)
        showcase(canvas, picture, company, soldier.unit)
        name, title, figures, experience = rows(summary, 30, 20, None, 36, gap=6)
        canvas.text(soldier.name, name, theme.TITLE, player=True)
        canvas.text(title_of(company, soldier, with_hand=True), title, theme.PROSE, theme.DIM, player=True)
        places = [inset(cell, 8, 0) for cell in grid(figures.inflate(16, 0), 2, 3, gap=2)]
        draw_figures(canvas, places, company, soldier)
        _draw_experience(canvas, experience, company, soldier)
        if has_a_choice(company, soldier):
            heading(canvas, inside.top(18), tr("Promoted: choose one"), theme.GOLD)
        if keys := abilities_on_offer(company, soldier):
            pairs = [keys[start : start + 2] for start in range(0, len(keys), 2)]
            self._offers.draw(canvas, inside.top(_OFFER_HEIGHT), pairs, partial(self._draw_offers, soldier))
        if offered := perks_on_offer(company, soldier):
            for key, place in zip(offered, columns(inside.top(92), *[None] * len(offered)), strict=True):
                self._draw_perk(canvas, place, soldier, key)
        heading(canvas, inside.top(18), tr("Perks and scars"))
        self._traits[soldier.id].draw(canvas, inside.rest, _traits(company, soldier))

    def _draw_offers(self, soldier: Soldier, canvas: Canvas, rect: Rect, keys: list[str]) -> None:
        rules = self._camp.company.rules
        for key, place in zip(keys, columns(rect, *[None] * len(keys)), strict=True):
            card(
                canvas, place, partial(self._teach, soldier, key), kind="primary", tip=ability_tip(rules, key)
            )
            draw_ability(canvas, inset(place, 10, 6), rules, key)

    def _draw_abilities(self, canvas: Canvas, inside: Stack, soldier: Soldier) -> None:
        if keys := own_abilities(self._camp.company.rules, soldier.unit):
            heading(canvas, inside.top(18), tr("Abilities"))
            place = inside.top(_ABILITY_ROW * min(len(keys), _MOST_ABILITY_ROWS))
            self._abilities.draw(canvas, place, keys, partial(self._draw_known, soldier))
            inside.top(6)

    def _draw_known(self, soldier: Soldier, canvas: Canvas, rect: Rect, key: str) -> None:
        rules, row = self._camp.company.rules, Stack(rect)
        intact = is_intact(rules, soldier.unit, rules.abilities[key])
        if not intact:
            words = tr("Too hurt to use it")
            canvas.text(words, row.right(canvas.measure(words, theme.SMALL)), theme.SMALL, theme.BAD)
        draw_ability_name(canvas, row.rest, rules, key, theme.LABEL, theme.TEXT if intact else theme.DIM)
        canvas.tooltip(rect, ability_tip(rules, key))

    def _draw_perk(self, canvas: Canvas, rect: Rect, soldier: Soldier, key: str) -> None:
        perk = self._camp.company.data.perks[key]
        ink = card(canvas, rect, partial(self._promote, soldier, key), kind="primary")
        name, description = rows(inset(rect, 10, 6), 22, None, gap=2)
        canvas.text(noun(perk.name), name, theme.NAME, ink)
        canvas.paragraph(tr(perk.description), description, theme.SMALL, theme.TEXT)

    def _draw_history(self, canvas: Canvas, inside: Stack, soldier: Soldier) -> None:
        camp = self._camp
        heading(canvas, inside.top(18), tr("History"))
        fact(canvas, inside.top(LINE), tr("Battles"), str(soldier.battles), tr("Fought with this company."))
        fact(canvas, inside.top(LINE), tr("Enemies felled"), str(soldier.felled), tr("Downed or killed."))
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

    def _promote(self, soldier: Soldier, key: str) -> None:
        self._camp.commit(promote(self._camp.company, soldier, key))

    def _teach(self, soldier: Soldier, key: str) -> None:
        self._camp.commit(teach(self._camp.company, soldier, key))

    def _ask_name(self, soldier: Soldier) -> None:
        app = self._camp.app
        app.push(TextEntry(app, tr("Name"), soldier.name, partial(self._rename, soldier)))

    def _rename(self, soldier: Soldier, name: str) -> None:
        unit = replace(soldier.unit, profile=soldier.unit.profile.renamed(name.strip() or soldier.name))
        self._camp.commit(self._camp.company.with_soldier(replace(soldier, unit=unit)))


def _promotion_due(company: Company, soldier: Soldier) -> ColoredText | None:
    return ColoredText(tr("Skill"), theme.GOLD) if has_a_choice(company, soldier) else None


def _draw_experience(canvas: Canvas, rect: Rect, company: Company, soldier: Soldier) -> None:
    needed, tuning = next_promotion(company, soldier), company.data.tuning
    line, bar = rows(rect, LINE, 8, gap=4)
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
    canvas.bar(bar, soldier.experience / needed if needed else 1, theme.GOLD)


def _traits(company: Company, soldier: Soldier) -> list[Paragraph]:
    perks = [company.data.perks[key] for key in soldier.perks]

    lines = [(TextSpan(noun(perk.name), theme.GOOD, bold=True), tr(perk.description)) for perk in perks]
    for part in soldier.unit.body.parts:
        if mark := mark_on(company, soldier.unit, part):
            title = TextSpan(mark_name(company, soldier.unit, part, mark), theme.ORANGE.light, bold=True)
            lines.append((title, f"{effect_text(mark.effect)}."))
    paragraphs = [Paragraph([name, f"  {text}"], theme.BODY) for name, text in lines]
    return paragraphs or [Paragraph(tr("None yet."), theme.BODY._replace(color=theme.DIM))]
