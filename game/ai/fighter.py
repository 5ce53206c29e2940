"""A unit sized up: what it can do, what it is worth, and what each of its parts is worth."""

from functools import lru_cache

from msgspec import UNSET

from game.ai.firepower import Arm, arsenal_of, potency
from game.ai.judgment import Harm
from game.protocol.actions.abilities import is_intact
from game.rules.abilities import Ability
from game.rules.condition import (
    SPENT,
    condition,
    has_hand,
    movement,
    parts_of_kind,
    protection,
    sight_range,
    state_effect,
)
from game.rules.effects import MAX_SIGHT, Effect
from game.rules.falls import safe_drop
from game.rules.frozen import cached_property, replace
from game.rules.mobility import mobility
from game.rules.ruleset import Ruleset, Weapon
from game.rules.shots import close_range
from game.rules.unit import (
    ACTIONS_PER_TURN,
    LADDER,
    Abilities,
    Armor,
    Bleeding,
    BodyParts,
    Carried,
    Gear,
    Lasting,
    Part,
    Piece,
    Position,
    Profile,
    Stance,
    Statuses,
    Unit,
    Vitals,
)

_CLOSE_QUARTERS = 4


class Fighter:
    """Get one from ``size_up``. It knows nothing of where the unit stands or how its turn is going."""

    def __init__(self, rules: Ruleset, harm: Harm, unit: Unit) -> None:
        self._rules = rules
        self._harm = harm
        self._unit = unit
        self.condition = condition(rules, unit)
        self.handicap = sum(each.value for each in self.condition.aim if each.id == "status")
        """What passing statuses do to its aim. They are left out of what it is worth."""
        self.bracing = sum(each.value for each in self.condition.cover)
        self._skill = unit.profile.aim + sum(each.value for each in self.condition.aim) - self.handicap
        self.movement = movement(rules, unit)
        self.tuning = rules.tuning
        self.actions = max(0, ACTIONS_PER_TURN - unit.staggered - self.condition.lost_actions)
        ready = [each for key in unit.abilities.known if is_intact(rules, unit, each := rules.abilities[key])]
        self._needed = [
            [p for kind in each.needs for p in parts_of_kind(rules, unit, kind)] for each in ready
        ]
        """The parts that each of its abilities depends on."""
        self.raises = any(ability.target == "downed" for ability in ready)
        lunges = [
            each.move.bonus
            for each in ready
            if each.move and each.attack and (each.cost != "both" or self.actions > 1)
        ]
        self.charge = max(self.movement * (self.actions > 1), *(self.movement + bonus for bonus in lunges), 0)
        """How far it can go and still attack."""
        frags = [item.range for kind in unit.gear.items if (item := rules.items[kind]).use == "frag"]
        throws = frags and self.actions and self.condition.can_throw and has_hand(rules, unit)
        self.throw = max(frags) + self.movement * (self.actions > 1) if throws else 0
        """How far off it could land a frag on its next turn."""
        self.sight = sight_range(rules, unit)
        self.mobility = mobility(rules, unit)._replace(drops=safe_drop(rules, unit))
        """It plans on no drop that could be a fall."""
        self.has_hand = has_hand(rules, unit)
        # Ranked without regard to which is in hand, so that a swap never changes the plan that asked for it.
        self.usable = sorted(
            (slot for slot, carried in enumerate(unit.gear.weapons) if self.can_hold(carried)),
            key=lambda slot: self._rank(unit.gear.weapons[slot]),
        )
        """The slots of the weapons that it can hold, best first."""
        self.slots: dict[Arm, int] = {}
        """Those that are loaded, best first."""
        for slot in self.usable:
            if (arm := self.arm(unit.gear.weapons[slot])).rounds:
                self.slots.setdefault(arm, slot)
        self.arsenal = arsenal_of(harm, rules.tuning, tuple(self.slots), self.condition.spoiler is not None)
        self.brawls = any(arm.weapon.melee for arm in self.slots)
        self.potency = self.potency_of(unit.gear.weapons[self.usable[0]]) if self.usable else 0.0
        best = rules.weapons[unit.gear.weapons[self.usable[0]].kind] if self.usable else None
        self.close_range = close_range(rules.tuning, best) if best and rules.tuning.close_range else MAX_SIGHT
        self.standoff = min(_standoff(best), self.close_range) if best else 0
        """The farthest that it likes to fight from."""
        self.worth = (harm.body + harm.firepower * self.potency) * (
            harm.courier if unit.profile.courier else 1
        )
        self.may_summon = 0
        """How many it has yet to call for."""
        self._help: dict[str, float] = {}
        """The worth of the help that each kind of part brings."""
        self._count_on_help(ready)
        plan, tactic = rules.bodies[unit.profile.body], rules.roles[unit.profile.role].tactic
        self.has_facing, self.can_burst = plan.has_facing, plan.can_burst
        bare = plan.guards and all(unit.body.part(name).state != "sound" for name in plan.guards)
        self.tactic = "line" if tactic == "lead" and bare else tactic
        """One who has lost its shield leads no longer."""
        self.exposure = sum(modifier.value for modifier in self.condition.exposed) - self._armor()
        """The aim that attackers gain on it, less its armor."""
        self._given: dict[Lasting, Fighter] = {}

    def given(self, status: Lasting) -> "Fighter":
        """Return what it would be with a further status."""
        if status not in self._given:
            unit = replace(self._unit, statuses=self._unit.statuses.adding(status))
            self._given[status] = size_up(self._rules, self._harm, unit)
        return self._given[status]

    def _count_on_help(self, ready: list[Ability]) -> None:
        rules, calls = self._rules, []
        for lasting in self._unit.statuses.lasting:
            if (status := rules.statuses[lasting.kind]).summons:
                calls.append((status.needs, float(len(status.summons))))
        for ability in ready:
            if count := rules.summons[ability]:
                self.may_summon += count
                calls.append((ability.needs, count / 2))
        for needs, units in calls:
            self.worth += self._harm.summoned * units
            self._help |= dict.fromkeys(needs, self._harm.summoned * units)

    @property
    def closes_in(self) -> bool:
        return 0 < self.standoff <= _CLOSE_QUARTERS

    def can_hold(self, carried: Carried) -> bool:
        return self.condition.can_use(self._rules.weapons[carried.kind])

    def arm(self, carried: Carried, *, reloaded: bool = False) -> Arm:
        weapon, state = self._rules.weapons[carried.kind], self.condition
        hands = state.hands[: weapon.hands]
        aim = self._skill + weapon.power + carried.quality - carried.damage
        hurt = "attack" in state.hampered or not state.injured.isdisjoint(hands)
        return Arm(
            weapon=weapon,
            rounds=weapon.rounds if reloaded or not weapon.magazine else min(weapon.rounds, carried.ammo),
            reach=min(weapon.reach, self.sight),
            aim=aim if state.main_hand in hands else aim + self._rules.tuning.off_hand,
            damage=weapon.bonus + state.damage,
            disadvantage=hurt or self._unit.fatigue >= SPENT,
        )

    def potency_of(self, carried: Carried) -> float:
        return potency(self._harm, self.arm(carried, reloaded=True))

    @cached_property
    def part_stakes(self) -> dict[str, float]:
        """For each part, the share of the unit's worth that goes if it slips one rung."""
        return {part.name: self._stake(part) for part in self._unit.body.parts if part.state != "severed"}

    def _rank(self, carried: Carried) -> tuple[float, str, int, int, int]:
        return -self.potency_of(carried), carried.kind, -carried.ammo, -carried.quality, carried.damage

    def _armor(self) -> int:
        parts = self._rules.bodies[self._unit.profile.body].parts
        pieces = self._unit.armor.pieces.items()
        covered = sum(protection(self._rules, piece) * (1 + 2 * parts[part].vital) for part, piece in pieces)
        return round(covered / sum(1 + 2 * part.vital for part in parts.values()))

    def _stake(self, part: Part) -> float:
        harm, plan = self._harm, self._rules.bodies[self._unit.profile.body]
        worse = LADDER[LADDER.index(part.state) + 1]
        if (worse == "severed" and plan.parts[part.name].vital) or plan.kind(part.name).wrecks:
            return 1.0
        stake = self._cost(part, state_effect(plan, part.name, worse))
        stake -= self._cost(part, state_effect(plan, part.name, part.state))
        if worse == "disabled":
            stake += harm.ability * sum(part in parts for parts in self._needed) + self._goes_with(part)
        if worse in ("disabled", "broken"):
            stake += harm.trauma + self._cost(part, plan.consequences[plan.parts[part.name].kind].trauma)
        return min(1.0, max(0.0, stake))

    def _goes_with(self, part: Part) -> float:
        """Return the share of its worth that goes with a sound part, besides the part's effects."""
        harm, plan = self._harm, self._rules.bodies[self._unit.profile.body]
        name = plan.parts[part.name].kind
        kind = plan.consequences[name]
        stake = harm.guard * bool(kind.hides) + harm.burst * kind.bursts
        if name in self._help:
            stake += self._help[name] / self.worth
        for arm in self.slots:
            stake += harm.grip / 2 * (name in arm.weapon.needs)
        return stake

    def burden_of(self, effect: Effect, strength: int = 1) -> float:
        """Return the share of its worth that an effect takes. A helpful one takes less than nothing."""
        harm = self._harm
        points = (effect.exposed + effect.cover - effect.aim) * strength - effect.called / 2
        points = points - effect.damage / 2 + effect.save / 2 - effect.perception / 4
        slowed = effect.halves / 2 - (effect.movement + effect.winded / 2) / self._unit.profile.movement
        legs = harm.runner_legs if self.closes_in else harm.legs
        if self._unit.profile.courier:
            legs = harm.courier_legs
        cost = harm.aim_point * points + legs * slowed * self.movement / self._unit.profile.movement
        return cost - harm.action * (effect.actions - effect.disadvantage)

    def _cost(self, part: Part, effect: Effect) -> float:
        cost = self.burden_of(effect)
        if not effect.no_grip:
            return cost
        # A machine cannot draw another weapon, or bind up the one that it has.
        grip = self._harm.grip if self._rules.bodies[self._unit.profile.body].bleeds else self._harm.downing
        return cost + grip * self._lost_with(part.name)

    def _lost_with(self, hand: str) -> float:
        """Return the share of its firepower that needs *hand*."""
        state, weapons = self.condition, self._unit.gear.weapons
        if hand not in state.hands or not self.potency or self._unit.profile.courier:
            return 0.0
        spare = (
            weapons[s] for s in self.usable if self._rules.weapons[weapons[s].kind].hands < len(state.hands)
        )
        left = max(map(self.potency_of, spare), default=0.0)
        if hand == state.main_hand:
            left *= 1 + self._harm.aim_point * self._rules.tuning.off_hand
        return 1 - left / self.potency


def _standoff(weapon: Weapon) -> int:
    best = max(band.aim for band in weapon.ranges)
    return max(1, *(band.to for band in weapon.ranges if band.aim >= best - 1 and not band.wild))


_latest: dict[int, tuple[Unit, Ruleset, Harm, Fighter]] = {}


def size_up(rules: Ruleset, harm: Harm, unit: Unit) -> Fighter:
    latest = _latest.get(unit.id)
    if latest and latest[0] is unit and latest[1] is rules and latest[2] is harm:
        return latest[3]
    pieces = tuple(unit.armor.pieces.items())
    statuses = unit.statuses.lasting and _telling(rules, unit.statuses.strengths)
    abilities = unit.abilities
    ready = tuple(
        [
            key
            for key in abilities.known
            if abilities.cooldowns.get(key, 0) < 2 and _has_uses(rules, abilities, key)
        ]
    )
    state = unit.vitals.fatigue, unit.vitals.vitality == 0, statuses, ready, tuple(unit.gear.items)
    fighter = _size_up(rules, harm, _nameless(unit.profile), unit.body, unit.gear.weapons, pieces, *state)
    _latest[unit.id] = unit, rules, harm, fighter
    return fighter


@lru_cache(maxsize=256)
def _telling(rules: Ruleset, strengths: tuple[tuple[str, int], ...]) -> tuple[Lasting, ...]:
    kinds = rules.statuses
    return tuple(
        Lasting(key, 1, n) for key, n in strengths if kinds[key].effect != Effect() or kinds[key].summons
    )


@lru_cache(maxsize=4096)
def _size_up(
    rules: Ruleset,
    harm: Harm,
    profile: Profile,
    body: BodyParts,
    weapons: tuple[Carried, ...],
    pieces: tuple[tuple[str, Piece], ...],
    fatigue: int,
    staggered: bool,
    statuses: tuple[Lasting, ...],
    abilities: tuple[str, ...],
    items: tuple[str, ...],
) -> Fighter:
    """Size up a stand-in built from the cache's key, so that nothing else can leak into the result."""
    vitals, worn = Vitals(1, int(not staggered), 1, 1, fatigue=fatigue), Armor(dict(pieces))
    components = (
        profile,
        Position(0),
        vitals,
        body,
        worn,
        Bleeding(),
        Gear(weapons, dict.fromkeys(items, 1)),
        Stance(),
    )
    return Fighter(rules, harm, Unit(0, *components, Statuses(statuses), Abilities(abilities)))


@lru_cache(maxsize=256)
def _nameless(profile: Profile) -> Profile:
    """Two soldiers who differ only in name and side are sized up once."""
    return replace(profile, name="", side=0, gender=UNSET, typed=UNSET, variant=UNSET)


def _has_uses(rules: Ruleset, abilities: Abilities, key: str) -> bool:
    return not abilities.used or not 0 < rules.abilities[key].uses <= abilities.used.get(key, 0)


def health(unit: Unit) -> float:
    vitals = unit.vitals
    return (vitals.vitality + vitals.wounds) / (vitals.base_vitality + vitals.max_wounds)
