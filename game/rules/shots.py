"""An attack lined up: every modifier by name, for each part and each round of the burst."""

from collections.abc import Iterator

from game.rules.bands import Modifier, Outcome, Sums, chances
from game.rules.battlefield import Tile
from game.rules.board import Mask
from game.rules.condition import SPENT, Condition, condition, grip, protection, sight_range, wielded
from game.rules.frozen import Frozen
from game.rules.grid import Grid, Shelter
from game.rules.ruleset import MAX_SIGHT, BodyPlan, Ruleset, Weapon
from game.rules.unit import Unit


class Shot(Frozen, frozen=True):
    rules: Ruleset
    target: Unit
    weapon: Weapon
    rounds: int
    distance: int
    aim: tuple[Modifier, ...]
    """What holds for every part and every round."""
    aim_sum: int
    shelter: Shelter | None
    disadvantage: str | None
    """Why the attacker rolls twice, if so."""
    damage_bonus: int
    called_bonus: int

    @property
    def plan(self) -> BodyPlan:
        return self.rules.bodies[self.target.profile.body]

    def locations(self) -> dict[str, float]:
        """Return each part's chance of being struck by an uncalled round."""
        parts = self.plan.parts
        faces = {p.name: len(parts[p.name].faces) for p in self.target.body.parts if p.state != "severed"}
        total = sum(faces.values())
        return {name: count / total for name, count in faces.items() if count}

    def called_penalty(self, part: str) -> int:
        return min(0, self.plan.parts[part].called + self.called_bonus)

    def cover_on(self, part: str) -> int:
        if self.shelter is None:
            return 0
        tuning = self.rules.tuning
        values = tuning.high_cover if self.shelter.obstacle.cover == "high" else tuning.low_cover
        kind = self.plan.parts[part].kind
        if kind == "arm":
            return values.main_arm if part == condition(self.rules, self.target).main_hand else values.off_arm
        return values.head if kind == "head" else values.torso if kind == "torso" else values.leg

    def armor_on(self, part: str) -> int:
        piece = self.target.armor.pieces.get(part)
        return min(0, self.weapon.piercing - protection(self.rules, piece)) if piece else 0

    def sums(self, part: str, *, called: bool, fired: int = 0) -> Sums:
        """Return the totals of ``modifiers``, without building their names."""
        aim = self.aim_sum + self.weapon.recoil * fired + (self.called_penalty(part) if called else 0)
        return Sums(aim, self.cover_on(part) + self._hunkered(), self.armor_on(part))

    def modifiers(self, part: str, *, called: bool, fired: int = 0) -> tuple[Modifier, ...]:
        """Return every modifier on a round that strikes at *part*, after *fired* earlier rounds."""
        found = list(self.aim)
        if recoil := self.weapon.recoil * fired:
            found.append(Modifier("Recoil", "aim", recoil))
        if called:
            name = self.plan.parts[part].name.lower()
            found.append(Modifier(f"Called shot: {name}", "aim", self.called_penalty(part)))
        if self.shelter:
            found.append(Modifier(self.shelter.obstacle.name, "cover", self.cover_on(part)))
        if hunkered := self._hunkered():
            found.append(Modifier("Hunkered down", "cover", hunkered))
        if piece := self.target.armor.pieces.get(part):
            kind = self.rules.armor[piece.kind]
            note = ", pierced" if self.weapon.piercing else ", worn" if piece.wear >= kind.stops else ""
            found.append(Modifier(kind.name + note, "armor", self.armor_on(part)))
        return tuple(found)

    def odds(self, part: str, *, called: bool, fired: int = 0) -> dict[Outcome, float]:
        return chances(*self.sums(part, called=called, fired=fired), self.disadvantage is not None)

    def round_odds(self, called: str | None, fired: int = 0) -> dict[Outcome, float]:
        """Return one round's chances in percent, over every part that it may strike."""
        if called:
            return self.odds(called, called=True, fired=fired)
        mixed: dict[Outcome, float] = {}
        for part, share in self.locations().items():
            for outcome, percent in self.odds(part, called=False, fired=fired).items():
                mixed[outcome] = mixed.get(outcome, 0) + share * percent
        return mixed

    def _hunkered(self) -> int:
        return self.rules.tuning.hunkered if self.shelter and self.target.stance.hunkered else 0


def burst_rounds(rules: Ruleset, unit: Unit) -> int:
    """Return how many rounds the weapon in hand has for one attack."""
    held = unit.gear.weapons[0]
    weapon = rules.weapons[held.kind]
    return min(weapon.rounds, held.ammo) if weapon.magazine else weapon.rounds


def line_up(rules: Ruleset, grid: Grid, attacker: Unit, target: Unit, *, reaction: bool = False) -> Shot:
    """Aim the weapon in *attacker*'s hand. Whether the attack is allowed is not asked here."""
    weapon, state = rules.weapons[attacker.gear.weapons[0].kind], condition(rules, attacker)
    hands = grip(rules, attacker, weapon)
    distance = grid.board.distance(attacker.tile, target.tile)
    # At arm's length an attacker reaches around cover.
    shelter = grid.cover(target.tile, attacker.tile) if distance > 1 else None
    aim = [
        Modifier("Skill", "aim", attacker.profile.aim),
        *_weapon_modifiers(weapon, distance),
        *_handling(rules, attacker, weapon, reaction),
        *state.aim,
        *condition(rules, target).exposed,
    ]
    if hands and hands[0] != state.main_hand:
        aim.append(Modifier("Off hand", "aim", rules.tuning.off_hand))
    if shelter is None and not weapon.melee and rules.tuning.uncovered:
        name = "Flanked" if grid.shelters(target.tile) else "In the open"
        aim.append(Modifier(name, "aim", rules.tuning.uncovered))
    return Shot(
        rules=rules,
        target=target,
        weapon=weapon,
        rounds=burst_rounds(rules, attacker),
        distance=distance,
        aim=tuple(aim),
        aim_sum=sum(modifier.value for modifier in aim),
        shelter=shelter,
        disadvantage=_disadvantage(attacker, state, hands),
        damage_bonus=weapon.bonus + state.damage,
        called_bonus=weapon.called + state.called,
    )


def line_up_blast(
    rules: Ruleset, grid: Grid, thrower: Unit, target: Unit, center: Tile, fragment: str
) -> Shot:
    """Aim a blast's fragments. Range and cover count from where the grenade lands."""
    weapon, state = rules.weapons[fragment], condition(rules, thrower)
    distance = grid.board.distance(center, target.tile)
    aim = (*_weapon_modifiers(weapon, distance), *state.aim, *condition(rules, target).exposed)
    return Shot(
        rules=rules,
        target=target,
        weapon=weapon,
        rounds=1,
        distance=distance,
        aim=aim,
        aim_sum=sum(modifier.value for modifier in aim),
        shelter=grid.cover(target.tile, center),
        disadvantage=_disadvantage(thrower, state, state.hands[:1]),
        damage_bonus=weapon.bonus + state.damage,
        called_bonus=0,
    )


def _weapon_modifiers(weapon: Weapon, distance: int) -> Iterator[Modifier]:
    if weapon.power:
        yield Modifier(weapon.name, "aim", weapon.power)
    band = weapon.band(distance)
    if band.aim:
        yield Modifier(band.name, "aim", band.aim)


def _handling(rules: Ruleset, attacker: Unit, weapon: Weapon, reaction: bool) -> Iterator[Modifier]:
    tuning, stance, held = rules.tuning, attacker.stance, attacker.gear.weapons[0]
    if held.quality:
        yield Modifier("Fine weapon" if held.quality > 0 else "Poor weapon", "aim", held.quality)
    if held.damage:
        yield Modifier("Damaged weapon", "aim", -held.damage)
    if reaction and tuning.reaction:
        yield Modifier("Snap shot", "aim", tuning.reaction)
    if stance.moved and not reaction and not weapon.melee:
        yield Modifier("Moved", "aim", tuning.moved + weapon.moved)
    if stance.suppressed:
        yield Modifier("Suppressed", "aim", -stance.suppressed)
    if stance.rattled:
        yield Modifier("Rattled", "aim", tuning.rattled)


def _disadvantage(attacker: Unit, state: Condition, hands: tuple[str, ...]) -> str | None:
    if "attack" in state.hampered:
        return "Head injury"
    if not state.injured.isdisjoint(hands):
        return "Arm injury"
    return "Exhausted" if attacker.fatigue >= SPENT else None


def in_range(rules: Ruleset, grid: Grid, unit: Unit) -> Mask:
    """Return the tiles that a unit could attack with the weapon in its hand."""
    weapon = wielded(rules, unit)
    return grid.sight(unit.tile, min(weapon.reach, sight_range(rules, unit))) if weapon else 0


def watched_tiles(rules: Ruleset, grid: Grid, unit: Unit, toward: Tile) -> Mask:
    """Return the tiles that a unit covers on overwatch."""
    return in_range(rules, grid, unit) & grid.board.cone(unit.tile, toward, MAX_SIGHT) & ~grid.walls
