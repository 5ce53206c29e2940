"""All that sets a soldier apart, as lines for the roster."""

from collections.abc import Iterator

from game.campaign.benefits import enjoyed_by
from game.campaign.company import Company, Soldier
from game.campaign.traits import mark_on
from game.text import noun
from game.ui.campaign.camp_phrases import mark_name
from game.ui.campaign.character_text import character_lines
from game.ui.campaign.growth_phrases import perk_text, trade_off
from game.ui.campaign.handicaps import unfamiliar_limbs
from game.ui.kit import Color, Paragraph, TextSpan, theme


def trait_lines(company: Company, soldier: Soldier) -> Iterator[Paragraph]:
    data, unit = company.data, soldier.unit
    for part in unit.body.parts:
        if mark := mark_on(company, unit, part):
            yield _line(mark_name(company, unit, part, mark), theme.ORANGE.light, *trade_off(mark.effect))
    for limb in unfamiliar_limbs(company, soldier):
        yield _line(limb.cause, theme.ORANGE.light, TextSpan(", ".join(limb.effects), theme.BAD))
    for perk in (data.perks[key] for key in soldier.perks):
        yield _line(noun(perk.name), theme.GOLD, perk_text(perk))
    for line in character_lines(company, soldier):
        yield _line(line.name, line.color, *line.effect, TextSpan(f"  {line.story}", theme.DIM))
    for work, level in enjoyed_by(company, unit):
        if effects := trade_off(level.effect):
            yield _line(noun(work.trait or work.name), theme.TEXT, *effects)


def _line(name: str, color: Color, *rest: str | TextSpan) -> Paragraph:
    return Paragraph([TextSpan(name, color, bold=True), "  ", *rest], theme.BODY)
