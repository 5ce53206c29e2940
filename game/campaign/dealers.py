"""The valley's dealers, who sell the better tiers of gear."""

from itertools import cycle
from typing import NamedTuple
from zlib import crc32

from game.campaign import armory
from game.campaign.armory import GearSlot
from game.campaign.company import Company, Equipment, Soldier, Transaction
from game.rules.dice import shuffled
from game.rules.frozen import replace
from game.rules.unit import Carried, Piece


class Ware(NamedTuple):
    """One thing on a shelf. Each is sold once, and each season brings a new shelf."""

    id: str
    dealer: str
    thing: Equipment


def is_cut_off(company: Company, dealer: str) -> bool:
    return company.front.get(company.data.dealers[dealer].place) == "brigade"


def shelf(company: Company, key: str) -> list[Ware]:
    """Return a dealer's wares for the season, sold or not."""
    dealer, season, rules = company.data.dealers[key], company.season, company.rules
    # A mod may have made a weapon part of the body.
    kinds = [kind for kind in dealer.sells if kind in rules.armor or not rules.weapons[kind].natural]
    dealt = cycle(shuffled(kinds, company.seed, crc32(f"{key}:{season}".encode())))
    return [
        Ware(f"{key}:{season}:{number}", key, _new(company, kind, tier))
        for number, (tier, kind) in enumerate(zip(dealer.tiers.get(season, ()), dealt, strict=False))
    ]


def for_sale(company: Company) -> list[Ware]:
    open_for_trade = (key for key in company.data.dealers if not is_cut_off(company, key))
    return [ware for key in open_for_trade for ware in shelf(company, key) if ware.id not in company.bought]


def buy(company: Company, ware: Ware) -> Transaction:
    """Put a ware in the stores."""
    price = armory.price_of(company, ware.thing) * company.data.dealers[ware.dealer].markup // 100
    after = replace(company, stores=company.stores.adding(ware.thing), bought=(*company.bought, ware.id))
    if ware.id in company.bought:
        return Transaction(price, after, "sold")
    return Transaction(price, after, "cut_off" if is_cut_off(company, ware.dealer) else None)


def buy_for(company: Company, ware: Ware, soldier: Soldier, slot: GearSlot) -> Transaction:
    sale = buy(company, ware)
    return sale._replace(unpaid=armory.issue(sale.unpaid, soldier, slot, ware.thing))


def _new(company: Company, kind: str, tier: int) -> Equipment:
    if kind in company.rules.armor:
        return Piece(kind, quality=tier)
    return Carried(kind, company.rules.weapons[kind].magazine, tier)
