"""A rival's portrait, body and verdicts, as the Enemies tab and the debrief both draw them."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.campaign import rivals
from game.campaign.company import Company
from game.campaign.faces import Face, Mark
from game.campaign.rival_battles import at_large
from game.campaign.rival_bodies import as_left, face_of, meetings_with, scars_of, unit_of
from game.campaign.rival_data import Meeting, Wound
from game.campaign.rivals import is_ally
from game.rules.frozen import replace
from game.rules.unit import Unit
from game.text import Noun, agreeing, noun, tr
from game.ui.art import Look
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_widgets import portrait
from game.ui.campaign.rival_text import called, dossier, verdict_text
from game.ui.kit import Canvas, ScrollText, Stack, Text, Tip, card, centered, heading, inset, rows, theme
from game.ui.looks import look_of
from game.ui.phrases import part_name, state_name
from game.ui.shared.unit_pictures import draw_whole_doll, fit_figure

_LEAST_ALCOVE = 70
_CARD_SIDE = 14
_CARD_FRAME = 54
"""The height that a verdict's title and margins take."""
_LABEL_HEIGHT = 58
_LABEL_WIDTH = 124


class Callout(NamedTuple):
    wound: Wound
    words: Noun
    tip: Text = ""


def fresh_wounds(meeting: Meeting) -> dict[str, Callout]:
    return {
        each.part: Callout(each, state_name(each.state if each.ruined else "hurt")) for each in meeting.damage
    }


def old_wounds(company: Company, key: str) -> dict[str, Callout]:
    return {
        wound.part: Callout(wound, noun(mending.name), tr(mending.description))
        for _, wound, mending in scars_of(company, key)
    }


def draw_verdicts(canvas: Canvas, inside: Stack, camp: Camp, key: str) -> None:
    """Draw a card for each thing that can be done with a prisoner."""
    company = camp.company
    rival = company.data.rivals[key]

    def decide(name: str) -> None:
        camp.commit(rivals.sentenced(camp.company, key, name))

    heading(canvas, inside.top(16), tr("Decide {who:his|her} fate", who=called(rival)), theme.GOLD)
    width = inside.rest.width - 2 * _CARD_SIDE
    texts = [verdict_text(company, key, name) for name in rival.verdicts]
    heights = [canvas.paragraph_height(text, width, theme.PROSE) + _CARD_FRAME for text in texts]
    if inside.rest.height - sum(heights) - 10 * len(heights) >= _LEAST_ALCOVE:
        *places, alcove = rows(inside.rest, *heights, None, gap=10)
        _draw_alcove(canvas, alcove, company, key)
    else:
        places = [*rows(inside.rest, *[None] * len(heights), gap=10)]
    for (name, verdict), text, place in zip(rival.verdicts.items(), texts, places, strict=True):
        fatal = company.trust + verdict.outcome.trust <= 0
        refusal = tr("The valley would dismiss you for it") if fatal else None
        ink = card(canvas, place, partial(decide, name), refusal=refusal)
        words = Stack(inset(place, _CARD_SIDE, 10), gap=4)
        canvas.text(tr(verdict.name), words.top(28), theme.HEADLINE, ink, player=True)
        canvas.paragraph(text, words.rest, theme.PROSE, ink, player=True)


def draw_dossier(canvas: Canvas, rect: Rect, scroll: ScrollText, company: Company, key: str) -> None:
    """What room the words leave shows the rival's doll."""
    paragraphs, room = list(dossier(company, key)), Stack(rect)
    height = sum(canvas.paragraph_height(text or " ", rect.width - 24, style) for text, style in paragraphs)
    if (spare := rect.height - height - 2 * theme.PROSE.line_height) >= _LEAST_ALCOVE:
        _draw_alcove(canvas, room.bottom(spare), company, key)
    scroll.draw(canvas, room.rest, paragraphs)


def _draw_alcove(canvas: Canvas, rect: Rect, company: Company, key: str) -> None:
    look = alcove_look(company, key)
    canvas.gradient(rect, theme.WELL, theme.mix(theme.WELL, theme.SIDES[look.side].dark, 0.6))
    with canvas.scenery(rect):
        pose = "dead" if f"killed:{key}" in company.facts else "idle"
        draw_whole_doll(canvas, inset(rect, 8, rect.height // 12), look, pose)


def alcove_look(company: Company, key: str) -> Look:
    """One who will fight again is shown mended and armed, and any other as the last battle left them."""
    allied, last = is_ally(company, key), meetings_with(company, key)[-1:]
    if not last or ((allied or key in at_large(company)) and not company.fate):
        return replace(look_of(company.rules, unit_of(company, key)), side=int(not allied))
    look = look_of(company.rules, as_left(company, last[0]))
    return replace(look, weapon=None) if last[0].parting == "captured" else look


def rival_portrait(canvas: Canvas, rect: Rect, company: Company, key: str, unit: Unit) -> None:
    allied = is_ally(company, key)
    marks: list[Mark] = ["dead"] * (f"killed:{key}" in company.facts)
    if f"captured:{key}" in company.facts and not allied:
        marks.append("bars")
    face = Face(marks=tuple(marks)).over(face_of(company, key))
    portrait(canvas, rect, company.rules, unit, theme.SIDES[not allied].dark, face)


def draw_body(
    canvas: Canvas, rect: Rect, company: Company, unit: Unit, callouts: Mapping[str, Callout]
) -> None:
    """Draw the body with a label on each part that the company has marked."""
    canvas.fill(rect, theme.WELL)
    figure, placed = fit_figure(canvas, inset(rect, _LABEL_WIDTH - 24, 12), look_of(company.rules, unit))
    canvas.surface.blit(figure.surface, placed)
    if not callouts:
        canvas.text(tr("No wounds"), inset(rect, 10, 8).move_to(height=18), theme.SMALL)
    for side, edge in (("left", rect.x + 6), ("right", rect.right - 6 - _LABEL_WIDTH)):
        labels = sorted(
            (*figure.labels[name].anchor[::-1], name) for name in callouts if figure.labels[name].side == side
        )
        cells = rows(Rect(edge, rect.y, _LABEL_WIDTH, rect.height), *[None] * len(labels), gap=0)
        for (y, x, name), cell in zip(labels, cells, strict=True):
            anchor = (placed.x + x) / canvas.scale, (placed.y + y) / canvas.scale
            box = centered(cell, _LABEL_WIDTH, min(_LABEL_HEIGHT, cell.height))
            box = box.move_to(centery=round(anchor[1])).clamp(cell)
            canvas.line(box.midright if side == "left" else box.midleft, anchor, theme.GOLD)
            canvas.circle(anchor, 3, theme.GOLD)
            _draw_label(canvas, box, part_name(company.rules, unit, name), callouts[name])


def _draw_label(canvas: Canvas, box: Rect, part: str, callout: Callout) -> None:
    lit = canvas.tooltip(box, Tip(callout.words, callout.tip)) if callout.tip else False
    canvas.chamfer(box, theme.PANEL, theme.GOLD if lit else theme.EDGE, 4)
    title, what, who = rows(inset(box, 7, 3), None, None, None, gap=0)
    canvas.text(part, title, theme.LABEL, player=True)
    color = theme.BAD if callout.wound.ruined else theme.GOLD
    canvas.text(agreeing(callout.words, part), what, theme.SMALL, color, player=True)
    by = tr("by {other}", other=callout.wound.by.name) if callout.wound.by else tr("by mishap")
    canvas.text(by, who, theme.SMALL, theme.BLUE.light, player=True)
