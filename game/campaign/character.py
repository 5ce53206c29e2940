"""What a soldier brings besides a role: a background, quirks, numbers of their own, and today's mood."""

from collections.abc import Iterator, Mapping

from game.campaign.company import Company, Soldier
from game.campaign.people_data import Feature, Figure
from game.rules.dice import scramble, shuffled
from game.rules.effects import MAX_SIGHT, Effect, Trait
from game.rules.frozen import replace
from game.rules.ruleset import Recruit
from game.rules.squads import muster

_BACKGROUND, _QUIRK, _TALENT = -41, -42, -43  # Salts for the seed.


def individual(company: Company, recruit: Recruit, seed: int) -> Soldier:
    """Return the company's next soldier. A background or quirk that nobody in camp has comes first."""
    data, role = company.data, company.rules.roles[recruit.role]
    lineage, around = {*company.rules.lineage(role.body)}, (*company.soldiers, *company.candidates)
    backgrounds = _dealt(data.backgrounds, lineage, {each.background for each in around}, seed, _BACKGROUND)
    quirks = _dealt(data.quirks, lineage, {key for each in around for key in each.quirks}, seed, _QUIRK)
    talents: dict[Figure, int] = {}
    for number, (figure, talent) in enumerate(data.talents.items()):
        usual, change = (
            getattr(role, figure),
            talent.spread[scramble(seed, _TALENT, number) % len(talent.spread)],
        )
        if change and usual + change > 0 and (figure != "sight" or usual + change <= MAX_SIGHT):
            talents[figure] = change
    own = replace(role, **{figure: getattr(role, figure) + change for figure, change in talents.items()})
    unit = muster(replace(company.rules, roles={recruit.role: own}) if talents else company.rules, recruit)
    return Soldier(
        company.next_id,
        unit,
        unit.gear.items,
        background="".join(backgrounds),
        quirks=quirks,
        talents=talents,
    )


def features(company: Company, soldier: Soldier) -> list[Feature]:
    """Return the background, if there is one, and then the quirks."""
    data = company.data
    background = [data.backgrounds[soldier.background]] if soldier.background else []
    return [*background, *(data.quirks[key] for key in soldier.quirks)]


def personal_traits(company: Company, soldier: Soldier) -> Iterator[Trait]:
    felt = (feature for feature in features(company, soldier) if feature.effect != Effect())
    yield from (Trait(feature.name, feature.effect) for feature in felt)
    yield from (Trait(company.data.moods[key].name, company.data.moods[key].effect) for key in soldier.moods)


def in_mood(company: Company, soldier: Soldier, mood: str) -> Soldier:
    return replace(soldier, moods=soldier.moods | {mood: company.data.moods[mood].battles})


def a_battle_later(soldier: Soldier) -> Soldier:
    return replace(soldier, moods={key: left - 1 for key, left in soldier.moods.items() if left > 1})


def _dealt(table: Mapping[str, Feature], lineage: set[str], taken: set[str], *seed: int) -> tuple[str, ...]:
    suited = shuffled([key for key, feature in table.items() if lineage.intersection(feature.bodies)], *seed)
    return tuple(sorted(suited, key=taken.__contains__)[:1])
