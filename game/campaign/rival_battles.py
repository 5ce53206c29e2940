"""Puts rivals into a job's scenario: who turns up, what they say, and when they run."""

from collections.abc import Iterator

from game.campaign.company import Company, Contract
from game.campaign.rival_bodies import kind_of, meetings_with, scars_of
from game.protocol.scenario import ORANGE, Actor, Condition, Goal, Line, Scenario, Somebody, Trigger
from game.rules.dice import scramble
from game.rules.frozen import replace

WAY_OUT = "way_out"
"""The place that a rival runs for. Without one, it is Orange's spawn."""
_STUNG = 90
"""The percent of its Vitality at which a rival first cries out, and its way out is shown."""
_CAMEO = -41  # A salt for the seed.


def at_large(company: Company) -> list[str]:
    """Return those who can still take the field against the company."""
    return [
        key
        for key, rival in company.data.rivals.items()
        if rival.role in company.rules.roles
        and company.facts.keys().isdisjoint((f"killed:{key}", f"captured:{key}"))
    ]


def lamed_id(key: str) -> str:
    return f"{key}:lamed"


def rivals_in(company: Company, scenario: Scenario) -> list[str]:
    return [key for key in at_large(company) if any(key in actor.tags for actor in scenario.actors(ORANGE))]


def with_rivals(company: Company, contract: Contract, scenario: Scenario) -> Scenario:
    scenario = _with_understudies(company, scenario)
    if not (contract.finale or contract.job.rescue or rivals_in(company, scenario)):
        scenario = _with_a_cameo(company, contract, scenario)
    goals, triggers = list(scenario.goals), list(scenario.triggers)
    way_out = WAY_OUT if WAY_OUT in scenario.places else "orange_spawn"
    for key in rivals_in(company, scenario):
        triggers += _reactions(company, key)
        rival = company.data.rivals[key]
        if not rival.commander:
            triggers.append(_capture(company, key))
        if contract.finale or not rival.commander:
            triggers.append(
                Trigger(Condition(key, are="dead"), f"{key}:dead", _said(key, rival.voice.dying, fallen=True))
            )
        if not contract.finale:
            triggers += _flight(company, key, way_out)
            goals += _goals(company, key, way_out)
    return replace(scenario, goals=tuple(goals), triggers=tuple(triggers))


def opening_line(company: Company, key: str) -> Line:
    """Return what the rival says on sight: a word for whoever last marked it, if anybody has."""
    voice = company.data.rivals[key].voice
    for scar in scars_of(company, key):
        if by := scar.wound.by:
            dead = any(soldier.id == by.soldier for soldier in company.fallen)
            text = (dead and voice.cheated) or voice.grudges.get(kind_of(company, key, scar.wound.part))
            if text:
                return Line(text, key, other=Somebody(by.called, by.gender, by.typed))
    return Line(voice.again if meetings_with(company, key) else voice.greeting, key)


def _with_understudies(company: Company, scenario: Scenario) -> Scenario:
    """One of the retinue takes the part of a rival who is dead or a prisoner."""
    absent = company.data.rivals.keys() - at_large(company)

    def cast(actor: Actor) -> Actor:
        for key in absent.intersection(actor.tags):
            tags = tuple(tag for tag in actor.tags if tag != key)
            return replace(actor, role=company.data.rivals[key].retinue[0], tags=tags)
        return actor

    return replace(scenario, orange=replace(scenario.orange, units=tuple(map(cast, scenario.orange.units))))


def _with_a_cameo(company: Company, contract: Contract, scenario: Scenario) -> Scenario:
    """A rival who has mended may come looking for the company, in place of one of its own people."""
    units = list(scenario.orange.units)
    for number, (key, rival) in enumerate(company.data.rivals.items()):
        if key not in at_large(company) or not (scars := scars_of(company, key)):
            continue
        mended = scars[0].meeting.day + rival.days_to_mend <= contract.posted
        parts = [each for each in units if each.role in rival.retinue and not (each.tags or each.neutral)]
        if mended and parts and scramble(contract.seed, _CAMEO, number) % 100 < rival.cameo:
            part, index = parts[-1], units.index(parts[-1])
            post = {name: getattr(part, name) for name in ("at", "guards", "unaware", "patrol", "facing")}
            others = [replace(part, count=part.count - 1)] if part.count > 1 else []
            units[index : index + 1] = [*others, Actor(rival.role, tags=(key,), **post)]
            return replace(scenario, orange=replace(scenario.orange, units=tuple(units)))
    return scenario


def _said(key: str, text: str, *, fallen: bool = False) -> tuple[Line, ...]:
    return (Line(text, key, fallen=fallen),) if text else ()


def _reactions(company: Company, key: str) -> Iterator[Trigger]:
    voice, opening = company.data.rivals[key].voice, opening_line(company, key)
    # A guard who has noticed nobody has nobody to speak to.
    yield Trigger(Condition(key, are="seen"), f"{key}:seen")
    yield Trigger(Condition(key, are="alarmed", after=f"{key}:seen"), say=(opening,) if opening.text else ())
    yield Trigger(Condition(key, are="lamed"), lamed_id(key), _said(key, voice.lamed))
    yield Trigger(Condition(key, vitality=_STUNG), f"{key}:hurt", _said(key, voice.hurt))
    yield Trigger(Condition(key, are="fleeing"), say=_said(key, voice.fleeing))


def _capture(company: Company, key: str) -> Trigger:
    said = _said(key, company.data.rivals[key].voice.taken, fallen=True)
    return Trigger(Condition(key, are="lamed", beside="blue"), f"{key}:taken", said, take=key)


def _flight(company: Company, key: str, way_out: str) -> Iterator[Trigger]:
    rival, rules = company.data.rivals[key], company.rules
    yield Trigger(Condition(key, vitality=rival.nerve), flee=key, to=way_out)
    for name, part in rules.bodies[rules.roles[rival.role].body].parts.items():
        if part.kind != "leg":
            yield Trigger(Condition(key, ruined=name), flee=key, to=way_out)
    if rival.commander:
        yield Trigger(Condition(key, are="lamed"), carry_off=key)
        yield Trigger(Condition(key, are="dead"), carry_off=key)


def _goals(company: Company, key: str, way_out: str) -> Iterator[Goal]:
    rival, lamed = company.data.rivals[key], lamed_id(key)
    if rival.stop_goal:
        gone = (Condition(key, are="gone"),)
        goal = Goal(rival.stop_goal, when=Condition(after=lamed), fails=gone, after=f"{key}:hurt")
        yield replace(goal, optional=True, mark=way_out, danger=True)
    if rival.take_goal and not rival.commander:
        dead = (Condition(after=f"{key}:dead"),)
        yield Goal(
            rival.take_goal, when=Condition(after=f"{key}:taken"), fails=dead, after=lamed, optional=True
        )
