"""From a contract to its battle."""

from collections.abc import Sequence

from game.battle.apply import Applied, begin
from game.battle.staging import stage
from game.battle.state import Battle
from game.campaign.bonds import beside
from game.campaign.codec import encode
from game.campaign.company import Company, Contract, Mission
from game.campaign.contract_maps import map_of, scenery_of
from game.campaign.contracts import squad_limit
from game.campaign.job_scenario import armed, scenario_of, stand_ins
from game.play.session import HUMAN, Session, opening
from game.play.setup import Setup
from game.protocol.scenario import BLUE, ORANGE
from game.rules.frozen import replace
from game.rules.unit import Unit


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


def ours(company: Company, battle: Battle) -> dict[int, Unit]:
    """Return the squad's units by soldier. Blue's other units are the job's own, or captives."""
    return dict(zip(mission_of(company).squad, battle.squad(BLUE), strict=False))


def _deployed(company: Company) -> Battle:
    """The company is Blue, and the battle is the same every time."""
    mission, rules = mission_of(company), company.rules
    contract = mission.contract
    scenario, field = scenario_of(company, contract), map_of(contract).field
    setup = Setup(lethality=company.difficulty.lethality).playing(scenario)
    terms = replace(setup.terms, light=setup.light or field.light, names=(company.name, ""))
    squad = [armed(rules, beside(company, company.soldier(each), mission.squad)) for each in mission.squad]
    battle = stage(rules, field, terms, scenario, contract.seed, squad, stand_ins(company, contract))
    names = company.name, battle.terms.names[ORANGE] or _enemy_name(company)
    return replace(battle, terms=replace(battle.terms, names=names))


def _enemy_name(company: Company) -> str:
    """Enemies of no faction go by their commander's."""
    rules = company.rules
    roles = (rules.roles.get(rival.role) for rival in company.data.rivals.values() if rival.commander)
    return next(
        (rules.factions[role.faction].name for role in roles if role and role.faction in rules.factions), ""
    )


def session_of(company: Company, *, placing: bool = False) -> Session:
    contract = mission_of(company).contract
    scenery = scenery_of(contract)
    players = HUMAN, company.difficulty.opponent
    recording, sides = opening(_deployed(company), players if placing else ())
    return Session(recording, players, scenery, company=encode(company), placing=sides)
