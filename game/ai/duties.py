"""What a scenario's goals mean for one side: whom to stop, whom to spare and whom to keep safe.

Blue wants each goal's ``when`` and fears its ``fails``. For Orange it is the other way about.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.protocol.conditions import answers_to, is_lamed
from game.protocol.mission import Mission, Task
from game.protocol.scenario import BLUE, SIDE_TAGS, Condition
from game.rules.condition import parts_of_kind
from game.rules.ruleset import Ruleset
from game.rules.unit import Side, Unit

_HARMS = ("down", "dead", "lamed", "disarmed")


class Aim(NamedTuple):
    task: Task
    condition: Condition


def is_harm(condition: Condition) -> bool:
    return condition.are in _HARMS or bool(condition.ruined)


def _about_someone(aims: Iterable[Aim]) -> list[Condition]:
    return [aim.condition for aim in aims if aim.condition.units not in ("", *SIDE_TAGS)]


class Duties:
    def __init__(self, mission: Mission, side: Side) -> None:
        met = [Aim(task, task.goal.when) for task in mission.pressing if task.goal.when]
        open_tasks = (task for task in mission.tasks if task.state == "open")
        failed = [Aim(task, condition) for task in open_tasks for condition in task.goal.fails]
        self.wants, self.fears = (met, failed) if side == BLUE else (failed, met)
        self.posts = {post.unit: post.tiles for post in mission.posts}
        wants, fears = _about_someone(self.wants), _about_someone(self.fears)
        self._marked = [*filter(is_harm, wants), *(each for each in fears if each.at)]
        self._precious = [*filter(is_harm, fears), *(each for each in wants if each.at)]
        # Holding fire for a side goal's sake would throw the battle away.
        dreads = _about_someone(aim for aim in self.fears if not aim.task.goal.optional)
        self._must_live = [each.units for each in dreads if each.are in ("dead", "down")]

    def hunts(self, enemy: Unit) -> bool:
        """Tell whether an enemy is to be harmed, or kept from getting somewhere."""
        return any(answers_to(enemy, each.units) for each in self._marked)

    def shields(self, friend: Unit) -> bool:
        return friend.profile.neutral or any(answers_to(friend, each.units) for each in self._precious)

    def spares(self, enemy: Unit) -> bool:
        return enemy.profile.neutral or any(answers_to(enemy, tag) for tag in self._must_live)

    def holds_fire(self, rules: Ruleset, enemy: Unit) -> bool:
        """One who must live is shot only to be stopped, and only until that is done."""
        return self.spares(enemy) and not (self.hunts(enemy) and self.parts(rules, enemy))

    def parts(self, rules: Ruleset, enemy: Unit) -> list[str]:
        """Return the only parts to aim at, or none if any will do."""
        asked = [each for each in self._marked if answers_to(enemy, each.units)]
        sound = {part.name for part in enemy.body.parts if part.state == "sound"}
        if named := [each.ruined for each in asked if each.ruined in sound]:
            return named
        if not self.spares(enemy):
            return []
        if any(each.are == "disarmed" for each in asked):
            return [part.name for part in parts_of_kind(rules, enemy, "arm") if part.name in sound]
        return [] if is_lamed(rules, enemy) else [leg.name for leg in parts_of_kind(rules, enemy, "leg")]


duties_of = lru_cache(maxsize=8)(Duties)
