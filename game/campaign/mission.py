"""From a contract to its battle."""

from collections.abc import Sequence

from game.battle.apply import Applied, begin
from game.battle.deploy import deploy
from game.battle.state import Battle
from game.campaign.bonds import beside
from game.campaign.codec import encode
from game.campaign.company import Company, Contract, Mission
from game.campaign.contract_maps import map_of
from game.campaign.contracts import opposition, squad_limit
from game.play.session import HUMAN, Session, opening
from game.protocol.terms import Terms
from game.rules.condition import grip
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.rules.unit import Gear, Unit


def set_out(company: Company, contract: Contract, squad: Sequence[int]) -> Company:
    """Commit the soldiers with these ids to one of the offers."""
    if company.fate or company.mission or contract not in company.offers:
        raise ValueError("the contract is not on offer")
    known = {soldier.id for soldier in company.soldiers}.intersection(squad)
    if not 0 < len(known) == len(squad) <= squad_limit(company, contract):
        raise ValueError(f"{squad} is not a squad for this contract")
    return replace(company, mission=Mission(contract, tuple(squad)))


def mission_of(company: Company) -> Mission:
    if company.mission is None:
        raise ValueError("the company is in camp")
    return company.mission


def battle_of(company: Company) -> Applied:
    """Return the first turn of the mission, with the squad where it is dealt."""
    return begin(_deployed(company))


def _deployed(company: Company) -> Battle:
    """The company is Blue, and the battle is the same every time."""
    mission, rules = mission_of(company), company.rules
    contract, job = mission.contract, mission.contract.job
    terms = Terms(job.objective, company.difficulty.lethality, escort=0 if job.escorting else 1)
    terms = replace(terms, names=(company.name, ""))
    ours = [
        armed(rules, beside(company, company.soldier(soldier), mission.squad)) for soldier in mission.squad
    ]
    squads = ours, opposition(company, contract)
    return deploy(rules, map_of(contract).field, terms, squads, contract.seed)


def session_of(company: Company, *, placing: bool = False) -> Session:
    scenery = map_of(mission_of(company).contract).scenery
    players = HUMAN, company.difficulty.opponent
    recording, sides = opening(_deployed(company), players if placing else ())
    return Session(recording, players, scenery, company=encode(company), placing=sides)


def armed(rules: Ruleset, unit: Unit) -> Unit:
    """Load every weapon, and draw the first that the unit's hands can hold."""
    loaded = [replace(weapon, ammo=rules.weapons[weapon.kind].magazine) for weapon in unit.gear.weapons]
    loaded.sort(key=lambda weapon: not grip(rules, unit, rules.weapons[weapon.kind]))
    return replace(unit, gear=Gear(tuple(loaded), unit.gear.items))
