"""How the ``runner`` manager keeps out of a fight. It uses only what a player can."""

from game.battle.apply import Applied, apply
from game.campaign.aftermath import settle
from game.campaign.company import Company
from game.campaign.days import wait
from game.campaign.mission import battle_of, set_out
from game.protocol.commands import Retreat
from game.simulation.play import commands_played


def dodging(company: Company) -> Company | None:
    """Return the company a day on with no battle fought, or None if every way to that loses the campaign.

    It sits out the offers while it can pay the wages, which uses up the calendar. Otherwise it sends one
    soldier, who retreats at once.
    """
    if company.offers[0].finale:
        return None
    lapsed = company
    while lapsed.stage == company.stage and not lapsed.fate:
        lapsed = wait(lapsed)
    if not lapsed.fate and lapsed.money >= 0:
        return wait(company)
    retreats = (_retreated(company, number) for number in range(len(company.offers)) if company.soldiers)
    return next((after for after in retreats if not after.fate), None if lapsed.fate else wait(company))


def _retreated(company: Company, offer: int) -> Company:
    company = set_out(company, company.offers[offer], [company.soldiers[-1].id])
    battle, events, _ = battle_of(company)
    enemy = commands_played(battle, (company.difficulty.opponent,) * 2)
    while battle.clock.side and not battle.score.result:
        battle, later, _ = next(enemy)
        events += later
    if not battle.score.result:
        retreat = apply(battle, Retreat())
        assert isinstance(retreat, Applied)
        battle, events = retreat.battle, events + retreat.events
    return settle(company, battle, events)
