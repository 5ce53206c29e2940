"""What keeps well-formed campaign data from being played: unknown names, and battles that cannot be."""

from collections.abc import Sequence
from itertools import starmap
from pathlib import Path
from typing import get_args

from game.campaign.contract_maps import ground_of
from game.campaign.data import CAPTIVE, CampaignData, Job, load_campaign
from game.campaign.files import CampaignFiles
from game.campaign.job_scenario import twisted
from game.campaign.name_checks import (
    DeadEnd,
    Faults,
    known,
    known_if_given,
    needs_faults,
    outcome_faults,
    part_kinds,
    text_faults,
)
from game.campaign.people_checks import people_faults
from game.campaign.story import Fate
from game.content.maps import find_map
from game.content.scenario_faults import scenario_faults
from game.content.scenarios import located
from game.content.schema import Keys
from game.errors import InputError
from game.protocol.scenario import BLUE, Actor
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.rules.squads import Fault
from game.text import tr


def checked_campaign(rules: Ruleset, mods: Sequence[Path] = ()) -> CampaignData:
    """Return the campaign as the mods make it, or raise ``InputError`` for their first mistake."""
    data = load_campaign(mods)
    if not mods:
        return data
    files = CampaignFiles(CampaignData, mods)
    for fault in name_faults(rules, data):
        if not isinstance(fault, DeadEnd) or any(map(files.culprit(fault).is_relative_to, mods)):
            raise files.error(fault)
    modded = files.written_by(mods)
    for keys, job in keyed_jobs(data):
        if keys in modded and (first := next(battle_faults(rules, data, keys, job), None)):
            raise files.error(first)
    return data


def name_faults(rules: Ruleset, data: CampaignData) -> Faults:
    """These need no map, so a stored company is held to them too."""
    for fate in get_args(Fate):
        if fate not in data.fates:
            yield Fault(("fates",), tr("lacks {keys}", keys=fate))
    yield from known(("tuning", "founders"), data.tuning.founders, rules.roles)
    yield from known(("finale", "stage", "grade"), [data.finale.stage.grade], data.grades)
    for index, stage in enumerate(data.stages):
        yield from known(("stages", index, "grade"), [stage.grade], data.grades)
    for key, client in data.clients.items():
        yield from known_if_given(("clients", key, "place"), client.place, data.places)
    yield from _growth_faults(rules, data)
    yield from people_faults(rules, data)
    for keys, job in keyed_jobs(data):
        yield from job_faults(rules, data, keys, job)
    yield from (DeadEnd(*fault) for fault in _rival_faults(rules, data))


def _rival_faults(rules: Ruleset, data: CampaignData) -> Faults:
    """A rival whose role is missing never comes, and an unknown place or armor changes nothing."""
    kinds = part_kinds(rules)
    for key, mending in data.mendings.items():
        yield from known(("mendings", key, "kinds"), mending.kinds, kinds)
        yield from known_if_given(("mendings", key, "armor"), mending.armor, rules.armor)
    for key, rival in data.rivals.items():
        yield from known(("rivals", key, "role"), [rival.role], rules.roles)
        yield from known(("rivals", key, "retinue"), rival.retinue, rules.roles)
        yield from known(("rivals", key, "voice", "grudges"), rival.voice.grudges, kinds)
        yield from text_faults(("rivals", key, "voice", "cheated"), rival.voice.cheated, ["other"])
        for kind, text in rival.voice.grudges.items():
            yield from text_faults(("rivals", key, "voice", "grudges", kind), text, ["other"])
        yield from known_if_given(("rivals", key, "place"), rival.place, data.places)
        yield from outcome_faults(data, ("rivals", key, "killed"), rival.killed)
        for name, verdict in rival.verdicts.items():
            yield from outcome_faults(data, ("rivals", key, "verdicts", name, "outcome"), verdict.outcome)


def _growth_faults(rules: Ruleset, data: CampaignData) -> Faults:
    kinds = part_kinds(rules)
    for key, perk in data.perks.items():
        yield from known(("perks", key, "masters"), perk.masters, rules.roles)
    for key, model in data.prostheses.items():
        yield from known(("prostheses", key, "fits"), [model.fits or key], kinds)
        yield from known(("prostheses", key, "bodies"), model.bodies, rules.bodies)
        yield from known(("prostheses", key, "abilities"), model.abilities, rules.abilities)
    for key, work in data.works.items():
        yield from known(("works", key, "bodies"), work.bodies, rules.bodies)
    for key, dealer in data.dealers.items():
        yield from known(("dealers", key, "sells"), dealer.sells, [*rules.weapons, *rules.armor])
        yield from starmap(DeadEnd, known_if_given(("dealers", key, "place"), dealer.place, data.places))


def keyed_jobs(data: CampaignData) -> list[tuple[Keys, Job]]:
    return [*((("jobs", job.id), job) for job in data.jobs), (("finale", "job"), data.finale.job)]


def job_faults(rules: Ruleset, data: CampaignData, keys: Keys, job: Job) -> Faults:
    if not (job.listed if job.battle else job.roles):
        yield Fault(keys, tr("needs roles, or a battle with units for Orange"))
    if job.rescue and not (job.battle and any(CAPTIVE in each.tags for each in job.battle.actors(BLUE))):
        yield Fault((*keys, "rescue"), tr("needs a unit of Blue's with the tag '{name}'", name=CAPTIVE))
    yield from known((*keys, "roles"), job.roles, rules.roles)
    yield from known_if_given((*keys, "risk"), job.risk, data.risks)
    yield from known_if_given((*keys, "grade"), job.grade, data.grades)
    yield from known_if_given((*keys, "place"), job.place, data.places)
    if job.client.isidentifier() and job.client.islower():
        yield from known((*keys, "client"), [job.client], data.clients)
    yield from needs_faults(data, (*keys, "needs"), job.needs)
    for index, twist in enumerate(job.twists):
        yield from needs_faults(data, (*keys, "twists", index, "needs"), twist.needs)
    for name in ("won", "failed", "ignored"):
        yield from outcome_faults(data, (*keys, name), getattr(job, name))


def battle_faults(rules: Ruleset, data: CampaignData, keys: Keys, job: Job) -> Faults:
    """Yield what is wrong with a job on its map, with every twist at once."""
    yield from known((*keys, "reserves"), job.reserves, rules.roles)
    try:
        if job.map:
            find_map(job.map, job.mods)
        game_map = ground_of(job, seed=1)
    except InputError as error:
        yield Fault((*keys, "map"), str(error))
        return
    scenario = twisted(job, range(len(job.twists)))
    if not job.battle:
        scenario = replace(scenario, orange=replace(scenario.orange, units=(Actor(job.roles[0]),)))
    squad = data.finale.squad if job is data.finale.job else data.tuning.squad
    for fault in scenario_faults(rules, game_map.field, located(scenario, game_map), squad):
        yield Fault((*keys, "battle", *fault.keys), fault.cause)
