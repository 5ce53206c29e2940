"""How the simple manager spends promotions and money."""

from collections.abc import Iterator

from game.campaign import armory, dealers, surgeon, works
from game.campaign.armory import GearSlot
from game.campaign.company import Company, Equipment, Soldier, Transaction
from game.campaign.contracts import squad_limit
from game.campaign.hiring import hire, payroll
from game.campaign.prostheses import models_for
from game.campaign.readiness import best_squad, readiness
from game.campaign.traits import abilities_on_offer, lessons, masteries, perks_on_offer, promote, teach
from game.rules.unit import Carried, Part

_FAVORITE_PERKS = ("deadeye", "low_profile", "heavy_hitter", "hard_to_kill")
_FAVORITE_LIMBS = ("gun_arm", "leg")
_EARLY_WORKS = ("cookhouse", "range", "surgery")
"""Their first levels pay for themselves, so they come before any better gear."""
_WANTED_SOLDIERS = 7
_RESERVE_DAYS = 2
_RAINY_DAY = 150
"""What is kept for the surgeon when only luxuries are left to buy."""
_FIT_TO_FIGHT = 0.85
_LIGHT = 1
"""The most that armor for a bare part may weigh."""

Wishes = Iterator[Transaction | None]


def promoted(company: Company) -> Company:
    """Give each soldier the abilities, the dearest first, then a mastery, then favorite perks."""
    for soldier in company.soldiers:
        if abilities := abilities_on_offer(company, soldier):
            dearest = max(abilities, key=lambda key: company.rules.abilities[key].price)
            return promoted(teach(company, soldier, dearest))
        if offered := perks_on_offer(company, soldier):
            wanted = (*masteries(company, soldier), *_FAVORITE_PERKS, *offered)
            return promoted(promote(company, soldier, next(key for key in wanted if key in offered)))
    return company


def shopped(company: Company, *, with_surgeon: bool = True) -> Company:
    while True:
        company = _issued(company)
        company = armory.sell(company, *company.stores.all).complete()
        last_fight = company.offers[0].finale
        spare = company.money - _RESERVE_DAYS * payroll(company)
        wish = _first(_needs(company, with_surgeon), spare) or _first(
            _luxuries(company), spare - _RAINY_DAY * (not last_fight)
        )
        if wish is None:
            return company
        company = wish.complete()


def _first(wishes: Wishes, spare: int) -> Transaction | None:
    return next((wish for wish in wishes if wish and not wish.refusal and wish.price <= spare), None)


def _issued(company: Company) -> Company:
    """Hand out whatever in the stores is better than what somebody has, to the most seasoned first."""
    for soldier in _by_seniority(company):
        for thing in company.stores.all:
            for slot in _improved_slots(company, soldier, thing):
                return _issued(armory.issue(company, soldier, slot, thing))
    return company


def _by_seniority(company: Company) -> list[Soldier]:
    return sorted(company.soldiers, key=lambda soldier: -soldier.experience)


def _improved_slots(company: Company, soldier: Soldier, thing: Equipment) -> Iterator[GearSlot]:
    """Yield where a thing would be the role's own weapon or a better one of it, or more protection."""
    unit = soldier.unit
    if isinstance(thing, Carried):
        first, wanted = _weapon_wanted(company, soldier)
        held = armory.in_slot(unit, first)
        if thing.kind == wanted and not (held and held.kind == wanted and held.quality >= thing.quality):
            yield first
        return
    kinds = company.rules.armor
    for part in (part.name for part in unit.body.parts if armory.fits(company, unit, part.name, thing)):
        worn = unit.armor.pieces.get(part)
        finer = worn and worn.kind == thing.kind and worn.quality < thing.quality
        if finer or not (worn or kinds[thing.kind].weight > _LIGHT):
            yield part


def _needs(company: Company, with_surgeon: bool) -> Wishes:
    """Yield what keeps the company fighting, the most wanted first."""
    hires = sorted((hire(company, each) for each in company.candidates), key=lambda each: each.price)
    size = squad_limit(company, company.offers[0])
    if len(company.soldiers) < size:
        yield from hires
    yield from (_lost_weapon(company, soldier) for soldier in company.soldiers)
    for soldier in company.soldiers if with_surgeon else ():
        for part in soldier.unit.body.parts:
            yield from _limbs(company, soldier, part)
    for soldier in best_squad(company, size):
        yield armory.refit(company, soldier)
        if with_surgeon and readiness(company, soldier) < _FIT_TO_FIGHT:
            yield from (surgeon.operate(company, soldier, part) for part in soldier.unit.body.parts)
            yield surgeon.transfuse(company, soldier)
    if len(company.soldiers) < _WANTED_SOLDIERS:
        yield from hires


def _limbs(company: Company, soldier: Soldier, part: Part) -> Wishes:
    yield surgeon.repair_prosthesis(company, soldier, part)
    if part.state == "severed":
        models, prices = models_for(company, soldier.unit, part.name), company.data.prostheses
        for key in sorted(models, key=lambda key: (key not in _FAVORITE_LIMBS, -prices[key].price)):
            yield surgeon.fit_prosthesis(company, soldier, part, key)


def _luxuries(company: Company) -> Wishes:
    """Yield what makes the company stronger: the early works, better gear, and then the cheapest work."""
    last_fight = company.offers[0].finale
    if not last_fight:
        unbuilt = (key for key in _EARLY_WORKS if key in company.data.works and key not in company.works)
        yield from (works.build(company, key) for key in unbuilt)
    squad = _by_seniority(company)[: company.data.finale.squad]
    for ware in sorted(dealers.for_sale(company), key=lambda ware: -armory.price_of(company, ware.thing)):
        for soldier in squad:
            slots = _improved_slots(company, soldier, ware.thing)
            yield from (dealers.buy_for(company, ware, soldier, slot) for slot in slots)
    for soldier in squad:
        yield armory.improve(company, soldier, _weapon_wanted(company, soldier)[0])
    bodies = {soldier.unit.profile.body for soldier in company.soldiers}
    of_use = [key for key, work in company.data.works.items() if not work.bodies or bodies & {*work.bodies}]
    levels = {key: level for key in of_use if (level := works.next_level(company, key))}
    for key in sorted(levels, key=lambda key: levels[key].price):
        if not last_fight or levels[key].vitality or levels[key].effect.aim:
            yield works.build(company, key)
    for soldier in squad:
        yield from (armory.improve(company, soldier, part) for part in soldier.unit.armor.pieces)
        if lessons(company, soldier):
            yield from (surgeon.stitch(company, soldier, part) for part in soldier.unit.body.parts)


def _lost_weapon(company: Company, soldier: Soldier) -> Transaction | None:
    slot, wanted = _weapon_wanted(company, soldier)
    held = armory.in_slot(soldier.unit, slot)
    if wanted is None or (held and held.kind == wanted):
        return None
    return armory.buy(company, soldier, slot, Carried(wanted, company.rules.weapons[wanted].magazine))


def _weapon_wanted(company: Company, soldier: Soldier) -> tuple[int, str | None]:
    """Return the first slot that no natural weapon fills, and the role's own weapon if it could go there."""
    rules, profile = company.rules, soldier.unit.profile
    slots = [slot for slot in armory.slots(company, soldier.unit) if isinstance(slot, int)]
    kinds = [
        kind
        for kind in rules.roles[profile.role].weapons[:1]
        if armory.can_be_issued(rules, profile.body, kind)
    ]
    return (slots[0], kinds[0]) if slots and kinds else (0, None)
