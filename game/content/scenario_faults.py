"""What keeps a well-formed scenario from being played with these rules on this map."""

from collections.abc import Iterable, Iterator

from game.content.schema import Keys
from game.errors import did_you_mean
from game.protocol.places import boxes, places_of, tiles_at
from game.protocol.scenario import BLUE, SIDE_TAGS, Actor, Condition, Goal, Scenario, Trigger, Where
from game.rules.battlefield import Battlefield
from game.rules.board import mask_of
from game.rules.grid import Grid
from game.rules.ruleset import MAX_SQUAD, Ruleset
from game.rules.squads import Fault, recruit_faults
from game.rules.unit import SIDES
from game.text import tr, tr_count

Faults = Iterator[Fault]

_ABOUT_UNITS = ("count", "are", "ruined", "sound", "vitality", "at", "beside")
_MOST_BLASTS = 12


def scenario_faults(rules: Ruleset, field: Battlefield, scenario: Scenario, company: int = 0) -> Faults:
    """Each check relies on those before it. A *company* of so many will join Blue."""
    return _Checker(rules, field, scenario).faults(company)


def _unknown(keys: Keys, cause: str, name: str, known: Iterable[str]) -> Fault:
    return Fault(keys, cause + did_you_mean(name, known))


class _Checker:
    def __init__(self, rules: Ruleset, field: Battlefield, scenario: Scenario) -> None:
        self._rules = rules
        self._field = field
        self._grid = Grid.of(field)
        self._scenario = scenario
        self._places = places_of(field) | scenario.places
        self._tagged: dict[str, list[Actor]] = {tag: [] for tag in SIDE_TAGS}
        for side in SIDES:
            for actor in scenario.actors(side):
                for tag in {*actor.tags, SIDE_TAGS[side]}:
                    self._tagged.setdefault(tag, []).append(actor)
        self._ids = [goal.id for goal in scenario.goals] + [trigger.id for trigger in scenario.triggers]
        self._company = 0

    def faults(self, company: int) -> Faults:
        scenario, self._company = self._scenario, company
        for name, where in scenario.places.items():
            if isinstance(where, str) or not where:
                yield Fault(("places", name), tr("must be [x, y], [x, y, width, height] or a list of those"))
            yield from self._where(("places", name), where)
        yield from self._forces()
        for index, trigger in enumerate(scenario.triggers):
            for side, actors in zip(SIDE_TAGS, (trigger.blue, trigger.orange), strict=True):
                yield from self._actors(("triggers", index, side), actors)
        for index, goal in enumerate(scenario.goals):
            yield from self._goal(("goals", index), goal)
        for index, trigger in enumerate(scenario.triggers):
            yield from self._trigger(("triggers", index), trigger)
        yield from self._circles()

    def _forces(self) -> Faults:
        starting = 0
        for side, force in zip(SIDES, self._scenario.forces, strict=True):
            keys, extra = (SIDE_TAGS[side], "units"), self._company * (side == BLUE)
            yield from self._floor((SIDE_TAGS[side], "spawn"), force.spawn)
            yield from self._actors(keys, force.units)
            if not extra and all(each.neutral or each.downed or each.dies_in for each in force.units):
                yield Fault(keys, tr("somebody must start on their feet, and not as a neutral"))
            starting += extra + sum(actor.count for actor in force.units)
            if (size := extra + sum(actor.count for actor in self._scenario.actors(side))) > MAX_SQUAD:
                cause = tr(
                    "come to {size} with those who arrive; the most is {most}", size=size, most=MAX_SQUAD
                )
                yield Fault(keys, cause)
        if starting > self._grid.floor.bit_count():
            yield Fault(
                ("map",),
                tr_count(
                    "the map has no room for {count} unit", "the map has no room for {count} units", starting
                ),
            )

    def _actors(self, keys: Keys, actors: Iterable[Actor]) -> Faults:
        for index, actor in enumerate(actors):
            here = (*keys, index)
            yield from (Fault((*here, *each.keys), each.cause) for each in recruit_faults(self._rules, actor))
            yield from self._body(here, actor)
            if actor.name and actor.count > 1:
                yield Fault((*here, "count"), tr("several units cannot share a name"))
            if any(tag in SIDE_TAGS or not tag.strip() for tag in actor.tags):
                yield Fault((*here, "tags"), tr("a tag must not be blank, or the name of a side"))
            yield from self._floor((*here, "at"), actor.at)
            yield from self._floor((*here, "patrol"), actor.patrol)
            if not isinstance(actor.guards, bool):
                yield from self._floor((*here, "guards"), actor.guards)

    def _body(self, keys: Keys, actor: Actor) -> Faults:
        body = self._rules.roles[actor.role].body
        parts = self._rules.bodies[body].parts
        for key, names in (("wounds", actor.wounds), ("bleeding", actor.bleeding)):
            for name in names:
                if name not in parts:
                    cause = tr("a {body} has no part '{name}'", body=body, name=name)
                    yield _unknown((*keys, key, name), cause, name, parts)
        for name, state in actor.wounds.items():
            if state == "severed" and parts[name].vital:
                yield Fault((*keys, "wounds", name), tr("nobody lives without that part"))
        if (actor.dies_in or 0) > (most := self._rules.tuning.turns_to_die):
            yield Fault((*keys, "dies_in"), tr("the downed last {most} turns at the most", most=most))

    def _goal(self, keys: Keys, goal: Goal) -> Faults:
        if not goal.text.strip():
            yield Fault((*keys, "text"), tr("must not be empty"))
        if not (goal.when or goal.fails):
            yield Fault(keys, tr("needs when or fails, or both"))
        yield from self._id((*keys, "id"), goal.id)
        yield from self._after((*keys, "after"), goal.after)
        yield from self._where((*keys, "mark"), goal.mark)
        if goal.when:
            yield from self._condition((*keys, "when"), goal.when)
        for index, condition in enumerate(goal.fails):
            yield from self._condition((*keys, "fails", index), condition)

    def _trigger(self, keys: Keys, trigger: Trigger) -> Faults:
        yield from self._id((*keys, "id"), trigger.id)
        yield from self._condition((*keys, "when"), trigger.when)
        yield from self._tag((*keys, "alert"), trigger.alert)
        yield from self._tag((*keys, "free"), trigger.free)
        yield from self._tag((*keys, "take"), trigger.take)
        yield from self._tag((*keys, "carry_off"), trigger.carry_off)
        yield from self._tag((*keys, "flee"), trigger.flee)
        yield from self._floor((*keys, "to"), trigger.to)
        if trigger.to and not trigger.flee:
            yield Fault((*keys, "to"), tr("needs flee, to say who runs there"))
        if trigger.free and (
            trigger.free in SIDE_TAGS or not any(a.neutral for a in self._tagged[trigger.free])
        ):
            yield Fault((*keys, "free"), tr("no neutral has the tag '{name}'", name=trigger.free))
        yield from self._where((*keys, "ignite"), trigger.ignite)
        yield from self._where((*keys, "explode"), trigger.explode)
        if len(tiles_at(self._field, trigger.explode, self._places)) > _MOST_BLASTS:
            yield Fault(
                (*keys, "explode"), tr("each tile is a blast, and the most is {most}", most=_MOST_BLASTS)
            )
        for index, line in enumerate(trigger.say):
            yield from self._tag((*keys, "say", index, "who"), line.who)

    def _condition(self, keys: Keys, condition: Condition) -> Faults:
        said = [key for key in _ABOUT_UNITS if getattr(condition, key) not in (None, "", ())]
        if condition == Condition():
            yield Fault(keys, tr("must not be empty"))
        if said and not condition.units:
            yield Fault((*keys, said[0]), tr("needs units, to say whom it is about"))
        if condition.units and said in ([], ["count"]):
            yield Fault(keys, tr("says nothing of its units; add are, ruined, at or beside"))
        if condition.delay and not condition.after:
            yield Fault((*keys, "delay"), tr("needs after, to say since when"))
        if (condition.round or 0) > (last := self._scenario.rounds or self._rules.tuning.round_limit):
            yield Fault((*keys, "round"), tr("never comes: the last round is {round}", round=last))
        yield from self._tag((*keys, "units"), condition.units)
        yield from self._tag((*keys, "beside"), condition.beside)
        yield from self._after((*keys, "after"), condition.after)
        yield from self._floor((*keys, "at"), condition.at)
        yield from self._where((*keys, "destroyed"), condition.destroyed)
        if condition.destroyed and not self._mask(condition.destroyed) & self._grid.fragile:
            yield Fault((*keys, "destroyed"), tr("nothing there can be destroyed"))
        if condition.units:
            yield from self._of_units(keys, condition)

    def _of_units(self, keys: Keys, condition: Condition) -> Faults:
        actors = self._tagged[condition.units]
        size = sum(actor.count for actor in actors) + self._company * (condition.units == SIDE_TAGS[BLUE])
        if (condition.count or 0) > size:
            yield Fault((*keys, "count"), tr("is more than there are: {size}", size=size))
        for body in sorted({self._rules.roles[actor.role].body for actor in actors}):
            for key, name in (("ruined", condition.ruined), ("sound", condition.sound)):
                if name and name not in (parts := self._rules.bodies[body].parts):
                    cause = tr("a {body} has no part '{name}'", body=body, name=name)
                    yield _unknown((*keys, key), cause, name, parts)

    def _circles(self) -> Faults:
        """Yield whatever waits, in the end, for itself."""
        waits: dict[Keys, tuple[str, set[str]]] = {
            ("triggers", index): (each.id, {each.when.after})
            for index, each in enumerate(self._scenario.triggers)
        }
        for index, goal in enumerate(self._scenario.goals):
            waits["goals", index] = (
                goal.id if goal.when else "",
                {goal.after, goal.when.after if goal.when else ""},
            )
        possible = {""}
        while ready := [keys for keys, (_, needs) in waits.items() if needs <= possible]:
            possible.update(waits.pop(keys)[0] for keys in ready)
        for keys, (_, needs) in waits.items():
            yield Fault(
                keys, tr("waits for '{name}', which can never come first", name=min(needs - possible))
            )

    def _id(self, keys: Keys, name: str) -> Faults:
        if name and self._ids.count(name) > 1:
            yield Fault(keys, tr("another goal or trigger has the id '{name}'", name=name))

    def _after(self, keys: Keys, name: str) -> Faults:
        if name and name not in self._ids:
            yield _unknown(keys, tr("no goal or trigger has the id '{name}'", name=name), name, self._ids)

    def _tag(self, keys: Keys, tag: str) -> Faults:
        if tag and tag not in self._tagged:
            yield _unknown(keys, tr("no unit has the tag '{name}'", name=tag), tag, self._tagged)

    def _mask(self, where: Where) -> int:
        return mask_of(tiles_at(self._field, where, self._places))

    def _floor(self, keys: Keys, where: Where) -> Faults:
        yield from self._where(keys, where)
        if where and not self._mask(where) & self._grid.floor:
            yield Fault(keys, tr("nobody can stand there"))

    def _where(self, keys: Keys, where: Where) -> Faults:
        if isinstance(where, str) and where not in self._places:
            yield _unknown(keys, tr("there is no place '{name}'", name=where), where, self._places)
        for box in boxes(where):
            if len(box) not in (2, 4) or 0 in box[2:]:
                yield Fault(keys, tr("must be [x, y], [x, y, width, height] or a list of those"))
            x, y, width, height = (*box, 1, 1)[:4]
            if x + width > self._field.width or y + height > self._field.height:
                corner = list(self._field.xy(len(self._field.cells) - 1))
                yield Fault(
                    keys, tr("{box} is off the map, which ends at {corner}", box=list(box), corner=corner)
                )
