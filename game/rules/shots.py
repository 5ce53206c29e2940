"""An attack lined up: every modifier by name, for each part and each round of the burst."""

from collections.abc import Iterator, Mapping

from game.rules.abilities import Ability, AttackStep
from game.rules.bands import Modifier, Outcome, Sums, chances
from game.rules.battlefield import Tile
from game.rules.board import Mask
from game.rules.condition import SPENT, Condition, condition, grip, protection, wielded
from game.rules.effects import MAX_SIGHT
from game.rules.facing import Hidden, aspect, hidden_on, locations, states_of
from game.rules.frozen import Frozen, replace
from game.rules.grid import Grid, Shelter
from game.rules.modifiers import WORDS, modifier
from game.rules.perception import line_of_fire, perceives
from game.rules.ruleset import Aspect, BodyPlan, Ruleset, Tuning, Weapon
from game.rules.unit import Unit
from game.text import translatable

BEHIND_COVER = translatable("Behind cover")
PINNED_DOWN = translatable("Pinned down")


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
    """Why the attacker must keep the worse of two rolls, if so."""
    damage_bonus: int
    called_bonus: int
    bracing: tuple[Modifier, ...] = ()
    """What the target adds to its cover."""
    advantage: str | None = None
    """Why the attacker may keep the better of two rolls, if so."""
    aspect: Aspect | None = None
    """The side that the target shows, if that matters."""

    @property
    def luck(self) -> tuple[bool, bool]:
        """Whether there is disadvantage, and advantage. A roll that has both has neither."""
        worse, better = self.disadvantage is not None, self.advantage is not None
        return worse and not better, better and not worse

    @property
    def plan(self) -> BodyPlan:
        return self.rules.bodies[self.target.profile.body]

    @property
    def hidden(self) -> Hidden:
        return hidden_on(self.plan, states_of(self.target), self.aspect)

    def locations(self) -> Mapping[str, float]:
        """Return each part's chance of being struck by an uncalled round."""
        return locations(self.plan, states_of(self.target), self.aspect)

    def called_penalty(self, part: str) -> int:
        return min(0, self.plan.parts[part].called + self.called_bonus)

    def cover_on(self, part: str) -> int:
        if self.shelter is None:
            return 0
        tuning = self.rules.tuning
        values = tuning.high_cover if self.shelter.obstacle.cover == "high" else tuning.low_cover
        kind = self.plan.cover_kinds[part]
        if kind == "arm":
            return values.main_arm if part == condition(self.rules, self.target).main_hand else values.off_arm
        return values.head if kind == "head" else values.torso if kind == "torso" else values.leg

    def armor_on(self, part: str) -> int:
        piece = self.target.armor.pieces.get(part)
        return min(0, self.weapon.piercing - protection(self.rules, piece)) if piece else 0

    def plating_on(self, part: str) -> int:
        """Return what an uncalled round loses on a part. A called one finds a gap."""
        plating = self.plan.plating.get(part)
        if not plating or self.target.body.part(part).state != "sound":
            return 0
        return min(0, self.weapon.piercing - plating)

    def sums(self, part: str, *, called: bool, fired: int = 0) -> Sums:
        """Return the totals of ``modifiers``, without building their names."""
        aim = self.aim_sum + self.weapon.recoil * fired + (self.called_penalty(part) if called else 0)
        cover = self.cover_on(part)
        for bracing in self.bracing:
            cover += bracing.value
        return Sums(aim, cover, self.armor_on(part) + (0 if called else self.plating_on(part)))

    def modifiers(self, part: str, *, called: bool, fired: int = 0) -> tuple[Modifier, ...]:
        """Return every modifier on a round that strikes at *part*, after *fired* earlier rounds."""
        found = list(self.aim)
        if recoil := self.weapon.recoil * fired:
            found.append(modifier("recoil", "aim", recoil))
        if called:
            found.append(
                modifier("called_shot", "aim", self.called_penalty(part), self.plan.parts[part].name)
            )
        if self.shelter:
            found += (
                modifier("cover", "cover", self.cover_on(part), self.shelter.obstacle.name),
                *self.bracing,
            )
        if piece := self.target.armor.pieces.get(part):
            kind = self.rules.armor[piece.kind]
            state = (
                "pierced_armor"
                if self.weapon.piercing
                else "worn_armor"
                if piece.wear >= kind.stops
                else "armor"
            )
            found.append(modifier(state, "armor", self.armor_on(part), kind.name))
        if not called and (plating := self.plating_on(part)):
            found.append(modifier("plating", "armor", plating))
        return tuple(found)

    def odds(self, part: str, *, called: bool, fired: int = 0) -> dict[Outcome, float]:
        return chances(*self.sums(part, called=called, fired=fired), *self.luck)

    def round_odds(self, called: str | None, fired: int = 0) -> dict[Outcome, float]:
        """Return one round's chances in percent, over every part that it may strike."""
        if called:
            return self.odds(called, called=True, fired=fired)
        mixed: dict[Outcome, float] = {}
        for part, share in self.locations().items():
            for outcome, percent in self.odds(part, called=False, fired=fired).items():
                mixed[outcome] = mixed.get(outcome, 0) + share * percent
        return mixed


def burst_rounds(rules: Ruleset, unit: Unit) -> int:
    """Return how many rounds the weapon in hand has for one attack."""
    held = unit.gear.weapons[0]
    weapon = rules.weapons[held.kind]
    return min(weapon.rounds, held.ammo) if weapon.magazine else weapon.rounds


def line_up(
    rules: Ruleset,
    grid: Grid,
    attacker: Unit,
    target: Unit,
    *,
    reaction: bool = False,
    ability: Ability | None = None,
) -> Shot:
    """Aim the weapon in *attacker*'s hand. Whether the attack is allowed is not asked here."""
    weapon, state = rules.weapons[attacker.gear.weapons[0].kind], condition(rules, attacker)
    hands, theirs = grip(rules, attacker, weapon), condition(rules, target)
    distance = grid.distance(attacker.tile, target.tile)
    # At arm's length an attacker reaches around cover.
    shelter = grid.cover(target.tile, attacker.tile) if distance > 1 else None
    aim = [
        modifier("skill", "aim", attacker.profile.aim),
        *_weapon_modifiers(weapon, distance),
        *_handling(rules, attacker, weapon, reaction),
        *state.aim,
        *theirs.exposed,
    ]
    if hands and hands[0] != state.main_hand:
        aim.append(modifier("off_hand", "aim", rules.tuning.off_hand))
    if silent := target.statuses.patrol and weapon.quiet:
        aim.append(modifier("silent_strike", "aim", rules.night.silent_strike))
    exposure = "flanked" if grid.shelters(target.tile) else "in_the_open"
    if grid.relief and has_high_ground(grid, attacker.tile, target.tile) and not weapon.melee:
        below = grid.overlooked(target.tile, attacker.tile)
        exposure = "high_ground" if below else exposure
        reason, about = ("over_cover", below.obstacle.name) if below else ("high_ground", "")
        aim.append(modifier(reason, "aim", rules.tuning.high_ground, about))
    if shelter is None and not weapon.melee and rules.tuning.uncovered:
        aim.append(modifier(exposure, "aim", rules.tuning.uncovered))
    luck = position_luck(rules.tuning, weapon, distance, shelter is not None, theirs.cowers)
    if reaction:  # A runner makes poor use of cover, and a watcher has had time to find the range.
        luck = max(luck, 0)
    hindrance = BEHIND_COVER if shelter else weapon.band(distance).name
    shot = Shot(
        rules=rules,
        target=target,
        weapon=weapon,
        rounds=burst_rounds(rules, attacker),
        distance=distance,
        aim=tuple(aim),
        aim_sum=sum([each.value for each in aim]),
        shelter=shelter,
        disadvantage=_disadvantage(attacker, state, hands) or (hindrance if luck < 0 else None),
        advantage=(PINNED_DOWN if shelter else WORDS[exposure]) if luck > 0 else None,
        damage_bonus=weapon.bonus + state.damage,
        called_bonus=weapon.called + state.called,
        bracing=theirs.cover if shelter else (),
        aspect=aspect(rules, grid, target, attacker.tile),
    )
    if silent:
        shot = replace(shot, advantage=WORDS["silent_strike"])
    return _by_ability(shot, ability) if ability else shot


def has_high_ground(grid: Grid, tile: Tile, target: Tile) -> bool:
    return grid.field.level(tile) > grid.field.level(target) and grid.distance(tile, target) > 1


def close_range(tuning: Tuning, weapon: Weapon) -> int:
    return tuning.close_range + weapon.scope


def position_luck(
    tuning: Tuning, weapon: Weapon, distance: int, covered: bool, cowering: bool = False
) -> int:
    """Return 1 for advantage, on an exposed target up close; -1 for cover or a wild shot; or 0."""
    if not tuning.close_range or weapon.melee:
        return 0
    if distance <= close_range(tuning, weapon) and (cowering or not covered):
        return 1
    return -(covered or weapon.band(distance).wild)


def _by_ability(shot: Shot, ability: Ability) -> Shot:
    step = ability.attack or AttackStep()
    return replace(
        shot,
        rounds=min(shot.rounds, step.rounds or shot.rounds),
        aim=(*shot.aim, modifier("ability", "aim", step.aim, ability.name)) if step.aim else shot.aim,
        aim_sum=shot.aim_sum + step.aim,
        damage_bonus=shot.damage_bonus + step.damage,
        advantage=ability.name if step.advantage else shot.advantage,
    )


def line_up_blast(rules: Ruleset, grid: Grid, target: Unit, center: Tile, fragment: str) -> Shot:
    """Aim a blast's fragments. Range and cover count from where it lands, and the thrower not at all."""
    weapon, theirs = rules.weapons[fragment], condition(rules, target)
    distance, shelter = grid.board.distance(center, target.tile), grid.cover(target.tile, center)
    aim = (*_weapon_modifiers(weapon, distance), *theirs.exposed)
    return Shot(
        rules=rules,
        target=target,
        weapon=weapon,
        rounds=1,
        distance=distance,
        aim=aim,
        aim_sum=sum(each.value for each in aim),
        shelter=shelter,
        disadvantage=None,
        damage_bonus=weapon.bonus,
        called_bonus=0,
        bracing=theirs.cover if shelter else (),
        aspect=aspect(rules, grid, target, center),
    )


def _weapon_modifiers(weapon: Weapon, distance: int) -> Iterator[Modifier]:
    if weapon.power:
        yield modifier("weapon", "aim", weapon.power, weapon.name)
    band = weapon.band(distance)
    if band.aim:
        yield modifier("range", "aim", band.aim, band.name)


def _handling(rules: Ruleset, attacker: Unit, weapon: Weapon, reaction: bool) -> Iterator[Modifier]:
    tuning, held = rules.tuning, attacker.gear.weapons[0]
    if held.quality:
        tier = (
            "poor_weapon" if held.quality < 0 else "masterwork_weapon" if held.quality > 1 else "fine_weapon"
        )
        yield modifier(tier, "aim", held.quality)
    if held.damage:
        yield modifier("damaged_weapon", "aim", -held.damage)
    if reaction and tuning.reaction:
        yield modifier("reaction", "aim", tuning.reaction)
    if attacker.stance.moved and not reaction and not weapon.melee and tuning.moved + weapon.moved:
        yield modifier("moved", "aim", tuning.moved + weapon.moved)


def _disadvantage(attacker: Unit, state: Condition, hands: tuple[str, ...]) -> str | None:
    if state.spoiler:
        return state.spoiler
    if "attack" in state.hampered:
        return translatable("Head injury")
    if not state.injured.isdisjoint(hands):
        return translatable("Arm injury")
    return translatable("Exhausted") if attacker.fatigue >= SPENT else None


def in_range(rules: Ruleset, grid: Grid, unit: Unit) -> Mask:
    """Return the tiles that a unit could attack with the weapon in its hand."""
    weapon = wielded(rules, unit)
    return perceives(rules, grid, unit) & line_of_fire(grid, unit.tile, weapon.reach) if weapon else 0


def watched_tiles(rules: Ruleset, grid: Grid, unit: Unit, toward: Tile) -> Mask:
    """Return the tiles that a unit covers on overwatch: the half circle that faces *toward*."""
    ahead = grid.board.half_disc(unit.tile, grid.board.offset(unit.tile, toward), MAX_SIGHT)
    return in_range(rules, grid, unit) & ahead & ~grid.walls
