"""Buying, issuing, repairing and selling gear."""

from game.campaign.benefits import benefits, discounted
from game.campaign.company import Company, Equipment, Soldier, Transaction
from game.campaign.traits import has_hands, part_plan
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.rules.unit import Armor, Carried, Gear, Piece, Unit

GearSlot = int | str
"""A weapon's place in the order of drawing, or the part that wears a piece of armor."""


def price_of(company: Company, thing: Equipment) -> int:
    """Return the price new."""
    rules, point, growth = company.rules, company.data.prices.point, company.data.growth
    points = rules.armor[thing.kind].cost if isinstance(thing, Piece) else rules.weapons[thing.kind].cost
    if 0 < thing.quality <= len(growth.tier_prices):
        standard = max(1, points) * point
        return standard + max(standard, growth.least_worth) * growth.tier_prices[thing.quality - 1] // 100
    return max(1, points + thing.quality * rules.tuning.quality_cost) * point


def repair_price(company: Company, thing: Equipment) -> int:
    return discounted(_lost_worth(company, thing), benefits(company).repairs)


def _lost_worth(company: Company, thing: Equipment) -> int:
    if isinstance(thing, Piece):
        kind = company.rules.armor[thing.kind]
        harm, ruin = thing.wear, kind.protection * kind.stops
    else:
        harm, ruin = thing.damage, max(1, company.rules.tuning.most_weapon_damage)
    return -(-price_of(company, thing) * company.data.prices.repair * min(harm, ruin) // (100 * ruin))


def resale_price(company: Company, thing: Equipment) -> int:
    worth = price_of(company, thing) - _lost_worth(company, thing)
    return max(1, worth * min(100, company.data.prices.resale + benefits(company).resale) // 100)


def slots(company: Company, unit: Unit) -> list[GearSlot]:
    """Return the places where the unit can take gear."""
    parts = [part.name for part in unit.body.parts if part.state != "severed"]
    weapons = range(min(company.rules.tuning.weapons_carried, len(unit.gear.weapons) + 1))
    grown = [slot for slot, each in enumerate(unit.gear.weapons) if company.rules.weapons[each.kind].natural]
    every: list[GearSlot] = [*weapons, *parts]
    return [slot for slot in every if slot not in grown and catalog(company, unit, slot)]


def in_slot(unit: Unit, slot: GearSlot) -> Equipment | None:
    if isinstance(slot, str):
        return unit.armor.pieces.get(slot)
    return unit.gear.weapons[slot] if slot < len(unit.gear.weapons) else None


def removable(company: Company, unit: Unit) -> list[Equipment]:
    weapons = (weapon for weapon in unit.gear.weapons if not company.rules.weapons[weapon.kind].natural)
    return [*weapons, *unit.armor.pieces.values()]


def can_be_issued(rules: Ruleset, body: str, kind: str) -> bool:
    """Tell whether a weapon can be handed to a whole body of this plan, and held by it."""
    weapon, hands = (
        rules.weapons[kind],
        sum(part.wields for part in rules.bodies[body].parts.values()),
    )
    return rules.suits(weapon, body) and weapon.hands <= hands and not weapon.natural


def fits(company: Company, unit: Unit, slot: GearSlot, thing: Equipment) -> bool:
    if isinstance(thing, Carried):
        return isinstance(slot, int) and can_be_issued(company.rules, unit.profile.body, thing.kind)
    kind = company.rules.armor[thing.kind]
    if isinstance(slot, int) or unit.body.part(slot).state == "severed":
        return False
    return company.rules.suits(kind, unit.profile.body) and part_plan(company, unit, slot).kind == kind.fits


def catalog(company: Company, unit: Unit, slot: GearSlot) -> list[Equipment]:
    """Return the standard gear for a slot, which is always to be had."""
    rules = company.rules
    new: list[Equipment] = [Carried(kind, weapon.magazine) for kind, weapon in rules.weapons.items()]
    return [thing for thing in (*new, *map(Piece, rules.armor)) if fits(company, unit, slot, thing)]


def buy(company: Company, soldier: Soldier, slot: GearSlot, thing: Equipment) -> Transaction:
    return Transaction(price_of(company, thing), _equipped(company, soldier, slot, thing))


def issue(company: Company, soldier: Soldier, slot: GearSlot, thing: Equipment) -> Company:
    """Hand out something from the stores, which take back what it replaces."""
    return _equipped(replace(company, stores=company.stores.without(thing)), soldier, slot, thing)


def stow(company: Company, soldier: Soldier, slot: GearSlot) -> Company:
    return _equipped(company, soldier, slot, None)


def sell(company: Company, *things: Equipment) -> Transaction:
    stores = company.stores
    for thing in things:
        stores = stores.without(thing)
    return Transaction(
        -sum(resale_price(company, thing) for thing in things), replace(company, stores=stores)
    )


def repair(company: Company, soldier: Soldier, slot: GearSlot) -> Transaction | None:
    thing = in_slot(soldier.unit, slot)
    if thing is None or thing == _repaired(thing):
        return None
    unit = _holding(soldier.unit, slot, _repaired(thing))
    return Transaction(repair_price(company, thing), company.with_soldier(replace(soldier, unit=unit)))


def improve(company: Company, soldier: Soldier, slot: GearSlot) -> Transaction | None:
    """Have the workshop make a thing one tier better, if it is able to."""
    thing, craft = in_slot(soldier.unit, slot), benefits(company).craft
    if thing is None or thing not in removable(company, soldier.unit) or not craft or thing.quality >= craft:
        return None
    better = replace(thing, quality=thing.quality + 1)
    price = (price_of(company, better) - price_of(company, thing)) * company.data.growth.craft_markup // 100
    unit = _holding(soldier.unit, slot, better)
    return Transaction(max(1, price), company.with_soldier(replace(soldier, unit=unit)))


def items_for(company: Company, unit: Unit) -> list[str]:
    allowed = [
        key
        for key, item in company.rules.items.items()
        if not item.issued and (unit.profile.role in item.roles or not item.roles)
    ]
    return allowed if has_hands(company, unit) else []


def item_price(company: Company, item: str) -> int:
    return company.rules.items[item].cost * company.data.prices.point


def pack(company: Company, soldier: Soldier, item: str, count: int) -> Transaction:
    """Set how many of an item the soldier carries, now and after each refit. The dealer refunds in full."""
    gear, most = soldier.unit.gear, company.rules.items[item].most
    if item not in items_for(company, soldier.unit) or not 0 <= count <= most:
        return Transaction(0, company, "carries_none" if count < 0 else "carries_most")
    items = {key: number for key, number in (gear.items | {item: count}).items() if number}
    unit = replace(soldier.unit, gear=Gear(gear.weapons, items))
    packed = replace(soldier, unit=unit, kit=soldier.kit | {item: count})
    return Transaction(
        (count - gear.items.get(item, 0)) * item_price(company, item), company.with_soldier(packed)
    )


def refit(company: Company, *soldiers: Soldier) -> Transaction | None:
    """Repair everything that the soldiers carry, and replace the items that they have used."""
    price, after = 0, company
    for soldier in soldiers:
        unit = soldier.unit
        used = {item: count for item, count in soldier.kit.items() if count > unit.gear.items.get(item, 0)}
        price += sum(item_price(company, item) * (used[item] - unit.gear.items.get(item, 0)) for item in used)
        price += sum(repair_price(company, thing) for thing in removable(company, unit))
        gear = Gear(tuple(replace(weapon, damage=0) for weapon in unit.gear.weapons), unit.gear.items | used)
        armor = Armor({part: replace(piece, wear=0) for part, piece in unit.armor.pieces.items()})
        after = after.with_soldier(replace(soldier, unit=replace(unit, gear=gear, armor=armor)))
    return Transaction(price, after) if after.soldiers != company.soldiers else None


def _repaired(thing: Equipment) -> Equipment:
    return replace(thing, wear=0) if isinstance(thing, Piece) else replace(thing, damage=0)


def _equipped(company: Company, soldier: Soldier, slot: GearSlot, thing: Equipment | None) -> Company:
    if slot not in slots(company, soldier.unit) or (thing and not fits(company, soldier.unit, slot, thing)):
        raise ValueError(f"{thing} does not fit {soldier.name}'s {slot}")
    if old := in_slot(soldier.unit, slot):
        company = replace(company, stores=company.stores.adding(old))
    return company.with_soldier(replace(soldier, unit=_holding(soldier.unit, slot, thing)))


def _holding(unit: Unit, slot: GearSlot, thing: Equipment | None) -> Unit:
    if isinstance(slot, str):
        pieces = {part: piece for part, piece in unit.armor.pieces.items() if part != slot}
        return replace(unit, armor=Armor(pieces | {slot: thing} if isinstance(thing, Piece) else pieces))
    weapons = list(unit.gear.weapons)
    weapons[slot : slot + 1] = [thing] if isinstance(thing, Carried) else []
    return replace(unit, gear=Gear(tuple(weapons), unit.gear.items))
