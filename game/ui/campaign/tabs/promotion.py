"""A soldier's ranks, and what each opens: a choice when one is due, and a prospect until then."""

from functools import partial

from pygame import Rect

from game.campaign import traits
from game.campaign.company import Company, Soldier
from game.campaign.growth_data import Drill
from game.protocol.actions.abilities import is_intact
from game.text import agreeing, noun, tr
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import rank_name
from game.ui.campaign.growth_phrases import drill_text, perk_text
from game.ui.kit import Canvas, ScrollList, Stack, TextSpan, Tip, card, columns, heading, inset, rows, theme
from game.ui.shared.ability_card import ability_tip, draw_ability

_PERK_HEIGHT = 104
_ABILITIES_ACROSS = 2


class Promotion:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._lists: dict[int, ScrollList] = {}

    def draw(self, canvas: Canvas, inside: Stack, soldier: Soldier) -> None:
        company = self._camp.company
        if traits.has_a_choice(company, soldier):
            due = _due(company, soldier)
            height = canvas.paragraph_height(due, inside.rest.width, theme.LABEL)
            canvas.paragraph(due, inside.top(height), theme.LABEL, theme.GOLD)
        else:
            heading(canvas, inside.top(18), tr("What the ranks bring"))
        extras = list(dict.fromkeys(company.rules.roles[soldier.unit.profile.role].extras))
        perks = traits.perks_on_offer(company, soldier) or _masteries(company, soldier)
        if perks:
            place = inside.bottom(_PERK_HEIGHT) if extras else inside.top(_PERK_HEIGHT)
            for key, cell in zip(perks, columns(place, *[None] * len(perks)), strict=True):
                self._draw_perk(canvas, cell, soldier, key)
        if extras:
            lines = [extras[at : at + _ABILITIES_ACROSS] for at in range(0, len(extras), _ABILITIES_ACROSS)]
            scroller = self._lists.setdefault(inside.rest.height, ScrollList(inside.rest.height, gap=0))
            scroller.draw(
                canvas, inside.top(inside.rest.height), lines, partial(self._draw_abilities, soldier)
            )

    def _ask(self, soldier: Soldier, choice: Tip, promoted: Company) -> None:
        warning = tr("{unit} keeps this choice for good.", unit=soldier.name)
        self._camp.app.confirm(choice.title, warning, tr("Choose it"), partial(self._camp.commit, promoted))

    def _draw_abilities(self, soldier: Soldier, canvas: Canvas, rect: Rect, keys: list[str]) -> None:
        company, rules = self._camp.company, self._camp.company.rules
        for key, place in zip(keys, columns(rect, *[None] * len(keys)), strict=True):
            badge, tip = None, ability_tip(rules, key)
            if key in traits.abilities_on_offer(company, soldier):
                teach = partial(self._ask, soldier, tip, traits.teach(company, soldier, key))
                card(canvas, place, teach, kind="primary", tip=tip)
            elif key in soldier.unit.abilities.known:
                _plate(canvas, place, tip, taken=True)
                intact = is_intact(rules, soldier.unit, rules.abilities[key])
                badge = TextSpan(tr("Learned"), theme.GOOD) if intact else TextSpan(tr("Too hurt"), theme.BAD)
            else:
                _plate(canvas, place, tip, taken=False)
                badge = TextSpan(tr("Not yet"), theme.FAINT)
            draw_ability(canvas, inset(place, 10, 6), rules, key, badge)

    def _draw_perk(self, canvas: Canvas, rect: Rect, soldier: Soldier, key: str) -> None:
        company = self._camp.company
        perk, color = company.data.perks[key], theme.TEXT
        rule = tr("A mastery needs every ability of the role, and nobody has two.") if perk.masters else ""
        tip = Tip(noun(perk.name), f"{perk_text(perk)}\n{rule}".strip())
        if key in traits.perks_on_offer(company, soldier):
            promote = partial(self._ask, soldier, tip, traits.promote(company, soldier, key))
            color = card(canvas, rect, promote, kind="primary", tip=tip)
        else:
            _plate(canvas, rect, tip, taken=key in soldier.perks)
        words = Stack(inset(rect, 10, 6), gap=0)
        canvas.text(noun(perk.name), words.top(22), theme.NAME, color, player=True)
        kind = tr("Mastered") if key in soldier.perks else tr("Mastery") if perk.masters else tr("Perk")
        canvas.text(kind, words.bottom(16), theme.FINE, theme.GOOD if key in soldier.perks else theme.CYAN)
        canvas.paragraph(perk_text(perk), words.rest, theme.SMALL, theme.TEXT, player=True)


def draw_ladder(canvas: Canvas, rect: Rect, company: Company, soldier: Soldier) -> None:
    """Draw experience as one bar for each promotion."""
    needs, drills = company.data.tuning.promotions, company.data.growth.drills
    for number, place in enumerate(columns(rect, *[None] * len(needs), gap=3)):
        start, name = (0, *needs)[number], agreeing(rank_name(company, number + 1), soldier.name)
        share = max(0.0, min(1.0, (soldier.experience - start) / max(1, needs[number] - start)))
        bar, label = rows(place, 8, None, gap=2)
        canvas.bar(bar, share, theme.GOLD)
        canvas.text(name, label, theme.FINE, theme.GOLD if share == 1 else theme.FAINT, "right", player=True)
        text = tr("At {points} experience: an ability or a perk.", points=needs[number])
        canvas.tooltip(place, Tip(name, f"{text}\n{drill_text((*drills[number:], Drill())[0])}".strip()))


def _due(company: Company, soldier: Soldier) -> str:
    if gains := drill_text(traits.next_drill(company, soldier)):
        return tr("Promoted: {gains}, and choose one", gains=gains)
    return tr("Promoted: choose one")


def _masteries(company: Company, soldier: Soldier) -> list[str]:
    return [key for key, perk in company.data.perks.items() if soldier.unit.profile.role in perk.masters]


def _plate(canvas: Canvas, rect: Rect, tip: Tip, *, taken: bool) -> None:
    lit = canvas.tooltip(rect, tip)
    edge = theme.GOLD if lit else theme.BLUE.deep if taken else theme.TRACK
    canvas.chamfer(rect, theme.SELECTED if taken else theme.WELL, edge)
