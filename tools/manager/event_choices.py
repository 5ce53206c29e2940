"""How the manager answers a camp event: by a rough price on everything that an option does."""

from game.campaign.camp_events import answered, changes, comes_back, event_of, obstacle, pending
from game.campaign.company import Company
from game.campaign.event_data import Cast, Change, Option
from game.rules.dice import scramble
from game.rules.effects import Effect

# In dollars.
_TRUST, _PRIZE, _PROMISE, _BOND, _SOLDIER, _CURE = 200, 150, 100, 50, 600, 70
_EXPERIENCE, _FATIGUE, _WOUND, _AIM = 12, 12, 5, 20
_FOR_GOOD = 4
"""The battles that a quirk is reckoned to last."""
_WHIM = 60
"""Options this close in worth are a matter of taste, so that runs differ."""


def answer_event(company: Company) -> Company:
    occasion = pending(company)
    if occasion is None:
        return company
    worths = {
        number: _worth(company, occasion.cast, option) + scramble(company.seed, company.day, number) % _WHIM
        for number, option in enumerate(event_of(company, occasion).options)
        if obstacle(company, occasion.cast, option) is None
    }
    return answered(company, max(worths, key=worths.__getitem__))


def _worth(company: Company, cast: Cast, option: Option) -> float:
    trust = min(option.trust, company.data.tuning.most_trust - company.trust) * _TRUST / company.trust
    bond = (-_BOND if company.data.bonds[option.bond].bitter else _BOND) if option.bond else 0
    story = _PRIZE * bool(option.prize) + _PROMISE * comes_back(company, option)
    own = sum(_change_worth(company, change) for _, change in changes(company, cast, option))
    everyone = company.data.tuning.squad * _change_worth(company, option.all)
    return option.money + trust + bond + story + own + everyone


def _change_worth(company: Company, change: Change) -> float:
    data = company.data
    worth: float = change.experience * _EXPERIENCE - change.fatigue * _FATIGUE + change.wounds * _WOUND
    if change.mood:
        worth += _effect_worth(data.moods[change.mood].effect) * data.moods[change.mood].battles
    for quirk, sign in ((change.quirk, 1), (change.cures, -1)):
        worth += sign * _FOR_GOOD * _effect_worth(data.quirks[quirk].effect) if quirk else 0
    return worth + _CURE * change.heals - _SOLDIER * change.leaves


def _effect_worth(effect: Effect) -> float:
    small = effect.called + effect.damage + effect.movement + (effect.body + effect.perception) / 2
    return _AIM * (effect.aim - effect.exposed + small / 2)
