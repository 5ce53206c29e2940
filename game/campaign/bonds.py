"""What soldiers come to mean to each other, what that does in battle, and what a death leaves behind."""

from collections.abc import Collection, Iterator, Mapping

from game.campaign.character import a_battle_later, in_mood
from game.campaign.company import Company, Soldier
from game.campaign.history import Bond, HistoryEntry
from game.campaign.people_data import Deed
from game.campaign.traits import with_traits
from game.campaign.unit_summary import UnitSummary
from game.rules.effects import Trait
from game.rules.frozen import replace
from game.rules.unit import Unit


def bonds_of(company: Company, soldier: Soldier) -> list[tuple[Bond, Soldier]]:
    """Return each bond with the soldier at its other end, who may be dead or gone. The deepest come first."""
    known = {each.id: each for each in company.everyone}
    own = [bond for bond in company.bonds if soldier.id in bond.pair]
    own.sort(key=lambda bond: -company.data.bonds[bond.kind].depth)
    return [
        (bond, known[other]) for bond in own for other in bond.pair if other != soldier.id and other in known
    ]


def bond_between(company: Company, one: int, other: int) -> Bond | None:
    return next((bond for bond in company.bonds if {*bond.pair} == {one, other}), None)


def bonds_in(company: Company, soldier: Soldier, squad: Collection[int]) -> dict[str, list[Soldier]]:
    """Return the kinds of bond that act on a soldier in this squad, and with whom."""
    acting: dict[str, list[Soldier]] = {}
    for bond, other in bonds_of(company, soldier):
        if other.id in squad:
            acting.setdefault(bond.kind, []).append(other)
    return acting


def beside(company: Company, soldier: Soldier, squad: Collection[int]) -> Unit:
    """Return the soldier's unit as it fights in this squad."""
    kinds = (company.data.bonds[key] for key in bonds_in(company, soldier, squad))
    traits = (*soldier.unit.profile.traits, *(Trait(kind.name, kind.effect) for kind in kinds))
    return replace(soldier.unit, profile=replace(soldier.unit.profile, traits=traits))


def joined(company: Company, bond: Bond) -> Company:
    """Give a pair this bond in place of any other, and note it in both their histories."""
    giver, taker = map(company.soldier, bond.pair)
    entry = HistoryEntry(company.day, "bonded", taker.person, giver.person, bond=bond.kind, deed=bond.deed)
    others = (each for each in company.bonds if {*each.pair} != {*bond.pair})
    company = replace(company, bonds=(*others, bond)).noting(entry)
    return company.with_soldier(giver.noting(entry)).with_soldier(taker.noting(entry))


def after_battle(company: Company, ours: Mapping[int, Unit], summaries: Mapping[int, UnitSummary]) -> Company:
    """Form bonds and mourn, once the dead are among the fallen. *ours* is the squad by soldier's id."""
    company = replace(company, soldiers=tuple(map(a_battle_later, company.soldiers)))
    for doer, deed, other in _deeds(ours, summaries):
        company = _after_deed(company, doer, deed, other)
    for dead in company.fallen:
        if dead.id in ours:
            company = mourned(company, dead)
    return replace(company, soldiers=tuple(with_traits(company, each) for each in company.soldiers))


def mourned(company: Company, dead: Soldier) -> Company:
    for bond, other in bonds_of(company, dead):
        if other in company.soldiers and (mood := company.data.bonds[bond.kind].grief):
            entry = HistoryEntry(company.day, "mourned", by=dead.person, bond=bond.kind)
            other = with_traits(company, in_mood(company, other, mood).noting(entry))
            company = company.with_soldier(other).noting(replace(entry, who=other.person))
    return company


def _deeds(ours: Mapping[int, Unit], summaries: Mapping[int, UnitSummary]) -> Iterator[tuple[int, Deed, int]]:
    soldiers = {unit.id: soldier for soldier, unit in ours.items()}
    for soldier, unit in ours.items():
        yield from ((soldier, deed, soldiers[to]) for deed, to in summaries[unit.id].deeds if to in soldiers)


def _after_deed(company: Company, doer: int, deed: Deed, other: int) -> Company:
    kinds, old = company.data.bonds, bond_between(company, doer, other)
    key = next((key for key, kind in kinds.items() if deed in kind.deeds), None)
    if key is None or (old and (old.kind == key or kinds[old.kind].depth > kinds[key].depth)):
        return company
    return joined(company, Bond(key, (doer, other), company.day, deed))
