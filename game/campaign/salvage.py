"""Armor that is stripped from the enemy after a win."""

from game.battle.state import Battle
from game.campaign.benefits import benefits
from game.campaign.company import Company
from game.campaign.growth_data import MASTERWORK
from game.rules.dice import scramble, shuffled
from game.rules.frozen import replace
from game.rules.unit import Piece

_SALVAGE = -61  # A salt for the seed.


def stripped(company: Company, battle: Battle) -> list[Piece]:
    """Return the dearest armor of the fallen, as worn as it is. Later enemies wear better."""
    growth, armor = company.data.growth, company.rules.armor
    fallen = [unit for unit in battle.squad(1) if not unit.active and not unit.profile.neutral]
    pieces = shuffled(
        [each for unit in fallen for each in unit.armor.pieces.values()], company.seed, company.day
    )
    pieces.sort(key=lambda piece: -armor[piece.kind].cost)
    return [
        replace(piece, quality=max(piece.quality, _tier(company, number)))
        for number, piece in enumerate(pieces[: growth.salvage + benefits(company).salvage])
    ]


def _tier(company: Company, number: int) -> int:
    chance = company.data.growth.fine_salvage * company.stage
    rolls = (scramble(company.seed, _SALVAGE, company.day, number, tier) % 100 for tier in range(MASTERWORK))
    return next((tier for tier, roll in enumerate(rolls) if roll >= chance), MASTERWORK)
