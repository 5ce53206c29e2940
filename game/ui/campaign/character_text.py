"""Backgrounds, quirks, moods and bonds as a player reads them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.campaign.bonds import bonds_of
from game.campaign.character import features
from game.campaign.company import Company, Soldier
from game.campaign.history import Bond
from game.campaign.people_data import BondKind, Feature, Mood
from game.text import Noun, agreeing, noun, tr, tr_count
from game.ui.campaign.camp_phrases import dollars, effect_text
from game.ui.campaign.growth_phrases import trade_off
from game.ui.campaign.history_text import deed_text
from game.ui.kit import Color, Text, TextSpan, theme
from game.ui.phrases import effect_phrases


class CharacterLine(NamedTuple):
    name: str
    effect: list[str | TextSpan]
    story: str
    color: Color

    @property
    def text(self) -> Text:
        name = TextSpan(self.name, self.color, bold=True, player=True)
        return [name, "  ", *self.effect]


def feature_name(feature: Feature, soldier: Soldier) -> Noun:
    return agreeing(noun(feature.name), soldier.name)


def feature_effect(feature: Feature) -> str:
    return ", ".join([*effect_phrases(feature.effect), *_wage(feature)])


def mood_effect(mood: Mood, battles: int) -> str:
    return tr_count(
        "{effect}, for {count} battle",
        "{effect}, for {count} battles",
        battles,
        effect=effect_text(mood.effect),
    )


def bond_effect(kind: BondKind) -> str:
    return tr("{effect} when both go out", effect=effect_text(kind.effect))


def bond_color(kind: BondKind) -> Color:
    return theme.BAD if kind.bitter else theme.GOOD


def feature_lines(company: Company, soldier: Soldier) -> Iterator[CharacterLine]:
    for feature in features(company, soldier):
        story = tr(feature.description, who=soldier.name)
        effect = trade_off(feature.effect)
        for wage in _wage(feature):
            effect += [*[", "] * bool(effect), TextSpan(wage, theme.BAD if feature.wage > 0 else theme.GOOD)]
        yield CharacterLine(feature_name(feature, soldier), effect, story, theme.TEXT)


def mood_lines(company: Company, soldier: Soldier) -> Iterator[CharacterLine]:
    for key, battles in soldier.moods.items():
        mood = company.data.moods[key]
        color = theme.BAD if mood.bad else theme.GOLD
        yield CharacterLine(agreeing(noun(mood.name), soldier.name), [mood_effect(mood, battles)], "", color)


def bond_lines(company: Company, soldier: Soldier) -> Iterator[CharacterLine]:
    """Those with comrades who are still in camp come first. The rest do nothing now."""
    for bond, other in sorted(bonds_of(company, soldier), key=lambda each: each[1] not in company.soldiers):
        kind, story = company.data.bonds[bond.kind], bond_story(company, bond)
        name = tr("{bond} ({other})", bond=noun(kind.name), other=other.name)
        if other in company.soldiers:
            yield CharacterLine(name, [bond_effect(kind)], story, bond_color(kind))
        else:
            yield CharacterLine(name, [], story, theme.FAINT)


def character_lines(company: Company, soldier: Soldier) -> list[CharacterLine]:
    return [*mood_lines(company, soldier), *bond_lines(company, soldier), *feature_lines(company, soldier)]


def bond_story(company: Company, bond: Bond) -> str:
    return deed_text(bond.deed, *(company.soldier(each).name for each in bond.pair))


def _wage(feature: Feature) -> list[str]:
    money = "+" * (feature.wage > 0) + dollars(feature.wage)
    return [tr("{money} a day in wages", money=money)] if feature.wage else []
