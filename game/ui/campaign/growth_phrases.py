"""Perks, promotions, prostheses and the camp's works, put into words."""

from collections.abc import Iterator

from game.campaign.growth_data import MASTERWORK, Drill, Perk, Work, WorkLevel
from game.rules.effects import Effect
from game.rules.frozen import replace
from game.text import tr, tr_count
from game.ui.kit import TextSpan, theme
from game.ui.phrases import effect_phrases, signed, standing_alone

_BETTER_HIGH = ("aim", "called", "damage", "perception", "body", "acrobatics", "movement")
_BETTER_LOW = ("exposed", "cover")


def gains_and_costs(effect: Effect) -> tuple[list[str], list[str]]:
    gains = {name: max(0, getattr(effect, name)) for name in _BETTER_HIGH}
    gains |= {name: min(0, getattr(effect, name)) for name in _BETTER_LOW}
    costs = replace(effect, **{name: 0 for name, gain in gains.items() if gain})
    return list(effect_phrases(replace(Effect(), **gains))), list(effect_phrases(costs))


def trade_off(effect: Effect) -> list[str | TextSpan]:
    """Return an effect as a list, with what it gives in green and what it takes in red."""
    gains, costs = gains_and_costs(effect)
    spans = [*(TextSpan(each, theme.GOOD) for each in gains), *(TextSpan(each, theme.BAD) for each in costs)]
    parted: list[str | TextSpan] = [piece for span in spans for piece in (", ", span)]
    return parted[1:]


def perk_text(perk: Perk) -> str:
    if perk.description:
        return tr(perk.description)
    phrases = (
        *_vitality(perk.vitality),
        *_wounds(perk.wounds),
        *effect_phrases(perk.effect),
        *_healing(perk.healing),
    )
    return standing_alone(", ".join(phrases))


def drill_text(drill: Drill) -> str:
    return ", ".join((*_vitality(drill.vitality), *_wounds(drill.wounds), *effect_phrases(drill.effect)))


def level_text(work: Work, number: int) -> str:
    """Say what one level adds."""
    craft = sum(level.craft for level in work.levels[: number + 1])
    return standing_alone(", ".join(_level_phrases(work.levels[number], craft)))


def _level_phrases(level: WorkLevel, craft: int) -> Iterator[str]:
    yield from _vitality(level.vitality)
    yield from effect_phrases(level.effect)
    if level.surgery:
        yield tr("the surgeon charges {percent}% less", percent=level.surgery)
    yield from _healing(level.healing)
    if level.practice:
        yield tr("prostheses are learned {percent}% faster", percent=100 * level.practice)
    if level.rest:
        yield tr("fatigue fades {percent}% faster", percent=100 * level.rest)
    if level.repairs:
        yield tr("repairs cost {percent}% less", percent=level.repairs)
    if level.craft:
        yield tr("gear can be made fine") if craft < MASTERWORK else tr("gear can be made a masterwork")
    if level.experience:
        yield tr("{change} experience from each battle", change=signed(level.experience))
    if level.home_experience:
        yield tr(
            "{change} experience from a win, for those left in camp", change=signed(level.home_experience)
        )
    if level.salvage:
        yield tr_count("{count} more piece of salvage", "{count} more pieces of salvage", level.salvage)
    if level.resale:
        yield tr("gear sells for another {percent}% of its worth", percent=level.resale)


def _vitality(gain: int) -> list[str]:
    return [tr("{change} Vitality", change=signed(gain))] if gain else []


def _wounds(gain: int) -> list[str]:
    return [tr("{change} Wounds", change=signed(gain))] if gain else []


def _healing(days: int) -> list[str]:
    return [tr("wounds mend {percent}% faster", percent=100 * days)] if days else []
