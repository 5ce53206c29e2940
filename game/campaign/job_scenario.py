"""From a contract to its scenario: who is there today, and how good they are."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice

from game.battle.casting import cast_as, cast_of
from game.campaign.company import Company, Contract
from game.campaign.contract_maps import map_of
from game.campaign.contracts import garrison
from game.campaign.data import CAPTIVE, Grade, Job
from game.campaign.hiring import christened
from game.campaign.rival_battles import with_rivals
from game.campaign.rival_bodies import unit_of
from game.content.scenario_faults import scenario_faults
from game.content.scenarios import located
from game.protocol.scenario import ORANGE, Actor, Force, Scenario, Trigger
from game.rules.condition import grip
from game.rules.dice import scramble, shuffled
from game.rules.effects import Effect, Trait
from game.rules.frozen import replace
from game.rules.ruleset import MAX_SQUAD, Ruleset
from game.rules.squads import recruit_faults, weapons_of
from game.rules.unit import Gear, Unit

_EXTRAS = -23  # A salt for the seed.


def scenario_of(company: Company, contract: Contract) -> Scenario:
    """Return the contract's battle. One that its map can no longer hold becomes a plain fight."""
    game_map = map_of(contract)
    scenario = located(written(company, contract), game_map)
    fault = next(scenario_faults(company.rules, game_map.field, scenario, company=MAX_SQUAD // 4), None)
    return _plain(scenario) if fault or (contract.job.map and not game_map.path) else scenario


def opposition(company: Company, contract: Contract) -> list[Unit]:
    """Return the enemies who are there from the start."""
    scenario = written(company, contract)
    units = cast_of(company.rules, scenario, contract.seed, (), stand_ins(company, contract))[ORANGE]
    parts = zip(units, scenario.orange.units, strict=False)
    return [cast_as(unit, actor, ORANGE) for unit, actor in parts if not actor.neutral]


def stand_ins(company: Company, contract: Contract) -> dict[str, Unit]:
    """Return, by tag, those who play a part with the bodies that they already have."""
    captives = company.captives if contract.job.rescue else ()
    ours = {captive_tag(each.soldier.id): armed(company.rules, each.soldier.unit) for each in captives}
    rivals = (key for key, rival in company.data.rivals.items() if rival.role in company.rules.roles)
    return ours | {key: unit_of(company, key) for key in rivals}


def captive_tag(soldier: int) -> str:
    return f"{CAPTIVE}:{soldier}"


def armed(rules: Ruleset, unit: Unit) -> Unit:
    """Load every weapon, and draw the first that the unit's hands can hold."""
    loaded = [replace(weapon, ammo=rules.weapons[weapon.kind].magazine) for weapon in unit.gear.weapons]
    loaded.sort(key=lambda weapon: not grip(rules, unit, rules.weapons[weapon.kind]))
    return replace(unit, gear=Gear(tuple(loaded), unit.gear.items))


def written(company: Company, contract: Contract) -> Scenario:
    """Return the job's scenario with its twists, its reserves, the captives and the grade."""
    job = contract.job
    scenario = twisted(job, (index for index, twist in enumerate(job.twists) if company.allows(twist.needs)))
    scenario = with_rivals(company, contract, scenario)
    cast = _Cast(company, contract)
    enemies = (*scenario.orange.units, *_reserves(company, contract, scenario))
    return replace(
        scenario,
        blue=replace(scenario.blue, units=cast.friends(scenario.blue.units)),
        orange=replace(scenario.orange, units=cast.enemies(enemies)),
        triggers=tuple(map(cast.arrivals, scenario.triggers)),
    )


def twisted(job: Job, twists: Iterable[int]) -> Scenario:
    """Return the job's battle as it is written, with some of its twists."""
    plain = Scenario(
        "", "", objective=job.objective, escort="blue" if job.escorting else "orange", light="day"
    )
    scenario = replace(job.battle or plain, name=job.title, briefing=job.briefing, map=job.map)
    for twist in (job.twists[index] for index in twists):
        scenario = replace(
            scenario,
            blue=replace(scenario.blue, units=(*scenario.blue.units, *twist.blue)),
            orange=replace(scenario.orange, units=(*scenario.orange.units, *twist.orange)),
            goals=(*scenario.goals, *twist.goals),
            triggers=(*scenario.triggers, *twist.triggers),
        )
    return scenario


def _reserves(company: Company, contract: Contract, scenario: Scenario) -> list[Actor]:
    """Return those who make up the contract's numbers. They stand as the last of the rank and file does."""
    job = contract.job
    leaders = sum(
        bool(actor.tags) for twist in job.twists if company.allows(twist.needs) for actor in twist.orange
    )
    wanted = max(0, (garrison(company) - leaders if contract.finale else contract.enemies) - job.listed)
    actors = [Actor(role) for role in islice(cycle(job.reserves or job.roles), wanted)]
    listed = [actor for actor in scenario.orange.units if not actor.neutral]
    if like := next((actor for actor in reversed(listed) if not actor.tags), None):
        post = {key: getattr(like, key) for key in ("at", "guards", "facing")}
        actors = [replace(actor, **post) for actor in actors]
    if listed and all(actor.unaware or actor.patrol for actor in listed):
        actors = [replace(actor, unaware=True) for actor in actors]
    if contract.finale and actors and not job.battle:
        actors[0] = replace(actors[0], name=company.data.finale.commander)
    return actors


class _Cast:
    """Makes each actor one named unit that the company's rules can muster."""

    def __init__(self, company: Company, contract: Contract) -> None:
        self._company, self._contract = company, contract
        self._stand_ins = stand_ins(company, contract)
        self._named: list[Actor] = []

    def friends(self, actors: Iterable[Actor]) -> tuple[Actor, ...]:
        return self._christened(each for actor in actors for each in self._players(actor))

    def enemies(self, actors: Iterable[Actor]) -> tuple[Actor, ...]:
        first = len(self._named)
        return tuple(self._graded(each, number) for number, each in enumerate(self.friends(actors), first))

    def arrivals(self, trigger: Trigger) -> Trigger:
        return replace(trigger, blue=self.friends(trigger.blue), orange=self.enemies(trigger.orange))

    def _players(self, actor: Actor) -> Iterator[Actor]:
        company = self._company
        if next(recruit_faults(company.rules, actor), None):
            # A mod has taken its faction away, or its gear.
            role = actor.role if actor.role in company.rules.roles else company.data.tuning.founders[0]
            gear = {"weapons": None, "armor": None, "items": None, "abilities": (), "quality": 0}
            actor = replace(actor, role=role, wounds={}, bleeding={}, **gear)
        for key, client in company.data.clients.items():
            if client.name == actor.name:
                actor = replace(actor, variant=client.face.variant(key))
        if CAPTIVE in actor.tags and self._contract.job.rescue and company.captives:
            for soldier in (captive.soldier for captive in company.captives):
                yield replace(actor, name=soldier.name, count=1, tags=(*actor.tags, captive_tag(soldier.id)))
        else:
            yield from [replace(actor, count=1)] * actor.count

    def _christened(self, actors: Iterable[Actor]) -> tuple[Actor, ...]:
        first, everyone = len(self._named), [*self._named, *actors]
        if len(everyone) > first:
            names = christened(self._company, everyone, self._contract.seed)
            self._named = [
                replace(actor, name=each.name) for actor, each in zip(everyone, names, strict=True)
            ]
        return tuple(self._named[first:])

    def _graded(self, actor: Actor, number: int) -> Actor:
        if actor.neutral or not self._stand_ins.keys().isdisjoint(actor.tags):
            return actor
        contract, data = self._contract, self._company.data
        commands = contract.finale and actor.name == data.finale.commander
        grade = data.finale.commander_grade if commands else data.grades[contract.grade]
        return graded(self._company.rules, actor, grade, scramble(contract.seed, _EXTRAS, number))


def graded(rules: Ruleset, actor: Actor, grade: Grade, seed: int) -> Actor:
    """Return an actor of that grade. The quality and the abilities that it was written with stay."""
    role = rules.roles[actor.role]
    natural = any(rules.weapons[kind].natural for kind in weapons_of(rules, actor)[:1])
    quality = grade.quality if rules.bodies[role.body].dexterous and not natural else 0
    return replace(
        actor,
        quality=actor.quality or quality,
        abilities=actor.abilities or tuple(shuffled(role.extras, seed)[: grade.extras]),
        stamina=actor.stamina + grade.stamina,
        traits=(*actor.traits, *[Trait(grade.name, Effect(aim=grade.aim))] * bool(grade.aim)),
    )


def _plain(scenario: Scenario) -> Scenario:
    blue, orange = (
        Force(tuple(_unplaced(actor) for actor in force.units if CAPTIVE in actor.tags or not actor.neutral))
        for force in scenario.forces
    )
    terms = {key: getattr(scenario, key) for key in ("briefing", "objective", "escort", "light")}
    return Scenario(scenario.name, scenario.map, blue=blue, orange=orange, **terms)


def _unplaced(actor: Actor) -> Actor:
    return replace(actor, at=(), patrol=(), guards=False, neutral=False, wounds={}, bleeding={})
