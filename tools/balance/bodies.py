"""Whether each faction's body has a part that pays, and how the factions' presets fare."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.ai import decide
from game.battle.apply import Applied, apply, begin
from game.battle.deploy import deploy
from game.protocol import commands as do
from game.protocol.actions import check
from game.protocol.terms import Terms
from game.protocol.view import View
from game.rules.battlefield import GROUND, Battlefield
from game.rules.ruleset import Recruit, Squad
from game.rules.squads import cost, faction_of, muster
from game.rules.unit import Unit
from tools.balance.bouts import rules
from tools.balance.figures import Figure, share, wins
from tools.balance.studies import Lab, classic_presets

_WIDTH, _HEIGHT = 31, 21
_MIDDLE = _HEIGHT // 2 * _WIDTH + _WIDTH // 2


class Duel(NamedTuple):
    """Riflemen who stand in the open and fire, against a body and its escort that `normal` plays."""

    places: tuple[tuple[int, int], ...]
    """Each rifleman's tiles east and south of the body."""
    squad: tuple[str, ...]


_DUELS = {
    "shield_bearer": Duel(((-10, 0),), ("shield_bearer",)),
    "flamer": Duel(((-10, 0), (0, -9)), ("flamer", "warden")),
    "officer": Duel(((-13, 0), (-13, 2)), ("officer",)),
    "boar": Duel(((-10, 0), (-10, 3)), ("boar",)),
    "walker": Duel(((-9, 0), (9, 0)), ("walker",)),
    "drone": Duel(((-10, 0),), ("drone",)),
}


def bodies(lab: Lab) -> Iterator[Figure]:
    seeds = range(lab.first_seed, lab.first_seed + lab.battles)
    for role, duel in _DUELS.items():
        plan = rules().bodies[rules().roles[role].body]
        kinds = dict.fromkeys(part.kind for part in plan.parts.values())
        for kind in (None, *kinds):
            won = sum(_is_won(duel, kind, seed) for seed in seeds)
            yield share(f"{plan.name}: {kind or 'uncalled'}".replace("_", " "), won, len(seeds))


@cache
def _field(duel: Duel) -> Battlefield:
    blue = tuple(_MIDDLE + east + _WIDTH * south for east, south in duel.places)
    orange = tuple(_MIDDLE + _WIDTH * slot for slot in range(len(duel.squad)))
    return Battlefield(
        "Duel", _WIDTH, _HEIGHT, (GROUND,), (0,) * _WIDTH * _HEIGHT, (blue, orange), (), (orange, blue)
    )


def _is_won(duel: Duel, kind: str | None, seed: int) -> bool:
    """The side that starts changes with the seed."""
    field = _field(duel)
    riflemen = [muster(rules(), Recruit("rifleman")) for _ in duel.places]
    squad = [muster(rules(), Recruit(role)) for role in duel.squad]
    battle = begin(deploy(rules(), field, Terms(first=1 if seed % 2 else 0), (riflemen, squad), seed)).battle
    while battle.score.result is None:
        view = battle.acting_view
        applied = apply(
            battle, decide(view, "normal").command if view.side else _fire(view, duel.squad[0], kind)
        )
        assert isinstance(applied, Applied), applied
        battle = applied.battle
    return battle.score.result.winner == 0


def _fire(view: View, role: str, kind: str | None) -> do.Command:
    """Call a part of that *kind* whenever one can be called, and otherwise leave the part to chance."""
    standing = sorted(
        (each for each in view.enemies if each.active), key=lambda each: each.profile.role != role
    )
    for unit in (each for each in view.friends if each.active and each.stance.actions):
        for target in standing:
            for part in (*_parts(view, target, kind if target.profile.role == role else None), None):
                if not check(view, attack := do.Attack(unit.id, target.id, part)):
                    return attack
        if not check(view, reload := do.Reload(unit.id)):
            return reload
    return do.EndTurn()


def _parts(view: View, target: Unit, kind: str | None) -> list[str]:
    """A part that is not vital has given what it can once it is ruined."""
    plans = view.rules.bodies[target.profile.body].parts
    of_kind = (part for part in target.body.parts if plans[part.name].kind == kind)
    return [part.name for part in of_kind if part.state == "sound" or plans[part.name].vital]


def factions(lab: Lab) -> Iterator[Figure]:
    rivals = classic_presets()

    def figure(squad: Squad) -> Figure:
        outcomes = lab.squads(lambda seed: (squad, rivals[seed // len(rivals) % len(rivals)]))
        points = sum(cost(rules(), member) for member in squad.members)
        return wins(f"{squad.name} ({points} points) beats the soldiers' presets", outcomes, "30% to 70%")

    return (figure(squad) for squad in rules().squads.values() if faction_of(rules(), squad))
