"""Backgrounds, quirks, moods and bonds as a player reads them."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.campaign.bonds import bonds_in, bonds_of
from game.campaign.character import features
from game.campaign.company import Company, Soldier
from game.campaign.history import Bond
from game.campaign.people_data import BondKind, Feature, Mood
from game.text import listed, noun, tr, tr_count
from game.ui.campaign.camp_phrases import ColoredText, dollars, effect_text
from game.ui.campaign.history_text import deed_text
from game.ui.kit import Color, Text, TextSpan, theme
from game.ui.phrases import effect_phrases


class CharacterLine(NamedTuple):
    name: str
    effect: str
    story: str
    color: Color

    @property
    def text(self) -> Text:
        name = TextSpan(self.name, self.color, bold=True, player=True)
        return [name, f": {self.effect}"] if self.effect else [name]


def feature_effect(feature: Feature) -> str:
    wage = "+" * (feature.wage > 0) + dollars(feature.wage)
    wages = [tr("{money} a day in wages", money=wage)] if feature.wage else []
    return ", ".join([*effect_phrases(feature.effect), *wages])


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
        yield CharacterLine(noun(feature.name), feature_effect(feature), story, theme.CYAN)


def mood_lines(company: Company, soldier: Soldier) -> Iterator[CharacterLine]:
    story = tr("It wears off with the company's battles, whether or not {who} goes.", who=soldier.name)
    for key, battles in soldier.moods.items():
        mood = company.data.moods[key]
        color = theme.BAD if mood.bad else theme.GOLD
        yield CharacterLine(noun(mood.name), mood_effect(mood, battles), story, color)


def bond_lines(company: Company, soldier: Soldier) -> Iterator[CharacterLine]:
    """Those with comrades who are still in camp come first. The rest do nothing now."""
    for bond, other in sorted(bonds_of(company, soldier), key=lambda each: each[1] not in company.soldiers):
        kind, story = company.data.bonds[bond.kind], bond_story(company, bond)
        name = tr("{bond} ({other})", bond=noun(kind.name), other=other.name)
        if other in company.soldiers:
            rule = tr("Each kind of bond counts once.")
            yield CharacterLine(name, bond_effect(kind), f"{story} {rule}", bond_color(kind))
        else:
            yield CharacterLine(name, "", story, theme.FAINT)


def character_lines(company: Company, soldier: Soldier) -> list[CharacterLine]:
    return [*feature_lines(company, soldier), *mood_lines(company, soldier), *bond_lines(company, soldier)]


def bond_story(company: Company, bond: Bond) -> str:
    return deed_text(bond.deed, *(company.soldier(each).name for each in bond.pair))


def bond_notes(company: Company, soldier: Soldier, squad: Collection[int]) -> list[ColoredText]:
    """Say what a soldier would gain or lose by going out with this squad."""
    notes = []
    for key, others in bonds_in(company, soldier, squad).items():
        kind, names = company.data.bonds[key], listed(other.name for other in others)
        name = tr("{bond} ({other})", bond=noun(kind.name), other=names)
        notes.append(ColoredText(f"{name}: {effect_text(kind.effect)}", bond_color(kind)))
    return notes
