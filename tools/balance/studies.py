"""The questions that balance asks. Every seed is played twice, with the seats swapped."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from statistics import median
from typing import get_args

from game.ai import FORCED_AIMS, HANDICAPS, LEVELS
from game.content.maps import list_maps
from game.content.ruleset import core_rules
from game.play.setup import DEFAULT_SIZE, Setup
from game.rules.frozen import replace
from game.rules.ruleset import Recruit, Squad
from game.rules.squads import cost, dealt_roles, draw_squad, faction_of
from game.rules.unit import SIDES, Severity
from tools.balance.bouts import Bout, Outcome, rules
from tools.balance.figures import Figure, per_battle, share, wins
from tools.balance.scripts import five_of

_MAPS = ("harrow_farm", "millpond", "chapel_yard")
_ON_TRIAL = 2
"""How many of a squad's members have the role or the weapon that is being measured."""
_LEAST_PARTS = {"disabled": 4, "crippled": 1, "broken": 0.5, "severed": 0.2}


@dataclass(frozen=True)
class Lab:
    first_seed: int
    battles: int
    """For each figure."""
    run: Callable[[Iterable[Bout]], Iterable[Outcome]]

    def mirror(self, setup: Setup, map_name: str | None = None, level: str = "normal") -> list[Outcome]:
        """Play a level against itself with equal squads. The contender starts, or escorts the courier."""
        setups = [replace(setup, seed=self.first_seed + i) for i in range(self.battles)]
        seat = "escort" if setup.objective == "extraction" else "first"
        return list(
            self.run(
                Bout(s, (level, level), getattr(s.terms, seat), map_name or map_for(s.seed)) for s in setups
            )
        )

    def players(self, contender: str, rival: str, setup: Setup | None = None) -> list[Outcome]:
        return self._both_seats(lambda seed: Bout(replace(setup or Setup(), seed=seed), (contender, rival)))

    def squads(self, pair: Callable[[int], tuple[Squad, Squad]], level: str = "normal") -> list[Outcome]:
        return self._both_seats(lambda seed: Bout(Setup(seed, squads=pair(seed)), (level, level)))

    def _both_seats(self, bout_for: Callable[[int], Bout]) -> list[Outcome]:
        seeds = range(self.first_seed, self.first_seed + self.battles // len(SIDES))
        bouts = [bout_for(seed)._replace(map=map_for(seed)) for seed in seeds]
        return list(self.run([*bouts, *map(seats_swapped, bouts)]))


def map_for(seed: int) -> str:
    return _MAPS[seed % len(_MAPS)]


def seats_swapped(bout: Bout) -> Bout:
    setup = replace(bout.setup, squads=bout.setup.squads[::-1])
    return Bout(setup, (bout.players[1], bout.players[0]), 1, bout.map)


def battles(lab: Lab) -> Iterator[Figure]:
    outcomes = lab.mirror(Setup())
    total = sum((outcome.counts for outcome in outcomes), Counter[str]())
    yield Figure("median rounds", f"{median(o.rounds for o in outcomes):g}", target="5 to 14")
    yield Figure(
        "median round of the first shot", f"{median(o.first_shot for o in outcomes):g}", target="by 3"
    )
    yield share("draws", sum(o.result.winner is None for o in outcomes), len(outcomes), "at most 3%")
    yield wins("the side that starts wins", outcomes, "45% to 55%")
    for state, least in _LEAST_PARTS.items():
        yield per_battle(f"part {state}", outcomes, f"at least {least}")
    for severity in get_args(Severity):
        yield per_battle(f"injury {severity}", outcomes, "at least 0.2")
    yield per_battle("stopped by cover", outcomes, "at least 1.5")
    yield per_battle("stopped by armor", outcomes, "at least 1")
    yield share(
        "casualties killed outright", total["outright kills"], total["casualties"], "at most about 40%"
    )
    idle = "attacks that change nothing"
    yield share(idle, total[idle], total["attacks"], "at most about 33%")
    for aim in FORCED_AIMS:
        yield share(f"attacks aimed: {aim}", total[f"aim {aim}"], total["attacks"], "3% to 60%")


def levels(lab: Lab) -> Iterator[Figure]:
    yield wins("`normal` beats `easy`", lab.players("normal", "easy"), "at least 70%")
    yield wins("`hard` beats `normal`", lab.players("hard", "normal"), "at least 65%")


def handicaps(lab: Lab) -> Iterator[Figure]:
    for handicap in HANDICAPS:
        target = "at least 65%" if handicap == "still" else "at least 55%"
        yield wins(f"`hard` beats `hard:{handicap}`", lab.players("hard", f"hard:{handicap}"), target)


def scripts(lab: Lab) -> Iterator[Figure]:
    """`hard` has the Line squad."""
    line = rules().squads["line"]
    for name, script, squad, objective in (
        ("five marksmen who camp", "camper", five_of("marksman"), "elimination"),
        ("a Line squad that camps", "camper", line, "elimination"),
        ("five breachers who rush the ground", "rusher", five_of("breacher"), "hold"),
        ("five dogs that rush", "rusher", five_of("dog"), "elimination"),
        ("a Line squad behind a door", "door hider", line, "elimination"),
    ):
        setup = replace(Setup(squads=(line, squad)), objective=objective)
        yield wins(f"`hard` beats {name}", lab.players("hard", script, setup), "at least 80%")


def aims(lab: Lab) -> Iterator[Figure]:
    for aim in FORCED_AIMS:
        yield wins(f"`normal` beats `normal:{aim}`", lab.players("normal", f"normal:{aim}"), "at least 55%")


def classic_presets() -> list[Squad]:
    return [squad for squad in rules().squads.values() if not faction_of(rules(), squad)]


def presets(lab: Lab) -> Iterator[Figure]:
    squads = classic_presets()
    records: dict[str, list[bool]] = {squad.name: [] for squad in squads}
    for pair in combinations(squads, 2):
        for outcome in _duel(lab, pair):
            records[pair[0].name].append(outcome.won)
            records[pair[1].name].append(outcome.result.winner is not None and not outcome.won)
    for squad in squads:
        points = sum(cost(rules(), member) for member in squad.members)
        record = records[squad.name]
        yield share(
            f"{squad.name} ({points} points) beats the others", sum(record), len(record), "at most 60%"
        )


def _duel(lab: Lab, pair: tuple[Squad, Squad]) -> list[Outcome]:
    return lab.squads(lambda _seed: pair)


def roles(lab: Lab) -> Iterator[Figure]:
    for key in dealt_roles(rules()):
        yield _trial(lab, f"two of {rules().roles[key].name.lower()}", Recruit(key))


def fives(lab: Lab) -> Iterator[Figure]:
    squads = classic_presets()

    def against_presets(role: str) -> list[Outcome]:
        return lab.squads(lambda seed: (five_of(role), squads[seed // len(_MAPS) % len(squads)]))

    for key in dealt_roles(rules()):
        name = rules().roles[key].name.lower()
        yield wins(f"five of {name} beat the presets", against_presets(key), "at most 62%")


def weapons(lab: Lab) -> Iterator[Figure]:
    for key, weapon in core_rules().weapons.items():
        if "human" in weapon.bodies:
            yield _trial(lab, f"two riflemen with {weapon.name.lower()}", _outfitted(key))


def _trial(lab: Lab, name: str, recruit: Recruit) -> Figure:
    """Put *recruit* in place of some of a drawn squad, and play it against the squad as drawn."""

    def pair(seed: int) -> tuple[Squad, Squad]:
        drawn = draw_squad(rules(), DEFAULT_SIZE, seed)
        return replace(drawn, members=(*drawn.members[_ON_TRIAL:], *[recruit] * _ON_TRIAL)), drawn

    return wins(f"{name} ({cost(rules(), recruit)} points each)", lab.squads(pair), "40% to 60%")


def _outfitted(weapon: str) -> Recruit:
    """Return a rifleman with *weapon*, and as much other gear as a unit's share of the budget buys."""
    recruit = Recruit("rifleman", weapons=(weapon,), armor={}, items={})
    armor, items = {"torso": "light_vest", "head": "helmet"}, {"bandage": 1}
    upgrades = (
        {"armor": armor, "items": items},
        {"weapons": (weapon, "pistol")},
        {"items": items | {"frag": 1}},
        {"items": items | {"frag": 2}},
        {"quality": 1},
        {"armor": armor | {"left_arm": "arm_guard", "right_arm": "arm_guard"}},
    )
    for upgrade in upgrades:
        if cost(rules(), better := replace(recruit, **upgrade)) <= rules().tuning.points_per_unit:
            recruit = better
    return recruit


def objectives(lab: Lab) -> Iterator[Figure]:
    hold, extraction = (lab.mirror(Setup(objective=objective)) for objective in ("hold", "extraction"))
    yield wins("hold: the side that starts wins", hold)
    yield share("hold: decided on points", sum(o.result.ending == "held" for o in hold), len(hold))
    yield wins("extraction: the escort wins", extraction, "40% to 60%")
    got_out = sum(outcome.result.ending == "extracted" for outcome in extraction)
    yield share("extraction: the courier gets out", got_out, len(extraction))


def maps(lab: Lab) -> Iterator[Figure]:
    for entry in list_maps():
        outcomes = lab.mirror(Setup(), entry.name)
        rounds = median(outcome.rounds for outcome in outcomes)
        yield wins(f"{entry.name} (median {rounds:g} rounds): the side that starts wins", outcomes)
        blue = sum(outcome.result.winner == 0 for outcome in outcomes)
        yield share(f"{entry.name}: Blue wins", blue, len(outcomes), "40% to 60%")


def narrow(lab: Lab) -> Iterator[Figure]:
    """Each battle has a maze of its own. Half of the squads are led by a dog, and every level plays."""

    def bout(seed: int) -> Bout:
        size, level = 2 + seed % 5, LEVELS[seed // 2 % len(LEVELS)]
        squad = draw_squad(rules(), size, seed)
        squad = replace(squad, members=(Recruit("dog"), *squad.members[1:])) if seed % 2 else squad
        return Bout(Setup(seed, size, squads=(squad, squad)), (level, level), map=f"narrow {seed}")

    outcomes = list(lab.run(map(bout, range(lab.first_seed, lab.first_seed + lab.battles))))
    yield share("draws in mazes", sum(o.result.winner is None for o in outcomes), len(outcomes), "at most 1%")


STUDIES = {
    study.__name__: study
    for study in (
        battles,
        levels,
        handicaps,
        scripts,
        aims,
        presets,
        roles,
        fives,
        weapons,
        objectives,
        maps,
        narrow,
    )
}
