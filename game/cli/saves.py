"""``calledshot load`` and ``calledshot save check``."""

import json
from argparse import Namespace
from pathlib import Path

from game.battle.apply import begin
from game.battle.state import Battle
from game.campaign.codec import decode
from game.campaign.company import Company, Soldier
from game.campaign.contracts import squad_limit
from game.campaign.hiring import hire
from game.campaign.mission import session_of, set_out
from game.campaign.readiness import best_squad
from game.play.session import HUMAN, Session
from game.rules.frozen import replace
from game.simulation.play import play_out
from game.storage.labels import BattleTag
from game.storage.saves import Save, company_of, open_save
from game.text import listed, noun, tr

_STAND_IN = "normal"
"""Who plays a person's side."""


def load(options: Namespace) -> None:
    save, _ = _opened(options.file)
    from game.ui import launch

    launch.load(save.progress)


def check(options: Namespace) -> None:
    save, company = _opened(options.file)
    session = save.progress if isinstance(save.progress, Session) else None
    played = (session or _next_battle(company)) if options.finish else None
    end = _finished(played) if played else None
    if options.json:
        print(json.dumps(_as_json(save.version, session, company) | {"finished": end is not None}))
        return
    print(tr("The save is sound, and in version {version} of the format.", version=save.version))
    if company:
        _print_company(company)
    if session:
        print(BattleTag.of(session).headline)
        print(tr("Units: {units}.", units=listed(unit.name for unit in session.recording.battle.units)))
    if played and end:
        print(tr("The computer played on to the end."))
        print(replace(BattleTag.of(played), round=end.clock.round, result=end.score.result).headline)
    elif options.finish:
        print(tr("There is no battle left to play."))


def _opened(path: Path) -> tuple[Save, Company | None]:
    save = open_save(path)
    company = company_of(save.progress)
    return save, None if company is None else decode(company, path)


def _next_battle(company: Company | None) -> Session | None:
    """Send the fittest soldiers on the first offer, unless the company has already set out."""
    if company is None or company.fate:
        return None
    if not company.soldiers and company.candidates:
        company = min((hire(company, each) for each in company.candidates), key=lambda t: t.price).unpaid
    if not company.soldiers:
        return None
    if company.mission is None:
        offer = company.offers[0]
        company = set_out(
            company, offer, [each.id for each in best_squad(company, squad_limit(company, offer))]
        )
    return session_of(company)


def _finished(session: Session) -> Battle:
    blue, orange = (_STAND_IN if seat == HUMAN else seat for seat in session.players)
    battle = session.recording.battle
    return play_out(begin(battle).battle if session.placing else battle, (blue, orange))


def _as_json(version: int, session: Session | None, company: Company | None) -> dict[str, object]:
    battle = session.recording.battle if session else None
    return {
        "version": version,
        "round": battle.clock.round if battle else None,
        "units": [unit.name for unit in battle.units] if battle else [],
        "company": _company_json(company) if company else None,
    }


def _company_json(company: Company) -> dict[str, object]:
    soldiers = [
        {"name": each.name, "prostheses": _prostheses(each), "scars": _scars(each)}
        for each in company.soldiers
    ]
    return {"name": company.name, "day": company.day, "money": company.money, "soldiers": soldiers}


def _prostheses(soldier: Soldier) -> list[str]:
    return [part.name for part in soldier.unit.body.parts if part.prosthesis]


def _scars(soldier: Soldier) -> list[str]:
    return [part.name for part in soldier.unit.body.parts if part.scarred]


def _print_company(company: Company) -> None:
    print(
        tr(
            "{company}, day {day}, with ${money:,}:",
            company=company.name,
            day=company.day,
            money=company.money,
        )
    )
    for soldier in company.soldiers:
        parts = company.rules.bodies[soldier.unit.profile.body].parts
        marks = [tr("artificial {part:lower}", part=noun(parts[name].name)) for name in _prostheses(soldier)]
        marks += [tr("scarred {part:lower}", part=noun(parts[name].name)) for name in _scars(soldier)]
        print("  " + ", ".join([format(soldier.name), *marks]))
